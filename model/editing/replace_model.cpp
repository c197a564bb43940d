#include "model/editing/replace_model.h"

#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/layout/rack_slots.h"
#include "model/physical/physical_channel.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/plan/plan_invariants.h"
#include "model/topology/fabric.h"

namespace railyard {
namespace {

/// The ports of the device that have a cable, each with its speed.
std::map<PortRef, Mbps> listUsedPorts(const Plan &plan, const Device &device)
{
    std::map<PortRef, Mbps> used;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(device.id)) {
        const Cable &cable = plan.cables()[plugged.end.cable];
        const CageView cage(plan, plugged.socket.cageRef());
        for (const int port : cage.getConnectorPorts(plugged.socket.connector))
            used[{device.id, plugged.socket.cage, port}] =
                (cable.part ? cage.mode->ports[port].speed : cable.reportedSpeed).total();
    }
    return used;
}

/// The mode with most ports of that speed.
const Mode *findModeAtSpeed(const CageType &type, Mbps speed)
{
    const Mode *best = nullptr;
    for (const ModeOption &option : type.modes)
        if (!option.oddCagesOnly && option.mode.ports[0].speed.total() == speed &&
            (!best || option.mode.portCount() > best->portCount()))
            best = &option.mode;
    return best;
}

/// Returns whether `port` of the new model's `cage` corresponds to the port `old`.
bool isCorrespondingPort(const Plan &plan, PortRef old, const Cage &cage, const LogicalPort &port)
{
    const Device &device = plan.devices()[old.device];
    const Cage &oldCage = device.part->cages[old.cage];
    if (!device.part->isHost())
        return !device.part->isKnown() || oldCage.type->network == cage.type->network;
    if (device.part->isKnown())
        return oldCage.type->network == cage.type->network && findRail(plan, old) == cage.findGpuOnLane(port.firstLane);
    const std::optional<int> number = findRail(plan, old);
    const QString name = cage.hostNames.value(port.firstLane * cage.hostNames.size() / cage.type->lanes);
    return !number || name.isEmpty() || name == QString("mlx5_%1").arg(*number);
}

/// Maps each used port to a port of the new model at the same speed: by GPU for a host, in order for a switch.
Result<PortMap> mapPorts(const Plan &plan, const Device &old, Device &newDevice)
{
    PortMap map;
    std::set<PortRef> assignedPorts;
    for (const auto &[port, speed] : listUsedPorts(plan, old)) {
        const auto tryAssignInCage = [&, port = port, speed = speed](int cage) {
            const Cage &candidate = newDevice.part->cages[cage];
            const Mode *mode =
                newDevice.setup(cage).mode ? &*newDevice.setup(cage).mode : findModeAtSpeed(*candidate.type, speed);
            for (int index = 0; mode && index < mode->portCount(); ++index)
                if (mode->ports[index].speed.total() == speed &&
                    isCorrespondingPort(plan, port, candidate, mode->ports[index]) &&
                    assignedPorts.insert({old.id, cage, index}).second) {
                    map[port] = {old.id, cage, index};
                    const Mode selectedMode = *mode;
                    newDevice.modifySetup(cage).mode = selectedMode;
                    return true;
                }
            return false;
        };
        // If the faceplates match, cables stay in their current cages.
        const Mode *firstCageMode = findModeAtSpeed(*newDevice.part->cages[0].type, speed);
        const int ordinal = port.cage * old.mode(port.cage).portCount();
        const int start = old.part->isSwitch() && firstCageMode
                              ? ordinal / firstCageMode->portCount() % newDevice.part->slotCount()
                              : 0;
        int step = 0;
        while (step < newDevice.part->slotCount() && !tryAssignInCage((start + step) % newDevice.part->slotCount()))
            ++step;
        if (step == newDevice.part->slotCount())
            return makeError(
                Tr::tr("%1 has no free %2 port for %3.")
                    .arg(getModelName(*newDevice.part), toDisplayString(speed), formatEndpoint(plan, port)));
    }
    for (int cage = 0; cage < std::ssize(newDevice.setups); ++cage)
        if (newDevice.setups[cage].mode == newDevice.part->cages[cage].type->modes[0].mode)
            newDevice.setups[cage].mode.reset();
    return map;
}

/// Whether every plug can stay in the cage that it is in.
bool canKeepPlugs(const Plan &plan, const Device &old, const Device &newDevice, const PortMap &map)
{
    return std::ranges::all_of(map, [&](const auto &move) {
        const CageView cage(plan, move.first.cageRef());
        if (move.first != move.second || !cage.plug)
            return false;
        const Cage &newCage = newDevice.part->cages[cage.ref.cage];
        const std::optional<Protocol> protocol = newCage.type->protocols.getSoleProtocol();
        return old.mode(cage.ref.cage) == newDevice.mode(cage.ref.cage) &&
               isPlugCompatible(newCage, *cage.mode, *cage.plug) &&
               (!protocol || cage.plugPart().protocols.has(*protocol));
    });
}

/// Moves cables without a part to their new ports. All are removed first, as two may swap ports.
void moveUncheckedCables(Plan &plan, const std::set<CableId> &cables, const PortMap &ports)
{
    std::vector<Cable> moved;
    for (const CableId id : cables) {
        moved.push_back(plan.cables()[id]);
        plan.remove(id);
    }
    for (Cable &cable : moved) {
        for (std::optional<Socket> &end : cable.ends)
            if (const auto to = end ? ports.find({end->device, end->cage, end->connector}) : ports.end();
                to != ports.end())
                end = Socket{end->device, to->second.cage, to->second.port};
        plan.put(std::move(cable));
    }
}

/// Moves devices that have become taller within their rack until they fit. A device that cannot fit stays, and gets a
/// finding. Returns the direct cables that are then too short.
std::set<CableId> restackDevices(Plan &plan, const Plan &before, const std::set<DeviceId> &devices)
{
    const auto hasGrown = [&](const Device &device) {
        return device.rackPosition && devices.contains(device.id) &&
               device.part->rackUnits > before.devices()[device.id].part->rackUnits;
    };
    std::map<RackId, RackSlots> slotsByRack;
    std::vector<DeviceId> grown;
    for (const Device &device : plan.devices()) {
        if (!device.rackPosition)
            continue;
        RackSlots &rack =
            slotsByRack.try_emplace(device.rackPosition->rack, plan.racks()[device.rackPosition->rack]).first->second;
        hasGrown(device) ? grown.push_back(device.id) : rack.occupy(device.rackPosition->unit, device.part->rackUnits);
    }
    for (const DeviceId id : grown) {
        Device &device = plan.modify(id);
        RackSlots &rack = slotsByRack.at(device.rackPosition->rack);
        const int height = device.part->rackUnits;
        device.rackPosition->unit = (device.part->isHost() ? rack.findLowest(height) : rack.findHighest(height))
                                        .value_or(device.rackPosition->unit);
        rack.occupy(device.rackPosition->unit, height);
    }
    std::set<CableId> tooShort;
    for (const DeviceId id : grown)
        for (const PluggedEnd &plugged : plan.getPluggedEnds(id)) {
            const Cable &cable = plan.cables()[plugged.end.cable];
            const auto isPanel = [&](CageRef cage) { return plan.devices()[cage.device].part->isPanel(); };
            if (isLegTooShort(plan, cable, std::max(1, plugged.end.end)) &&
                std::ranges::none_of(getCableCages(cable), isPanel))
                tooShort.insert(cable.id);
        }
    return tooShort;
}

} // namespace

