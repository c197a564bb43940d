#include "tests/sim/fixtures.h"
#include "tests/support/suite.h"
#include "views/charts/plot_view.h"
#include "views/common/document.h"
#include "views/simulate/options_dialog.h"
#include "views/simulate/simulate_panel.h"
#include "views/simulate/transport_comparison.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace railyard::test {

class SimulateViewsTest : public QObject {
    Q_OBJECT

    struct Window : QWidget {
        Window()
        {
            document.reset(designPod(Catalog::builtIn(), {"dgx-h100", 32, "qm9700"}).value());
            auto *layout = new QVBoxLayout(this);
            layout->addWidget(&panel);
            show();
        }
        void pressRun() { QTest::mouseClick(panel.findChild<QPushButton *>("run"), Qt::LeftButton); }
        bool waitForResults()
        {
            return QTest::qWaitFor([this] { return panel.comparison() && !panel.isRunning(); }, 60'000);
        }
        QString getLabelText(const char *label) const { return panel.findChild<QLabel *>(label)->text(); }
        void selectComboItem(const char *name, const QString &item) const
        {
            auto *choice = panel.findChild<QComboBox *>(name);
            choice->setCurrentText(item);
            Q_EMIT choice->activated(choice->currentIndex());
        }
        void removeFirstHostCable()
        {
            const Device &host = *std::ranges::find_if(document.plan().devices(),
                                                       [](const Device &device) { return device.part->isHost(); });
            const CableId cable = document.plan().getPluggedEnds(host.id).front().end.cable;
            document.editPlan("Delete", [&](Plan &plan) -> Result<void> {
                plan.remove(cable);
                return {};
            });
        }

        Document document;
        SimulatePanel panel{document};
    };

private Q_SLOTS:
    void showsBothTransportsAndExplainsTie()
    {
        Window window;
        QVERIFY(window.waitForResults());
        QVERIFY(window.getLabelText("verdict").startsWith("No significant difference"));
        QVERIFY(window.getLabelText("bottleneck").contains("Each rail fits on one leaf"));
        QVERIFY(window.getLabelText("notes").contains("RoCEv2, DLB — Hypothetical"));
        QCOMPARE(window.panel.findChild<PlotView *>()->plot().series.size(), 2);

        window.selectComboItem("traffic", "All-to-all");
        QVERIFY(!window.panel.comparison());
        QVERIFY(window.waitForResults());
        QVERIFY(window.panel.comparison()->sides[0]->workload.startsWith("all-to-all"));
    }

    void storesChoicesInWorkloadWithUndo()
    {
        Window window;
        window.selectComboItem("size", "1 GiB");
        window.selectComboItem("placement", "Random order");
        window.selectComboItem("versus", "RoCEv2, DLB");
        window.selectComboItem("traffic", "Training, dense");
        const Options training{{"training", "dense"}, {"placement", "random"}, {"versus", "roce-dlb"}};
        QVERIFY(window.document.plan().header.workloadOptions == training);
        QVERIFY(!window.panel.findChild<QComboBox *>("size")->isEnabled());
        QVERIFY(window.waitForResults());
        QCOMPARE(window.panel.comparison()->sides[1]->transport, "roce-dlb");
        QVERIFY(window.getLabelText("figures").contains("Exposed communication"));
        QVERIFY(window.getLabelText("standing").contains("not validated"));

        window.document.undoStack().undo();
        QCOMPARE(window.panel.findChild<QComboBox *>("traffic")->currentText(), "All-reduce");
        QVERIFY(window.waitForResults());
        QVERIFY(window.panel.comparison()->sides[0]->workload.startsWith("all-reduce of 1 GiB"));
    }

    void addsFaultAndRejectsInvalidOptions()
    {
        Window window;
        window.panel.findChild<QPushButton *>("more")->click();
        auto *dialog = window.panel.findChild<OptionsDialog *>();
        dialog->findChild<QComboBox *>("faultKind")->setCurrentText("Straggler GPU");
        // The fault applies although it was not added to the list.
        auto *targetBox = dialog->findChild<QComboBox *>("faultPlace");
        targetBox->clearEditText();
        QTest::keyClicks(targetBox->lineEdit(), "node-02:3");
        dialog->findChild<QLineEdit *>("set.mtu")->setText("jumbo");
        dialog->accept();
        QVERIFY(dialog->isVisible() && window.getLabelText("problem").startsWith("--set mtu=jumbo"));
        dialog->findChild<QLineEdit *>("set.mtu")->clear();
        dialog->accept();
        QVERIFY((window.document.plan().header.workloadOptions == Options{{"fault", "straggler node-02:3"}}));
        QVERIFY(window.waitForResults());
        QVERIFY(window.getLabelText("bottleneck").contains("node-02 GPU 3 runs at 50%"));
    }

    void rerunsAfterSettingsChangeAndUpdatesCounters()
    {
        Window window;
        window.selectComboItem("traffic", "Incast");
        QVERIFY(window.waitForResults());
        QCOMPARE(window.panel.comparison()->sides[1]->counters.drops, 0);
        window.document.editPlan("Settings", [](Plan &plan) -> Result<void> {
            plan.header.configuration.profile = "lossy";
            return {};
        });
        QVERIFY(window.waitForResults());
        QVERIFY(window.panel.comparison()->sides[1]->counters.drops > 0);
        window.panel.findChild<QPushButton *>("counters")->click();
        const QAbstractItemModel *ports = window.panel.findChild<QTableView *>()->model();
        QTRY_COMPARE(ports->rowCount(), 16); // Each sender waits for credits.
    }

    void rerunsAfterLinkChange()
    {
        Window window;
        QVERIFY(window.waitForResults());
        const Seconds healthy = window.panel.comparison()->sides[0]->time;
        window.removeFirstHostCable();
        QVERIFY(!window.panel.comparison());
        QVERIFY(window.waitForResults());
        QVERIFY(window.panel.comparison()->sides[0]->time > healthy * 1.1);

        window.document.reset(Plan());
        QVERIFY(!window.panel.comparison() && !window.panel.isRunning());
    }

    void marksResultsStaleOnCancel()
    {
        Window window;
        QVERIFY(window.waitForResults());
        window.removeFirstHostCable();
        window.pressRun();
        QVERIFY(window.panel.isRunning());
        window.pressRun();
        QVERIFY(!window.panel.isRunning() && !window.panel.comparison());
        QVERIFY(window.panel.findChild<QLabel *>("stale")->isVisible());
    }
};
const SuiteRegistration<SimulateViewsTest> simulateViewsTest;

} // namespace railyard::test

#include "simulate_test.moc"
