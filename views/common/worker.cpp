#include "views/common/worker.h"

#include "model/core/thread_pool.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>
#include <mutex>

namespace railyard {

/// Lets a job post to its Worker for as long as that exists.
struct Worker::Mailbox {
    std::mutex mutex;
    Worker *receiver = nullptr;

    void post(const std::stop_token &stopToken, Action action)
    {
        const std::scoped_lock lock(mutex);
        if (receiver)
            QMetaObject::invokeMethod(
                receiver,
                [stopToken, action = std::move(action)]() mutable { stopToken.stop_requested() ? void() : action(); },
                Qt::QueuedConnection);
    }
};

Worker::Worker(QObject *parent) : QObject(parent), m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->receiver = this;
}

Worker::~Worker()
{
    m_stopSource.request_stop();
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->receiver = nullptr;
}

void Worker::launch(const std::function<Action(const ProgressReporter &)> &job)
{
    std::exchange(m_stopSource, {}).request_stop();
    // `this` is dereferenced only in posted actions, which run on the GUI thread while the Worker exists.
    const auto finished = std::make_shared<std::promise<void>>();
    m_lastJob = finished->get_future();
    getThreadPool().start([this, job, finished, mailbox = m_mailbox, stopToken = m_stopSource.get_token()] {
        const auto signalEnd = qScopeGuard([&] { finished->set_value(); });
        const ProgressReporter progress(
            [&](double fraction) { mailbox->post(stopToken, [this, fraction] { Q_EMIT progressChanged(fraction); }); },
            stopToken);
        try {
            progress.throwIfCancelled();
            mailbox->post(stopToken, [this, deliver = job(progress)]() mutable {
                setRunning(false);
                deliver();
            });
        } catch (const Cancelled &) {
            return; // Whoever cancelled the job has already updated the state.
        }
    });
    Q_EMIT progressChanged(0);
    setRunning(true);
}

void Worker::waitForJob() const
{
    if (m_lastJob.valid())
        m_lastJob.wait();
}

void Worker::cancel()
{
    m_stopSource.request_stop();
    setRunning(false);
}

void Worker::setRunning(bool isRunning)
{
    if (std::exchange(m_isRunning, isRunning) != isRunning)
        Q_EMIT runningChanged(isRunning);
}

QWidget *createProgressBar(Worker &worker)
{
    constexpr int steps = 100;
    auto *container = new QWidget;
    auto *bar = new QProgressBar;
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setFixedSize(120, 6);
    auto *layout = new QHBoxLayout(container);
    layout->setContentsMargins({});
    layout->addWidget(bar);
    layout->addWidget(createButton(Worker::tr("Cancel"), [&worker] { worker.cancel(); }));
    QObject::connect(&worker, &Worker::progressChanged, bar,
                     [bar](double fraction) { bar->setValue(int(fraction * steps)); });
    QObject::connect(&worker, &Worker::runningChanged, container, &QWidget::setVisible);
    container->hide();
    return container;
}

} // namespace railyard
