#include "tests/sim/fixtures.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

#include <random>

namespace railyard::test {
using namespace sim;

/// Each mechanism is enabled in isolation on the ideal transport.
class FlowsTest : public QObject {
    Q_OBJECT

    static constexpr Bytes megabyte{1'000'000};
    static constexpr double isolatedTime = 20e-6; ///< Seconds for one megabyte at line rate.

    static FlowList makeFlows(const std::vector<std::pair<int, int>> &pairs, Bytes size = megabyte)
    {
        FlowList flows;
        for (const auto &[source, destination] : pairs)
            flows.transfers.push_back({RankId(source), RankId(destination), size});
        return flows;
    }

    static RunResult simulateFlows(const Cluster &cluster, const FlowList &flows, const QStringList &settings = {},
                                   std::uint64_t seed = 1)
    {
        return runFlowList(cluster, loadPreset("ideal", settings), flows, seed).value();
    }

    static FlowList makeLeafToLeafFlows(int hostsPerLeaf)
    {
        std::vector<std::pair<int, int>> pairs(hostsPerLeaf);
        for (int host = 0; host < hostsPerLeaf; ++host)
            pairs[host] = {host, hostsPerLeaf + host};
        return makeFlows(pairs);
    }

private Q_SLOTS:
    void respectsStartTimesAndDependencies()
    {
        FlowList flows = makeFlows({{0, 1}, {2, 1}, {1, 0}});
        flows.transfers[1].earliestStart = {isolatedTime / 2};
        flows.dependencies = {{0, 2}, {1, 2}};
        const RunResult result = simulateFlows(makeLeafSpine(2, 2, 2), flows);
        COMPARE_NEAR(result.flows->finishTimes[0].value, 1.5 * isolatedTime, 1e-9);
        COMPARE_NEAR(result.flows->finishTimes[1].value, 2 * isolatedTime, 1e-9);
        COMPARE_NEAR(result.flows->finishTimes[2].value, 3 * isolatedTime, 1e-9);
    }

    void addsHeaderToEveryPacket()
    {
        const FlowList flows = makeFlows({{0, 1}}, {2500});
        COMPARE_NEAR(simulateFlows(makeLeafSpine(1, 1, 2), flows, {"mtu=1000", "header-bytes=80"}).time.value,
                     2740 / lineRate, 1e-9);
    }

    void addsRoundTripForLastAcknowledgement()
    {
        const Cluster cluster = makeLeafSpine(2, 1, 1);
        const FlowList flows = makeFlows({{0, 1}});
        COMPARE_NEAR(simulateFlows(cluster, flows, {"link-latency-ns=1000"}).time.value, isolatedTime + 8e-6, 1e-9);
        COMPARE_NEAR(simulateFlows(cluster, flows, {"switch-latency-ns=1000"}).time.value, isolatedTime + 6e-6, 1e-9);
        COMPARE_NEAR(simulateFlows(cluster, flows, {"adapter-latency-ns=1000"}).time.value, isolatedTime + 2e-6, 1e-9);
        COMPARE_NEAR(simulateFlows(cluster, flows, {"store-and-forward=true"}).time.value,
                     isolatedTime + 3 * 4096 / lineRate, 1e-9);
    }

    void limitsLongLinkByCredits()
    {
        Cluster cluster = makeLeafSpine(2, 1, 1);
        cluster.switchLinks[0].length = metres(2000);
        const RunResult result = simulateFlows(
            cluster, makeFlows({{0, 1}}), {"flow-control=credits", "credit-buffer-bytes=100000", "cable-ns-per-m=5"});
        // Ten buffers, each taking the cable's round trip and one packet; then the acknowledgement.
        COMPARE_NEAR(result.time.value, 10 * (20e-6 + 4096 / lineRate) + 20e-6, 1e-6);
        QVERIFY(result.bottleneck.cause.kind == BottleneckKind::Credits);
    }

    void collidesUnderStaticRoutingButNotSpraying()
    {
        const Cluster cluster = makeLeafSpine(3, 2, 2);
        const FlowList flows = makeFlows({{0, 2}, {1, 4}}); // Both go to the first host of a leaf.
        COMPARE_NEAR(simulateFlows(cluster, flows).time.value, 2 * isolatedTime, 1e-9);
        QVERIFY(mentions(simulateFlows(cluster, flows).bottleneck.cause, "leaf 0 to spine 0"));
        COMPARE_NEAR(simulateFlows(cluster, flows, {"load-balancing=adaptive"}).time.value, isolatedTime, 1e-9);
        COMPARE_NEAR(simulateFlows(cluster, flows, {"load-balancing=spray", "spray-efficiency=0.8"}).time.value,
                     isolatedTime / 0.8, 1e-9);
    }

