#pragma once

#include "model/core/id_vector.h"
#include "model/plan/plan.h"

namespace railyard {

/// The contents, space and power of one rack.
struct RackLoad {
    std::vector<DeviceId> devices; ///< From the bottom up.
    int usedUnits = 0;
    Watts watts; ///< Total power, including the optics.
    Watts opticsWatts;
    bool isEstimated = false;   ///< Whether some device's power is an estimate.
    int unknownDeviceCount = 0; ///< Imported devices of unknown model, whose power is omitted.

    bool exceedsPowerLimit(const Rack &rack) const { return rack.maxWatts && watts > *rack.maxWatts; }
};

/// By rack id. The entry for RackId{} holds the devices that are in no rack, in id order.
using RackLoads = IdVector<RackId, RackLoad>;
RackLoads computeRackLoads(const Plan &plan);

/// Returns the power of the device's modules and of the active cable plugs in it.
Watts computeOpticsPower(const Plan &plan, const Device &device);

/// Formats the rack's power, noting what is estimated or omitted.
QString formatRackPower(const RackLoad &load);
/// All power that goes into a rack leaves it as heat.
double toBtuPerHour(Watts power);

/// The highest U that a racked device takes.
inline int getTopUnit(const Device &device)
{
    return device.rackPosition->unit + device.part->rackUnits - 1;
}

} // namespace railyard
