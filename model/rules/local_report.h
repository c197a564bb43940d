#pragma once

#include "model/physical/link.h"
#include "model/rules/finding.h"

#include <set>

namespace railyard {

/// The links and findings derived from a set of cages and their channels.
struct LocalReport {
    std::vector<Link> links;
    std::vector<Finding> findings;

    /// Sorts `links` and `findings`, and removes duplicates that were found from both ends.
    void deduplicate();
    int countFindings(Severity severity) const
    {
        return int(std::ranges::count(findings, severity, &Finding::severity));
    }
    /// Returns the total speed of the links that are up.
    Mbps computeBandwidth() const;
};

/// Inspects one device. The result depends only on that device and those its cables lead to. A valid link is reported
/// only by its first end.
LocalReport inspectDevice(const Plan &plan, DeviceId id);

/// Inspects `cages` and every cage that a change to them could affect through their cables. The report is deduplicated.
LocalReport inspectReachableCages(const Plan &plan, const std::set<CageRef> &cages);

} // namespace railyard
