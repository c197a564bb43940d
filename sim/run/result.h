#pragma once

#include "sim/collective/nccl_cost_model.h"
#include "sim/network/simulation_error.h"
#include "sim/trace/link_log.h"
#include "sim/workload/flow_list.h"

#include <expected>

namespace railyard::sim {

/// The fields common to every kind of run.
struct RunReport {
    QString transport;
    Seconds time;
    Bottleneck bottleneck;
    std::optional<Note> unsupportedReason; ///< Why the hardware cannot run this transport.
    Notes notes;                           ///< Assumptions, and settings that had no effect.
};

/// The minimum and the maximum of a set of times.
struct TimeRange {
    Seconds min;
    Seconds max;
};

/// The known prediction error for a kind of run.
struct ErrorEstimate {
    double relativeError = 0; ///< Relative error of the time. A smaller difference between two runs is not significant.
    bool isValidated = false; ///< If false, relativeError is that of the nearest validated kind of run.
    Note basis;               ///< Describes the error and the reference data.
};

struct TrainingMetrics {
    Seconds exposedCommunication; ///< The step time minus its time with instantaneous communication.
    double gpuUtilisation = 0;    ///< The share of the step for which a GPU computes, averaged over the job.
};

struct JobTime {
    QString name;
    Seconds time;
    Seconds isolatedTime; ///< On the same GPUs, with nothing else running.
};

/// The start and finish time of each flow of a list. A flow finishes when its last acknowledgement arrives.
struct FlowTimes {
    FlowList flows;
    std::vector<Seconds> startTimes;
    std::vector<Seconds> finishTimes;
};

struct RunResult : RunReport {
    QString workload;  ///< "all-reduce of 8 GiB on 256 GPUs".
    QString algorithm; ///< As the command line names it: "ring", or else "flows", "training" or "jobs".
    QString protocol;  ///< The NCCL protocol of a collective.
    /// In bytes per second. For a flow list, both bandwidths are the total bytes over the time. Unset for training and
    /// for several jobs.
    std::optional<double> algorithmBandwidth;
    std::optional<double> busBandwidth;
    TimeRange seedSpread; ///< Range of times over all seeds, including this one. Both bounds equal `time` for a
                          ///< deterministic run.
    std::optional<TrainingMetrics> training; ///< Metrics of the training job that ends last.
    /// Median flow completion time: of the flows, or of the transfers that make up the collectives.
    Seconds medianCompletion;
    Seconds p99Completion;                      ///< The 99th percentile.
    std::vector<Seconds> completionPercentiles; ///< The percentiles from 0 to 100.
    std::optional<TimeRange> latency; ///< One way, adapter to adapter, on an idle fabric. Unset if no two are linked.
    CongestionCounters counters;
    std::vector<PortCounters> ports; ///< Ports with a non-zero counter or a queue, most congested first.
    /// Breakdown of `time` along the critical path. The entries sum to `time`.
    std::vector<std::pair<TimeCategory, Seconds>> timeShares;
    ErrorEstimate errorEstimate;
    std::size_t rankCount = 0;
    Bytes size; ///< Size of one collective, or of a pair test's messages.
    bool isSampled = false;
    std::vector<CollectiveTiming> sweep;    ///< Timings of one collective, or of a pair test, by size.
    std::vector<JobTime> jobs;              ///< Filled if there are several jobs, counting a checkpoint.
    std::shared_ptr<const FlowTimes> flows; ///< Null for jobs.
    std::shared_ptr<const Trace> trace;     ///< Null unless a trace was requested.
};

} // namespace railyard::sim
