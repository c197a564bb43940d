#pragma once

#include "model/routing/switch_graph.h"

#include <span>

namespace railyard {

/// Hop counts from each switch to the nearest of a set of source switches.
struct Distances {
    static constexpr std::uint16_t unreachable = 0xffff;

    IdVector<SwitchId, std::uint16_t> hops;
    std::vector<SwitchId> nearestFirst; ///< The reachable switches, in order of distance.
};

/// Shortest paths to each leaf, computed lazily. Valid for the lifetime of the graph.
class NextHops {
public:
    explicit NextHops(const SwitchGraph &graph);

    const SwitchGraph &graph() const { return m_graph; }
    Distances computeDistancesFrom(std::vector<SwitchId> sources) const;
    const Distances &getDistancesTo(SwitchId leaf);
    /// Returns the link groups from `current` on a shortest path to `leaf`, ordered by neighbour. Valid until the next
    /// call.
    std::span<const ParallelLinkGroup *const> findNextHops(SwitchId current, SwitchId leaf);

private:
    const SwitchGraph &m_graph;
    IdVector<SwitchId, std::vector<SwitchId>>
        m_neighbours; ///< Parallel to the graph's link groups, packed for searching.
    IdVector<SwitchId, std::size_t> m_componentSizes;
    IdVector<SwitchId, Distances> m_distances;
    std::vector<const ParallelLinkGroup *> m_choices;
};

} // namespace railyard
