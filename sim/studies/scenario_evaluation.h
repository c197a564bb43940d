#pragma once

#include "model/analysis/analysis.h"
#include "model/documents/bom.h"
#include "model/plan/review.h"
#include "sim/run/run.h"

namespace railyard {
class Catalog;
}

namespace railyard::sim {

/// The computed results for one scenario, independent of any assumption.
struct ScenarioEvaluation {
    ScenarioId id{};
    QString name;
    AnalysisPtr analysis; ///< Null if the scenario can no longer be built; buildError gives the reason.
    QString buildError;
    QStringList conflicts;

    std::optional<Protocol> protocol;
    Bom bom;
    Options workload;
    SimulationResult<RunResult>
        trafficRun; ///< The run of the workload, or of an all-reduce if the workload is a training step.
    SimulationResult<RunResult>
        trainingRun; ///< The run of the workload if it is a training step, and otherwise of the dense model's step.
    QStringList switchVendors; ///< All vendors in the catalogue with a switch of `protocol`.
    Millimetres maxReach;      ///< The longest link between sites that runs at full rate.

    /// The run of the workload itself.
    const SimulationResult<RunResult> &workloadRun() const
    {
        return workload.contains("training") ? trainingRun : trafficRun;
    }
    bool isHypothetical() const { return workloadRun() && workloadRun()->unsupportedReason; }
    int gpuCount() const { return analysis ? analysis->fabric().counts().gpuCount : 0; }
    /// Counts the host links of the compute network, including those that are down.
    int countHostPorts() const;
    bool hasSameHardwareAs(const ScenarioEvaluation &other) const;
    /// Returns whether both run the same traffic on the same number of GPUs, so that their times and costs are
    /// comparable.
    bool hasSameWorkloadAs(const ScenarioEvaluation &other) const;
};

/// Evaluates every scenario of the plan in parallel, the baseline first. `overrides` is applied to each scenario's
/// workload.
std::vector<ScenarioEvaluation> evaluateScenarios(const Plan &baseline, const Catalog &library,
                                                  const Options &overrides = {}, const RunOptions &runOptions = {});

/// Keeps "placement", which applies to any traffic.
Options removeTrafficOptions(Options options);
/// Traffic in `overrides` replaces the saved traffic; the saved transport and faults are kept.
Options applyWorkloadOverrides(const Options &saved, const Options &overrides);
/// Returns `workload` with its traffic replaced by a training step, unless it is one already.
Options asTrainingStep(const Options &workload);

/// Returns `workload` with a training step replaced by the default all-reduce.
Options asTrafficRun(const Options &workload);

} // namespace railyard::sim
