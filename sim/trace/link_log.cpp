#include "sim/trace/link_log.h"

namespace railyard::sim {
namespace {

constexpr std::size_t totalSampleBudget = 1'500'000;
constexpr std::size_t overviewBucketCount = 256;
/// One PFC frame pauses a sender for at most 65,535 quanta of 64 bytes.
constexpr double maxPauseBytes = 65535.0 * 64;

} // namespace

LinkLog::LinkLog(const RunSetup &setup)
    : m_setup(setup), m_maxSamples(0), m_records(1), m_recordByLink(2 * setup.cluster.linkCount())
{
}

void LinkLog::setRecordState(Record &record, double now, const LinkState &state) const
{
    const double time = now - std::exchange(record.updateTime, now);
    record.pauseTime += record.state.pauseFraction * time;
    record.marks += record.state.markRate * time;
    record.drops += record.state.dropRate * time;
    record.maxQueue = std::max(record.maxQueue, state.queueBytes);
    record.state = state;
    if (m_setup.isTraced)
        record.series.append({now}, state, m_maxSamples);
}

template <typename Change>
void LinkLog::updateState(ResourceId link, double now, Change apply)
{
    for (const std::uint32_t index : m_recordsByResource[link]) {
        LinkState state = m_records[index].state;
        apply(state);
        setRecordState(m_records[index], now, state);
    }
}

void LinkLog::switchNetwork(const FaultSchedule &faultSchedule, double now)
{
    m_network = &faultSchedule.network();
    const std::vector<Record> oldRecords = std::exchange(m_records, {});
    // The last entry is for links that carry no traffic. Each entry maps old record indices to new ones.
    std::vector<QVarLengthArray<std::pair<std::uint32_t, std::uint32_t>, 1>> mappingsByResource(resources().size() + 1);
    m_recordsByResource.assign(resources().size(), {});
    m_linksByResource.assign(m_setup.isTraced ? resources().size() : 0, {});
    for (const DirectedLink link : m_recordByLink.ids()) {
        const std::optional<ResourceId> resource = m_network->findResource(link);
        const std::size_t linkIndex = std::size_t(link) / 2;
        const auto speedFactor =
            float(faultSchedule.blockedLinks().contains(linkIndex) ? 0 : m_network->speedFactor(linkIndex));
        auto &mappings = mappingsByResource[resource ? std::size_t(*resource) : resources().size()];
        const auto *mapping = std::ranges::find_if(mappings, [&](const auto &candidate) {
            return candidate.first == m_recordByLink[link] &&
                   m_records[candidate.second].state.speedFactor == speedFactor;
        });
        if (mapping == mappings.end()) {
            mappings.append({m_recordByLink[link], std::uint32_t(m_records.size())});
            mapping = &mappings.back();
            if (resource)
                m_recordsByResource[*resource].append(mapping->second);
            m_records.push_back(oldRecords[m_recordByLink[link]]);
            m_maxSamples = std::clamp<std::size_t>(totalSampleBudget / resources().size(), 16, 2048);
            setRecordState(m_records.back(), now, {.speedFactor = speedFactor});
        }
        m_recordByLink[link] = mapping->second;
        if (resource && m_setup.isTraced)
            m_linksByResource[*resource].push_back(link);
    }
}

void LinkLog::observe(double now, MaxMinSolver &solver)
{
    for (const ResourceId id : solver.takeChangedLoads()) {
        if (std::size_t(id) >= resources().size())
            continue;
        const double exact = solver.load(id) / resources()[id].lineRate;
        const double share = exact < 1e-12 ? 0 : exact; // Discard the rounding residue of finished flows.
        updateState(id, now, [&](LinkState &state) { state.load = state.peakLoad = float(share) * state.speedFactor; });
    }
}

void LinkLog::setQueue(ResourceId link, double now, const QueueState &state)
{
    updateState(link, now, [&](LinkState &linkState) {
        linkState.queueBytes = float(state.bytes);
        linkState.markRate = float(state.markRate);
        linkState.dropRate = float(state.dropRate);
    });
}

void LinkLog::setBacklog(ResourceId link, double now, double bytes, double pauseFraction)
{
    updateState(link, now, [&](LinkState &state) {
        state.backlogBytes = float(bytes);
        state.pauseFraction = float(pauseFraction);
    });
}

void LinkLog::reportEvent(EventKind kind, double now, const QString &message, std::span<const ResourceId> links)
{
    TraceEvent event{kind, {now}, message};
    const std::set affected(links.begin(), links.end());
    for (const DirectedLink link : m_recordByLink.ids())
        if (const std::optional<ResourceId> resource = m_network->findResource(link);
            resource && affected.contains(*resource))
            event.links.push_back(link);
    m_events.push_back(std::move(event));
}

void LinkLog::reportEvent(const FaultSchedule::Change &change, double now)
{
    TraceEvent event{change.kind, {now}, change.message};
    for (const std::size_t link : change.fault->links)
        event.links.insert(event.links.end(), {DirectedLink(2 * link), DirectedLink(2 * link + 1)});
    m_events.push_back(std::move(event));
}

TracedPath LinkLog::buildPath(std::span<const ResourceUse> uses) const
{
    TracedPath path;
    for (const ResourceUse &use : uses) {
        const double totalRate = resources()[use.resource].lineRate / m_setup.transport.payloadShare();
        for (const DirectedLink link : m_linksByResource[use.resource]) {
            const std::size_t linkIndex = std::size_t(link) / 2;
            const double rate =
                toBytesPerSecond(m_setup.cluster.linkProperties(linkIndex).rate) * m_network->speedFactor(linkIndex);
            path.emplace_back(link, float(use.coefficient * rate / totalRate));
        }
    }
    return path;
}

void LinkLog::finish(double now)
{
    m_endTime = now;
    for (Record &record : m_records)
        setRecordState(record, now, {.speedFactor = record.state.speedFactor});
}

std::vector<PortCounters> LinkLog::collectPortCounters() const
{
    const Cluster &cluster = m_setup.cluster;
    std::vector<PortCounters> result;
    for (const DirectedLink link : m_recordByLink.ids()) {
        const Record &record = m_records[m_recordByLink[link]];
        if (record.pauseTime + record.marks + record.drops + record.maxQueue == 0)
            continue;
        const LinkProperties &properties = cluster.linkProperties(std::size_t(link) / 2);
        CongestionCounters counters{.marks = record.marks, .drops = record.drops};
        if (m_setup.transport.flowControl == FlowControl::Credits) {
            counters.creditWait = {record.pauseTime};
        } else {
            counters.pauseTime = {record.pauseTime};
            counters.pauseFrames = std::ceil(record.pauseTime * toBytesPerSecond(properties.rate) / maxPauseBytes);
        }
        result.push_back({cluster.senderName(link),
                          cluster.senderName(reverseDirection(link)),
                          {},
                          properties.planLinkIndex,
                          properties.isReversed != (std::size_t(link) % 2 == 1),
                          counters,
                          {std::llround(record.maxQueue)}});
    }
    std::ranges::stable_sort(result, std::greater(), [](const PortCounters &port) {
        const CongestionCounters &portCounters = port.counters;
        return std::tuple(portCounters.drops, portCounters.pauseTime + portCounters.creditWait, portCounters.marks,
                          port.maxQueue);
    });
    return result;
}

TimeSeries LinkLog::buildOverview(const Trace &trace, bool forHostLinks) const
{
    std::vector<double> rates(trace.series.size());
    double totalRate = 0;
    for (const TracedLink &link : trace.links) {
        if (link.isHostLink == forHostLinks) {
            rates[link.seriesIndex] += link.payloadRate;
            totalRate += link.payloadRate;
        }
    }
    if (totalRate == 0 || m_endTime == 0)
        return {};
    std::vector<std::pair<double, float>> buckets(overviewBucketCount); // The mean and the peak.
    const double bucketsPerSecond = overviewBucketCount / m_endTime;
    for (std::size_t index = 0; index < rates.size(); ++index) {
        const std::vector<TimeSeries::Sample> &samples = trace.series[index].samples();
        for (std::size_t sample = 0; rates[index] > 0 && sample + 1 < samples.size(); ++sample) {
            const LinkState &state = samples[sample].state;
            const double from = samples[sample].start.value * bucketsPerSecond;
            const double to = std::min<double>(overviewBucketCount, samples[sample + 1].start.value * bucketsPerSecond);
            for (auto bucket = std::size_t(from); state.peakLoad > 0 && double(bucket) < to; ++bucket) {
                const double overlap = std::min(to, double(bucket + 1)) - std::max(from, double(bucket));
                buckets[bucket].first += overlap * state.load * rates[index] / totalRate;
                buckets[bucket].second = std::max(buckets[bucket].second, state.peakLoad);
            }
        }
    }
    TimeSeries result;
    for (std::size_t bucket = 0; bucket < overviewBucketCount; ++bucket)
        result.append({double(bucket) / bucketsPerSecond}, {float(buckets[bucket].first), buckets[bucket].second},
                      SIZE_MAX);
    result.append({m_endTime}, {}, SIZE_MAX);
    return result;
}

void LinkLog::moveTo(Trace &trace)
{
    const Cluster &cluster = m_setup.cluster;
    trace.duration = {m_endTime};
    trace.usesCredits = m_setup.transport.flowControl == FlowControl::Credits;
    trace.events = m_events;
    trace.series.reserve(m_records.size());
    for (Record &record : m_records)
        trace.series.push_back(std::move(record.series));
    trace.links.reserve(m_recordByLink.size());
    for (const DirectedLink link : m_recordByLink.ids()) {
        const std::size_t direction = std::size_t(link) % 2;
        const LinkProperties &properties = cluster.linkProperties(std::size_t(link) / 2);
        trace.links.add({properties.planLinkIndex, properties.isReversed != (direction == 1),
                         cluster.findHostPort(std::size_t(link) / 2).has_value(), properties.senders[direction],
                         properties.senders[1 - direction], cluster.senderName(link),
                         toBytesPerSecond(properties.rate) * m_setup.transport.payloadShare(),
                         resources().rules(properties.settings[direction]).bufferLimit, m_recordByLink[link]});
    }
    trace.hostLinks = buildOverview(trace, true);
    trace.switchLinks = buildOverview(trace, false);
}

} // namespace railyard::sim
