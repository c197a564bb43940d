#include "sim/collective/link_load_profile.h"

#include "sim/workload/nccl.h"

#include <ranges>

namespace railyard::sim {
namespace {

constexpr double maxChannelStages = 64;
constexpr std::size_t sampledConnections = 256;
/// A link whose time is at least this fraction of a channel stage's time is saturated.
constexpr double saturationRatio = 0.99;

std::vector<ChannelStage::Connection> sampleConnections(const TrafficStage &stage,
                                                        std::span<const TrafficStage::Connection> connections,
                                                        std::optional<ResourceId> bottleneck, bool isSample)
{
    const std::size_t stride = isSample ? connections.size() / sampledConnections + 1 : 1;
    std::vector<ChannelStage::Connection> selected;
    std::vector<ChannelStage::Connection> others;
    for (std::size_t index = 0; index < connections.size(); ++index) {
        const std::span<const ResourceUse> uses = stage.getUses(connections[index]);
        const bool isOnBottleneck =
            selected.size() < sampledConnections &&
            std::ranges::any_of(uses, [&](const ResourceUse &use) { return use.resource == bottleneck; });
        if (isOnBottleneck || index % stride == 0)
            (isOnBottleneck ? selected : others)
                .push_back({connections[index].from,
                            connections[index].to,
                            connections[index].bytes,
                            {uses.begin(), uses.end()}});
    }
    std::ranges::move(others, std::back_inserter(selected));
    return selected;
}

} // namespace

const SteadyState *findCongestedSteadyState(RoutedNetwork &network, ResourceId link, const LinkLoad &linkLoad,
                                            Seconds hostTime)
{
    const Resources &resources = network.resources();
    const bool isCongested = resources.kind(link) == Resources::Kind::SwitchLink &&
                             linkLoad.contention.senderCount > 1 &&
                             linkLoad.bytes / resources[link].capacity * saturationRatio > hostTime.value;
    return isCongested ? &network.congestionModel().getSteadyState(link, linkLoad.contention) : nullptr;
}

StepSchedule sendPattern(CollectiveRouter &router, const CollectiveRequest &request, Algorithm algorithm,
                         std::uint64_t seed)
{
    const auto findNvlsRate = [&] {
        double minNvlinkRate = unlimited;
        for (std::size_t memberIndex = 0; memberIndex < router.memberCount(); ++memberIndex)
            if (router.rankCountAt(memberIndex) > 1)
                minNvlinkRate = std::min(minNvlinkRate, router.nvlinkRateAt(memberIndex));
        const GpuGeneration *generation = NcclParameters::builtIn().findGeneration(minNvlinkRate);
        return generation ? generation->nvlsRate : 0;
    };
    switch (algorithm) {
    case Algorithm::Tree:
        return sendTrees(router, 0);
    case Algorithm::Nvls:
        return sendTrees(router, findNvlsRate());
    case Algorithm::Sharp:
        return sendSharp(router, findNvlsRate());
    case Algorithm::Pairwise:
        return request.collective == Collective::Send ? sendPairs(router)
                                                      : sendAllToAll(router, request.maxFlows, seed);
    default:
        return sendRing(router, request.collective);
    }
}

LinkLoadProfiler::LinkLoadProfiler(RoutedNetwork &network, const RunSetup &setup)
    : m_network(network), m_resources(network.resources()), m_setup(setup), m_routingUsage(m_resources),
      m_usage(m_resources), m_loads(m_resources.size())
{
}

LinkLoadProfile LinkLoadProfiler::computeProfile(const Operation &operation, std::uint64_t hashSalt,
                                                 Algorithm algorithm, const ProgressReporter &progress)
{
    LinkLoadProfile profile{algorithm};
    m_longestStageTime = {};
    CollectiveRouter router(m_network.router(), m_routingUsage, operation.communicator, hashSalt,
                            [&](const TrafficStage &stage) {
                                processStage(stage, profile);
                                progress.reportProgress(stage.completedFraction);
                            });
    profile.schedule = sendPattern(router, operation.request, algorithm, m_setup.seed);
    profile.fabricLatency = router.meanLatency();
    profile.maxLatency = router.maxLatency();
    for (std::vector<ChannelStage> &channelStages : profile.channels)
        for (ChannelStage &channelStage : channelStages)
            for (ResourceUse &use : channelStage.uses)
                use.coefficient /= channelStage.bytes;
    return profile;
}

void LinkLoadProfiler::accumulateLoads(const TrafficStage &stage)
{
    for (const ResourceId id : std::exchange(m_loadedResources, {}))
        m_loads[id] = {};
    const auto addUses = [&](std::span<const ResourceUse> uses, double bytes, QosMismatch qosMismatch) {
        for (const ResourceUse &use : uses) {
            LinkLoad &linkLoad = m_loads[use.resource].linkLoad;
            if (linkLoad.contention.senderCount == 0)
                m_loadedResources.push_back(use.resource);
            linkLoad.add(use.coefficient * bytes, qosMismatch);
        }
    };
    for (const TrafficStage::Connection &connection : stage.connections)
        addUses(stage.getUses(connection), connection.bytes, m_resources.computeQosMismatch(stage.getUses(connection)));
    for (const TrafficStage::CollectiveChannel &channel : stage.channels)
        addUses(channel.nvlink, 1, {});

    m_hostTime = stage.nvlinkTime;
    for (const ResourceId id : m_loadedResources) {
        ResourceState &load = m_loads[id];
        load.time = load.uncongestedTime = {load.linkLoad.bytes / m_resources[id].capacity};
        if (m_resources.kind(id) == Resources::Kind::HostLink)
            m_hostTime = std::max(m_hostTime, load.time);
    }
    for (const ResourceId id : m_loadedResources) {
        ResourceState &load = m_loads[id];
        load.steadyState = findCongestedSteadyState(m_network, id, load.linkLoad, m_hostTime);
        if (load.steadyState)
            load.time.value /= load.steadyState->efficiency;
    }
}

void LinkLoadProfiler::processStage(const TrafficStage &stage, LinkLoadProfile &profile)
{
    accumulateLoads(stage);
    Seconds time;
    Seconds uncongestedTime;
    profile.channels.resize(stage.channels.size());
    std::size_t first = 0;
    for (std::size_t index = 0; index < stage.channels.size(); ++index) {
        const TrafficStage::CollectiveChannel &channel = stage.channels[index];
        const auto connections = std::span(stage.connections).subspan(first, channel.endConnection - first);
        first = channel.endConnection;
        ChannelStage channelStage = buildChannelStage(stage, connections, channel.nvlink);
        findQueues(stage, connections, channelStage, profile);
        time = std::max(time, channelStage.time);
        uncongestedTime = std::max(uncongestedTime, channelStage.uncongestedTime);
        if (std::vector<ChannelStage> &channelStages = profile.channels[index];
            !channelStages.empty() && double(channelStages.size()) >= stage.completedFraction * maxChannelStages) {
            mergeStages(channelStages.back(), channelStage);
        } else {
            if (m_setup.isTraced)
                channelStage.connections = sampleConnections(stage, connections, channelStage.bottleneck,
                                                             profile.algorithm == Algorithm::Pairwise);
            channelStages.push_back(std::move(channelStage));
        }
    }
    profile.time += time;
    profile.uncongestedTime += uncongestedTime;
    profile.hostTime += m_hostTime;
    profile.connectionCount += stage.connections.size();
    profile.crossesSwitches |= std::ranges::any_of(
        m_loadedResources, [&](ResourceId id) { return m_resources.kind(id) == Resources::Kind::SwitchLink; });
    if (time > m_longestStageTime) {
        m_longestStageTime = time;
        profile.longestStage.resize(m_loadedResources.size());
        std::ranges::transform(m_loadedResources, profile.longestStage.begin(),
                               [&](ResourceId id) { return ResourceUse{id, m_loads[id].linkLoad.bytes}; });
    }
    if (m_resources.transport().balancesByLoad() && stage.completedFraction == 1)
        profile.placements = stage.uses;
}

ChannelStage LinkLoadProfiler::buildChannelStage(const TrafficStage &stage,
                                                 std::span<const TrafficStage::Connection> connections,
                                                 std::span<const ResourceUse> nvlink)
{
    const Seconds minTime = nvlink.empty() ? Seconds() : stage.nvlinkTime;
    ChannelStage channelStage{.name = stage.name,
                              .bytes = connections.empty() ? 1 : connections.front().bytes,
                              .time = minTime,
                              .uncongestedTime = minTime,
                              .representedStageCount = stage.representedStageCount};
    m_usage.clear();
    for (const TrafficStage::Connection &connection : connections)
        m_usage.add(stage.getUses(connection), connection.bytes);
    m_usage.add(nvlink, 1);
    channelStage.uses.assign(m_usage.uses().begin(), m_usage.uses().end());
    for (const ResourceUse &use : channelStage.uses) {
        const ResourceState &load = m_loads[use.resource];
        if (load.time > channelStage.time * (1 + 1e-9))
            channelStage.bottleneck = use.resource;
        channelStage.time = std::max(channelStage.time, load.time);
        channelStage.uncongestedTime = std::max(channelStage.uncongestedTime, load.uncongestedTime);
    }
    return channelStage;
}

/// A congested link that limits `channelStage` has a standing queue. If that queue pauses, it pauses every upstream
/// link for the time in which the adapters would otherwise send.
void LinkLoadProfiler::findQueues(const TrafficStage &stage, std::span<const TrafficStage::Connection> connections,
                                  ChannelStage &channelStage, LinkLoadProfile &profile)
{
    const auto getSteadyState = [&](ResourceId id) {
        return m_loads[id].time >= channelStage.time * saturationRatio ? m_loads[id].steadyState : nullptr;
    };
    bool isPausing = false;
    for (const ResourceUse &use : channelStage.uses) {
        if (const SteadyState *steadyState = getSteadyState(use.resource)) {
            const ResourceState &load = m_loads[use.resource];
            const double excess =
                load.linkLoad.bytes / stage.representedStageCount * (1 - m_hostTime.value / load.uncongestedTime.value);
            profile.maxUncongestedSize = std::min(
                profile.maxUncongestedSize, steadyState->queue.bytes * m_resources[use.resource].linkCount / excess);
            channelStage.queues.emplace_back(use.resource, steadyState->queue);
            isPausing |= steadyState->pauseFraction > 0;
        }
    }
    if (!isPausing)
        return;
    std::map<ResourceId, double> pauses;
    for (const TrafficStage::Connection &connection : connections) {
        double pauseFraction = 0;
        for (const ResourceUse &use : stage.getUses(connection) | std::views::reverse) {
            if (pauseFraction > 0)
                pauses[use.resource] = std::max(pauses[use.resource], pauseFraction);
            if (const SteadyState *steadyState = getSteadyState(use.resource))
                pauseFraction = std::max(pauseFraction,
                                         steadyState->pauseFraction * (1 - m_hostTime.value / channelStage.time.value));
        }
    }
    for (const auto &[link, share] : pauses)
        channelStage.pauses.push_back({link, share});
}

/// `target` represents both stages; only the bytes and times of `next` are added.
void LinkLoadProfiler::mergeStages(ChannelStage &target, const ChannelStage &next)
{
    m_usage.clear();
    m_usage.add(target.uses, 1);
    m_usage.add(next.uses, 1);
    target.uses.assign(m_usage.uses().begin(), m_usage.uses().end());
    for (ChannelStage::Connection &connection : target.connections)
        connection.bytes *= 1 + next.bytes / target.bytes;
    target.bytes += next.bytes;
    target.time += next.time;
    target.uncongestedTime += next.uncongestedTime;
    target.representedStageCount += next.representedStageCount;
}

} // namespace railyard::sim
