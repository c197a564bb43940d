#pragma once

#include "model/core/progress_reporter.h"

#include <QString>

class QWidget;

// Modal use of a Worker. The window keeps painting, and a dialog with Cancel appears if the job takes long. Both
// functions return false if the user cancelled.
namespace railyard {

/// For work that cannot observe a cancellation. It then finishes unseen, so it must own all its data.
bool runInBackground(QWidget *window, const QString &title, const std::function<void()> &work);

/// For work that reports its progress. After Cancel it waits for the work to stop, so the work may use references.
bool runWithProgress(QWidget *window, const QString &title, const std::function<void(const ProgressReporter &)> &work);

} // namespace railyard
