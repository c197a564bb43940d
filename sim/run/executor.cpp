#include "sim/run/executor.h"

#include <numeric>

namespace railyard::sim {
namespace {

/// Keeps a cap just below the capacity it was computed from, so that the link does not count as shared.
constexpr double capMargin = 1 - 3e-10;
constexpr double estimationProgressShare = 0.8; ///< Fraction of the progress range used for estimation.
constexpr std::size_t eventsPerReport = 256;

} // namespace

TaskGraphExecutor::TaskGraphExecutor(const RunSetup &setup, const TaskGraph &graph, std::optional<int> onlyJob)
    : m_graph(graph), m_context(setup, NcclParameters::builtIn().adapterEfficiency.at(setup.transport.nccl)),
      m_dependencies(graph.tasks.size(), graph.dependencies), m_records(graph.tasks.size()),
      m_pendingItemCounts(graph.tasks.size()), m_pendingTaskCounts(graph.operations.size()),
      m_wasLaunched(m_pendingTaskCounts.size())
{
    for (const Operation &operation : graph.operations)
        m_algorithms.push_back(operation.request.algorithm);
    for (int index = int(graph.tasks.size()); index-- > 0;) {
        const Task &task = graph.tasks[index];
        if (onlyJob && graph.getJobIndex(task) != onlyJob)
            continue;
        ++m_unfinishedCount;
        for (int operation = task.operations.first; operation < task.operations.end(); ++operation)
            ++m_pendingTaskCounts[operation];
        if (m_dependencies.isReady(index))
            m_ready.push_back(index);
    }
    initializeNetwork();
    run();
}

void TaskGraphExecutor::run()
{
    const auto taskCount = double(m_unfinishedCount);
    for (std::size_t event = 0;; ++event) {
        while (!m_ready.empty()) {
            const int task = m_ready.back();
            m_ready.pop_back();
            startTask(task);
        }
        for (; !m_launches.empty() && m_launches.top().time <= m_context.now(); m_launches.pop())
            launchOperation(m_launches.top());
        if (m_unfinishedCount == 0)
            break;
        if (event % eventsPerReport == 0)
            m_context.setup().progress.reportProgress(1 - (1 - estimationProgressShare) * double(m_unfinishedCount) /
                                                              taskCount);
        if (m_standingQueues)
            m_standingQueues->update();
        for (const int slot : m_context.advance(m_launches.empty() ? unlimited : m_launches.top().time))
            endStage(slot);
        if (m_unfinishedCount > 0 && m_context.isChangeDue())
            handleFaultChange();
    }
    m_context.linkLog().finish(m_context.now());
}

void TaskGraphExecutor::initializeNetwork()
{
    RoutedNetwork &network = m_context.network();
    if (m_graph.operations.size() > 1)
        m_standingQueues.emplace(network.congestionModel(), m_context.engine(), m_context.linkLog());
    const auto [entry, isNew] = m_estimatesByNetwork.try_emplace(&network, m_graph.operations.size());
    m_estimates = &entry->second;
    if (!isNew)
        return;
    std::vector<int> order(m_estimates->size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int index) { return m_pendingTaskCounts[index] == 0; });
    std::ranges::stable_sort(order, {}, [&](int index) { return m_graph.operations[index].concurrencyGroup; });
    CollectiveEstimator estimator(network, m_context.setup());
    std::size_t doneCount = 0;
    const ProgressReporter progress = m_context.setup().progress.createSubrange(0, estimationProgressShare);
    std::size_t stageCount = 1;
    for (const int index : order) {
        Operation operation = m_graph.operations[index];
        operation.request.algorithm = m_algorithms[index];
        (*m_estimates)[index] =
            estimator.estimateOperation(operation, std::uint64_t(index), progress.createStep(doneCount, order.size()));
        const LinkLoadProfile &profile = getCurrentEstimate(index).profile();
        m_algorithms[index] = profile.algorithm;
        stageCount += profile.connectionCount > 0 ? profile.channels.size() * profile.channels.front().size() : 0;
        ++doneCount;
    }
    m_tracedPerStage = std::max<std::size_t>(1, maxTracedFlows / stageCount);
}

void TaskGraphExecutor::handleFaultChange()
{
    for (WorkItem &item : m_workItems)
        if (item.isInUse && item.flow)
            item.remainingFraction =
                m_context.engine().remainingBytes(*std::exchange(item.flow, std::nullopt)) / item.bytes;
    m_standingQueues.reset();
    m_context.applyFaultChanges();
    initializeNetwork();
    for (int slot = 0; slot < std::ssize(m_workItems); ++slot)
        if (m_workItems[slot].isInUse)
            startWorkItem(slot);
}

