#pragma once

#include "model/analysis/analysis.h"

class QWidget;

namespace railyard {

/// Reads, migrates and analyses a plan behind a progress dialog, and shows its notes or its error. Returns null if it
/// failed or the user cancelled.
AnalysisPtr openPlanInBackground(const QString &path, QWidget *window);

} // namespace railyard
