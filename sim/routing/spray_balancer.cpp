#include "sim/routing/balancer.h"

namespace railyard::sim {
namespace {

/// Splits traffic over every shortest path. At each switch, a neighbour's share is set by its lowest-capacity hop to
/// the destination, relative to the best neighbour at that hop: a spine that has lost half of its links to the source,
/// the cores or the destination gets half a share. Operates on a quotient graph, in which a parallel link group is one
/// arc and a switch may represent many.
class SprayBalancer final : public Balancer {
public:
    SprayBalancer(const Resources &resources, NextHops &nextHops)
        : m_nextHops(nextHops), m_mergedSwitchCounts(resources.countMergedSwitches()),
          m_tables(m_mergedSwitchCounts.size()), m_arrivingShares(m_mergedSwitchCounts.size())
    {
    }

    void route(const RouteRequest &request, std::vector<ResourceUse> &arcs) override
    {
        const SwitchId leaf = m_nextHops.graph().getLeaf(request.to);
        if (m_failoverRouter)
            m_failoverRouter->resetSearch();
        m_reached.assign(1, request.from);
        m_arrivingShares[request.from] = request.share;
        // Breadth first, so a switch's total inflow is known before it is forwarded.
        for (std::size_t index = 0; m_reached[index] != leaf; ++index) {
            const double share = std::exchange(m_arrivingShares[m_reached[index]], 0);
            for (const NextHop &hop :
                 m_failoverRouter ? findUsableNextHops(m_reached[index], leaf) : findNextHops(m_reached[index], leaf)) {
                if (m_arrivingShares[hop.to] == 0)
                    m_reached.push_back(hop.to);
                m_arrivingShares[hop.to] += share * hop.share;
                arcs.push_back({Resources::toResourceId(hop.arc), share * hop.share});
            }
        }
        m_arrivingShares[leaf] = 0;
    }

    NoteKind getPathSelection() const override { return NoteKind::SprayedPaths; }

private:
    /// Mb/s on the last hop to a leaf, on the hop before that, and so on. The last entry is for the current hop.
    using HopRates = std::array<float, 5>;
    struct NextHop {
        SwitchId to{};
        ArcId arc{};
        double share = 1;
    };
    struct TableEntry {
        HopRates downstreamRates{}; ///< Where paths merge, the rate is divided in proportion to the rates of their link
                                    ///< groups.
        std::vector<NextHop> nextHops;
    };
    using SprayTable = IdVector<SwitchId, TableEntry>;

    SprayTable &getOrBuildTable(SwitchId leaf)
    {
        SprayTable &table = m_tables[leaf];
        if (!table.empty())
            return table;
        table.resize(m_mergedSwitchCounts.size());
        const Distances &distances = m_nextHops.getDistancesTo(leaf);
        IdVector<SwitchId, double> inflow(table.size());
        for (const SwitchId switchId : distances.nearestFirst)
            for (const ParallelLinkGroup *linkGroup : m_nextHops.findNextHops(switchId, leaf))
                inflow[linkGroup->to] += double(linkGroup->rate.value);
        for (const SwitchId switchId : distances.nearestFirst) {
            for (const ParallelLinkGroup *linkGroup : m_nextHops.findNextHops(switchId, leaf)) {
                const auto rate = float(linkGroup->rate.value);
                for (std::size_t hopIndex = 0; hopIndex + 1 < HopRates().size(); ++hopIndex)
                    table[switchId].downstreamRates[hopIndex] +=
                        hopIndex + 1 == distances.hops[switchId]
                            ? rate
                            : table[linkGroup->to].downstreamRates[hopIndex] * rate / float(inflow[linkGroup->to]);
            }
        }
        return table;
    }

    std::span<const NextHop> findNextHops(SwitchId switchId, SwitchId leaf)
    {
        if (!m_tables[leaf].empty() && !m_tables[leaf][switchId].nextHops.empty())
            return m_tables[leaf][switchId].nextHops;
        if (const auto linkGroups = m_nextHops.findNextHops(switchId, leaf); linkGroups.size() == 1) {
            m_singleHop = {linkGroups.front()->to, linkGroups.front()->arcs.front()};
            return {&m_singleHop, 1};
        }
        SprayTable &table = getOrBuildTable(leaf);
        table[switchId].nextHops = splitTraffic(m_nextHops.findNextHops(switchId, leaf), table);
        return table[switchId].nextHops;
    }

    /// Renormalises the shares over the next hops that are up. Longer paths get equal shares.
    std::span<const NextHop> findUsableNextHops(SwitchId switchId, SwitchId leaf)
    {
        m_usableHops.clear();
        std::ranges::copy_if(findNextHops(switchId, leaf), std::back_inserter(m_usableHops),
                             [&](const NextHop &hop) { return m_failoverRouter->isUsable(hop.arc, leaf); });
        if (m_usableHops.empty())
            for (const ParallelLinkGroup *linkGroup : m_failoverRouter->findNextHops(switchId, leaf))
                m_usableHops.push_back({linkGroup->to, linkGroup->arcs.front()});
        double total = 0;
        for (const NextHop &hop : m_usableHops)
            total += hop.share;
        for (NextHop &hop : m_usableHops)
            hop.share /= total;
        return m_usableHops;
    }

    std::vector<NextHop> splitTraffic(std::span<const ParallelLinkGroup *const> linkGroups,
                                      const SprayTable &table) const
    {
        const auto getRatePerSwitch = [&](const ParallelLinkGroup *linkGroup, std::size_t hopIndex) {
            const bool isCurrentHop = hopIndex + 1 == HopRates().size();
            return (isCurrentHop ? double(linkGroup->rate.value) : table[linkGroup->to].downstreamRates[hopIndex]) /
                   m_mergedSwitchCounts[linkGroup->to];
        };
        std::vector<NextHop> nextHops;
        for (const ParallelLinkGroup *linkGroup : linkGroups)
            nextHops.push_back({linkGroup->to, linkGroup->arcs.front()});
        for (std::size_t hopIndex = 0; hopIndex < HopRates().size(); ++hopIndex) {
            double maxRate = 0;
            for (const ParallelLinkGroup *linkGroup : linkGroups)
                maxRate = std::max(maxRate, getRatePerSwitch(linkGroup, hopIndex));
            for (std::size_t index = 0; maxRate > 0 && index < nextHops.size(); ++index)
                nextHops[index].share =
                    std::min(nextHops[index].share, getRatePerSwitch(linkGroups[index], hopIndex) / maxRate);
        }
        double total = 0;
        for (const NextHop &hop : nextHops)
            total += hop.share * m_mergedSwitchCounts[hop.to];
        for (NextHop &hop : nextHops)
            hop.share *= m_mergedSwitchCounts[hop.to] / total;
        return nextHops;
    }

    NextHops &m_nextHops;
    IdVector<SwitchId, int> m_mergedSwitchCounts;
    IdVector<SwitchId, SprayTable>
        m_tables; ///< Indexed by destination leaf; built only if there are several next hops.
    IdVector<SwitchId, double> m_arrivingShares;
    std::vector<SwitchId> m_reached;
    NextHop m_singleHop;
    std::vector<NextHop> m_usableHops;
};

} // namespace

std::unique_ptr<Balancer> makeSprayBalancer(const Resources &resources, NextHops &nextHops)
{
    return std::make_unique<SprayBalancer>(resources, nextHops);
}

} // namespace railyard::sim
