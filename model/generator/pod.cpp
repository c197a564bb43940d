#include "model/generator/pod.h"

#include "model/cabling/free_ports.h"
#include "model/generator/blueprint.h"
#include "model/generator/pod_options.h"
#include "model/layout/arrange.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"

namespace railyard {
namespace {

/// Returns a name prefix that is unique to this pod; empty for the first pod of a plan.
QString choosePodPrefix(const Plan &site)
{
    for (int pod = 1; site.devices().size() > 0; ++pod) {
        QString prefix = QString("pod%1-").arg(pod + 1);
        if (std::ranges::none_of(site.devices(), [&](const Device &device) { return device.name.startsWith(prefix); }))
            return prefix;
    }
    return {};
}

/// Assigns cable phases. Panels and trunks are installed in the first phase, so that growth adds only cords.
void assignCablePhases(Plan &plan, const Plan &site)
{
    for (const Plan before = plan; const Device &device : before.devices())
        if (device.part->isPanel() && device.phase > BuildPhase::First && !site.devices().find(device.id))
            plan.modify(device.id).phase = BuildPhase::First;
    const auto setCablePhase = [&](CableId id, BuildPhase phase) {
        Cable cable = plan.cables()[id];
        if (std::exchange(cable.phase, phase) != phase)
            plan.put(std::move(cable));
    };
    for (const Plan before = plan; const Cable &cable : before.cables())
        if (!site.cables().find(cable.id))
            setCablePhase(cable.id, getBuildPhase(before, cable));
    // The cord at the far end of a channel gets the phase of the device at the near end.
    for (const IntendedLink &intendedLink : plan.intendedLinks()) {
        const BuildPhase phase =
            std::max(plan.devices()[intendedLink.a.device].phase, plan.devices()[intendedLink.b.device].phase);
        for (const PortRef end : {intendedLink.a, intendedLink.b})
            if (const auto cord = plan.findCableEnd(getPortSocket(plan, end)); cord && !site.cables().find(cord->cable))
                setCablePhase(cord->cable, phase);
    }
}

} // namespace

Result<void> rackBlueprint(Plan &plan, const PodRequest &request, const Blueprint &blueprint, HallFullPolicy fullPolicy)
{
    std::vector<Hall> &halls = plan.header.halls;
    if (blueprint.halls.size() > 1) {
        halls.resize(std::max(halls.size(), blueprint.halls.size()));
        halls[1].distance = request.secondHallDistance;
    }
    for (int hall = 0; hall < std::ssize(blueprint.halls); ++hall) {
        const bool hasRacks = std::ranges::contains(plan.racks(), hall, &Rack::hall);
        Result<void> result =
            (hasRacks ? rackInExistingHall : rackInNewRows)(plan, hall, blueprint.halls[hall], blueprint.limits);
        if (!result && hasRacks && fullPolicy == HallFullPolicy::AddRows)
            result = rackInNewRows(plan, hall, blueprint.halls[hall], blueprint.limits);
        if (!result)
            return result;
    }
    return {};
}

Result<void> buildBlueprint(Plan &plan, const Plan &site, const Catalog &catalog, const PodRequest &request,
                            const Blueprint &blueprint, HallFullPolicy fullPolicy)
{
    return rackBlueprint(plan, request, blueprint, fullPolicy)
        .and_then([&] { return cableBlueprint(plan, catalog, request, blueprint.links); })
        .transform([&] {
            if (request.finalServerCount > request.serverCount)
                assignCablePhases(plan, site);
            arrangeByTier(plan);
        });
}

Result<Plan> designPod(const Catalog &catalog, const PodRequest &request, const Plan &site)
{
    Plan plan = site;
    const QString prefix = choosePodPrefix(site);
    const Result<Blueprint> blueprint = draftPod(plan, catalog, request, prefix);
    if (!blueprint)
        return makeError(blueprint.error());
    if (plan.header.settings.title.isEmpty())
        plan.header.settings.title =
            formatPodTitle(blueprint->shape, std::max(request.serverCount, request.finalServerCount));
    if (prefix.isEmpty())
        plan.header.generatorOptions = toOptionValues(request);
    return buildBlueprint(plan, site, catalog, request, *blueprint, HallFullPolicy::Fail).transform([&] {
        return std::move(plan);
    });
}

} // namespace railyard
