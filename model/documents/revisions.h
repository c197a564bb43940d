#pragma once

#include "model/core/result.h"
#include "model/plan/document_data.h"
#include "model/plan_file/plan_file.h"

namespace railyard {

/// Stores the current plan as the revision `name`, for later change orders.
Result<void> issueRevision(Plan &plan, const QString &name, const QString &note, QDate date);

/// Returns "A" at first, then the next unused letter or number after that of the last revision.
QString suggestRevisionName(const Plan &plan);

/// Returns the revision called `name`, or the last revision if `name` is empty.
Result<Revision> findRevision(const Plan &plan, const QString &name);

/// Returns whether the plan equals its last revision in everything that an installer would see.
bool matchesLastRevision(const Plan &plan);
/// Returns "Revision B of 2026-03-01", or a caption saying that the plan has not been issued in this state.
QString formatRevisionCaption(const Plan &plan);

} // namespace railyard
