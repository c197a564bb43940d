#pragma once

#include "sim/run/result.h"

namespace railyard::sim {

/// If the result depends on the seed, runs up to `seedCount` seeds. Throws SimulationError.
RunResult runTaskGraph(const RunSetup &setup, const TaskGraph &graph, int seedCount = 1);

} // namespace railyard::sim
