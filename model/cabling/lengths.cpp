#include "model/cabling/lengths.h"

#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/plan/trunks.h"

namespace railyard {
namespace {

bool hasShortLeg(const Plan &plan, const Cable &cable)
{
    return cable.part && computeMaxRouteLength(plan, cable) > cable.length;
}

void setSheathLength(Plan &plan, const std::vector<CableId> &sheath, Millimetres length)
{
    for (const CableId id : sheath)
        if (Cable cable = plan.cables()[id]; std::exchange(cable.length, length) != length)
            plan.put(std::move(cable));
}

void lengthenSheath(Plan &plan, const std::vector<CableId> &sheath)
{
    Millimetres route;
    for (const CableId id : sheath)
        route = std::max(route, computeMaxRouteLength(plan, plan.cables()[id]));
    if (const CablePartPtr part = plan.cables()[sheath.front()].part)
        if (const std::optional<Millimetres> length = part->findShortestLength(route))
            setSheathLength(plan, sheath, *length);
}

} // namespace

std::set<CableId> findShortCables(const Plan &plan)
{
    std::set<CableId> cables;
    for (const Cable &cable : plan.cables())
        if (hasShortLeg(plan, cable))
            cables.insert(cables.end(), cable.id);
    return cables;
}

void fixShortCables(Plan &plan, const Catalog &catalog)
{
    const std::set<CableId> cables = findShortCables(plan);
    for (const auto &[first, sheath] : groupBySheath(plan, cables))
        lengthenSheath(plan, sheath);
    for (const CableId id : cables) {
        // Reselecting parts for one cable also reselects them for the cables that share its modules.
        const Cable *cable = plan.cables().find(id);
        if (!cable ||
            (!hasShortLeg(plan, *cable) && std::get<0>(computeFindingScore(plan, getCableCages(*cable))) == 0))
            continue;
        if (Plan trial = plan; reselectParts(trial, catalog, {id}))
            plan = std::move(trial);
    }
}

Result<void> setCableLengths(Plan &plan, const std::set<CableId> &cables, Millimetres length)
{
    for (const CableId id : cables)
        if (const CablePartPtr &part = plan.cables()[id].part; part && part->findShortestLength(length) != length)
            return makeError(Tr::tr("%1 is a %2, which is not available in %3. The nearest length is %4.")
                                 .arg(formatLabel(id), part->id, toDisplayString(length),
                                      toDisplayString(findNearestLength(*part, length))));
    for (const auto &[first, sheath] : groupBySheath(plan, cables))
        setSheathLength(plan, sheath, length);
    return {};
}

} // namespace railyard
