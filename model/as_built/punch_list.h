#pragma once

#include "model/as_built/as_built_diff.h"
#include "model/formats/sheet.h"

namespace railyard {

/// Returns the instruction for one mismatch, for two swapped cables, or for a missing link and the extra link that
/// replaces it.
PunchItem makePunchItem(const AsBuiltDiff &diff, std::vector<Mismatch> mismatches);

/// Returns a score that is higher where swapping the plugs in ports `a` and `b` is less work; 0 if they share one plug.
int scoreSwapEase(const Plan &plan, PortRef a, PortRef b);

/// One numbered row for each item.
StoredSheet buildPunchSheet(const AsBuiltDiff &diff);

/// "node-01 OSFP1P1 to leaf-01 1/1/1".
QString formatLink(const Plan &plan, const Link &link);

} // namespace railyard
