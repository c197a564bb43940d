#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

// Bulk wiring. Devices are processed in name order.
namespace railyard {

/// Links each uncabled GPU to the leaf of its rail. With more leaves than rails, the servers are distributed over sets
/// of leaves; with fewer, a leaf serves several rails.
Result<void> wireByRail(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices);

/// Links every leaf to every spine equally, with as many links as match the leaf's downlink bandwidth and fit the free
/// ports. A leaf without hosts uses half of its ports as uplinks.
Result<void> meshLeavesToSpines(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices);

} // namespace railyard
