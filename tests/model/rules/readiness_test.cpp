#include "model/analysis/topic_status.h"
#include "model/cabling/cable_ports.h"
#include "model/cabling/recable.h"
#include "model/generator/pod.h"
#include "model/import/import.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "model/rules/fabric/buffer_cycle.h"
#include "model/rules/fabric/configuration_edits.h"
#include "model/rules/fabric/topics.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <random>

namespace railyard::test {

class ReadinessTest : public QObject {
    Q_OBJECT

    static QString checkPlan(const Plan &plan) { return summarizeFindings(Analysis(plan).runSlowChecks()); }
    static QString getTopicSummary(const Plan &plan, Topic topic)
    {
        return Analysis(plan).runSlowChecks().readiness().topics.at(topic).summary;
    }
    static Settings &getOverrides(Plan &plan, const QString &name)
    {
        return plan.modify(getDeviceId(plan, name)).configuration.overrides;
    }

    /// Builds a fabric from `links`. Names that start with "w" are switches of `model`, and those with "h" are one-GPU
    /// hosts. "h1-w1" is a 400G link.
    static Plan buildFabric(const QString &model, const QString &links, Millimetres betweenSwitches = metres(10))
    {
        QStringList names = links.split(QRegularExpression("[ -]"));
        names.removeDuplicates();
        Plan plan = parsePlanDsl(names.replaceInStrings(QRegularExpression("^(w.*)"), "\\1 = " + model)
                                     .replaceInStrings(QRegularExpression("^(h.*)"), "\\1 = gpu")
                                     .join(';'));
        std::map<DeviceId, int> used;
        const auto allocatePort = [&](const QString &name) {
            const DeviceId id = getDeviceId(plan, name);
            if (name.startsWith('w'))
                plan.modify(CageRef{id, used[id]}).mode = Mode::parse(model == "sn5400" ? u"1x400/8" : u"2x400/4");
            // Every fourth cage of an SN5400 can power a coherent module.
            return PortRef{id, std::exchange(used[id], used[id] + (model == "sn5400" ? 4 : 1)), 0};
        };
        for (const QString &link : links.split(' ')) {
            const PortPair pair{allocatePort(link.section('-', 0, 0)), allocatePort(link.section('-', 1)),
                                link.startsWith('w') ? betweenSwitches : metres(10)};
            if (const auto result = cablePorts(plan, fixtureCatalog(), std::vector{pair}, {.media = {Medium::Fibre}});
                !result)
                qFatal("%s", qPrintable(result.error()));
        }
        return plan;
    }

    static Plan makeSmallClos(const QString &model)
    {
        return buildFabric(model, "h1-w1 h2-w1 h3-w2 h4-w2 w1-w3 w1-w4 w2-w3 w2-w4");
    }

    static std::vector<Link> findLinksBetween(const Plan &plan, const QString &a, const QString &b)
    {
        const Analysis analysis(plan);
        std::vector<Link> found;
        std::ranges::copy_if(analysis.links(), std::back_inserter(found), [&](const Link &link) {
            return plan.devices()[link.a.device].name.startsWith(a) && plan.devices()[link.b.device].name.startsWith(b);
        });
        return found;
    }

private Q_SLOTS:
    void reportsNoWarningsOnGeneratedDesigns()
    {
        constexpr int designCount = 24;
        std::mt19937 random(4);
        const auto pickRandom = [&](const auto &items) { return *(items.begin() + random() % items.size()); };
        for (int generatedCount = 0; generatedCount < designCount;) {
            const PodRequest request{.server = pickRandom(fixtureCatalog().devices(PartKind::Server))->id,
                                     .serverCount = pickRandom(std::array{1, 5, 5, 33}),
                                     .switchModel = pickRandom(fixtureCatalog().devices(PartKind::Switch))->id,
                                     .topology = PodTopology(random() % 3),
                                     .oversubscription = pickRandom(std::array{1.0, 1.0, 2.0, 3.0}),
                                     .tierCount = pickRandom(std::array{0, 0, 0, 3}),
                                     .spineCount = pickRandom(std::array{0, 0, 0, 6}),
                                     .planeCount = pickRandom(std::array{0, 0, 1, 2})};
            const Result<Plan> plan = designPod(fixtureCatalog(), request);
            if (!plan)
                continue;
            ++generatedCount;
            const Analysis analysis = Analysis(*plan).runSlowChecks();
            for (const Finding &finding : analysis.findings())
                QVERIFY2(finding.severity == Severity::Note,
                         qPrintable(plan->header.settings.title + ": " + finding.message()));
        }
    }

