#include "model/cabling/structured_cabling.h"
#include "model/documents/bom.h"
#include "model/generator/growth.h"
#include "model/generator/pod_options.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace railyard::test {

class ClusterTest : public QObject {
    Q_OBJECT

    /// `options` has the form "server=dgx-h100 servers=32 ufm".
    static Result<Plan> generateFromOptions(const QString &options, const Plan &site = {})
    {
        PodOptionValues optionValues;
        for (const QString &option : options.split(' ', Qt::SkipEmptyParts))
            optionValues[option.section('=', 0, 0)] = option.section('=', 1);
        return designPod(Catalog::builtIn(), parsePodRequest(optionValues).value(), site);
    }
    static Plan generateH100Pod(const QString &options, const Plan &site = {})
    {
        return generateFromOptions("server=dgx-h100 switch=qm9700 " + options, site).value();
    }

    static QString describeFirstProblem(const Plan &plan)
    {
        const Analysis analysis = Analysis(plan).runSlowChecks();
        for (const Finding &finding : analysis.findings())
            if (finding.severity != Severity::Note)
                return finding.message();
        return analysis.fabric().counts().downLinkCount > 0 ? "down links" : "";
    }

    static int sumQuantity(const Plan &plan, const QString &number)
    {
        int quantity = 0;
        for (const BomLine &line : buildBom(plan).lines)
            quantity += line.number.startsWith(number) ? line.quantity : 0;
        return quantity;
    }

    static std::set<CableId> listCables(const Plan &plan, const QString &device)
    {
        std::set<CableId> cables;
        for (const PluggedEnd &plugged : plan.getPluggedEnds(getDeviceId(plan, device)))
            cables.insert(plugged.end.cable);
        return cables;
    }

