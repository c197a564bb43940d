#include "model/routing/forwarding.h"

#include <algorithm>
#include <set>

namespace railyard {
namespace {

class MinHopForwarding final : public Forwarding {
public:
    explicit MinHopForwarding(NextHops &nextHops)
        : m_nextHops(nextHops), m_graph(nextHops.graph()), m_arcs(m_graph.switchCount()),
          m_slots(2 * m_graph.links().size()), m_destinationCounts(m_slots.size()), m_tables(m_graph.switchCount())
    {
        for (const ArcId arc : m_slots.ids()) {
            m_slots[arc] = Slot(m_arcs[m_graph.tail(arc)].size());
            m_arcs[m_graph.tail(arc)].push_back(arc);
        }
        for (auto &table : m_tables)
            table.resize(m_graph.hostPortCount(), unrouted);
        // In the order of discovery, as a subnet manager numbers them. The leaves of a pod then follow one another, and
        // so spread over all the links toward it.
        std::set<SwitchId> components;
        for (const SwitchId first : m_graph.switches())
            if (m_graph.isLeaf(first) && components.insert(m_graph.connectedComponent(first)).second)
                for (const SwitchId found : nextHops.getDistancesTo(first).nearestFirst)
                    if (m_graph.isLeaf(found))
                        routeToLeaf(found);
    }

    ArcId getNextArc(SwitchId current, HostPortId destination) override
    {
        return m_arcs[current][m_tables[current][destination]];
    }
    bool hasEntry(SwitchId current, HostPortId destination) const override
    {
        return m_tables[current][destination] < pending;
    }
    bool isFatTree() const override { return false; }

private:
    using Slot = std::uint16_t; ///< Index of an arc among the arcs of its switch.
    static constexpr Slot unrouted = 0xffff;
    static constexpr Slot pending = 0xfffe;

    /// Routes the farthest switches first, so that a switch balances only the destinations that are actually sent
    /// through it.
    void routeToLeaf(SwitchId leaf)
    {
        const std::vector<SwitchId> &order = m_nextHops.getDistancesTo(leaf).nearestFirst;
        for (std::size_t index = order.size() - 1; index > 0; --index) {
            const SwitchId current = order[index];
            m_candidateArcs.clear();
            for (const HostPortId destination : m_graph.hostPorts(leaf))
                if (m_graph.isLeaf(current) || m_tables[current][destination] == pending)
                    routeDestination(current, destination);
        }
    }

    void routeDestination(SwitchId current, HostPortId destination)
    {
        if (m_candidateArcs.empty())
            listLeastUsedArcs(current, m_graph.getLeaf(destination));
        const ArcId arc = m_candidateArcs.back();
        m_candidateArcs.pop_back();
        ++m_destinationCounts[arc];
        m_tables[current][destination] = m_slots[arc];
        m_tables[m_graph.head(arc)][destination] = pending;
    }

    /// Fills m_candidateArcs, which is consumed from the back: one link to each neighbour, then a second to each, and
    /// so on.
    void listLeastUsedArcs(SwitchId current, SwitchId leaf)
    {
        const auto choices = m_nextHops.findNextHops(current, leaf);
        std::size_t maxParallelCount = 0;
        for (const ParallelLinkGroup *linkGroup : choices)
            maxParallelCount = std::max(maxParallelCount, linkGroup->arcs.size());
        int minDestinationCount = std::numeric_limits<int>::max();
        for (std::size_t parallelIndex = 0; parallelIndex < maxParallelCount; ++parallelIndex) {
            for (const ParallelLinkGroup *linkGroup : choices) {
                if (parallelIndex >= linkGroup->arcs.size())
                    continue;
                const ArcId arc = linkGroup->arcs[parallelIndex];
                if (m_destinationCounts[arc] < minDestinationCount) {
                    minDestinationCount = m_destinationCounts[arc];
                    m_candidateArcs.clear();
                }
                if (m_destinationCounts[arc] == minDestinationCount)
                    m_candidateArcs.push_back(arc);
            }
        }
        std::ranges::reverse(m_candidateArcs);
    }

    NextHops &m_nextHops;
    const SwitchGraph &m_graph;
    IdVector<SwitchId, std::vector<ArcId>> m_arcs;
    IdVector<ArcId, Slot> m_slots;
    IdVector<ArcId, int> m_destinationCounts;
    IdVector<SwitchId, IdVector<HostPortId, Slot>> m_tables;
    std::vector<ArcId> m_candidateArcs;
};

} // namespace

std::unique_ptr<Forwarding> createMinHopForwarding(NextHops &nextHops)
{
    return std::make_unique<MinHopForwarding>(nextHops);
}

} // namespace railyard
