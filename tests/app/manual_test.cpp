#include "model/formats/file_io.h"
#include "tests/app/run_cli.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace railyard::test {

class ManualTest : public QObject {
    Q_OBJECT

    static void designPodFile(const QString &path)
    {
        QCOMPARE(runCli({"design", "--server", "dgx-h100", "--servers", "16", "--switch", "qm9700", "-o", path}).status,
                 0);
    }

private Q_SLOTS:
    void runsEveryDocumentedCommand_data()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << RAILYARD_SOURCE_DIR "/README.md";
        for (const QFileInfo &page : QDir(RAILYARD_SOURCE_DIR "/docs").entryInfoList({"*.md"}))
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

    /// A page's commands run in order, in a directory with pod.railyard and the files of tests/data/manual.
    void runsEveryDocumentedCommand()
    {
        QFETCH(QString, page);
        static const QRegularExpression command("^    +railyard-cli ([^#\n]*)", QRegularExpression::MultilineOption);
        const QString text = QString::fromUtf8(readFile(page).value()).replace("\\\n", " ");
        const QTemporaryDir directory;
        const auto restoreDirectory = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(directory.path());
        for (const QFileInfo &file : QDir(RAILYARD_SOURCE_DIR "/tests/data/manual").entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), file.fileName());
        if (text.contains("pod.railyard"))
            designPodFile("pod.railyard");
        for (const QRegularExpressionMatch &match : command.globalMatch(text)) {
            const CliResult outcome = runCli(QProcess::splitCommand(match.captured(1)));
            QVERIFY2(outcome.status == 0 || outcome.status == 1,
                     qPrintable(match.captured(1) + '\n' + outcome.messages));
        }
    }

    void localizesMessagesButNotFiles()
    {
        const QTemporaryDir directory;
        const auto runWithLocale = [&](const char *locale) {
            qputenv("LC_ALL", locale);
            const auto restore = qScopeGuard([] { qputenv("LC_ALL", "C.UTF-8"); });
            const QString plan = directory.filePath("plan.yaml");

            runCli({"design", "--server", "dgx-h100", "--servers", "40", "--switch", "qm9700", "--oversubscription",
                    "1.5", "--storage", "separate", "--management", "--cabling", "structured", "-o", plan});
            QByteArray lists;
            for (const QString name :
                 {"cables.csv", "links.csv", "bom.csv", "labels.csv", "netbox.csv", "slurm.conf", "ansible.yaml"}) {
                runCli({"export", plan, "--as", name.section('.', 0, 0), "-o", directory.filePath(name)});
                lists += readFile(directory.filePath(name)).value();
            }
            runCli({"export", plan, "--as", "cables", "-o", directory.filePath("cables.xlsx")});
            const QJsonValue changes = runCli({"update", plan, directory.filePath("cables.xlsx")}).json["changes"];
            return std::tuple(readFile(plan).value(), lists, changes,
                              runCli({"info", directory.filePath("none")}).messages);
        };
        const auto [plan, list, changes, message] = runWithLocale("C.UTF-8");
        const auto [germanPlan, germanList, germanChanges, germanMessage] = runWithLocale("de_DE.UTF-8");
        QCOMPARE(germanPlan, plan);
        QCOMPARE(germanList, list);
        QCOMPARE(changes, QJsonArray());
        QCOMPARE(germanChanges, QJsonArray());
        QVERIFY(germanMessage != message);
    }
};

const SuiteRegistration<ManualTest> manualTest;

} // namespace railyard::test

#include "manual_test.moc"