    static int countMovedCables(const Plan &before, const Plan &after)
    {
        return int(std::ranges::count_if(before.cables(), [&](const Cable &cable) {
            const Cable *current = after.cables().find(cable.id);
            return !current || !std::ranges::is_permutation(current->ends, cable.ends);
        }));
    }

private Q_SLOTS:
    void generatesDesignsWithoutFindings()
    {
        int generatedCount = 0;
        QVERIFY(rc::check([&] {
            const auto pickRandom = [](const std::string &choices) {
                const QStringList tokens = QString::fromStdString(choices).split('|');
                return QString(tokens[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, tokens.size()))] + ' ');
            };
            const auto pickOptional = [&](const std::string &choices) {
                return *rc::gen::element(true, false, false, false) ? pickRandom(choices) : QString();
            };
            const QString options =
                "server=" +
                pickRandom("dgx-a100|dgx-h100|dgx-b300|hgx-h100|hgx-h100 nic=bluefield-3|hgx-h100 "
                           "nic=connectx-6|gb200-nvl72|gb300-nvl72|gpu") +
                "switch=" +
                pickRandom("qm8700|qm9700|qm9790|q3200|q3400|sn3700|sn4700|sn5400|sn5600|z9664f|z9864f|z9964f") +
                "servers=" + pickRandom("1|5|9|33|100") + pickOptional("topology=tor|topology=rail-only") +
                pickOptional("oversubscription=2|oversubscription=3") +
                pickOptional("tiers=2|tiers=3|planes=1|nics-per-server=1|spines=6") +
                pickOptional("storage=separate|storage=converged") + pickOptional("management") +
                pickOptional("ufm|second-hall=300|second-hall=20000|final-servers=101") +
                pickOptional(
                    "cabling=structured|cabling=structured-uplinks|edge-media=dac,acc,aoc,fibre|spine-supplier=any");
            const Result<Plan> plan = generateFromOptions(options);
            generatedCount += int(plan.has_value());
            RC_LOG() << options.toStdString();
            RC_ASSERT(plan.transform(describeFirstProblem).value_or("").toStdString() == std::string());
        }));
        QVERIFY(generatedCount >= 50);
    }

    void matchesPublishedCableCountWithUfm()
    {
        // 31 nodes and two UFM hosts: 252 cables to the leaves.
        QCOMPARE(Analysis(generateH100Pod("servers=31 ufm")).fabric().counts().hostLinkCount, 252);
        QVERIFY(generateFromOptions("server=dgx-h100 switch=qm9700 servers=32 ufm").error().contains("Use 31 servers"));
    }

    void keepsComputeFabricWithStorageAndManagement()
    {
        const Plan plan = generateH100Pod("servers=127 ufm storage=separate storage-nodes=1 management");
        QCOMPARE(describeFirstProblem(plan), "");
        const FabricCounts counts = Analysis(plan).fabric().counts();
        QCOMPARE((QList{counts.serverCount, counts.leafCount, counts.spineCount, counts.hostLinkCount}),
                 (QList{127, 32, 16, 1020}));
        // 128 hosts with two ports on leaves of 32: 8 leaves and 4 spines. Management: 4 scalable units and the service
        // hosts, below a pair of switches.
        QCOMPARE(counts.storageSwitchCount, 8 + 4);
        QCOMPARE(counts.managementSwitchCount, 4 + 1 + 2);
    }

    void addsNoSwitchesForConvergedStorage()
    {
        const Plan plan = generateFromOptions("server=dgx-h100 switch=sn5600 servers=32 storage=converged").value();
        QCOMPARE(describeFirstProblem(plan), "");
        const FabricCounts counts = Analysis(plan).fabric().counts();
        QCOMPARE(counts.storageSwitchCount, 0);
        QCOMPARE(counts.linkCount - counts.hostLinkCount - counts.leafSpineLinkCount, 2 * (32 + 4));
    }

    void usesCoherentOpticsBetweenSitesAndRejectsInfiniBand()
    {
        const Plan plan =
            generateFromOptions("server=dgx-h100 switch=sn5600 servers=32 second-hall=20000 hall-links=8").value();
        QCOMPARE(describeFirstProblem(plan), "");
        QCOMPARE(sumQuantity(plan, "QSFPDD-400G-ZR"), 2 * 8);
        QCOMPARE(std::ranges::count_if(Analysis(plan).links(),
                                       [](const Link &link) { return link.length > metres(20'000); }),
                 8);
        QVERIFY(generateFromOptions("server=dgx-h100 switch=qm9700 servers=32 second-hall=20000")
                    .error()
                    .contains("gateways"));
    }

    void roundsUpPrimeUplinkCount()
    {
        // 32 / 3 rounds up to 11 uplinks, which only 11 spines share evenly. With 12, three spines hold all 192.
        const FabricCounts counts = Analysis(generateH100Pod("servers=64 oversubscription=3")).fabric().counts();
        QCOMPARE((QList{counts.spineCount, counts.leafSpineLinkCount}), (QList{3, 192}));
    }

    void allowsSeparateStorageSwitchModel()
    {
        const QString request = "server=dgx-b300 switch=q3400 servers=20 storage=separate";
        QVERIFY(generateFromOptions(request).error().contains("storage network can use a different switch"));
        QCOMPARE(describeFirstProblem(generateFromOptions(request + " storage-switch=qm9700").value()), "");
    }

    /// The sample file is never regenerated: it represents plans that users have saved.
    void loadsSavedPlanWithHallsPhasesAndTrunks()
    {
        const Result<Plan> plan = loadPlan(RAILYARD_SOURCE_DIR "/tests/data/format-1-halls-and-phases.yaml");
        VERIFY_OK(plan);
        QCOMPARE(plan->header.halls.at(1).distance, metres(300));
        QCOMPARE(plan->header.notes.at(0).text, "Hall B opens in spring");
        QCOMPARE(plan->header.views.at(0).options.lastPhase, BuildPhase::First);
        QCOMPARE(countGeneratedServers(*plan), 4);
        QCOMPARE(Analysis(filterPlanByPhase(*plan, BuildPhase::First)).fabric().counts().serverCount, 2);
        QVERIFY(std::ranges::any_of(plan->cables(), [](const Cable &cable) { return cable.trunk.has_value(); }));
        QCOMPARE(describeFirstProblem(*plan), "");
    }

    void limitsServersPerRackByPower()
    {
        const auto countServerRacks = [](const Plan &plan) {
            return std::ranges::count(plan.racks(), false, &Rack::isForNetwork);
        };
        QCOMPARE(countServerRacks(generateH100Pod("servers=12")), 3);
        QCOMPARE(countServerRacks(generateH100Pod("servers=12 rack-kw=40")), 4);
    }

    void respectsExistingRackLimits()
    {
        Plan site;
        const RackId lowPowerRack = site.put(Rack{.name = "weak", .maxWatts = Watts{21'000}});
        const RackId network = site.put(Rack{.name = "network", .x = metres(0.6), .isForNetwork = true});
        const RackId blocked = site.put(Rack{.name = "blocked", .x = metres(1.2), .blockedUnits = {5, 20, 30}});
        std::map<RackId, QList<int>> units;
        for (const Plan plan = generateH100Pod("servers=6", site); const Device &device : plan.devices())
            units[device.rackPosition->rack] << device.rackPosition->unit;
        QCOMPARE(units[lowPowerRack], (QList{1, 9}));
        QCOMPARE(units[blocked], (QList{6, 21, 31, 39}));
        QCOMPARE(units[network], QList{48});
        QVERIFY(generateFromOptions("server=dgx-h100 switch=qm9700 servers=7", site).error().contains("6 servers"));
    }

    void appliesMediaSupplierAndLengthsPerTier()
    {
        const Plan plan =
            generateFromOptions("server=hgx-h100 switch=sn5600 servers=32 edge-supplier=generic edge-lengths=12,25 "
                                "spine-media=dac,fibre")
                .value();
        QCOMPARE(sumQuantity(plan, "OSFP-FLT-400G-VR4"), 256);
        for (const CableId id : listCables(plan, "node-01"))
            QCOMPARE(plan.cables()[id].length, metres(12));
        // Within one rack copper reaches, and is cheaper.
        const Plan torPlan =
            generateFromOptions("server=gpu switch=qm9700 servers=8 topology=tor edge-media=dac,fibre").value();
        QCOMPARE(sumQuantity(torPlan, "MCP7Y00"), 4);
        QVERIFY(!generateFromOptions("server=dgx-h100 switch=qm9700 servers=64 spine-media=dac"));
    }

    void sharesTrunksAndReusesSpareStrands()
    {
        Plan plan = generateH100Pod("servers=16");
        const Analysis direct(plan);
        QCOMPARE(routeThroughPanels(plan, Catalog::builtIn(), listCables(plan, "node-01")).value(), 8);
        QCOMPARE((QList{sumQuantity(plan, "panel"), sumQuantity(plan, "B/pp")}), (QList{2, 1}));
        // 16 links between the same two racks fill the trunk of 12, and take one of 4.
        QCOMPARE(routeThroughPanels(plan, Catalog::builtIn(), listCables(plan, "node-02")).value(), 8);
        QCOMPARE(
            (QList{sumQuantity(plan, "panel"), sumQuantity(plan, "B/pp/OM4/x12"), sumQuantity(plan, "B/pp/OM4/x4")}),
            (QList{2, 1, 1}));
        QCOMPARE(describeFirstProblem(plan), "");
        const Cable &strand = plan.cables()[Analysis(plan).links().at(7).legs[1].cable];
        QVERIFY(formatLabel(strand).startsWith(formatLabel(*strand.trunk) + '.'));
        const auto getEndpoints = [](const Link &link) { return std::pair(link.a, link.b); };
        QVERIFY(std::ranges::equal(Analysis(plan).links(), direct.links(), {}, getEndpoints, getEndpoints));
    }

    void preservesReachAndPolarityThroughPanels_data()
    {
        QTest::addColumn<QString>("link");
        QTest::newRow("copper") << "a = qm9700; b = qm9700; MCP4Y10-N002 a:1 b:1";
        QTest::newRow("at the multimode limit")
            << "a = qm9700; b = qm9700; a:1 MMA4Z00-NS; b:1 MMA4Z00-NS; MFP7E10-N050 a:1 b:1";
        QTest::newRow("duplex") << "a = qm9700; b = qm9700; a:1 MMS4X50-NM; b:1 MMS4X50-NM; LC-AB/OS2/900 a:1 b:1";
    }

    void preservesReachAndPolarityThroughPanels()
    {
        QFETCH(QString, link);
        Plan plan = parsePlanDsl(link);
        const int links = Analysis(plan).fabric().counts().linkCount;
        QCOMPARE(routeThroughPanels(plan, Catalog::builtIn(), listCables(plan, "a")).value(), links);
        QCOMPARE(describeFirstProblem(plan), "");
        QCOMPARE(Analysis(plan).fabric().counts().linkCount, links);
        QCOMPARE(Analysis(plan).links()[0].legs.size(), 3);
    }

    void movesNoCableWhenFinalSizeIsKnown()
    {
        const Plan final = generateH100Pod("servers=20 final-servers=96 cabling=structured-uplinks");
        const Plan firstPhase = filterPlanByPhase(final, BuildPhase::First);
        QCOMPARE(describeFirstProblem(firstPhase), "");
        QCOMPARE(describeFirstProblem(final), "");
        const FabricCounts counts = Analysis(firstPhase).fabric().counts();
        QCOMPARE((QList{counts.serverCount, counts.leafCount, counts.spineCount, counts.leafSpineLinkCount}),
                 (QList{20, 8, 16, 256}));
        QCOMPARE(sumQuantity(firstPhase, "panel"), sumQuantity(final, "panel"));
        QCOMPARE(sumQuantity(firstPhase, "B/pp"), sumQuantity(final, "B/pp"));
        QCOMPARE(countMovedCables(firstPhase, final), 0);
    }

    void listsCableMovesOnGrowth_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<int>("moves");
        QTest::newRow("within the unit") << 20 << 32 << 0;
        QTest::newRow("half of the uplinks go to new spines") << 32 << 64 << 128;
        QTest::newRow("seven rails leave the one switch") << 4 << 16 << 4 * 7;
    }

    void listsCableMovesOnGrowth()
    {
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(int, moves);
        Plan before = decodePlan(encodePlan(generateH100Pod(QString("servers=%1").arg(from))), "plan").value();
        const DeviceId renamed = getDeviceId(before, "leaf-01");
        before.modify(renamed).name = "mine";
        const Result<GrowthResult> growth = growPod(before, Catalog::builtIn(), to, "Spring");
        VERIFY_OK(growth);
        QCOMPARE(describeFirstProblem(growth->plan), "");
        QCOMPARE(growth->moves.size(), moves);
        QCOMPARE(countMovedCables(before, growth->plan), moves);
        QCOMPARE(getDeviceId(growth->plan, "mine"), renamed);
        QCOMPARE(Analysis(growth->plan).fabric().counts().linkCount,
                 2 * 8 * ((to + 31) / 32 * 32) - 8 * ((32 - to % 32) % 32));
        QCOMPARE(getPhaseName(growth->plan, growth->plan.devices()[DeviceId(before.header.nextIds.device)].phase),
                 "Spring");
    }
};

const SuiteRegistration<ClusterTest> clusterTest;

} // namespace railyard::test

#include "cluster_test.moc"
