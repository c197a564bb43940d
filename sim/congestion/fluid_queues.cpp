#include "sim/congestion/fluid_queues.h"

namespace railyard::sim {

QueueState FluidQueue::updateOccupancy(const Resources &resources, ResourceId link)
{
    const Transport &transport = resources.transport();
    const LinkRules &rules = resources.rules(link);
    const double step = transport.dcqcn.decreaseInterval.value;
    const double capacity = resources[link].capacity;
    const int portCount = resources[link].linkCount;
    const double limit = double(rules.bufferLimit.value) * std::max(portCount, senderCount - lossySenderCount);
    const double growth = std::min((offeredRate - capacity) * step, maxBytes - bytes);
    const double overflow = std::max(0.0, std::min(growth, bytes + growth - limit));
    bytes += growth - overflow;
    if (bytes < 1)
        bytes = 0;
    outcome.marked = transport.congestionControl == CongestionControl::Dcqcn
                         ? rules.ecnProfile.markingProbability(bytes / portCount)
                         : 0;
    outcome.overflowed = overflow > 0 ? overflow / (offeredRate * step) : 0;
    const double packetsPerByte = 1 / double(transport.mtu.value * portCount);
    return {bytes / portCount, rules.qosMismatch.lacksEcn ? 0 : outcome.marked * capacity * packetsPerByte,
            overflow / step * lossySenderCount / std::max(1, senderCount) * packetsPerByte};
}

FluidQueues::FluidQueues(const Resources &resources, PortWatcher &watcher)
    : m_resources(resources), m_watcher(watcher), m_queues(resources.size()), m_isActive(resources.size())
{
}

void FluidQueues::updateSenderCounts(const Sender &sender, int change)
{
    for (const ResourceUse &use : sender.uses) {
        m_queues[use.resource].senderCount += change;
        m_queues[use.resource].lossySenderCount += sender.isLossy(m_resources.transport()) ? change : 0;
        if (std::exchange(m_isActive[use.resource], 1) == 0)
            m_activeLinks.push_back(use.resource);
    }
}

void FluidQueues::advanceStep(std::span<Sender> senders, double now)
{
    // A link's output depends on its upstream links. Each round resolves one more hop.
    for (int round = 0; round < 3 && propagateRates(senders); ++round) {
    }
    clearReportedQueues(now);
    m_hasPausedSender = false;
    for (const ResourceId id : m_activeLinks) {
        FluidQueue &queue = m_queues[id];
        // An adapter schedules its senders round-robin and has no queue.
        if ((queue.bytes == 0 && queue.offeredRate <= m_resources[id].capacity) || m_resources.isHostTx(id))
            continue;
        const QueueState state = queue.updateOccupancy(m_resources, id);
        m_hasPausedSender |= queue.outcome.overflowed > 0 && queue.senderCount > queue.lossySenderCount;
        if (queue.bytes > 0) {
            m_watcher.setQueue(id, now, state);
            m_reportedLinks.push_back(id);
        }
    }
    std::erase_if(m_activeLinks, [&](ResourceId id) {
        const bool isIdle = m_queues[id].senderCount == 0 && m_queues[id].bytes == 0;
        if (isIdle) {
            m_queues[id] = {};
            m_isActive[id] = 0;
        }
        return isIdle;
    });
}

void FluidQueues::clearReportedQueues(double now)
{
    for (const ResourceId id : m_reportedLinks)
        m_watcher.setQueue(id, now, {});
    m_reportedLinks.clear();
}

bool FluidQueues::propagateRates(std::span<Sender> senders)
{
    for (const ResourceId id : m_activeLinks)
        m_queues[id].offeredRate = m_queues[id].maxBytes = 0;
    for (Sender &sender : senders) {
        double rate = sender.demand();
        double *arrivalRate = sender.arrivalRates.data();
        for (const ResourceUse &use : sender.uses) {
            FluidQueue &queue = m_queues[use.resource];
            queue.offeredRate += rate * use.coefficient;
            queue.maxBytes += sender.remainingBytes * use.coefficient;
            // Apply the forwarded fraction to the rates it was computed from, so a saturated link never exceeds its
            // capacity.
            const double previous = std::exchange(*arrivalRate++, rate);
            if (queue.outcome.forwarded != 1)
                rate += std::min(1.0, use.coefficient) * (previous * queue.outcome.forwarded - rate);
        }
    }
    bool hasChanged = false;
    for (const ResourceId id : m_activeLinks) {
        FluidQueue &queue = m_queues[id];
        const double previous = queue.outcome.forwarded;
        queue.computeService(m_resources[id].capacity, m_resources.transport().dcqcn.decreaseInterval);
        hasChanged |= queue.outcome.forwarded != previous;
    }
    return hasChanged;
}

QueueOutcome FluidQueues::computePathOutcome(std::span<const ResourceUse> uses) const
{
    QueueOutcome pathOutcome;
    for (const ResourceUse &use : uses) {
        const QueueOutcome &hopOutcome = m_queues[use.resource].outcome;
        const double share = std::min(1.0, use.coefficient);
        pathOutcome.forwarded *= 1 + share * (hopOutcome.forwarded - 1);
        pathOutcome.marked += (1 - pathOutcome.marked) * share * hopOutcome.marked;
        pathOutcome.overflowed += (1 - pathOutcome.overflowed) * share * hopOutcome.overflowed;
    }
    return pathOutcome;
}

} // namespace railyard::sim
