#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

namespace railyard {

/// Adds the prices from a CSV or XLSX file with a part number column and a unit price column, and returns notes on what
/// was and was not imported. Rejects a file that names a currency other than the plan's.
Result<QStringList> importQuote(Plan &plan, const QString &path);

} // namespace railyard
