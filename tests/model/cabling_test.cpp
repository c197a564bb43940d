#include "model/cabling/connect.h"
#include "model/cabling/forced_parts.h"
#include "model/plan/labels.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace railyard::test {

class CablingTest : public QObject {
    Q_OBJECT

    static Result<CableId> connectDevices(Plan &plan, const QString &from, const QString &to,
                                          const QString &forced = {})
    {
        return connectEnds(plan, fixtureCatalog(), {getDeviceId(plan, from)}, {getDeviceId(plan, to)},
                           fixtureCatalog().cable(forced));
    }

    template <typename Rows>
    static auto pickRandom(const Rows &rows)
    {
        return *std::next(rows.begin(), *rc::gen::inRange(0, int(std::distance(rows.begin(), rows.end()))));
    }

    static void editAtRandom(Plan &plan)
    {
        const Catalog &catalog = fixtureCatalog();
        const Device device = pickRandom(plan.devices());
        const CageRef cage{device.id, *rc::gen::inRange(0, std::min(2, device.part->slotCount()))};
        const CablePartPtr family =
            catalog.cable(pickRandom(QStringList{"A/uu/OM4", "B/pp/OM4", "MFP7E20", "MCP7Y50", "MCP4Y10", "MFP7E10"}));
        const int choice = *rc::gen::inRange(0, plan.cables().size() > 0 ? 10 : 7);
        Plan trial = plan;
        if (choice < 4 &&
            connectEnds(trial, catalog, {device.id}, {pickRandom(plan.devices()).id}, choice == 0 ? family : nullptr))
            plan = trial;
        else if (choice == 4 && !device.part->isPanel())
            insertModule(plan, cage,
                         catalog.module(pickRandom(QStringList{"MMA4Z00-NS", "MMA4Z00-NS400", "MMS4X00-NS", ""})));
        else if (choice == 5 && !device.part->isPanel())
            plan.modify(cage).mode = pickRandom(device.part->cages[cage.cage].type->modes).mode;
        else if (choice == 6)
            plugInNewCable(plan, catalog, {device.id, cage.cage}, family);
        else if (choice == 7)
            replaceCable(plan, catalog, pickRandom(plan.cables()).id, family);
        else if (choice == 8)
            removeCables(plan, {pickRandom(plan.cables()).id});
        else if (choice == 9 && plan.devices().size() > 4)
            removeDevices(plan, {device.id});
    }

private Q_SLOTS:
    void bringsLinkUpBetweenDevices_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("speed");
        for (const auto &[from, to, speed] :
             std::vector<std::tuple<const char *, const char *, int>>{{"dgx-h100", "qm9700", 400},
                                                                      {"dgx-h100", "sn5600", 400},
                                                                      {"gpu", "sn4700", 400},
                                                                      {"dgx-a100", "qm8700", 200},
                                                                      {"dgx-a100", "qm9700", 200},
                                                                      {"dgx-b300", "q3400", 800},
                                                                      {"qm9700", "qm9700", 400},
                                                                      {"sn5600", "sn5600", 800},
                                                                      {"dgx-h100", "sn2201", 1}})
            QTest::addRow("%s to %s", from, to) << from << to << speed;
    }

    void bringsLinkUpBetweenDevices()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(int, speed);
        Plan plan = parsePlanDsl(QString("a = %1; b = %2").arg(from, to));
        VERIFY_OK(connectDevices(plan, "a", "b"));
        const Analysis analysis(plan);
        QCOMPARE(summarizeFindings(analysis), "");
        QVERIFY(analysis.links().at(0).up);
        QCOMPARE(analysis.links().at(0).speed.total(), gbps(speed));
    }

    void connectsServerOnLeafRail()
    {
        Plan plan = parsePlanDsl("s1 = dgx-h100; s2 = dgx-h100; l1 = qm9700; l2 = qm9700");
        for (const auto &[server, leaf] : {std::pair{"s1", "l1"}, {"s1", "l2"}, {"s2", "l2"}})
            VERIFY_OK(connectDevices(plan, server, leaf));
        const Analysis analysis(plan);
        QList<int> rails;
        for (const Link &link : analysis.links())
            if (link.b.device == getDeviceId(plan, "l2"))
                rails << findRail(plan, link.a).value();
        QCOMPARE(rails, (QList{1, 1}));
    }

    void rejectsProtocolMismatchWithReason()
    {
        Plan plan = parsePlanDsl("a = qm9700; b = sn5600");
        QCOMPARE(connectDevices(plan, "a", "b").error(), "a runs InfiniBand, and b runs Ethernet.");
    }

    void installsAndChecksForcedPart()
    {
        Plan plan = parsePlanDsl("s = dgx-h100; w = sn5600");
        VERIFY_OK(connectDevices(plan, "s", "w", "MFP7E10"));
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        VERIFY_OK(connectDevices(plan, "s", "w", "A/uu/OM4"));
        QCOMPARE(summarizeFindings(Analysis(plan)), "error polarity");
    }

    void connectsBreakoutLegsToDifferentDevices()
    {
        Plan plan = parsePlanDsl("w = qm9700; a = gpu; b = gpu");
        VERIFY_OK(connectDevices(plan, "a", "w", "MCP7Y50"));
        QCOMPARE(summarizeFindings(Analysis(plan)), "error breakout-mode");
        plan.modify(CageRef{getDeviceId(plan, "w"), 0}).mode = Mode::parse(u"4x200/2");
        VERIFY_OK(connectDevices(plan, "w", "b"));
        QCOMPARE(plan.cables().size(), 1);
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QCOMPARE(Analysis(plan).fabric().counts().linkCount, 2);
    }

    void bringsLinkUpThroughPanels()
    {
        Plan plan = parsePlanDsl("s = dgx-h100; p = panel-mpo12; q = panel-mpo12; w = qm9700");
        for (const auto &[from, to] : {std::pair{"s", "p"}, {"p", "q"}, {"q", "w"}})
            VERIFY_OK(connectDevices(plan, from, to));
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QCOMPARE(Analysis(plan).links().at(0).legs.size(), 3);
    }

    void removesModuleWithLastCableOfCage()
    {
        Plan plan = parsePlanDsl("s = dgx-h100; w = sn5600");
        removeCables(plan, {connectDevices(plan, "s", "w").value()});
        for (const Device &device : plan.devices())
            QVERIFY(std::ranges::all_of(device.setups, [](const CageSetup &setup) { return setup == CageSetup(); }));
    }

    void keepsPlanValidAndUndoableUnderRandomEdits()
    {
        QVERIFY(rc::check([] {
            const Plan start =
                parsePlanDsl("w = qm9700; x = qm9700; e = sn5600; s = dgx-h100; g = gpu; p = panel-mpo12");
            Analysis current(start);
            std::vector<Edit> undo;
            for (int step = 0; step < 8; ++step) {
                Plan plan = current.plan();
                editAtRandom(plan);
                RC_ASSERT(validate(plan).has_value());
                undo.push_back(Edit::computeDiff(plan, current.plan()));
                current = Analysis(plan, current);
                const Analysis full(plan);
                RC_ASSERT(current.links() == full.links());
                RC_ASSERT(current.findings() == full.findings());
            }
            Plan plan = current.plan();
            for (; !undo.empty(); undo.pop_back())
                plan.applyUndoableEdit(undo.back());
            RC_ASSERT(encodePlan(plan).toStdString() == encodePlan(start).toStdString());
        }));
    }
};

const SuiteRegistration<CablingTest> cablingTest;

} // namespace railyard::test

#include "cabling_test.moc"
