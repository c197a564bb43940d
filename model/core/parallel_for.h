#pragma once

#include "model/core/progress_reporter.h"

namespace railyard {

/// Calls task(0) to task(count - 1) on the calling thread and on idle cores, and waits for all calls. All loops of the
/// process share one helper thread for each further core, so nesting starts no more threads. Helpers inherit the
/// caller's ScopedInvariantLocale. The first exception skips the remaining calls and is rethrown.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &task);

/// Also reports the fraction of finished calls. Throws Cancelled.
void parallelFor(std::size_t count, const ProgressReporter &progress, const std::function<void(std::size_t)> &task);

} // namespace railyard
