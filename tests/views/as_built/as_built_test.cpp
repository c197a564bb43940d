#include "model/cabling/recable.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/as_built/as_built_panel.h"
#include "views/as_built/punch_file.h"
#include "views/import/column_dialog.h"
#include "views/racks/rack_focus.h"
#include "views/tables/table_preview.h"

#include <QPushButton>

namespace railyard::test {

class AsBuiltTest : public QObject {
    Q_OBJECT

    static QPushButton *findButton(const QWidget &owner, const QString &text)
    {
        const QList<QPushButton *> buttons = owner.findChildren<QPushButton *>();
        return *std::ranges::find(buttons, text, &QPushButton::text);
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void marksAdoptsAndUndoesSwap()
    {
        const Plan plan = generatePod({.server = "dgx-a100", .serverCount = 4, .switchModel = "qm8700"});
        const DeviceId leaf = getDeviceId(plan, "leaf-01");
        Plan built = plan;
        swapSocketContents(built, {leaf, 0}, {leaf, 9});
        VERIFY_OK(savePlan(built, m_tempDir.filePath("built.railyard")));
        WindowDriver driver(plan);
        auto &panel = *driver.window.findChild<AsBuiltPanel *>();
        const RackFocus &racks = *driver.window.findChild<RackFocus *>();

        panel.compareWith({m_tempDir.filePath("built.railyard")});
        QTRY_VERIFY_WITH_TIMEOUT(panel.diff() && panel.isVisible(), 60'000);
        QCOMPARE(racks.countDevicePunchItems(leaf), 1);
        VERIFY_OK(writePunchList(*panel.diff(), {}, m_tempDir.filePath("punch.pdf")));
        QVERIFY(runProgram("pdftotext", {m_tempDir.filePath("punch.pdf"), "-"})
                    .contains("swap ports 1/1 and 1/10 of leaf-01"));

        driver.waitForWidget<QTableView>("Punch list")->selectRow(0);
        QCOMPARE(driver.document().selection().cables.size(), 2U);
        findButton(panel, "Adopt")->click();
        QTRY_VERIFY_WITH_TIMEOUT(panel.diff() && !panel.diff()->hasDifferences(), 60'000);
        QCOMPARE(racks.countDevicePunchItems(leaf), 0);
        driver.document().undoStack().undo();
        QTRY_VERIFY_WITH_TIMEOUT(panel.diff() && panel.diff()->hasDifferences(), 60'000);
    }

    void requiresRolesForUnknownColumns()
    {
        const QString path = m_tempDir.write("odd.csv", "Von,Buchse,Nach,Buchse\nn1,eth1,sw1,swp1\n");
        ColumnDialog dialog(sampleSheets({path}).at(0), nullptr);
        QVERIFY(!findButton(dialog, "Import")->isEnabled());
        for (int column = 0; column < 4; ++column)
            dialog.setRole(column, {column % 2 == 0 ? SheetField::Device : SheetField::Port, column / 2});
        QVERIFY(findButton(dialog, "Import")->isEnabled());
        const auto imported = importFiles(Catalog::builtIn(), {path}, {.adjustLayout = [&](SheetLayout &layout) {
                                              layout.roles = dialog.sheetLayout().roles;
                                              layout.ambiguities.clear();
                                          }});
        VERIFY_OK(imported);
        QCOMPARE(imported->plan.cables().size(), 1);
    }
};
const SuiteRegistration<AsBuiltTest> asBuiltTest;

} // namespace railyard::test

#include "as_built_test.moc"
