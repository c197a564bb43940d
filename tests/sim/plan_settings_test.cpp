#include "sim/routing/forwarding_table.h"
#include "tests/sim/fixtures.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

/// A misconfiguration that `check` reports must also degrade the simulated result.
class PlanSettingsTest : public QObject {
    Q_OBJECT

    static Plan makePod(const QString &switchModel)
    {
        return designPod(Catalog::builtIn(), {"dgx-h100", 4, switchModel}).value();
    }
    static void applySettings(Plan &plan, bool isSwitch, const Settings &settings)
    {
        std::vector<DeviceId> ids;
        for (const Device &device : plan.devices())
            if (isSwitch ? device.part->isSwitch() : device.name == "node-02")
                ids.push_back(device.id);
        QVERIFY(!ids.empty());
        for (const DeviceId id : ids)
            plan.modify(id).configuration.overrides = settings;
    }
    static bool hasFinding(const Analysis &analysis, Rule rule)
    {
        return std::ranges::count(analysis.runSlowChecks().findings(), rule, &Finding::rule) > 0;
    }
    static RunResult simulateIncast(const Plan &plan)
    {
        return sim::runSimulation(Analysis(plan), {{"pattern", "incast"}, {"senders", "3"}}).value();
    }

    Plan m_ethernet;
    const Options m_oneFlow{{"flow", "a,0,8,4096e6"}};

private Q_SLOTS:
    void initTestCase() { m_ethernet = makePod("sn5600"); }

    void addsHeaderOverheadForSmallMtu()
    {
        const double smallPackets = 4e6 * (1024 + 82) / lineRate;
        Plan plan = m_ethernet;
        applySettings(plan, false, {{Setting::Mtu, 1500}});
        QVERIFY(hasFinding(Analysis(plan), Rule::Mtu));
        const RunResult result = sim::runSimulation(Analysis(plan), m_oneFlow).value();
        COMPARE_NEAR(result.time.value, smallPackets, 1e-4);
        COMPARE_NEAR(sim::runSimulation(Analysis(plan), {{"flow", "a,0,16,4096e6"}})->time.value,
                     1e6 * (4096 + 82) / lineRate, 1e-4);

        plan = m_ethernet;
        plan.header.configuration.overrides[Setting::Mtu] = 1500;
        COMPARE_NEAR(sim::runSimulation(Analysis(plan), m_oneFlow)->time.value, smallPackets, 1e-4);
        COMPARE_NEAR(sim::runSimulation(Analysis(plan), {{"flow", "a,0,8,4096e6"}, {"set.mtu", "2048"}})->time.value,
                     2e6 * (2048 + 82) / lineRate, 1e-4);
    }

    void dropsTrafficAtSmallSwitchMtu()
    {
        Plan plan = m_ethernet;
        applySettings(plan, true, {{Setting::Mtu, 1500}});
        for (const Options &options : {m_oneFlow, Options()}) {
            const SimulationResult<RunResult> result = sim::runSimulation(Analysis(plan), options);
            QVERIFY(!result && result.error().kind == SimulationError::Kind::Unreachable &&
                    result.error().message.contains("The MTU of a switch port"));
        }
    }

    void dropsPacketsOnQosMismatchWithQueues()
    {
        const RunResult healthy = simulateIncast(m_ethernet);
        QVERIFY(healthy.counters.drops == 0 && healthy.counters.marks > 0);
        Plan plan = m_ethernet;
        applySettings(plan, true, {{Setting::Dscp, 10}});
        QVERIFY(hasFinding(Analysis(plan), Rule::Qos));
        const RunResult misconfigured = simulateIncast(plan);
        QVERIFY(misconfigured.counters.drops > 0 && misconfigured.counters.marks == 0 &&
                misconfigured.time > healthy.time * 10);
        QVERIFY(misconfigured.bottleneck.cause.kind == BottleneckKind::PacketLoss &&
                !misconfigured.ports.front().port.isEmpty());
        QVERIFY(hasNote(sim::runSimulation(Analysis(plan), {})->notes, NoteKind::QosOverridesWithoutEffect));
    }

