#include "model/cabling/lengths.h"
#include "model/generator/pod.h"
#include "model/layout/floor_edits.h"
#include "model/layout/placement.h"
#include "model/physical/route.h"
#include "model/rules/rack_load.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace railyard::test {

class RacksTest : public QObject {
    Q_OBJECT

    /// Devices "a" and "b" at the bottom of neighbouring racks 1 and 2.
    static Plan makeTwoRackPlan(const QString &text, int unit = 1)
    {
        Plan plan = parsePlanDsl(text);
        const std::vector<RackId> row = addRow(plan, {}, 2);
        plan.modify(getDeviceId(plan, "a")).rackPosition = RackPosition{row[0], unit};
        plan.modify(getDeviceId(plan, "b")).rackPosition = RackPosition{row[1], unit};
        return plan;
    }

    static std::vector<std::pair<PortRef, PortRef>> listLinkedPorts(const Plan &plan)
    {
        const Analysis analysis(plan);
        std::vector<std::pair<PortRef, PortRef>> pairs;
        for (const Link &link : analysis.links())
            if (link.up)
                pairs.emplace_back(link.a, link.b);
        return pairs;
    }

private Q_SLOTS:
    void reportsRackPowerOverload()
    {
        Plan plan = parsePlanDsl("a = dgx-h100; b = dgx-h100; c = dgx-h100; d = dgx-h100");
        const RackId rack = plan.put(Rack{.name = "A01", .maxWatts = Watts{40'000}});
        VERIFY_OK(placeInRack(plan, {DeviceId(1), DeviceId(2), DeviceId(3)}, rack));
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        VERIFY_OK(placeInRack(plan, {DeviceId(4)}, rack));
        QCOMPARE(computeRackLoads(plan)[rack].watts.value, 4 * 10'200.0);
        QCOMPARE(summarizeFindings(Analysis(plan)), "error rack-power");
    }

    void includesOpticsInPowerAndHeat()
    {
        const Plan plan =
            makeTwoRackPlan("a = qm9700; b = qm9700; a:1 MMA4Z00-NS; a:2 MMA4Z00-NS; MCA4J80-N003 a:3 b:3");
        const double plug = fixtureCatalog().cable("MCA4J80")->plugs[0].watts.value;
        QVERIFY(plug > 0);
        QCOMPARE(computeRackLoads(plan)[RackId(1)].watts.value,
                 747 + 2 * fixtureCatalog().module("MMA4Z00-NS")->plug.watts.value + plug);
        QCOMPARE(std::round(toBtuPerHour({1000})), 3412.0);
    }

    void reportsRackSpaceConflicts()
    {
        const auto checkAtUnit = [](int unit) {
            Plan plan = parsePlanDsl("a = dgx-h100; b = dgx-h100"); // 8 U each.
            const RackId rack = plan.put(Rack{.name = "A01", .unitCount = 42, .blockedUnits = {20}});
            plan.modify(DeviceId(1)).rackPosition = RackPosition{rack, 1};
            plan.modify(DeviceId(2)).rackPosition = RackPosition{rack, unit};
            return summarizeFindings(Analysis(plan));
        };
        for (const int unit : {9, 12, 21, 35})
            QCOMPARE(checkAtUnit(unit), "");
        for (const int unit : {1, 8, 13, 20, 36})
            QCOMPARE(checkAtUnit(unit), "error rack-space");
    }

    void rejectsPlacementExactlyWhenRuleFails()
    {
        QVERIFY(rc::check([] {
            Plan plan = parsePlanDsl("a = dgx-h100; b = sn5600; c = q3400; d = qm9700");
            const RackId rack =
                plan.put(Rack{.name = "A01", .unitCount = 20, .blockedUnits = {*rc::gen::inRange(1, 21)}});
            for (int step = 0; step < 6; ++step) {
                const auto device = DeviceId(*rc::gen::inRange(1, 5));
                const RackPosition position{rack, *rc::gen::resize(100, rc::gen::inRange(1, 22))};
                Plan forced = plan;
                forced.modify(device).rackPosition = position;
                Plan placed = plan;
                const bool fits = placeDevices(placed, {device}, position).has_value();
                RC_ASSERT(fits == summarizeFindings(Analysis(forced)).isEmpty());
                if (fits)
                    plan = placed;
            }
        }));
    }

    void laysOutRowsAndHalls()
    {
        Plan plan = makeTwoRackPlan("a = qm9700; b = qm9700");
        const RackId third = extendRow(plan, RackId(1));
        const std::vector<RackId> second = addRow(plan, plan.racks()[third], 2);
        QCOMPARE(plan.racks()[third].name, "A03");
        QCOMPARE(plan.racks()[third].x, metres(1.2));
        QCOMPARE(plan.racks()[second[1]].name, "B02");
        QCOMPARE(plan.racks()[second[1]].y, metres(2.4));
        Plan trial = plan;
        QVERIFY(!moveRacks(trial, {third}, metres(-0.3), {}));
        QVERIFY(!renameRacks(trial, {third}, "B01"));
        VERIFY_OK(moveRacks(plan, {second[0], second[1]}, metres(0.6), {}));

        const RackId remoteRack = addRow(plan, {.hall = addHall(plan)}, 1)[0];
        VERIFY_OK(removeHall(plan, 0));
        QCOMPARE(plan.racks().size(), 1);
        QCOMPARE(plan.racks()[remoteRack].hall, 0);
        QVERIFY(!plan.devices()[DeviceId(1)].rackPosition);
        QVERIFY(!removeHall(plan, 0));
    }

    void parsesAndFormatsBlockedUnits()
    {
        QCOMPARE(parseUnitRanges("47, 1 - 3,2", 48).value(), (std::vector{1, 2, 3, 47}));
        QCOMPARE(formatUnitRanges({1, 2, 3, 5, 47, 48}), "1-3, 5, 47-48");
        for (const char *text : {"0", "49", "3-1", "x", "1-2-3"})
            QVERIFY(!parseUnitRanges(text, 48));
    }

    void replacesOutOfReachCopperWithOptics()
    {
        Plan plan = makeTwoRackPlan("a = qm9700; b = qm9700; MCA4J80-N004 a:1 b:1", 48);
        const auto before = listLinkedPorts(plan);
        QCOMPARE(before.size(), 2U);
        VERIFY_OK(moveRacks(plan, {RackId(2)}, metres(21), {}));
        QCOMPARE(findShortCables(plan), std::set{CableId(1)});
        fixShortCables(plan, fixtureCatalog());
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QVERIFY(listLinkedPorts(plan) == before);
        QVERIFY(plan.cables()[CableId(1)].part->isFibre());
    }

    void keepsTrunkMembersAtEqualLength()
    {
        Plan plan = makeTwoRackPlan("a = panel-mpo12; b = panel-mpo12; MFP7E10-N010 a:1.2 b:1.2; MFP7E10-N010 a:2.2 -");
        for (const auto id : {CableId(1), CableId(2)}) {
            Cable cable = plan.cables()[id];
            cable.trunk = CableId(1);
            plan.put(cable);
        }
        VERIFY_OK(moveRacks(plan, {RackId(2)}, metres(12), {}));
        fixShortCables(plan, fixtureCatalog());
        // 12.6 m along the row, 2.556 m up and down, and 0.75 m at each end make 19.212 m.
        QCOMPARE(plan.cables()[CableId(1)].length, metres(20));
        QCOMPARE(plan.cables()[CableId(2)].length, metres(20));
        QVERIFY(!setCableLengths(plan, {CableId(1)}, metres(21.3)));
    }

    void reselectsCablesAfterRackMove()
    {
        const Plan pod =
            designPod(fixtureCatalog(),
                      {.server = "dgx-h100", .serverCount = 2, .switchModel = "qm9700", .rackPower = {11'000}})
                .value();
        for (const double distance : {9.0, 36.0, 120.0}) {
            Plan plan = pod;
            VERIFY_OK(moveRacks(plan, {RackId(1)}, {}, metres(distance)));
            QVERIFY(!findShortCables(plan).empty());
            fixShortCables(plan, fixtureCatalog());
            QCOMPARE(summarizeFindings(Analysis(plan)), "");
            QVERIFY(listLinkedPorts(plan) == listLinkedPorts(pod));
        }
    }
};

const SuiteRegistration<RacksTest> racksTest;

} // namespace railyard::test

#include "racks_test.moc"
