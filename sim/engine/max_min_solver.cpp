#include "sim/engine/max_min_solver.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace railyard::sim {
namespace {

/// Fair shares and loads within this ratio are equal, so that rounding does not move flows between tied resources.
constexpr double tieTolerance = 1 + 1e-11;
/// A smaller relative change of a fair share is not propagated.
constexpr double fairShareResolution = 1e-13;

template <typename Item>
void removeUnordered(std::vector<Item> &items, std::size_t index)
{
    items[index] = items.back();
    items.pop_back();
}

} // namespace

MaxMinSolver::MaxMinSolver(std::span<const double> capacities)
{
    m_resources.reserve(capacities.size());
    m_resourceFlows.reserve(capacities.size());
    for (const double capacity : capacities)
        addResource(capacity);
}

/// The innermost loop of the solver.
[[gnu::always_inline]] inline void MaxMinSolver::addExternalLoad(ResourceId id, double change, double flowShare)
{
    Resource &resource = m_resources[id];
    resource.externalLoad += change;
    resource.maxExternalShare = flowShare > resource.maxExternalShare ? flowShare : resource.maxExternalShare;
    if (resource.externalLoad > resource.repairThreshold) [[unlikely]]
        markDirty(id);
}

ResourceId MaxMinSolver::addResource(double capacity)
{
    m_resourceFlows.add({.fullCapacity = capacity});
    return m_resources.add({.capacity = capacity});
}

FlowId MaxMinSolver::addFlow(const FlowDemand &demand)
{
    if (m_freeFlows.empty())
        m_freeFlows.push_back(m_flows.add({}));
    const FlowId id = m_freeFlows.back();
    m_freeFlows.pop_back();

    Flow &flow = m_flows[id];
    flow.weight = demand.weight;
    flow.hops.reserve(demand.uses.size() + 1); // ResourceFlows points into `hops`, so it must not reallocate.
    for (const ResourceUse &use : demand.uses)
        addHop(id, use);
    if (demand.cap < unlimited) {
        if (!flow.capResource)
            flow.capResource = addResource(0);
        setCap(id, demand.cap);
        addHop(id, {*flow.capResource});
    }
    m_added.push_back(id);
    return id;
}

void MaxMinSolver::addHop(FlowId flow, ResourceUse use)
{
    ResourceFlows &resourceFlows = m_resourceFlows[use.resource];
    Hop &hop = m_flows[flow].hops.emplace_back(
        Hop{use.resource, flow, use.coefficient * weight(flow), std::uint32_t(resourceFlows.crossings.size())});
    resourceFlows.crossings.push_back(&hop);
    resourceFlows.totalWeight += hop.weight;
}

void MaxMinSolver::removeFlow(FlowId flow)
{
    if (m_flows[flow].isAssigned)
        clearBottleneck(flow);
    else
        std::erase(m_added, flow);
    for (const Hop &hop : m_flows[flow].hops) {
        ResourceFlows &resourceFlows = m_resourceFlows[hop.resource];
        resourceFlows.crossings.back()->crossingIndex = hop.crossingIndex;
        removeUnordered(resourceFlows.crossings, hop.crossingIndex);
        resourceFlows.totalWeight -= hop.weight;
        if (resourceFlows.crossings.empty()) // Discards the accumulated rounding errors.
            resourceFlows.totalWeight = m_resources[hop.resource].externalLoad =
                m_resources[hop.resource].maxExternalShare = 0;
    }
    m_flows[flow].hops.clear();
    m_freeFlows.push_back(flow);
}

void MaxMinSolver::setCap(FlowId flow, double cap)
{
    const ResourceId id = *m_flows[flow].capResource;
    // Clamp the cap: a huge value would enter the other resources' sums during repair and destroy their precision.
    for (const Hop &hop : m_flows[flow].hops)
        if (hop.resource != id && cap * hop.weight > 2 * m_resourceFlows[hop.resource].fullCapacity * weight(flow))
            cap = 2 * m_resourceFlows[hop.resource].fullCapacity * weight(flow) / hop.weight;
    setCapacity(id, cap);
}

