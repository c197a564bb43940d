#include "sim/trace/trace_summary.h"

#include "model/core/tr.h"

#include <array>

namespace railyard::sim {
namespace {

constexpr float fullLoad = 0.97F;
/// Smaller fractions are noise of the fluid model.
constexpr float minFraction = 0.02F;
constexpr std::size_t maxHotSpots = 40;

/// Calls visit(start, end, state) for each interval.
template <typename Visitor>
void forEachInterval(const TimeSeries &series, Seconds duration, Visitor visit)
{
    const std::vector<TimeSeries::Sample> &samples = series.samples();
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (const Seconds end = index + 1 < samples.size() ? samples[index + 1].start : duration;
            end > samples[index].start)
            visit(samples[index].start, end, samples[index].state);
}

float computeBufferFraction(float bytes, const TracedLink &link)
{
    return link.bufferLimit.value > 0 ? std::min(1.0F, bytes / float(link.bufferLimit.value)) : 0;
}

bool isQueued(const LinkState &state, const TracedLink &link)
{
    return computeBufferFraction(std::max(state.queueBytes, state.backlogBytes), link) >= minFraction;
}

QString describeCongestionState(LinkCongestionState congestion, bool usesCredits)
{
    switch (congestion) {
    case LinkCongestionState::Faulty:
        return Tr::tr("faulty");
    case LinkCongestionState::Dropping:
        return Tr::tr("dropping packets");
    case LinkCongestionState::Paused:
        return usesCredits ? Tr::tr("waiting for credits") : Tr::tr("paused by PFC");
    case LinkCongestionState::Marked:
        return Tr::tr("ECN marking");
    case LinkCongestionState::Queued:
        return Tr::tr("queuing");
    default:
        return Tr::tr("saturated");
    }
}

/// Returns the longest contiguous interval of the group's most severe congestion state.
std::optional<HotSpot> findWorstInterval(const Trace &trace, const SeriesLinkGroup &group)
{
    struct Interval {
        LinkCongestionState congestion = LinkCongestionState::None;
        Seconds start;
        Seconds end;

        auto sortKey() const { return std::pair(congestion, end - start); }
    } current, worst;
    forEachInterval(trace.getSeries(group.firstLink), trace.duration,
                    [&](Seconds start, Seconds end, const LinkState &state) {
                        const LinkCongestionState congestion = classifyCongestion(state, trace.links[group.firstLink]);
                        current = {congestion, congestion == current.congestion ? current.start : start, end};
                        worst = current.sortKey() > worst.sortKey() ? current : worst;
                    });
    if (worst.congestion == LinkCongestionState::None)
        return std::nullopt;
    QString message =
        Tr::tr("%1: %2 for %3")
            .arg(formatLinkName(trace, group.firstLink), describeCongestionState(worst.congestion, trace.usesCredits),
                 toDisplayString(worst.end - worst.start));
    if (group.count > 1)
        message = Tr::tr("%1 (and %2 similar)").arg(message, toDisplayString(group.count - 1));
    return HotSpot{group.firstLink, worst.start, worst.end, message};
}

} // namespace

float computeQueueFraction(const LinkState &state, const TracedLink &link)
{
    return computeBufferFraction(state.queueBytes, link);
}

float computeBacklogFraction(const LinkState &state, const TracedLink &link)
{
    return computeBufferFraction(state.backlogBytes, link);
}

LinkCongestionState classifyCongestion(const LinkState &state, const TracedLink &link)
{
    return state.speedFactor < 1                ? LinkCongestionState::Faulty
           : state.dropRate > 0                 ? LinkCongestionState::Dropping
           : state.pauseFraction >= minFraction ? LinkCongestionState::Paused
           : state.markRate > 0                 ? LinkCongestionState::Marked
           : isQueued(state, link)              ? LinkCongestionState::Queued
           : state.peakLoad >= fullLoad         ? LinkCongestionState::Saturated
                                                : LinkCongestionState::None;
}

float computeSeverity(const LinkState &state, const TracedLink &link)
{
    return float(classifyCongestion(state, link)) +
           std::min(0.99F, state.pauseFraction > 0 ? state.pauseFraction : state.peakLoad);
}

QString formatLinkName(const Trace &trace, DirectedLink link)
{
    return QString("%1 → %2").arg(trace.links[link].sender, trace.links[reverseDirection(link)].sender);
}

TraceSummary::TraceSummary(const Trace &trace) : m_groups(trace.series.size())
{
    for (const DirectedLink link : trace.links.ids())
        if (SeriesLinkGroup &group = m_groups[trace.links[link].seriesIndex]; group.count++ == 0)
            group.firstLink = link;
    for (std::uint32_t index = 0; index < m_groups.size(); ++index) {
        SeriesLinkGroup &group = m_groups[index];
        if (group.count == 0)
            continue;
        const TracedLink &link = trace.links[group.firstLink];
        forEachInterval(trace.series[index], trace.duration, [&](Seconds start, Seconds end, const LinkState &state) {
            const double share = (end - start).value / trace.duration.value;
            group.meanLoad += state.load * share;
            group.meanSeverity += computeSeverity(state, link) * share;
            for (const auto &[congestion, isSeen] : {std::pair{classifyCongestion(state, link), true},
                                                     {LinkCongestionState::Marked, state.markRate > 0},
                                                     {LinkCongestionState::Queued, isQueued(state, link)}})
                m_seenStateMask |= unsigned(isSeen) << int(congestion);
        });
        if (group.meanSeverity > 0)
            m_seriesBySeverity.push_back(index);
    }
    std::ranges::stable_sort(m_seriesBySeverity, std::greater(),
                             [&](std::uint32_t index) { return m_groups[index].meanSeverity; });
    for (const TraceEvent &event : trace.events)
        if (m_hotSpots.size() < maxHotSpots / 2)
            m_hotSpots.push_back({event.links.empty() ? std::nullopt : std::optional(event.links[0]), event.time,
                                  event.time, event.message});
    for (std::size_t rank = 0; rank < m_seriesBySeverity.size() && m_hotSpots.size() < maxHotSpots; ++rank)
        if (const std::optional<HotSpot> spot = findWorstInterval(trace, m_groups[m_seriesBySeverity[rank]]))
            m_hotSpots.push_back(*spot);
    findCollisions(trace);
}

void TraceSummary::findCollisions(const Trace &trace)
{
    for (const TracedFlow &flow : trace.flows)
        if (flow.bottleneck && !trace.links[*flow.bottleneck].isHostLink)
            m_collidedFlows.try_emplace(*flow.bottleneck);
    for (std::size_t index = 0; index < trace.flows.size() && !m_collidedFlows.empty(); ++index)
        for (const auto &[link, share] : trace.flows[index].path)
            if (const auto entry = share > 1 - minFraction ? m_collidedFlows.find(link) : m_collidedFlows.end();
                entry != m_collidedFlows.end())
                entry->second.push_back(index);
    std::erase_if(m_collidedFlows, [](const auto &entry) { return entry.second.size() < 2; });
}

std::vector<std::pair<DirectedLink, int>> TraceSummary::findCollisionsAt(const Trace &trace, Seconds time) const
{
    std::vector<std::pair<DirectedLink, int>> collisions;
    for (const auto &[link, flows] : m_collidedFlows) {
        const auto count = std::ranges::count_if(flows, [&](std::size_t index) {
            return trace.flows[index].start <= time && time < trace.flows[index].end;
        });
        if (count > 1 && trace.getSeries(link).at(time).peakLoad > 0)
            collisions.emplace_back(link, int(count));
    }
    std::ranges::stable_sort(collisions, std::greater(), &std::pair<DirectedLink, int>::second);
    return collisions;
}

QString TraceSummary::describeStateAt(const Trace &trace, const std::vector<LinkState> &states, Seconds time) const
{
    // An event is displayed long enough to be read, and a deadlock until the next event.
    const auto next = std::ranges::upper_bound(trace.events, time, {}, &TraceEvent::time);
    if (next != trace.events.begin() &&
        (std::prev(next)->kind == EventKind::Deadlock || time < std::prev(next)->time + trace.duration * 0.15))
        return std::prev(next)->message;

    std::array<int, std::size_t(LinkCongestionState::Faulty) + 1> counts{};
    float maxLoad = 0;
    for (const std::uint32_t index : m_seriesBySeverity) {
        counts[std::size_t(classifyCongestion(states[index], trace.links[m_groups[index].firstLink]))] +=
            m_groups[index].count;
        maxLoad = std::max(maxLoad, states[index].peakLoad);
    }
    if (const int count = counts[std::size_t(LinkCongestionState::Dropping)]; count > 0)
        return Tr::tr("%Ln port(s) dropping packets, causing retransmissions", nullptr, count);
    if (const int count = counts[std::size_t(LinkCongestionState::Paused)]; count > 0)
        return Tr::tr("%Ln link(s) under back-pressure from a full downstream buffer", nullptr, count);
    if (const auto collisions = findCollisionsAt(trace, time); !collisions.empty())
        return Tr::tr("%Ln flow(s) colliding on %1", nullptr, collisions[0].second)
            .arg(formatLinkName(trace, collisions[0].first));
    if (const int count = counts[std::size_t(LinkCongestionState::Marked)]; count > 0)
        return Tr::tr("%Ln port(s) marking packets with ECN to slow the senders", nullptr, count);
    if (const int count = counts[std::size_t(LinkCongestionState::Queued)]; count > 0)
        return Tr::tr("%Ln port(s) queuing: the ingress rate exceeds the egress rate", nullptr, count);
    if (const int count = counts[std::size_t(LinkCongestionState::Saturated)]; count > 0)
        return Tr::tr("%Ln port(s) sending at line rate", nullptr, count);
    return maxLoad > 0 ? Tr::tr("The busiest link is at %1% utilisation").arg(toDisplayString(100.0 * maxLoad))
                       : Tr::tr("The fabric is idle");
}

std::vector<FlowCrossing> findFlowsOnLink(const Trace &trace, DirectedLink link)
{
    std::vector<FlowCrossing> crossings;
    std::vector<std::size_t> unsplit; // Indices into `crossings`.
    for (std::size_t index = 0; index < trace.flows.size(); ++index) {
        const TracedPath &path = trace.flows[index].path;
        if (const auto step = std::ranges::find(path, link, &TracedPath::value_type::first); step != path.end()) {
            if (step->second > 1 - minFraction)
                unsplit.push_back(crossings.size());
            crossings.push_back({index});
        }
    }
    for (const std::size_t lhsIndex : unsplit)
        crossings[lhsIndex].hasCollided = std::ranges::any_of(unsplit, [&](std::size_t rhsIndex) {
            const TracedFlow &a = trace.flows[crossings[lhsIndex].flow];
            const TracedFlow &b = trace.flows[crossings[rhsIndex].flow];
            return lhsIndex != rhsIndex && a.start < b.end && b.start < a.end &&
                   (a.bottleneck == link || b.bottleneck == link);
        });
    return crossings;
}

} // namespace railyard::sim
