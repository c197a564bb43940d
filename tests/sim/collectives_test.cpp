#include "model/catalog/part_reader.h"
#include "model/import/import.h"
#include "tests/sim/fixtures.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

class CollectivesTest : public QObject {
    Q_OBJECT

    static constexpr double size = 8.0 * (1 << 30);

    static Plan makePod(int servers, const QString &switchModel = "qm9700", const QString &server = "dgx-h100")
    {
        return designPod(Catalog::builtIn(), {server, servers, switchModel}).value();
    }

    static RunResult simulateCollective(const Cluster &cluster, const QString &preset,
                                        const CollectiveCase &request = {}, const QStringList &settings = {})
    {
        return runCollective(cluster, loadPreset(preset, settings), request).value();
    }

    static double simulateBusBandwidth(const Cluster &cluster, const QString &preset,
                                       const CollectiveCase &request = {}, const QStringList &settings = {})
    {
        return simulateCollective(cluster, preset, request, settings).busBandwidth.value();
    }

    static void unplugServerCables(Plan &plan, std::size_t cableCount)
    {
        const Device &server =
            *std::ranges::find_if(plan.devices(), [](const Device &device) { return device.part->isHost(); });
        const DeviceId id = server.id;
        for (; cableCount > 0; --cableCount)
            plan.remove(plan.getPluggedEnds(id).front().end.cable);
    }

    Plan m_plan;
    Cluster m_pod;

private Q_SLOTS:
    void initTestCase()
    {
        m_plan = makePod(32);
        m_pod = buildCluster(Analysis(m_plan));
    }

    void reachesLineRateOnIdealTransport()
    {
        for (const auto &[collective, name] : collectiveNames) {
            const RunResult result = simulateCollective(makeLeafSpine(4, 4, 4), "ideal", {collective});
            const double sent = collective == Collective::AllReduce   ? 30. / 16
                                : collective == Collective::Broadcast ? 1
                                                                      : 15. / 16;
            COMPARE_NEAR(result.time.value, size * sent / lineRate, 1e-9);
            COMPARE_NEAR(result.busBandwidth.value(), lineRate, 1e-9);
        }
    }

    void sendsSizeTwiceForTreeAndOnceForSharp()
    {
        for (const int hosts : {5, 8, 13}) {
            COMPARE_NEAR(
                simulateCollective(makeLeafSpine(1, 1, hosts), "ideal", {.algorithm = Algorithm::Tree}).time.value,
                2 * size / lineRate, 1e-9);
            COMPARE_NEAR(simulateCollective(makeLeafSpine(hosts, 1, 4), "ideal", {}, {"sharp=true"}).time.value,
                         size / lineRate, 1e-9);
        }
    }

    void limitsAllToAllByOversubscription()
    {
        // Each leaf sends 4 x 12 shares of a sixteenth through its one uplink.
        const RunResult result = simulateCollective(makeLeafSpine(4, 1, 4), "ideal", {Collective::AllToAll});
        COMPARE_NEAR(result.time.value, 3 * size / lineRate, 1e-9);
        QVERIFY(result.bottleneck.details.at(0).kind == NoteKind::Oversubscribed);
        QCOMPARE(getNumber(result.bottleneck.details[0], 1), 4.0);
    }

    void tiesTransportsWithOneLeafPerRail()
    {
        for (const auto &[preset, header] :
             {std::pair{"ib-static", 26}, {"ib-adaptive", 26}, {"roce-ecmp", 82}, {"roce-dlb", 82}}) {
            const RunResult result = simulateCollective(m_pod, preset, {.placement = Placement::Random});
            COMPARE_NEAR(result.busBandwidth.value(), 8 * lineRate * 0.984 * 4096 / (4096 + header), 0.005);
            QVERIFY(hasNote(result.bottleneck.details, NoteKind::RailsFitOneLeaf));
            QCOMPARE(!result.unsupportedReason, header == 26);
        }
    }

    void limitsAllToAllToOneAdapterPerGpu()
    {
        for (const char *pxn : {"pxn=true", "pxn=false"})
            COMPARE_NEAR(simulateBusBandwidth(m_pod, "ideal", {Collective::AllToAll}, {pxn}), lineRate * 255 / 248,
                         1e-9);
    }

    void reportsEcmpCollisionsForRandomPlacement()
    {
        const Cluster cluster = buildCluster(Analysis(makePod(128)));
        const CollectiveCase request{.placement = Placement::Random, .seedCount = 5};
        const RunResult hashed = simulateCollective(cluster, "roce-ecmp", request);
        QVERIFY(hashed.time > simulateCollective(cluster, "ib-adaptive", request).time * 2);
        QVERIFY(hashed.bottleneck.cause.kind == BottleneckKind::Collision);
        QCOMPARE(hashed.bottleneck.planLinks.size(), 1);
        QVERIFY(hashed.seedSpread.min <= hashed.time && hashed.time <= hashed.seedSpread.max);
        QVERIFY(hashed.seedSpread.min < hashed.seedSpread.max && !hashed.errorEstimate.isValidated);
    }

