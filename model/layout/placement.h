#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

namespace railyard {

/// Places the first device at `first`, and each of the others in the next free space above. Fails if the space is
/// occupied, blocked or above the rack's top.
Result<void> placeDevices(Plan &plan, const std::vector<DeviceId> &devices, RackPosition first);

/// Puts each device that is not yet in the rack in its lowest free space.
Result<void> placeInRack(Plan &plan, const std::vector<DeviceId> &devices, RackId rack);

void unrackDevices(Plan &plan, const std::vector<DeviceId> &devices);

} // namespace railyard
