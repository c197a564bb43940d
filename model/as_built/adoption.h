#pragma once

#include "model/as_built/as_built_diff.h"

namespace railyard {

/// Returns the plan with the punch list items `itemIndices` changed to match the built fabric: a miswired cable is
/// moved, a missing one is removed, and an extra link becomes an installed cable without a part. Applies all items, or
/// returns an error that names the item that fails.
Result<Plan> adoptPunchItems(const AsBuiltDiff &diff, const std::vector<int> &itemIndices);

/// For the simulator: return the plan's devices with one partless cable for each link, as planned or as built. Links to
/// devices or ports that are not in the plan are omitted, and unverified links are taken as planned.
Plan buildAsPlannedTopology(const AsBuiltDiff &diff);
Plan buildAsBuiltTopology(const AsBuiltDiff &diff);

} // namespace railyard
