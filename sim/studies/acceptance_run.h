#pragma once

#include "model/analysis/analysis.h"
#include "sim/network/cluster.h"
#include "sim/run/run.h"

// The subset of a cluster and the options for one acceptance test. These functions throw SimulationError.
namespace railyard::sim {

struct AcceptanceRun {
    Cluster cluster;
    Options options;
    std::vector<RankId> ranks; ///< The participating ranks.

    RunResult simulate(const RunOptions &runOptions) const;
    /// Returns the bus bandwidth, in bytes per second, with the adapters at their line rate. Infinite if they impose no
    /// limit: within one NVLink domain, and for algorithms that send less than a ring.
    double computeMaxBusBandwidth(const Analysis &analysis, const RunResult &result) const;
};

/// Returns the GPU servers in scheduler allocation order.
QStringList listServers(const Cluster &cluster);

/// Each entry of `servers` is a server name and the number of its first GPUs to use.
AcceptanceRun makeCollectiveRun(const Plan &plan, const Cluster &cluster,
                                const std::vector<std::pair<QString, int>> &servers, Collective collective, Bytes size);

/// Models ib_write_bw from one port of the first server to one port of the last.
AcceptanceRun makeLinkRun(const Plan &plan, const Cluster &cluster, Bytes size);

} // namespace railyard::sim
