#pragma once

#include "sim/network/transport.h"
#include "sim/workload/collective.h"

#include <array>
#include <map>

namespace railyard::sim {

/// An NCCL protocol. Protocols trade latency against bandwidth.
struct NcclProtocol {
    QString name;
    Seconds startLatency;
    Seconds nvlinkStepLatency;
    Seconds multiDomainNvlinkStepLatency; ///< Minimum latency of an NVLink step if the job spans several domains.
    Seconds networkStepLatency;
    int fabricTraversalCount = 1;
    double efficiency = 1;
    std::vector<double> scaleBySize;

    double interpolateScale(Bytes size) const;
};

struct GpuGeneration {
    QString name;
    double minNvlinkRate = 0;
    double nvlsRate = 0; ///< Bytes per second; 0 without NVLS.
    double flops = 0;
    std::map<QString, std::array<double, 3>> maxBusBandwidths;

    /// Returns the maximum bus bandwidth of the named algorithm or protocol.
    double getMaxBusBandwidth(const QString &algorithmOrProtocol, std::size_t domainCount) const;
};

/// The contents of resources/collectives/nccl.yaml, which documents each value.
struct NcclParameters {
    int channelsPerAdapter = 0;
    int pointToPointChannels = 0;
    std::map<NcclProfile, double> adapterEfficiency;
    double latencyScale = 1;
    double oneDomainLatencyScale = 1;
    std::map<Algorithm, std::vector<NcclProtocol>> protocols;
    std::vector<GpuGeneration> generations;

    static const NcclParameters &builtIn();
    /// Returns null without NVLink.
    const GpuGeneration *findGeneration(double nvlinkRate) const;
};

} // namespace railyard::sim
