#include "model/cabling/structured_cabling.h"
#include "model/documents/bom_sheet.h"
#include "model/formats/sheet_text.h"
#include "model/generator/pod.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/difference.h"
#include "model/scenarios/equivalent_design.h"
#include "model/scenarios/panel_ratio.h"
#include "model/scenarios/plan_migration.h"
#include "model/scenarios/regeneration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <random>

namespace railyard::test {
namespace {

Plan generateH100Pod(int servers, const QString &model = "qm9700", PodStorage storage = PodStorage::None)
{
    return designPod(Catalog::builtIn(),
                     {.server = "dgx-h100", .serverCount = servers, .switchModel = model, .storage = storage})
        .value();
}

ResolvedScenario resolveScenarioById(const Plan &baseline, ScenarioId id)
{
    return resolveScenario(baseline, id, Catalog::builtIn()).value();
}

void editScenario(Plan &baseline, ScenarioId id, const std::function<void(Plan &)> &edit)
{
    const ResolvedScenario resolved = resolveScenarioById(baseline, id);
    Plan edited = resolved.plan;
    edit(edited);
    recordScenarioEdits(baseline, id, resolved, edited);
}

ScenarioId addEditedScenario(Plan &baseline, const std::function<void(Plan &)> &edit)
{
    const ScenarioId id = addScenario(baseline, Catalog::builtIn(), "What if").value();
    editScenario(baseline, id, edit);
    return id;
}

void renameDevice(Plan &plan, const QString &from, const QString &to)
{
    plan.modify(getDeviceId(plan, from)).name = to;
}

Plan roundTripPlan(const Plan &plan)
{
    return decodePlan(encodePlan(plan), "plan.yaml").value();
}

void editAtRandom(Plan &plan, std::mt19937 &random)
{
    const auto pickRandom = [&](const auto &table) { return *std::next(table.begin(), int(random() % table.size())); };
    const Device device = pickRandom(plan.devices());
    Cable cable = pickRandom(plan.cables());
    switch (random() % 5) {
    case 0:
        return removeDevices(plan, {device.id});
    case 1:
        return removeCables(plan, {cable.id});
    case 2:
        plan.modify(device.id).name += QString::number(random() % 9);
        return;
    case 3:
        cable.measuredRoute = metres(double(1 + random() % 2));
        return void(plan.put(cable));
    default:
        cable.id = {};
        cable.ends = {Socket{device.id, int(random() % 2), 1}, std::nullopt};
        if (validate(plan, cable))
            plan.put(cable);
    }
}

} // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void propagatesBaselineEditToScenario()
    {
        Plan baseline = generateH100Pod(32);
        const ScenarioId id = addEditedScenario(baseline, [](Plan &plan) {
            removeDevices(plan, {getDeviceId(plan, "spine-04")});
            plan.header.workloadOptions["size"] = "1GiB";
        });
        renameDevice(baseline, "leaf-01", "top");
        baseline.header.workloadOptions["collective"] = "all-gather";

        const ResolvedScenario resolved = resolveScenarioById(roundTripPlan(baseline), id);
        QCOMPARE(resolved.conflicts, QStringList());
        QCOMPARE(Analysis(baseline).fabric().counts().leafSpineLinkCount, 256);
        QCOMPARE(Analysis(resolved.plan).fabric().counts().leafSpineLinkCount, 256 * 3 / 4);
        QCOMPARE(getDeviceId(resolved.plan, "top"), getDeviceId(baseline, "top"));
        QCOMPARE(resolved.plan.header.workloadOptions, (Options{{"collective", "all-gather"}, {"size", "1GiB"}}));
        QCOMPARE(PlanDifference(baseline, resolved.plan).formatSummary(),
                 "Removes 1 device and 64 cables. Changes 8 devices.");
    }

