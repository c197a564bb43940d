#pragma once

#include "sim/run/options.h"
#include "sim/run/request.h"
#include "sim/run/result.h"

// The simulator's entry point, for every kind of workload.
namespace railyard::sim {

inline constexpr int defaultSeedCount = 5;
/// A smaller ratio of times is within the variation between identical clusters.
inline constexpr double tiedRatio = 1.03;

struct RunOptions {
    ProgressReporter progress; ///< A cancelled run throws Cancelled.
    bool isTraced = false;
    /// Number of seeds for RunResult::seedSpread, if the result depends on the seed. Very large runs use fewer, with a
    /// note.
    int seedCount = 1;
};

/// Safe to call from many threads.
SimulationResult<RunResult> runRequest(const Cluster &cluster, const SimulationRequest &request,
                                       const RunOptions &runOptions = {});
/// Parses `options` with parseRequest(), and runs the request.
SimulationResult<RunResult> runSimulation(const Analysis &analysis, const Options &options,
                                          const RunOptions &runOptions = {});
/// For a checkpoint, the cluster must have its storage ports.
SimulationResult<RunResult> runSimulation(const Cluster &cluster, const Options &options,
                                          const RunOptions &runOptions = {});

/// Returns the error with which a run would reject `options`; empty if they are valid. Does not read a flow list file.
QString validateOptions(const Cluster &cluster, const Options &options);

/// Returns the options of the second run of a comparison: the "versus" transport, or else the best transport of the
/// other protocol.
Options makeComparisonOptions(const Cluster &cluster, Options options);

/// Returns the largest insignificant difference in time: the model's known error, or the spread over seeds if that is
/// larger.
Seconds computeTieMargin(const RunResult &lhs, const RunResult &rhs);
bool isTie(const RunResult &lhs, const RunResult &rhs);

} // namespace railyard::sim
