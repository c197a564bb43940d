#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

#include <set>

namespace railyard {

/// Returns a plan with only `devices`, without rack positions, and the cables between them.
Plan extractFragment(const Plan &plan, const std::set<DeviceId> &devices);

/// Adds a copy of `fragment` with new ids, and with new names where the old ones are in use. Returns the new devices.
std::set<DeviceId> pasteFragment(Plan &plan, const Catalog &catalog, const Plan &fragment, QPoint offset);

} // namespace railyard