    void reportsConflictAndResolvesEitherWay()
    {
        Plan baseline = generateH100Pod(4);
        const DeviceId node = getDeviceId(baseline, "node-01");
        const ScenarioId id = addEditedScenario(baseline, [](Plan &plan) { renameDevice(plan, "node-01", "mine"); });
        renameDevice(baseline, "node-01", "theirs");

        const ResolvedScenario resolved = resolveScenarioById(baseline, id);
        QCOMPARE(resolved.conflicts, {"node-01: the baseline has \"theirs\" where this scenario has \"mine\"."});
        QCOMPARE(resolved.plan.devices()[node].name, "theirs");
        QCOMPARE(applyScenario(baseline, id, ConflictWinner::Scenario).plan.devices()[node].name, "mine");
        for (const auto &[winner, name] :
             {std::pair{ConflictWinner::Baseline, "theirs"}, {ConflictWinner::Scenario, "mine"}}) {
            Plan merged = baseline;
            resolveConflicts(merged, id, winner);
            QCOMPARE(resolveScenarioById(merged, id).conflicts, QStringList());
            QCOMPARE(resolveScenarioById(merged, id).plan.devices()[node].name, name);
        }
    }

    void keepsServersAndRacksInEquivalentDesign()
    {
        Plan baseline = generateH100Pod(128);
        renameDevice(baseline, "node-007", "bond");
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        const Analysis equivalent(resolveScenarioById(roundTripPlan(baseline), id).plan);

        // 1,024 ports of 400G: an SN5600 has 128, half of them downward.
        QCOMPARE(equivalent.fabric().counts().leafCount, 1024 / 64);
        QCOMPARE(equivalent.fabric().counts().spineCount, 1024 / 128);
        QCOMPARE(equivalent.fabric().counts().hostLinkCount, 1024);
        QCOMPARE(findComputeProtocol(equivalent), Protocol::Ethernet);
        QCOMPARE(summarizeFindings(equivalent.runSlowChecks()), "");
        QCOMPARE(equivalent.plan().racks().size(), baseline.racks().size());
        for (const Device &device : baseline.devices())
            if (device.part->isHost()) {
                QCOMPARE(equivalent.plan().devices()[device.id].name, device.name);
                QCOMPARE(equivalent.plan().devices()[device.id].rackPosition, device.rackPosition);
            }
        QCOMPARE(baseline.header.review->getScenarioName(ScenarioId::Baseline), "InfiniBand");
        QCOMPARE(baseline.header.review->getScenarioName(id), "Ethernet");
        QCOMPARE(formatScenarioTitle(equivalent.plan(), "Ethernet"), "128 × DGX H100 on SN5600, scenario \"Ethernet\"");
    }

    void keepsPanelRoutingInEquivalentDesign()
    {
        Plan baseline = generateH100Pod(32);
        std::set<CableId> cables;
        for (const char *server : {"node-01", "node-02", "node-09"})
            for (const PluggedEnd &plugged : baseline.getPluggedEnds(getDeviceId(baseline, server)))
                cables.insert(plugged.end.cable);
        VERIFY_OK(routeThroughPanels(baseline, Catalog::builtIn(), cables));
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        const Analysis equivalent(resolveScenarioById(roundTripPlan(baseline), id).plan);
        QCOMPARE(countLinksThroughPanels(equivalent), 3 * 8);
        QCOMPARE(summarizeFindings(equivalent), "");
    }

