#include "sim/congestion/steady_state_congestion.h"

#include "model/core/hash.h"
#include "sim/congestion/fluid_queues.h"

#include <bit>

namespace railyard::sim {
namespace {

/// Senders need a few milliseconds to recover from their first rate decreases.
constexpr Seconds warmUpTime{0.006};
constexpr Seconds measurementTime{0.01};
constexpr int oneWayHopCount = 4;

} // namespace

bool SteadyStateCongestionModel::reducesCapacity() const
{
    const Transport &transport = m_resources.transport();
    return transport.congestionControl == CongestionControl::Dcqcn ||
           (transport.congestionControl == CongestionControl::None && transport.flowControl == FlowControl::Pfc &&
            !m_resources.isUniform());
}

const SteadyState &SteadyStateCongestionModel::getSteadyState(ResourceId link, LinkContention contention)
{
    // Similar contentions are rounded to one cache key and simulated once.
    const Resources::Properties &properties = m_resources[link];
    const std::uint32_t sendersPerLink =
        std::clamp<std::uint32_t>(contention.senderCount / std::uint32_t(properties.linkCount), 2, 64);
    const std::uint32_t senderCount = sendersPerLink <= 4 ? sendersPerLink : std::bit_floor(sendersPerLink * 3 / 2);
    const QosMismatch linkMismatch = m_resources.rules(link).qosMismatch;
    const double mismatchedCount =
        linkMismatch == QosMismatch() ? std::min(1.0, double(contention.mismatchedCount) / contention.senderCount) : 1;
    const double roundTrip = contention.roundTrip > 0 ? contention.roundTrip : 2 * oneWayHopCount * properties.latency;
    contention = {senderCount, std::uint32_t(std::ceil(mismatchedCount * senderCount)),
                  contention.qosMismatch |= linkMismatch, float(roundTrip)};
    LinkContention rounded = contention;
    rounded.roundTrip = std::round(4 * std::log2(1 + contention.roundTrip * 1e6F));
    const auto [entry, isNew] = m_cache.try_emplace({properties.capacity, properties.settings, rounded});
    if (isNew)
        entry->second = simulateLink(link, contention);
    return entry->second;
}

SteadyState SteadyStateCongestionModel::simulateLink(ResourceId link, const LinkContention &contention) const
{
    const Transport &transport = m_resources.transport();
    if (!reducesCapacity()) {
        const bool pauses =
            transport.congestionControl == CongestionControl::None && transport.flowControl != FlowControl::None;
        return pauses ? SteadyState{1, {double(m_resources.rules(link).bufferLimit.value) * contention.senderCount}, 1}
                      : SteadyState();
    }
    // Merged links behave identically, so each sender here represents one on each link.
    const double portCount = m_resources[link].linkCount;
    const double capacity = m_resources[link].capacity;
    const Seconds step = transport.dcqcn.decreaseInterval;
    std::vector<Sender> senders(contention.senderCount,
                                {.roundTrip = {contention.roundTrip}, .dcqcn = DcqcnSender(capacity / portCount)});
    FluidQueue queue{.senderCount = int(contention.senderCount * portCount)};
    for (std::size_t index = 0; index < senders.size(); ++index) {
        senders[index].qosMismatch = index < contention.mismatchedCount ? contention.qosMismatch : QosMismatch();
        queue.lossySenderCount += senders[index].isLossy(transport) ? int(portCount) : 0;
    }
    SteadyState mean{.efficiency = 0};
    const auto warmUpStepCount = int(warmUpTime.value / step.value);
    const auto measuredStepCount = int(measurementTime.value / step.value);
    SplitMix64 random(0);
    for (int index = 0; index < warmUpStepCount + measuredStepCount; ++index) {
        queue.offeredRate = 0;
        for (const Sender &sender : senders)
            queue.offeredRate += sender.demand() * portCount;
        queue.computeService(capacity, step);
        const QueueState state = queue.updateOccupancy(m_resources, link);
        const double weight = index < warmUpStepCount ? 0 : 1.0 / measuredStepCount;
        for (Sender &sender : senders) {
            sender.applyOutcome(transport, queue.outcome, random.nextDouble());
            mean.efficiency += weight * sender.deliveredRate * portCount / capacity;
        }
        mean.queue.bytes += weight * state.bytes;
        mean.queue.markRate += weight * state.markRate;
        mean.queue.dropRate += weight * state.dropRate;
        mean.pauseFraction += queue.outcome.overflowed > 0 && queue.lossySenderCount < queue.senderCount ? weight : 0;
    }
    mean.efficiency = std::min(1.0, mean.efficiency);
    return mean;
}

void StandingQueues::applySteadyState(ResourceId link, const SteadyState &steadyState)
{
    m_engine.setCapacity(link, m_congestionModel.resources()[link].capacity * steadyState.efficiency);
    m_watcher.setQueue(link, m_engine.now(), steadyState.queue);
}

void StandingQueues::update()
{
    // A link that loses capacity can move the bottleneck to other links.
    for (int round = 0; round < 3; ++round) {
        const MaxMinSolver &solver = m_engine.updateRates();
        std::vector<std::pair<ResourceId, std::size_t>> changes;
        for (const ResourceId link : solver.changedFairShares())
            if (m_congestionModel.resources().isSwitchPort(link) && solver.flowCount(link) > 1 &&
                solver.fairShare(link) > 0)
                m_senderCounts.try_emplace(link, 0);
        for (const auto &[link, oldCount] : m_senderCounts)
            if (const std::size_t newCount = solver.fairShare(link) > 0 ? solver.flowCount(link) : 0;
                newCount != oldCount)
                changes.emplace_back(link, newCount);
        if (changes.empty())
            return;
        for (const auto &[link, senderCount] : changes) {
            LinkContention contention = m_contentions.contains(link) ? m_contentions[link] : LinkContention();
            contention.mismatchedCount = std::uint32_t(
                std::ceil(double(senderCount) * contention.mismatchedCount / std::max(1U, contention.senderCount)));
            contention.senderCount = std::uint32_t(senderCount);
            applySteadyState(link,
                             senderCount > 1 ? m_congestionModel.getSteadyState(link, contention) : SteadyState());
            m_senderCounts[link] = senderCount;
            if (senderCount <= 1)
                m_senderCounts.erase(link);
        }
    }
}

void StandingQueues::registerSender(const Sender &sender)
{
    for (const ResourceUse &use : sender.uses) {
        LinkContention &contention = m_contentions[use.resource];
        contention.addSender(sender.qosMismatch);
        contention.roundTrip = std::max(contention.roundTrip, float(sender.roundTrip.value));
    }
}

void StandingQueues::clear()
{
    m_contentions.clear();
    for (const auto &entry : std::exchange(m_senderCounts, {}))
        applySteadyState(entry.first, {});
}

} // namespace railyard::sim
