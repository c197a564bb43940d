#include "model/rules/fabric/buffer_cycle.h"

#include "model/routing/next_hops.h"

#include <boost/dynamic_bitset.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <ranges>

namespace railyard {
namespace {

/// A vertex is the buffer at the far end of a link group. An edge means that packets in one buffer wait for space in
/// another.
using BufferDependencyGraph = boost::compressed_sparse_row_graph<boost::directedS>;

class BufferDependencies {
public:
    explicit BufferDependencies(const SwitchGraph &graph)
        : m_graph(graph), m_nextHops(graph), m_nextGroups(graph.switchCount())
    {
        for (const SwitchId id : graph.switches()) {
            m_firstBuffer.add(m_linkGroups.size());
            m_nextGroups[id].resize(graph.linkGroups(id).size());
            for (const ParallelLinkGroup &group : graph.linkGroups(id)) {
                m_linkGroups.push_back(&group);
                m_dependencies.emplace_back(graph.linkGroups(group.to).size());
            }
        }
        for (const SwitchId id : graph.switches())
            if (graph.isLeaf(id))
                addRoutesTo(id);
    }

    const ParallelLinkGroup *linkGroup(std::size_t buffer) const { return m_linkGroups[buffer]; }

    BufferDependencyGraph buildDependencyGraph(const std::function<bool(const ParallelLinkGroup &)> &canPause) const
    {
        std::vector<std::pair<std::size_t, std::size_t>> edges;
        for (std::size_t buffer = 0; buffer < m_linkGroups.size(); ++buffer)
            if (canPause(*m_linkGroups[buffer]))
                for (std::size_t groupIndex = m_dependencies[buffer].find_first(); groupIndex != LinkGroupSet::npos;
                     groupIndex = m_dependencies[buffer].find_next(groupIndex))
                    edges.emplace_back(buffer, m_firstBuffer[m_linkGroups[buffer]->to] + groupIndex);
        return {boost::edges_are_sorted, edges.begin(), edges.end(), m_linkGroups.size()};
    }

private:
    /// A subset of one switch's link groups.
    using LinkGroupSet = boost::dynamic_bitset<>;

    void addRoutesTo(SwitchId leaf)
    {
        const std::vector<SwitchId> &nearestFirst = m_nextHops.getDistancesTo(leaf).nearestFirst;
        IdVector<SwitchId, std::uint8_t> isOnRoute(m_graph.switchCount());
        // Farthest switches first, as only a switch that some leaf's traffic reaches has routes in use.
        for (const SwitchId current : nearestFirst | std::views::reverse) {
            m_nextGroups[current].reset();
            if (current == leaf || (!m_graph.isLeaf(current) && isOnRoute[current] == 0))
                continue;
            for (const ParallelLinkGroup *next : m_nextHops.findNextHops(current, leaf)) {
                m_nextGroups[current].set(std::size_t(next - m_graph.linkGroups(current).data()));
                isOnRoute[next->to] = 1;
            }
        }
        for (const SwitchId current : nearestFirst)
            for (std::size_t groupIndex = m_nextGroups[current].find_first(); groupIndex != LinkGroupSet::npos;
                 groupIndex = m_nextGroups[current].find_next(groupIndex))
                m_dependencies[m_firstBuffer[current] + groupIndex] |=
                    m_nextGroups[m_graph.linkGroups(current)[groupIndex].to];
    }

    const SwitchGraph &m_graph;
    NextHops m_nextHops;
    IdVector<SwitchId, LinkGroupSet> m_nextGroups; ///< The next hops toward the current leaf.
    IdVector<SwitchId, std::size_t> m_firstBuffer;
    std::vector<const ParallelLinkGroup *> m_linkGroups; ///< m_linkGroups and m_dependencies are indexed by buffer.
    std::vector<LinkGroupSet> m_dependencies;
};

std::optional<std::size_t> findBufferOnCycle(const BufferDependencyGraph &dependencies)
{
    std::vector<std::size_t> component(boost::num_vertices(dependencies));
    std::vector<int> sizes(boost::strong_components(
        dependencies, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, dependencies))));
    for (std::size_t buffer = 0; buffer < component.size(); ++buffer)
        if (++sizes[component[buffer]] > 1)
            return buffer;
    return std::nullopt;
}

std::vector<std::size_t> findShortestCycleThrough(const BufferDependencyGraph &dependencies, std::size_t start)
{
    std::vector<std::size_t> predecessors(boost::num_vertices(dependencies));
    std::vector<boost::default_color_type> colours(predecessors.size(), boost::white_color);
    boost::queue<std::size_t> queue;
    std::vector<std::size_t> nearestFirst;
    const auto visitors =
        std::pair(boost::record_predecessors(predecessors.data(), boost::on_tree_edge()),
                  boost::write_property(get(boost::vertex_index, dependencies), std::back_inserter(nearestFirst),
                                        boost::on_discover_vertex()));
    boost::breadth_first_visit(dependencies, start, queue, boost::make_bfs_visitor(visitors), colours.data());
    std::vector cycle{*std::ranges::find_if(
        nearestFirst, [&](std::size_t buffer) { return boost::edge(buffer, start, dependencies).second; })};
    while (cycle.back() != start)
        cycle.push_back(predecessors[cycle.back()]);
    std::ranges::reverse(cycle);
    return cycle;
}

} // namespace

std::vector<const ParallelLinkGroup *> findBufferCycle(const SwitchGraph &graph,
                                                       const std::function<bool(const ParallelLinkGroup &)> &canPause)
{
    const BufferDependencies dependencies(graph);
    const BufferDependencyGraph dependencyGraph = dependencies.buildDependencyGraph(canPause);
    std::vector<const ParallelLinkGroup *> cycle;
    if (const std::optional<std::size_t> start = findBufferOnCycle(dependencyGraph))
        for (const std::size_t buffer : findShortestCycleThrough(dependencyGraph, *start))
            cycle.push_back(dependencies.linkGroup(buffer));
    return cycle;
}

} // namespace railyard
