#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// Inserts a new panel or coupler at one end of a two-ended fibre cable, with a short cable from there to the socket
/// that the end was in. The short cable is selected to keep polarity and gender correct.
Result<void> insertCoupler(Plan &plan, const Catalog &catalog, CableEnd end, const DevicePartPtr &coupler);

/// Removes a coupler from a channel: the longer of its two cables is extended to the far socket of the shorter one.
Result<void> removeCoupler(Plan &plan, CageRef position);

} // namespace railyard
