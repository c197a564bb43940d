#pragma once

#include "model/import/discovered_fabric.h"
#include "model/plan/plan.h"

namespace railyard {

/// Builds a plan of placeholder switches and hosts, connected by cables that have no part. Appends to `notes`. Throws
/// ParseError.
Plan buildPlanFromDiscovery(const DiscoveredFabric &discovered, QStringList &notes);

} // namespace railyard
