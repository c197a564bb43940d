#include "model/cabling/recable.h"
#include "model/generator/pod.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/difference.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/playback/playback_panel.h"
#include "views/scenarios/scenario_actions.h"
#include "views/window/workspace.h"

#include <QAction>
#include <QPushButton>
#include <QTabWidget>

#include <random>

namespace railyard::test {
namespace {

/// Performs random user actions on the real window.
class RandomUser {
public:
    RandomUser(WindowDriver &driver, unsigned seed) : m_driver(driver), m_document(driver.document()), m_random(seed) {}

    void performRandomAction()
    {
        const std::array<void (RandomUser::*)(), 12> actions{
            &RandomUser::dropPart,       &RandomUser::dragCable,      &RandomUser::dragCable,
            &RandomUser::dragAnywhere,   &RandomUser::triggerCommand, &RandomUser::triggerCommand,
            &RandomUser::swapEnds,       &RandomUser::undoOrRedo,     &RandomUser::startSimulation,
            &RandomUser::changeScenario, &RandomUser::changePanel,    &RandomUser::pressButton};
        (this->*pickRandom(actions))();
        QTest::qWait(m_random() % 8 == 0 ? 130 : 0); // Occasionally waits long enough for a run to start.
    }

private:
    template <typename Items>
    std::ranges::range_value_t<Items> pickRandom(const Items &items)
    {
        return *std::next(items.begin(), std::ptrdiff_t(m_random() % std::size_t(items.size())));
    }
    QPoint pickCanvasPoint()
    {
        return {int(m_random() % unsigned(m_driver.canvas.width())),
                int(m_random() % unsigned(m_driver.canvas.height()))};
    }
    QPoint pickDevicePoint()
    {
        const Plan &plan = m_driver.plan();
        if (plan.devices().size() == 0)
            return pickCanvasPoint();
        const QRectF card =
            m_driver.canvas.viewport().toScreen(m_driver.canvas.scene().cardRect(pickRandom(plan.devices()).id));
        return (card.topLeft() +
                QPointF(card.width() * double(m_random() % 100), card.height() * double(m_random() % 100)) / 100)
            .toPoint();
    }

    void dropPart()
    {
        m_driver.dropPart(pickRandom(Catalog::builtIn().parts())->id,
                          m_random() % 2 == 0 ? pickCanvasPoint() : pickDevicePoint());
    }
    void dragAnywhere()
    {
        m_driver.drag(m_random() % 2 == 0 ? pickCanvasPoint() : pickDevicePoint(), pickCanvasPoint());
    }
    void dragCable()
    {
        m_driver.canvas.armCable(nullptr);
        m_driver.drag(pickDevicePoint(), pickDevicePoint());
        m_driver.canvas.disarmCable();
    }

    void triggerCommand()
    {
        m_driver.click(m_random() % 3 == 0 ? pickCanvasPoint() : pickDevicePoint());
        const QString text =
            pickRandom(QStringList{"Delete", "Duplicate", "Copy", "Paste", "Cut", "Fit", "Zoom in", "Arrange by tier",
                                   "Collapse or expand group", "Make this scenario the baseline"});
        for (QAction *action : m_driver.window.findChildren<QAction *>())
            if (action->text().remove('&') == text && m_driver.plan().devices().size() < 40)
                return action->trigger();
    }

    void swapEnds()
    {
        m_document.editPlan("Swap", [&](Plan &plan) {
            if (plan.cables().size() > 0)
                if (const auto a = pickRandom(plan.cables()).ends[0], b = pickRandom(plan.cables()).ends[0];
                    a && b && a != b)
                    swapSocketContents(plan, *a, *b);
            return Result<void>();
        });
    }

    void undoOrRedo()
    {
        QUndoStack &stack = m_document.undoStack();
        stack.setIndex(stack.index() + int(m_random() % 7) - 4);
    }

