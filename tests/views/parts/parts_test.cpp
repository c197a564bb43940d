#include "model/catalog/library.h"
#include "model/catalog/part_edit.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"
#include "views/common/document.h"
#include "views/parts/part_editor.h"
#include "views/parts/part_update_bar.h"
#include "views/parts/parts_dialog.h"

#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>

namespace railyard::test {

class PartsTest : public QObject {
    Q_OBJECT

    static QPushButton *findButton(const QWidget &parent, const QString &text)
    {
        const QList<QPushButton *> buttons = parent.findChildren<QPushButton *>();
        return *std::ranges::find_if(
            buttons, [&](const QPushButton *candidate) { return candidate->text().remove('&') == text; });
    }

    static bool hasVisibleText(const QWidget &parent, const QString &text)
    {
        return std::ranges::any_of(parent.findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    static void openPart(const PartsDialog &dialog, const QString &id)
    {
        auto *list = dialog.findChild<QTreeWidget *>();
        list->setCurrentItem(list->findItems(id, Qt::MatchExactly).front());
        QTRY_COMPARE(dialog.findChild<PartEditor *>()->part()->id, id);
    }

    static void putInLibrary(Document &document, const QByteArray &text)
    {
        Catalog library = Catalog::builtIn();
        VERIFY_OK(library.addText(text, "test"));
        document.setLibrary(library);
    }

private Q_SLOTS:
    void cleanup() { QDir(getPersonalLibraryDirectory()).removeRecursively(); }

    void duplicatesPricesAndSavesPart()
    {
        Document document;
        PartsDialog dialog(document);
        dialog.show();
        openPart(dialog, "qm9700");
        findButton(dialog, "Duplicate")->click();
        dialog.findChild<QDoubleSpinBox *>()->setValue(24'500);
        findButton(dialog, "Save")->click();

        QStringList errors;
        for (const Catalog &library : {document.library(), loadLibrary(errors)}) {
            QCOMPARE(library.find("qm9700-copy")->price.value, 24'500);
            QVERIFY(!library.find("qm9700-copy")->hasPlaceholderPrice());
            QVERIFY(library.find("qm9700") == Catalog::builtIn().find("qm9700"));
        }
        QVERIFY(errors.isEmpty());
        QVERIFY(!dialog.findChild<PartEditor *>()->isModified());
    }

    void disablesSaveForInvalidPart()
    {
        Document document;
        PartsDialog dialog(document);
        dialog.show();
        dialog.findChild<PartEditor *>()->setText("id: mine\nlike: qm9700\nwats: 3\n");
        QVERIFY(hasVisibleText(dialog, "line 3: Unknown key \"wats\""));
        QVERIFY(!findButton(dialog, "Save")->isEnabled());
    }

    void appliesPartUpdateAsOneUndoStep()
    {
        Document document;
        document.reset(loadSamplePlan());
        QWidget window;
        const PartUpdateBar bar(document, &window);
        window.show();
        QVERIFY(!bar.isVisible());

        putInLibrary(document, formatDefinitionWithPrice(*document.plan().devices()[DeviceId(1)].part, {1500}, {}));
        QVERIFY(hasVisibleText(bar, "box"));
        QCOMPARE(encodePlan(document.plan()), readSamplePlanText());
        findButton(bar, "Update plan")->click();
        QCOMPARE(document.plan().devices()[DeviceId(2)].part->price.value, 1500);
        QVERIFY(!bar.isVisible());
        document.undoStack().undo();
        QCOMPARE(encodePlan(document.plan()), readSamplePlanText());
        QVERIFY(bar.isVisible());
    }

    void rejectsIncompatiblePartUpdate()
    {
        Document document;
        document.reset(loadSamplePlan());
        QWidget window;
        const PartUpdateBar bar(document, &window);
        putInLibrary(
            document,
            formatEditableDefinition(*document.plan().devices()[DeviceId(1)].part).replace("count: 4", "count: 1"));
        const QSignalSpy rejections(&document, &Document::editRejected);
        findButton(bar, "Update plan")->click();
        QCOMPARE(rejections.size(), 1);
        QCOMPARE(document.undoStack().count(), 0);
    }
};
const SuiteRegistration<PartsTest> partsTest;

} // namespace railyard::test

#include "parts_test.moc"
