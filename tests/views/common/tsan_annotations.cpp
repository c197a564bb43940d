// Debian's Qt is not instrumented, so ThreadSanitizer cannot see its synchronisation between threads. These functions
// interpose Qt's own, and annotate each release and acquire.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)

#include <QCoreApplication>
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char resultSyncToken; ///< Synchronisation address for all results that workers return.

template <typename Result, typename... Arguments>
Result callQt(const char *symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

class AnnotatedTask final : public QRunnable {
public:
    explicit AnnotatedTask(QRunnable *task) : m_task(task) { __tsan_release(this); }
    void run() override
    {
        __tsan_acquire(this);
        const bool isOwned = m_task->autoDelete();
        m_task->run();
        if (isOwned)
            delete m_task;
        __tsan_release(&resultSyncToken);
    }

private:
    QRunnable *m_task;
};

class ResultEventFilter final : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::MetaCall || event->type() == QEvent::FutureCallOut)
            __tsan_acquire(&resultSyncToken);
        return false;
    }
};

void installResultEventFilter()
{
    qApp->installEventFilter(new ResultEventFilter(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installResultEventFilter)

void QThreadPool::start(QRunnable *runnable, int priority)
{
    callQt<void>("_ZN11QThreadPool5startEP9QRunnablei", this, new AnnotatedTask(runnable), priority);
}

void QThreadPool::start(std::function<void()> function, int priority)
{
    start(QRunnable::create(std::move(function)), priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone = callQt<bool>("_ZN11QThreadPool11waitForDoneEi", this, milliseconds);
    __tsan_acquire(&resultSyncToken);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *result)
{
    __tsan_release(&resultSyncToken);
    return callQt<bool>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", object,
        slot, type, result);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(&resultSyncToken);
    callQt<void>("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    callQt<void>("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(&resultSyncToken);
}

#endif
#endif
