#pragma once

#include "sim/run/executor.h"

namespace railyard::sim {

/// Moves the logs of a traced run out of its SimulationContext.
Trace buildTrace(TaskGraphExecutor &executor, const Bottleneck &bottleneck);

} // namespace railyard::sim
