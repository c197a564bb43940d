#pragma once

#include <QThreadPool>

namespace railyard {

/// The one pool for background jobs and parallel loops. It is separate from Qt's global pool, with which Qt paints, and
/// large enough that a background job never waits for another.
inline QThreadPool &getThreadPool()
{
    struct Pool : QThreadPool {
        Pool() { setMaxThreadCount(QThread::idealThreadCount() + 64); }
    };
    static Pool pool;
    return pool;
}

} // namespace railyard
