#include "model/cabling/recable.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/forced_parts.h"
#include "model/physical/physical_channel.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

/// Returns the transitive closure of `cables` over cables that share a cage.
Result<std::set<CableId>> expandToSharedCages(const Plan &plan, std::set<CableId> cables)
{
    std::vector<CableId> pending(cables.begin(), cables.end());
    while (!pending.empty()) {
        const Cable &cable = plan.cables()[pending.back()];
        pending.pop_back();
        for (const CageRef cage : getCableCages(cable)) {
            const DevicePart &part = *plan.devices()[cage.device].part;
            if (part.isPanel() || !part.isKnown())
                return makeError(
                    Tr::tr(
                        "%1 is not a direct link between known models, so its optics and cables cannot be reselected.")
                        .arg(formatLabel(cable)));
            for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
                if (cables.insert(plugged.end.cable).second)
                    pending.push_back(plugged.end.cable);
        }
    }
    return cables;
}

/// Returns the port pairs that `cable` links or, if it carries no link, the ports at its two ends.
std::vector<PortPair> findConnectedPorts(const Plan &plan, const Cable &cable)
{
    std::vector<PortPair> pairs;
    if (!cable.ends[0])
        return pairs;
    for (const PhysicalChannel &channel : traceChannels(plan, cable.ends[0]->cageRef()))
        if (channel.far() && channel.collectLegs()[0].cable == cable.id)
            pairs.push_back({channel.near, *channel.far()});
    if (!pairs.empty() || cable.ends.size() != 2 || !cable.ends[1])
        return pairs;
    const auto getFirstPort = [&](Socket socket) {
        const std::vector<int> socketPorts = CageView(plan, socket.cageRef()).getConnectorPorts(socket.connector);
        return PortRef{socket.device, socket.cage, socketPorts.empty() ? 0 : socketPorts[0]};
    };
    return {{getFirstPort(*cable.ends[0]), getFirstPort(*cable.ends[1])}};
}

/// Gives each new cable the id and user-entered fields of the cable that it replaces.
void preserveLabels(Plan &plan, const std::vector<CableId> &createdCables,
                    const std::map<PortRef, const Cable *> &oldCableByPort, std::uint32_t nextId)
{
    std::vector<Cable> newCables;
    for (const CableId id : createdCables) {
        const Cable &created = plan.cables()[id];
        const std::vector<PortPair> joined = findConnectedPorts(plan, created);
        const auto known =
            std::ranges::find_if(joined, [&](const PortPair &pair) { return oldCableByPort.contains(pair.a); });
        newCables.push_back(*oldCableByPort.at(known->a));
        newCables.back().part = created.part;
        newCables.back().length = created.length;
        newCables.back().ends = created.ends;
        newCables.back().reportedSpeed = {};
        if (std::exchange(newCables.back().trunk, std::nullopt) == newCables.back().id)
            newCables.back().id = {}; // The trunk that the cable leaves keeps the label.
    }
    for (const CableId id : createdCables)
        plan.remove(id);
    plan.header.nextIds.cable = nextId;
    for (Cable &cable : newCables) {
        if (plan.cables().find(cable.id))
            cable.id = {}; // One splitter has become several cables.
        plan.put(std::move(cable));
    }
}

} // namespace

Result<void> reselectParts(Plan &plan, const Catalog &catalog, const std::set<CableId> &cables,
                           const PartConstraints &constraints)
{
    return reselectPartsAfterMove(plan, Plan(plan), catalog, cables, {}, constraints);
}

Result<void> reselectPartsAfterMove(Plan &plan, const Plan &before, const Catalog &catalog,
                                    const std::set<CableId> &cables, const PortMap &moves,
                                    const PartConstraints &constraints)
{
    const Result<std::set<CableId>> affectedCables = expandToSharedCages(before, cables);
    if (!affectedCables)
        return makeError(affectedCables.error());
    const auto mapPort = [&](PortRef port) { return moves.contains(port) ? moves.at(port) : port; };
    std::vector<PortPair> pairs;
    std::map<PortRef, const Cable *> oldCableByPort;
    for (const CableId id : *affectedCables) {
        const Cable &cable = before.cables()[id];
        for (const PortPair &joined : findConnectedPorts(before, cable)) {
            PortPair pair{mapPort(joined.a), mapPort(joined.b), cable.measuredRoute};
            // Outside racks, the old cable's length is all that is known of the route.
            if (!pair.route && !computeRouteLength(plan, pair.a.device, pair.b.device) && cable.length > Millimetres{})
                pair.route = cable.length;
            if (!oldCableByPort.try_emplace(pair.a, &cable).second ||
                !oldCableByPort.try_emplace(pair.b, &cable).second)
                return makeError(Tr::tr("%1 does not connect exactly one port to one port. Fix its breakout first.")
                                     .arg(formatLabel(id)));
            pairs.push_back(pair);
        }
        plan.remove(id);
        for (const CageRef cage : getCableCages(cable))
            if (cage.cage < plan.devices()[cage.device].part->slotCount())
                insertModule(plan, cage, nullptr);
    }
    const std::uint32_t nextId = plan.header.nextIds.cable;
    return cablePorts(plan, catalog, pairs, constraints).transform([&](const std::vector<CableId> &createdCables) {
        preserveLabels(plan, createdCables, oldCableByPort, nextId);
    });
}

void swapSocketContents(Plan &plan, Socket a, Socket b)
{
    const std::array<std::pair<std::optional<CableEnd>, Socket>, 2> moves{
        {{plan.findCableEnd(a), b}, {plan.findCableEnd(b), a}}};
    for (const bool isPlugging : {false, true})
        for (const auto &[end, target] : moves) {
            if (!end)
                continue;
            Cable cable = plan.cables()[end->cable];
            cable.ends[end->end] = isPlugging ? std::optional(target) : std::nullopt;
            plan.put(std::move(cable));
        }
}

} // namespace railyard
