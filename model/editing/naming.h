#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

namespace railyard {

/// Renames `devices` in order by `pattern`, in which a run of # counts from `first`, {name} is the old name, and {rack}
/// and {u} are the rack position. Fails for an empty or duplicate name.
Result<void> renameByPattern(Plan &plan, const std::vector<DeviceId> &devices, const QString &pattern, int first = 1);

/// Sets `name` literally, without expanding placeholders.
Result<void> renameDevice(Plan &plan, DeviceId device, const QString &name);

} // namespace railyard
