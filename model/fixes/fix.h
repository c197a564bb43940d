#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/prices.h"
#include "model/rules/finding.h"

namespace railyard {

struct Fix {
    QString title; ///< "Use B/uu/OM4/5 at the leaf-01 end"
    Money price;   ///< Price of the parts to buy; 0 if one of them has no price.
    Edit edit;
};

/// Returns the cheapest change after which retracing shows that `finding` is gone, there is no new fault and no link is
/// slower.
std::optional<Fix> findCheapestFix(const Plan &plan, const Catalog &catalog, const Finding &finding);

/// Fixes each of `findings` that is still present, and returns how many of them are gone.
int fixAllFindings(Plan &plan, const Catalog &catalog, const std::vector<Finding> &findings);

} // namespace railyard
