#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

// Edits to settings and tenants.
namespace railyard {

/// An unset value removes the override.
void overrideSetting(Settings &overrides, Setting setting, std::optional<int> value);
void overrideSetting(Plan &plan, PortRef port, Setting setting, std::optional<int> value);

/// Adds a tenant with a name, a partition key and a VNI that no other has.
void addTenant(Plan &plan);
Result<void> renameTenant(Plan &plan, int tenant, const QString &name);
void removeTenant(Plan &plan, int tenant);

} // namespace railyard
