#pragma once

#include "model/analysis/analysis.h"
#include "sim/run/run.h"

#include <array>

namespace railyard {

/// A plan's workload on its wiring under two transports: first the plan's, then the one it is compared with.
struct TransportComparison {
    AnalysisPtr analysis;
    std::array<QString, 2> names; ///< Such as "InfiniBand · ib-adaptive".
    std::array<sim::SimulationResult<sim::RunResult>, 2> sides;

    /// The first side that has a result.
    std::size_t primarySide() const { return !sides[0] && sides[1] ? 1 : 0; }
    /// States which side is faster and by how much; if neither has a result, the reason.
    QString formatSummary() const;
};
using TransportComparisonPtr = std::shared_ptr<const TransportComparison>;

/// Runs both sides in parallel. It is slow, so call it off the GUI thread.
TransportComparisonPtr compareTransports(AnalysisPtr analysis, const ProgressReporter &progress);

} // namespace railyard