void TaskGraphExecutor::startTask(int index)
{
    const Task &task = m_graph.tasks[index];
    m_records[index].start = {m_context.now()};
    m_pendingItemCounts[index] = std::max(1, task.operations.count);
    for (int operation = task.operations.first; operation < task.operations.end(); ++operation)
        m_launches.push({m_context.now() + getCurrentEstimate(operation).breakdown.startupTime.value * task.repeatCount,
                         index, operation});
    if (task.computeTime > Seconds())
        addWorkItem({index});
    else if (task.operations.count == 0)
        finishWorkItem(index);
}

void TaskGraphExecutor::launchOperation(const Launch &launch)
{
    const std::size_t channelCount = getCurrentEstimate(launch.operation).profile().channels.size();
    const bool isTraced = m_context.setup().isTraced && std::exchange(m_wasLaunched[launch.operation], 1) == 0;
    m_pendingItemCounts[launch.task] += int(channelCount) - 1;
    for (std::size_t channel = 0; channel < channelCount; ++channel)
        addWorkItem({.task = launch.task,
                     .operation = launch.operation,
                     .channel = channel,
                     .startTime = m_context.now(),
                     .isTraced = isTraced});
}

void TaskGraphExecutor::addWorkItem(const WorkItem &item)
{
    if (m_freeSlots.empty()) {
        m_freeSlots.push_back(int(m_workItems.size()));
        m_workItems.emplace_back();
    }
    const int slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    m_workItems[slot] = item;
    startWorkItem(slot);
}

void TaskGraphExecutor::startWorkItem(int slot)
{
    WorkItem &item = m_workItems[slot];
    if (item.operation >= 0)
        return startStage(slot);
    const Task &task = m_graph.tasks[item.task];
    const double speed = m_context.faultSchedule().getMinSpeedFactor(m_graph.rankGroups[task.rankGroups.first].ranks);
    item.bytes = task.computeTime.value;
    item.flow = m_context.engine().startFlow({.cap = speed}, item.bytes * item.remainingFraction, slot);
}

void TaskGraphExecutor::startStage(int slot)
{
    WorkItem &item = m_workItems[slot];
    const ChannelStage &stage = getStage(item);
    if (m_context.checkBlocked(stage.uses))
        return;
    const Operation &operation = m_graph.operations[item.operation];
    const OperationEstimate &estimate = getCurrentEstimate(item.operation);
    double speed = 1;
    for (const CommunicatorMember &member : operation.communicator)
        speed = std::min(speed, m_context.faultSchedule().getMinSpeedFactor(member.ranks));
    // The lower bounds apply to the whole operation, and each stage takes a proportional part.
    const double fraction =
        estimate.profile().channels[item.channel].size() == 1 ? 1 : stage.time.value / estimate.profile().time.value;
    const Seconds lowerBound =
        speed < 1 ? std::max(estimate.breakdown.lowerBound(), estimate.breakdown.hostTime) * (1 / speed)
                  : estimate.breakdown.lowerBound();
    const Seconds time =
        std::max(estimate.breakdown.scaleTime(stage.uncongestedTime, stage.time), lowerBound * fraction);
    const double bytes = stage.bytes * double(operation.request.size.value);
    item.bytes = bytes * m_graph.tasks[item.task].repeatCount;
    // The caps of a single operation fit its links, so the engine needs the uses only for a trace.
    const bool needsUses = m_standingQueues || m_context.setup().isTraced;
    item.flow = m_context.engine().startFlow(
        {needsUses ? stage.uses : std::span<const ResourceUse>(), 1, bytes / time.value * capMargin},
        item.bytes * item.remainingFraction, slot);
    reportQueues(item, time > lowerBound * fraction);
    if (item.isTraced)
        traceStage(slot, stage);
}

void TaskGraphExecutor::reportQueues(const WorkItem &item, bool isActive)
{
    const ChannelStage &stage = getStage(item);
    const double congestedFraction = isActive ? getCurrentEstimate(item.operation).breakdown.congestedFraction : 0;
    LinkLog &log = m_context.linkLog();
    for (const auto &[link, queue] : stage.queues)
        log.setQueue(link, m_context.now(),
                     {congestedFraction > 0 ? queue.bytes : 0, queue.markRate * congestedFraction,
                      queue.dropRate * congestedFraction});
    for (const auto &[link, fraction] : stage.pauses)
        log.setBacklog(link, m_context.now(),
                       congestedFraction > 0 ? double(log.resources().rules(link).bufferLimit.value) : 0,
                       fraction * congestedFraction);
}

