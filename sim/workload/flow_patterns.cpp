#include "sim/workload/flow_patterns.h"

#include "model/core/hash.h"
#include "model/core/tr.h"
#include "sim/network/simulation_error.h"

namespace railyard::sim {
namespace {

double sumAdapterRates(const Cluster &cluster, const CommunicatorMember &member)
{
    Mbps rate;
    for (const RankId rank : member.ranks)
        for (const HostPortId port : cluster.ranks[rank].ports)
            rate += cluster.ports[port].properties.rate;
    return toBytesPerSecond(std::max(rate, Mbps{1}));
}

} // namespace

Communicator listLinkedDomains(const Cluster &cluster, Placement placement, std::uint64_t seed)
{
    Communicator communicator = orderDomains(cluster, placement, seed);
    for (CommunicatorMember &member : communicator)
        std::erase_if(member.ranks, [&](RankId rank) { return cluster.ranks[rank].ports.empty(); });
    std::erase_if(communicator, [](const CommunicatorMember &member) { return member.ranks.empty(); });
    if (communicator.size() < 2)
        throw makeInvalidRequestError(
            Tr::tr("A traffic pattern needs working links from at least two NVLink domains."));
    return communicator;
}

std::vector<RankId> listIncastCandidates(const Cluster &cluster, RankId receiver)
{
    std::vector<RankId> ranks;
    for (const CommunicatorMember &domain : listLinkedDomains(cluster))
        if (std::ranges::find(domain.ranks, receiver) == domain.ranks.end())
            ranks.append_range(domain.ranks);
    std::ranges::stable_partition(
        ranks, [&](RankId id) { return cluster.ranks[id].railIndex == cluster.ranks[receiver].railIndex; });
    return ranks;
}

FlowList makeIncast(const Cluster &cluster, RankId receiver, std::size_t senderCount, Bytes size)
{
    const std::vector<RankId> ranks = listIncastCandidates(cluster, receiver);
    const auto sameRailCount = std::size_t(std::ranges::count(ranks, cluster.ranks[receiver].railIndex,
                                                              [&](RankId id) { return cluster.ranks[id].railIndex; }));
    FlowList flows;
    for (std::size_t index = 0; index < senderCount; ++index)
        flows.transfers.push_back({ranks[index * std::max(sameRailCount, senderCount) / senderCount], receiver, size});
    return flows;
}

FlowList makePermutation(const Cluster &cluster, Bytes size, std::uint64_t seed)
{
    std::vector<RankId> order = listRanks(listLinkedDomains(cluster));
    std::ranges::sort(order, {}, [&](RankId id) { return hashCombine(hashCombine(4, seed), std::uint64_t(id)); });
    FlowList flows;
    for (std::size_t index = 0; index < order.size(); ++index)
        flows.transfers.push_back({order[index], order[(index + 1) % order.size()], size});
    std::ranges::sort(flows.transfers, {}, &Transfer::source);
    return flows;
}

FlowList makePairTest(RankId from, RankId to, Bytes messageSize)
{
    return {.transfers = {{from, to, messageSize * 5000}}, .messageSize = messageSize, .messagesInFlight = 128};
}

FlowList makePrefillDecode(const Cluster &cluster, const Communicator &communicator, const KvCacheTransferSpec &spec,
                           std::uint64_t seed)
{
    FlowList flows;
    SplitMix64 random(hashCombine(5, seed));
    for (const CommunicatorMember &from : std::span(communicator).first(spec.prefillDomainCount)) {
        if (flows.size() + from.ranks.size() * std::size_t(spec.requestCount) > maxTransfers)
            throw makeInvalidRequestError(Tr::tr("This number of requests exceeds the limit of %1 flows.")
                                              .arg(toDisplayString(double(maxTransfers))));
        const double meanInterarrivalTime = double(spec.cacheSize.value) / sumAdapterRates(cluster, from) / spec.load;
        const Bytes bytesPerGpu{std::max<std::int64_t>(1, spec.cacheSize.value / std::ssize(from.ranks))};
        Seconds time;
        for (int request = 0; request < spec.requestCount; ++request) {
            time += Seconds{-meanInterarrivalTime * std::log1p(-random.nextDouble())};
            const CommunicatorMember &to =
                communicator[spec.prefillDomainCount +
                             random.nextInteger() % (communicator.size() - spec.prefillDomainCount)];
            for (std::size_t rail = 0; rail < from.ranks.size(); ++rail)
                flows.transfers.push_back({from.ranks[rail], to.ranks[rail % to.ranks.size()], bytesPerGpu, time});
        }
    }
    return flows;
}

} // namespace railyard::sim
