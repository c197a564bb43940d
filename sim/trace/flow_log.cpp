#include "sim/trace/flow_log.h"

namespace railyard::sim {
namespace {

constexpr std::size_t maxRateSamples = 128;
constexpr double saturatedLoadFraction = 0.9;

} // namespace

void FlowLog::openFlow(TracedFlow flow, const Connection &connection, double now)
{
    flow.path = m_links.buildPath(connection.uses);
    flow.start = {now};
    m_pathLinkCount += flow.path.size();
    m_openEntries.emplace(connection.tag,
                          OpenEntry{m_flows.size(), connection, {connection.uses.begin(), connection.uses.end()}});
    m_flows.push_back(std::move(flow));
}

void FlowLog::closeFlow(int tag, double now)
{
    const auto [first, end] = m_openEntries.equal_range(tag);
    for (auto entry = first; entry != end; ++entry)
        finalizeFlow(entry->second, now);
    m_openEntries.erase(first, end);
}

void FlowLog::closeAll(double now)
{
    for (const auto &entry : std::exchange(m_openEntries, {}))
        finalizeFlow(entry.second, now);
}

void FlowLog::observe(double from, double to, const MaxMinSolver &solver)
{
    for (auto &[tag, openEntry] : m_openEntries) {
        openEntry.rates.append({from},
                               {.load = float(solver.rate(openEntry.connection.flow) * openEntry.connection.share)},
                               maxRateSamples);
        if (const std::optional<ResourceId> limit = findLimitingResource(openEntry, solver))
            openEntry.timeByBottleneck[*limit] += to - from;
    }
}

/// If a cap sets the rate, its cause is the link with a queue, or else the last link that is paused or saturated.
std::optional<ResourceId> FlowLog::findLimitingResource(const OpenEntry &openEntry, const MaxMinSolver &solver) const
{
    const Resources &resources = m_links.resources();
    if (const ResourceId bottleneck = solver.bottleneck(openEntry.connection.flow);
        resources.kind(bottleneck) != Resources::Kind::Nvlink)
        return bottleneck;
    if (openEntry.connection.isPaced)
        return openEntry.connection.limit;
    std::optional<ResourceId> limit;
    int bestScore = 1;
    for (const ResourceUse &use : openEntry.uses) {
        const LinkState &state = m_links.state(use.resource);
        const bool isFull = solver.load(use.resource) > resources[use.resource].capacity * saturatedLoadFraction;
        const bool isShared = solver.flowCount(use.resource) > 1;
        const int score = state.queueBytes > 0 ? 4 : isFull && isShared ? 3 : state.pauseFraction > 0 ? 2 : int(isFull);
        if (score >= bestScore) {
            bestScore = score;
            limit = use.resource;
        }
    }
    return limit;
}

void FlowLog::finalizeFlow(const OpenEntry &openEntry, double now)
{
    TracedFlow &flow = m_flows[openEntry.index];
    flow.end = {now};
    for (const TimeSeries::Sample &sample : openEntry.rates.samples())
        flow.rates.push_back({sample.start, sample.state.load});
    if (openEntry.timeByBottleneck.empty())
        return;
    const ResourceUse mainBottleneck{std::ranges::max_element(openEntry.timeByBottleneck, {}, [](const auto &entry) {
                                         return entry.second;
                                     })->first};
    flow.bottleneck = m_links.buildPath({&mainBottleneck, 1}).front().first;
}

} // namespace railyard::sim
