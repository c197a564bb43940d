#include "sim/engine/engine.h"
#include "sim/studies/failure_probe.h"
#include "sim/studies/failures.h"
#include "tests/sim/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace railyard::test {
using namespace sim;

class FailureStudyTest : public QObject {
    Q_OBJECT

    /// Runs each connection as a separate flow; all share the links in proportion to their bytes.
    static double simulateRoutes(const FailureProbe::Routes &routes)
    {
        Engine engine(routes.capacities);
        for (const std::vector<ResourceUse> &uses : routes.flows)
            engine.startFlow({uses}, 1);
        while (!engine.isIdle() && engine.now() < unlimited)
            engine.advance();
        return engine.now();
    }

private Q_SLOTS:
    void matchesEngineOnRandomFailures()
    {
        const Cluster cluster = makeSmallRailFabric();
        std::mt19937 random(1);
        int reroutedCount = 0;
        for (const char *setting : {"load-balancing=static", "load-balancing=ecmp", "load-balancing=dlb",
                                    "load-balancing=glb", "load-balancing=spray"}) {
            const Transport ideal = loadPreset("ideal", {setting});
            const RunSetup setup{cluster, ideal};
            TaskGraph graph;
            addCollective(graph, orderDomains(cluster, Placement::Random, 1),
                          {.size = {1 << 30}, .algorithm = Algorithm::Ring});
            FailureProbe probe(setup, graph);
            const Seconds baseline = probe.simulateFailure({}).time;
            COMPARE_NEAR(baseline.value, runTaskGraph(setup, graph).time.value, 1e-9);
            for (int trial = 0; trial < 20; ++trial) {
                const std::vector<std::size_t> links =
                    trial % 4 == 0 ? listSwitchLinks(cluster, SwitchId(random() % cluster.graph.switchCount()))
                                   : std::vector<std::size_t>{random() % cluster.linkCount()};
                FailureProbe::Routes routes;
                const FailureProbe::FailureImpact impact = probe.simulateFailure(links, &routes);
                QVERIFY(!impact.isFullRerun);
                COMPARE_NEAR(impact.time.value, simulateRoutes(routes) * (1 << 30), 1e-9);
                reroutedCount += impact.reroutedConnectionCount;
            }
            QCOMPARE(probe.simulateFailure({}).time.value, baseline.value);
        }
        QVERIFY(reroutedCount > 200);
    }

    void slowsAllToAllOnSpineFailure()
    {
        // Of the 7 peers of a host 4 are under the other leaf, and the 2 uplinks of 4 hosts become 1.
        const Options options{{"collective", "all-to-all"}, {"transport", "ideal"}, {"set.load-balancing", "spray"}};
        const FailureStudy study = studyFailures(makeLeafSpine(2, 2, 4), options).value();
        QVERIFY(study.workload.contains("all-to-all"));
        const auto spine = std::ranges::find_if(
            study.failures, [](const FailureResult &failure) { return failure.isSwitch && failure.time; });
        QVERIFY(spine->time->value > 1.5 * study.baseline.value);
    }

    void ranksPartitionsFirstAndIdleLinksLast()
    {
        // A ring over 2 leaves of 2 hosts crosses once each way, both times to the first host and so over spine 0.
        const FailureStudy study = studyFailures(makeLeafSpine(2, 2, 2), {{"training", "dense"}}).value();
        QCOMPARE(study.failures.size(), 4 + 4 + 4);
        QVERIFY(study.notes.front().kind == NoteKind::WorkloadReplaced);
        for (std::size_t index = 0; index < study.failures.size(); ++index) {
            const FailureResult &failure = study.failures[index];
            QCOMPARE(failure.time.has_value(), index >= 6); // Hosts and leaves have no redundancy.
            QCOMPARE(failure.errorMessage.contains("cannot complete"), index < 6);
            if (failure.time) {
                QCOMPARE(failure.time->value, study.baseline.value);
                QCOMPARE(failure.reroutedConnectionCount, failure.name.contains("spine 0") ? 4 : 0); // Two channels.
            }
        }
    }

    void providesFaultSpecForEachFailure()
    {
        const Cluster cluster = makeSmallRailFabric();
        for (const char *preset : {"ib-adaptive", "ib-sharp"}) {
            const Options options{{"transport", preset},
                                  {"placement", "random"},
                                  {"algorithm", preset == QString("ib-sharp") ? "sharp" : "ring"}};
            const FailureStudy study = studyFailures(cluster, options).value();
            QCOMPARE(study.failures.size(), cluster.linkCount() + cluster.graph.switchCount());
            for (std::size_t index = 0; index < study.failures.size(); index += 9) {
                const FailureResult &failure = study.failures[index];
                Options faulty = options;
                faulty["fault"] = failure.fault;
                const Seconds rerunTime = runOrAbort(cluster, faulty).time;
                // For links between switches the study pools the remaining capacity, which is a lower bound for a full
                // rerun.
                QVERIFY(failure.time.value() <= rerunTime * 1.001);
                if (failure.name.startsWith("host"))
                    COMPARE_NEAR(failure.time->value, rerunTime.value, 0.001);
            }
        }
    }

    void fallsBackToLongerPath()
    {
        // Three leaves in a triangle. Without one side, its traffic goes round the other two, against the ring.
        Cluster cluster = makeLeafSpine(3, 0, 1);
        cluster.switchLinks.assign(3, {gbps(400)});
        cluster.graph = SwitchGraph(3,
                                    {{SwitchId(0), SwitchId(1), gbps(400)},
                                     {SwitchId(1), SwitchId(2), gbps(400)},
                                     {SwitchId(2), SwitchId(0), gbps(400)}},
                                    {SwitchId(0), SwitchId(1), SwitchId(2)});
        for (const char *balancing : {"static", "ecmp", "glb", "spray"}) {
            const FailureStudy study =
                studyFailures(cluster, {{"algorithm", "ring"}, {"set.load-balancing", balancing}}).value();
            const FailureResult &side = study.failures.back();
            QVERIFY(side.name.count("leaf") == 2 && side.reroutedConnectionCount == 2);
            COMPARE_NEAR(side.time.value().value, study.baseline.value, 1e-9);
        }
    }

    void stopsOnCancellation()
    {
        const std::stop_source stop;
        const RunOptions runOptions{ProgressReporter([&](double) { stop.request_stop(); }, stop.get_token())};
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = studyFailures(makeSmallRailFabric(), {}, runOptions));
    }
};
const SuiteRegistration<FailureStudyTest> failureStudyTest;

} // namespace railyard::test

#include "failures_test.moc"
