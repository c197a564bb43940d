#pragma once

#include "model/rules/finding.h"

namespace railyard {

/// Reports devices that overlap, occupy blocked space or extend above their rack, and racks that exceed their power
/// limit.
void checkRacks(const Plan &plan, std::vector<Finding> &out);

} // namespace railyard
