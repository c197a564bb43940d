#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// Which side's change is kept where both have changed the same field.
enum class ConflictWinner : std::uint8_t { Baseline, Scenario };

/// Applies the edit from `original` to `edited` to a plan that may have changed since. Field by field, each side keeps
/// what only it has changed. Returns a message for each conflict. The plan keeps its invariants whatever the edit
/// holds.
QStringList mergeEdit(Plan &plan, const Edit &original, const Edit &edited, ConflictWinner winner);

/// The part of a header that a scenario can change.
PlanHeader extractScenarioHeader(const PlanHeader &header);

} // namespace railyard
