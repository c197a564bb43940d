#pragma once

#include "model/plan_file/plan_file.h"

namespace railyard {

struct OpenedPlan {
    Plan plan;
    QStringList notes; ///< What the user must know about the migration or about outdated scenarios.
};

/// Brings a plan of an earlier format version to the current one, and marks the scenarios that are outdated.
OpenedPlan migratePlan(VersionedPlan stored);

/// Reads and migrates a plan file.
Result<OpenedPlan> openPlan(const QString &path);
/// As openPlan(), for a caller that does not use the plan's scenarios.
Result<Plan> loadPlan(const QString &path);

} // namespace railyard
