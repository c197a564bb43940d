#include "sim/routing/failover_router.h"

#include "sim/network/simulation_error.h"

namespace railyard::sim {

void FailoverRouter::resetSearch()
{
    m_longerHops.clear();
    m_filteredGroups.clear();
}

bool FailoverRouter::hasUpArc(const ParallelLinkGroup &linkGroup) const
{
    return !std::ranges::all_of(linkGroup.arcs, [&](ArcId arc) { return isDown(arc); });
}

bool FailoverRouter::hasShortestPath(SwitchId switchId, SwitchId leaf)
{
    const auto &hops = m_nextHops.getDistancesTo(leaf).hops;
    return switchId == leaf ||
           std::ranges::any_of(m_graph.linkGroups(switchId), [&](const ParallelLinkGroup &linkGroup) {
               return hops[linkGroup.to] < hops[switchId] && hasUpArc(linkGroup) && hasShortestPath(linkGroup.to, leaf);
           });
}

/// Links fail in both directions, so the search can start at `leaf`.
void FailoverRouter::searchLongerPaths(SwitchId from, SwitchId leaf)
{
    m_longerHops.assign(m_graph.switchCount(), Distances::unreachable);
    m_longerHops[leaf] = 0;
    std::vector queue{leaf};
    for (std::size_t head = 0; m_longerHops[from] == Distances::unreachable; ++head) {
        if (head == queue.size())
            throw SimulationError{SimulationError::Kind::Unreachable};
        for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(queue[head])) {
            if (m_longerHops[linkGroup.to] == Distances::unreachable && hasUpArc(linkGroup)) {
                m_longerHops[linkGroup.to] = m_longerHops[queue[head]] + 1;
                queue.push_back(linkGroup.to);
            }
        }
    }
}

std::span<const ParallelLinkGroup *const> FailoverRouter::findNextHops(SwitchId switchId, SwitchId leaf)
{
    if (m_longerHops.empty() && !hasShortestPath(switchId, leaf))
        searchLongerPaths(switchId, leaf);
    const bool isLonger = !m_longerHops.empty();
    const auto &hops = isLonger ? m_longerHops : m_nextHops.getDistancesTo(leaf).hops;
    const auto isArcDown = [&](ArcId arc) { return isDown(arc); };
    m_usableGroups.clear();
    for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(switchId)) {
        if (hops[linkGroup.to] >= hops[switchId] || !hasUpArc(linkGroup) ||
            !(isLonger || hasShortestPath(linkGroup.to, leaf)))
            continue;
        m_usableGroups.push_back(&linkGroup);
        if (std::ranges::any_of(linkGroup.arcs, isArcDown)) {
            std::erase_if(m_filteredGroups.emplace_back(linkGroup).arcs, isArcDown);
            m_usableGroups.back() = &m_filteredGroups.back();
        }
    }
    return m_usableGroups;
}

} // namespace railyard::sim
