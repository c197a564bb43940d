#include "sim/routing/balancer.h"

#include "model/core/hash.h"

namespace railyard::sim {
namespace {

/// Keeps each queue pair on one path.
class PathBalancer : public Balancer {
public:
    PathBalancer(NextHops &nextHops, int queuePairCount) : m_nextHops(nextHops), m_queuePairCount(queuePairCount) {}

    void route(const RouteRequest &request, std::vector<ResourceUse> &arcs) final
    {
        const SwitchGraph &graph = m_nextHops.graph();
        for (int pair = 0; pair < m_queuePairCount; ++pair) {
            RouteRequest subflow{request.from, request.to, request.share / m_queuePairCount,
                                 hashCombine(request.entropy, pair)};
            if (m_failoverRouter)
                m_failoverRouter->resetSearch();
            while (subflow.from != graph.getLeaf(subflow.to)) {
                const ArcId arc = selectNextArc(subflow);
                arcs.push_back({Resources::toResourceId(arc), subflow.share});
                subflow.from = graph.head(arc);
            }
        }
    }

protected:
    virtual ArcId selectNextArc(const RouteRequest &request) = 0;

    std::span<const ParallelLinkGroup *const> findNextHops(SwitchId switchId, HostPortId to)
    {
        const SwitchId leaf = m_nextHops.graph().getLeaf(to);
        return m_failoverRouter ? m_failoverRouter->findNextHops(switchId, leaf)
                                : m_nextHops.findNextHops(switchId, leaf);
    }
    bool isUsable(ArcId arc, HostPortId to)
    {
        return !m_failoverRouter || m_failoverRouter->isUsable(arc, m_nextHops.graph().getLeaf(to));
    }
    /// The hash is seeded per switch, to avoid hash polarisation between tiers.
    static std::uint64_t computeHash(const RouteRequest &request)
    {
        return hashCombine(request.entropy, std::uint64_t(request.from));
    }

    ArcId selectArcByHash(const RouteRequest &request)
    {
        const auto linkGroups = findNextHops(request.from, request.to);
        std::size_t count = 0;
        for (const ParallelLinkGroup *linkGroup : linkGroups)
            count += linkGroup->arcs.size();
        std::size_t arcIndex = computeHash(request) % std::max<std::size_t>(1, count);
        auto linkGroup = linkGroups.begin();
        for (; arcIndex >= (*linkGroup)->arcs.size(); ++linkGroup)
            arcIndex -= (*linkGroup)->arcs.size();
        return (*linkGroup)->arcs[arcIndex];
    }

private:
    NextHops &m_nextHops;
    int m_queuePairCount;
};

class TableBalancer final : public PathBalancer {
public:
    explicit TableBalancer(NextHops &nextHops) : PathBalancer(nextHops, 1), m_tables(createStaticForwarding(nextHops))
    {
    }

    NoteKind getPathSelection() const override
    {
        return m_tables->isFatTree() ? NoteKind::FatTreePaths : NoteKind::MinHopPaths;
    }

private:
    ArcId selectNextArc(const RouteRequest &request) override
    {
        // A failover path can reach a switch that has no table entry for the destination.
        if (!m_tables->hasEntry(request.from, request.to))
            return selectArcByHash(request);
        const ArcId arc = m_tables->getNextArc(request.from, request.to);
        return isUsable(arc, request.to) ? arc : selectArcByHash(request);
    }

    std::unique_ptr<Forwarding> m_tables;
};

class HashBalancer final : public PathBalancer {
public:
    using PathBalancer::PathBalancer;

