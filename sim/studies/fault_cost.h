#pragma once

#include "model/as_built/as_built_diff.h"
#include "model/core/progress_reporter.h"
#include "sim/run/run.h"

namespace railyard::sim {

/// One workload on the fabric as planned and as built.
struct FaultCost {
    SimulationResult<RunResult> planned;
    SimulationResult<RunResult> built;

    /// Returns a message such as "all-reduce of 8 GiB on 256 GPUs: 45.2 ms as planned, 51.0 ms as built (13% longer)."
    QString formatSummary() const;
};

/// Runs the plan's workload, and an all-to-all, which loads the spines.
std::vector<FaultCost> computeFaultCosts(const AsBuiltDiff &diff, const RunOptions &runOptions = {});

/// Returns the plan's transport options, without its traffic or its injected faults.
Options extractTransportOptions(const Plan &plan);

} // namespace railyard::sim
