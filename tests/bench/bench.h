#pragma once

#include "sim/network/cluster.h"

namespace railyard::bench {

// Each section prints Markdown tables, and returns false if a result was incorrect. A slow result does not fail.
bool compareWithSimGrid();
bool timeCollectives();
bool timeTraining();
bool timeFailures();
bool measureSampling();
bool timeDocuments();
bool timeWindow();
/// Measures one column of timeWindow(); `plan` is "Selene" or a GPU count.
void timeWindowWith(const QString &plan);
bool compareWithClusters();
bool compareWithPacketRuns();
bool compareWithPublishedEffects();

void printHeading(const QString &title, const QStringList &columns);
void printRow(const QStringList &cells);
QString formatPercent(double share);
double computeMedian(std::vector<double> values);
/// Returns the smallest value that 90% of `values` do not exceed.
double percentile90(std::vector<double> values);

/// Returns the path of a file below $RAILYARD_SAMPLES/.., or else below ../shared. If it is absent, prints a message
/// and returns an empty string.
QString findSharedFile(const QString &name);

/// A generated rail-optimised pod, or one server alone.
sim::Cluster buildPodCluster(const QString &server, int serverCount, const QString &switchModel);

/// Returns the CPU time of this process and its terminated children. All timed code is single-threaded, so this equals
/// the wall time on an idle machine and is less sensitive to load.
double getCpuSeconds();

template <typename Work>
double measureCpuSeconds(Work work)
{
    const double before = getCpuSeconds();
    work();
    return getCpuSeconds() - before;
}

} // namespace railyard::bench
