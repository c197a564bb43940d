#include "sim/run/flow_list_executor.h"

#include "sim/collective/collective_router.h"

namespace railyard::sim {

FlowListExecutor::FlowListExecutor(const RunSetup &setup, const FlowList &flows, std::vector<bool> traced)
    : m_flows(flows), m_transport(setup.transport), m_traced(std::move(traced)), m_context(setup, 1),
      m_dependencies(flows.size(), flows.dependencies), m_startTimes(flows.size()), m_finishTimes(flows.size()),
      m_roundTrips(flows.size())
{
    initializeNetwork();
    m_tracksActiveFlows = m_policy || m_transport.balancesByLoad() || !setup.faults.empty();
    run();
}

void FlowListExecutor::run()
{
    constexpr std::size_t eventsPerReport = 64;
    for (int index = 0; index < std::ssize(m_flows); ++index)
        if (m_dependencies.isReady(index))
            scheduleTimer({m_flows[index].earliestStart.value, index});
    for (std::size_t event = 0; m_finishedCount < m_flows.size(); ++event) {
        if (event % eventsPerReport == 0)
            m_context.setup().progress.reportProgress(double(m_finishedCount) / double(m_flows.size()));
        if (m_policy)
            for (const int index : m_policy->takeFlowlets())
                rerouteFlowlet(index);
        const double policyDeadline = m_policy ? m_policy->update() : unlimited;
        const std::span<const int> sent =
            m_context.advance(std::min(m_timers.empty() ? unlimited : m_timers.top().time, policyDeadline));
        // Release all paths before any successor is routed.
        for (const int index : sent)
            releaseFlow(index);
        for (const int index : sent)
            scheduleTimer({m_context.now() + m_roundTrips[index], index, true});
        if (m_context.isChangeDue())
            handleFaultChange();
        while (!m_timers.empty() && m_timers.top().time <= m_context.now()) {
            const Timer timer = m_timers.top();
            m_timers.pop();
            scheduleTimer(timer);
        }
    }
    m_context.linkLog().finish(m_context.now());
}

void FlowListExecutor::initializeNetwork()
{
    RoutedNetwork &network = m_context.network();
    network.router().balancer().releaseAll();
    m_policy =
        makeRatePolicy(network.congestionModel(), m_context.engine(), m_context.linkLog(), m_context.setup().seed);
    m_usage.emplace(network.resources());
    m_loads = &m_loadsByNetwork.try_emplace(&network, network.resources()).first->second;
    m_lastRoutes.assign(network.cluster().ranks.size(), {});
}

/// Reroutes every active flow and restarts its congestion control.
void FlowListExecutor::handleFaultChange()
{
    std::map<int, double> remaining;
    for (const auto &[index, activeFlow] : m_activeFlows) {
        remaining[index] =
            activeFlow.flow ? m_context.engine().remainingBytes(*activeFlow.flow) : activeFlow.remainingBytes;
        m_loads->add(activeFlow.uses, -remaining[index]);
    }
    m_policy.reset();
    m_activeFlows.clear();
    m_context.applyFaultChanges();
    initializeNetwork();
    for (const auto &[index, bytes] : remaining)
        sendBytes(index, bytes);
}

/// The new path is chosen while the old path still counts as loaded, because its queue has not drained.
void FlowListExecutor::rerouteFlowlet(int index)
{
    m_policy->removeSender(index);
    const ActiveFlow old = std::move(m_activeFlows.extract(index).mapped());
    const double remaining = m_context.engine().remainingBytes(*old.flow);
    m_context.engine().cancelFlow(*old.flow);
    m_context.flowLog().closeFlow(index, m_context.now());
    m_loads->add(old.uses, -remaining);
    ++m_flowletCount;
    sendBytes(index, remaining);
    m_context.network().router().balancer().release(old.uses);
}

void FlowListExecutor::scheduleTimer(const Timer &timer)
{
    if (timer.time > m_context.now())
        m_timers.push(timer);
    else if (timer.isFinish)
        finishFlow(timer.index);
    else
        startFlow(timer.index);
}

/// Unless paths are random per connection, reuses the route of the source's previous flow to the same destination.
const FlowListExecutor::Route &FlowListExecutor::computeRoute(int index)
{
    const Transfer &flow = m_flows[index];
    Route &route = m_lastRoutes[flow.source];
    if (route.destination == flow.destination && !m_transport.hasRandomPaths())
        return route;
    m_usage->clear();
    route.destination = flow.destination;
    route.delay = m_context.network().router().routeConnection(flow.source, flow.destination, 1,
                                                               std::uint64_t(index) + (m_flowletCount << 32), *m_usage);
    route.uses.assign(m_usage->uses().begin(), m_usage->uses().end());
    if (const Cluster &cluster = m_context.network().cluster(); route.uses.empty())
        throw makeUnreachableError(cluster, makeSingleRankDomain(cluster, flow.source),
                                   makeSingleRankDomain(cluster, flow.destination));
    return route;
}

void FlowListExecutor::startFlow(int index)
{
    m_startTimes[index] = {m_context.now()};
    sendBytes(index, m_flows.computeWireBytes(index, m_transport));
}

double FlowListExecutor::computeLineRate(std::span<const ResourceUse> uses) const
{
    const Resources &resources = m_context.network().resources();
    double rate = unlimited;
    for (const ResourceUse &use : uses)
        if (resources.isHostTx(use.resource))
            rate = std::min(rate, resources[use.resource].capacity / use.coefficient);
    return rate;
}

void FlowListExecutor::sendBytes(int index, double bytes)
{
    const Transfer &flow = m_flows[index];
    const auto &[destination, uses, delay] = computeRoute(index);
    const double roundTrip = m_roundTrips[index] =
        2 * (delay.oneWay - m_transport.adapterLatency.value) +
        std::min(bytes, double(m_transport.mtu.value)) * delay.forwardingPerByte;
    m_loads->add(uses, bytes);
    ActiveFlow *activeFlow = m_tracksActiveFlows ? &(m_activeFlows[index] = {std::nullopt, bytes, uses}) : nullptr;
    if (m_tracksActiveFlows && m_context.checkBlocked(uses))
        return;

    double maxRate = unlimited;
    if (m_flows.messageSize) {
        const double gap = std::max(m_transport.messageTime.value, roundTrip / m_flows.messagesInFlight);
        maxRate = m_flows.computeWireBytes(index, m_transport) /
                  (double(flow.size.value) / double(m_flows.messageSize->value) * gap);
    }
    const FlowId id =
        m_context.engine().startFlow({uses, 1, m_policy ? std::min(uncapped, maxRate) : maxRate}, bytes, index);
    if (activeFlow)
        activeFlow->flow = id;
    if (m_policy && activeFlow)
        m_policy->addSender({index,
                             id,
                             activeFlow->uses,
                             {roundTrip},
                             flow.lane % m_transport.laneCount,
                             m_context.network().resources().computeQosMismatch(uses),
                             DcqcnSender(std::min(maxRate, computeLineRate(uses))),
                             std::min(uncapped, maxRate)});
    if (!m_traced.empty() && m_traced[index] && m_context.flowLog().hasCapacity())
        m_context.flowLog().openFlow({Tr::tr("Flow %1").arg(m_flows.formatId(index)), flow.source, flow.destination},
                                     {index, id, uses}, m_context.now());
}

void FlowListExecutor::releaseFlow(int index)
{
    if (!m_traced.empty() && m_traced[index])
        m_context.flowLog().closeFlow(index, m_context.now());
    if (m_policy)
        m_policy->removeSender(index);
    if (m_tracksActiveFlows)
        m_context.network().router().balancer().release(m_activeFlows.extract(index).mapped().uses);
}

void FlowListExecutor::finishFlow(int index)
{
    m_finishTimes[index] = {m_context.now()};
    ++m_finishedCount;
    m_dependencies.markFinished(
        index, [this](int successor) { scheduleTimer({m_flows[successor].earliestStart.value, successor}); });
}

Bottleneck FlowListExecutor::findBusiestLink()
{
    RoutedNetwork *network = &m_context.faultSchedule().findLongestUsedNetwork(m_context.now());
    return findBottleneck(network->router(), m_loadsByNetwork.try_emplace(network, network->resources()).first->second);
}

bool FlowListExecutor::crossesSwitches() const
{
    return std::ranges::any_of(m_loadsByNetwork, [](const auto &entry) { return entry.second.crossesSwitches(); });
}

} // namespace railyard::sim
