#include "model/plan/removal.h"

namespace railyard {
void clearCageIfIdle(Plan &plan, CageRef cage)
{
    const Device *device = plan.devices().find(cage.device);
    if (!device || !plan.getPluggedEnds(cage).empty())
        return;
    if (device->setup(cage.cage).module || device->setup(cage.cage).mode) {
        CageSetup &setup = plan.modify(cage);
        setup = {.protocol = setup.protocol, .fec = setup.fec, .alias = setup.alias};
    }
    const std::span<const IntendedLinkId> deviceIntendedLinks = plan.getIntendedLinks(cage.device);
    for (const IntendedLinkId id : std::vector(deviceIntendedLinks.begin(), deviceIntendedLinks.end()))
        if (plan.intendedLinks()[id].a.cageRef() == cage || plan.intendedLinks()[id].b.cageRef() == cage)
            plan.remove(id);
}

void removeCables(Plan &plan, const std::set<CableId> &cables)
{
    for (const CableId id : cables) {
        const std::vector<std::optional<Socket>> ends = plan.cables()[id].ends;
        plan.remove(id);
        for (const std::optional<Socket> &end : ends)
            if (end)
                clearCageIfIdle(plan, end->cageRef());
    }
}

void removeDevices(Plan &plan, const std::set<DeviceId> &devices)
{
    const auto isOnRemainingDevice = [&](const std::optional<Socket> &end) {
        return end && !devices.contains(end->device);
    };
    std::set<CableId> orphanedCables;
    for (const DeviceId device : devices)
        for (const PluggedEnd &plugged : plan.getPluggedEnds(device)) {
            const Cable &cable = plan.cables()[plugged.end.cable];
            if (!isOnRemainingDevice(cable.ends[0]) || std::ranges::count_if(cable.ends, isOnRemainingDevice) < 2)
                orphanedCables.insert(cable.id);
        }
    removeCables(plan, orphanedCables);
    for (const DeviceId device : devices)
        plan.remove(device);
}

void unplugCableEnd(Plan &plan, CableEnd end)
{
    Cable cable = plan.cables()[end.cable];
    cable.ends[end.end].reset();
    if (std::ranges::any_of(cable.ends, &std::optional<Socket>::has_value))
        plan.put(std::move(cable));
    else
        plan.remove(end.cable);
}

} // namespace railyard
