#include "sim/studies/failure_probe.h"

#include "sim/run/result.h"

namespace railyard::sim {
namespace {

double getAdapterEfficiency(const Transport &transport)
{
    return NcclParameters::builtIn().adapterEfficiency.at(transport.nccl);
}

} // namespace

FailureProbe::FailureProbe(const RunSetup &setup, const TaskGraph &graph)
    : m_setup(setup), m_operation(graph.operations.front()),
      m_network(setup.cluster, {}, setup.transport, getAdapterEfficiency(setup.transport), setup.seed),
      m_resources(m_network.resources()),
      m_estimate(CollectiveEstimator(m_network, setup).estimateOperation(m_operation, 0, {})), m_usage(m_resources),
      m_callsByResource(m_resources.size()), m_loads(m_resources.size()), m_outage(m_resources.size()),
      m_isModified(m_resources.size())
{
    m_operation.request.algorithm = m_estimate->profile().algorithm;
    for (std::size_t index = 0; index < m_resources.size(); ++index)
        m_capacities.add(m_resources[ResourceId(index)].capacity);
    if (m_operation.request.collective != Collective::AllToAll)
        solveBaseline();
    m_network.router().setOutage(m_outage);
}

void FailureProbe::solveBaseline()
{
    Balancer &balancer = m_network.router().balancer();
    balancer.releaseAll();
    CollectiveRouter collectiveRouter(m_network.router(), m_usage, m_operation.communicator, 0,
                                      [&](const TrafficStage &stage) { m_stage = stage; });
    collectiveRouter.recordCalls(m_calls);
    sendPattern(collectiveRouter, m_operation.request, m_operation.request.algorithm, m_setup.seed);
    balancer.addLoad(m_stage.uses, 1);
    for (const TrafficStage::Connection &connection : m_stage.connections) {
        const QosMismatch qosMismatch = m_resources.computeQosMismatch(m_stage.getUses(connection));
        for (const ResourceUse &use : m_stage.getUses(connection))
            m_loads[use.resource].add(use.coefficient * connection.bytes, qosMismatch);
    }
    for (std::uint32_t index = 0; index < m_calls.size(); ++index)
        for (const ResourceUse &use : getUses(m_calls[index]))
            m_callsByResource[use.resource].push_back(index);
    for (const ResourceId id : m_loads.ids()) {
        if (m_loads[id].contention.senderCount == 0)
            continue;
        const SteadyState *steady = findCongestedSteadyState(m_network, id, m_loads[id], {});
        m_busiest[m_resources.kind(id) == Resources::Kind::HostLink ? 0 : 1].emplace_back(
            m_loads[id].bytes / m_capacities[id] / (steady ? steady->efficiency : 1), id);
    }
    for (auto &links : m_busiest)
        std::ranges::sort(links, std::greater());
}

std::span<const ResourceUse> FailureProbe::getUses(const CollectiveRouter::RouteCall &call) const
{
    return {m_stage.uses.data() + m_stage.connections[call.firstConnection].firstUse,
            m_stage.uses.data() + m_stage.connections[call.endConnection - 1].endUse};
}

void FailureProbe::saveBaselineLoad(ResourceId id)
{
    if (std::exchange(m_isModified[id], 1) == 0)
        m_savedLoads.emplace_back(id, m_loads[id]);
}

/// For merged links, the rest of the group takes over the failed link's load, and no connection is rerouted.
std::vector<std::size_t> FailureProbe::removeLinks(std::span<const std::size_t> links)
{
    std::vector<std::size_t> calls;
    for (const std::size_t link : links) {
        const double rate =
            toBytesPerSecond(m_setup.cluster.linkProperties(link).rate) * m_setup.transport.payloadShare();
        for (const std::size_t direction : {0, 1}) {
            const std::optional<ResourceId> id = m_resources.toResourceId(DirectedLink(2 * link + direction));
            if (!id)
                continue;
            saveBaselineLoad(*id);
            m_capacities[*id] -= m_resources[*id].capacity * rate / m_resources[*id].lineRate;
            if (m_capacities[*id] > m_resources[*id].capacity * 1e-9)
                continue;
            m_capacities[*id] = 0;
            m_outage[*id] = 1;
            calls.insert(calls.end(), m_callsByResource[*id].begin(), m_callsByResource[*id].end());
        }
    }
    std::ranges::sort(calls);
    calls.erase(std::ranges::unique(calls).begin(), calls.end());
    return calls;
}

void FailureProbe::applyConnectionLoad(const TrafficStage &stage, const TrafficStage::Connection &connection, int sign)
{
    const QosMismatch qosMismatch = m_resources.computeQosMismatch(stage.getUses(connection));
    for (const ResourceUse &use : stage.getUses(connection)) {
        saveBaselineLoad(use.resource);
        LinkLoad &load = m_loads[use.resource];
        if (sign > 0) {
            load.add(use.coefficient * connection.bytes, qosMismatch);
            continue;
        }
        load.bytes -= use.coefficient * connection.bytes;
        --load.contention.senderCount;
        load.contention.mismatchedCount -= qosMismatch == QosMismatch() ? 0 : 1;
    }
}

/// Returns nullopt if traffic still crosses a failed link.
std::optional<Seconds> FailureProbe::computeCurrentTime()
{
    for (const auto &entry : m_savedLoads)
        if (m_outage[entry.first] != 0 && m_loads[entry.first].contention.senderCount > 0)
            return std::nullopt;
    LinkLoadProfile profile{m_estimate->profile().algorithm,
                            m_estimate->profile().schedule,
                            m_estimate->profile().fabricLatency,
                            m_estimate->profile().maxLatency,
                            m_stage.nvlinkTime,
                            m_stage.nvlinkTime,
                            0};
    const auto includeResource = [&](ResourceId id) {
        if (m_loads[id].contention.senderCount == 0)
            return;
        const double uncongestedTime = m_loads[id].bytes / m_capacities[id];
        const SteadyState *steady = findCongestedSteadyState(
            m_network, id, {uncongestedTime * m_resources[id].capacity, m_loads[id].contention}, profile.hostTime);
        profile.uncongestedTime = std::max(profile.uncongestedTime, {uncongestedTime});
        profile.time = std::max(profile.time, {steady ? uncongestedTime / steady->efficiency : uncongestedTime});
    };
    for (const Resources::Kind kind : {Resources::Kind::HostLink, Resources::Kind::SwitchLink}) {
        for (const auto &entry : m_savedLoads)
            if (m_resources.kind(entry.first) == kind)
                includeResource(entry.first);
        for (const auto &[maxTime, id] : m_busiest[kind == Resources::Kind::HostLink ? 0 : 1]) {
            if (maxTime <= profile.time.value)
                break;
            includeResource(id);
        }
        if (kind == Resources::Kind::HostLink)
            profile.hostTime = profile.time;
    }
    return m_estimate->costModel.computeBreakdown(profile, m_operation.request.size).total();
}

Seconds FailureProbe::computeFullRerunTime(std::span<const std::size_t> links) const
{
    LinkDegradation degradation;
    for (const std::size_t link : links)
        degradation[link] = 0;
    RoutedNetwork network(m_setup.cluster, degradation, m_setup.transport, getAdapterEfficiency(m_setup.transport),
                          m_setup.seed);
    return CollectiveEstimator(network, m_setup).estimateOperation(m_operation, 0, {}).breakdown.total();
}

void FailureProbe::listRoutes(const std::vector<std::size_t> &calls, const TrafficStage &rerouted, Routes &routes) const
{
    routes = {m_capacities};
    const auto appendRoutes = [&](const TrafficStage &stage, std::size_t first, std::size_t end) {
        for (const TrafficStage::Connection &connection : std::span(stage.connections).subspan(first, end - first)) {
            std::vector<ResourceUse> &flow = routes.flows.emplace_back();
            for (const ResourceUse &use : stage.getUses(connection))
                flow.push_back({use.resource, use.coefficient * connection.bytes});
        }
    };
    for (std::size_t index = 0; index < m_calls.size(); ++index)
        if (!std::ranges::binary_search(calls, index))
            appendRoutes(m_stage, m_calls[index].firstConnection, m_calls[index].endConnection);
    appendRoutes(rerouted, 0, rerouted.connections.size());
    for (const TrafficStage::CollectiveChannel &channel : m_stage.channels)
        if (!channel.nvlink.empty())
            routes.flows.push_back(channel.nvlink);
}

void FailureProbe::restoreBaseline()
{
    for (const auto &[id, load] : std::exchange(m_savedLoads, {})) {
        m_loads[id] = load;
        m_capacities[id] = m_resources[id].capacity;
        m_outage[id] = m_isModified[id] = 0;
    }
}

FailureProbe::FailureImpact FailureProbe::simulateFailure(std::span<const std::size_t> links, Routes *routes)
{
    if (m_operation.request.collective == Collective::AllToAll)
        return {computeFullRerunTime(links), 0, true};
    const std::vector<std::size_t> calls = removeLinks(links);
    Balancer &balancer = m_network.router().balancer();
    FailureImpact impact;
    for (const std::size_t index : calls) {
        balancer.release(getUses(m_calls[index]));
        for (std::size_t connectionIndex = m_calls[index].firstConnection;
             connectionIndex < m_calls[index].endConnection; ++connectionIndex) {
            applyConnectionLoad(m_stage, m_stage.connections[connectionIndex], -1);
            ++impact.reroutedConnectionCount;
        }
    }
    std::optional<Seconds> time;
    CollectiveRouter collectiveRouter(m_network.router(), m_usage, m_operation.communicator, 0,
                                      [&](const TrafficStage &rerouted) {
                                          for (const TrafficStage::Connection &connection : rerouted.connections)
                                              applyConnectionLoad(rerouted, connection, 1);
                                          time = computeCurrentTime();
                                          if (routes && time)
                                              listRoutes(calls, rerouted, *routes);
                                      });
    const SimulationResult<bool> routed = catchSimulationError([&] {
        for (const std::size_t index : calls)
            collectiveRouter.replayCall(m_calls[index]);
        return true;
    });
    collectiveRouter.endStage({});
    for (const std::size_t index : calls)
        balancer.addLoad(getUses(m_calls[index]), 1);
    restoreBaseline();
    // If the switches are partitioned, other adapters may still have a path.
    if (!routed && !routed.error().message.isEmpty())
        throw SimulationError(routed.error());
    if (!routed) {
        time.reset();
        balancer.releaseAll();
        balancer.addLoad(m_stage.uses, 1);
    }
    impact.isFullRerun = !time;
    impact.time = time ? *time : computeFullRerunTime(links);
    return impact;
}

} // namespace railyard::sim
