#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

// The invariants that the rest of the program assumes for a row. A row that fails here is not a planning mistake, which
// would be a finding, but a state that cannot be represented. Each row is validated against the plan that holds it or
// is about to.
namespace railyard {

Result<void> validate(const Plan &plan, const Device &device);
Result<void> validate(const Plan &plan, const Cable &cable);
Result<void> validate(const Plan &plan, const IntendedLink &intendedLink);

/// Validates every row.
Result<void> validate(const Plan &plan);
/// Validates the rows that differ from those of `before`, which must be valid.
Result<void> validateChanges(const Plan &plan, const Plan &before);

} // namespace railyard
