#include "model/core/thread_pool.h"
#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/window/autosave_manager.h"
#include "views/window/manual.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace railyard::test {
namespace {

/// During its lifetime, clicks `button` in each message box that has it, and records the boxes' texts.
struct MessageBoxResponder {
    explicit MessageBoxResponder(const QString &button)
    {
        QObject::connect(&timer, &QTimer::timeout, [this, button] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                for (QAbstractButton *candidate : box->buttons())
                    if (candidate->text().remove('&') == button) {
                        texts << box->text();
                        return candidate->click();
                    }
        });
        timer.start(1);
    }

    QTimer timer;
    QStringList texts;
};

void setPlanTitle(WindowDriver &driver, const QString &title)
{
    driver.document().editPlan("Title", [&](Plan &plan) { return plan.header.settings.title = title, Result<void>(); });
}

} // namespace

class DataSafetyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_path = m_directory.filePath("plan.railyard");

    QString readSavedTitle() const { return loadPlan(m_path).value().header.settings.title; }

private Q_SLOTS:
    void init() { VERIFY_OK(savePlan(parsePlanDsl("s = dgx-h100"), m_path)); }

    void recoversUnsavedWorkAfterCrash()
    {
        const QDir recovery(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        std::map<QString, QByteArray> recoveryFiles;
        {
            WindowDriver driver;
            driver.window.openFiles({m_path});
            setPlanTitle(driver, "unsaved");
            auto *autosaveManager = driver.window.findChild<AutosaveManager *>();
            QSignalSpy written(autosaveManager, &AutosaveManager::autosaved);
            autosaveManager->autosave();
            QVERIFY(written.wait(60'000));
            QVERIFY(!WindowDriver().window.findChild<AutosaveManager *>()->offerRecovery()); // The owning window is
                                                                                             // still open.
            for (const QFileInfo &file : recovery.entryInfoList({"*.railyard", "*.origin"}))
                recoveryFiles[file.filePath()] = readFile(file.filePath()).value();
        }
        QCOMPARE(recovery.entryList({"*.railyard"}), QStringList());
        for (const auto &[path, bytes] : recoveryFiles)
            VERIFY_OK(writeFile(path, bytes));

        WindowDriver driver;
        const MessageBoxResponder responder("Recover");
        driver.window.start({});
        QCOMPARE(driver.plan().header.settings.title, "unsaved");
        QVERIFY(driver.document().isModified() && readSavedTitle().isEmpty());
        driver.triggerAction("Save");
        QCOMPARE(readSavedTitle(), "unsaved");
        QCOMPARE(recovery.entryList({"*.railyard"}), QStringList());
    }

    void detectsSecondWindowAndConfirmsOverwrite()
    {
        WindowDriver first;
        first.window.openFiles({m_path});
        WindowDriver second;
        {
            const MessageBoxResponder responder("OK");
            second.window.openFiles({m_path});
            QTRY_VERIFY(responder.texts.join("").contains("open in another window"));
        }
        setPlanTitle(second, "second");
        second.triggerAction("Save");
        setPlanTitle(first, "first");
        {
            const MessageBoxResponder responder("Cancel");
            first.triggerAction("Save");
            QVERIFY(responder.texts.join("").contains("has changed on disk"));
        }
        QVERIFY(first.document().isModified() && readSavedTitle() == "second");
        const MessageBoxResponder responder("Overwrite");
        first.triggerAction("Save");
        QCOMPARE(readSavedTitle(), "first");
    }

    void cancelledSaveLeavesFileUnchanged()
    {
        WindowDriver driver;
        driver.window.openFiles({m_path});
        setPlanTitle(driver, "cancelled");
        // The save stays queued until the user has cancelled it.
        QThreadPool &pool = getThreadPool();
        QSemaphore blocker;
        const int threadCount = pool.maxThreadCount();
        for (int thread = 0; thread < threadCount; ++thread)
            pool.start([&] { blocker.acquire(); });
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, [] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()))
                dialog->findChild<QPushButton *>()->click();
        });
        canceller.start(1);
        driver.triggerAction("Save");
        blocker.release(threadCount);
        pool.waitForDone();
        QVERIFY(driver.document().isModified());
        QCOMPARE(readSavedTitle(), QString());
    }

    void keepsDocumentAfterFailedSave()
    {
        WindowDriver driver;
        driver.document().reset(parsePlanDsl("s = dgx-h100"), m_directory.filePath("gone/plan.railyard"));
        setPlanTitle(driver, "kept");
        const MessageBoxResponder responder("OK");
        driver.triggerAction("Save");
        QVERIFY(responder.texts.join("").contains("Cannot be written"));
        QVERIFY(driver.document().isModified() && driver.plan().header.settings.title == "kept");
    }

    void runsPaletteCommandByKeyboard()
    {
        WindowDriver driver(parsePlanDsl("s = dgx-h100; w = qm9700"));
        QTimer::singleShot(0, [] {
            auto *field = QApplication::activeModalWidget()->findChild<QLineEdit *>();
            QTest::keyClicks(field, "all select");
            QTest::keyClick(field, Qt::Key_Return);
        });
        driver.triggerAction("Commands…");
        QCOMPARE(driver.document().selection().devices.size(), 2);
    }

    void listsEveryDocsPageInManual()
    {
        WindowDriver driver(parsePlanDsl("s = dgx-h100"));
        driver.triggerAction("Manual");
        auto *manual = driver.window.findChild<Manual *>();
        QVERIFY(manual->findChild<QTextBrowser *>()->toPlainText().startsWith("Drawing"));
        QCOMPARE(manual->findChild<QListWidget *>()->count(),
                 1 + QDir(RAILYARD_SOURCE_DIR "/docs").entryList({"*.md"}).size());
    }

    void setsAccessibleNameOnEveryControl()
    {
        WindowDriver driver(parsePlanDsl("s = dgx-h100; w = qm9700"));
        driver.document().select({.devices = {DeviceId(1)}});
        QTest::qWait(1);
        QStringList unnamed;
        for (QWidget *widget : driver.window.findChildren<QWidget *>()) {
            const bool isControl = qobject_cast<QAbstractButton *>(widget) || qobject_cast<QComboBox *>(widget) ||
                                   qobject_cast<QLineEdit *>(widget) || qobject_cast<QAbstractSpinBox *>(widget) ||
                                   qobject_cast<QAbstractItemView *>(widget);
            const QWidget *owner = widget->parentWidget();
            const bool isPartOfAnother = owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox") ||
                                         owner->inherits("QComboBoxPrivateContainer") || owner->inherits("QLineEdit") ||
                                         owner->inherits("QAbstractItemView") || widget->objectName().startsWith("qt_");
            const bool isNamed = !widget->accessibleName().isEmpty() ||
                                 (!widget->inherits("QComboBox") &&
                                  !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
            // A push button gets its text when it is shown.
            if (isControl && !isPartOfAnother && !isNamed && !widget->inherits("QPushButton"))
                unnamed << QString("%1 %2 in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    owner->metaObject()->className());
        }
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }

    void formatsAndParsesFeet()
    {
        setDisplayInFeet(true);
        const QString text = toDisplayString(Millimetres{3048});
        const std::optional<Millimetres> unitless = parseLength("10");
        setDisplayInFeet(false);
        QCOMPARE(text, "10 ft");
        QCOMPARE(unitless, Millimetres{3048});
        QCOMPARE(parseLength("10 ft"), Millimetres{3048});
        QCOMPARE(parseLength("2.5m"), Millimetres{2500});
        QVERIFY(!parseLength("-1") && !parseLength("nan"));
    }
};

const SuiteRegistration<DataSafetyTest> dataSafetyTest;

} // namespace railyard::test

#include "data_safety_test.moc"
