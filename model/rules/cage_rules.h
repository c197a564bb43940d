#pragma once

#include "model/plan/cage_view.h"
#include "model/rules/finding.h"

namespace railyard {

/// Returns the findings on one cage, its mode and its plug, independent of the far end.
std::vector<Finding> checkCage(const Plan &plan, const CageView &cage);

/// Returns the switch-wide limit that prevents `cage` from running in its mode; nullopt if there is none.
std::optional<ProblemText> findSplitLimitViolation(const Device &device, int cage);

} // namespace railyard
