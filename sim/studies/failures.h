#pragma once

#include "sim/run/run.h"

namespace railyard::sim {

struct FailureResult {
    QString name;  ///< "leaf-01 – spine-02", or the switch's name.
    QString fault; ///< The value of the "fault" option that reproduces this failure.
    bool isSwitch = false;
    std::optional<DeviceId> device; ///< Set for a switch of a plan.
    std::vector<int> planLinks;     ///< Indices in Analysis::links(): the link, or all links of the switch.
    std::optional<Seconds> time;    ///< Unset if the traffic cannot complete.
    QString errorMessage;           ///< The reason why the traffic cannot complete.
    int reroutedConnectionCount = 0;
};

struct FailureStudy {
    QString workload;
    QString transport;
    Seconds baseline;
    std::vector<FailureResult> failures; ///< Failures that stop the traffic first, then in descending order of time.
    Notes notes;
};

/// Evaluates the failure of each link and each switch, in parallel, under the collective in `options`. Only the
/// connections that crossed the failed element are rerouted. Any other traffic, including an all-to-all, is replaced by
/// an all-reduce of 8 GiB, with a note.
SimulationResult<FailureStudy> studyFailures(const Analysis &analysis, const Options &options,
                                             const RunOptions &runOptions = {});
SimulationResult<FailureStudy> studyFailures(const Cluster &cluster, const Options &options,
                                             const RunOptions &runOptions = {});

} // namespace railyard::sim
