#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

#include <set>

namespace railyard {

/// Changes each of `devices` to `model`, keeping its links port for port, and reselects modules and cables where the
/// old ones no longer link. Fails if `model` has too few ports.
Result<void> replaceModel(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices,
                          const DevicePartPtr &model);

/// Returns whether a device of the part `old` can be changed to `model`.
bool canReplace(const DevicePart &old, const DevicePart &model);

} // namespace railyard
