#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// Returns `library` with the plan's own definitions replacing those with the same id. Edits select their parts from
/// the result, so that a plan never holds two definitions of one part.
Catalog mergePlanParts(const Plan &plan, Catalog library);

} // namespace railyard
