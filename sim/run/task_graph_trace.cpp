#include "sim/run/task_graph_trace.h"

#include "sim/run/result_builder.h"

namespace railyard::sim {
namespace {

constexpr std::size_t maxOverlays = 64;
constexpr std::size_t maxOverlayLinks = 500'000;

Span makeWaitingSpan(Seconds from, Seconds to)
{
    return {from, to, Activity::Waiting, Tr::tr("Waiting")};
}

/// Returns one span, or two for the halves of a ring all-reduce. A collective that runs once also gets a startup span.
std::vector<Span> buildTaskSpans(const TaskGraphExecutor &executor, int index)
{
    const Task &task = executor.graph().tasks[index];
    const TaskGraph::Label &label = executor.graph().labels[task.label];
    Span span{executor.records()[index].start, executor.records()[index].end, label.activity, label.name};
    if (task.operations.count == 0 || task.repeatCount > 1)
        return {span};
    const Operation &operation = executor.graph().operations[task.operations.first];
    const OperationEstimate &estimate = *executor.getEstimate(task.operations.first).second;
    const StepCounts steps = estimate.profile().schedule.total;
    if (estimate.profile().algorithm == Algorithm::Ring)
        span.stepCount = int(steps.nvlink + steps.network);
    else if (operation.request.collective == Collective::AllToAll)
        span.stepCount = int(steps.network);
    std::vector<Span> spans;
    if (task.operations.count == 1 && operation.request.collective != Collective::Send &&
        estimate.breakdown.startupTime > Seconds()) {
        const Seconds started = std::min(span.end, span.start + estimate.breakdown.startupTime * task.repeatCount);
        spans.push_back({std::exchange(span.start, started), started, Activity::Waiting, Tr::tr("Launch overhead")});
    }
    if (estimate.profile().algorithm == Algorithm::Ring && operation.request.collective == Collective::AllReduce) {
        const Seconds middle = (span.start + span.end) * 0.5;
        spans.push_back({span.start, middle, Activity::ReduceScatter, Tr::tr("Reduce-scatter"), span.stepCount / 2});
        span = {middle, span.end, Activity::AllGather, Tr::tr("All-gather"), span.stepCount / 2};
    }
    spans.push_back(span);
    return spans;
}

/// Fills the gaps of `track` with the overlapped gradient exchange while that runs, and otherwise with waiting spans.
void fillGaps(Track &track, Seconds end)
{
    const Span idle = makeWaitingSpan({}, {});
    const auto exchange = std::ranges::find(track.background, Activity::ReduceScatter, &Span::activity);
    std::vector<Span> filled;
    Seconds time;
    const auto fillUntil = [&](Seconds until, const Span &prototype) {
        if (until > time)
            filled.push_back({std::exchange(time, until), until, prototype.activity, prototype.name});
    };
    const auto fillGapUntil = [&](Seconds until) {
        if (exchange != track.background.end()) {
            fillUntil(std::min(until, exchange->start), idle);
            fillUntil(std::min(until, exchange->end), *exchange);
        }
        fillUntil(until, idle);
    };
    for (Span &span : track.spans) {
        fillGapUntil(span.start);
        time = span.end;
        filled.push_back(std::move(span));
    }
    fillGapUntil(end);
    track.spans = std::move(filled);
}

void addTracks(const TaskGraphExecutor &executor, Trace &trace)
{
    const TaskGraph &graph = executor.graph();
    trace.tracks.resize(graph.rankGroups.size());
    for (int index = 0; index < std::ssize(graph.tasks); ++index) {
        if (executor.records()[index].end == executor.records()[index].start)
            continue;
        const Task &task = graph.tasks[index];
        const std::vector<Span> spans = buildTaskSpans(executor, index);
        for (int rankGroup = task.rankGroups.first; rankGroup < task.rankGroups.end(); ++rankGroup)
            std::ranges::copy(spans, std::back_inserter(task.isBackground ? trace.tracks[rankGroup].background
                                                                          : trace.tracks[rankGroup].spans));
    }
    std::vector<Seconds> ends;
    for (int job = 0; job < std::ssize(graph.jobs); ++job) {
        trace.jobs << graph.jobs[job].name;
        ends.push_back(executor.getEndTime(job));
    }
    for (int rankGroup = 0; rankGroup < std::ssize(graph.rankGroups); ++rankGroup) {
        fillGaps(trace.tracks[rankGroup], ends[graph.rankGroups[rankGroup].job]);
        for (const RankId rank : graph.rankGroups[rankGroup].ranks) {
            trace.ranks[rank].job = graph.rankGroups[rankGroup].job;
            trace.ranks[rank].track = rankGroup;
        }
    }
    int track = graph.tasks[executor.findCriticalPath().front()].rankGroups.first;
    for (const int index : executor.findCriticalPath()) {
        if (const IndexRange rankGroups = graph.tasks[index].rankGroups;
            track < rankGroups.first || track >= rankGroups.end())
            track = rankGroups.first;
        for (const Span &span : buildTaskSpans(executor, index))
            trace.criticalPath.emplace_back(track, span);
    }
}

/// Covers the operations estimated on the last network, the only one whose paths the link log can still resolve.
std::vector<CollectiveOverlay> buildOverlays(TaskGraphExecutor &executor)
{
    std::vector<std::tuple<Seconds, const ChannelStage *, std::size_t, int>> stages;
    for (int operation = 0; operation < std::ssize(executor.graph().operations); ++operation) {
        const OperationEstimate *estimate = executor.findFinalEstimate(operation);
        if (!estimate || estimate->profile().algorithm == Algorithm::Pairwise ||
            estimate->profile().connectionCount == 0)
            continue;
        for (std::size_t channel = 0; channel < estimate->profile().channels.size(); ++channel) {
            const ChannelStage &stage = estimate->profile().channels[channel].front();
            stages.emplace_back(stage.time * estimate->breakdown.timeScale, &stage, channel,
                                executor.graph().operations[operation].job);
        }
    }
    std::ranges::stable_sort(stages, std::greater(), [](const auto &entry) { return std::get<0>(entry); });
    std::vector<CollectiveOverlay> overlays;
    std::size_t linkCount = 0;
    for (const auto &[time, stage, channel, job] : stages) {
        if (overlays.size() == maxOverlays || linkCount > maxOverlayLinks)
            break;
        CollectiveOverlay overlay{Tr::tr("%1, channel %2").arg(stage->name, QString::number(channel))};
        if (executor.graph().operations.size() > 1)
            overlay.name =
                Tr::tr("%1, from %2")
                    .arg(overlay.name, executor.context().setup().cluster.ranks[stage->connections.front().from].name);
        for (const ChannelStage::Connection &connection : stage->connections) {
            overlay.edges.push_back(
                {connection.from, connection.to, executor.context().linkLog().buildPath(connection.uses)});
            linkCount += overlay.edges.back().path.size();
        }
        overlays.push_back(std::move(overlay));
    }
    return overlays;
}

} // namespace

Trace buildTrace(TaskGraphExecutor &executor, const Bottleneck &bottleneck)
{
    Trace trace = createTrace(executor.context());
    trace.straggler = bottleneck.rank;
    trace.overlays = buildOverlays(executor);
    addTracks(executor, trace);
    std::size_t connectionCount = 0;
    for (int operation = 0; operation < std::ssize(executor.graph().operations); ++operation)
        connectionCount += executor.getEstimate(operation).second->profile().connectionCount;
    if (trace.flows.size() < connectionCount || executor.graph().tasks.size() > executor.graph().jobs.size())
        trace.samplingNote = Tr::tr("%1 of %2 connections are listed, each at its first use, starting with those on "
                                    "the busiest link of each channel.")
                                 .arg(toDisplayString(double(std::min(connectionCount, trace.flows.size()))),
                                      toDisplayString(double(connectionCount)));
    return trace;
}

} // namespace railyard::sim
