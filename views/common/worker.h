#pragma once

#include "model/core/progress_reporter.h"

#include <QWidget>

#include <future>
#include <memory>

namespace railyard {

/// The one runner of background jobs. It runs one job at a time on the shared thread pool. A new job, cancel() and the
/// destructor each request the running job to stop and discard its result, without waiting for it.
class Worker final : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject *parent = nullptr);
    ~Worker() override;

    /// `work` takes a ProgressReporter and must own all its data. `deliver` receives its result on the GUI thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        launch([work = std::move(work), deliver = std::move(deliver)](const ProgressReporter &progress) -> Action {
            return [deliver, result = work(progress)]() mutable { deliver(std::move(result)); };
        });
    }
    void cancel();
    /// Blocks until the last job has returned or has observed its cancellation.
    void waitForJob() const;
    bool isRunning() const { return m_isRunning; }

Q_SIGNALS:
    void runningChanged(bool isRunning);
    void progressChanged(double fraction);

private:
    using Action = std::move_only_function<void()>; ///< Runs on the GUI thread.
    struct Mailbox;

    void launch(const std::function<Action(const ProgressReporter &)> &job);
    void setRunning(bool isRunning);

    std::shared_ptr<Mailbox> m_mailbox;
    std::stop_source m_stopSource;
    std::future<void> m_lastJob;
    bool m_isRunning = false;
};

/// A progress bar and Cancel, visible while the worker runs.
QWidget *createProgressBar(Worker &worker);

} // namespace railyard
