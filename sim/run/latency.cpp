#include "sim/run/latency.h"

#include "model/routing/next_hops.h"

namespace railyard::sim {
namespace {

constexpr std::size_t arcSearchBudget = 400'000;
constexpr TimeRange emptyRange{{unlimited}, {-unlimited}};

void extendRange(TimeRange &range, TimeRange added)
{
    range = {std::min(range.min, added.min), std::max(range.max, added.max)};
}

TimeRange operator+(TimeRange lhs, TimeRange rhs)
{
    return {lhs.min + rhs.min, lhs.max + rhs.max};
}

class LatencySearch {
public:
    explicit LatencySearch(const Resources &resources)
        : m_resources(resources), m_graph(resources.graph()), m_nextHops(m_graph),
          m_hosts(m_graph.switchCount(), emptyRange), m_arcs(2 * m_graph.links().size(), emptyRange)
    {
        const Cluster &cluster = resources.cluster();
        for (std::size_t link = 0; link < 2 * cluster.switchLinks.size(); ++link)
            if (const std::optional<ResourceId> id = resources.toResourceId(DirectedLink(link)))
                extendRange(m_arcs[ArcId(*id)], makePointRange(getPropagationDelay(cluster.switchLinks[link / 2]) +
                                                               resources.transport().switchLatency));
        for (const RankId rank : cluster.ranks.ids())
            for (const HostPortId port : cluster.ranks[rank].ports)
                if (std::size_t(rank) < cluster.gpuCount())
                    addHost(port);
    }

    TimeRange search()
    {
        const std::size_t sourceCount = std::max<std::size_t>(16, arcSearchBudget / (m_arcs.size() + 1));
        const std::size_t stride = m_leaves.size() / sourceCount + 1;
        for (std::size_t index = 0; index < m_leaves.size(); index += stride)
            if (const SwitchId farthest = searchFrom(m_leaves[index]); stride > 1 && index == 0)
                searchFrom(farthest);
        return m_result + makePointRange(m_resources.transport().adapterLatency * 2);
    }

private:
    static TimeRange makePointRange(Seconds time) { return {time, time}; }
    Seconds getPropagationDelay(const LinkProperties &link) const
    {
        return m_resources.transport().propagationDelay(link.length);
    }

    void addHost(HostPortId port)
    {
        const SwitchId leaf = m_graph.getLeaf(port);
        const Seconds delay = getPropagationDelay(m_resources.cluster().ports[port].properties);
        if (m_hosts[leaf].max < Seconds())
            m_leaves.push_back(leaf);
        else
            extendRange(m_result, m_hosts[leaf] + makePointRange({m_resources[m_resources.hostTx(port)].latency}));
        extendRange(m_hosts[leaf], makePointRange(delay));
    }

    /// Returns the farthest leaf.
    SwitchId searchFrom(SwitchId source)
    {
        const Distances distances = m_nextHops.computeDistancesFrom({source});
        IdVector<SwitchId, TimeRange> times(m_graph.switchCount(), emptyRange);
        times[source] = m_hosts[source] + makePointRange(m_resources.transport().switchLatency);
        std::pair farthest{Seconds(), source};
        for (const SwitchId switchId : distances.nearestFirst) {
            if (switchId != source && m_hosts[switchId].max >= Seconds()) {
                extendRange(m_result, times[switchId] + m_hosts[switchId]);
                farthest = std::max(farthest, {times[switchId].max + m_hosts[switchId].max, switchId});
            }
            for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(switchId))
                if (distances.hops[linkGroup.to] > distances.hops[switchId])
                    for (const ArcId arc : linkGroup.arcs)
                        extendRange(times[linkGroup.to], times[switchId] + m_arcs[arc]);
        }
        return farthest.second;
    }

    const Resources &m_resources;
    const SwitchGraph &m_graph;
    NextHops m_nextHops;
    IdVector<SwitchId, TimeRange> m_hosts; ///< Propagation delay between a leaf and its hosts.
    IdVector<ArcId, TimeRange> m_arcs;
    std::vector<SwitchId> m_leaves;
    TimeRange m_result = emptyRange;
};

} // namespace

std::optional<TimeRange> computeLatencyRange(const Resources &resources)
{
    const TimeRange range = LatencySearch(resources).search();
    return range.min <= range.max ? std::optional(range) : std::nullopt;
}

} // namespace railyard::sim
