#include "model/cabling/couplers.h"

#include "model/cabling/forced_parts.h"
#include "model/layout/arrange.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

const Millimetres extensionLength = metres(2);

QPoint findFreePositionBetween(const Plan &plan, const Cable &cable, Socket near)
{
    const QPoint from = plan.devices()[near.device].position;
    const std::optional<Socket> &far = cable.ends[0] == near ? cable.ends[1] : cable.ends[0];
    return findFreePositionNear(plan, far ? (from + plan.devices()[far->device].position) / 2 : from);
}

} // namespace

Result<void> insertCoupler(Plan &plan, const Catalog &catalog, CableEnd end, const DevicePartPtr &coupler)
{
    Cable cable = plan.cables()[end.cable];
    const std::optional<Socket> socket = cable.ends[end.end];
    if (!cable.part || !cable.part->isFibre() || !socket || !coupler->panelUnit.keying)
        return makeError(Tr::tr("A fibre adapter can only be added to the end of a connected fibre cable."));
    const DeviceId panel =
        plan.put(Device{.name = NameAllocator(plan).allocateName(coupler->panelPositions > 1 ? "panel" : "adapter"),
                        .part = coupler,
                        .position = findFreePositionBetween(plan, cable, *socket)});
    cable.ends[end.end] = Socket{panel, 0, 0};
    const CablePartPtr originalPart = cable.part;
    plan.put(std::move(cable));

    std::optional<std::pair<FindingScore, Dollars>> bestRank;
    Plan best;
    for (const CablePartPtr &family : catalog.cables()) {
        if (!family->isFibre() || family->isSplitter() || family->subunitCount > 1 ||
            family->fibre != originalPart->fibre ||
            family->connectors[0].ferrule != originalPart->connectors[end.end].ferrule)
            continue;
        for (const bool isReversed : {false, true}) {
            Plan trial = plan;
            const Socket rear{panel, 0, 1};
            trial.put(Cable{.part = family,
                            .length = *family->findShortestLength(extensionLength),
                            .ends = {isReversed ? *socket : rear, isReversed ? rear : *socket}});
            const std::pair rank(computeFindingScore(trial, {rear.cageRef()}), family->price);
            if (!bestRank || rank < *bestRank) {
                bestRank = rank;
                best = std::move(trial);
            }
        }
    }
    if (!bestRank)
        return makeError(Tr::tr("No cable in the catalogue extends %1.").arg(originalPart->id));
    plan = std::move(best);
    return {};
}

Result<void> removeCoupler(Plan &plan, CageRef position)
{
    std::optional<CableEnd> kept = plan.findCableEnd({position.device, position.cage, 0});
    std::optional<CableEnd> dropped = plan.findCableEnd({position.device, position.cage, 1});
    if (!kept || !dropped || kept->cable == dropped->cable || !plan.devices()[position.device].part->panelUnit.keying)
        return makeError(Tr::tr("Only a fibre adapter between two cables can be removed."));
    const auto getCableSize = [&](CableEnd end) {
        return std::pair(plan.cables()[end.cable].ends.size(), plan.cables()[end.cable].length);
    };
    if (getCableSize(*kept) < getCableSize(*dropped))
        std::swap(kept, dropped);
    if (plan.cables()[dropped->cable].ends.size() > 2)
        return makeError(Tr::tr("A fibre adapter between two breakout cables cannot be removed."));
    Cable cable = plan.cables()[kept->cable];
    cable.ends[kept->end] = plan.cables()[dropped->cable].ends[1 - dropped->end];
    plan.remove(dropped->cable);
    plan.put(std::move(cable));
    if (plan.getPluggedEnds(position.device).empty())
        plan.remove(position.device);
    return {};
}

} // namespace railyard
