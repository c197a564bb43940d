#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"
#include "views/tables/bom_table.h"
#include "views/tables/cables_table.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace railyard::test {

class TablesTest : public QObject {
    Q_OBJECT

    static QTableView &findTableView(const SheetPane &pane) { return *pane.findChild<QTableView *>(); }

    static QStringList readColumn(const SheetPane &pane, int column)
    {
        QStringList texts;
        if (QTest::qWaitFor([&] { return pane.isCurrent(); }))
            for (int row = 0; row < findTableView(pane).model()->rowCount(); ++row)
                texts << findTableView(pane).model()->index(row, column).data().toString();
        return texts;
    }

    static void clickRow(const SheetPane &pane, int row)
    {
        const QTableView &table = findTableView(pane);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
    }

    Document m_document;

private Q_SLOTS:
    void init() { m_document.reset(loadSamplePlan()); }

    void updatesOnlyWhileVisible()
    {
        CablesTable pane(m_document);
        const QAbstractItemModelTester tester(findTableView(pane).model());
        m_document.editPlan("Remove", [](Plan &plan) {
            plan.remove(CableId(2));
            return Result<void>();
        });
        QCOMPARE(findTableView(pane).model()->rowCount(), 0);
        pane.show();
        QCOMPARE(readColumn(pane, 0), QStringList({"C0001", "C0001", "C0003", "C0007"}));
        m_document.undoStack().undo();
        QCOMPARE(readColumn(pane, 0), QStringList({"C0001", "C0001", "C0002", "C0003", "C0007"}));
    }

    void filtersSortsAndCopiesRows()
    {
        CablesTable pane(m_document);
        pane.show();
        QTest::keyClicks(pane.findChild<QLineEdit *>(), "spine");
        QCOMPARE(readColumn(pane, 0), QStringList({"C0002", "C0007"}));
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(findTableView(pane).horizontalHeader()->viewport(), Qt::LeftButton, {}, {12, 8});
        QCOMPARE(readColumn(pane, 0), QStringList({"C0007", "C0002"}));
        QVERIFY(m_document.selection().isEmpty());

        clickRow(pane, 1);
        QTest::keySequence(&findTableView(pane), QKeySequence::Copy);
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("Cable\tLeg\t"));
        QVERIFY(lines[1].startsWith("C0002\t") && lines[1].endsWith("\tCORD-010\t10\t400\tup\tPhase 1"));
    }

    void synchronizesSelection()
    {
        CablesTable pane(m_document);
        pane.show();
        QCOMPARE(readColumn(pane, 0).size(), 5);
        clickRow(pane, 3);
        QCOMPARE(m_document.selection().cables, std::set{CableId(3)});
        m_document.select({.cables = {CableId(1)}});
        QCOMPARE(findTableView(pane).selectionModel()->selectedRows().size(), 2);
        QCOMPARE(m_document.selection().cables, std::set{CableId(1)});
    }

    void selectsUsesOfBomLine()
    {
        BomTable pane(m_document);
        pane.resize(1200, 400);
        pane.show();
        clickRow(pane, int(readColumn(pane, 1).indexOf("optic")));
        QCOMPARE(m_document.selection().devices, (std::set{DeviceId(1), DeviceId(2)}));
        clickRow(pane, int(readColumn(pane, 1).indexOf("CORD-005")));
        QVERIFY(m_document.selection() == Selection{.cables = {CableId(3)}});
    }

    void showsHintWhenEmpty()
    {
        m_document.reset(Plan());
        CablesTable pane(m_document);
        pane.show();
        QTRY_VERIFY(pane.isCurrent());
        QVERIFY(std::ranges::any_of(pane.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().startsWith("No cables yet");
        }));
    }
};
const SuiteRegistration<TablesTest> tablesTest;

} // namespace railyard::test

#include "tables_test.moc"