    void computesBisectionFromUplinks()
    {
        // Two hosts of 400G on each side, with two uplinks or one between them.
        QCOMPARE(getTopicSummary(makeSmallClos("qm9700"), Topic::Bisection),
                 "Compute at most 800 Gb/s per direction, 100% of full bisection");
        const Plan oversubscribed = buildFabric("qm9700", "h1-w1 h2-w1 h3-w2 h4-w2 w1-w3 w2-w3");
        QCOMPARE(getTopicSummary(oversubscribed, Topic::Bisection),
                 "Compute at most 400 Gb/s per direction, 50% of full bisection");
        QCOMPARE(getTopicSummary(oversubscribed, Topic::Oversubscription), "Compute leaves 2:1");
        QCOMPARE(checkPlan(oversubscribed), "");
        QCOMPARE(getTopicStatus(Analysis(oversubscribed).runSlowChecks(), Topic::SinglePoints), TopicStatus::Note);
        QCOMPARE(getTopicStatus(Analysis(oversubscribed), Topic::SinglePoints), TopicStatus::Pending);
    }

    void reportsLeafWithMissingUplink()
    {
        Plan plan = makeSmallClos("qm9700");
        removeCables(plan, {findLinksBetween(plan, "w2", "w4").at(0).legs[0].cable});
        QCOMPARE(checkPlan(plan), "warning uplinks");
        QCOMPARE(Analysis(plan).findings().at(0).getDeviceNames(plan), QStringList{"w2"});
        QVERIFY(Analysis(plan).findings().at(0).location.contains("no link to w4"));
        QCOMPARE(checkPlan(buildFabric("qm9700", "h1-w1 h2-w1 h3-w2 w1-w3 w1-w4 w2-w3")),
                 ""); // Half the hosts, half the uplinks.
    }

    void reportsUnreachableHosts()
    {
        QCOMPARE(checkPlan(buildFabric("qm9700", "h1-w1 h2-w1 h3-w2")), "warning unreachable");
        Plan plan = buildFabric("qm9700", "h1-w1 h2-w1 h3-w1");
        removeCables(plan, {CableId(3)});
        QCOMPARE(Analysis(plan).findings().at(0).getDeviceNames(plan), QStringList{"h3"});
    }

    void checksPlaneIsolation()
    {
        const Plan pod = designPod(fixtureCatalog(),
                                   {.server = "dgx-b300", .serverCount = 5, .switchModel = "sn5600", .planeCount = 2})
                             .value();
        QCOMPARE(checkPlan(pod), "");
        QCOMPARE(getTopicSummary(pod, Topic::Planes), "2 separate planes");

        Plan joined = pod;
        const PortPair across{{getDeviceId(pod, "p1-leaf-01"), 30, 0}, {getDeviceId(pod, "p2-leaf-01"), 30, 0}};
        VERIFY_OK(cablePorts(joined, fixtureCatalog(), std::vector{across}, {}));
        QCOMPARE(checkPlan(joined), "warning planes");
        QCOMPARE(Analysis(joined).findings().size(), 1U);

        Plan oneSided = pod;
        const Link moved = findLinksBetween(pod, "node-03", "p2-leaf-01").at(0);
        const Link kept = findLinksBetween(pod, "node-05", "p1-leaf-01").at(0);
        const auto getSwitchEnd = [&](const Link &link) {
            const auto &ends = pod.cables()[link.legs[0].cable].ends;
            return ends[0]->device == link.b.device ? *ends[0] : *ends[1];
        };
        swapSocketContents(oneSided, getSwitchEnd(moved), getSwitchEnd(kept));
        QCOMPARE(listTopicFindings(Analysis(oneSided), Topic::Planes).size(), 2U);
        QCOMPARE(listTopicFindings(Analysis(oneSided), Topic::Planes).at(0).getDeviceNames(pod),
                 QStringList{"node-03"});
    }

