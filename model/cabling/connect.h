#pragma once

#include "model/cabling/free_ports.h"
#include "model/catalog/catalog.h"

namespace railyard {

/// Runs a cable between `from` and `to`, selecting whatever is unspecified: ports, modes, modules, the cable and its
/// length. Returns an error with the reason if they cannot link. With `forcedCable`, fails only if there is no free
/// port.
Result<CableId> connectEnds(Plan &plan, const Catalog &catalog, const Endpoint &from, const Endpoint &to,
                            const CablePartPtr &forcedCable = {});

/// Plugs a loose cable end into the best free port.
Result<CableId> plugLooseEnd(Plan &plan, const Catalog &catalog, CableEnd end, const Endpoint &to);

} // namespace railyard
