#pragma once

#include "sim/run/result.h"

namespace railyard::sim {

/// Returns the minimum and maximum one-way latency between two GPUs' adapters on an idle fabric, over all shortest
/// paths; nullopt if no two are connected. On a large irregular fabric the maximum is searched from a few dozen leaves
/// only.
std::optional<TimeRange> computeLatencyRange(const Resources &resources);

} // namespace railyard::sim
