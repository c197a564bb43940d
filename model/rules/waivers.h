#pragma once

#include "model/rules/finding.h"

namespace railyard {

/// Every cage and cable along the links that a finding is on.
struct FindingExtent {
    std::set<CageRef> cages;
    std::set<CableId> cables;
};
FindingExtent findExtent(const Plan &plan, const Finding &finding);

/// The digest that Waiver::state must equal for the waiver to apply to the finding.
QString computeWaiverState(const Plan &plan, const Finding &finding);

/// Records the reason. The waiver lapses when an input of the finding's rule changes.
void addWaivers(Plan &plan, const std::vector<Finding> &findings, const QString &reason);
void removeWaivers(Plan &plan, const std::vector<Finding> &findings);

/// Sets Finding::waiverReason on each finding that has a valid waiver.
void applyWaivers(const Plan &plan, std::vector<Finding> &findings);

} // namespace railyard