void MaxMinSolver::setCapacity(ResourceId resource, double capacity)
{
    m_resources[resource].capacity = capacity;
    markDirty(resource);
}

void MaxMinSolver::solve()
{
    m_reassignedFlows.clear();
    m_changedFairShares.clear();
    for (const FlowId flow : m_added)
        assignBottleneck(flow, guessBottleneck(m_flows[flow]));
    m_added.clear();
    for (enqueueDirty(); !m_repairQueue.empty(); enqueueDirty()) {
        const ResourceId id = m_repairQueue.top().second;
        m_repairQueue.pop();
        repairResource(id);
    }
}

double MaxMinSolver::load(ResourceId resource) const
{
    const Resource &state = m_resources[resource];
    return std::max(0.0, state.externalLoad + state.localWeight * state.fairShare);
}

std::vector<ResourceId> MaxMinSolver::takeChangedLoads()
{
    for (const ResourceId id : m_changedLoads) {
        m_resources[id].isReported = false;
        updateRepairThreshold(m_resources[id]);
    }
    return std::exchange(m_changedLoads, {});
}

/// A wrong guess affects only the run time, not the result.
ResourceId MaxMinSolver::guessBottleneck(const Flow &flow) const
{
    RankedResource lowest{unlimited, flow.hops.front().resource};
    for (const Hop &hop : flow.hops) {
        const Resource &resource = m_resources[hop.resource];
        const double evenShare = resource.capacity / m_resourceFlows[hop.resource].totalWeight;
        const double residualShare = (resource.capacity - resource.externalLoad) / (resource.localWeight + hop.weight);
        const bool isBusy = resource.externalLoad > 0;
        const double guess = isBusy ? std::max(evenShare, residualShare) : evenShare;
        if (guess < lowest.first)
            lowest = {guess, hop.resource};
    }
    return lowest.second;
}

void MaxMinSolver::assignBottleneck(FlowId flow, ResourceId bottleneckId)
{
    m_flows[flow].bottleneck = bottleneckId;
    m_flows[flow].isAssigned = true;
    m_reassignedFlows.push_back(flow);
    Resource &resource = m_resources[bottleneckId];
    ResourceFlows &resourceFlows = m_resourceFlows[bottleneckId];
    for (Hop &hop : m_flows[flow].hops) {
        hop.bottleneck = bottleneckId;
        if (hop.resource == bottleneckId) {
            resource.localWeight += hop.weight;
            ++resource.localHopCount;
        } else {
            hop.crossLoadIndex = std::uint32_t(resourceFlows.crossLoads.size());
            resourceFlows.crossLoads.push_back({hop.resource, hop.weight});
            resourceFlows.crossLoadHops.push_back(&hop);
            addExternalLoad(hop.resource, hop.weight * resource.fairShare, resource.fairShare);
        }
    }
    markDirty(bottleneckId);
}

void MaxMinSolver::clearBottleneck(FlowId flow)
{
    const ResourceId bottleneckId = m_flows[flow].bottleneck;
    m_flows[flow].isAssigned = false;
    Resource &resource = m_resources[bottleneckId];
    ResourceFlows &resourceFlows = m_resourceFlows[bottleneckId];
    for (const Hop &hop : m_flows[flow].hops) {
        if (hop.resource == bottleneckId) {
            resource.localWeight -= hop.weight;
            --resource.localHopCount;
        } else {
            resourceFlows.crossLoadHops.back()->crossLoadIndex = hop.crossLoadIndex;
            removeUnordered(resourceFlows.crossLoads, hop.crossLoadIndex);
            removeUnordered(resourceFlows.crossLoadHops, hop.crossLoadIndex);
            addExternalLoad(hop.resource, -hop.weight * resource.fairShare, 0);
        }
    }
    if (resource.localHopCount == 0)
        resource.localWeight = resource.fairShare = 0;
    markDirty(bottleneckId);
}

