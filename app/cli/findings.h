#pragma once

#include "app/cli/command.h"
#include "model/analysis/analysis.h"

namespace railyard::cli {

/// In JSON, lists open findings under "findings" and waived ones under "waived". In text, groups similar findings, each
/// group with its cheapest fix.
CommandResult makeFindingsResult(const Analysis &analysis, const Catalog &catalog);

} // namespace railyard::cli
