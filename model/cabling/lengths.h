#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// The cables that have a leg shorter than its route.
std::set<CableId> findShortCables(const Plan &plan);

/// Makes every short cable reach, keeping its ports and label. A cable keeps its part if a longer one is stocked and
/// still links; otherwise a direct link gets other parts. A cable that cannot be fixed is left unchanged.
void fixShortCables(Plan &plan, const Catalog &catalog);

/// Sets the length of `cables` and of the other strands of their trunks. Fails if a part is not available in `length`.
Result<void> setCableLengths(Plan &plan, const std::set<CableId> &cables, Millimetres length);

} // namespace railyard
