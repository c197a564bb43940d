#include "model/core/parallel_for.h"
#include "tests/support/suite.h"

#include <QThread>

#include <mutex>

namespace railyard::test {

class ParallelForTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsAtMostOneNestedTaskPerCore()
    {
        std::mutex mutex;
        int callCount = 0;
        int runningCount = 0;
        int maxRunningCount = 0;
        const auto countCall = [&](std::size_t) {
            std::unique_lock lock(mutex);
            ++callCount;
            maxRunningCount = std::max(maxRunningCount, ++runningCount);
            lock.unlock();
            QThread::usleep(200);
            lock.lock();
            --runningCount;
        };
        parallelFor(16, [&](std::size_t) { parallelFor(16, countCall); });
        QCOMPARE(callCount, 16 * 16);
        QVERIFY(maxRunningCount <= QThread::idealThreadCount());
    }

    void rethrowsExceptionOfAnyTask()
    {
        for (std::size_t failing = 0; failing < 8; ++failing)
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, parallelFor(8, [&](std::size_t index) { index == failing ? throw Cancelled() : void(); }));
    }
};

const SuiteRegistration<ParallelForTest> parallelForTest;

} // namespace railyard::test

#include "parallel_for_test.moc"
