#include "model/routing/switch_graph.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>

namespace railyard {

SwitchGraph::SwitchGraph(std::size_t switchCount, std::vector<SwitchLink> links,
                         IdVector<HostPortId, SwitchId> leafByPort)
    : m_links(std::move(links)), m_leafByPort(std::move(leafByPort)), m_linkGroups(switchCount),
      m_hostPorts(switchCount)
{
    for (std::size_t index = 0; index < 2 * m_links.size(); ++index) {
        const auto arc = ArcId(index);
        std::vector<ParallelLinkGroup> &groups = m_linkGroups[tail(arc)];
        auto group = std::ranges::lower_bound(groups, head(arc), {}, &ParallelLinkGroup::to);
        if (group == groups.end() || group->to != head(arc))
            group = groups.insert(group, {.to = head(arc)});
        group->arcs.push_back(arc);
        group->rate += link(arc).rate;
    }
    for (const HostPortId port : m_leafByPort.ids())
        m_hostPorts[getLeaf(port)].push_back(port);
    findConnectedComponents();
}

std::size_t SwitchGraph::countArcs(SwitchId from) const
{
    std::size_t count = 0;
    for (const ParallelLinkGroup &group : linkGroups(from))
        count += group.arcs.size();
    return count;
}

void SwitchGraph::findConnectedComponents()
{
    boost::disjoint_sets_with_storage<> sets(switchCount());
    for (const SwitchLink &switchLink : m_links)
        sets.union_set(std::size_t(switchLink.a), std::size_t(switchLink.b));
    for (std::size_t index = 0; index < switchCount(); ++index)
        m_components.add(SwitchId(sets.find_set(index)));
}

} // namespace railyard
