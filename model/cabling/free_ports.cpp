#include "model/cabling/free_ports.h"

#include "model/cabling/part_constraints.h"
#include "model/rules/cage_rules.h"
#include "model/topology/fabric.h"

namespace railyard {
namespace {

/// Returns the most common rail among the host ports on `leaf`.
std::optional<int> findMajorityRail(const Plan &plan, DeviceId leaf)
{
    std::map<int, int> votes;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(leaf))
        for (const std::optional<Socket> &end : plan.cables()[plugged.end.cable].ends) {
            const DevicePart *part = end ? plan.devices()[end->device].part.get() : nullptr;
            if (!part || !part->isHost())
                continue;
            for (const int port : CageView(plan, end->cageRef()).getConnectorPorts(end->connector))
                if (const std::optional<int> rail = findRail(plan, {end->device, end->cage, port}))
                    ++votes[*rail];
        }
    if (votes.empty())
        return std::nullopt;
    return std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; })->first;
}

std::vector<PortRef> listFreePorts(const Plan &plan, const Device &device)
{
    std::vector<PortRef> ports;
    for (int cage = 0; cage < device.part->slotCount(); ++cage) {
        const bool isPanel = device.part->isPanel();
        if (!isPanel && findSplitLimitViolation(device, cage))
            continue;
        for (int port = 0; port < (isPanel ? device.part->panelUnit.socketCount() : device.mode(cage).portCount());
             ++port)
            if (isPortFree(plan, {device.id, cage, port}))
                ports.push_back({device.id, cage, port});
    }
    return ports;
}

/// Sorts `ports` so that trunks go to the rear and cords to the front, preferring positions whose other side is
/// occupied.
void orderPanelPorts(const Plan &plan, const Device &panel, const Device &peer, std::vector<PortRef> &ports)
{
    const int rear = panel.part->panelUnit.keying ? 1 : 0;
    std::ranges::stable_sort(ports, {}, [&](PortRef port) {
        return std::pair(plan.getPluggedEnds(port.cageRef()).empty(), (port.port == rear) != peer.part->isPanel());
    });
    // A second cord in the same position would loop back, so it needs a separate position.
    std::ranges::stable_partition(ports, [&](PortRef port) { return (port.port == rear) == peer.part->isPanel(); });
}

void orderCagePorts(const Plan &plan, const Device &device, const Device &peer, std::vector<PortRef> &ports)
{
    const Network preferredNetwork =
        peer.part->isSwitch() ? peer.part->cages[0].type->network : device.part->cages[0].type->network;
    const std::optional<int> rail =
        device.part->isHost() && peer.part->isSwitch() ? findMajorityRail(plan, peer.id) : std::nullopt;
    const bool isUplink = device.part->isSwitch() && peer.part->isSwitch() && device.intendedTier <= peer.intendedTier;
    std::ranges::stable_sort(ports, {}, [&](PortRef port) {
        const std::optional<int> portRail = device.part->isHost() ? findRail(plan, port) : std::nullopt;
        return std::tuple(device.part->cages[port.cage].type->network != preferredNetwork, !findLooseEnd(plan, port),
                          rail && portRail != rail, portRail.value_or(0),
                          isUplink && 2 * port.cage < device.part->slotCount() - 2);
    });
}

} // namespace

Socket getPortSocket(const Plan &plan, PortRef port)
{
    if (plan.devices()[port.device].part->isPanel())
        return {port.device, port.cage, port.port};
    return {port.device, port.cage, CageView(plan, port.cageRef()).getConnectorIndex(port.port)};
}

std::optional<CableEnd> findLooseEnd(const Plan &plan, PortRef port)
{
    const std::optional<CableEnd> near = plan.findCableEnd(getPortSocket(plan, port));
    if (!near)
        return std::nullopt;
    const Cable &cable = plan.cables()[near->cable];
    std::optional<int> far = near->end == 0 ? 1 : 0;
    if (cable.ends.size() > 2 && near->end == 0 && !plan.devices()[port.device].part->isPanel()) {
        const CageView cage(plan, port.cageRef());
        far = findSplitterLeg(*cable.part, cage.module, cage.mode->ports[port.port]);
    }
    return far && !cable.ends[*far] ? std::optional(CableEnd{cable.id, *far}) : std::nullopt;
}

bool isPortFree(const Plan &plan, PortRef port)
{
    if (!plan.devices()[port.device].part->isPanel()) {
        const CageView cage(plan, port.cageRef());
        if (cage.plug && cage.mode->ports[port.port].firstLane >= cage.plug->lanes)
            return false;
        // If the module was removed, its fibre cables keep the cage occupied until it has a module again.
        if (!cage.plug && std::ranges::any_of(cage.plugged, [&](const PluggedEnd &plugged) {
                return plan.cables()[plugged.end.cable].part != nullptr;
            }))
            return findLooseEnd(plan, port).has_value();
    }
    return !plan.findCableEnd(getPortSocket(plan, port)) || findLooseEnd(plan, port);
}

std::vector<PortRef> listCandidatePorts(const Plan &plan, const Endpoint &endpoint, DeviceId peer)
{
    if (endpoint.cage) {
        const PortRef port{endpoint.device, *endpoint.cage, endpoint.port};
        return isPortFree(plan, port) ? std::vector{port} : std::vector<PortRef>();
    }
    const Device &device = plan.devices()[endpoint.device];
    std::vector<PortRef> ports = listFreePorts(plan, device);
    (device.part->isPanel() ? orderPanelPorts : orderCagePorts)(plan, device, plan.devices()[peer], ports);

    std::set<std::tuple<const void *, const void *, QString, std::size_t, int>> seen;
    std::erase_if(ports, [&](PortRef port) {
        const CageSetup &setup = device.setup(port.cage);
        const void *type = device.part->isPanel() ? nullptr : device.part->cages[port.cage].type.get();
        return !seen.emplace(type, setup.module.get(), setup.mode ? setup.mode->toString() : QString(),
                             plan.getPluggedEnds(port.cageRef()).size(), port.port)
                    .second;
    });
    return ports;
}

} // namespace railyard
