#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/review.h"

// Keeps the stored rows of generated scenarios in step with their baseline.
namespace railyard {

/// Runs the generator on the baseline and stores the rows in `scenario`, which is unchanged on failure. Rows keep the
/// ids that are reserved for them while those suffice, so that the scenario's edits still apply; otherwise a new range
/// is reserved in `nextIds`. The parts of the scenario and the baseline take precedence over `library`.
Result<void> generateScenario(Scenario &scenario, NextIds &nextIds, const Plan &baseline, const Catalog &library);

/// Marks every generated scenario as pending if the edit from `before` to `baseline` changed an input of the generator.
/// Takes time in proportion to the edit.
void invalidateScenarios(Plan &baseline, const Plan &before);
/// Gives `state` to each generated scenario whose digest is not that of the baseline.
void markMismatchedScenarios(Plan &baseline, GenerationState state);
bool hasPendingScenarios(const Plan &baseline);

/// Regenerates each pending scenario, and returns the ids of those whose rows it replaced or failed to replace. A
/// scenario that the generator rejects keeps its rows and becomes outdated.
std::vector<ScenarioId> regeneratePendingScenarios(Plan &baseline, const Catalog &library);

/// States that the scenario was regenerated, or why it is outdated.
QString describeGenerationState(const Scenario &scenario);

NextIds getMaxIds(NextIds lhs, NextIds rhs);

} // namespace railyard