    void reportsSmallMtuOnTransitHopAndHost()
    {
        const Plan clos = makeSmallClos("sn5600");
        QCOMPARE(getTopicSummary(clos, Topic::Mtu), "RDMA payload is 4,096 bytes per packet, for 98.0% of line rate");
        Plan plan = clos;
        overrideSetting(plan, {getDeviceId(plan, "w3"), 0, 0}, Setting::Mtu, 1500);
        QCOMPARE(checkPlan(plan), "error mtu");
        QCOMPARE(summarizeFindings(Analysis(plan, Analysis(clos))), "error mtu");
        getOverrides(plan, "h1")[Setting::Mtu] = getOverrides(plan, "h2")[Setting::Mtu] = 1500;
        QCOMPARE(checkPlan(plan), "warning mtu"); // No large packet leaves that leaf now.
        QVERIFY(Analysis(plan).findings().at(0).problem.text().contains("5.6%")); // 1 - (1024/1106) / (4096/4178)
        plan.header.configuration.overrides[Setting::Mtu] = 1500;
        QCOMPARE(checkPlan(plan), "");
    }

    void reportsQosMismatch()
    {
        const Plan clos = makeSmallClos("sn5600");
        for (const auto &[setting, expected] : {std::pair{Setting::Priority, "error qos"},
                                                {Setting::Dscp, "error qos"},
                                                {Setting::Pfc, "error qos"},
                                                {Setting::Queue, "warning qos"}}) {
            Plan plan = clos;
            getOverrides(plan, "h3")[setting] = 0;
            QCOMPARE(checkPlan(plan), expected);
            QCOMPARE(Analysis(plan).findings().at(0).getDeviceNames(plan), QStringList{"h3"});
            plan.header.configuration.overrides[setting] = 0;
            QCOMPARE(checkPlan(plan), "");
        }
    }

    void requiresEcnThresholdBelowPfc()
    {
        Plan plan = makeSmallClos("sn5600");
        getOverrides(plan, "w1") = {{Setting::EcnMin, 99}, {Setting::Xoff, 100}};
        QCOMPARE(checkPlan(plan), "");
        getOverrides(plan, "w1")[Setting::EcnMin] = 100;
        QCOMPARE(checkPlan(plan), "warning ecn");
        getOverrides(plan, "w1") = {{Setting::EcnMin, 200}, {Setting::EcnMax, 100}};
        QCOMPARE(checkPlan(plan), "error ecn");
    }

