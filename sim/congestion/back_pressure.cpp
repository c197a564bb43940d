#include "sim/congestion/back_pressure.h"

#include <numeric>
#include <unordered_map>

namespace railyard::sim {
namespace {

constexpr int maxIterations = 60;
constexpr double convergenceTolerance = 1e-4;
/// A rate above this fraction of a limit is at that limit, within the accuracy of the iteration.
constexpr double saturationThreshold = 0.98;

/// Each iteration computes the port rate limits from the last link back to the senders, then moves the rates halfway to
/// them.
class BackPressureSolver {
public:
    BackPressureSolver(const Resources &resources, std::span<Sender *const> flows)
        : m_resources(resources), m_flows(flows)
    {
        for (std::size_t flow = 0; flow < flows.size(); ++flow)
            addFlow(flow);
        m_downstreamFirst = m_queues.ids();
        std::ranges::stable_sort(m_downstreamFirst, std::greater(), [&](QueueId id) { return m_queues[id].depth; });
    }

    void solve()
    {
        for (int iteration = 0; iteration < maxIterations; ++iteration) {
            for (Turn &turn : m_turns)
                turn.rate = 0;
            for (const FlowTurn &flowTurn : m_flowTurns)
                m_turns[flowTurn.turn].rate += flowTurn.share * m_flows[flowTurn.flow]->steadyStateRate;
            if (m_resources.transport().laneCount > 1)
                splitCapacityAmongLanes();
            for (const QueueId id : m_downstreamFirst)
                computeMaxPortRate(m_queues[id]);
            if (relaxRates() < convergenceTolerance)
                return;
        }
    }

    IdVector<BufferId, IngressBuffer> collectBuffers() const
    {
        IdVector<BufferId, IngressBuffer> result;
        result.reserve(m_queues.size());
        for (const Queue &queue : m_queues) {
            IngressBuffer buffer{queue.link,
                                 queue.lane,
                                 computeLoad(queue),
                                 std::min(queue.capacity, queue.demand),
                                 queue.demand > queue.capacity * (1 + convergenceTolerance),
                                 queue.remainingBytes};
            for (const TurnId id : queue.outputs) {
                const Turn &turn = m_turns[id];
                buffer.downstream.push_back(turn.egressQueue);
                if (turn.rate / turn.portCount >= m_queues[turn.egressQueue].maxPortRate * saturationThreshold &&
                    buffer.load < buffer.offeredLoad * saturationThreshold)
                    buffer.blockers.push_back(turn.egressQueue);
            }
            result.add(std::move(buffer));
        }
        for (Sender *flow : m_flows)
            flow->throttlingBuffers.clear();
        for (const auto &[flow, queue] : m_crossings)
            if (!result[queue].blockers.empty())
                m_flows[flow]->throttlingBuffers.push_back(queue);
        return result;
    }

private:
    using QueueId = BufferId;
    enum class TurnId : std::uint32_t {};

    /// The traffic from one ingress, a link or a sender, onto one link.
    struct Turn {
        QueueId egressQueue{};
        double portCount = 1; ///< Port count of the ingress.
        double rate = 0;
    };
    struct Queue {
        ResourceId link{};
        int lane = 0;
        double capacity = 0;
        double portCount = 1;
        double demand = 0;
        double remainingBytes = 0;
        int depth = 0;
        double maxPortRate = unlimited; ///< Rate limit for one ingress port.
        QVarLengthArray<TurnId, 8> inputs;
        QVarLengthArray<TurnId, 8> outputs;
    };
    struct FlowTurn {
        std::size_t flow = 0;
        TurnId turn{};
        double share = 0;
    };

    QueueId getOrCreateQueue(ResourceId resource, std::size_t flow)
    {
        const int lane = m_flows[flow]->lane;
        const auto [entry, isNew] = m_queueIds.try_emplace(makeBufferKey(resource, lane), QueueId(m_queues.size()));
        if (isNew)
            m_queues.add({resource, lane, m_resources[resource].capacity, double(m_resources[resource].linkCount)});
        return entry->second;
    }

    double computeLoad(const Queue &queue) const
    {
        double load = 0;
        for (const TurnId id : queue.inputs)
            load += m_turns[id].rate;
        return load;
    }

    /// Lanes share a link round-robin; a lane that waits for credits yields its capacity to the others.
    void splitCapacityAmongLanes()
    {
        std::unordered_map<ResourceId, std::pair<double, int>> links; // Total load and lane count.
        for (const Queue &queue : m_queues) {
            links[queue.link].first += computeLoad(queue);
            ++links[queue.link].second;
        }
        for (Queue &queue : m_queues) {
            const auto [load, laneCount] = links[queue.link];
            const double linkCapacity = m_resources[queue.link].capacity;
            queue.capacity = std::max(linkCapacity / laneCount, linkCapacity - load + computeLoad(queue));
        }
    }

    TurnId addTurn(QueueId egressQueue, double portCount)
    {
        m_queues[egressQueue].inputs.push_back(m_turns.add({egressQueue, portCount}));
        return m_queues[egressQueue].inputs.back();
    }

