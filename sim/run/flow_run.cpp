#include "sim/run/flow_run.h"

#include "sim/run/error_estimate.h"
#include "sim/run/flow_list_executor.h"
#include "sim/run/result_builder.h"
#include "sim/workload/flow_patterns.h"

#include <numeric>

namespace railyard::sim {
namespace {

constexpr std::size_t tracedSlowestCount = 256;
constexpr std::size_t flowRerunWorkBudget = 4'000'000;
constexpr double maxTotalSpans = 400'000;

std::vector<Seconds> computeDurations(const std::vector<Seconds> &starts, const std::vector<Seconds> &finishes)
{
    std::vector<Seconds> durations(starts.size());
    std::ranges::transform(finishes, starts, durations.begin(), std::minus());
    return durations;
}

/// Selects all flows, or else a uniform sample plus the slowest, which requires a preliminary run.
std::vector<bool> selectTracedFlows(const RunSetup &setup, const FlowList &flows)
{
    if (!setup.isTraced)
        return {};
    std::vector<bool> traced(flows.size(), flows.size() <= maxTracedFlows);
    if (flows.size() <= maxTracedFlows)
        return traced;
    const RunSetup rerunSetup = setup.makeRerunSetup();
    FlowListExecutor executor(rerunSetup, flows);
    const std::vector<Seconds> durations = computeDurations(executor.startTimes(), executor.finishTimes());
    std::vector<std::size_t> order(flows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::nth_element(order, order.begin() + tracedSlowestCount, std::greater(),
                             [&](std::size_t index) { return durations[index]; });
    for (const std::size_t index : std::span(order).first(tracedSlowestCount))
        traced[index] = true;
    traced[std::size_t(std::ranges::max_element(executor.finishTimes()) - executor.finishTimes().begin())] = true;
    const std::size_t sampleCount = maxTracedFlows / 4;
    for (std::size_t index = 0; index < sampleCount; ++index)
        traced[index * flows.size() / sampleCount] = true;
    return traced;
}

/// Returns the critical path: the flow that finishes last, preceded by each flow's last predecessor to finish.
std::vector<int> findCriticalFlows(const FlowTimes &times)
{
    std::vector<int> chain{int(std::ranges::max_element(times.finishTimes) - times.finishTimes.begin())};
    std::vector<int> lastPredecessors(times.flows.dependencies.empty() ? 0 : times.flows.size(), -1);
    for (const Dependency &dependency : times.flows.dependencies)
        if (times.finishTimes[dependency.predecessor] == times.startTimes[dependency.successor])
            lastPredecessors[dependency.successor] = dependency.predecessor;
    while (!lastPredecessors.empty() && lastPredecessors[chain.back()] >= 0)
        chain.push_back(lastPredecessors[chain.back()]);
    std::ranges::reverse(chain);
    return chain;
}

void addFlowTimeShares(RunResult &result, const RunSetup &setup, const FlowListExecutor &executor,
                       const std::vector<int> &chain)
{
    const FlowTimes &times = *result.flows;
    Seconds sending;
    Seconds latency;
    for (const int index : chain) {
        Mbps rate;
        for (const HostPortId port : setup.cluster.ranks[times.flows[index].source].ports)
            rate += setup.cluster.ports[port].properties.rate;
        sending.value += times.flows.computeWireBytes(index, setup.transport) / setup.transport.payloadShare() /
                         toBytesPerSecond(rate);
        latency += executor.roundTrip(index);
    }
    const Seconds start = times.startTimes[chain.front()];
    addTimeShare(result, TimeCategory::StartDelay, start);
    addTimeShare(result, TimeCategory::LineRateTransfer, sending);
    addTimeShare(result, TimeCategory::Latency, latency);
    addTimeShare(result, setup.faults.empty() ? TimeCategory::Contention : TimeCategory::ContentionAndFaults,
                 result.time - start - sending - latency);
}

Bottleneck findFlowBottleneck(FlowListExecutor &executor, const RunResult &result)
{
    if (const std::optional<Bottleneck> interruption = findInterruption(executor.context(), result.time))
        return *interruption;
    Bottleneck busiest = executor.findBusiestLink();
    const double busyShare = busiest.busyTime.value / result.time.value;
    const Number percent{std::ceil(100 * busyShare)};
    if (!(busyShare < 0.5))
        return busiest;
    if (result.counters.drops > 0 && executor.context().setup().transport.lossRecovery == LossRecovery::GoBackN) {
        busiest.secondaryCause = std::exchange(busiest.cause, BottleneckCause{BottleneckKind::PacketLoss, {percent}});
        return busiest;
    }
    if (result.flows->flows.messageSize)
        return {BottleneckCause{BottleneckKind::MessageRate, {percent}}};
    return {BottleneckCause{BottleneckKind::NotBandwidth, {percent}}};
}

/// A rank's track shows when it has an active flow. Short gaps are merged to bound the memory.
void addFlowTracks(Trace &trace, const FlowTimes &times, const std::vector<int> &chain)
{
    IdVector<RankId, std::vector<std::pair<Seconds, Seconds>>> sends(trace.ranks.size());
    for (std::size_t index = 0; index < times.flows.size(); ++index)
        sends[times.flows[index].source].emplace_back(times.startTimes[index], times.finishTimes[index]);
    const Seconds minGap = double(times.flows.size()) < maxTotalSpans
                               ? Seconds()
                               : trace.duration * (double(trace.ranks.size()) / maxTotalSpans);
    const QString sending = Tr::tr("Sending");
    const QString waiting = Tr::tr("Waiting");
    for (const RankId rank : sends.ids()) {
        if (sends[rank].empty())
            continue;
        std::ranges::sort(sends[rank]);
        std::vector<Span> spans;
        for (const auto &[start, finish] : sends[rank]) {
            const Seconds last = spans.empty() ? Seconds() : spans.back().end;
            if (!spans.empty() && start <= last + minGap) {
                spans.back().end = std::max(last, finish);
                continue;
            }
            if (start > last)
                spans.push_back({last, start, Activity::Waiting, waiting});
            spans.push_back({start, finish, Activity::Communication, sending});
        }
        if (spans.back().end < trace.duration)
            spans.push_back({spans.back().end, trace.duration, Activity::Waiting, waiting});
        trace.ranks[rank].job = 0;
        trace.ranks[rank].track = int(trace.tracks.size());
        trace.tracks.push_back({std::move(spans)});
    }
    for (const int index : std::span(chain).last(std::min(chain.size(), std::size_t(maxTotalSpans))))
        trace.criticalPath.emplace_back(trace.ranks[times.flows[index].source].track,
                                        Span{times.startTimes[index], times.finishTimes[index], Activity::Communication,
                                             Tr::tr("Flow %1").arg(times.flows.formatId(index))});
}

} // namespace

RunResult runFlows(const RunSetup &setup, FlowList flows, int seedCount)
{
    auto times = std::make_shared<FlowTimes>(FlowTimes{std::move(flows)});
    const FlowList &list = times->flows;
    FlowListExecutor executor(setup, list, selectTracedFlows(setup, list));
    times->startTimes = std::move(executor.startTimes());
    times->finishTimes = std::move(executor.finishTimes());

    RunResult result = createResult(executor.context(), executor.time());
    result.flows = times;
    result.workload = Tr::tr("%Ln flow(s)", nullptr, int(list.size()));
    result.algorithm = "flows";
    result.size = list.messageSize.value_or(Bytes());
    result.rankCount = setup.cluster.gpuCount();
    double bytes = 0;
    for (const Transfer &flow : list.transfers)
        bytes += double(flow.size.value);
    result.algorithmBandwidth = result.busBandwidth = result.time > Seconds() ? bytes / result.time.value : 0;
    std::vector<Seconds> durations = computeDurations(times->startTimes, times->finishTimes);
    setCompletionPercentiles(result, durations);
    const std::vector<int> chain = findCriticalFlows(*times);
    addFlowTimeShares(result, setup, executor, chain);
    result.bottleneck = findFlowBottleneck(executor, result);
    result.notes << executor.notes();
    if (std::ranges::any_of(setup.faults, [](const Fault &fault) { return !fault.stragglers.empty(); }))
        result.notes << Note{NoteKind::StragglerWithoutEffect};
    result.errorEstimate = estimateError(setup, result, {});
    if (setup.isTraced) {
        Trace trace = createTrace(executor.context());
        trace.jobs << result.workload;
        addFlowTracks(trace, *times, chain);
        if (list.size() > maxTracedFlows || !executor.context().flowLog().hasCapacity())
            trace.samplingNote =
                Tr::tr("Of %1 flows, the slowest %2 and a uniform sample of the rest are listed.")
                    .arg(toDisplayString(double(list.size())), toDisplayString(double(tracedSlowestCount)));
        result.trace = std::make_shared<Trace>(std::move(trace));
    }
    if ((setup.transport.hasRandomPaths() && executor.crossesSwitches()) || result.counters.marks > 0)
        rerunWithSeeds(result, setup, std::min(seedCount, int(1 + flowRerunWorkBudget / executor.workCount())),
                       [&](const RunSetup &seededSetup) { return FlowListExecutor(seededSetup, list).time(); });
    return result;
}

std::vector<CollectiveTiming> runPairSweep(const RunSetup &setup, RankId from, RankId to)
{
    const RunSetup rerunSetup = setup.makeRerunSetup();
    std::vector<CollectiveTiming> rows;
    for (Bytes size{2}; size <= Bytes{8 << 20}; size = size * 2) {
        const FlowList flows = makePairTest(from, to, size);
        const double rate = double(flows[0].size.value) / FlowListExecutor(rerunSetup, flows).time().value;
        rows.push_back({size, {double(size.value) / rate}, Algorithm::Pairwise, {}, rate, rate});
    }
    return rows;
}

} // namespace railyard::sim
