#include "sim/congestion/rate_policy.h"

#include "model/core/hash.h"
#include "sim/congestion/back_pressure_model.h"
#include "sim/congestion/fluid_queues.h"

#include <unordered_map>

namespace railyard::sim {
namespace {

/// Time-steps queues, ECN marks, DCQCN and loss while a link is congested, until convergenceTime after the last flow
/// start. Back-pressure from PFC or credits propagates whenever a buffer is full.
class CongestionPolicy final : public RatePolicy {
public:
    CongestionPolicy(SteadyStateCongestionModel &congestionModel, Engine &engine, PortWatcher &watcher,
                     std::uint64_t seed)
        : m_resources(congestionModel.resources()), m_transport(m_resources.transport()), m_engine(engine),
          m_random(hashCombine(3, seed)), m_backPressure(m_resources, watcher),
          m_standingQueues(congestionModel, engine, watcher), m_isPausing(!congestionModel.reducesCapacity())
    {
        if (congestionModel.reducesCapacity())
            m_queues.emplace(m_resources, watcher);
    }

    void addSender(const Sender &sender) override
    {
        m_senderIndices[sender.tag] = m_senders.size();
        m_senders.push_back(sender);
        ++m_changeCount;
        if (!m_queues)
            return;
        m_senders.back().arrivalRates.resize(std::ssize(sender.uses), 0);
        m_queues->addSender(sender);
        m_lastStartTime = m_engine.now();
        if (m_steppingEndTime)
            m_standingQueues.registerSender(sender);
        else if (std::exchange(m_state, PolicyState::Stepping) == PolicyState::Steady)
            m_standingQueues.clear();
    }

    void removeSender(int tag) override
    {
        const std::size_t index = m_senderIndices[tag];
        if (m_queues)
            m_queues->removeSender(m_senders[index]);
        m_senderIndices[m_senders.back().tag] = index;
        m_senders[index] = m_senders.back();
        m_senders.pop_back();
        m_senderIndices.erase(tag);
        ++m_changeCount;
    }

    double update() override
    {
        const double now = m_engine.now();
        if (m_state == PolicyState::Stepping && now >= m_nextStepTime)
            advanceStep(now);
        if (m_isPausing)
            updateBackPressure(now);
        if (std::exchange(m_hasNewRates, false))
            for (Sender &sender : m_senders)
                if (const double cap = sender.pausedRate < uncapped ? sender.pausedRate : sender.deliveredRate;
                    cap != sender.cap)
                    m_engine.setCap(sender.flow, std::min(sender.applicationRate, sender.cap = cap));
        if (m_state == PolicyState::Steady && !m_isPausing)
            m_standingQueues.update();
        return std::min({m_state == PolicyState::Stepping ? m_nextStepTime : unlimited, m_solveDeadline,
                         m_backPressure.nextChangeTime(), m_backPressure.nextReportTime(), m_nextFlowletTime});
    }

    std::vector<int> takeFlowlets() override
    {
        std::vector<int> tags;
        if (m_engine.now() < m_nextFlowletTime)
            return tags;
        for (const Sender &sender : m_senders) // As in the packet-level runs, a switch reroutes half of the flowlets.
            if (computePauseDuration(sender) > m_transport.flowletGap && m_random.nextDouble() < 0.5)
                tags.push_back(sender.tag);
        m_nextFlowletTime = unlimited;
        scheduleFlowlets();
        return tags;
    }

    std::size_t workCount() const override { return m_workCount; }

    Notes notes() const override
    {
        Notes result;
        if (m_hasDeferredSolve)
            result << Note{NoteKind::BatchedBackPressure};
        if (m_steppingEndTime)
            result << Note{NoteKind::DcqcnSteppedUntil, {*m_steppingEndTime}};
        else if (m_hasAssumedSteadyState)
            result << Note{NoteKind::ConvergedAfterLastStart, {convergenceTime}};
        return result;
    }

private:
    enum class PolicyState : std::uint8_t { Uncongested, Stepping, Steady };

    static constexpr Seconds convergenceTime{0.02};
    static constexpr std::size_t sendersPerChange = 32;
    static constexpr double maxDelayFraction = 0.005; ///< Fraction of the elapsed time.
    static constexpr int stepsPerSolve = 8;
    static constexpr std::size_t maxWorkCount = 25'000'000;

    void updateRemainingBytes()
    {
        for (Sender &sender : m_senders)
            sender.remainingBytes = m_engine.remainingBytes(sender.flow);
    }

    void advanceStep(double now)
    {
        updateRemainingBytes();
        m_queues->advanceStep(m_senders, now);
        bool isUncongested = m_queues->areEmpty() && !m_backPressure.isDeadlocked();
        for (Sender &sender : m_senders) {
            sender.applyOutcome(m_transport, m_queues->computePathOutcome(sender.uses), m_random.nextDouble());
            isUncongested &= sender.dcqcn.isAtLineRate() && sender.markBits == 0;
        }
        m_hasNewRates = true;
        m_nextStepTime = now + m_transport.dcqcn.decreaseInterval.value;
        m_pausingStepCount = m_queues->hasPausedSender() || m_backPressure.isDeadlocked() ? m_pausingStepCount + 1 : 0;
        if (m_pausingStepCount == 0 && std::exchange(m_isPausing, false)) {
            m_backPressure.clearBuffers(m_senders, now);
            m_solveDeadline = unlimited;
        } else if (m_pausingStepCount % stepsPerSolve == 1) {
            m_isPausing = true;
            solveRates(now);
        }
        m_workCount += m_senders.size();
        if (m_workCount > maxWorkCount)
            m_steppingEndTime = Seconds{now};
        if (isUncongested || m_steppingEndTime || now > m_lastStartTime + convergenceTime.value)
            stopStepping(isUncongested && !m_steppingEndTime, now);
    }

