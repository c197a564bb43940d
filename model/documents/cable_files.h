#pragma once

#include "model/core/progress_reporter.h"
#include "model/core/result.h"
#include "model/documents/filtered_plan.h"

// The cable list as a file, without the columns that the user has left out.
namespace railyard {

Result<QByteArray> writeCableListCsv(const FilteredPlan &filtered, const std::set<QString> &omittedColumns,
                                     const ProgressReporter &progress);

/// Writes a sheet for each network, and a sheet of end-to-end links.
Result<QByteArray> writeCableListXlsx(const FilteredPlan &filtered, const std::set<QString> &omittedColumns,
                                      const QString &pageHeader, const ProgressReporter &progress);

} // namespace railyard
