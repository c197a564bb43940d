#include "model/generator/pod.h"
#include "model/plan/labels.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/racks/elevation_view.h"
#include "views/racks/floor_view.h"
#include "views/tables/devices_table.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace railyard::test {

class RacksViewTest : public QObject {
    Q_OBJECT

    static void dragOn(QWidget *widget, QPointF from, QPointF to)
    {
        QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(widget, to.toPoint());
        widget->repaint();
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
    }

    static void enterText(QLineEdit *field, const QString &text)
    {
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void showTab(WindowDriver &driver, const QString &title)
    {
        for (QTabWidget *tabs : driver.window.findChildren<QTabWidget *>())
            for (int tab = 0; tab < tabs->count(); ++tab)
                if (tabs->tabText(tab).startsWith(title))
                    tabs->setCurrentIndex(tab);
    }

    static Plan makeSmallPod(const QString &model)
    {
        return designPod(fixtureCatalog(),
                         {.server = "dgx-h100", .serverCount = 2, .switchModel = model, .rackPower = {11'000}})
            .value();
    }

private Q_SLOTS:
    void addsRowAndPlacesDeviceByDrag()
    {
        WindowDriver driver(parsePlanDsl("s = dgx-h100"));
        driver.triggerAction("Racks");
        auto *addRow = driver.waitForWidget<QPushButton>("Add row…");
        QTimer::singleShot(0, &driver.window, [&] { driver.window.findChild<QInputDialog *>()->accept(); });
        addRow->click();
        QCOMPARE(driver.plan().racks().size(), 12);
        enterText(driver.waitForWidget<QLineEdit>("Blocked U"), "1-2");
        enterText(driver.waitForWidget<QLineEdit>("Limit (kW)"), "10");
        QCOMPARE(driver.plan().racks()[RackId(12)].blockedUnits, (std::vector{1, 2}));

        auto *view = driver.waitForWidget<ElevationView>("Elevations");
        const auto formatPosition = [&] {
            return formatRackPosition(driver.plan(), driver.plan().devices()[DeviceId(1)]);
        };
        const auto getUnitCentre = [&](int column, int unit) {
            return view->computeLayout().getUnitRect(column, unit, 1).center();
        };
        dragOn(view->viewport(), view->computeLayout().shelfRowRect(0).center(), getUnitCentre(0, 2));
        QCOMPARE(formatPosition(), "");
        dragOn(view->viewport(), view->computeLayout().shelfRowRect(0).center(), getUnitCentre(0, 3));
        QCOMPARE(formatPosition(), "A01 U3");
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "error rack-power");
        dragOn(view->viewport(), getUnitCentre(0, 5), getUnitCentre(1, 22));
        QCOMPARE(formatPosition(), "A02 U20");
        driver.document().undoStack().undo();
        QCOMPARE(formatPosition(), "A01 U3");
    }

    void offersCableReselectionAfterRackMove()
    {
        WindowDriver driver(makeSmallPod("qm9700"));
        const QByteArray before = encodePlan(driver.plan());
        driver.triggerAction("Racks");
        auto *floor = driver.waitForWidget<FloorView>("Floor plan");
        const QPointF centre = getRackFootprint(driver.plan().racks()[RackId(1)]).center();
        dragOn(floor, floor->viewport().toScreen(centre), floor->viewport().toScreen(centre + QPointF(0, 12'000)));
        QCOMPARE(driver.plan().racks()[RackId(1)].y, metres(12));
        QVERIFY(!driver.document().selection().devices.empty());
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "error reach");
        driver.waitForWidget<QPushButton>("repick")->click();
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "");
        QCOMPARE(driver.document().undoStack().count(), 2);
        driver.document().undoStack().setIndex(0);
        QCOMPARE(encodePlan(driver.plan()), before);
    }

    void editsMultipleDeviceRows()
    {
        Plan plan = parsePlanDsl("a = qm9700; b = qm9700; c = qm9700");
        plan.put(Rack{.name = "N1", .blockedUnits = {1}});
        WindowDriver driver(plan);
        showTab(driver, "Devices");
        QTRY_VERIFY(driver.window.findChild<DevicesTable *>()->isCurrent());
        driver.document().select({{DeviceId(1), DeviceId(3)}});
        driver.waitForWidget<QPushButton>("editRows")->click();
        const auto findField = [&](const QString &name) {
            QTest::qWait(1);
            const auto fields = driver.window.findChild<DevicesTable *>()->findChildren<QLineEdit *>();
            return *std::ranges::find(fields, name, &QWidget::accessibleName);
        };
        enterText(findField("Name"), "leaf-##");
        enterText(findField("Rack"), "N1");
        QCOMPARE(driver.plan().devices()[DeviceId(3)].name, "leaf-02");
        QCOMPARE(formatRackPosition(driver.plan(), driver.plan().devices()[DeviceId(3)]), "N1 U3");
        QVERIFY(!driver.plan().devices()[DeviceId(2)].rackPosition);
    }

    void updatesReadinessAndSelectsCause()
    {
        WindowDriver driver(makeSmallPod("sn5600"));
        showTab(driver, "Readiness");
        auto *tree = driver.waitForWidget<QTreeWidget>("Readiness");
        QTRY_VERIFY(tree->findItems("Pending", Qt::MatchExactly, 1).isEmpty());
        const DeviceId host = getDeviceId(driver.plan(), "node-02");
        driver.document().select({{host}});
        driver.waitForWidget<QPushButton>("readinessSettings")->click();
        enterText(driver.waitForWidget<QLineEdit>("DSCP"), "24");
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "error qos");
        QCOMPARE(tree->topLevelItem(0)->text(1), "Error");
        driver.document().select({});
        Q_EMIT tree->itemClicked(tree->topLevelItem(0), 0);
        QCOMPARE(driver.document().selection().devices, std::set{host});
        driver.document().undoStack().undo();
        QCOMPARE(tree->topLevelItem(0)->text(0), "Oversubscription");
    }
};

const SuiteRegistration<RacksViewTest> racksViewTest;

} // namespace railyard::test

#include "racks_view_test.moc"
