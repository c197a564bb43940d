#pragma once

#include "model/catalog/catalog.h"
#include "model/rules/finding.h"

#include <functional>
#include <set>

namespace railyard {

/// A change that might fix a finding. It has not been traced yet.
struct FixCandidate {
    QString
        kind; ///< Equal for equivalent changes on equivalent links, so that a kind that worked once can be tried first.
    Dollars price;
    std::function<QString()> title;
    std::function<bool(Plan &)> apply; ///< Returns false if the change could not be applied.
    bool isForSeveralLinks = false;    ///< If set, tried before cheaper parts that would fix only one link.
};

/// The cages, panel positions and cables of the channels that a finding is on.
struct FindingSite {
    FindingSite(const Plan &plan, const Finding &finding);

    std::set<CageRef> cages;
    std::vector<CableId> cables;
};

/// The returned candidates refer to `plan`, and are valid while it is unchanged.
std::vector<FixCandidate> listFixCandidates(const Plan &plan, const Catalog &catalog, const Finding &finding,
                                            const FindingSite &site);

} // namespace railyard
