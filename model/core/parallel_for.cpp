#include "model/core/parallel_for.h"

#include "model/core/invariant_locale.h"
#include "model/core/thread_pool.h"

#include <QScopeGuard>

#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <semaphore>

namespace railyard {
namespace {

/// One permit for each core beyond the caller's.
std::counting_semaphore<> &getHelperPermits()
{
    static std::counting_semaphore<> permits(QThread::idealThreadCount() - 1);
    return permits;
}

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)> &task)
{
    std::atomic<std::size_t> nextIndex = 0;
    const auto runTasks = [&, usesInvariantLocale = ScopedInvariantLocale::isActive()] {
        std::optional<ScopedInvariantLocale> invariantLocale;
        if (usesInvariantLocale)
            invariantLocale.emplace();
        const auto skipRemainingTasks = qScopeGuard([&] { nextIndex = count; });
        for (std::size_t index = nextIndex++; index < count; index = nextIndex++)
            task(index);
    };
    std::vector<std::future<void>> helpers;
    const auto waitForHelpers = qScopeGuard([&] {
        for (const std::future<void> &helper : helpers)
            if (helper.valid())
                helper.wait();
    });
    while (helpers.size() + 1 < count && getHelperPermits().try_acquire()) {
        const auto helper = std::make_shared<std::packaged_task<void()>>([&] {
            const auto releasePermit = qScopeGuard([] { getHelperPermits().release(); });
            runTasks();
        });
        helpers.push_back(helper->get_future());
        getThreadPool().start([helper] { (*helper)(); });
    }
    runTasks();
    for (std::future<void> &helper : helpers)
        helper.get();
}

void parallelFor(std::size_t count, const ProgressReporter &progress, const std::function<void(std::size_t)> &task)
{
    std::size_t doneCount = 0;
    std::mutex mutex;
    parallelFor(count, [&](std::size_t index) {
        progress.throwIfCancelled();
        task(index);
        const std::scoped_lock lock(mutex);
        progress.reportProgress(++doneCount, count);
    });
}

} // namespace railyard
