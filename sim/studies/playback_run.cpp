#include "sim/studies/playback_run.h"

#include "model/core/parallel_for.h"
#include "model/scenarios/resolved_scenario.h"
#include "sim/studies/scenario_evaluation.h"

namespace railyard::sim {
namespace {

Result<PlaybackRunPtr> simulateTracedRun(const QString &name, const AnalysisPtr &analysis, const Options &options,
                                         const RunOptions &runOptions)
{
    SimulationResult<RunResult> result = runSimulation(
        *analysis, options,
        {.progress = runOptions.progress.withoutListener(), .isTraced = true, .seedCount = runOptions.seedCount});
    if (!result)
        return makeError(name.isEmpty() ? result.error().message : Tr::tr("%1: %2").arg(name, result.error().message));
    QStringList titleParts{name, getTransportTitle(result->transport)};
    if (result->unsupportedReason)
        titleParts << Tr::tr("hypothetical");
    titleParts.removeAll(QString());
    TraceSummary summary(*result->trace);
    return std::make_shared<const PlaybackRun>(
        PlaybackRun{titleParts.join(" · "), analysis, std::move(*result), std::move(summary)});
}

Result<PlaybackRunPtr> simulateSide(const PlaybackRequest &request, bool isComparison, const Catalog &library,
                                    const RunOptions &runOptions)
{
    const Review &review = *request.baseline.header.review;
    const Options &saved = request.analysis->plan().header.workloadOptions;
    if (!isComparison)
        return simulateTracedRun(review.scenarios.empty() ? QString() : review.getScenarioName(request.scenario),
                                 request.analysis, applyWorkloadOverrides(saved, request.overrides), runOptions);
    if (request.comparison.kind == ComparisonTarget::Kind::OtherProtocol)
        return simulateTracedRun(
            Tr::tr("Same cabling"), request.analysis,
            makeComparisonOptions(buildCluster(*request.analysis), mergeOptions(saved, request.overrides)), runOptions);
    return resolveScenario(request.baseline, request.comparison.scenario, library)
        .and_then([&](const ResolvedScenario &resolved) {
            return simulateTracedRun(review.getScenarioName(request.comparison.scenario),
                                     std::make_shared<const Analysis>(resolved.plan, *request.analysis),
                                     applyWorkloadOverrides(resolved.plan.header.workloadOptions, request.overrides),
                                     runOptions);
        });
}

} // namespace

Result<std::vector<PlaybackRunPtr>> simulatePlaybackRuns(const PlaybackRequest &request, const Catalog &library,
                                                         const RunOptions &runOptions)
{
    std::vector<Result<PlaybackRunPtr>> sides(request.comparison.kind == ComparisonTarget::Kind::None ? 1 : 2);
    // The tie test needs the spread over seeds of both runs.
    const RunOptions sideOptions{.progress = runOptions.progress.withoutListener(),
                                 .seedCount = sides.size() > 1 ? defaultSeedCount : 1};
    parallelFor(sides.size(), runOptions.progress,
                [&](std::size_t side) { sides[side] = simulateSide(request, side > 0, library, sideOptions); });
    std::vector<PlaybackRunPtr> runs;
    for (const Result<PlaybackRunPtr> &side : sides) {
        if (!side)
            return makeError(side.error());
        runs.push_back(*side);
    }
    return runs;
}

Seconds computeMaxDuration(const std::vector<PlaybackRunPtr> &runs)
{
    Seconds longest;
    for (const PlaybackRunPtr &playbackRun : runs)
        longest = std::max({longest, playbackRun->trace().duration, playbackRun->result.time});
    return longest;
}

} // namespace railyard::sim