    void stopStepping(bool isUncongested, double now)
    {
        m_state = isUncongested ? PolicyState::Uncongested : PolicyState::Steady;
        m_hasAssumedSteadyState |= !isUncongested;
        m_queues->clearReportedQueues(now);
        for (Sender &sender : m_senders) {
            sender.deliveredRate = uncapped;
            if (!isUncongested)
                m_standingQueues.registerSender(sender);
        }
        // Pauses that lasted through the second half of the steps are persistent. Others were transient.
        const bool keepsPausing = m_transport.dcqcn.decreaseInterval * (2 * m_pausingStepCount) > convergenceTime;
        if (m_isPausing && !keepsPausing && !m_backPressure.isDeadlocked()) {
            m_isPausing = false;
            m_backPressure.clearBuffers(m_senders, now);
            m_solveDeadline = unlimited;
        }
    }

    /// A solve visits every sender, so with many senders it is deferred for a few changes or a short time.
    void updateBackPressure(double now)
    {
        if (m_changeCount > 0) {
            m_solveDeadline = std::min(m_solveDeadline, now * (1 + maxDelayFraction));
            if (m_changeCount * sendersPerChange >= m_senders.size() || now >= m_solveDeadline)
                solveRates(now);
            else
                m_hasDeferredSolve = true;
        }
        if (now >= m_backPressure.nextChangeTime()) {
            m_backPressure.processChange(m_senders, now);
            m_hasNewRates = true;
            scheduleFlowlets();
        } else if (now >= m_backPressure.nextReportTime()) {
            m_backPressure.reportBacklogs(now);
        }
    }

    void solveRates(double now)
    {
        updateRemainingBytes();
        m_backPressure.solve(m_senders, now, [&](ResourceId link) { return m_queues && m_queues->isQueueFull(link); });
        m_workCount += m_senders.size() * stepsPerSolve;
        m_changeCount = 0;
        m_solveDeadline = unlimited;
        m_hasNewRates = true;
        scheduleFlowlets();
    }

    /// Returns the length of each pause of `sender`: the time for its leaf to drain the gap between the pause and
    /// resume thresholds plus the bytes in flight. Returns 0 if the sender is not paused or has only one path.
    Seconds computePauseDuration(const Sender &sender) const
    {
        if (sender.pausedRate == uncapped || sender.pausedRate == 0 || sender.uses.size() <= 2)
            return {};
        const Resources::Properties &firstHop = m_resources[sender.uses.front().resource];
        return {(double(m_transport.resumeGap.value) + 2 * firstHop.latency * firstHop.capacity) / sender.pausedRate};
    }

    void scheduleFlowlets()
    {
        if (!m_transport.balancesByLoad() || m_nextFlowletTime < unlimited)
            return;
        for (const Sender &sender : m_senders)
            if (const Seconds pause = computePauseDuration(sender); pause > m_transport.flowletGap)
                m_nextFlowletTime = std::min(m_nextFlowletTime, m_engine.now() + pause.value);
    }

    const Resources &m_resources;
    const Transport &m_transport;
    Engine &m_engine;
    SplitMix64 m_random;
    std::vector<Sender> m_senders;
    std::unordered_map<int, std::size_t> m_senderIndices;
    std::optional<FluidQueues> m_queues; ///< Unset if only PFC or credits apply.
    BackPressureModel m_backPressure;
    StandingQueues m_standingQueues;
    PolicyState m_state = PolicyState::Uncongested;
    bool m_isPausing;
    int m_pausingStepCount = 0;
    std::size_t m_changeCount = 0; ///< Changes since back-pressure was last solved.
    double m_solveDeadline = unlimited;
    double m_nextStepTime = 0;
    double m_nextFlowletTime = unlimited;
    double m_lastStartTime = 0;
    std::size_t m_workCount = 0;
    std::optional<Seconds> m_steppingEndTime; ///< Once set, stepping never resumes.
    bool m_hasNewRates = false;
    bool m_hasDeferredSolve = false;
    bool m_hasAssumedSteadyState = false;
};

} // namespace

std::unique_ptr<RatePolicy> makeRatePolicy(SteadyStateCongestionModel &congestionModel, Engine &engine,
                                           PortWatcher &watcher, std::uint64_t seed)
{
    const Transport &transport = congestionModel.resources().transport();
    if (transport.congestionControl == CongestionControl::Window && transport.flowControl == FlowControl::None)
        return makeWindowPolicy(congestionModel.resources(), engine, watcher);
    if (transport.congestionControl == CongestionControl::Dcqcn ||
        (transport.congestionControl == CongestionControl::None && transport.flowControl != FlowControl::None))
        return std::make_unique<CongestionPolicy>(congestionModel, engine, watcher, seed);
    return nullptr;
}

} // namespace railyard::sim
