#include "model/routing/next_hops.h"

#include <algorithm>

namespace railyard {

NextHops::NextHops(const SwitchGraph &graph)
    : m_graph(graph), m_neighbours(graph.switchCount()), m_componentSizes(graph.switchCount()),
      m_distances(graph.switchCount())
{
    for (const SwitchId id : graph.switches()) {
        ++m_componentSizes[graph.connectedComponent(id)];
        for (const ParallelLinkGroup &linkGroup : graph.linkGroups(id))
            m_neighbours[id].push_back(linkGroup.to);
    }
}

Distances NextHops::computeDistancesFrom(std::vector<SwitchId> sources) const
{
    // The last tier holds half of the links; stopping at reachableCount avoids visiting them.
    const std::size_t reachableCount =
        sources.size() == 1 ? m_componentSizes[m_graph.connectedComponent(sources.front())] : m_graph.switchCount();
    Distances result{.nearestFirst = std::move(sources)};
    result.hops.assign(m_graph.switchCount(), Distances::unreachable);
    std::vector<SwitchId> &found = result.nearestFirst;
    for (const SwitchId source : found)
        result.hops[source] = 0;
    for (std::size_t next = 0; next < found.size() && found.size() < reachableCount; ++next) {
        const SwitchId current = found[next];
        for (const SwitchId neighbour : m_neighbours[current]) {
            if (result.hops[neighbour] == Distances::unreachable) {
                result.hops[neighbour] = result.hops[current] + 1;
                found.push_back(neighbour);
            }
        }
    }
    return result;
}

const Distances &NextHops::getDistancesTo(SwitchId leaf)
{
    if (m_distances[leaf].hops.empty())
        m_distances[leaf] = computeDistancesFrom({leaf});
    return m_distances[leaf];
}

std::span<const ParallelLinkGroup *const> NextHops::findNextHops(SwitchId current, SwitchId leaf)
{
    const auto &hops = getDistancesTo(leaf).hops;
    const std::vector<SwitchId> &neighbours = m_neighbours[current];
    const std::vector<ParallelLinkGroup> &linkGroups = m_graph.linkGroups(current);
    m_choices.resize(std::max(m_choices.size(), linkGroups.size()));
    std::size_t count = 0;
    if (hops[current] == 1) {
        m_choices[count++] = &linkGroups[std::ranges::lower_bound(neighbours, leaf) - neighbours.begin()];
    } else {
        for (std::size_t index = 0; index < neighbours.size(); ++index) {
            m_choices[count] = &linkGroups[index];
            count += hops[neighbours[index]] < hops[current];
        }
    }
    return {m_choices.data(), count};
}

} // namespace railyard
