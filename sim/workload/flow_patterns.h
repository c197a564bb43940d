#pragma once

#include "sim/workload/communicator.h"
#include "sim/workload/flow_list.h"

// Generators of flow lists. Each function throws SimulationError if the cluster is too small for it.
namespace railyard::sim {

enum class Pattern : std::uint8_t { Incast, Permutation, Pair, PrefillDecode };
inline const EnumNames<Pattern> patternNames{{Pattern::Incast, "incast"},
                                             {Pattern::Permutation, "permutation"},
                                             {Pattern::Pair, "pair"},
                                             {Pattern::PrefillDecode, "prefill-decode"}};

/// Returns the GPUs with a link that is up; only these take part in a pattern.
Communicator listLinkedDomains(const Cluster &cluster, Placement placement = Placement::Ordered,
                               std::uint64_t seed = 0);

/// Returns the ranks of other domains that could send to `receiver`, with those on its rail first.
std::vector<RankId> listIncastCandidates(const Cluster &cluster, RankId receiver);
/// The senders are spread evenly over the candidates on the receiver's rail, and then over the others.
FlowList makeIncast(const Cluster &cluster, RankId receiver, std::size_t senderCount, Bytes size);

/// Each GPU sends to one other GPU and receives from one other GPU.
FlowList makePermutation(const Cluster &cluster, Bytes size, std::uint64_t seed);

/// As ib_write_bw with its defaults: 5,000 writes, with at most 128 unacknowledged.
FlowList makePairTest(RankId from, RankId to, Bytes messageSize);

struct KvCacheTransferSpec {
    std::size_t prefillDomainCount = 0; ///< The first members of the communicator prefill; the others decode.
    int requestCount = 0;               ///< Requests per prefill domain.
    Bytes cacheSize;
    double load = 0; ///< Offered utilisation of a prefill domain's adapters.
};
/// Requests end at random times. Each one's KV cache goes to a random decode domain, in equal parts from GPU to GPU.
FlowList makePrefillDecode(const Cluster &cluster, const Communicator &communicator, const KvCacheTransferSpec &spec,
                           std::uint64_t seed);

} // namespace railyard::sim
