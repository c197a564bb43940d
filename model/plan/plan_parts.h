#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// The parts of the plan's devices, modules and cables, in order of first use. Equal definitions that were read
/// separately appear separately.
std::vector<PartPtr> listUsedParts(const Plan &plan);

} // namespace railyard
