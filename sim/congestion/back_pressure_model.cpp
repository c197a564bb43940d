#include "sim/congestion/back_pressure_model.h"

#include "sim/network/simulation_error.h"

#include <unordered_map>

namespace railyard::sim {
namespace {

/// Buffers that fill at nearly the same time are one event.
constexpr double fullThreshold = 0.99;
constexpr double reportsPerFill = 4;
constexpr int maxDeadlocks = 100;

} // namespace

double BackPressureModel::getBufferLimit(BufferId id) const
{
    const ResourceId link = m_buffers[id].link;
    return double(m_resources.rules(link).bufferLimit.value) * m_resources[link].linkCount;
}

bool BackPressureModel::isInDeadlock(const Sender &sender) const
{
    return std::ranges::any_of(m_deadlocks, [&](const Deadlock &deadlock) {
        return std::ranges::any_of(
            sender.uses, [&](ResourceUse use) { return std::ranges::binary_search(deadlock.links, use.resource); });
    });
}

void BackPressureModel::solve(std::span<Sender> senders, double now, const std::function<bool(ResourceId)> &isQueueFull)
{
    updateOccupancies(now);
    std::unordered_map<std::uint64_t, double> previousBytes;
    for (const BufferId id : m_buffers.ids())
        if (m_occupancies[id].bytes > 0)
            previousBytes[makeBufferKey(m_buffers[id].link, m_buffers[id].lane)] = m_occupancies[id].bytes;
    std::vector<Sender *> pausable;
    for (Sender &sender : senders) {
        sender.throttlingBuffers.clear();
        if (!sender.qosMismatch.lacksPfc && !isInDeadlock(sender))
            pausable.push_back(&sender);
    }
    m_buffers = solveBackPressure(m_resources, pausable);
    m_occupancies.assign(m_buffers.size(), {});
    for (const BufferId id : m_buffers.ids()) {
        const IngressBuffer &buffer = m_buffers[id];
        if (isQueueFull && std::ranges::any_of(buffer.blockers,
                                               [&](BufferId otherId) { return isQueueFull(m_buffers[otherId].link); }))
            m_occupancies[id].bytes = getBufferLimit(id);
        else if (const auto found = previousBytes.find(makeBufferKey(buffer.link, buffer.lane));
                 found != previousBytes.end())
            m_occupancies[id].bytes = found->second;
    }
    m_hasCycle = !findBufferCycle([&](BufferId id) { return !m_buffers[id].blockers.empty(); }).empty();
    scheduleNextChange(senders, now);
}

void BackPressureModel::processChange(std::span<Sender> senders, double now)
{
    if (!m_deadlocks.empty() && now >= m_deadlocks.front().nextChangeTime)
        return runWatchdog(senders, now);
    updateOccupancies(now);
    scheduleNextChange(senders, now);
}

void BackPressureModel::clearBuffers(std::span<Sender> senders, double now)
{
    m_buffers.clear();
    m_occupancies.clear();
    for (Sender &sender : senders)
        sender.throttlingBuffers.clear();
    scheduleNextChange(senders, now);
}

void BackPressureModel::updateOccupancies(double now)
{
    for (const BufferId id : m_buffers.ids())
        m_occupancies[id].bytes = std::clamp(
            m_occupancies[id].bytes + m_occupancies[id].growthRate * (now - m_lastUpdateTime), 0.0, getBufferLimit(id));
    m_lastUpdateTime = now;
}

void BackPressureModel::scheduleNextChange(std::span<Sender> senders, double now)
{
    const std::vector<BufferId> bufferIds = m_buffers.ids();
    const auto isFull = [&](BufferId id) { return m_occupancies[id].isFull; };
    for (const BufferId id : bufferIds)
        m_occupancies[id].isFull =
            !m_buffers[id].blockers.empty() && m_occupancies[id].bytes >= getBufferLimit(id) * fullThreshold;
    if (const std::vector<BufferId> cycle = m_hasCycle ? findBufferCycle(isFull) : std::vector<BufferId>();
        !cycle.empty()) {
        startDeadlock(cycle, now);
        return solve(senders, now);
    }
    m_nextFullTime = unlimited;
    for (const BufferId id : bufferIds) {
        const IngressBuffer &buffer = m_buffers[id];
        Occupancy &occupancy = m_occupancies[id];
        const bool isFilling = !occupancy.isFull && buffer.remainingBytes > getBufferLimit(id) &&
                               std::ranges::any_of(buffer.blockers, [&](BufferId otherId) {
                                   return m_buffers[otherId].isOversubscribed || isFull(otherId);
                               });
        occupancy.growthRate = isFilling ? buffer.offeredLoad - buffer.load : 0;
        if (buffer.blockers.empty())
            occupancy.growthRate = buffer.load - m_resources[buffer.link].capacity;
        if (isFilling) // Late in a run, a very short wait would be lost in rounding.
            m_nextFullTime =
                std::min(m_nextFullTime,
                         now + std::max(now * 1e-12, (getBufferLimit(id) - occupancy.bytes) / occupancy.growthRate));
    }
    for (Sender &sender : senders) {
        const bool isPaused =
            !sender.throttlingBuffers.empty() && std::ranges::all_of(sender.throttlingBuffers, isFull);
        sender.pausedRate = isInDeadlock(sender) ? 0 : isPaused ? sender.steadyStateRate : uncapped;
    }
    reportBacklogs(now);
}

void BackPressureModel::reportBacklogs(double now)
{
    for (const ResourceId link : std::exchange(m_reportedLinks, {}))
        m_watcher.setBacklog(link, now, 0, 0);
    double interval = unlimited;
    for (const BufferId id : m_buffers.ids()) {
        const IngressBuffer &buffer = m_buffers[id];
        const Occupancy &occupancy = m_occupancies[id];
        if (buffer.blockers.empty())
            continue;
        const double bytes =
            std::min(getBufferLimit(id), occupancy.bytes + occupancy.growthRate * (now - m_lastUpdateTime));
        m_watcher.setBacklog(buffer.link, now, bytes / m_resources[buffer.link].linkCount,
                             occupancy.isFull ? 1 - buffer.load / buffer.offeredLoad : 0);
        m_reportedLinks.push_back(buffer.link);
        if (occupancy.growthRate > 0)
            interval = std::min(interval, getBufferLimit(id) / occupancy.growthRate / reportsPerFill);
    }
    for (const Deadlock &deadlock : m_deadlocks)
        reportDeadlock(deadlock, now);
    m_nextReportTime = m_watcher.isTracing() ? now + std::max(interval, now * 1e-9) : unlimited;
}

std::vector<BufferId> BackPressureModel::findBufferCycle(const std::function<bool(BufferId)> &isMember) const
{
    std::vector<BufferId> members = m_buffers.ids();
    std::erase_if(members, std::not_fn(isMember));
    for (std::size_t previousSize = 0; previousSize != members.size();) {
        previousSize = members.size();
        IdVector<BufferId, std::uint8_t> isRemaining(m_buffers.size());
        IdVector<BufferId, std::uint8_t> isBlocker(m_buffers.size());
        for (const BufferId id : members) {
            isRemaining[id] = 1;
            for (const BufferId otherId : m_buffers[id].blockers)
                isBlocker[otherId] = 1;
        }
        std::erase_if(members, [&](BufferId id) {
            return isBlocker[id] == 0 || std::ranges::none_of(m_buffers[id].blockers, [&](BufferId otherId) {
                       return isRemaining[otherId] != 0;
                   });
        });
    }
    return members;
}

void BackPressureModel::startDeadlock(const std::vector<BufferId> &cycle, double now)
{
    const Transport &transport = m_resources.transport();
    Deadlock deadlock{.nextChangeTime = now + transport.watchdogTimeout.value};
    std::set<BufferId> blocked(cycle.begin(), cycle.end());
    for (std::size_t previousSize = 0; previousSize != blocked.size();) {
        previousSize = blocked.size();
        for (const BufferId id : m_buffers.ids())
            if (std::ranges::any_of(m_buffers[id].downstream,
                                    [&](BufferId otherId) { return blocked.contains(otherId); }))
                blocked.insert(id);
    }
    for (const BufferId id : cycle)
        deadlock.cycle.push_back(m_buffers[id].link);
    for (const BufferId id : blocked)
        deadlock.links.push_back(m_buffers[id].link);
    std::ranges::sort(deadlock.links);

    const QString message =
        Tr::tr("Deadlock: cyclic buffer dependency across %Ln link(s), including %1.", nullptr, int(cycle.size()))
            .arg(m_resources.formatName(deadlock.cycle.front()));
    if (transport.watchdogTimeout == Seconds{})
        throw SimulationError{SimulationError::Kind::Unreachable,
                              message + ' ' + Tr::tr("With no watchdog, the traffic cannot complete.")};
    if (++m_deadlockCount > maxDeadlocks)
        throw SimulationError{
            SimulationError::Kind::Unreachable,
            message + ' ' +
                Tr::tr("The deadlock recurs after each of %1 watchdog recoveries, so the traffic cannot complete.")
                    .arg(toDisplayString(maxDeadlocks))};
    m_watcher.reportEvent(EventKind::Deadlock, now, message, deadlock.cycle);
    m_deadlocks.push_back(std::move(deadlock));
    std::ranges::sort(m_deadlocks, {}, &Deadlock::nextChangeTime);
}

void BackPressureModel::reportDeadlock(const Deadlock &deadlock, double now)
{
    if (deadlock.isBroken)
        return;
    for (const ResourceId link : deadlock.links) {
        m_watcher.setBacklog(link, now, double(m_resources.rules(link).bufferLimit.value), 1);
        m_reportedLinks.push_back(link);
    }
}

/// The watchdog drops the blocked packets, and admits traffic again after the restore time.
void BackPressureModel::runWatchdog(std::span<Sender> senders, double now)
{
    const Transport &transport = m_resources.transport();
    Deadlock &deadlock = m_deadlocks.front();
    for (const ResourceId link : deadlock.cycle) {
        const double packets = double(m_resources.rules(link).bufferLimit.value) / double(transport.mtu.value);
        m_watcher.setQueue(link, now,
                           {.dropRate = deadlock.isBroken ? 0 : packets / transport.watchdogRestoreTime.value});
    }
    m_watcher.reportEvent(deadlock.isBroken ? EventKind::Recovery : EventKind::Watchdog, now,
                          deadlock.isBroken
                              ? Tr::tr("The watchdog restores forwarding on the links.")
                              : Tr::tr("The watchdog breaks the deadlock by dropping the queued packets."),
                          deadlock.cycle);
    if (std::exchange(deadlock.isBroken, true)) {
        m_deadlocks.erase(m_deadlocks.begin());
        for (Sender &sender : senders)
            sender.steadyStateRate = unlimited;
    } else {
        deadlock.nextChangeTime = now + transport.watchdogRestoreTime.value;
        std::ranges::sort(m_deadlocks, {}, &Deadlock::nextChangeTime);
    }
    solve(senders, now);
}

} // namespace railyard::sim
