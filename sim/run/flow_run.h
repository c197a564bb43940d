#pragma once

#include "sim/run/result.h"

namespace railyard::sim {

/// If the result depends on the seed, runs up to `seedCount` seeds. Throws SimulationError.
RunResult runFlows(const RunSetup &setup, FlowList flows, int seedCount = 1);

/// One pair test at each power of two from 2 B to 8 MiB, as `ib_write_bw -a`. A row's time is that of one message.
std::vector<CollectiveTiming> runPairSweep(const RunSetup &setup, RankId from, RankId to);

} // namespace railyard::sim