    void checksHeadroomAgainstCableAndBuffer()
    {
        // Two packets of 4,200, 200 m of fibre at 50 GB/s, 905 quanta of 64, and 120 ns.
        QCOMPARE(computeHeadroom(gbps(400), metres(100), 4200).value, 8400 + 50'505 + 57'920 + 6000);
        Plan plan = buildFabric("sn5600", "h1-w1 h2-w2 w1-w2", metres(2000));
        QCOMPARE(checkPlan(plan), "");
        const auto checkWith = [&](int kilobytes) {
            overrideSetting(plan, {getDeviceId(plan, "w1"), 1, 0}, Setting::Headroom, kilobytes);
            return checkPlan(plan);
        };
        QCOMPARE(checkWith(1000), "error headroom"); // The round trip alone is 1,010 kB.
        QCOMPARE(checkWith(1100), "");
        QCOMPARE(checkWith(160'000), "error headroom");
        plan.header.configuration.profile = "lossy";
        QCOMPARE(checkPlan(plan), "");
    }

    void scalesHeadroomWithLinkLength()
    {
        // 24 km at 400G hold 12.1 MB, so 12 such links fit a buffer of 160 MB and 14 do not.
        QCOMPARE(checkPlan(buildFabric("sn5400", "h1-w1 h2-w2" + QString(" w1-w2").repeated(12), metres(24'000))), "");
        QCOMPARE(checkPlan(buildFabric("sn5400", "h1-w1 h2-w2" + QString(" w1-w2").repeated(14), metres(24'000))),
                 "error headroom");
    }

    void selectsAndChecksSubnetManagers()
    {
        QCOMPARE(getTopicSummary(makeSmallClos("qm9700"), Topic::SubnetManager), "w1, with standby w2, by default");
        Plan plan = makeSmallClos("qm9790");
        QCOMPARE(getTopicSummary(plan, Topic::SubnetManager), "h1, with standby h2, by default");
        Plan managed = makeSmallClos("qm9700");
        const DeviceId ufm = managed.put(Device{.name = "ufm", .part = fixtureCatalog().device("ufm")});
        VERIFY_OK(cablePorts(managed, fixtureCatalog(),
                             std::vector{PortPair{{ufm, 0, 0}, {getDeviceId(managed, "w3"), 9, 0}}}, {}));
        QCOMPARE(getTopicSummary(managed, Topic::SubnetManager), "ufm, with no standby, by default");
        QCOMPARE(checkPlan(managed), "");
        const auto checkWith = [&](const QString &name) {
            plan.modify(getDeviceId(plan, name)).configuration.runsSubnetManager = true;
            return checkPlan(plan);
        };
        QCOMPARE(checkWith("h3"), "warning subnet-manager");
        QCOMPARE(checkWith("h4"), "");
        QCOMPARE(checkWith("w1"), "error subnet-manager");
    }

    void checksLidAndVirtualLaneLimits()
    {
        Plan pod =
            designPod(fixtureCatalog(), {.server = "dgx-h100", .serverCount = 48, .switchModel = "qm9700"}).value();
        pod.header.configuration.overrides[Setting::Lmc] = 6;
        QCOMPARE(checkPlan(pod), "");
        pod.header.configuration.overrides[Setting::Lmc] = 7; // 384 ports take 49,152.
        QCOMPARE(checkPlan(pod), "error lids");

        Plan plan = buildFabric("qm9700", "h1-w1 h2-w2 w1-w2", metres(500));
        plan.header.configuration.overrides = {{Setting::LanesInUse, 2}, {Setting::CreditBuffer, 512}};
        QCOMPARE(checkPlan(plan), "warning virtual-lanes"); // 253 kB are in flight, and each of four lanes has 128.
        plan.header.configuration.overrides[Setting::VirtualLanes] = 2;
        QCOMPARE(checkPlan(plan), "");
        getOverrides(plan, "w2")[Setting::VirtualLanes] = 1;
        QCOMPARE(checkPlan(plan), "warning virtual-lanes");
    }

    void checksTenantIsolation()
    {
        for (const bool isEthernet : {false, true}) {
            Plan plan = makeSmallClos(isEthernet ? "sn5600" : "qm9700");
            addTenant(plan);
            addTenant(plan);
            plan.modify(getDeviceId(plan, "h1")).configuration.tenants = {"Tenant 1"};
            plan.modify(getDeviceId(plan, "h3")).configuration.tenants = {"Tenant 2"};
            VERIFY_OK(renameTenant(plan, 1, "Blue"));
            QCOMPARE(checkPlan(plan), "");
            plan.header.configuration.overrides[Setting::Mtu] = 4200; // 4,096 + 60 fit, and 50 more do not.
            QCOMPARE(checkPlan(plan), isEthernet ? "error mtu" : "");
            plan.header.configuration.overrides.clear();
            std::vector<Tenant> &tenants = plan.header.configuration.tenants;
            tenants[1].vni = tenants[0].vni;
            QCOMPARE(checkPlan(plan), isEthernet ? "error tenants" : "");
            tenants[1] = {"Blue", tenants[0].partitionKey, 7};
            QCOMPARE(checkPlan(plan), isEthernet ? "" : "error tenants");
            tenants[1].partitionKey = 9;
            plan.modify(getDeviceId(plan, "h1")).configuration.tenants.insert("Blue");
            QCOMPARE(checkPlan(plan), "warning tenants");
        }
    }

    void detectsDeadlockInRingButNotClos()
    {
        QCOMPARE(getTopicStatus(Analysis(makeSmallClos("sn5600")).runSlowChecks(), Topic::Deadlock),
                 TopicStatus::Ready);
        Plan ring = buildFabric("sn5600", "w1-w2 w2-w3 w3-w4 w4-w5 w5-w1 h1-w1 h2-w2 h3-w3 h4-w4 h5-w5");
        QCOMPARE(checkPlan(ring), "warning deadlock");
        QCOMPARE(Analysis(ring).runSlowChecks().findings().at(0).cables,
                 (std::vector{CableId(1), CableId(2), CableId(3), CableId(4), CableId(5)}));
        for (const char *name : {"w1", "w2"})
            overrideSetting(ring, {getDeviceId(ring, name), 0, 0}, Setting::Pfc, 0);
        QCOMPARE(checkPlan(ring), "");
        QCOMPARE(checkPlan(buildFabric("qm9700", "w1-w2 w2-w3 w3-w1 h1-w1 h2-w2 h3-w3")), ""); // No route has two hops.
    }

    /// The reference uses Floyd-Warshall for the distances, and again for the transitive closure of the buffer
    /// dependencies.
    void matchesBruteForceCycleSearch()
    {
        constexpr int count = 7;
        std::mt19937 random(7);
        int cyclicCount = 0;
        for (int round = 0; round < 150; ++round) {
            std::vector<SwitchLink> links;
            IdVector<HostPortId, SwitchId> leaves;
            std::vector hops(count, std::vector(count, 99));
            for (int a = 0; a < count; ++a) {
                hops[a][a] = 0;
                if (random() % 4 != 0)
                    leaves.add(SwitchId(a));
                for (int b = 0; b < a; ++b)
                    if (random() % 5 < 2) {
                        links.push_back({SwitchId(a), SwitchId(b), gbps(400)});
                        hops[a][b] = hops[b][a] = 1;
                    }
            }
            runFloydWarshall(hops);
            const SwitchGraph graph(count, links, leaves);
            const auto getHopCount = [&](SwitchId a, SwitchId b) { return hops[std::size_t(a)][std::size_t(b)]; };
            std::vector dependencies(2 * links.size(), std::vector(2 * links.size(), 99));
            for (std::size_t in = 0; in < dependencies.size(); ++in)
                for (std::size_t out = 0; out < dependencies.size(); ++out)
                    for (const SwitchId from : leaves)
                        for (const SwitchId to : leaves)
                            if (graph.head(ArcId(in)) == graph.tail(ArcId(out)) &&
                                getHopCount(from, graph.tail(ArcId(in))) + 2 +
                                        getHopCount(graph.head(ArcId(out)), to) ==
                                    getHopCount(from, to))
                                dependencies[in][out] = 1;
            runFloydWarshall(dependencies);
            bool hasCycle = false;
            for (std::size_t arc = 0; arc < dependencies.size(); ++arc)
                hasCycle |= dependencies[arc][arc] < 99;
            cyclicCount += int(hasCycle);
            QCOMPARE(!findBufferCycle(graph, [](const ParallelLinkGroup &) { return true; }).empty(), hasCycle);
        }
        QVERIFY(cyclicCount > 10 && cyclicCount < 140);
    }

    void roundTripsSettings()
    {
        Plan plan = buildFabric("sn5600", "h1-w1");
        plan.header.configuration = {"lossy", {{Setting::Mtu, 4200}}, {{"a: \"b\"", 5, 6}}};
        plan.modify(DeviceId(1)).configuration = {
            {{Setting::Dscp, 24}}, {{{0, 0}, {{Setting::Queue, 1}}}}, true, {"a: \"b\""}};
        const Result<Plan> decoded = decodePlan(encodePlan(plan), "plan");
        VERIFY_OK(decoded);
        QVERIFY(decoded->header == plan.header);
        QVERIFY(decoded->devices()[DeviceId(1)].configuration == plan.devices()[DeviceId(1)].configuration);
        QVERIFY(!decodePlan(encodePlan(plan).replace("dscp: 24", "dscp: 64"), "plan"));
    }

    void checksImportOnlyOnAvailableData()
    {
        SAMPLE_OR_SKIP(path, "ibnetdiscover/dgx-ndr-2025.txt");
        const Analysis analysis = Analysis(importFiles(Catalog::builtIn(), {path}).value().plan).runSlowChecks();
        QCOMPARE(summarizeFindings(analysis), "error rail, warning uplinks");
        QCOMPARE(getTopicStatus(analysis, Topic::SubnetManager), TopicStatus::NotChecked);
        const std::vector<Finding> uplinks = listTopicFindings(analysis, Topic::Uplinks);
        QCOMPARE(uplinks.size(),
                 12U); // In the file, 19 of the 31 leaves have 18 ports to spines, and the others fewer.
        for (const char *expectedText : {"no link to", "1 of 2 links to"})
            QVERIFY(std::ranges::any_of(
                uplinks, [&](const Finding &finding) { return finding.location.contains(expectedText); }));
    }

private:
    static void runFloydWarshall(std::vector<std::vector<int>> &steps)
    {
        for (std::size_t via = 0; via < steps.size(); ++via)
            for (std::vector<int> &from : steps)
                for (std::size_t to = 0; to < steps.size(); ++to)
                    from[to] = std::min(from[to], from[via] + steps[via][to]);
    }
};

const SuiteRegistration<ReadinessTest> readinessTest;

} // namespace railyard::test

#include "readiness_test.moc"
