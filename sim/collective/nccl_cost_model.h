#pragma once

#include "sim/collective/bottleneck.h"
#include "sim/collective/link_load_profile.h"
#include "sim/workload/nccl.h"

namespace railyard::sim {

/// One row of nccl-tests. Bandwidths are in bytes per second.
struct CollectiveTiming {
    Bytes size;
    Seconds time;
    Algorithm algorithm = Algorithm::Ring;
    QString protocol; ///< Empty if NCCL is not modelled.
    double algorithmBandwidth = 0;
    double busBandwidth = 0;
};

/// The time of a collective: startupTime, then the maximum of stepTime, fabricTime and kernelTime.
struct TimeBreakdown {
    const NcclProtocol *protocol = nullptr;
    double timeScale = 0; ///< Multiplier for a LinkLoadProfile's times: the size, including the protocol's overhead.
    double congestedFraction = 0; ///< Fraction of the bytes that meet standing queues.
    Seconds startupTime;          ///< Time until the pipeline is full.
    Seconds stepTime;             ///< The latency of the remaining steps.
    Seconds kernelTime;           ///< Time that the GPUs need for the bytes.
    Seconds fabricTime;           ///< Time that the links need for the bytes.
    Seconds hostTime;             ///< Time that adapters and NVLink alone would need.

    Seconds scaleTime(Seconds uncongestedTime, Seconds time) const
    {
        return (uncongestedTime + (time - uncongestedTime) * congestedFraction) * timeScale;
    }
    Seconds lowerBound() const { return std::max(stepTime, kernelTime); }
    Seconds total() const { return startupTime + std::max(lowerBound(), fabricTime); }
};

/// Scales a LinkLoadProfile to a size, and adds the overhead of the collective library.
class NcclCostModel {
public:
    NcclCostModel(const Cluster &cluster, const Transport &transport, const Operation &operation);

    /// Null if any GPU has no NVLink.
    const GpuGeneration *generation() const { return m_generation; }
    double busFactor() const { return m_busFactor; }

    /// Uses the protocol that is fastest at `size`.
    TimeBreakdown computeBreakdown(const LinkLoadProfile &profile, Bytes size) const;
    /// Returns NCCL's own estimate, which ignores the switches.
    Seconds estimateNcclTime(const LinkLoadProfile &profile, Bytes size) const;
    CollectiveTiming computeTiming(const LinkLoadProfile &profile, Bytes size) const;
    /// Returns nullopt unless latency or the GPUs take longer than the links.
    std::optional<Bottleneck> findLibraryBottleneck(const LinkLoadProfile &profile, Bytes size) const;

private:
    TimeBreakdown computeBreakdown(const LinkLoadProfile &profile, Bytes size, const NcclProtocol &protocol) const;
    std::span<const NcclProtocol> getProtocols(const LinkLoadProfile &profile) const;

    bool m_hasLibrary;
    const GpuGeneration *m_generation = nullptr;
    std::size_t m_memberCount;
    double m_busFactor;
    double m_latencyScale;
};

} // namespace railyard::sim
