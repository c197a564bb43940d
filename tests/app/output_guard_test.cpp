#include "model/scenarios/plan_migration.h"
#include "tests/app/run_cli.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QFile>

namespace railyard::test {

class OutputGuardTest : public QObject {
    Q_OBJECT

    static int runDesign(const QString &path, int serverCount)
    {
        return runCli({"design", "--server", "dgx-h100", "--servers", QString::number(serverCount), "--switch",
                       "qm9700", "-o", path})
            .status;
    }

private Q_SLOTS:
    void rejectsOutputThatIsAnInput()
    {
        const TempDirectory tempDir;
        const QString plan = tempDir.filePath("pod.yaml");
        QCOMPARE(runDesign(plan, 2), 0);
        const QByteArray planText = tempDir.read("pod.yaml");
        const QByteArray flowsText = "id,src,dst,bytes\na,0,9,1000\n";
        const QString flows = tempDir.write("flows.csv", flowsText);
        const QString link = tempDir.filePath("link.json");
        QVERIFY(QFile::link(plan, link));
        for (const QString option : {"--trace", "--counters", "--finish-times"})
            for (const QString &output : {plan, flows, link, tempDir.filePath("./pod.yaml")})
                QCOMPARE(runCli({"simulate", plan, "--flows", flows, option, output}).status, 2);
        const QString output = tempDir.filePath("out.csv");
        QCOMPARE(runCli({"simulate", plan, "--flows", flows, "--counters", output, "--finish-times", output}).status,
                 2);
        QCOMPARE(runCli({"compare", plan, "--flows", flows, "-o", flows}).status, 2);
        QCOMPARE(tempDir.read("pod.yaml"), planText);
        QCOMPARE(tempDir.read("flows.csv"), flowsText);
    }

    void keepsEveryOverwrittenPlan()
    {
        const TempDirectory tempDir;
        const QString plan = tempDir.filePath("pod.railyard");
        QCOMPARE(runDesign(plan, 2), 0);
        QVERIFY(runCli({"issue", plan, "-o", plan}).messages.contains(plan + ".1.bak"));
        QCOMPARE(runDesign(plan, 3), 0);
        QCOMPARE(runDesign(plan, 4), 0);
        QCOMPARE(loadPlan(plan + ".2.bak").value().header.documents->revisions.size(), 1U);
    }

    void regeneratesScenarioWithItsBaseline()
    {
        const TempDirectory tempDir;
        const QString plan = tempDir.filePath("pod.railyard");
        QCOMPARE(runDesign(plan, 2), 0);
        QCOMPARE(runCli({"compare", plan, "--with", "sn5600", "-o", plan}).status, 0);
        QVERIFY(runCli({"grow", plan, "--servers", "4", "-o", plan}).messages.contains("Ethernet"));
        const CliResult info = runCli({"info", plan, "--scenario", "Ethernet"});
        QCOMPARE(info.json["gpus"].toInt(), 4 * 8);
        QCOMPARE(info.messages, QString());
    }

    void failsWhenStandardOutputIsFull()
    {
        QProcess cli;
        cli.setStandardOutputFile("/dev/full");
        cli.start(RAILYARD_BIN_DIR "/railyard-cli", {"info", samplePlanPath()});
        QVERIFY(cli.waitForFinished(-1));
        QCOMPARE(cli.exitCode(), 2);
    }
};

const SuiteRegistration<OutputGuardTest> outputGuardTest;

} // namespace railyard::test

#include "output_guard_test.moc"
