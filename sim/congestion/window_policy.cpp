#include "sim/congestion/rate_policy.h"

#include <unordered_map>

namespace railyard::sim {
namespace {

/// A sender transmits its whole initial window before any congestion feedback. The part of such bursts that exceeds a
/// link's capacity and queue is lost. A trimmed packet signals its loss, and is retransmitted within the sender's fair
/// rate. A dropped packet stalls the window until a timeout.
class WindowPolicy final : public RatePolicy {
public:
    WindowPolicy(const Resources &resources, Engine &engine, PortWatcher &watcher)
        : m_resources(resources), m_transport(resources.transport()), m_engine(engine), m_watcher(watcher)
    {
    }

    void addSender(const Sender &sender) override { m_newSenders.push_back(sender); }
    void removeSender(int tag) override
    {
        std::erase_if(m_newSenders, [&](const Sender &sender) { return sender.tag == tag; });
    }

    double update() override
    {
        const double now = m_engine.now();
        for (; !m_timeouts.empty() && m_timeouts.front().first <= now; m_timeouts.pop())
            m_engine.setCap(m_timeouts.front().second, uncapped);
        for (; !m_drainTimes.empty() && m_drainTimes.begin()->first <= now; m_drainTimes.erase(m_drainTimes.begin()))
            m_watcher.setQueue(m_drainTimes.begin()->second, now, {});
        if (!m_newSenders.empty())
            simulateBursts(now);
        return std::min(m_timeouts.empty() ? unlimited : m_timeouts.front().first,
                        m_drainTimes.empty() ? unlimited : m_drainTimes.begin()->first);
    }

    Notes notes() const override { return {Note{NoteKind::WindowConverged}}; }

private:
    struct Burst {
        double bytes = 0;
        double duration = 0;
        double lostBytes = 0; ///< Summed over the senders whose highest loss is on this link.
    };

    double computeInitialWindow(const Sender &sender) const
    {
        return std::min(m_engine.remainingBytes(sender.flow),
                        m_transport.initialWindowRtts * sender.demand() * sender.roundTrip.value);
    }

    double computeBurstCapacity(ResourceId link, const Burst &burst) const
    {
        return m_resources[link].capacity * burst.duration +
               double(m_resources.rules(link).bufferLimit.value) * m_resources[link].linkCount;
    }

    void simulateBursts(double now)
    {
        std::map<ResourceId, Burst> bursts;
        std::unordered_map<ResourceId, double>
            durationByAdapter; // An adapter interleaves its senders, which lengthens their bursts.
        for (const Sender &sender : m_newSenders)
            durationByAdapter[sender.uses.front().resource] += computeInitialWindow(sender) / sender.demand();
        for (const Sender &sender : m_newSenders) {
            for (const ResourceUse &use : sender.uses) {
                Burst &burst = bursts[use.resource];
                burst.bytes += computeInitialWindow(sender) * use.coefficient;
                burst.duration = std::max(burst.duration, durationByAdapter[sender.uses.front().resource]);
            }
        }
        for (const Sender &sender : std::exchange(m_newSenders, {}))
            applyLoss(sender, bursts, now);
        for (const auto &[link, burst] : bursts) {
            if (burst.lostBytes == 0)
                continue;
            const double packets = burst.lostBytes / double(m_transport.mtu.value * m_resources[link].linkCount);
            m_watcher.setQueue(link, now,
                               {double(m_resources.rules(link).bufferLimit.value), 0, packets / burst.duration});
            m_drainTimes.emplace(now + burst.duration, link);
        }
    }

    void applyLoss(const Sender &sender, std::map<ResourceId, Burst> &bursts, double now)
    {
        Burst *worst = nullptr;
        double lostFraction = 0;
        for (const ResourceUse &use : sender.uses) {
            Burst &burst = bursts[use.resource];
            if (const double share = (1 - computeBurstCapacity(use.resource, burst) / burst.bytes) * use.coefficient;
                share > lostFraction) {
                lostFraction = share;
                worst = &burst;
            }
        }
        if (!worst)
            return;
        worst->lostBytes += lostFraction * computeInitialWindow(sender);
        if (!m_transport.trimsPackets) {
            m_engine.setCap(sender.flow, 0);
            m_timeouts.emplace(now + m_transport.retransmitTimeout.value, sender.flow);
        }
    }

    const Resources &m_resources;
    const Transport &m_transport;
    Engine &m_engine;
    PortWatcher &m_watcher;
    std::vector<Sender> m_newSenders;
    std::queue<std::pair<double, FlowId>> m_timeouts;
    std::multimap<double, ResourceId> m_drainTimes;
};

} // namespace

std::unique_ptr<RatePolicy> makeWindowPolicy(const Resources &resources, Engine &engine, PortWatcher &watcher)
{
    return std::make_unique<WindowPolicy>(resources, engine, watcher);
}

} // namespace railyard::sim
