#include "tests/app/run_cli.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace railyard::test {

class CompareCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;
    QString m_plan = m_directory.filePath("pod.railyard");

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(
            runCli({"design", "--server", "dgx-h100", "--servers", "32", "--switch", "qm9700", "-o", m_plan}).status,
            0);
    }

    void matchesInfoAndSimulateForEachScenario()
    {
        const QString saved = m_directory.filePath("both.railyard");
        const CliResult compared = runCli({"compare", m_plan, "--with", "SN5600", "--collective", "all-gather",
                                           "--size", "1GiB", "--premise", "skills=ethernet", "-o", saved});
        QCOMPARE(compared.status, 0);
        const QJsonArray scenarios = compared.json["scenarios"].toArray();
        QCOMPARE(scenarios.size(), 2);
        QCOMPARE(compared.json["recommendation"], "Choose Ethernet");
        for (const QJsonValue scenario : scenarios) {
            const QJsonObject info = runCli({"info", saved, "--scenario", scenario["name"].toString()}).json;
            QCOMPARE(scenario["cost"], info["cost"]);
            QCOMPARE(scenario["watts"], info["watts"]);
            QCOMPARE(scenario["time_us"], runCli({"simulate", saved, "--scenario", scenario["name"].toString(),
                                                  "--collective", "all-gather", "--size", "1GiB"})
                                              .json["time_us"]);
        }
        QCOMPARE(runCli({"check", saved, "--scenario", "ethernet"}).status, 0);
        QVERIFY(runCli({"info", saved, "--scenario", "none"}).messages.contains("InfiniBand, Ethernet"));
    }

    void reportsInvalidOptions()
    {
        for (const auto &[options, expectedText] : {std::pair{QStringList{"--with", "dgx-h100"}, "no switch"},
                                                    {{"--premise", "years=0"}, "from 1 to 30"},
                                                    {{"--size", "big"}, "--size"}}) {
            const CliResult outcome = runCli(QStringList{"compare", m_plan} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.messages.contains(expectedText), qPrintable(outcome.messages));
        }
    }

    void runsOneSweepTrialPerValue()
    {
        const QJsonArray trials =
            runCli({"sweep", m_plan, "--vary", "gpus", "--values", "64,128"}).json["trials"].toArray();
        QCOMPARE(trials.size(), 2);
        QCOMPARE(trials[1]["gpus"], 128);
        QCOMPARE(runCli({"sweep", m_plan, "--vary", "nothing", "--values", "1"}).status, 2);
    }
};

const SuiteRegistration<CompareCommandTest> compareCommandTest;

} // namespace railyard::test

#include "compare_command_test.moc"