    void reportsInterHallLinksAsSaturated()
    {
        const PodRequest request{.server = "dgx-h100",
                                 .serverCount = 16,
                                 .switchModel = "sn5600",
                                 .secondHallDistance = metres(500),
                                 .hallLinkCount = 4};
        const Cluster cluster = buildCluster(Analysis(designPod(Catalog::builtIn(), request).value()));
        const BottleneckCause cause =
            simulateCollective(cluster, "spectrum-x", {Collective::AllToAll}).bottleneck.cause;
        QVERIFY(cause.kind == BottleneckKind::FabricCapacity && mentions(cause, "border"));
    }

    void reportsSlowAdapterDespiteLongerNvlinkTime()
    {
        const Options options{{"training", "dense"}, {"fault", "slow-link node-07:3 share=0.1"}};
        const Bottleneck bottleneck = sim::runSimulation(m_pod, options).value().bottleneck;
        QVERIFY(bottleneck.cause.kind == BottleneckKind::SlowNic && mentions(bottleneck.cause, "node-07 GPU 3"));
        QVERIFY(bottleneck.cause.arguments.at(1) == Argument(gbps(40)) &&
                hasNote(bottleneck.details, NoteKind::FaultFreeTime));
    }

    void failsOverFromDisconnectedAdapter()
    {
        Plan plan = m_plan;
        unplugServerCables(plan, 1);
        const RunResult result =
            simulateCollective(buildCluster(Analysis(plan)), "ideal", {.algorithm = Algorithm::Ring});
        COMPARE_NEAR(result.busBandwidth.value(), 8 * lineRate * 2 / 3,
                     1e-9); // Two adapters carry three channels each.
        QVERIFY(hasNote(result.notes, NoteKind::GpusWithoutLink));
    }

    void excludesDownLinks()
    {
        Plan plan = m_plan;
        const Analysis healthy(plan);
        const Link &hostLink = *std::ranges::find_if(
            healthy.links(), [&](const Link &link) { return findHostEnd(plan, link).has_value(); });
        plan.modify(findHostEnd(plan, hostLink)->cageRef()).module = Catalog::builtIn().module("MMA4Z00-NS"); // Finned.
        const Analysis damaged(plan);
        const RunResult result =
            simulateCollective(buildCluster(damaged), "ib-adaptive", {.algorithm = Algorithm::Ring, .isTraced = true});

        QCOMPARE(damaged.fabric().counts().downLinkCount, 2); // Both ports of the cage.
        for (const TracedLink &link : result.trace->links)
            QVERIFY(damaged.links()[link.planLinkIndex].up);
        QVERIFY(result.time > simulateCollective(m_pod, "ib-adaptive").time * (8.0 / 6));
    }

    void boundsSprayingLossByFailedLinkShare()
    {
        // Three tiers: 4 pods of 4 leaves and 4 spines, 16 cores, and two links wherever there is one.
        const Cluster healthy = makeLeafSpine(16, 24, 8);
        std::vector<SwitchLink> links;
        IdVector<HostPortId, SwitchId> leaves;
        for (int index = 0; index < 16; ++index) {
            leaves.insert(leaves.end(), 8, SwitchId(index));
            for (int up = 0; up < 8; ++up) {
                links.push_back({SwitchId(index), SwitchId(16 + index / 4 * 4 + up / 2), gbps(400)});
                links.push_back({SwitchId(16 + index), SwitchId(32 + index % 4 * 4 + up / 2), gbps(400)});
            }
        }
        for (const int lost : {0, 1, 100, 101, 254, 255}) {
            Cluster cluster = healthy;
            std::vector<SwitchLink> remaining = links;
            remaining.erase(remaining.begin() + lost);
            cluster.switchNames.resize(48, "core");
            cluster.switchLinks.resize(remaining.size());
            cluster.graph = SwitchGraph(48, remaining, leaves);
            const double rate =
                simulateBusBandwidth(cluster, "ideal", {Collective::AllToAll}, {"load-balancing=adaptive"});
            QVERIFY2(rate >= lineRate * 7 / 8 * 0.999, QByteArray::number(rate));
        }
    }

    void runsOnDirectlyConnectedHosts()
    {
        Plan plan;
        const DevicePartPtr host = makePlaceholderDevice(PartKind::Server, 1, Protocol::InfiniBand);
        const DeviceId a = plan.put(Device{.name = "a", .part = host});
        const DeviceId b = plan.put(Device{.name = "b", .part = host});
        plan.put(Cable{.ends = {Socket{a}, Socket{b}}, .reportedSpeed = {4, gbps(100)}});
        COMPARE_NEAR(simulateCollective(buildCluster(Analysis(plan)), "ideal").time.value, size / lineRate, 1e-9);
    }

    void reportsServerWithoutLinksAsUnreachable()
    {
        Plan plan = m_plan;
        unplugServerCables(plan, 8);
        for (const auto &[collective, name] : collectiveNames) {
            const auto result = runCollective(buildCluster(Analysis(plan)), loadPreset("ib-sharp"), {collective});
            QVERIFY(!result && result.error().kind == SimulationError::Kind::Unreachable);
            QVERIFY(result.error().message.startsWith(m_pod.domains.front().name + " has no working link"));
        }
    }

