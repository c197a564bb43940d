#pragma once

#include "sim/studies/scenario_evaluation.h"

namespace railyard::sim {

inline constexpr int maxSweepValues = 200;

/// One design or setting that a study has tried.
struct Trial {
    QString label;
    Options redesign; ///< Generator options; with `workload`, they define the trial as a scenario.
    Options workload;
    FabricCounts counts;
    Mbps serverBandwidth; ///< Total rate of the servers' compute links.
    Bom bom;              ///< Totals only; its lines are cleared.
    SimulationResult<RunResult> result;
};

/// Builds the design of `trial`, if it has one, for the plan's servers, and runs its workload unless the cost exceeds
/// `budget`.
void runTrial(Trial &trial, const Analysis &analysis, const Catalog &catalog, const RunOptions &runOptions,
              std::optional<Money> budget = {});

/// Returns the generator options for `gpus` GPUs on the plan's server model.
Result<Options> makeOptionsForGpuCount(const Analysis &analysis, const Catalog &catalog, const QString &gpus);

struct SweepParameter {
    QString name;
    QString title;
    QString defaultValues;
};
/// Returns the parameters to suggest. A sweep also accepts any other generator option, run option or transport key.
std::vector<SweepParameter> listCommonSweepParameters();

/// Runs a trial for each of `values`, in parallel.
Result<std::vector<Trial>> runSweep(const Analysis &analysis, const Catalog &library, const Options &workload,
                                    const QString &parameter, const QStringList &values,
                                    const RunOptions &runOptions = {});

/// Returns the error of each failed trial, and a note if the parameter had no effect.
Notes collectTrialNotes(const std::vector<Trial> &trials);

/// Adds `trial` as a scenario derived from `baseScenario`, on which it was run.
Result<ScenarioId> addTrial(Plan &baseline, const Catalog &library, ScenarioId baseScenario, const Trial &trial);

} // namespace railyard::sim
