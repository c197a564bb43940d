#include "model/formats/file_io.h"
#include "model/plan/removal.h"
#include "sim/studies/acceptance_plan.h"
#include "sim/studies/fault_cost.h"
#include "sim/studies/measurement_evaluation.h"
#include "tests/sim/statements.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

class SignOffTest : public QObject {
    Q_OBJECT

    /// Returns the log of an all-gather of 8 GiB on eight servers, with `gpus` GPUs each.
    static QByteArray makeNcclLog(int gpus, double busGbs, const QString &wrong = "0")
    {
        QString log = "# Collective test starting: all_gather_perf\n# nThread 1 nGpus 1\n";
        for (int rank = 0; rank < 8 * gpus; ++rank)
            log += QString("#  Rank %1 Group 0 Pid 7 on NODE-0%2.lab device %3 [0x1b] GPU\n")
                       .arg(rank)
                       .arg(rank / gpus + 1)
                       .arg(rank % gpus);
        return (log +
                "#  size count type redop root time algbw busbw #wrong time algbw busbw #wrong\nnode-01:7:7 [0] NCCL "
                "INFO done\n" +
                QString(" 8589934592 1 float none -1 9.0 9.0 %1 %2 9.0 9.0 1.0 0\n# Avg bus bandwidth : 1\n")
                    .arg(QString::number(busGbs), wrong))
            .toUtf8();
    }

    static sim::MeasurementEvaluation evaluateLog(const QByteArray &log, const QString &switchModel = "qm9700")
    {
        const Analysis pod(generatePod({.server = "dgx-h100", .serverCount = 32, .switchModel = switchModel}));
        return sim::evaluateMeasurement(pod, sim::parseMeasurements(log, "log").value().at(0), {}).value();
    }

private Q_SLOTS:
    /// The counts are those of the samples' own index, SOURCES.csv.
    void parsesRealLogs_data()
    {
        QTest::addColumn<QList<int>>("runsRanksRows");
        for (const char *name : {"allreduce", "allgather", "broadcast", "reduce", "alltoall"})
            QTest::addRow("nccl-tests/old-a100-%s.log", name) << QList{1, 8, 34};
        QTest::newRow("nccl-tests/h100-10n-1gpu-v2.17.log") << QList{5, 10, 50};
        QTest::newRow("nccl-tests/h100-10n-8gpu-v2.17.log") << QList{5, 80, 50};
        QTest::newRow("nccl-tests/pairwise-2n.log") << QList{2, 2, 20};
    }

    void parsesRealLogs()
    {
        SAMPLE_OR_SKIP(path, QTest::currentDataTag());
        const auto runs = sim::parseMeasurements(readFile(path).value(), path);
        VERIFY_OK(runs);
        int rows = 0;
        for (const sim::Measurement &run : *runs)
            rows += int(run.rows.size());
        QTEST(QList({int(runs->size()), int(runs->front().hostByRank.size()), rows}), "runsRanksRows");
        QCOMPARE(runs->front().collective == sim::Collective::AllReduce,
                 path.contains("allreduce") || path.contains("h100"));
    }

    void convertsPerftestRatesToOneWayBytes()
    {
        const auto runs = sim::parseMeasurements(
            " RDMA_Write BW Test\n Mtu : 1024[B]\n #bytes #iterations BW peak[MB/sec] BW average[MB/sec] "
            "MsgRate[Mpps]\n"
            " 65536 5000 0.00 1000.00 0.1\n RDMA_Write Bidirectional BW Test\n"
            " #bytes #iterations BW peak[Gb/sec] BW average[Gb/sec] MsgRate[Mpps]\n 65536 5000 0.00 784.00 1.5\n",
            "log");
        VERIFY_OK(runs);
        QCOMPARE(runs->at(0).rows.at(0).rate, 1000.0 * 1024 * 1024);
        QCOMPARE(runs->at(0).mtu, 1024);
        QCOMPARE(runs->at(1).rows.at(0).rate, 49e9);
    }

