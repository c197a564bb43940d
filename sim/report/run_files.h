#pragma once

#include "sim/run/result.h"

// The output files of a run.
namespace railyard::sim {

/// Returns CSV with the columns id and finish_us.
QByteArray formatFinishTimesCsv(const FlowTimes &times);

/// Returns CSV with a row for each port with a non-zero counter or a queue.
QByteArray formatCountersCsv(const RunResult &result);

/// Chrome's trace format, which Perfetto opens: a track for each rank, with its spans or the flows that it sends. The
/// result must have a trace.
QByteArray formatChromeTrace(const RunResult &result);

} // namespace railyard::sim
