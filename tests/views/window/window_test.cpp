#include "model/cabling/forced_parts.h"
#include "model/editing/part_update.h"
#include "model/generator/examples.h"
#include "model/plan/labels.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/canvas/strokes.h"
#include "views/design/new_pod_dialog.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>
#include <QTreeWidget>

namespace railyard::test {

class WindowTest : public QObject {
    Q_OBJECT

    static Plan makePod(int servers) { return designPod(Catalog::builtIn(), {"dgx-h100", servers, "qm9700"}).value(); }
    static Plan makeSingleLinkPlan()
    {
        return parsePlanDsl("s = dgx-h100; w = qm9700; s:1 MMA4Z00-NS-FLT; w:1 MMA4Z00-NS; MFP7E10-N010 s:1 w:1");
    }
    static QString summarizeCurrentFindings(WindowDriver &driver)
    {
        return summarizeFindings(*driver.document().analysis());
    }

    static void answerNextQuestion(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(
            0, [button] { qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->button(button)->click(); });
    }

private Q_SLOTS:
    void createsLinkByDragAndDropWithUndo()
    {
        WindowDriver driver;
        const QByteArray empty = encodePlan(driver.plan());
        driver.dropPart("dgx-h100", {200, 380});
        driver.dropPart("qm9700", {400, 120});
        driver.drag(driver.getPortPosition("node-01", 3, 1), driver.getNamePosition("leaf-01"));
        QCOMPARE(driver.counts().linkCount, 1);
        QCOMPARE(formatEndpoint(driver.plan(), driver.document().analysis()->links()[0].a), "node-01 OSFP4P2");

        const QPoint before = driver.getNamePosition("leaf-01");
        driver.drag(before, before + QPoint(80, 40));
        QCOMPARE(driver.getNamePosition("leaf-01"), before + QPoint(80, 40));
        const QByteArray drawn = encodePlan(driver.plan());
        for (int step = 0; step < 4; ++step)
            QTest::keySequence(&driver.window, QKeySequence::Undo);
        QCOMPARE(encodePlan(driver.plan()), empty);
        for (int step = 0; step < 4; ++step)
            QTest::keySequence(&driver.window, QKeySequence("Ctrl+Y"));
        QCOMPARE(encodePlan(driver.plan()), drawn);
    }

    void highlightsCompatiblePortsAndExplainsRejection()
    {
        WindowDriver driver(parsePlanDsl("a = qm9700; b = qm9700; e = sn5600"));
        driver.beginDrag(driver.getPortPosition("a", 0), driver.getNamePosition("e"));
        QVERIFY(driver.canvas.overlays().acceptsCable({getDeviceId(driver.plan(), "b")}));
        QVERIFY(!driver.canvas.overlays().acceptsCable({getDeviceId(driver.plan(), "e")}));
        QTest::mouseRelease(&driver.canvas, Qt::LeftButton, {}, driver.getNamePosition("e"));
        QCOMPARE(driver.plan().cables().size(), 0);
        QCOMPARE(driver.waitForWidget<QLabel>("refusal")->text(), "a runs InfiniBand, and e runs Ethernet.");
    }

    void searchesPaletteByPartNumber()
    {
        WindowDriver driver;
        QTest::keyClicks(driver.waitForWidget<QLineEdit>("Search parts"), "mcp7y50-n002-flt");
        QStringList visibleRows;
        for (QTreeWidgetItemIterator row(driver.waitForWidget<QTreeWidget>("Parts"),
                                         QTreeWidgetItemIterator::NotHidden);
             *row; ++row)
            visibleRows << (*row)->text(0);
        QCOMPARE(visibleRows, (QStringList{"Cables", "MCP7Y50-FLT"}));
    }

    void copiesAndDeletesCablesWithDevices()
    {
        WindowDriver driver(makeSingleLinkPlan());
        driver.triggerAction("Select all");
        driver.triggerAction("Copy");
        driver.triggerAction("Paste");
        QCOMPARE(driver.counts().linkCount, 2);
        QCOMPARE(driver.document().selection().devices.size(), 2U);
        driver.click(driver.getNamePosition("s-01"));
        driver.triggerAction("Delete");
        QCOMPARE(driver.plan().devices().size(), 3);
        QCOMPARE(driver.plan().cables().size(), 1);
    }

    void keepsNamesLiteralAndUnique()
    {
        WindowDriver driver(makeSingleLinkPlan());
        driver.click(driver.getNamePosition("s"));
        for (const QString name : {"w", "<b>x</b> %1"}) {
            driver.triggerAction("Rename");
            QTest::keyClicks(driver.waitForWidget<QLineEdit>("Name"), name);
            QTest::keyClick(driver.waitForWidget<QLineEdit>("Name"), Qt::Key_Return);
        }
        QCOMPARE(driver.plan().devices().begin()->name, "<b>x</b> %1");
        QCOMPARE(driver.document().undoStack().count(), 1);
    }

    void reportsAndFixesLinkDownFromWrongPart()
    {
        WindowDriver driver(makePod(9));
        auto *problems = driver.window.findChild<QTreeView *>("problems");
        const QAbstractItemModelTester tester(problems->model());
        driver.dropPart("MMA4Z00-NS", driver.getPortPosition("node-03", 0));
        QCOMPARE(problems->model()->rowCount(), 1);
        QCOMPARE(std::ranges::count(driver.canvas.scene().wires(), Scene::State::Down, &Scene::Wire::state), 2);

        driver.document().select({});
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualRect(problems->model()->index(0, 0)).center());
        QCOMPARE(driver.document().selection().cage, (CageRef{getDeviceId(driver.plan(), "node-03"), 0}));
        driver.waitForWidget<QPushButton>("fixOne")->click();
        QCOMPARE(summarizeCurrentFindings(driver), "");
    }

