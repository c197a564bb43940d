#pragma once

#include "model/rules/finding.h"

namespace railyard {

/// Reports trunks whose strands cannot be one physical cable. No edit produces them, but a file or a scenario merge
/// can.
void checkTrunks(const Plan &plan, std::vector<Finding> &out);

} // namespace railyard