    void usesRemainingCapacityWhenSpraying()
    {
        Cluster cluster = makeLeafSpine(2, 4, 4);
        std::vector<SwitchLink> links = cluster.graph.links();
        links.back().rate = cluster.switchLinks.back().rate = gbps(200);
        IdVector<HostPortId, SwitchId> leaves(4, SwitchId(0));
        leaves.resize(8, SwitchId(1));
        cluster.graph = SwitchGraph(6, links, leaves);
        COMPARE_NEAR(simulateFlows(cluster, makeLeafToLeafFlows(4), {"load-balancing=adaptive"}).time.value,
                     isolatedTime * 4 / 3.5, 1e-6);
    }

    void matchesPublishedEcmpCollisionRate()
    {
        // Published: eight senders on eight uplinks reach 0.41 of line rate, and 0.74 with 16 queue pairs each.
        for (const auto &[queuePairs, expected] : {std::pair{"qps=1", 0.41}, {"qps=16", 0.74}}) {
            double sum = 0;
            for (std::uint64_t seed = 0; seed < 200; ++seed)
                sum += isolatedTime / simulateFlows(makeLeafSpine(2, 8, 8), makeLeafToLeafFlows(8),
                                                    {"load-balancing=ecmp", queuePairs}, seed)
                                          .time.value;
            COMPARE_NEAR(sum / 200, expected, 0.05);
        }
    }

    void balancesLocallyWithDlbAndTwoHopsWithGlb()
    {
        const FlowList converging = makeFlows({{0, 4}, {2, 5}});
        int dlbCollisions = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            COMPARE_NEAR(
                simulateFlows(makeLeafSpine(2, 8, 8), makeLeafToLeafFlows(8), {"load-balancing=dlb"}, seed).time.value,
                isolatedTime, 1e-9);
            COMPARE_NEAR(simulateFlows(makeLeafSpine(3, 2, 2), converging, {"load-balancing=glb"}, seed).time.value,
                         isolatedTime, 1e-9);
            dlbCollisions +=
                int(simulateFlows(makeLeafSpine(3, 2, 2), converging, {"load-balancing=dlb"}, seed).time.value >
                    1.5 * isolatedTime);
        }
        QVERIFY(dlbCollisions >= 10 && dlbCollisions <= 30); // Two leaves choose the same of two spines half the time.
    }

    void sharesLinkByIngressPortUnderPfc()
    {
        // One sender has a port of the receiver's leaf to itself, and three share the port from the spine.
        const FlowList flows = makeFlows({{1, 0}, {4, 0}, {5, 0}, {6, 0}}, megabyte * 100);
        COMPARE_NEAR(simulateFlows(makeLeafSpine(2, 1, 4), flows).flows->finishTimes[0].value, 400 * isolatedTime,
                     1e-9);
        COMPARE_NEAR(simulateFlows(makeLeafSpine(2, 1, 4), flows, {"flow-control=pfc", "queue-limit-bytes=4096"})
                         .flows->finishTimes[0]
                         .value,
                     200 * isolatedTime, 2e-3);
    }

    void slowsVictimFlowWithoutCongestionControl()
    {
        // Flow 0 shares only an uplink with flow 1, which is one of four into host 0.
        FlowList flows = makeFlows({{5, 8}, {4, 0}, {1, 0}, {2, 0}, {3, 0}}, megabyte * 10000);
        flows.transfers[0].size = megabyte * 1000;
        const Cluster cluster = makeLeafSpine(3, 1, 4);
        for (const char *lossless : {"flow-control=pfc", "flow-control=credits"})
            COMPARE_NEAR(
                simulateFlows(cluster, flows, {lossless, "queue-limit-bytes=500000"}).flows->finishTimes[0].value,
                4000 * isolatedTime, 5e-3);
        COMPARE_NEAR(simulateFlows(cluster, flows, {"flow-control=pfc", "congestion-control=window"})
                         .flows->finishTimes[0]
                         .value,
                     1000 * isolatedTime / 0.75, 1e-9);
    }

