#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/review.h"
#include "model/scenarios/merge.h"

// From a baseline and one of its scenarios to a plan, and back.
namespace railyard {

struct ResolvedScenario {
    Plan plan;             ///< A complete plan. It shares the baseline's title, views, document data and review.
    QStringList conflicts; ///< Changes of the scenario that conflict with later changes to the baseline. `plan` has the
                           ///< baseline's values.
    Plan base;             ///< The plan that the edits apply to: the baseline, or the scenario's generated fabric.
    QString outdatedReason; ///< Empty unless the generated fabric belongs to an earlier baseline.
};

/// Applies the scenario's edits to its stored rows, or else to the baseline. It generates rows only for a scenario that
/// is pending, with parts from `library`. Fails if a generated scenario has no rows.
Result<ResolvedScenario> resolveScenario(const Plan &baseline, ScenarioId id, const Catalog &library);

/// As resolveScenario(), but it never runs the generator: a scenario without rows is applied to the baseline.
ResolvedScenario applyScenario(const Plan &baseline, ScenarioId id, ConflictWinner winner = ConflictWinner::Baseline);

/// Stores the difference between `resolved.base` and `edited` as the scenario's edits. A change to what all scenarios
/// share goes to the baseline.
void recordScenarioEdits(Plan &baseline, ScenarioId id, const ResolvedScenario &resolved, const Plan &edited);
/// Rewrites the scenario so that it has no conflicts.
void resolveConflicts(Plan &baseline, ScenarioId id, ConflictWinner winner);
/// Returns whether `edited` differs from `plan` in more than what all scenarios share.
bool hasScenarioChanges(const Plan &plan, const Plan &edited);

/// Returns a document title that names the scenario, so that nobody orders from the wrong scenario's documents. A
/// generated title names the scenario's own switch.
QString formatScenarioTitle(const Plan &plan, const QString &scenario);

/// Adds a copy of the scenario `sourceId`, with the further generator options `redesign`. Its name is made unique.
Result<ScenarioId> addScenario(Plan &baseline, const Catalog &library, const QString &name,
                               ScenarioId sourceId = ScenarioId::Baseline, const Options &redesign = {});
Result<void> renameScenario(Plan &baseline, ScenarioId id, const QString &name);
/// Removes the scenario and the slides that show it.
void removeScenario(Plan &baseline, ScenarioId id);
/// The scenario's plan becomes the baseline, under its name.
Result<void> adoptScenario(Plan &baseline, ScenarioId id, const Catalog &library);

} // namespace railyard
