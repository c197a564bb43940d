#include "model/documents/revisions.h"
#include "model/generator/pod.h"
#include "model/rules/waivers.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

class PlanDigestTest : public QObject {
    Q_OBJECT

    static Plan createPod() { return designPod(Catalog::builtIn(), {"dgx-h100", 4, "sn5600"}).value(); }

    /// Returns nullopt if the rule has no finding.
    static std::optional<bool> isRuleWaived(const Plan &plan, Rule rule)
    {
        const Analysis analysis(plan);
        const auto found = std::ranges::find(analysis.findings(), rule, &Finding::rule);
        return found == analysis.findings().end() ? std::nullopt : std::optional(!found->isOpen());
    }

    static void setRackLimit(Plan &plan, double watts)
    {
        Rack rack = plan.racks()[plan.devices()[getDeviceId(plan, "node-01")].rackPosition->rack];
        rack.maxWatts = Watts{watts};
        plan.put(rack);
    }

    static void editFirstCable(Plan &plan, const std::function<void(Cable &)> &edit)
    {
        Cable cable = *plan.cables().begin();
        edit(cable);
        plan.put(cable);
    }

private Q_SLOTS:
    void rackPowerWaiverLapsesWithLimit()
    {
        Plan plan = createPod();
        setRackLimit(plan, 15'000);
        addWaivers(plan, Analysis(plan).findings(), "Agreed");
        plan.modify(getDeviceId(plan, "node-01")).name = "renamed";
        QCOMPARE(isRuleWaived(plan, Rule::RackPower), true);
        plan.modify(getDeviceId(plan, "renamed")).name = "node-01";
        setRackLimit(plan, 10'000);
        QCOMPARE(isRuleWaived(plan, Rule::RackPower), false);
    }

    void settingWaiverLapsesWithSetting_data()
    {
        QTest::addColumn<int>("setting");
        QTest::addColumn<int>("rule");
        QTest::addColumn<int>("waivedValue");
        QTest::addColumn<int>("laterValue");
        QTest::newRow("MTU") << int(Setting::Mtu) << int(Rule::Mtu) << 4000 << 1500;
        QTest::newRow("QoS") << int(Setting::Priority) << int(Rule::Qos) << 4 << 5;
    }

    void settingWaiverLapsesWithSetting()
    {
        QFETCH(int, setting);
        QFETCH(int, rule);
        QFETCH(int, waivedValue);
        QFETCH(int, laterValue);
        Plan plan = createPod();
        const DeviceId leaf = getDeviceId(plan, "leaf-01");
        plan.modify(leaf).configuration.overrides[Setting(setting)] = waivedValue;
        addWaivers(plan, Analysis(plan).findings(), "Agreed");
        QCOMPARE(isRuleWaived(plan, Rule(rule)), true);
        plan.modify(leaf).configuration.overrides[Setting(setting)] = laterValue;
        QCOMPARE(isRuleWaived(plan, Rule(rule)), false);
    }

    void reachWaiverLapsesWithRoute()
    {
        Plan plan = createPod();
        editFirstCable(plan, [](Cable &cable) { cable.measuredRoute = metres(20); });
        addWaivers(plan, Analysis(plan).findings(), "Agreed");
        QCOMPARE(isRuleWaived(plan, Rule::Reach), true);
        editFirstCable(plan, [](Cable &cable) { cable.measuredRoute = metres(25); });
        QCOMPARE(isRuleWaived(plan, Rule::Reach), false);
    }

    void revisionCoversEveryInstalledProperty()
    {
        Plan issued = createPod();
        VERIFY_OK(issueRevision(issued, "A", {}, {2026, 3, 1}));
        const CageRef cage{getDeviceId(issued, "leaf-01"), 0};
        const std::vector<std::function<void(Plan &)>> edits{
            [](Plan &plan) { editFirstCable(plan, [](Cable &cable) { cable.phase = BuildPhase(2); }); },
            [](Plan &plan) { editFirstCable(plan, [](Cable &cable) { cable.trunk = cable.id; }); },
            [](Plan &plan) { editFirstCable(plan, [](Cable &cable) { cable.attributes["label"] = "X"; }); },
            [&](Plan &plan) { plan.modify(cage).protocol = Protocol::InfiniBand; },
            [&](Plan &plan) { plan.modify(cage).firmware = "1.2"; },
            [&](Plan &plan) { plan.modify(cage.device).phase = BuildPhase::Installed; },
            [&](Plan &plan) { plan.modify(cage.device).configuration.overrides[Setting::Mtu] = 1500; },
            [](Plan &plan) { plan.header.settings.slackPerEnd = metres(2); },
            [](Plan &plan) { setRackLimit(plan, 1); }};
        for (const auto &[index, edit] : std::views::enumerate(edits)) {
            Plan edited = issued;
            edit(edited);
            QVERIFY2(!matchesLastRevision(edited), qPrintable(QString::number(index)));
        }
        issued.modify(cage.device).position += QPoint(5, 5);
        issued.header.documents.modify().pricing.sparePercent[PartKind::Cable] = 5;
        QVERIFY(matchesLastRevision(issued));
    }
};

const SuiteRegistration<PlanDigestTest> planDigestTest;

} // namespace railyard::test

#include "plan_digest_test.moc"