void MaxMinSolver::markDirty(ResourceId id)
{
    Resource &resource = m_resources[id];
    if (!std::exchange(resource.isReported, true))
        m_changedLoads.push_back(id);
    if (!resource.isQueued &&
        (resource.localHopCount > 0 || resource.externalLoad > resource.capacity * tieTolerance)) {
        resource.isQueued = true;
        m_dirty.push_back(id);
    }
    updateRepairThreshold(resource);
}

inline void MaxMinSolver::updateRepairThreshold(Resource &resource)
{
    if (resource.isQueued && resource.isReported)
        resource.repairThreshold = unlimited;
    else
        resource.repairThreshold =
            resource.localHopCount > 0 || !resource.isReported ? -unlimited : resource.capacity * tieTolerance;
}

/// Orders the dirty resources by their estimated final fair share, so that most are repaired once.
void MaxMinSolver::enqueueDirty()
{
    for (const ResourceId id : m_dirty) {
        const Resource &resource = m_resources[id];
        const double evenShare = resource.capacity / m_resourceFlows[id].totalWeight;
        double rank = resource.fairShare;
        if (resource.localHopCount == 0)
            rank =
                resource.externalLoad > 0 ? resource.maxExternalShare * resource.capacity / resource.externalLoad : 0;
        else if (resource.fairShare == 0)
            rank = evenShare;
        m_repairQueue.emplace(rank, id);
    }
    m_dirty.clear();
}

/// Returns the fair share at which the flows assigned to `resource` use all capacity not taken by externalLoad.
inline double MaxMinSolver::computeSaturatingShare(const Resource &resource)
{
    if (resource.localHopCount > 0)
        return (resource.capacity - resource.externalLoad) / resource.localWeight;
    return resource.externalLoad > resource.capacity * tieTolerance ? -unlimited : unlimited;
}

void MaxMinSolver::repairResource(ResourceId id)
{
    Resource &resource = m_resources[id];
    if (resource.maxExternalShare > computeSaturatingShare(resource) * tieTolerance)
        claimFasterFlows(id);
    resource.isQueued = false;
    updateRepairThreshold(resource);
    if (resource.localHopCount == 0)
        return;
    const double newShare = std::max(0.0, computeSaturatingShare(resource));
    const double delta = newShare - resource.fairShare;
    if (std::abs(delta) <= newShare * fairShareResolution)
        return;
    resource.fairShare = newShare;
    m_changedFairShares.push_back(id);
    for (const CrossLoad &crossLoad : m_resourceFlows[id].crossLoads)
        addExternalLoad(crossLoad.resource, crossLoad.weight * delta, newShare);
}

/// Reassigns to resource `id` the flows above its fair share, fastest first. Each reassignment raises the fair share.
void MaxMinSolver::claimFasterFlows(ResourceId id)
{
    Resource &resource = m_resources[id];
    const double threshold = computeSaturatingShare(resource) * tieTolerance;
    double maxShare = 0;
    m_fasterFlows.clear();
    for (const Hop *hop : m_resourceFlows[id].crossings) {
        const double hopShare = hop->bottleneck == id ? 0 : fairShare(hop->bottleneck);
        if (hopShare > threshold && hop->bottleneck != id)
            m_fasterFlows.emplace_back(hopShare, hop->flow);
        else
            maxShare = hopShare > maxShare ? hopShare : maxShare;
    }
    std::ranges::make_heap(m_fasterFlows);
    while (!m_fasterFlows.empty() && m_fasterFlows.front().first > computeSaturatingShare(resource) * tieTolerance) {
        const FlowId flow = m_fasterFlows.front().second;
        std::ranges::pop_heap(m_fasterFlows);
        m_fasterFlows.pop_back();
        if (bottleneck(flow) != id) {
            clearBottleneck(flow);
            assignBottleneck(flow, id);
        }
    }
    resource.maxExternalShare = m_fasterFlows.empty() ? maxShare : m_fasterFlows.front().first;
}

} // namespace railyard::sim