    void limitsSingleDomainByNvlink()
    {
        Plan uncabled;
        uncabled.put(Device{.name = "dgx", .part = Catalog::builtIn().device("dgx-h100")});
        COMPARE_NEAR(simulateBusBandwidth(buildCluster(Analysis(uncabled)), "ideal", {.algorithm = Algorithm::Ring}),
                     367e9, 1e-9);
        COMPARE_NEAR(simulateBusBandwidth(buildCluster(Analysis(uncabled)), "ib-adaptive"), 480e9,
                     0.03); // Measured, with NVLS.
        const Cluster racks = buildCluster(Analysis(makePod(36, "qm9700", "gb200-nvl72")));
        QCOMPARE(racks.domains.size(), 2);
        QCOMPARE(racks.domains.front().ranks.size(), 72);
    }

    void splitsTrafficAcrossPlanes()
    {
        const Cluster cluster = buildCluster(Analysis(makePod(4, "sn5600", "dgx-b300")));
        QCOMPARE(cluster.ranks.front().ports.size(), 2);
        COMPARE_NEAR(simulateBusBandwidth(cluster, "ideal", {Collective::AllToAll}), 2 * lineRate * 31 / 24, 1e-9);
        QCOMPARE(selectDefaultPreset(cluster).name, "spectrum-x");
        QCOMPARE(selectDefaultPreset(m_pod).name, "ib-adaptive");
    }

    void reportsLatencyBoundForSmallMessages()
    {
        const RunResult result = simulateCollective(m_pod, "ib-adaptive", {.size = {1024}});
        QVERIFY(result.algorithm == "tree");
        QVERIFY(result.bottleneck.cause.kind == BottleneckKind::Latency);
        QVERIFY(std::ranges::is_sorted(result.sweep, {}, &CollectiveTiming::time));
    }

    void rejectsInvalidOrCancelledRuns()
    {
        for (const CollectiveCase &request :
             {CollectiveCase{.algorithm = Algorithm::Sharp}, CollectiveCase{.algorithm = Algorithm::Nvls},
              CollectiveCase{.collective = Collective::AllGather, .algorithm = Algorithm::Tree}})
            QVERIFY(runCollective(makeLeafSpine(2, 2, 2), loadPreset("ib-static"), request).error().kind ==
                    SimulationError::Kind::InvalidRequest);
        QVERIFY(runCollective(makeLeafSpine(1, 1, 1), loadPreset("ideal"), {}).error().kind ==
                SimulationError::Kind::InvalidRequest);
        const std::stop_source cancelled;
        cancelled.request_stop();
        for (const Options &options : {Options(), Options{{"pattern", "incast"}}, Options{{"training", "dense"}}})
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = sim::runSimulation(
                                                    m_pod, options, {ProgressReporter({}, cancelled.get_token())}));
    }

    void labelsSampledAllToAll()
    {
        const Cluster cluster = makeLeafSpine(28, 16, 16);
        const RunResult result = simulateCollective(
            cluster, "ideal", {.collective = Collective::AllToAll, .maxFlows = 1}, {"load-balancing=spray"});
        QVERIFY(result.isSampled && result.notes.contains(Note{NoteKind::SampledRounds, {Number{12}, Number{14}}}));
        COMPARE_NEAR(result.busBandwidth.value(), lineRate, 1e-9);
    }

    void givesSameTimeWithTracing()
    {
        Cluster cluster = makeLeafSpine(4, 2, 4);
        cluster.domains = {{"three", {RankId(0), RankId(1), RankId(2)}, 100e9}};
        for (int rank = 3; rank < 16; ++rank)
            cluster.domains.add({"one", {RankId(rank)}});
        for (const Transport &preset : presets()) {
            for (const auto &[collective, name] : collectiveNames) {
                CollectiveCase request{.collective = collective, .placement = Placement::Random};
                const double untracedTime = runCollective(cluster, preset, request)->time.value;
                request.isTraced = true;
                COMPARE_NEAR(runCollective(cluster, preset, request)->time.value, untracedTime, 1e-9);
            }
        }
    }

    void runsImportedClusterWithOneRankPerAdapter()
    {
        SAMPLE_OR_SKIP(path, "ibnetdiscover/dgx-ndr-2025.txt");
        const Cluster cluster = buildCluster(Analysis(importFiles(Catalog::builtIn(), {path}).value().plan));
        for (const char *preset : {"ib-static", "ib-adaptive"}) {
            const RunResult result = simulateCollective(cluster, preset);
            QCOMPARE(result.rankCount, 542);
            QVERIFY(result.busBandwidth.value() < lineRate && !result.unsupportedReason);
            QVERIFY(hasNote(result.notes, NoteKind::ImportedHosts));
        }
    }
};
const SuiteRegistration<CollectivesTest> collectivesTest;

} // namespace railyard::test

#include "collectives_test.moc"
