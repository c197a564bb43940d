#pragma once

#include "model/physical/link.h"
#include "model/rules/finding.h"

namespace railyard {

/// Finds each host port that is on a different leaf from the same port of its peer hosts. Leaf numbers need not equal
/// rail numbers, and a leaf may serve several rails.
void checkRails(const Plan &plan, const std::vector<Link> &links, std::vector<Finding> &out);

} // namespace railyard
