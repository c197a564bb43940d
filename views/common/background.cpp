#include "views/common/background.h"

#include "views/common/widgets.h"
#include "views/common/worker.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace railyard {
namespace {

/// Returns false if the user cancelled before the result arrived.
bool runBehindDialog(Worker &worker, QWidget *window, const QString &title,
                     const std::function<void(const ProgressReporter &)> &work)
{
    constexpr std::chrono::milliseconds dialogDelay(250);
    constexpr int stepCount = 100;
    QEventLoop delayLoop;
    QProgressDialog dialog(window);
    dialog.reset();
    dialog.setRange(0, 0);
    double fraction = 0;
    bool isFinished = false;
    worker.start([work](const ProgressReporter &progress) { return work(progress), true; },
                 [&](bool) {
                     isFinished = true;
                     delayLoop.quit();
                     dialog.accept();
                 });
    QObject::connect(&worker, &Worker::progressChanged, &dialog, [&](double reported) { fraction = reported; });
    QTimer::singleShot(dialogDelay, &delayLoop, &QEventLoop::quit);
    delayLoop.exec(QEventLoop::ExcludeUserInputEvents);
    if (isFinished)
        return true;
    // setValue() processes events, so a timer calls it and not each report. The dialog would close on the last step.
    QTimer refreshTimer;
    QObject::connect(&refreshTimer, &QTimer::timeout, &dialog, [&] {
        if (fraction > 0) {
            dialog.setMaximum(stepCount);
            dialog.setValue(std::min(int(fraction * stepCount), stepCount - 1));
        }
    });
    refreshTimer.start(std::chrono::milliseconds(100));
    dialog.setLabel(createLabel(title));
    dialog.exec();
    worker.cancel();
    return isFinished;
}

} // namespace

bool runInBackground(QWidget *window, const QString &title, const std::function<void()> &work)
{
    Worker worker;
    return runBehindDialog(worker, window, title, [work](const ProgressReporter &) { work(); });
}

bool runWithProgress(QWidget *window, const QString &title, const std::function<void(const ProgressReporter &)> &work)
{
    Worker worker;
    bool hasCompleted = false;
    runBehindDialog(worker, window, title, [&](const ProgressReporter &progress) {
        work(progress);
        hasCompleted = true;
    });
    worker.waitForJob();
    return hasCompleted; // Work that was past its last check still counts, since it may have written its file.
}

} // namespace railyard
