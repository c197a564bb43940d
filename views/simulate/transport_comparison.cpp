#include "views/simulate/transport_comparison.h"

#include "model/core/parallel_for.h"
#include "sim/report/result_metrics.h"

#include <atomic>

namespace railyard {
namespace {

QString formatTransportTitle(const QString &presetOrPath)
{
    const Result<sim::Transport> transport = sim::loadTransport(presetOrPath);
    return transport ? sim::getTransportTitle(transport->name) : presetOrPath;
}

} // namespace

QString TransportComparison::formatSummary() const
{
    if (!sides[0] && !sides[1])
        return sides[0].error().message;
    if (!sides[0] || !sides[1])
        return Tr::tr("Only %1 gives a result.").arg(sim::getTransportTitle(sides[primarySide()]->transport));
    return sim::describeComparison(*sides[0], *sides[1]);
}

TransportComparisonPtr compareTransports(AnalysisPtr analysis, const ProgressReporter &progress)
{
    const sim::Cluster cluster = sim::buildCluster(*analysis);
    const Options &workload = analysis->plan().header.workloadOptions;
    std::array options{workload, sim::makeComparisonOptions(cluster, workload)};
    options[0].try_emplace("transport", sim::selectDefaultPreset(cluster).name);
    TransportComparison comparison{std::move(analysis)};
    std::array<std::atomic<int>, 2> halfPercents{};
    parallelFor(options.size(), [&](std::size_t side) {
        const auto reportProgress = [&](double fraction) {
            if (const auto halfPercent = int(50 * fraction); halfPercent > halfPercents[side]) {
                halfPercents[side] = halfPercent;
                progress.reportProgress((halfPercents[0] + halfPercents[1]) / 100.0);
            }
        };

        comparison.sides[side] =
            sim::runSimulation(*comparison.analysis, options[side],
                               {.progress = progress.withListener(reportProgress), .seedCount = sim::defaultSeedCount});
        // A hypothetical run must not be mistaken for the equivalent design, which may be playing beside it.
        const sim::SimulationResult<sim::RunResult> &outcome = comparison.sides[side];
        comparison.names[side] = outcome && outcome->unsupportedReason.has_value()
                                     ? Tr::tr("%1 on this cabling").arg(sim::getTransportTitle(outcome->transport))
                                     : formatTransportTitle(options[side].at("transport"));
    });
    return std::make_shared<const TransportComparison>(std::move(comparison));
}

} // namespace railyard
