#include "model/generator/pod.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/regeneration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/charts/plot_view.h"
#include "views/compare/compare_view.h"
#include "views/compare/comparison_controller.h"
#include "views/scenarios/scenario_actions.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableWidget>
#include <QTreeWidget>

namespace railyard::test {

class CompareTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 60'000;

    static Plan makePod(int servers) { return designPod(Catalog::builtIn(), {"dgx-h100", servers, "qm9700"}).value(); }

    static ScenarioId showNewScenario(Document &document)
    {
        const auto factory = [](Plan &plan, const Catalog &library) { return addScenario(plan, library, "<b>x</b>"); };
        const ScenarioId id = createScenario(document, "New", factory, nullptr).value();
        openScenario(document, id, nullptr);
        return id;
    }

    static bool renameDevice(Document &document, const QString &from, const QString &to)
    {
        return document.editPlan(
            "Rename", [&](Plan &plan) { return plan.modify(getDeviceId(plan, from)).name = to, Result<void>(); });
    }

    static void clickButton(WindowDriver &driver, const QString &text)
    {
        for (QPushButton *button : driver.window.findChildren<QPushButton *>())
            if (button->isVisible() && button->text() == text)
                return button->click();
        QFAIL(qPrintable("No button " + text));
    }

private Q_SLOTS:
    void editsActiveScenarioAndSwitchesOnUndo()
    {
        WindowDriver driver(makePod(32));
        Document &document = driver.document();
        const QByteArray first = encodePlan(document.baseline());
        const ScenarioId id = showNewScenario(document);
        const DeviceId spine = getDeviceId(driver.plan(), "spine-04");
        document.editPlan("Remove", [&](Plan &plan) { return removeDevices(plan, {spine}), Result<void>(); });

        QCOMPARE(driver.counts().spineCount, 3);
        QVERIFY(document.baseline().devices().find(spine));
        QVERIFY(driver.canvas.overlays().difference.removedDevices.contains(spine));
        QCOMPARE(driver.canvas.overlays().difference.removedCables.size(), 8); // One for each leaf.
        QVERIFY(driver.waitForWidget<QLabel>("scenario-summary")
                    ->text()
                    .startsWith("Scenario \"<b>x</b>\" has its own hardware."));

        driver.selectComboItem("Scenario", "Baseline");
        QCOMPARE(driver.counts().spineCount, 4);
        QVERIFY(!driver.canvas.overlays().difference.overlay);
        document.undoStack().undo();
        QCOMPARE(document.scenario(), id);
        QCOMPARE(driver.counts().spineCount, 4);
        document.undoStack().undo();
        QCOMPARE(document.scenario(), ScenarioId::Baseline);
        QCOMPARE(encodePlan(document.baseline()), first);
    }

    void blocksEditsUntilConflictIsResolved()
    {
        WindowDriver driver(makePod(4));
        Document &document = driver.document();
        const ScenarioId id = showNewScenario(document);
        renameDevice(document, "node-01", "mine");
        openScenario(document, ScenarioId::Baseline, nullptr);
        renameDevice(document, "node-01", "theirs");
        openScenario(document, id, nullptr);

        QVERIFY(driver.waitForWidget<QLabel>("clashes")->text().contains("the baseline has \"theirs\""));
        QVERIFY(!renameDevice(document, "node-02", "second"));
        clickButton(driver, "Keep scenario changes");
        QVERIFY(renameDevice(document, "mine", "settled"));
    }

    void buildsAndComparesEquivalentDesign()
    {
        WindowDriver driver(makePod(16));
        driver.triggerAction("Compare");
        ComparisonController &comparer = driver.window.findChild<CompareView *>()->controller();
        clickButton(driver, "Compare with Ethernet");
        QTRY_VERIFY_WITH_TIMEOUT(!comparer.isStale(), timeoutMs);
        auto *table = driver.waitForWidget<QTableWidget>("Comparison");
        QCOMPARE(table->horizontalHeaderItem(2)->text(), "Ethernet");
        QVERIFY(table->item(1, 2)->text().startsWith("Equivalent design with its own"));
        QVERIFY(driver.waitForWidget<QLabel>("headline")->text().contains("No significant difference between"));

        // Changing an assumption needs no new run; changing the plan does.
        driver.selectComboItem("Team expertise", "Ethernet");
        QCOMPARE(driver.waitForWidget<QLabel>("headline")->text(), "Choose Ethernet");
        driver.document().editPlan(
            "Remove", [](Plan &plan) { return removeDevices(plan, {getDeviceId(plan, "node-16")}), Result<void>(); });
        QVERIFY(driver.waitForWidget<QLabel>("headline")->text().startsWith("Out of date"));
        QTRY_VERIFY_WITH_TIMEOUT(!comparer.isStale(), timeoutMs);
        QCOMPARE(comparer.comparison()->columns[1].gpuCount(), 15 * 8);
    }

