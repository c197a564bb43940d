#pragma once

#include "sim/congestion/back_pressure.h"
#include "sim/congestion/port_watcher.h"

#include <functional>

namespace railyard::sim {

/// Models the propagation of back-pressure over time. A buffer fills once its blocking link is congested or paused, and
/// then pauses its own link. A sender drops to its steady-state rate when every buffer that throttles it is full. A
/// cyclic dependency of full buffers is a deadlock, which lasts until the watchdog empties them.
class BackPressureModel {
public:
    BackPressureModel(const Resources &resources, PortWatcher &watcher) : m_resources(resources), m_watcher(watcher) {}

    /// Call after `senders` has changed. Buffers that feed a link for which `isQueueFull` is true start full.
    void solve(std::span<Sender> senders, double now, const std::function<bool(ResourceId)> &isQueueFull = {});
    /// Call at nextChangeTime(). Throws SimulationError on a permanent deadlock.
    void processChange(std::span<Sender> senders, double now);
    /// Empties every buffer.
    void clearBuffers(std::span<Sender> senders, double now);

    double nextChangeTime() const
    {
        return std::min(m_nextFullTime, m_deadlocks.empty() ? unlimited : m_deadlocks.front().nextChangeTime);
    }
    /// Time at which to call reportBacklogs(), which updates the watcher and changes no rate.
    double nextReportTime() const { return m_nextReportTime; }
    void reportBacklogs(double now);
    bool isDeadlocked() const { return !m_deadlocks.empty(); }

private:
    struct Occupancy {
        double bytes = 0;
        double growthRate = 0; ///< Bytes per second.
        bool isFull = false;
    };
    struct Deadlock {
        std::vector<ResourceId> cycle;
        std::vector<ResourceId> links; ///< The links of the cycle and all links blocked by it, sorted.
        double nextChangeTime = 0;
        bool isBroken = false; ///< The watchdog has fired, and drops what arrives.
    };

    double getBufferLimit(BufferId id) const;
    bool isInDeadlock(const Sender &sender) const;
    void updateOccupancies(double now);
    void scheduleNextChange(std::span<Sender> senders, double now);
    /// Returns the largest set of buffers that satisfy `isMember` in which each is blocked by another.
    std::vector<BufferId> findBufferCycle(const std::function<bool(BufferId)> &isMember) const;
    void startDeadlock(const std::vector<BufferId> &cycle, double now);
    void reportDeadlock(const Deadlock &deadlock, double now);
    void runWatchdog(std::span<Sender> senders, double now);

    const Resources &m_resources;
    PortWatcher &m_watcher;
    IdVector<BufferId, IngressBuffer> m_buffers;
    IdVector<BufferId, Occupancy> m_occupancies;
    std::vector<Deadlock> m_deadlocks; ///< Sorted by nextChangeTime.
    std::vector<ResourceId> m_reportedLinks;
    double m_lastUpdateTime = 0;
    double m_nextFullTime = unlimited;
    double m_nextReportTime = unlimited;
    bool m_hasCycle = false;
    int m_deadlockCount = 0;
};

} // namespace railyard::sim