    void fixesAllInOneUndoStep()
    {
        Plan plan = makePod(2);
        for (const Plan before = plan; const Cable &cable : before.cables())
            replaceCable(plan, Catalog::builtIn(), cable.id, Catalog::builtIn().cable("A/uu/OM4"));
        WindowDriver driver(plan);
        driver.waitForWidget<QPushButton>("fixAll")->click();
        QCOMPARE(driver.counts().linkCount, 16);
        driver.document().undoStack().undo();
        QCOMPARE(driver.counts().downLinkCount, 16);
    }

    void replacesCordDroppedOnLink()
    {
        WindowDriver driver(makeSingleLinkPlan());
        driver.drag(driver.getNamePosition("w"), driver.getNamePosition("w") - QPoint(0, 160));
        const QPolygonF line = listVisibleStrokes(driver.canvas.scene(), driver.canvas.viewport(), {}).at(0).path;
        driver.dropPart("A/uu/OM4", ((line[0] + line[1]) / 2).toPoint());
        QCOMPARE(summarizeCurrentFindings(driver), "error polarity");
    }

    void splitsCageAndAssignsLegsInBreakoutEditor()
    {
        WindowDriver driver(parsePlanDsl("w = qm9700; a = gpu; b = gpu"));
        driver.dropPart("MCP7Y50", driver.getPortPosition("w", 6));
        QCOMPARE(summarizeCurrentFindings(driver), "error breakout-mode, warning open-end");
        driver.selectComboItem("Mode", "4x200G");
        driver.selectComboItem("1/7/1/1", "a");
        driver.selectComboItem("1/7/2/2", "b");
        QCOMPARE(summarizeCurrentFindings(driver), "");
        QCOMPARE(driver.counts().linkCount, 2);
        QCOMPARE(driver.plan().cables().begin()->ends[4]->device, getDeviceId(driver.plan(), "b"));
    }

    void insertsSwapsAndRemovesCouplerInInspector()
    {
        WindowDriver driver(makeSingleLinkPlan());
        driver.document().select({.cables = {driver.plan().cables().begin()->id}});
        driver.selectComboItem("Insert", "Coupler, keys opposed");
        QCOMPARE(summarizeCurrentFindings(driver), "");
        QCOMPARE(driver.document().analysis()->links().at(0).legs.size(), 2);
        driver.selectComboItem("Model", "Coupler, keys aligned");
        QCOMPARE(summarizeCurrentFindings(driver), "error polarity, error polish");
        QTest::qWait(1);
        for (QPushButton *button : driver.window.findChildren<QPushButton *>())
            if (button->text() == "Remove")
                button->click();
        QCOMPARE(summarizeCurrentFindings(driver), "");
        QCOMPARE(driver.plan().devices().size(), 2);
    }

    void defaultsNewPodToPublishedDesign()
    {
        NewPodDialog dialog(Catalog::builtIn());
        QTRY_VERIFY_WITH_TIMEOUT(dialog.pod(), 60'000);
        QCOMPARE(dialog.pod()->fabric().counts().leafSpineLinkCount, 256);
    }

    void promptsOnCloseAndReopensUnchanged()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("pod.railyard");
        QByteArray edited;
        {
            VERIFY_OK(savePlan(makePod(3), path));
            WindowDriver driver;
            driver.window.openFiles({path});
            driver.dropPart("panel-mpo12", {40, 40});
            edited = encodePlan(driver.plan());
            answerNextQuestion(QMessageBox::Cancel);
            QVERIFY(!driver.window.close());
            answerNextQuestion(QMessageBox::Save);
            QVERIFY(driver.window.close());
        }

        WindowDriver reopened;
        reopened.window.openFiles({path});
        QCOMPARE(encodePlan(reopened.plan()), edited);
        QVERIFY(reopened.window.windowTitle().startsWith("pod.railyard"));
    }

    /// After a change to a part, run packaging/make-examples.sh.
    void loadsEveryExampleWithCurrentParts()
    {
        for (const Example &example : listBundledExamples()) {
            const Result<Plan> plan = loadPlan(example.path);
            VERIFY_OK(plan);
            QVERIFY2(listPartUpdates(*plan, Catalog::builtIn()).empty(), qPrintable(example.path));
        }
    }

    void boundsStrokeCountAtAnyZoom()
    {
        const Scene scene(std::make_shared<const Analysis>(makePod(512)));
        Viewport view{QRectF(0, 0, 1920, 1080)};
        view.fit(scene.bounds(), 1);
        for (int step = 0; step < 12; ++step, view.zoom *= 1.6) {
            const std::vector<Stroke> strokes = listVisibleStrokes(scene, view, {});
            QVERIFY(std::ranges::count_if(strokes, [](const Stroke &stroke) { return stroke.path.size() == 2; }) <=
                    1500);
        }
    }
};

const SuiteRegistration<WindowTest> windowTest;

} // namespace railyard::test

#include "window_test.moc"
