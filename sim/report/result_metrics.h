#pragma once

#include "sim/studies/playback_run.h"

// Formats a result as text, for both the GUI and the command line.
namespace railyard::sim {

struct ResultMetric {
    QString title;
    QStringList lines;
    bool isHeadline = false;
};

/// Returns all metrics except the transport, the time, the bottleneck and the notes.
std::vector<ResultMetric> formatMetrics(const RunResult &result);

/// Returns the reason why `result` is hypothetical, its error estimate, and its notes.
QStringList collectCaveats(const RunResult &result);

/// The first row of each table is the header.
QList<QStringList> buildSweepTable(const RunResult &result);
QList<QStringList> buildCountersTable(const RunResult &result, std::size_t maxPorts);

/// Returns a message that says which run is faster and by how much, or that they tie.
QString describeComparison(const RunResult &lhs, const RunResult &rhs);

/// Describes the progress of `run` at `time`, and its lead or lag relative to `comparedRun`. Empty until either run has
/// finished.
QString describeProgressAt(const PlaybackRun &run, const PlaybackRun *comparedRun, Seconds time);

} // namespace railyard::sim
