#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// Returns the cable length needed between devices `a` and `b`; nullopt unless both are in racks. Within a rack the
/// route runs along the side. Between racks it rises to the tray, follows the rows and the nearest cross tray, and
/// drops, with the plan's slack at each end.
std::optional<Millimetres> computeRouteLength(const Plan &plan, DeviceId a, DeviceId b);

/// Returns the route length from the cable's first end to end `leg`: Cable::measuredRoute, or else computed from the
/// racks.
std::optional<Millimetres> computeLegRouteLength(const Plan &plan, const Cable &cable, int leg);

/// Returns the maximum route length over all legs, using `defaultLength` for a leg whose route is unknown.
Millimetres computeMaxRouteLength(const Plan &plan, const Cable &cable, Millimetres defaultLength = {});

bool isLegTooShort(const Plan &plan, const Cable &cable, int leg);

} // namespace railyard
