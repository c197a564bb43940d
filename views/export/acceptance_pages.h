#pragma once

#include "sim/studies/acceptance_plan.h"
#include "views/pdf/page_flow.h"

namespace railyard {

/// Lays out each test with its commands, its expected values and blanks for the measurements; then the signature lines.
void layOutAcceptanceSheet(PageFlow &flow, const sim::AcceptancePlan &acceptance);

} // namespace railyard
