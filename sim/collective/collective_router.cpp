#include "sim/collective/collective_router.h"

#include "model/core/hash.h"

namespace railyard::sim {
namespace {

std::vector<SwitchId> listLeaves(const Cluster &cluster, const std::vector<RankId> &ranks)
{
    std::vector<SwitchId> leaves;
    for (const RankId rank : ranks)
        for (const HostPortId port : cluster.ranks[rank].ports)
            leaves.push_back(cluster.graph.getLeaf(port));
    return leaves;
}

} // namespace

SimulationError makeUnreachableError(const Cluster &cluster, const NvlinkDomain &from, const NvlinkDomain &to)
{
    QStringList leaves;
    for (const NvlinkDomain *end : {&from, &to}) {
        const std::vector<SwitchId> endLeaves = listLeaves(cluster, end->ranks);
        if (endLeaves.empty())
            return {SimulationError::Kind::Unreachable,
                    Tr::tr("%1 has no working link to the fabric, so the traffic cannot complete.").arg(end->name)};
        const QString &leaf = cluster.switchNames[endLeaves.front()];
        leaves << (leaf.isEmpty() ? end->name : Tr::tr("%1 (on %2)").arg(end->name, leaf));
    }
    return {
        SimulationError::Kind::Unreachable,
        Tr::tr("There is no working path from %1 to %2, so the traffic cannot complete.").arg(leaves[0], leaves[1])};
}

CollectiveRouter::CollectiveRouter(Router &router, UsageAccumulator &scratch, const Communicator &communicator,
                                   std::uint64_t hashSalt, StageCallback onStage)
    : m_router(router), m_usage(scratch), m_communicator(communicator), m_onStage(std::move(onStage)),
      m_nvlinkBytes(communicator.size()), m_firstKey(hashSalt == 0 ? 0 : hashCombine(6, hashSalt)),
      m_nextKey(m_firstKey)
{
    for (const CommunicatorMember &member : communicator) {
        m_rankCount += member.ranks.size();
        m_railCount = std::max(m_railCount, member.ranks.size());
    }
}

double CollectiveRouter::nvlinkRateAt(std::size_t memberIndex) const
{
    return m_communicator[memberIndex].domain ? cluster().domains[*m_communicator[memberIndex].domain].nvlinkRate : 0;
}

const std::vector<RankId> &CollectiveRouter::getAdapterRanks(std::size_t memberIndex) const
{
    return m_communicator[memberIndex].domain ? cluster().domains[*m_communicator[memberIndex].domain].ranks
                                              : m_communicator[memberIndex].ranks;
}

RankId CollectiveRouter::rankAt(RailEndpoint endpoint) const
{
    const std::vector<RankId> &ranks = m_communicator[endpoint.memberIndex].ranks;
    return ranks[endpoint.rail % ranks.size()];
}

SimulationError CollectiveRouter::makeMemberUnreachableError(std::size_t from, const NvlinkDomain &to) const
{
    const std::optional<DomainId> domain = m_communicator[from].domain;
    return makeUnreachableError(
        cluster(), domain ? cluster().domains[*domain] : makeSingleRankDomain(cluster(), rankAt({from})), to);
}

std::pair<RankId, RankId> CollectiveRouter::findReachablePair(RailEndpoint from, RailEndpoint to,
                                                              std::size_t rotation) const
{
    for (const std::size_t rail : {from.rail, to.rail})
        if (m_router.canReach(rankAt({from.memberIndex, rail}), rankAt(to)))
            return {rankAt({from.memberIndex, rail}), rankAt(to)};
    // Try another rail at both ends before a cross-rail path.
    const std::vector<RankId> &sources = getAdapterRanks(from.memberIndex);
    const std::vector<RankId> &targets = getAdapterRanks(to.memberIndex);
    const std::size_t maxRailCount = std::max(sources.size(), targets.size());
    const auto targetIndex = std::size_t(std::ranges::find(targets, rankAt(to)) - targets.begin());
    for (std::size_t skew = 0; skew < maxRailCount; ++skew) {
        for (std::size_t step = 0; step < maxRailCount; ++step) {
            const std::size_t rail = targetIndex + 1 + rotation + step;
            const std::pair pair{sources[rail % maxRailCount % sources.size()],
                                 targets[(rail + skew) % maxRailCount % targets.size()]};
            if (m_router.canReach(pair.first, pair.second))
                return pair;
        }
    }
    const std::optional<DomainId> domain = m_communicator[to.memberIndex].domain;
    throw makeMemberUnreachableError(from.memberIndex,
                                     domain ? cluster().domains[*domain] : makeSingleRankDomain(cluster(), rankAt(to)));
}

void CollectiveRouter::storeConnection(RankId from, RankId to, double bytes)
{
    const auto first = std::uint32_t(m_stage.uses.size());
    m_stage.uses.insert(m_stage.uses.end(), m_usage.uses().begin(), m_usage.uses().end());
    m_stage.connections.push_back({from, to, bytes, first, std::uint32_t(m_stage.uses.size())});
}

void CollectiveRouter::addConnection(RailEndpoint from, RailEndpoint to, double bytes, std::size_t rotation)
{
    if (m_communicator[from.memberIndex].domain &&
        m_communicator[from.memberIndex].domain == m_communicator[to.memberIndex].domain)
        return useNvlink(from.memberIndex, bytes);
    const auto [source, target] = findReachablePair(from, to, rotation);
    m_usage.clear();
    recordDelay(m_router.routeConnection(source, target, 1, m_nextKey++, m_usage));
    storeConnection(source, target, bytes);
    if (m_calls)
        m_calls->push_back(
            {from, to, bytes, rotation, m_nextKey - 1, m_stage.connections.size() - 1, m_stage.connections.size()});
}

void CollectiveRouter::reduceInSwitches(std::size_t rail, double bytes, std::size_t rotation)
{
    Router::ReductionTree tree{findReachablePair({0, rail}, {1, rail}, rotation).first, m_nextKey++};
    PathDelay maxDelay;
    for (std::size_t memberIndex = 0; memberIndex < memberCount(); ++memberIndex) {
        const std::vector<RankId> &adapterRanks = getAdapterRanks(memberIndex);
        RankId member = memberIndex == 0 ? tree.root : rankAt({memberIndex, rail});
        for (std::size_t step = 1; !m_router.canReach(member, tree.root); ++step) {
            if (step > adapterRanks.size())
                throw makeMemberUnreachableError(memberIndex, makeSingleRankDomain(cluster(), tree.root));
            member = adapterRanks[(rail + rotation + step) % adapterRanks.size()];
        }
        m_usage.clear();
        maxDelay.oneWay = std::max(maxDelay.oneWay, m_router.joinTree(member, tree, m_usage).oneWay);
        storeConnection(member, tree.root, bytes);
    }
    recordDelay(maxDelay);
    if (const std::size_t end = m_stage.connections.size(); m_calls)
        m_calls->push_back({{0, rail}, {}, bytes, rotation, tree.key, end - memberCount(), end});
}

void CollectiveRouter::replayCall(const RouteCall &call)
{
    m_nextKey = call.key;
    if (call.to)
        addConnection(call.from, *call.to, call.bytes, call.rotation);
    else
        reduceInSwitches(call.from.rail, call.bytes, call.rotation);
}

void CollectiveRouter::useNvlink(std::size_t memberIndex, double bytes)
{
    if (bytes == 0 || nvlinkRateAt(memberIndex) == 0)
        return;
    m_nvlink.push_back({m_router.resources().nvlink(*m_communicator[memberIndex].domain), bytes});
    m_nvlinkBytes[memberIndex] += bytes;
    m_stage.nvlinkTime =
        std::max(m_stage.nvlinkTime,
                 Seconds{m_nvlinkBytes[memberIndex] / (nvlinkRateAt(memberIndex) * double(rankCountAt(memberIndex)))});
}

void CollectiveRouter::endChannel()
{
    m_stage.channels.push_back({m_stage.connections.size(), std::exchange(m_nvlink, {})});
}

void CollectiveRouter::endStage(const QString &name, double representedStageCount, double completedFraction)
{
    m_stage.name = name;
    m_stage.representedStageCount = representedStageCount;
    m_stage.completedFraction = completedFraction;
    m_onStage(m_stage);
    m_router.balancer().release(m_stage.uses);
    m_stage.connections.clear();
    m_stage.uses.clear();
    m_stage.channels.clear();
    m_stage.nvlinkTime = {};
    std::ranges::fill(m_nvlinkBytes, 0);
}

void CollectiveRouter::recordDelay(PathDelay delay)
{
    m_latencySum += delay.oneWay;
    m_maxLatency = std::max(m_maxLatency, Seconds{delay.oneWay});
    ++m_connectionCount;
}

void CollectiveRouter::requireFullConnectivity() const
{
    // Members attached to the same connected components have the same reachability, so one representative is enough.
    std::map<std::set<SwitchId>, std::size_t> representatives;
    for (std::size_t memberIndex = 0; memberIndex < memberCount(); ++memberIndex) {
        std::set<SwitchId> components;
        for (const SwitchId leaf : listLeaves(cluster(), getAdapterRanks(memberIndex)))
            components.insert(cluster().graph.connectedComponent(leaf));
        if (representatives.try_emplace(components, memberIndex).second)
            for (const auto &representative : representatives)
                if (representative.second != memberIndex)
                    findReachablePair({representative.second}, {memberIndex}, 0);
    }
}

} // namespace railyard::sim
