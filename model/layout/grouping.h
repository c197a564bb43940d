#pragma once

#include "model/analysis/analysis.h"

namespace railyard {

/// The devices of a plan, in the groups that a network diagram would frame. Each group is in name order.
struct Grouping {
    struct ScalableUnit {
        std::vector<DeviceId> leaves;
        std::vector<DeviceId> hosts;
        std::vector<DeviceId> managers; ///< Fabric managers of the whole fabric; placed under the last unit.
    };
    std::vector<ScalableUnit> units;
    std::vector<std::vector<DeviceId>> spineSets;
    std::vector<std::vector<DeviceId>> coreSets;
    std::vector<DeviceId> panels;
};

/// Groups the devices of `network`: its switches, and the hosts that are on no more important network. Switches are
/// grouped when they share most of their children, so a few miswired cables change nothing.
Grouping groupByWiring(const Analysis &analysis, Network network);

} // namespace railyard
