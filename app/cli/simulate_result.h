#pragma once

#include "app/cli/command.h"
#include "sim/run/result.h"

namespace railyard::cli {

/// Traffic that cannot complete gives exit status 1. Throws UsageError on an invalid request.
CommandResult makeRunResult(const sim::SimulationResult<sim::RunResult> &outcome, bool hasSweep);

} // namespace railyard::cli
