#include "sim/run/traffic.h"

#include "sim/network/simulation_error.h"

namespace railyard::sim {
namespace {

struct FlowBuilder {
    const Cluster &cluster;
    const SimulationRequest &request;

    DescribedFlows operator()(const FlowFileRequest &file) const
    {
        return {valueOrThrow(readFlowList(file.path, cluster.gpuCount()))};
    }

    DescribedFlows operator()(const FlowRowsRequest &list) const
    {
        return {valueOrThrow(readFlowRows(list.rows, cluster.gpuCount()))};
    }

    DescribedFlows operator()(const IncastRequest &incast) const
    {
        return {makeIncast(cluster, incast.receiver, std::size_t(incast.senderCount), incast.size),
                Tr::tr("an incast of %1 from each of %Ln GPU(s) into %2", nullptr, incast.senderCount)
                    .arg(toDisplayString(incast.size), cluster.ranks[incast.receiver].name)};
    }

    DescribedFlows operator()(const PairRequest &pair) const
    {
        const Rank &source = cluster.ranks[pair.source];
        return {makePairTest(pair.source, pair.destination, pair.messageSize),
                (source.ports.size() > 1 ? Tr::tr("writes of %1 from %2 to %3, over all its ports at once")
                                         : Tr::tr("writes of %1 from %2 to %3"))
                    .arg(toDisplayString(pair.messageSize), source.name, cluster.ranks[pair.destination].name)};
    }

    DescribedFlows operator()(const PermutationRequest &permutation) const
    {
        return {makePermutation(cluster, permutation.size, request.seed),
                Tr::tr("a permutation of %1 on %Ln GPU(s)", nullptr, int(listRanks(listLinkedDomains(cluster)).size()))
                    .arg(toDisplayString(permutation.size))};
    }

    DescribedFlows operator()(const KvCacheTransferSpec &spec) const
    {
        const Communicator communicator = listLinkedDomains(cluster, request.placement, request.seed);
        return {
            makePrefillDecode(cluster, communicator, spec, request.seed),
            Tr::tr("KV caches of %1 from %Ln prefill server(s) to %2 for decode", nullptr, int(spec.prefillDomainCount))
                .arg(toDisplayString(spec.cacheSize),
                     toDisplayString(double(communicator.size() - spec.prefillDomainCount)))};
    }
};

} // namespace

DescribedFlows buildFlows(const Cluster &cluster, const SimulationRequest &request)
{
    return std::visit(FlowBuilder{cluster, request}, std::get<FlowsRequest>(request.traffic));
}

} // namespace railyard::sim
