#pragma once

#include "model/documents/change_order.h"
#include "views/cabling_plan/sections.h"

namespace railyard {

/// Lays out the cover, the contents, and every section that is not in `omitted`.
void layOutCablingPlan(PageFlow &flow, const FilteredPlanPtr &filteredPlan, const std::set<PlanSection> &omitted);

void layOutChangeOrder(PageFlow &flow, const ChangeOrder &order, const Revision &since);

} // namespace railyard
