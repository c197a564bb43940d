#pragma once

#include "model/routing/next_hops.h"
#include "sim/network/resources.h"

#include <deque>

namespace railyard::sim {

/// 1 for each link that has failed since the routes were computed.
using Outage = IdVector<ResourceId, std::uint8_t>;

/// Finds the paths that remain during an outage, without recomputing all routes. Its arguments must outlive it.
class FailoverRouter {
public:
    FailoverRouter(NextHops &nextHops, const Outage &outage)
        : m_nextHops(nextHops), m_graph(nextHops.graph()), m_outage(outage)
    {
    }

    /// Call before each path search, since the outage may have changed.
    void resetSearch();
    /// Returns whether `arc` is up and continues to `leaf` on a path of the original length.
    bool isUsable(ArcId arc, SwitchId leaf)
    {
        return m_longerHops.empty() && !isDown(arc) && hasShortestPath(m_graph.head(arc), leaf);
    }
    /// Like NextHops::findNextHops(), but over arcs that are up, on a longer path if necessary. Throws SimulationError
    /// if no path exists.
    std::span<const ParallelLinkGroup *const> findNextHops(SwitchId switchId, SwitchId leaf);

private:
    bool isDown(ArcId arc) const { return m_outage[Resources::toResourceId(arc)] != 0; }
    bool hasUpArc(const ParallelLinkGroup &linkGroup) const;
    bool hasShortestPath(SwitchId switchId, SwitchId leaf);
    void searchLongerPaths(SwitchId from, SwitchId leaf);

    NextHops &m_nextHops;
    const SwitchGraph &m_graph;
    const Outage &m_outage;
    IdVector<SwitchId, std::uint16_t> m_longerHops; ///< Empty while a path of the original length remains.
    std::vector<const ParallelLinkGroup *> m_usableGroups;
    std::deque<ParallelLinkGroup> m_filteredGroups; ///< Copies of link groups without their failed arcs.
};

} // namespace railyard::sim