bool canReplace(const DevicePart &old, const DevicePart &model)
{
    return old.isHost() ? model.isHost() : old.kind == model.kind;
}

Result<void> replaceModel(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices,
                          const DevicePartPtr &model)
{
    const Plan before = plan;
    std::set<CableId> checkedCables;
    std::set<CableId> uncheckedCables;
    PortMap ports;
    for (const DeviceId id : devices) {
        const Device &old = before.devices()[id];
        if (old.part == model || !canReplace(*old.part, *model))
            continue;
        Device newDevice = old;
        newDevice.part = model;
        newDevice.setups.clear();
        const Result<PortMap> map = model->isPanel() ? PortMap() : mapPorts(before, old, newDevice);
        if (!map)
            return makeError(map.error());
        const bool keepsPlugs = canKeepPlugs(before, old, newDevice, *map);
        for (const PluggedEnd &plugged : model->isPanel() ? std::span<const PluggedEnd>() : before.getPluggedEnds(id)) {
            if (keepsPlugs)
                newDevice.modifySetup(plugged.socket.cage).module = old.setup(plugged.socket.cage).module;
            else
                (before.cables()[plugged.end.cable].part ? checkedCables : uncheckedCables).insert(plugged.end.cable);
        }
        ports.insert(map->begin(), map->end());
        plan.put(std::move(newDevice));
    }
    moveUncheckedCables(plan, uncheckedCables, ports);
    checkedCables.merge(restackDevices(plan, before, devices));
    return reselectPartsAfterMove(plan, before, catalog, checkedCables, ports).and_then([&] { return validate(plan); });
}

} // namespace railyard
