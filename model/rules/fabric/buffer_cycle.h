#pragma once

#include "model/routing/switch_graph.h"

#include <functional>

namespace railyard {

/// Returns a cyclic buffer dependency: link groups such that some route continues from each to the next, and from the
/// last to the first. Empty if there is none. The routes are all the shortest paths between leaves. A link group that
/// cannot pause drops instead, and is on no cycle.
std::vector<const ParallelLinkGroup *> findBufferCycle(const SwitchGraph &graph,
                                                       const std::function<bool(const ParallelLinkGroup &)> &canPause);

} // namespace railyard
