#include "tests/sim/fixtures.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

class FaultsTest : public QObject {
    Q_OBJECT

    /// Sends 100 MB from leaf to leaf: 2 ms, over spine 0 unless that has failed.
    static SimulationResult<RunResult> runSingleFlow(const QString &fault, const QString &rerouteMs = "0")
    {
        return sim::runSimulation(makeLeafSpine(2, 2, 1),
                                  {{"flow", "a,0,1,1e8"}, {"fault", fault}, {"set.reroute-ms", rerouteMs}});
    }
    /// An all-reduce between two hosts sends its size once each way.
    static SimulationResult<RunResult> runTwoHostRing(const QString &fault, const QString &rerouteMs = "0")
    {
        return sim::runSimulation(makeLeafSpine(2, 2, 1),
                                  {{"size", "100MB"}, {"fault", fault}, {"set.reroute-ms", rerouteMs}});
    }

private Q_SLOTS:
    void matchesAnalyticalTime_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<double>("milliseconds");
        QTest::newRow("dead from the start") << "dead-link leaf0 spine0" << 2.0;
        QTest::newRow("dead during the run, until rerouted") << "dead-link leaf0 spine0 at=1ms" << 7.0;
        QTest::newRow("back before it is rerouted") << "dead-link leaf0 spine0 at=1ms for=3ms" << 5.0;
        QTest::newRow("off the path") << "dead-link leaf0 spine1 at=1ms" << 2.0;
        QTest::newRow("too late") << "dead-link leaf0 spine0 at=3ms" << 2.0;
        QTest::newRow("dead switch") << "dead-switch spine0 at=500us" << 7.0;
        QTest::newRow("slow") << "slow-link leaf0 spine0 share=0.25" << 8.0;
        QTest::newRow("slow from halfway") << "slow-link host0 at=1ms" << 3.0;
        QTest::newRow("slow for a while") << "slow-link host0 at=1ms for=1ms" << 2.5;
        // Up for 0.6 ms at a time, and so down three times.
        QTest::newRow("flapping") << "flapping-link host1 at=600us for=10ms every=10.6ms" << 32.0;
    }
    void matchesAnalyticalTime()
    {
        QFETCH(QString, fault);
        QFETCH(double, milliseconds);
        COMPARE_NEAR(runSingleFlow(fault, "5").value().time.value, milliseconds * 1e-3, 1e-9);
        COMPARE_NEAR(runTwoHostRing(fault, "5").value().time.value, milliseconds * 1e-3, 1e-9);
    }

    void reportsFaultAsBottleneck()
    {
        const BottleneckCause cause = runTwoHostRing("dead-switch spine0 at=1ms", "5")->bottleneck.cause;
        QVERIFY(cause.kind == BottleneckKind::Fault && mentions(cause, "dead-switch spine0"));
        COMPARE_NEAR(std::get<Seconds>(cause.arguments[0]).value, 5e-3, 1e-3);
        QVERIFY(runSingleFlow("slow-link leaf0 spine0")->bottleneck.cause.kind == BottleneckKind::SlowLink);
        QVERIFY(hasNote(runSingleFlow("dead-switch spine0 at=1s")->notes, NoteKind::FaultAfterEnd));
    }

    void reportsCauseOfUnreachableTraffic()
    {
        for (const auto &[fault, cause] : {std::pair{"dead-link host0", "host 0 has no working link"},
                                           {"dead-link host0 at=1ms", "disconnects the link"},
                                           {"dead-switch leaf1 at=1ms", "during the run"},
                                           {"dead-switch spine0 at=1ms; dead-switch spine1", "no working path"}}) {
            for (const SimulationResult<RunResult> &result : {runSingleFlow(fault), runTwoHostRing(fault)}) {
                QVERIFY2(!result && result.error().kind == SimulationError::Kind::Unreachable, fault);
                QVERIFY2(result.error().message.contains(cause), qPrintable(result.error().message));
            }
        }
        QVERIFY(runSingleFlow("flapping-link host0 for=1us every=1.1us").error().message.contains("exceeds the limit"));
    }

    void failsOverToOtherPlane()
    {
        const Cluster cluster =
            buildCluster(Analysis(designPod(Catalog::builtIn(), {"dgx-b300", 2, "sn5600"}).value()));
        const auto simulateWithFault = [&](const QString &fault) {
            return runOrAbort(cluster, {{"transport", "ideal"}, {"flow", "a,0,8,1e8"}, {"fault", fault}}).time.value;
        };
        COMPARE_NEAR(simulateWithFault(""), 1e-3, 1e-9);
        COMPARE_NEAR(simulateWithFault("dead-plane 1"), 2e-3, 1e-9);
        COMPARE_NEAR(simulateWithFault("dead-plane 0 at=500us"), 1.5e-3, 1e-9);
    }

    void limitsRingToStragglerSpeed()
    {
        const RunResult result =
            runTraced(makeLeafSpine(2, 2, 1), {{"size", "100MB"}, {"fault", "straggler host1 share=0.8"}});
        COMPARE_NEAR(result.time.value, 2.5e-3, 1e-9);
        QVERIFY(result.bottleneck.cause.kind == BottleneckKind::Straggler &&
                mentions(result.bottleneck.cause, "host 1"));
        QVERIFY(qFuzzyCompare(getNumber(result.bottleneck.cause, 1), 80) && result.trace->straggler == RankId(1));
    }

    void rejectsInvalidFaults()
    {
        for (const auto &[fault, cause] : {std::pair{"broken leaf0", "start with its type"},
                                           {"dead-link", "Specify two switches"},
                                           {"dead-link leaf0 leaf1", "No link is up"},
                                           {"dead-switch core9", "no switch \"core9\""},
                                           {"straggler host7", "no host \"host7\""},
                                           {"dead-plane 1", "numbered from 0"},
                                           {"slow-link host0 share=2", "\"share\" is the remaining fraction"},
                                           {"dead-link host0 at=5", "not a time with its unit"},
                                           {"dead-link host0 share=0.5", "does not apply"},
                                           {"dead-link leaf0 spine0 count=2", "from 1 to 1"},
                                           {"flapping-link host0 for=2s", "a longer period"}}) {
            const SimulationResult<RunResult> result = runSingleFlow(fault);
            QVERIFY2(!result && result.error().kind == SimulationError::Kind::InvalidRequest, fault);
            QVERIFY2(result.error().message.startsWith("--fault") && result.error().message.contains(cause),
                     qPrintable(result.error().message));
        }
    }
};
const SuiteRegistration<FaultsTest> faultsTest;

} // namespace railyard::test

#include "faults_test.moc"
