#pragma once

#include "model/analysis/analysis.h"
#include "model/generator/pod.h"

namespace railyard {

/// Returns the generator options for the current plan: the recorded ones, corrected by its actual servers and leaves.
Result<Options> getDesignOptions(const Analysis &analysis);

/// Returns `options` with `changes` applied. An empty value removes its option.
Options applyOptionChanges(Options options, const Options &changes);

/// Returns the plan with its fabric regenerated under changed options. Servers keep their ids, names and rack
/// positions. A switch or cable that is unchanged stays the same row, and new ids start at `firstIds`.
Result<Plan> redesignPlan(const Analysis &analysis, const Catalog &catalog, const Options &changes, NextIds firstIds);

} // namespace railyard