void TaskGraphExecutor::traceStage(int slot, const ChannelStage &stage)
{
    const WorkItem &item = m_workItems[slot];
    const TimeBreakdown &breakdown = getCurrentEstimate(item.operation).breakdown;
    const QString &label = m_graph.labels[m_graph.tasks[item.task].label].name;
    const QString name = getCurrentEstimate(item.operation).profile().channels.size() > 1
                             ? Tr::tr("%1, channel %2").arg(label, QString::number(item.channel))
                             : Tr::tr("%1: %2").arg(label, stage.name);
    const bool isBoundByLinks =
        breakdown.scaleTime(stage.uncongestedTime, stage.time) >=
        breakdown.lowerBound() * (stage.time.value / getCurrentEstimate(item.operation).profile().time.value);
    const std::size_t count = std::min(m_tracedPerStage, stage.connections.size());
    for (std::size_t index = 0;
         index < count && (m_context.flowLog().hasCapacity() || (index == 0 && !stage.queues.empty())); ++index) {
        const ChannelStage::Connection &connection = stage.connections[index];
        m_context.flowLog().openFlow({name, connection.from, connection.to},
                                     {slot, *item.flow, connection.uses, connection.bytes / stage.bytes, true,
                                      isBoundByLinks ? stage.bottleneck : std::nullopt},
                                     m_context.now());
    }
}

void TaskGraphExecutor::endStage(int slot)
{
    WorkItem &item = m_workItems[slot];
    item.flow.reset();
    if (item.operation >= 0) {
        const double repeatCount = getStage(item).representedStageCount * m_graph.tasks[item.task].repeatCount;
        if (m_graph.jobs[m_graph.operations[item.operation].job].kind != TaskGraph::JobKind::Checkpoint)
            m_completions.push_back({(m_context.now() - item.startTime) / std::max(1.0, repeatCount)});
        reportQueues(item, false);
        if (item.isTraced)
            m_context.flowLog().closeFlow(slot, m_context.now());
        if (++item.stageIndex < getCurrentEstimate(item.operation).profile().channels[item.channel].size()) {
            item.startTime = m_context.now();
            item.remainingFraction = 1;
            return startStage(slot);
        }
    }
    item.isInUse = false;
    m_freeSlots.push_back(slot);
    finishWorkItem(item.task);
}

void TaskGraphExecutor::finishWorkItem(int task)
{
    if (--m_pendingItemCounts[task] > 0)
        return;
    const IndexRange operations = m_graph.tasks[task].operations;
    for (int operation = operations.first; operation < operations.end(); ++operation)
        --m_pendingTaskCounts[operation];
    TaskRecord &record = m_records[task];
    record.end = {m_context.now()};
    if (operations.count == 0)
        record.computeOnlyEnd += record.end - record.start;
    for (const int successor : m_dependencies.successors(task))
        m_records[successor].computeOnlyEnd = std::max(m_records[successor].computeOnlyEnd, record.computeOnlyEnd);
    m_dependencies.markFinished(task, [&](int successor) {
        m_records[successor].lastPredecessor = task;
        m_ready.push_back(successor);
    });
    --m_unfinishedCount;
}

int TaskGraphExecutor::findLastTask(std::optional<int> job) const
{
    int last = -1;
    for (int index = 0; index < std::ssize(m_records); ++index) {
        const int taskJob = m_graph.getJobIndex(m_graph.tasks[index]);
        if ((job ? taskJob == job : m_graph.jobs[taskJob].kind != TaskGraph::JobKind::Checkpoint) &&
            (last < 0 || m_records[index].end > m_records[last].end))
            last = index;
    }
    return last;
}

std::vector<int> TaskGraphExecutor::findCriticalPath() const
{
    std::vector<int> path;
    for (int task = findLastTask(); task >= 0; task = m_records[task].lastPredecessor)
        if (m_records[task].end > m_records[task].start)
            path.push_back(task);
    std::ranges::reverse(path);
    return path;
}

std::pair<RoutedNetwork *, const OperationEstimate *> TaskGraphExecutor::getEstimate(int operation) const
{
    RoutedNetwork *longest = &m_context.faultSchedule().findLongestUsedNetwork(m_context.now());
    if (const auto found = m_estimatesByNetwork.find(longest);
        found != m_estimatesByNetwork.end() && found->second[operation])
        return {longest, &*found->second[operation]};
    return {m_firstNetwork, &*m_estimatesByNetwork.at(m_firstNetwork)[operation]};
}

} // namespace railyard::sim
