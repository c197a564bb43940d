#include "sim/engine/engine.h"

#include <algorithm>

namespace railyard::sim {
namespace {

/// Completion times within this ratio are one event: equal flows differ only by rounding.
constexpr double eventTimeTolerance = 1 + 1e-11;
/// After this many scans without an insertion, as in an incast, further insertions are unlikely and sorting is faster.
constexpr int maxScansBeforeSort = 32;

} // namespace

Engine::Engine(std::span<const double> capacities, Observer observer, double now)
    : m_solver(capacities), m_observer(std::move(observer)), m_now(now)
{
}

FlowId Engine::startFlow(const FlowDemand &demand, double bytes, int tag)
{
    const FlowId flow = m_solver.addFlow(demand);
    m_flowSlots.resize(std::max(m_flowSlots.size(), std::size_t(flow) + 1));
    m_flowSlots[flow] = {.bytes = bytes, .tag = tag};
    ++m_activeFlowCount;
    return flow;
}

double Engine::remainingBytes(FlowId flow) const
{
    const FlowSlot &flowSlot = m_flowSlots[flow];
    if (!flowSlot.clockId)
        return flowSlot.bytes;
    const VirtualClock &clock = m_clocks[*flowSlot.clockId];
    return std::max(0.0, clock.flows[flowSlot.index].virtualFinishTime - clock.virtualTimeAt(m_now)) *
           m_solver.weight(flow);
}

void Engine::cancelFlow(FlowId flow)
{
    if (m_flowSlots[flow].clockId)
        detachFromClock(flow);
    m_solver.removeFlow(flow);
    --m_activeFlowCount;
}

std::span<const int> Engine::advance(double until)
{
    updateRates();
    const double next = std::max(m_now, std::min(until, m_finishTimes.minTime()));
    if (m_observer && next > m_now && next < unlimited)
        m_observer(m_now, next, m_solver);
    m_now = next;
    m_finishedTags.clear();
    while (m_now < unlimited && m_finishTimes.minTime() <= m_now * eventTimeTolerance)
        completeFlows(ResourceId(m_finishTimes.minIndex()), m_now * eventTimeTolerance);
    return m_finishedTags;
}

const MaxMinSolver &Engine::updateRates()
{
    m_solver.solve();
    m_clocks.resize(m_solver.resourceCount());
    for (const FlowId flow : m_solver.reassignedFlows())
        attachToClock(flow);
    for (const ResourceId id : m_solver.changedFairShares())
        markStale(id);
    for (const ResourceId id : m_staleClocks)
        rescheduleClock(id);
    m_staleClocks.clear();
    return m_solver;
}

void Engine::attachToClock(FlowId flow)
{
    FlowSlot &flowSlot = m_flowSlots[flow];
    const ResourceId id = m_solver.bottleneck(flow);
    if (flowSlot.clockId == id)
        return;
    const double remaining = flowSlot.clockId ? detachFromClock(flow) : flowSlot.bytes / m_solver.weight(flow);
    VirtualClock &clock = m_clocks[id];
    if (clock.flows
            .empty()) // Reset the virtual time: a large accumulated value would lose the precision of a small flow.
        clock.virtualTime = clock.fairShare = 0;
    flowSlot.clockId = id;
    flowSlot.index = clock.flows.size();
    clock.isSorted = false;
    clock.scanCount = 0;
    clock.flows.push_back({clock.virtualTimeAt(m_now) + remaining, flow});
    clock.minVirtualFinishTime = std::min(clock.minVirtualFinishTime, clock.flows.back().virtualFinishTime);
    markStale(id);
}

double Engine::detachFromClock(FlowId flow)
{
    const FlowSlot flowSlot = m_flowSlots[flow];
    VirtualClock &clock = m_clocks[*flowSlot.clockId];
    const double virtualFinishTime = clock.flows[flowSlot.index].virtualFinishTime;
    m_flowSlots[clock.flows.back().flow].index = flowSlot.index;
    clock.flows[flowSlot.index] = clock.flows.back();
    clock.flows.pop_back();
    clock.isSorted &= flowSlot.index == clock.flows.size();
    if (virtualFinishTime <= clock.minVirtualFinishTime)
        clock.minVirtualFinishTime = -1;
    markStale(*flowSlot.clockId);
    return std::max(0.0, virtualFinishTime - clock.virtualTimeAt(m_now));
}

void Engine::markStale(ResourceId id)
{
    if (!m_clocks[id].isStale) {
        m_clocks[id].isStale = true;
        m_staleClocks.push_back(id);
    }
}

void Engine::rescheduleClock(ResourceId id)
{
    VirtualClock &clock = m_clocks[id];
    clock.virtualTime = clock.flows.empty() ? 0 : clock.virtualTimeAt(m_now);
    clock.updateTime = m_now;
    clock.fairShare = m_solver.fairShare(id);
    clock.isStale = false;
    if (clock.minVirtualFinishTime < 0) {
        double minFinishTime = unlimited;
        for (const ScheduledFlow &entry : clock.flows)
            minFinishTime = std::min(minFinishTime, entry.virtualFinishTime);
        clock.minVirtualFinishTime = minFinishTime;
    }
    const double remaining = std::max(0.0, clock.minVirtualFinishTime - clock.virtualTime);
    m_finishTimes.setTime(std::size_t(id), clock.fairShare > 0 ? m_now + remaining / clock.fairShare : unlimited);
}

void Engine::sortByFinishTime(VirtualClock &clock)
{
    std::ranges::stable_sort(clock.flows, std::greater(), &ScheduledFlow::virtualFinishTime);
    for (std::size_t index = 0; index < clock.flows.size(); ++index)
        m_flowSlots[clock.flows[index].flow].index = index;
    clock.isSorted = true;
    clock.scanCount = 0;
}

void Engine::completeFlows(ResourceId id, double horizon)
{
    VirtualClock &clock = m_clocks[id];
    if (!clock.isSorted && ++clock.scanCount > maxScansBeforeSort)
        sortByFinishTime(clock);
    const double virtualHorizon = std::max(clock.virtualTimeAt(horizon), clock.minVirtualFinishTime);
    double minFinishTime = unlimited;
    for (std::size_t index = clock.flows.size(); index-- > 0;) {
        const ScheduledFlow entry = clock.flows[index];
        if (entry.virtualFinishTime > virtualHorizon) {
            minFinishTime = std::min(minFinishTime, entry.virtualFinishTime);
            if (clock.isSorted)
                break;
            continue;
        }
        detachFromClock(entry.flow);
        m_solver.removeFlow(entry.flow);
        m_finishedTags.push_back(m_flowSlots[entry.flow].tag);
        --m_activeFlowCount;
    }
    clock.minVirtualFinishTime = minFinishTime;
    m_finishTimes.setTime(std::size_t(id), unlimited);
}

} // namespace railyard::sim
