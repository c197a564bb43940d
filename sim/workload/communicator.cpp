#include "sim/workload/communicator.h"

#include "model/core/hash.h"

namespace railyard::sim {

Communicator orderDomains(const Cluster &cluster, Placement placement, std::uint64_t seed)
{
    std::vector<DomainId> order = cluster.domains.ids();
    if (placement == Placement::Random)
        std::ranges::sort(order, {}, [&](DomainId id) { return hashCombine(hashCombine(1, seed), std::uint64_t(id)); });
    Communicator communicator;
    communicator.reserve(order.size());
    for (const DomainId id : order)
        communicator.push_back({id, cluster.domains[id].ranks});
    return communicator;
}

std::vector<RankId> listRanks(const Communicator &communicator)
{
    std::vector<RankId> ranks;
    for (const CommunicatorMember &member : communicator)
        ranks.append_range(member.ranks);
    return ranks;
}

} // namespace railyard::sim
