#include "sim/collective/nccl_cost_model.h"

namespace railyard::sim {

NcclCostModel::NcclCostModel(const Cluster &cluster, const Transport &transport, const Operation &operation)
    : m_hasLibrary(transport.nccl != NcclProfile::None), m_memberCount(operation.communicator.size()),
      m_busFactor(sim::computeBusFactor(operation.request.collective, listRanks(operation.communicator).size())),
      m_latencyScale(transport.ncclLatencyScale.value_or(m_memberCount == 1
                                                             ? NcclParameters::builtIn().oneDomainLatencyScale
                                                             : NcclParameters::builtIn().latencyScale))
{
    double minNvlinkRate = unlimited;
    for (const CommunicatorMember &member : operation.communicator)
        if (member.ranks.size() > 1 && member.domain)
            minNvlinkRate = std::min(minNvlinkRate, cluster.domains[*member.domain].nvlinkRate);
    if (minNvlinkRate < unlimited)
        m_generation = NcclParameters::builtIn().findGeneration(minNvlinkRate);
}

TimeBreakdown NcclCostModel::computeBreakdown(const LinkLoadProfile &profile, Bytes size,
                                              const NcclProtocol &protocol) const
{
    const Seconds nvlinkStep =
        std::max(protocol.nvlinkStepLatency, m_memberCount > 1 ? protocol.multiDomainNvlinkStepLatency : Seconds{});
    const auto computeLatency = [&](StepCounts steps) {
        // Even if few connections are long, as between two sites, the data must cross one in each direction.
        const Seconds fabricLatency =
            std::max(profile.fabricLatency * steps.network, profile.maxLatency * std::min(2.0, steps.network));
        return (nvlinkStep * steps.nvlink + protocol.networkStepLatency * steps.network) * m_latencyScale +
               fabricLatency * protocol.fabricTraversalCount;
    };
    const double bytes = double(size.value) / protocol.interpolateScale(size);
    const double maxBusBandwidth =
        m_hasLibrary && m_generation
            ? std::min(m_generation->getMaxBusBandwidth(getAlgorithmName(profile.algorithm), m_memberCount),
                       m_generation->getMaxBusBandwidth(protocol.name, m_memberCount))
            : unlimited;
    TimeBreakdown result{&protocol,
                         bytes / protocol.efficiency,
                         std::max(0.0, 1 - profile.maxUncongestedSize / double(size.value)),
                         protocol.startLatency * m_latencyScale + computeLatency(profile.schedule.pipelineFill),
                         computeLatency(profile.schedule.total) - computeLatency(profile.schedule.pipelineFill),
                         {bytes * m_busFactor / maxBusBandwidth}};
    result.fabricTime = result.scaleTime(profile.uncongestedTime, profile.time);
    result.hostTime = profile.hostTime * result.timeScale;
    return result;
}

std::span<const NcclProtocol> NcclCostModel::getProtocols(const LinkLoadProfile &profile) const
{
    static const NcclProtocol nullProtocol;
    return m_hasLibrary ? std::span(NcclParameters::builtIn().protocols.at(profile.algorithm))
                        : std::span(&nullProtocol, 1);
}

TimeBreakdown NcclCostModel::computeBreakdown(const LinkLoadProfile &profile, Bytes size) const
{
    const auto computeTotalTime = [&](const NcclProtocol &protocol) {
        return computeBreakdown(profile, size, protocol).total();
    };
    const std::span<const NcclProtocol> protocols = getProtocols(profile);
    return computeBreakdown(profile, size, *std::ranges::min_element(protocols, {}, computeTotalTime));
}

Seconds NcclCostModel::estimateNcclTime(const LinkLoadProfile &profile, Bytes size) const
{
    Seconds minTime{unlimited};
    for (const NcclProtocol &protocol : getProtocols(profile)) {
        const TimeBreakdown breakdown = computeBreakdown(profile, size, protocol);
        minTime = std::min(minTime, breakdown.startupTime + std::max(breakdown.lowerBound(), breakdown.hostTime));
    }
    return minTime;
}

CollectiveTiming NcclCostModel::computeTiming(const LinkLoadProfile &profile, Bytes size) const
{
    const TimeBreakdown best = computeBreakdown(profile, size);
    const double rate = double(size.value) / best.total().value;
    return {size, best.total(), profile.algorithm, best.protocol->name, rate, rate * m_busFactor};
}

std::optional<Bottleneck> NcclCostModel::findLibraryBottleneck(const LinkLoadProfile &profile, Bytes size) const
{
    const TimeBreakdown best = computeBreakdown(profile, size);
    const Seconds transferTime = std::max(best.fabricTime, best.kernelTime);
    if (std::max(best.startupTime, best.stepTime) > transferTime)
        return Bottleneck{BottleneckCause{BottleneckKind::Latency, {best.startupTime + best.stepTime, transferTime}}};
    if (best.kernelTime > best.fabricTime)
        return Bottleneck{BottleneckCause{BottleneckKind::GpuKernels,
                                          {getAlgorithmName(profile.algorithm), best.protocol->name,
                                           Number{double(size.value) * m_busFactor / best.kernelTime.value / 1e9},
                                           m_generation->name, best.fabricTime}}};
    return std::nullopt;
}

} // namespace railyard::sim
