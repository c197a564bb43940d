#pragma once

#include "model/analysis/analysis.h"
#include "model/plan/review.h"
#include "sim/run/run.h"
#include "sim/trace/trace_summary.h"

namespace railyard {
class Catalog;
}

namespace railyard::sim {

/// A traced run with the plan that it ran on.
struct PlaybackRun {
    QString
        title; ///< Says whether the run is a scenario with its own hardware, or another transport on the same wiring.
    AnalysisPtr analysis;
    RunResult result;
    TraceSummary summary;

    const Trace &trace() const { return *result.trace; }
    /// Always nullopt for a flow list, whose ranks do not synchronise.
    std::optional<RankId> straggler() const { return result.flows ? std::nullopt : trace().straggler; }
};
using PlaybackRunPtr = std::shared_ptr<const PlaybackRun>;

/// The second run of a side-by-side playback.
struct ComparisonTarget {
    enum class Kind : std::uint8_t { None, OtherProtocol, Scenario };

    Kind kind = Kind::None;
    ScenarioId scenario = ScenarioId::Baseline;

    bool operator==(const ComparisonTarget &) const = default;
};

struct PlaybackRequest {
    Plan baseline;
    ScenarioId scenario = ScenarioId::Baseline;
    AnalysisPtr analysis; ///< Analysis of `scenario`.
    ComparisonTarget comparison;
    Options overrides; ///< Applied on top of each side's saved workload.
};

/// Simulates one run, or two in parallel.
Result<std::vector<PlaybackRunPtr>> simulatePlaybackRuns(const PlaybackRequest &request, const Catalog &library,
                                                         const RunOptions &runOptions = {});

/// Returns the duration of the longest of `runs`.
Seconds computeMaxDuration(const std::vector<PlaybackRunPtr> &runs);

} // namespace railyard::sim
