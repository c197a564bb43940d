#pragma once

#include "model/analysis/analysis.h"
#include "model/catalog/catalog.h"

namespace railyard {

struct ExtensionResult {
    Plan plan;
    BuildPhase phase = BuildPhase::First; ///< The new phase, which holds only the addition.
    QStringList portsToVerify; ///< Ports that are free in the plan but may be occupied: a capture does not show a port
                               ///< that is cabled and down.
    QStringList switchesToReboot; ///< Switches that must change to the split-ready profile.
    QStringList notes;
};

/// Adds `count` servers cabled like `server`: each port to the leaf of its rail, first in its own leaf group and then
/// in those of its peers. Adds no switch; if fewer servers fit, the error says how many.
Result<ExtensionResult> addServersLike(const Analysis &analysis, const Catalog &catalog, DeviceId server, int count);

} // namespace railyard
