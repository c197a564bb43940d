#include "model/rules/waivers.h"

#include "model/physical/physical_channel.h"
#include "model/plan_file/plan_digest.h"

#include <QSet>

namespace railyard {
namespace {

/// What a rule reads beyond the parts on the links of its finding.
struct RuleInputs {
    bool placement = false;     ///< Racks, U positions and route settings.
    bool wholeDevices = false;  ///< Every cage and cable of the devices that the finding names.
    bool configuration = false; ///< The settings of the fabric and of all devices.
    bool wholePlan = false;     ///< The finding states a count over the fabric.
};

RuleInputs getRuleInputs(Rule rule)
{
    using enum Rule;
    switch (rule) {
    case Reach:
    case Trunk:
    case RackSpace:
        return {.placement = true};
    case RackPower:
        return {.placement = true, .wholeDevices = true};
    case Power:
    case SplitProfile:
    case Planes:
    case Uplinks:
    case SinglePoint:
    case Unreachable:
        return {.wholeDevices = true};
    case Mtu:
    case Qos:
    case Ecn:
    case VirtualLanes:
    case Tenants:
    case Deadlock:
        return {.configuration = true};
    case Headroom:
        return {.wholeDevices = true, .configuration = true};
    case SubnetManager:
    case Lids:
    case NotChecked:
        return {.wholePlan = true};
    default:
        return {};
    }
}

/// Digests of the parts of a plan that many findings share, each computed on first use.
class SharedDigests {
public:
    explicit SharedDigests(const Plan &plan) : m_plan(plan) {}

    const QString &getConfigurationDigest() { return getDigest(m_configuration, &PlanDigest::addConfiguration); }
    const QString &getWholePlanDigest() { return getDigest(m_wholePlan, &PlanDigest::addWholePlan); }

private:
    const QString &getDigest(QString &cached, void (PlanDigest::*add)())
    {
        if (cached.isEmpty()) {
            PlanDigest digest(m_plan, {.identity = false, .placement = false});
            (digest.*add)();
            cached = digest.toString();
        }
        return cached;
    }

    const Plan &m_plan;
    QString m_configuration;
    QString m_wholePlan;
};

void addWholeDevices(const Plan &plan, const Finding &finding, FindingExtent &extent)
{
    for (const CageRef named : finding.cages) {
        for (int cage = 0; cage < std::ssize(plan.devices()[named.device].setups); ++cage)
            if (plan.devices()[named.device].setup(cage) != CageSetup())
                extent.cages.insert({named.device, cage});
        for (const PluggedEnd &plugged : plan.getPluggedEnds(named.device))
            extent.cables.insert(plugged.end.cable);
    }
}

/// Covers every input of the finding's rule. Names, phases and prices have no effect.
QString computeWaiverState(const Plan &plan, const Finding &finding, SharedDigests &shared)
{
    const RuleInputs inputs = getRuleInputs(finding.rule);
    if (inputs.wholePlan)
        return shared.getWholePlanDigest();
    FindingExtent extent = finding.rule == Rule::RackSpace || finding.rule == Rule::RackPower
                               ? FindingExtent{.cages = {std::from_range, finding.cages}}
                               : findExtent(plan, finding);
    if (inputs.wholeDevices)
        addWholeDevices(plan, finding, extent);

    PlanDigest digest(plan, {.identity = false, .placement = inputs.placement, .cages = false, .configuration = false});
    for (const CableId cable : extent.cables)
        digest.addCable(cable);
    for (DeviceId previous{}; const CageRef cage : extent.cages) {
        if (std::exchange(previous, cage.device) != cage.device) {
            digest.addDevice(cage.device);
            if (const std::optional<RackPosition> &place = plan.devices()[cage.device].rackPosition;
                place && inputs.placement)
                digest.addRack(place->rack);
        }
        digest.addCage(cage);
    }
    if (inputs.placement)
        digest.addRouteSettings();
    if (inputs.configuration)
        digest.addText(shared.getConfigurationDigest());
    return digest.toString();
}

} // namespace

FindingExtent findExtent(const Plan &plan, const Finding &finding)
{
    FindingExtent extent{{std::from_range, finding.cages}, {std::from_range, finding.cables}};
    if (extent.cables.empty())
        for (const CageRef cage : finding.cages)
            for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
                extent.cables.insert(plugged.end.cable);
    for (const CableId cable : auto(extent.cables))
        for (const PhysicalChannel &channel : traceChannelsThroughCable(plan, cable))
            for (const CableLeg &leg : channel.collectLegs())
                extent.cables.insert(leg.cable);
    for (const CableId cable : extent.cables)
        for (const std::optional<Socket> &end : plan.cables()[cable].ends)
            if (end)
                extent.cages.insert(end->cageRef());
    return extent;
}

QString computeWaiverState(const Plan &plan, const Finding &finding)
{
    SharedDigests shared(plan);
    return computeWaiverState(plan, finding, shared);
}

void addWaivers(Plan &plan, const std::vector<Finding> &findings, const QString &reason)
{
    removeWaivers(plan, findings);
    SharedDigests shared(plan);
    for (const Finding &finding : findings)
        plan.header.waivers.push_back({finding.key(), computeWaiverState(plan, finding, shared), reason});
}

void removeWaivers(Plan &plan, const std::vector<Finding> &findings)
{
    QSet<QString> keys;
    for (const Finding &finding : findings)
        keys << finding.key();
    std::erase_if(plan.header.waivers, [&](const Waiver &waiver) { return keys.contains(waiver.findingKey); });
}

void applyWaivers(const Plan &plan, std::vector<Finding> &findings)
{
    if (plan.header.waivers.empty())
        return;
    QHash<QString, const Waiver *> byKey;
    for (const Waiver &waiver : plan.header.waivers)
        byKey.insert(waiver.findingKey, &waiver);
    SharedDigests shared(plan);
    for (Finding &finding : findings)
        if (const Waiver *waiver = byKey.value(finding.key());
            waiver && waiver->partsDigest == computeWaiverState(plan, finding, shared))
            finding.waiverReason = waiver->reason;
}

} // namespace railyard
