#pragma once

#include "model/analysis/analysis.h"
#include "model/documents/bom.h"

namespace railyard {

/// Returns the plan's totals for display, as rows of a name and a value.
QList<QStringList> formatTotals(const Analysis &analysis, const Bom &bom);

/// Cost and power in one sentence.
QString formatBomTotals(const Bom &bom);

} // namespace railyard