    void opensSweepPointAsScenario()
    {
        WindowDriver driver(makePod(32));
        driver.triggerAction("Sweep a parameter");
        driver.selectComboItem("Parameter", "Oversubscription");
        driver.waitForWidget<QLineEdit>("Values")->setText("1 4");
        driver.waitForWidget<QPushButton>("study")->click();
        QTRY_VERIFY_WITH_TIMEOUT(driver.waitForWidget<QLabel>("study-status")->text().contains("Click a point"),
                                 timeoutMs);
        auto *plot = driver.waitForWidget<PlotView>("Time as a function of Oversubscription");
        QCOMPARE(plot->exportBytes("x.csv").count('\n'), 3);
        QVERIFY(plot->exportBytes("x.svg").contains("Oversubscription"));
        QCOMPARE(QImage::fromData(plot->exportBytes("x.png")).width(), 1920);
        QTest::mouseClick(plot->childAt(plot->rect().center()), Qt::LeftButton, {},
                          plot->mapToPixel(plot->plot().series[0].points[1]));
        QTRY_COMPARE(driver.counts().leafSpineLinkCount, 256 / 4);
        QCOMPARE(driver.plan().header.review->getScenarioName(driver.document().scenario()), "oversubscription 4");
    }

    void selectsSwitchOfWorstFailure()
    {
        WindowDriver driver(makePod(2));
        driver.triggerAction("Failure analysis");
        driver.waitForWidget<QPushButton>("study")->click();
        QTRY_VERIFY_WITH_TIMEOUT(driver.waitForWidget<QLabel>("study-status")->text().startsWith("Without failures"),
                                 timeoutMs);
        QCOMPARE(driver.waitForWidget<QTreeWidget>("Failures")->topLevelItem(0)->text(1), "does not complete");
        clickButton(driver, "Show on the canvas");
        QCOMPARE(driver.document().selection().devices, std::set{getDeviceId(driver.plan(), "leaf-01")});
    }

    void presentsSlidesOfEditablePlan()
    {
        WindowDriver driver(makePod(4));
        const ScenarioId id = showNewScenario(driver.document());
        const QFont defaultFont = QApplication::font();
        driver.triggerAction("Present");
        QVERIFY(driver.window.isFullScreen());
        QVERIFY(!driver.window.menuBar()->isVisible());
        QCOMPARE(driver.document().scenario(), ScenarioId::Baseline);
        clickButton(driver, "Next");
        QCOMPARE(driver.waitForWidget<QLabel>("slide-title")->text(), "<b>x</b>");
        QCOMPARE(driver.document().scenario(), id);
        clickButton(driver, "Edit");
        QVERIFY(driver.window.menuBar()->isVisible());
        QVERIFY(renameDevice(driver.document(), "node-01", "asked"));
        clickButton(driver, "Exit");
        QVERIFY(!driver.window.isFullScreen());
        QCOMPARE(QApplication::font(), defaultFont);
    }

    void regeneratesScenarioWithinBaselineEdit()
    {
        WindowDriver driver(makePod(4));
        Document &document = driver.document();
        QVERIFY(createEquivalentDesign(document, nullptr));
        const QByteArray original = encodePlan(document.baseline());
        const int stepCount = document.undoStack().count();
        QSignalSpy regenerated(&document, &Document::scenariosRegenerated);
        document.editPlan(
            "Remove", [](Plan &plan) { return removeDevices(plan, {getDeviceId(plan, "node-04")}), Result<void>(); });
        QVERIFY(regenerated.wait(timeoutMs));
        QCOMPARE(Analysis(applyScenario(document.baseline(), ScenarioId(1)).plan).fabric().counts().gpuCount, 3 * 8);
        QCOMPARE(document.undoStack().count(), stepCount + 1);
        const QByteArray edited = encodePlan(document.baseline());

        document.undoStack().undo();
        QCOMPARE(encodePlan(document.baseline()), original);
        document.undoStack().redo();
        QCOMPARE(encodePlan(document.baseline()), edited);
        QVERIFY(!hasPendingScenarios(document.baseline()));
    }

    void recomputesAfterEqualPlanReplacesDocument()
    {
        Document document;
        ComparisonController comparer(document);
        comparer.setActive(true);
        QTRY_VERIFY_WITH_TIMEOUT(comparer.comparison(), timeoutMs);
        document.reset(Plan());
        document.editBaseline("Assumption", [](Plan &plan) {
            return plan.header.review.modify().assumptions["years"] = "3", Result<void>();
        });
        QTRY_VERIFY_WITH_TIMEOUT(comparer.comparison(), timeoutMs);
        QVERIFY(!comparer.isStale());
    }
};

const SuiteRegistration<CompareTest> compareTest;

} // namespace railyard::test

#include "compare_test.moc"
