#pragma once

#include "model/cabling/part_constraints.h"
#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

struct PortPair {
    PortRef a;
    PortRef b;
    std::optional<Millimetres> route; ///< Unset: computed from the racks.
};

/// Links each pair of free ports, in the current modes of their cages, with the cheapest allowed modules and cables
/// that have the reach. Every choice is traced and has no findings. A twin-port module is selected once, for its longer
/// leg. On failure `plan` is left partially modified.
Result<std::vector<CableId>> cablePorts(Plan &plan, const Catalog &catalog, const std::vector<PortPair> &pairs,
                                        const PartConstraints &constraints = {});

/// Sets the mode of `cage`, leaving CageSetup::mode unset if `mode` is the cage's default.
void setMode(Plan &plan, CageRef cage, const Mode &mode);

} // namespace railyard
