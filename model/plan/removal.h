#pragma once

#include "model/plan/plan.h"

#include <set>

namespace railyard {

/// Removes the module and mode of a cage that has no cables, so that no unused part is ordered.
void clearCageIfIdle(Plan &plan, CageRef cage);

/// Removes `cables`, and clears the cages that become idle.
void removeCables(Plan &plan, const std::set<CableId> &cables);

/// Removes `devices` with their cables, except splitters that still connect other devices.
void removeDevices(Plan &plan, const std::set<DeviceId> &devices);

/// Pulls the end out of its socket.
void unplugCableEnd(Plan &plan, CableEnd end);

} // namespace railyard
