#include "model/layout/placement.h"

#include "model/layout/rack_slots.h"
#include "model/rules/rack_load.h"

namespace railyard {
namespace {

class RackFiller {
public:
    RackFiller(Plan &plan, RackId rack) : m_plan(plan), m_rack(plan.racks()[rack]), m_slots(m_rack)
    {
        for (const Device &device : plan.devices())
            if (device.rackPosition && device.rackPosition->rack == rack)
                occupyUnits(device);
    }

    /// Places the device in the first free space whose lowest U is between `minUnit` and `maxUnit`.
    Result<void> placeDevice(DeviceId id, int minUnit, int maxUnit)
    {
        Device &device = m_plan.modify(id);
        const int height = device.part->rackUnits;
        if (const std::optional<int> unit = m_slots.findLowest(height, std::max(1, minUnit));
            unit && *unit <= maxUnit) {
            device.rackPosition = RackPosition{m_rack.id, *unit};
            occupyUnits(device);
            return {};
        }
        return makeError((minUnit == maxUnit
                              ? Tr::tr("%1 needs %2 U, but rack %3 has too little free space at that position.")
                              : Tr::tr("%1 needs %2 U, but rack %3 has too little free space."))
                             .arg(device.name, toDisplayString(height), m_rack.name));
    }

    int unitCount() const { return m_rack.unitCount; }

private:
    void occupyUnits(const Device &device)
    {
        m_slots.occupy(device.rackPosition->unit, getTopUnit(device) - device.rackPosition->unit + 1);
    }

    Plan &m_plan;
    Rack m_rack;
    RackSlots m_slots;
};

} // namespace

Result<void> placeDevices(Plan &plan, const std::vector<DeviceId> &devices, RackPosition first)
{
    unrackDevices(plan, devices);
    RackFiller filler(plan, first.rack);
    for (const DeviceId id : devices)
        if (Result<void> result =
                filler.placeDevice(id, first.unit, id == devices.front() ? first.unit : filler.unitCount());
            !result)
            return result;
    return {};
}

Result<void> placeInRack(Plan &plan, const std::vector<DeviceId> &devices, RackId rack)
{
    RackFiller filler(plan, rack);
    for (const DeviceId id : devices)
        if (plan.devices()[id].rackPosition.value_or(RackPosition{}).rack != rack)
            if (Result<void> result = filler.placeDevice(id, 1, filler.unitCount()); !result)
                return result;
    return {};
}

void unrackDevices(Plan &plan, const std::vector<DeviceId> &devices)
{
    for (const DeviceId id : devices)
        if (plan.devices()[id].rackPosition)
            plan.modify(id).rackPosition.reset();
}

} // namespace railyard