    NoteKind getPathSelection() const override { return NoteKind::EcmpPaths; }

private:
    ArcId selectNextArc(const RouteRequest &request) override { return selectArcByHash(request); }
};

/// Assigns a connection to the least loaded link, until a gap in its stream starts a new flowlet.
class LeastLoadBalancer final : public PathBalancer {
public:
    LeastLoadBalancer(const Resources &resources, NextHops &nextHops)
        : PathBalancer(nextHops, resources.transport().queuePairCount), m_graph(resources.graph()),
          m_looksAhead(resources.transport().loadBalancing == LoadBalancing::Glb), m_arcs(2 * m_graph.links().size())
    {
        for (const ArcId arc : m_arcs.ids())
            m_arcs[arc].secondsPerByte = 1 / resources[Resources::toResourceId(arc)].capacity;
    }

    void addLoad(std::span<const ResourceUse> uses, double multiplier) override
    {
        for (const ResourceUse &use : uses)
            if (std::size_t(use.resource) < m_arcs.size())
                m_arcs[ArcId(use.resource)].load += use.coefficient * multiplier;
    }

    void releaseAll() override
    {
        for (ArcLoad &arc : m_arcs)
            arc.load = 0;
    }

    NoteKind getPathSelection() const override { return m_looksAhead ? NoteKind::GlbPaths : NoteKind::DlbPaths; }

private:
    struct ArcLoad {
        double load = 0;
        double secondsPerByte = 0;
    };

    /// Returns the minimum load of an arc of `linkGroup` after adding `share`, and that arc.
    std::pair<double, ArcId> findLeastLoadedArc(const ParallelLinkGroup &linkGroup, double share) const
    {
        std::pair best{unlimited, ArcId{}};
        for (const ArcId arc : linkGroup.arcs)
            if (const double arcLoad = (m_arcs[arc].load + share) * m_arcs[arc].secondsPerByte; arcLoad < best.first)
                best = {arcLoad, arc};
        return best;
    }

    double computeMinNextHopLoad(SwitchId from, const RouteRequest &request)
    {
        if (!m_looksAhead || from == m_graph.getLeaf(request.to))
            return 0;
        double minLoad = unlimited;
        for (const ParallelLinkGroup *linkGroup : findNextHops(from, request.to))
            minLoad = std::min(minLoad, findLeastLoadedArc(*linkGroup, request.share).first);
        return minLoad;
    }

    ArcId selectNextArc(const RouteRequest &request) override
    {
        const auto linkGroups = findNextHops(request.from, request.to);
        m_linkGroups.assign(linkGroups.begin(), linkGroups.end());
        std::pair bestScore{unlimited, unlimited};
        ArcId best{};
        std::uint64_t tieCount = 0;
        for (const ParallelLinkGroup *linkGroup : m_linkGroups) {
            const auto [local, arc] = findLeastLoadedArc(*linkGroup, request.share);
            if (local > bestScore.first)
                continue;
            const double nextHopLoad = computeMinNextHopLoad(linkGroup->to, request);
            const std::pair score{std::max(local, nextHopLoad), local + nextHopLoad};
            if (score > bestScore)
                continue;
            tieCount = score < bestScore ? 1 : tieCount + 1;
            bestScore = score;
            if (hashCombine(computeHash(request), tieCount) % tieCount ==
                0) // Each of the tied links is equally likely to be kept.
                best = arc;
        }
        m_arcs[best].load += request.share;
        return best;
    }

    const SwitchGraph &m_graph;
    bool m_looksAhead;
    IdVector<ArcId, ArcLoad> m_arcs;
    std::vector<const ParallelLinkGroup *> m_linkGroups;
};

} // namespace

std::unique_ptr<Balancer> makeBalancer(const Resources &resources, NextHops &nextHops)
{
    const Transport &transport = resources.transport();
    if (transport.spraysPackets())
        return makeSprayBalancer(resources, nextHops);
    if (transport.loadBalancing == LoadBalancing::Static)
        return std::make_unique<TableBalancer>(nextHops);
    if (transport.loadBalancing == LoadBalancing::Ecmp)
        return std::make_unique<HashBalancer>(nextHops, transport.queuePairCount);
    return std::make_unique<LeastLoadBalancer>(resources, nextHops);
}

} // namespace railyard::sim