    void startSimulation()
    {
        const std::vector<Options> workloads{
            {}, {{"collective", "all-to-all"}}, {{"pattern", "incast"}, {"size", "1MiB"}, {"senders", "3"}}};
        m_document.editPlan("Workload", [&](Plan &plan) {
            return plan.header.workloadOptions = pickRandom(workloads), Result<void>();
        });
        auto &panel = *m_driver.window.findChild<PlaybackPanel *>();
        panel.setComparisonTarget({sim::ComparisonTarget::Kind(m_random() % 2)});
        panel.showPage(PlaybackPanel::Page(m_random() % 4));
        m_driver.window.findChild<Workspace *>()->runSimulation();
    }

    void changeScenario()
    {
        const std::vector<ScenarioId> ids = m_document.baseline().header.review->ids();
        if (ids.size() > 3 || m_random() % 3 > 0)
            openScenario(m_document, pickRandom(ids), &m_driver.window);
        else if (m_random() % 2 == 0)
            createEquivalentDesign(m_document, &m_driver.window);
        else
            createScenario(
                m_document, "New", [](Plan &plan, const Catalog &library) { return addScenario(plan, library, "s"); },
                &m_driver.window);
    }

    void changePanel()
    {
        m_driver.window.findChild<Workspace *>()->setMode(Workspace::Mode(m_random() % 4));
        QTabWidget *tabs = pickRandom(m_driver.window.findChildren<QTabWidget *>());
        tabs->setCurrentIndex(int(m_random() % unsigned(tabs->count())));
    }

    void pressButton()
    {
        for (const QPointer<QPushButton> button : m_driver.window.findChildren<QPushButton *>())
            if (button->isVisible() && m_random() % 2 == 0 &&
                (button->text().startsWith("Fix") || button->text().startsWith("Keep") || button->text() == "Cancel"))
                return button->click();
    }

    WindowDriver &m_driver;
    Document &m_document;
    std::mt19937 m_random;
};

QStringList listFindings(const Analysis &analysis)
{
    QStringList texts;
    for (const Analysis complete = analysis.runSlowChecks(); const Finding &finding : complete.findings())
        texts << finding.key() + finding.message();
    return texts;
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// RAILYARD_TRIALS sets the number of actions.
    void restoresOriginalBytesAfterUndoingAll()
    {
        constexpr int actionsPerSeed = 150;
        QTimer dialogCloser;
        connect(&dialogCloser, &QTimer::timeout, [] {
            if (QWidget *dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        dialogCloser.start(20);
        const int actionCount =
            qEnvironmentVariableIsSet("RAILYARD_TRIALS") ? qEnvironmentVariableIntValue("RAILYARD_TRIALS") : 450;
        for (int seed = 1; seed <= actionCount / actionsPerSeed; ++seed) {
            WindowDriver driver(
                designPod(Catalog::builtIn(), {"dgx-h100", 3, seed % 2 == 0 ? "qm9700" : "sn5600"}).value());
            Document &document = driver.document();
            const QByteArray first = encodePlan(document.baseline());
            QStringList rejections;
            connect(&document, &Document::editRejected, [&](const QString &reason) { rejections << reason; });
            RandomUser user(driver, unsigned(seed));
            for (int actionIndex = 1; actionIndex <= actionsPerSeed; ++actionIndex) {
                user.performRandomAction();
                QCOMPARE(std::exchange(rejections, {}).filter("no longer be saved").join('\n'), QString());
                QCOMPARE(listFindings(*document.analysis()), listFindings(Analysis(document.plan())));
                if (actionIndex % 25 != 0)
                    continue;
                const Result<Plan> reopened = decodePlan(encodePlan(document.baseline()), "plan");
                VERIFY_OK(reopened);
                QVERIFY(PlanDifference(document.plan(),
                                       resolveScenario(*reopened, document.scenario(), document.library())->plan)
                            .isEmpty());
            }
            document.undoStack().setIndex(0);
            QCOMPARE(encodePlan(document.baseline()), first);
        }
    }
};

const SuiteRegistration<RandomUseTest> randomUseTest;

} // namespace railyard::test

#include "random_use_test.moc"
