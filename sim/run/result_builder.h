#pragma once

#include "sim/run/result.h"
#include "sim/run/simulation_context.h"

// The parts of a result that do not depend on the kind of traffic.
namespace railyard::sim {

/// Creates the result of a finished run, with the transport, the counters, the latencies, and notes on ineffective
/// settings.
RunResult createResult(SimulationContext &context, Seconds time);

/// Reorders `durations`.
void setCompletionPercentiles(RunResult &result, std::vector<Seconds> &durations);

/// Omits a negligible share.
void addTimeShare(RunResult &result, TimeCategory category, Seconds time);

/// Returns a bottleneck if a deadlock occurred, or if waiting for a failed link took a significant part of `time`.
std::optional<Bottleneck> findInterruption(SimulationContext &context, Seconds time);

/// Calls `measureTime` with `seedCount` - 1 further seeds, and records the range in `result`.
void rerunWithSeeds(RunResult &result, const RunSetup &setup, int seedCount,
                    const std::function<Seconds(const RunSetup &)> &measureTime);

/// Creates a trace with the links, the flows and the ranks, but no tracks.
Trace createTrace(SimulationContext &context);

} // namespace railyard::sim
