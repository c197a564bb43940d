#pragma once

#include "sim/network/cluster.h"
#include "sim/workload/collective.h"

namespace railyard::sim {

/// Some or all of the ranks of an NVLink domain, or the storage ports of a host.
struct CommunicatorMember {
    std::optional<DomainId> domain;
    std::vector<RankId> ranks;
};

/// The ranks of a collective, in rank order.
using Communicator = std::vector<CommunicatorMember>;

/// Returns every domain, in the order of allocation to jobs.
Communicator orderDomains(const Cluster &cluster, Placement placement, std::uint64_t seed);

std::vector<RankId> listRanks(const Communicator &communicator);

} // namespace railyard::sim
