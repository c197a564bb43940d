#include "sim/run/result_builder.h"

#include "sim/run/latency.h"

namespace railyard::sim {
namespace {

/// Returns a note for each key that the user set and that no mechanism of `transport` reads.
Notes listUnusedSettings(const Transport &transport)
{
    const bool hasWindow = transport.congestionControl == CongestionControl::Window;
    const std::vector<std::tuple<QStringList, bool, QString>> prerequisites{
        {{"ecn-", "dcqcn-"}, transport.congestionControl == CongestionControl::Dcqcn, "congestion-control=dcqcn"},
        {{"credit-buffer"}, transport.flowControl == FlowControl::Credits, "flow-control=credits"},
        {{"watchdog", "virtual-lanes", "resume-gap"},
         transport.flowControl != FlowControl::None,
         "flow-control=pfc, flow-control=credits"},
        {{"spray-"}, transport.spraysPackets(), "load-balancing=adaptive, load-balancing=spray"},
        {{"flowlet-"}, transport.balancesByLoad(), "load-balancing=dlb, load-balancing=glb"},
        {{"qps"}, transport.hasRandomPaths(), "load-balancing=ecmp, load-balancing=dlb, load-balancing=glb"},
        {{"trimming", "first-window", "timeout-"}, hasWindow, "congestion-control=window"}};
    Notes notes;
    for (const QString &key : transport.explicitKeys)
        for (const auto &[prefixes, isRead, prerequisite] : prerequisites)
            if (!isRead && std::ranges::any_of(prefixes, [&](const QString &prefix) { return key.startsWith(prefix); }))
                notes << Note{NoteKind::UnusedSetting, {key, prerequisite}};
    return notes;
}

Notes listCongestionNotes(const RunResult &result, const Resources &resources)
{
    const Transport &transport = resources.transport();
    const CongestionCounters &counters = result.counters;
    Notes notes;
    if (transport.congestionControl == CongestionControl::Telemetry)
        notes << Note{NoteKind::TelemetryConverged};
    if (transport.congestionControl == CongestionControl::Dcqcn && counters.marks == 0)
        notes << Note{NoteKind::DcqcnWithoutEffect};
    if (transport.flowControl != FlowControl::None && result.ports.empty())
        notes << (transport.flowControl == FlowControl::Pfc ? Note{NoteKind::PfcWithoutEffect}
                                                            : Note{NoteKind::NoCreditStalls});
    if (counters.drops > 0 && transport.congestionControl != CongestionControl::Window)
        notes << (transport.lossRecovery == LossRecovery::GoBackN ? Note{NoteKind::GoBackNDrops}
                                                                  : Note{NoteKind::SelectiveDrops});
    const bool hasQosOverrides =
        std::ranges::any_of(resources.cluster().linkSettings, [](const LinkSettings &settings) {
            return settings.lacksPfc || settings.lacksEcn || settings.ecnMin || settings.ecnMax ||
                   settings.xoffThreshold;
        });
    if (hasQosOverrides && transport.requirements.protocol == Protocol::Ethernet)
        notes << (result.ports.empty() ? Note{NoteKind::QosOverridesWithoutEffect}
                                       : Note{NoteKind::QosOverridesApplied});
    return notes;
}

} // namespace

RunResult createResult(SimulationContext &context, Seconds time)
{
    const Cluster &cluster = context.setup().cluster;
    const Transport &transport = context.setup().transport;
    RunResult result{{transport.name, time, {}, findUnsupportedReason(transport, cluster.hardware), cluster.notes}};
    result.seedSpread = {time, time};
    result.ports = context.linkLog().collectPortCounters();
    for (const PortCounters &port : result.ports)
        result.counters += port.counters;
    result.latency = computeLatencyRange(context.network().resources());
    if (!transport.overrides.isEmpty())
        result.notes << Note{NoteKind::TransportOverrides, {transport.name, transport.overrides.join(", ")}};
    result.notes << transport.planNotes << listUnusedSettings(transport)
                 << listCongestionNotes(result, context.network().resources());
    for (const Fault &fault : context.setup().faults)
        result.notes << (fault.startTime >= Seconds{context.now()} && fault.startTime > Seconds()
                             ? Note{NoteKind::FaultAfterEnd, {fault.text}}
                             : Note{NoteKind::FaultApplied, {fault.text}});
    return result;
}

void setCompletionPercentiles(RunResult &result, std::vector<Seconds> &durations)
{
    if (durations.empty())
        return;
    // Halving the list at each step costs a seventh of a whole sort's comparisons on a long one.
    const auto percentileIterator = [&](std::size_t percentile) {
        return durations.begin() +
               std::ptrdiff_t(std::max<std::size_t>(1, (percentile * durations.size() + 99) / 100) - 1);
    };
    const std::function<void(std::size_t, std::size_t)> partitionRange = [&](std::size_t low, std::size_t high) {
        const std::size_t middle = (low + high) / 2;
        if (middle == low || percentileIterator(low) == percentileIterator(high))
            return;
        if (percentileIterator(middle) > percentileIterator(low) &&
            percentileIterator(middle) < percentileIterator(high))
            std::nth_element(percentileIterator(low) + 1, percentileIterator(middle), percentileIterator(high));
        partitionRange(low, middle);
        partitionRange(middle, high);
    };
    std::iter_swap(durations.begin(), std::ranges::min_element(durations));
    std::iter_swap(durations.end() - 1,
                   std::max_element(durations.begin() + (durations.size() > 1 ? 1 : 0), durations.end()));
    partitionRange(0, 100);
    for (std::size_t percentile = 0; percentile <= 100; ++percentile)
        result.completionPercentiles.push_back(*percentileIterator(percentile));
    result.medianCompletion = result.completionPercentiles[50];
    result.p99Completion = result.completionPercentiles[99];
}

void addTimeShare(RunResult &result, TimeCategory category, Seconds time)
{
    if (time > result.time * 1e-6)
        result.timeShares.emplace_back(category, time);
}

std::optional<Bottleneck> findInterruption(SimulationContext &context, Seconds time)
{
    const Cluster &cluster = context.setup().cluster;
    const std::vector<TraceEvent> &events = context.linkLog().events();
    if (const auto first = std::ranges::find(events, EventKind::Deadlock, &TraceEvent::kind); first != events.end()) {
        const auto count = int(std::ranges::count(events, EventKind::Deadlock, &TraceEvent::kind));
        Bottleneck result{.cause = {BottleneckKind::Deadlock, {first->message}},
                          .details = {Note{NoteKind::WatchdogRecoveries, {Plural{count}}}}};
        for (const DirectedLink link : first->links)
            result.addLink(cluster.linkProperties(std::size_t(link) / 2));
        return result;
    }
    if (context.stalledTime() < time * 0.1 || !context.lastBlockingFault())
        return std::nullopt;
    Bottleneck result{
        BottleneckCause{BottleneckKind::Fault, {context.stalledTime(), context.lastBlockingFault()->text}}};
    for (const std::size_t link : context.lastBlockingFault()->links)
        result.addLink(cluster.linkProperties(link));
    return result;
}

void rerunWithSeeds(RunResult &result, const RunSetup &setup, int seedCount,
                    const std::function<Seconds(const RunSetup &)> &measureTime)
{
    RunSetup seededSetup = setup.makeRerunSetup();
    int failedCount = 0;
    for (int seedIndex = 1; seedIndex < seedCount; ++seedIndex) {
        ++seededSetup.seed;
        const SimulationResult<Seconds> time = catchSimulationError([&] { return measureTime(seededSetup); });
        if (time)
            result.seedSpread = {std::min(result.seedSpread.min, *time), std::max(result.seedSpread.max, *time)};
        else
            ++failedCount;
    }
    if (seedCount == 1 || toDisplayString(result.seedSpread.min) != toDisplayString(result.seedSpread.max))
        result.notes << (seedCount > 1 ? Note{NoteKind::SeedVariation,
                                              {Plural{seedCount}, result.seedSpread.min, result.seedSpread.max}}
                                       : Note{NoteKind::DependsOnSeed});
    if (failedCount > 0)
        result.notes << Note{NoteKind::OtherSeedsFail, {Plural{failedCount}}};
}

Trace createTrace(SimulationContext &context)
{
    const RunSetup &setup = context.setup();
    Trace trace;
    trace.flows = context.flowLog().takeFlows();
    context.linkLog().moveTo(trace);
    for (const Rank &rank : setup.cluster.ranks)
        trace.ranks.add({rank.name, rank.server, rank.device, rank.railIndex});
    return trace;
}

} // namespace railyard::sim