    TurnId getOrCreateTurn(QueueId from, QueueId egressQueue)
    {
        for (const TurnId turn : m_queues[from].outputs)
            if (m_turns[turn].egressQueue == egressQueue)
                return turn;
        m_queues[from].outputs.push_back(addTurn(egressQueue, m_queues[from].portCount));
        return m_queues[from].outputs.back();
    }

    void addFlow(std::size_t flow)
    {
        Sender &sender = *m_flows[flow];
        sender.steadyStateRate = std::min(sender.steadyStateRate, sender.demand());
        for (const ResourceUse &use : sender.uses) {
            const QueueId queue = getOrCreateQueue(use.resource, flow);
            m_queues[queue].demand += sender.demand() * use.coefficient;
            m_queues[queue].remainingBytes += sender.remainingBytes * use.coefficient;
            m_crossings.emplace_back(flow, queue);
            const auto [from, to] = m_resources.findEndSwitches(use.resource);
            if (!from) {
                m_sources.push_back({flow, addTurn(queue, 1), use.coefficient});
                m_flowTurns.push_back(m_sources.back());
            }
            if (to)
                addTurnsAt(*to, flow, queue, use.coefficient);
        }
    }

    void addTurnsAt(SwitchId switchId, std::size_t flow, QueueId from, double share)
    {
        QVarLengthArray<ResourceUse, 8> egressUses;
        double total = 0;
        for (const ResourceUse &use : m_flows[flow]->uses) {
            if (m_resources.findEndSwitches(use.resource).first == switchId) {
                egressUses.push_back(use);
                total += use.coefficient;
            }
        }
        for (const ResourceUse &use : egressUses) {
            const QueueId egressQueue = getOrCreateQueue(use.resource, flow);
            m_queues[egressQueue].depth = std::max(m_queues[egressQueue].depth, m_queues[from].depth + 1);
            m_flowTurns.push_back({flow, getOrCreateTurn(from, egressQueue), share * use.coefficient / total});
        }
    }

    void computeMaxPortRate(Queue &queue)
    {
        double load = 0;
        m_ingressRates.clear();
        for (const TurnId id : queue.inputs) {
            load += m_turns[id].rate;
            m_ingressRates.emplace_back(m_turns[id].rate / m_turns[id].portCount, m_turns[id].portCount);
        }
        double drainRate = queue.capacity;
        for (const TurnId id : queue.outputs)
            drainRate = std::min(drainRate, load * m_queues[m_turns[id].egressQueue].maxPortRate * queue.portCount /
                                                m_turns[id].rate);

        // Ports below an equal share keep their rate, and the fastest ports divide the remainder.
        std::ranges::sort(m_ingressRates, std::greater());
        double limitedPortCount = 0;
        for (std::size_t index = 0; index < m_ingressRates.size(); ++index) {
            load -= m_ingressRates[index].first * m_ingressRates[index].second;
            limitedPortCount += m_ingressRates[index].second;
            queue.maxPortRate = (drainRate - load) / limitedPortCount;
            const double next = index + 1 < m_ingressRates.size() ? m_ingressRates[index + 1].first : 0;
            if (queue.maxPortRate >= next && next < m_ingressRates.front().first * (1 - 10 * convergenceTolerance))
                return;
        }
    }

    /// Returns the largest relative change.
    double relaxRates()
    {
        m_rateLimits.assign(m_flows.size(), unlimited);
        for (const FlowTurn &source : m_sources)
            m_rateLimits[source.flow] = std::min(m_rateLimits[source.flow],
                                                 m_queues[m_turns[source.turn].egressQueue].maxPortRate / source.share);
        double maxChange = 0;
        for (std::size_t flow = 0; flow < m_flows.size(); ++flow) {
            Sender &sender = *m_flows[flow];
            const double factor = std::sqrt(std::min(m_rateLimits[flow], sender.demand()) / sender.steadyStateRate);
            sender.steadyStateRate *= factor;
            maxChange = std::max(maxChange, std::abs(factor - 1));
        }
        return maxChange;
    }

    const Resources &m_resources;
    std::span<Sender *const> m_flows;
    std::unordered_map<std::uint64_t, QueueId> m_queueIds;
    std::vector<std::pair<std::size_t, QueueId>> m_crossings; ///< By flow.
    IdVector<QueueId, Queue> m_queues;
    IdVector<TurnId, Turn> m_turns;
    std::vector<FlowTurn> m_flowTurns;
    std::vector<FlowTurn> m_sources;
    std::vector<QueueId> m_downstreamFirst;
    std::vector<std::pair<double, double>> m_ingressRates; ///< Per-port rate and port count of each ingress.
    std::vector<double> m_rateLimits;
};

} // namespace

IdVector<BufferId, IngressBuffer> solveBackPressure(const Resources &resources, std::span<Sender *const> senders)
{
    BackPressureSolver solver(resources, senders);
    solver.solve();
    return solver.collectBuffers();
}

} // namespace railyard::sim
