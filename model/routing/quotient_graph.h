#pragma once

#include "model/routing/switch_graph.h"

namespace railyard {

/// The quotient of a graph under traffic that is spread over every shortest path. Switches that are equivalent for such
/// traffic, such as the spines of one pod, merge into one switch, and the links between two such groups into one link.
/// Leaves are never merged. The less regular the graph, the less it shrinks.
struct QuotientGraph {
    SwitchGraph graph;
    IdVector<SwitchId, SwitchId> switchMap; ///< Indexed by the original graph's switches.
    /// Indexed by the original graph's links. Unset for a link within one group, which is on no shortest path.
    std::vector<std::optional<std::size_t>> linkMap;
};

QuotientGraph buildQuotientGraph(const SwitchGraph &graph);
/// Returns the quotient that merges nothing.
QuotientGraph buildIdentityQuotient(const SwitchGraph &graph);

} // namespace railyard