    void failsTruncatedLog()
    {
        const QByteArray log = makeNcclLog(1, 48);
        const Analysis pod(generatePod({.server = "dgx-h100", .serverCount = 8, .switchModel = "qm9700"}));
        for (qsizetype size = 0; size < log.indexOf("# Avg"); size += 3)
            if (const auto runs = sim::parseMeasurements(log.left(size), "log"))
                QVERIFY(!sim::evaluateMeasurement(pod, runs->at(0), {}).value().passes);
    }

    void limitsOneGpuPerServerToOneAdapter()
    {
        const sim::MeasurementEvaluation evaluation = evaluateLog(makeNcclLog(1, 48));
        QVERIFY2(evaluation.predicted > 45e9 && evaluation.predicted < 50e9,
                 qPrintable(evaluation.formatSummary(false))); // 400 Gb/s.
        QVERIFY(evaluation.passes && evaluation.candidates.empty() &&
                !hasNote(evaluation.notes, sim::NoteKind::UnknownHosts));
        QVERIFY(!evaluateLog(makeNcclLog(1, 48, "3")).passes);
    }

    void capsErrorBandAtLineRate() { QCOMPARE(evaluateLog(makeNcclLog(8, 380)).maxRate, 8 * 400e9 / 8); }

    void doesNotMapTwoHostsToOneServer()
    {
        const sim::MeasurementEvaluation evaluation =
            evaluateLog(makeNcclLog(1, 48).replace("NODE-02.lab", "NODE-01.far"));
        QVERIFY(evaluation.notes[0].kind == sim::NoteKind::UnknownHosts &&
                mentions(evaluation.notes[0], "NODE-01.far"));
    }

    void attributesHalfRateToHalfSpeedLink()
    {
        const sim::MeasurementEvaluation evaluation = evaluateLog(makeNcclLog(8, 8 * 49.0 / 2));
        QVERIFY(!evaluation.passes && evaluation.candidates.at(0).matchesMeasurement);
        QCOMPARE(evaluation.candidates.at(0).cause, "One server's link at half its speed");
    }

    void usesAdapterNamesAndMtuInCommands()
    {
        const sim::SimulationResult<sim::AcceptancePlan> sheet = sim::buildAcceptancePlan(
            Analysis(generatePod({.server = "dgx-h100", .serverCount = 4, .switchModel = "sn5600"})));
        QVERIFY(sheet.has_value());
        QString commands;
        for (const sim::AcceptancePlan::Test &test : sheet->tests)
            commands += test.commands;
        for (const char *expected : {"mlx5_0 mlx5_3 mlx5_4", "ping -M do -s 8972", "ib_write_bw", "-np 32",
                                     "alltoall_perf", "prio3_pause", "np_cnp_sent"})
            QVERIFY2(commands.contains(expected), expected);
    }

    void slowsAllToAllWithMissingUplinks()
    {
        const Plan plan = generatePod({.server = "dgx-h100", .serverCount = 64, .switchModel = "qm9700"});
        Plan built = plan;
        std::set<CableId> uplinks;
        for (const PluggedEnd &plugged : plan.getPluggedEnds(getDeviceId(plan, "leaf-01")))
            if (plugged.socket.cage >=
                20) // 24 of its 32, which leaves a quarter for the half of its traffic that leaves.
                uplinks.insert(plugged.end.cable);
        removeCables(built, uplinks);
        const auto computeSlowdown = [&](const Plan &fabric) {
            const sim::FaultCost cost =
                sim::computeFaultCosts({analyzePlan(plan), analyzePlan(fabric), DiscoveryScope::Complete}).back();
            return cost.built.value().time.value / cost.planned.value().time.value;
        };
        QCOMPARE(computeSlowdown(plan), 1.0);
        QVERIFY(computeSlowdown(built) > 1.8);
    }
};
const SuiteRegistration<SignOffTest> signOffTest;

} // namespace railyard::test

#include "signoff_test.moc"
