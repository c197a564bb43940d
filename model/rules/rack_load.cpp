#include "model/rules/rack_load.h"

namespace railyard {

Watts computeOpticsPower(const Plan &plan, const Device &device)
{
    Watts sum;
    for (const CageSetup &setup : device.setups)
        if (setup.module)
            sum += setup.module->plug.watts;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(device.id))
        if (const CablePartPtr &part = plan.cables()[plugged.end.cable].part; part && !part->isFibre())
            sum += part->plugs[plugged.end.end].watts;
    return sum;
}

RackLoads computeRackLoads(const Plan &plan)
{
    RackLoads loads(plan.racks().idBound() + 1);
    for (const Device &device : plan.devices()) {
        RackLoad &load = loads[device.rackPosition.value_or(RackPosition{}).rack];
        const Watts optics = computeOpticsPower(plan, device);
        load.devices.push_back(device.id);
        load.usedUnits += device.part->rackUnits;
        load.opticsWatts += optics;
        load.watts += device.part->watts + optics;
        load.isEstimated = load.isEstimated || device.part->isEstimated(QStringLiteral("watts"));
        load.unknownDeviceCount += int(!device.part->isKnown());
    }
    for (const Rack &rack : plan.racks())
        std::ranges::stable_sort(loads[rack.id].devices, {},
                                 [&](DeviceId id) { return plan.devices()[id].rackPosition->unit; });
    return loads;
}

QString formatRackPower(const RackLoad &load)
{
    const QString power =
        load.isEstimated ? Tr::tr("about %1").arg(toDisplayString(load.watts)) : toDisplayString(load.watts);
    return load.unknownDeviceCount == 0
               ? power
               : Tr::tr("%1, excluding %Ln imported device(s)", nullptr, load.unknownDeviceCount).arg(power);
}

double toBtuPerHour(Watts power)
{
    constexpr double joulesPerBtu = 1055.056;
    return power.value * 3600 / joulesPerBtu;
}

} // namespace railyard