    void generatesValidEquivalentForCommonPods_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<int>("servers");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("equivalent");
        QTest::newRow("HDR") << "dgx-a100" << 20 << "qm8700"
                             << "sn3700";
        QTest::newRow("back to NDR") << "dgx-h200" << 40 << "z9864f"
                                     << "qm9700";
        QTest::newRow("XDR") << "dgx-b300" << 16 << "q3400"
                             << "sn5600";
        QTest::newRow("NVL72") << "gb200-nvl72" << 36 << "qm9700"
                               << "sn5600";
    }

    void generatesValidEquivalentForCommonPods()
    {
        QFETCH(QString, server);
        QFETCH(int, servers);
        QFETCH(QString, model);
        QFETCH(QString, equivalent);
        Plan baseline = designPod(Catalog::builtIn(), {server, servers, model}).value();
        const Result<ScenarioId> id = addEquivalentDesign(baseline, Catalog::builtIn());
        VERIFY_OK(id);
        const Analysis analysis(resolveScenarioById(baseline, *id).plan);
        QCOMPARE(analysis.plan().header.generatorOptions.at("switch"), equivalent);
        QCOMPARE(summarizeFindings(analysis), "");
        QCOMPARE(analysis.fabric().counts().gpuCount, Analysis(baseline).fabric().counts().gpuCount);
    }

    void rebasesEquivalentDesignAndKeepsEdits()
    {
        Plan baseline = generateH100Pod(32, "qm9700", PodStorage::Separate);
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        editScenario(baseline, id, [](Plan &plan) { renameDevice(plan, "spine-01", "big"); });
        const Plan before = baseline;
        removeDevices(baseline, {getDeviceId(baseline, "node-05")});
        invalidateScenarios(baseline, before);
        QCOMPARE(regeneratePendingScenarios(baseline, Catalog::builtIn()), std::vector{id});

        const ResolvedScenario resolved = resolveScenarioById(roundTripPlan(baseline), id);
        QCOMPARE(Analysis(resolved.plan).fabric().counts().gpuCount, 31 * 8);
        QCOMPARE(resolved.conflicts, QStringList());
        QVERIFY(resolved.plan.devices()[getDeviceId(resolved.plan, "big")].part->isSwitch());
        QCOMPARE(summarizeFindings(Analysis(resolved.plan)), "");
    }

    void minimizesChangesInRedesign()
    {
        Plan baseline = generateH100Pod(32);
        const auto diffRedesign = [&](const Options &options) {
            const ScenarioId id = addScenario(baseline, Catalog::builtIn(), "x", {}, options).value();
            return PlanDifference(baseline, resolveScenarioById(baseline, id).plan);
        };
        QVERIFY(diffRedesign({{"switch", "qm9700"}}).isEmpty());
        for (const auto &[cable, change] : diffRedesign({{"oversubscription", "2"}}).cables)
            if (change != RowChange::Added)
                for (const std::optional<Socket> &end : baseline.cables()[cable].ends)
                    QVERIFY(baseline.devices()[end->device].part->isSwitch());
        QCOMPARE(baseline.header.review->scenarios.back().name, "x (2)");
    }

    void generatesEquivalentForManualPlan()
    {
        Plan baseline = parsePlanDsl("a = dgx-h100; b = dgx-h100; s = qm9700");
        const Analysis equivalent(
            resolveScenarioById(baseline, addEquivalentDesign(baseline, Catalog::builtIn(), "sn5600").value()).plan);
        QCOMPARE(equivalent.fabric().counts().hostLinkCount, 16);
        QCOMPARE(equivalent.fabric().counts().switchCount, 1);
        Plan switchOnly = parsePlanDsl("s = qm9700");
        QVERIFY(addEquivalentDesign(switchOnly, Catalog::builtIn()).error().contains("no GPU server"));
    }

    void keepsIdsUniqueAcrossScenarios()
    {
        Plan baseline = generateH100Pod(4);
        const auto addSwitch = [](Plan &plan) {
            plan.put(Device{.name = "new", .part = Catalog::builtIn().device("qm9700")});
        };
        const ScenarioId first = addEditedScenario(baseline, addSwitch);
        const ScenarioId second = addEditedScenario(baseline, addSwitch);
        QVERIFY(getDeviceId(resolveScenarioById(baseline, first).plan, "new") !=
                getDeviceId(resolveScenarioById(baseline, second).plan, "new"));
    }

    void mergesRandomEditsIntoValidPlan()
    {
        const Plan start = generateH100Pod(4);
        for (unsigned seed = 1; seed <= 60; ++seed) {
            std::mt19937 random(seed);
            const auto applyThreeEdits = [&](Plan &plan) {
                for (int step = 0; step < 3 && plan.cables().size() > 0; ++step)
                    editAtRandom(plan, random);
            };
            Plan baseline = start;
            Plan expected;
            const ScenarioId id =
                addEditedScenario(baseline, [&](Plan &plan) { applyThreeEdits(plan), expected = plan; });
            QVERIFY(PlanDifference(expected, resolveScenarioById(roundTripPlan(baseline), id).plan).isEmpty());

            applyThreeEdits(baseline);
            QCOMPARE(encodePlan(roundTripPlan(baseline)), encodePlan(baseline));
            for (const ConflictWinner winner : {ConflictWinner::Baseline, ConflictWinner::Scenario}) {
                const ResolvedScenario resolved = applyScenario(baseline, id, winner);
                VERIFY_OK(validate(resolved.plan));
                QVERIFY(
                    PlanDifference(resolved.plan, applyScenario(roundTripPlan(baseline), id, winner).plan).isEmpty());
            }
        }
    }

    void promotesAdoptedScenarioToBaseline()
    {
        Plan baseline = generateH100Pod(32);
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        VERIFY_OK(adoptScenario(baseline, id, Catalog::builtIn()));
        QCOMPARE(findComputeProtocol(Analysis(roundTripPlan(baseline))), Protocol::Ethernet);
        QCOMPARE(baseline.header.review->ids().size(), 1);
        QCOMPARE(baseline.header.review->baselineName, "Ethernet");
    }

    void opensStoredRowsWithAnyLibrary()
    {
        Plan baseline = generateH100Pod(32);
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn(), "sn5600").value();
        Catalog library = Catalog::builtIn();
        VERIFY_OK(library.addText("{id: NEWCORD, like: MFP7E10, number: 'NEWCORD-{code}', price: 40}", "cord.yaml"));
        const OpenedPlan reopened = migratePlan(decodeVersionedPlan(encodePlan(baseline), "plan.yaml").value());
        QCOMPARE(reopened.notes, QStringList());
        QCOMPARE(toCsv(BomSheet(resolveScenario(reopened.plan, id, library)->plan)),
                 toCsv(BomSheet(resolveScenarioById(baseline, id).plan)));
    }

    void keepsRowsWhenBaselineWasEditedAsText()
    {
        Plan baseline = generateH100Pod(4);
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        const QByteArray text = encodePlan(baseline).replace("tray-height: 2.6", "tray-height: 9");
        OpenedPlan reopened = migratePlan(decodeVersionedPlan(text, "plan.yaml").value());
        QCOMPARE(reopened.notes.size(), 1);
        QVERIFY(!resolveScenarioById(reopened.plan, id).outdatedReason.isEmpty());
        QVERIFY(PlanDifference(resolveScenarioById(baseline, id).plan, resolveScenarioById(reopened.plan, id).plan)
                    .isEmpty());

        markMismatchedScenarios(reopened.plan, GenerationState::Pending);
        QCOMPARE(regeneratePendingScenarios(reopened.plan, Catalog::builtIn()), std::vector{id});
        QCOMPARE(resolveScenarioById(reopened.plan, id).outdatedReason, QString());
        QVERIFY(!PlanDifference(resolveScenarioById(baseline, id).plan, resolveScenarioById(reopened.plan, id).plan)
                     .isEmpty());
    }

    void keepsRowsWhenRegenerationFails()
    {
        Plan baseline = generateH100Pod(4);
        const ScenarioId id = addEquivalentDesign(baseline, Catalog::builtIn()).value();
        const Plan before = baseline;
        baseline.put(Device{.name = "second-model", .part = Catalog::builtIn().device("dgx-a100")});
        invalidateScenarios(baseline, before);
        regeneratePendingScenarios(baseline, Catalog::builtIn());
        QCOMPARE(baseline.header.review->find(id)->generationState, GenerationState::Outdated);
        QCOMPARE(Analysis(resolveScenarioById(roundTripPlan(baseline), id).plan).fabric().counts().gpuCount, 4 * 8);
    }

    /// A missed invalidation would make a freshly saved plan open as outdated.
    void invalidatesExactlyWhenDigestChanges()
    {
        Plan start = generateH100Pod(4);
        VERIFY_OK(addEquivalentDesign(start, Catalog::builtIn()));
        std::mt19937 random(1);
        for (int trial = 0; trial < 60; ++trial) {
            Plan edited = start;
            edited.modify(DeviceId(1)).position += QPoint(trial, 0);
            if (trial % 4 != 0)
                editAtRandom(edited, random);
            Plan byDigest = edited;
            markMismatchedScenarios(byDigest, GenerationState::Pending);
            invalidateScenarios(edited, start);
            QCOMPARE(hasPendingScenarios(edited), hasPendingScenarios(byDigest));
        }
    }
};

const SuiteRegistration<ScenarioTest> scenarioTest;

} // namespace railyard::test

#include "scenario_test.moc"
