#pragma once

#include "sim/studies/playback_run.h"
#include "views/charts/plot.h"

// The charts of a playback, as data. Each has a series for every run.
namespace railyard {

using PlaybackRuns = std::vector<sim::PlaybackRunPtr>;

/// The plot has no series if the workload has no message-size sweep.
Plot buildBandwidthPlot(const PlaybackRuns &runs);
void addBandwidthCurve(Plot &plot, const QString &name, const sim::RunResult &result, int style);
/// The CDF of flow completion times.
Plot buildCompletionPlot(const PlaybackRuns &runs);
/// The CDF of the links' mean load.
Plot buildLinkLoadPlot(const PlaybackRuns &runs);
/// The mean load of host links and of inter-switch links over time.
Plot buildFabricLoadPlot(const PlaybackRuns &runs);

/// This and the next two functions plot one link, or a set of flows, over time.
Plot buildLoadPlot(const sim::Trace &trace, sim::DirectedLink link);
Plot buildQueuePlot(const sim::Trace &trace, sim::DirectedLink link);
Plot buildSenderRatePlot(const sim::Trace &trace, const std::vector<std::size_t> &flows);

} // namespace railyard