    void slowsCollidingCollectiveOnQosMismatch()
    {
        Cluster cluster = makeSmallRailFabric();
        const Options options{{"transport", "roce-ecmp"}, {"placement", "random"}, {"algorithm", "ring"}};
        const RunResult healthy = runOrAbort(cluster, options);
        cluster.linkSettings.add({.lacksPfc = true, .lacksEcn = true});
        for (LinkProperties &wire : cluster.switchLinks)
            wire.settings = {SettingsId(1), SettingsId(1)};
        const RunResult misconfigured = runOrAbort(cluster, options);
        QVERIFY(healthy.counters.drops == 0 && misconfigured.counters.drops > 0 &&
                misconfigured.time > healthy.time * 10);
        QVERIFY(hasNote(misconfigured.bottleneck.details, NoteKind::LossWastesCapacity));
    }

    void pausesWithoutMarksWhenEcnThresholdIsHigh()
    {
        Plan plan = m_ethernet;
        plan.header.configuration.overrides = {{Setting::EcnMin, 1400}, {Setting::Xoff, 300}};
        QVERIFY(hasFinding(Analysis(plan), Rule::Ecn));
        const RunResult result = simulateIncast(plan);
        QCOMPARE(result.counters.marks, 0); // Three buffers of 300 kB hold less than the first threshold.
        COMPARE_NEAR(result.counters.pauseTime.value, 3 * result.time.value * 2 / 3, 0.02);
    }

    void selectsLossyTransportWithoutPfc()
    {
        Plan plan = m_ethernet;
        plan.header.configuration.profile = "lossy";
        QCOMPARE(simulateIncast(plan).transport, "roce-lossy");
        QVERIFY(hasNote(sim::runSimulation(Analysis(plan), {{"transport", "roce-ecmp"}})->notes,
                        NoteKind::PfcEnabledByTransport));
    }

    void splitsPortBufferAmongLanes()
    {
        Plan plan = makePod("qm9700");
        const auto simulateWithLanes = [&](int lanes) {
            plan.header.configuration.overrides = {{Setting::CreditBuffer, 8}, {Setting::VirtualLanes, lanes}};
            return sim::runSimulation(Analysis(plan), m_oneFlow)->time.value;
        };
        COMPARE_NEAR(simulateWithLanes(8), 4 * simulateWithLanes(2), 1e-4);
    }

    void limitsAdapterByPcie()
    {
        const Analysis analysis(
            designPod(Catalog::builtIn(),
                      {.server = "hgx-h100", .serverCount = 2, .switchModel = "q3400", .adapter = "connectx-8"})
                .value());
        const RunResult result = sim::runSimulation(analysis, m_oneFlow).value();
        COMPARE_NEAR(result.busBandwidth.value(), 461e9 / 8, 1e-3);
        QVERIFY(result.bottleneck.cause.kind == BottleneckKind::Pcie);
        COMPARE_NEAR(
            sim::runSimulation(analysis, {{"flow", "a,0,8,4096e6"}, {"set.pcie", "false"}})->busBandwidth.value(),
            2 * lineRate * 4096 / 4122, 1e-3);
    }

    void matchesForwardingTableToTracedPath()
    {
        Plan plan = designPod(Catalog::builtIn(), {"dgx-h100", 32, "qm9700"}).value();
        plan.header.configuration.overrides[Setting::Lmc] = 1;
        const Analysis analysis(plan);
        const Cluster cluster = buildCluster(analysis);
        const RunResult result = runTraced(cluster, {{"transport", "ib-static"}, {"flow", "a,0,43,1000"}});
        const TracedPath &path = result.trace->flows.front().path;
        QCOMPARE(path.size(), 4);
        const ForwardingTable last = buildForwardingTable(analysis, cluster, cluster.senderName(path[3].first)).value();
        const int lid =
            std::ranges::find(last.entries, cluster.ranks[RankId(43)].name, &ForwardingTable::Entry::nextHop)->lid;
        for (const std::size_t hop : {1, 2}) {
            const ForwardingTable table =
                buildForwardingTable(analysis, cluster, cluster.senderName(path[hop].first)).value();
            QCOMPARE(table.entries.size(), 256);
            QVERIFY(std::ranges::all_of(table.entries, [](const auto &entry) { return entry.lid % 2 == 0; }));
            const auto entry = std::ranges::find(table.entries, lid, &ForwardingTable::Entry::lid);
            QCOMPARE(entry->nextHop, cluster.senderName(path[hop + 1].first));
            QCOMPARE(entry->hopCount, 4 - int(hop));
        }
        QVERIFY(!buildForwardingTable(analysis, cluster, "node-01"));
    }
};
const SuiteRegistration<PlanSettingsTest> planSettingsTest;

} // namespace railyard::test

#include "plan_settings_test.moc"
