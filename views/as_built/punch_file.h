#pragma once

#include "model/as_built/as_built_diff.h"
#include "model/core/progress_reporter.h"

namespace railyard {

/// Writes PDF, CSV or XLSX according to the extension of `path`. A PDF needs a QGuiApplication and starts with
/// `remarks`. Throws Cancelled.
Result<void> writePunchList(const AsBuiltDiff &diff, const QStringList &remarks, const QString &path,
                            const ProgressReporter &progress = {});

} // namespace railyard