    void halvesAndRecoversDcqcnRate()
    {
        DcqcnSettings settings = loadPreset("roce-ecmp").dcqcn;
        settings.increaseInterval = settings.decreaseInterval;
        settings.gain = 0;
        DcqcnSender sender(lineRate);
        for (const auto &[isNotified, share] :
             {std::pair{true, 0.5}, {true, 0.25}, {false, 0.625}, {true, 0.3125}, {false, 0.46875}}) {
            sender.advanceInterval(settings, isNotified, 0);
            QCOMPARE(sender.rate(), share * lineRate);
        }
        sender.advanceInterval(settings, false, 0);
        QCOMPARE(sender.rate(), (0.46875 * lineRate + 0.625 * lineRate + 125e6) / 2); // The target gains 1 Gb/s.
    }

    void throttlesSendersByEcnThresholds()
    {
        // Two senders into one host queue 50 kB a microsecond: 2 MB by the time that both are through.
        const FlowList flows = makeFlows({{1, 0}, {2, 0}});
        const QStringList dcqcn{"flow-control=pfc", "congestion-control=dcqcn"};
        const RunResult lax =
            simulateFlows(makeLeafSpine(1, 1, 3), flows, dcqcn + QStringList{"ecn-min-bytes=3000000"});
        COMPARE_NEAR(lax.time.value, 2 * isolatedTime, 1e-6);
        QVERIFY(hasNote(lax.notes, NoteKind::DcqcnWithoutEffect));
        // Marking from the first byte, with a feedback delay of 16 us, keeps decreasing both rates long after the queue
        // has stopped growing. The link is then partly idle.
        const QStringList tight{"ecn-min-bytes=0", "ecn-max-bytes=0", "link-latency-ns=4000"};
        const FlowList longer = makeFlows({{1, 0}, {2, 0}}, megabyte * 10);
        QVERIFY(simulateFlows(makeLeafSpine(1, 1, 3), longer, dcqcn + tight).time.value > 1.2 * 20 * isolatedTime);
    }

    void losesRoundTripPerDropWithGoBackN()
    {
        // Half of all packets are dropped, with 50 in flight: each sender keeps 0.5 / (1 + 49 x 0.5) of line rate.
        const RunResult result =
            simulateFlows(makeLeafSpine(1, 1, 3), makeFlows({{1, 0}, {2, 0}}, megabyte * 100),
                          {"congestion-control=dcqcn", "queue-limit-bytes=4096", "link-latency-ns=1024"});
        COMPARE_NEAR(result.time.value, 100 * isolatedTime * 51, 0.005);
        QVERIFY(hasNote(result.notes, NoteKind::GoBackNDrops));
    }

    void respectsCutBoundAndIsDeterministic()
    {
        const Cluster cluster = makeLeafSpine(4, 2, 4);
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            std::mt19937 random(seed);
            FlowList flows;
            double intoFirstLeaf = 0;
            for (int index = 0; index < 40; ++index) {
                const auto source = random() % 16;
                const auto destination = (source + 1 + random() % 15) % 16;
                flows.transfers.push_back({RankId(source), RankId(destination), {std::int64_t(random() % 10'000'000)}});
                intoFirstLeaf += source >= 4 && destination < 4 ? double(flows.transfers.back().size.value) : 0;
            }
            for (const Transport &preset : presets()) {
                const RunResult result = runFlowList(cluster, preset, flows, seed).value();
                QVERIFY(result.time.value >= intoFirstLeaf / (2 * lineRate) * (1 - 1e-9));
                for (std::size_t index = 0; index < flows.size(); ++index)
                    QVERIFY(result.flows->finishTimes[index].value >=
                            double(flows[index].size.value) / lineRate * (1 - 1e-9));
                QVERIFY(result.flows->finishTimes == runFlowList(cluster, preset, flows, seed)->flows->finishTimes);
            }
        }
    }

    void reportsFlowAcrossPartition()
    {
        const auto result = runFlowList(makeLeafSpine(2, 0, 1), loadPreset("ideal"), makeFlows({{0, 1}}));
        QVERIFY(!result && result.error().kind == SimulationError::Kind::Unreachable);
        QVERIFY(result.error().message.contains("host 0 (on leaf 0) to host 1 (on leaf 1)"));
    }
};
const SuiteRegistration<FlowsTest> flowsTest;

} // namespace railyard::test

#include "flows_test.moc"
