#pragma once

#include "model/cabling/part_constraints.h"
#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// Converts each direct link between two racks to cord, panel, trunk, panel, cord, and returns the number converted.
/// Links between the same two racks share trunks, and spare trunk fibres and panel positions are used first. All three
/// cables are crossed and the trunk is pinned, which is correct for any number of them. Optics are reselected where
/// there were none or their reach is insufficient. Outside racks, a group or a single device acts as a rack.
Result<int> routeThroughPanels(Plan &plan, const Catalog &catalog, std::set<CableId> cables,
                               const PartConstraints &constraints = {});

} // namespace railyard
