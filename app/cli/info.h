#pragma once

#include "app/cli/command.h"
#include "model/analysis/analysis.h"

namespace railyard::cli {

/// The totals of a plan, as `info`, `design` and `import` print them.
CommandResult makeInfoResult(const Analysis &analysis);

} // namespace railyard::cli
