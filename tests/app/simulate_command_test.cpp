#include "model/plan_file/plan_file.h"
#include "tests/app/run_cli.h"
#include "tests/sim/fixtures.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace railyard::test {

class SimulateCommandTest : public QObject {
    Q_OBJECT

    static CliResult simulateLeafSpine(const QStringList &arguments)
    {
        return runCli(QStringList{"simulate", "--leaf-spine", "2,2,2", "--gbps", "400"} + arguments);
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void reportsNcclTestsMetrics()
    {
        const CliResult run =
            simulateLeafSpine({"--collective", "all-reduce", "--size", "1GB", "--transport", "ideal", "--sweep"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json["algorithm"].toString(), "ring");
        COMPARE_NEAR(run.json["time_us"].toDouble(), 30'000, 1e-9); // 2 x 3/4 of a gigabyte at 50 GB/s.
        COMPARE_NEAR(run.json["algbw_gbs"].toDouble(), 50 / 1.5, 1e-9);
        COMPARE_NEAR(run.json["busbw_gbs"].toDouble(), 50, 1e-9);
        QVERIFY(run.json["bottleneck"].toString().contains("NICs"));
        QCOMPARE(run.json["sweep"].toArray().size(), 25); // 1 KiB to 16 GiB.
    }

    void writesFinishTimesAndTrace()
    {
        const QString flows =
            m_tempDir.write("flows.csv", "id,src,dst,bytes,start_us,after\na,0,2,1000000,5,\nb,2,1,500000,0,a\n");
        const CliResult run =
            simulateLeafSpine({"--flows", flows, "--transport", "ideal", "--finish-times",
                               m_tempDir.filePath("finish.csv"), "--trace", m_tempDir.filePath("trace.json")});
        QCOMPARE(run.status, 0);
        const QList<QByteArray> lines = m_tempDir.read("finish.csv").split('\n');
        QCOMPARE(lines[0], "id,finish_us");
        QVERIFY(lines[1].startsWith("a,") && lines[2].startsWith("b,"));
        QCOMPARE(lines[1].mid(2).toDouble(), 25.0);
        QCOMPARE(lines[2].mid(2).toDouble(), 35.0);
        const QJsonObject last =
            QJsonDocument::fromJson(m_tempDir.read("trace.json"))["traceEvents"].toArray().last().toObject();
        QCOMPARE(last["ph"].toString(), "X");
        QCOMPARE(last["tid"].toInt(), 2);
        QCOMPARE(last["dur"].toDouble(), 10.0);
    }

    void runsSavedWorkloadUnlessTrafficIsGiven()
    {
        Plan plan = designPod(Catalog::builtIn(), {"dgx-h100", 4, "qm9700"}).value();
        plan.header.workloadOptions = {{"training", "dense"}, {"tp", "4"}, {"versus", "roce-ecmp"}};
        const QString path = m_tempDir.filePath("own.railyard");
        VERIFY_OK(savePlan(plan, path));
        const CliResult savedRun = runCli({"simulate", path, "--transport", "ib-static"});
        QCOMPARE(savedRun.json["transport"].toString(), "ib-static");
        QVERIFY(savedRun.json["workload"].toString().endsWith("TP 4, PP 4, DP 2, EP 1") &&
                !savedRun.json["validated"].toBool());
        QVERIFY(savedRun.json["gpu_utilisation"].toDouble() > 0 && savedRun.json["busbw_gbs"].isNull());
        QVERIFY(savedRun.json["versus"]["hypothetical"].toBool() &&
                savedRun.json["verdict"].toString().startsWith("No significant difference"));
        const CliResult overriddenRun = runCli({"simulate", path, "--size", "1GiB"});
        QVERIFY(overriddenRun.json["workload"].toString().startsWith("all-reduce") &&
                !overriddenRun.json.contains("versus"));

        const CliResult routes = runCli({"routes", path, "leaf-01"});
        QCOMPARE(routes.json["entries"].toArray().size(), 32);
        QCOMPARE(runCli({"routes", path, "leaf-99"}).status, 2);
    }

    void accumulatesRepeatedOptionsAndWritesCounters()
    {
        // Two flows of 20 ms into one host, whose link is slowed to half.
        const CliResult run =
            simulateLeafSpine({"--flow", "a,0,2,1e9", "--flow", "b,3,2,1e9", "--fault", "slow-link host2", "--fault",
                               "dead-switch spine0", "--set", "flow-control=pfc", "--set", "queue-limit-bytes=4096",
                               "--counters", m_tempDir.filePath("ports.csv")});
        COMPARE_NEAR(run.json["time_us"].toDouble(), 80'000, 1e-4);
        COMPARE_NEAR(run.json["counters"]["paused_us"].toDouble(), 4 * 60'000, 1e-3); // Four links run at a quarter.
        const QList<QByteArray> lines = m_tempDir.read("ports.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 4);
        QVERIFY(lines[0].startsWith("from,to,port,pause_frames,paused_us"));
    }

    void reportsUnreachableHostWithStatus1()
    {
        Plan plan;
        for (const char *name : {"left", "right"})
            plan.put(Device{.name = name, .part = Catalog::builtIn().device("dgx-h100")});
        VERIFY_OK(savePlan(plan, m_tempDir.filePath("cut.railyard")));
        const CliResult run = runCli({"simulate", m_tempDir.filePath("cut.railyard")});
        QCOMPARE(run.status, 1);
        QVERIFY(run.json["bottleneck"].toString().startsWith("left has no working link"));
        QVERIFY(run.json["time_us"].isNull());
    }

    void writesNoFileOnBadInput()
    {
        const QString flows = m_tempDir.write("bad.csv", "id,src,dst,bytes,start_us,after\n0,0,9,1,0,\n");
        const std::map<QString, QStringList> cases{{"bad.csv, line 2", {"--flows", flows}},
                                                   {"Invalid value \"large\" for --size", {"--size", "large"}},
                                                   {"does not apply", {"--flows", flows, "--size", "1GiB"}},
                                                   {"no such preset", {"--transport", "fast"}},
                                                   {"Unknown setting \"speed\"", {"--set", "speed=1"}},
                                                   {"Use ib-sharp", {"--algorithm", "sharp"}},
                                                   {"Specify either a PLAN", {samplePlanPath()}}};
        for (const auto &[cause, arguments] : cases) {
            const CliResult run =
                simulateLeafSpine(arguments + QStringList{"--trace", m_tempDir.filePath("never.json")});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(cause), qPrintable(run.messages));
            QVERIFY(m_tempDir.read("never.json").isEmpty());
        }
    }
};
const SuiteRegistration<SimulateCommandTest> simulateCommandTest;

} // namespace railyard::test

#include "simulate_command_test.moc"
