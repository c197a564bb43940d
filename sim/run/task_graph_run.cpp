#include "sim/run/task_graph_run.h"

#include "sim/run/error_estimate.h"
#include "sim/run/result_builder.h"
#include "sim/run/task_graph_trace.h"

#include <ranges>

namespace railyard::sim {
namespace {

/// A ratio of times above this value is significant.
constexpr double significanceRatio = 1.02;
/// Limits reruns: a large run is slow and already averages over many random choices. Each use of a connection counts as
/// one unit of work, and routing it as routingWork units.
constexpr std::size_t rerunWorkBudget = 2'000'000;
constexpr std::size_t routingWork = 3;

class TaskGraphResultBuilder {
public:
    TaskGraphResultBuilder(const RunSetup &setup, const TaskGraph &graph)
        : m_setup(setup), m_graph(graph), m_executor(setup, graph), m_criticalPath(m_executor.findCriticalPath()),
          m_result(createResult(m_executor.context(), m_executor.getEndTime())),
          m_job(graph.getJobIndex(graph.tasks[m_criticalPath.back()]))
    {
        for (const int task : m_criticalPath)
            m_timeByLabel[graph.tasks[task].label] += getTaskDuration(task);
        measureFaultImpact();
        findDominantOperation();
    }

    RunResult buildResult(int seedCount)
    {
        describeWorkload();
        compareJobs();
        setCompletionPercentiles(m_result, m_executor.completions());
        if (isTraining(m_job))
            addTrainingShares();
        else
            addCollectiveShares();
        for (int job = 0; job < std::ssize(m_graph.jobs); ++job)
            if (isTraining(job) && (!m_result.training || job == m_job))
                m_result.training = computeTrainingMetrics(job);
        m_result.bottleneck = findRunBottleneck();
        if (m_faultFreeTime)
            m_result.bottleneck.details << Note{NoteKind::FaultFreeTime, {*m_faultFreeTime}};
        m_result.notes << m_graph.notes << collectNotes();
        m_result.errorEstimate = estimateError(m_setup, m_result, computeTraits());
        if (m_setup.isTraced)
            m_result.trace = std::make_shared<Trace>(buildTrace(m_executor, m_result.bottleneck));
        measureSeedSpread(seedCount);
        removeDuplicates(m_result.notes);
        return std::move(m_result);
    }

private:
    Seconds getTaskDuration(int task) const
    {
        return m_executor.records()[task].end - m_executor.records()[task].start;
    }
    const OperationEstimate &getEstimate(int operation) const { return *m_executor.getEstimate(operation).second; }
    bool isTraining(int job) const { return m_graph.jobs[job].kind == TaskGraph::JobKind::Training; }
    template <typename Predicate>
    bool anyOperation(Predicate predicate) const
    {
        return std::ranges::any_of(std::views::iota(0, int(m_graph.operations.size())),
                                   [&](int operation) { return predicate(getEstimate(operation).profile()); });
    }

    /// If faults lengthen the run, weights each label by the time that the faults added to it.
    void measureFaultImpact()
    {
        m_weights = m_timeByLabel;
        if (m_setup.faults.empty())
            return;
        RunSetup healthy = m_setup.makeRerunSetup();
        healthy.faults.clear();
        const TaskGraphExecutor faultFreeExecutor(healthy, m_graph);
        if (m_result.time <= faultFreeExecutor.getEndTime() * significanceRatio)
            return;
        m_faultFreeTime = faultFreeExecutor.getEndTime();
        for (const int task : faultFreeExecutor.findCriticalPath())
            m_weights[m_graph.tasks[task].label] +=
                faultFreeExecutor.records()[task].start - faultFreeExecutor.records()[task].end;
    }

    /// Finds the slowest operation of the communication label with the highest weight on the critical path.
    void findDominantOperation()
    {
        std::pair<Seconds, Seconds> maxWeight;
        for (const int index : m_criticalPath) {
            const Task &task = m_graph.tasks[index];
            for (int operation = task.operations.first; operation < task.operations.end(); ++operation) {
                if (const std::pair weight{m_weights[task.label], getEstimate(operation).breakdown.total()};
                    !m_operation || weight > maxWeight) {
                    maxWeight = weight;
                    m_operation = operation;
                    m_task = index;
                }
            }
        }
    }

    void describeWorkload()
    {
        QStringList names;
        for (const TaskGraph::JobInfo &job : m_graph.jobs)
            names << job.name;
        const auto mainJobCount = int(std::ranges::count_if(
            m_graph.jobs, [](const TaskGraph::JobInfo &job) { return job.kind != TaskGraph::JobKind::Checkpoint; }));
        m_result.workload = mainJobCount > 1 ? Tr::tr("%Ln concurrent job(s)", nullptr, mainJobCount) : names.front();
        if (mainJobCount < names.size())
            m_result.workload = Tr::tr("%1, concurrent with %2").arg(m_result.workload, names.back());
        for (const RankGroup &rankGroup : m_graph.rankGroups)
            m_result.rankCount += rankGroup.ranks.size();
        m_result.isSampled =
            anyOperation([](const LinkLoadProfile &profile) { return profile.schedule.samplingNote.has_value(); });
        if (mainJobCount > 1 || isTraining(0)) {
            m_result.algorithm = mainJobCount > 1 ? "jobs" : "training";
            return;
        }
        const Bytes size = m_result.size = m_graph.operations.front().request.size;
        m_result.algorithm = getAlgorithmName(getEstimate(0).profile().algorithm);
        m_result.protocol = getEstimate(0).breakdown.protocol->name;
        m_result.algorithmBandwidth = double(size.value) / m_result.time.value;
        m_result.busBandwidth = *m_result.algorithmBandwidth * getEstimate(0).costModel.busFactor();
        // A sweep scales one undisturbed collective.
        if (names.size() == 1 && std::ranges::all_of(m_setup.faults, &Fault::isStaticLinkFault))
            m_result.sweep = getEstimate(0).computeSweep(size);
    }

    void compareJobs()
    {
        if (m_graph.jobs.size() == 1)
            return;
        const RunSetup rerunSetup = m_setup.makeRerunSetup();
        for (int job = 0; job < std::ssize(m_graph.jobs); ++job)
            m_result.jobs.push_back({m_graph.jobs[job].name, m_executor.getEndTime(job),
                                     TaskGraphExecutor(rerunSetup, m_graph, job).getEndTime(job)});
    }

    TrainingMetrics computeTrainingMetrics(int job) const
    {
        Seconds computeOnlyTime;
        double gpuSeconds = 0;
        double gpuCount = 0;
        for (std::size_t index = 0; index < m_graph.tasks.size(); ++index) {
            if (const Task &task = m_graph.tasks[index]; m_graph.getJobIndex(task) == job) {
                computeOnlyTime = std::max(computeOnlyTime, m_executor.records()[index].computeOnlyEnd);
                gpuSeconds += task.computeTime.value * double(m_graph.rankGroups[task.rankGroups.first].ranks.size());
            }
        }
        for (const RankGroup &rankGroup : m_graph.rankGroups)
            gpuCount += rankGroup.job == job ? double(rankGroup.ranks.size()) : 0;
        const Seconds time = m_executor.getEndTime(job);
        return {std::max(Seconds(), time - computeOnlyTime), gpuSeconds / gpuCount / time.value};
    }

    void addTrainingShares()
    {
        for (const auto &[label, time] : m_timeByLabel)
            addTimeShare(m_result, m_graph.labels[label].category, time);
    }

    void addCollectiveShares()
    {
        const TimeBreakdown &breakdown = getEstimate(*m_operation).breakdown;
        // A fault during the run can change the breakdown, so the shares are clamped to the total time.
        Seconds remaining = m_result.time;
        const auto addShare = [&](TimeCategory category, Seconds time) {
            time = std::min(time, remaining);
            remaining = remaining - time;
            addTimeShare(m_result, category, time);
        };
        addShare(TimeCategory::Launch, breakdown.startupTime);
        addShare(TimeCategory::HostTransfer, breakdown.hostTime);
        addShare(breakdown.fabricTime >= breakdown.lowerBound() ? TimeCategory::InterSwitchLinks
                 : breakdown.stepTime > breakdown.kernelTime    ? TimeCategory::StepLatency
                                                                : TimeCategory::GpuKernels,
                 breakdown.total() - breakdown.startupTime - breakdown.hostTime);
        addShare(m_setup.faults.empty() ? TimeCategory::OtherTraffic : TimeCategory::FaultsAndOtherTraffic, remaining);
    }

    std::optional<Bottleneck> findStragglerBottleneck() const
    {
        for (const Fault &fault : m_setup.faults) {
            for (const int task : m_criticalPath) {
                const std::vector<RankId> &ranks = m_graph.rankGroups[m_graph.tasks[task].rankGroups.first].ranks;
                const TaskGraphExecutor::TaskRecord &record = m_executor.records()[task];
                const auto slow = std::ranges::find_first_of(fault.stragglers, ranks);
                if (slow == fault.stragglers.end() || fault.startTime >= record.end ||
                    fault.startTime + fault.duration <= record.start || !isSlowed(task))
                    continue;
                Bottleneck result{BottleneckCause{
                    BottleneckKind::Straggler, {m_setup.cluster.ranks[*slow].name, Number{100 * fault.speedFactor}}}};
                result.rank = *slow;
                for (const HostPortId port : m_setup.cluster.ranks[*slow].ports)
                    result.addLink(m_setup.cluster.ports[port].properties);
                return result;
            }
        }
        return std::nullopt;
    }

    /// Returns whether task `index` took longer than it does in isolation at full speed.
    bool isSlowed(int index) const
    {
        const Task &task = m_graph.tasks[index];
        Seconds isolatedTime = task.computeTime;
        for (int operation = task.operations.first; operation < task.operations.end(); ++operation)
            isolatedTime = std::max(isolatedTime, getEstimate(operation).breakdown.total() * task.repeatCount);
        return getTaskDuration(index) > isolatedTime * significanceRatio;
    }

    Bottleneck findCommunicationBottleneck() const
    {
        const Operation &dominant = m_graph.operations[*m_operation];
        const auto [network, estimate] = m_executor.getEstimate(*m_operation);
        const bool isShared = isSlowed(m_task) && m_graph.operations.size() > 1;
        if (const std::optional<Bottleneck> libraryBottleneck =
                estimate->costModel.findLibraryBottleneck(estimate->profile(), dominant.request.size);
            libraryBottleneck && !isShared)
            return *libraryBottleneck;
        ResourceLoads loads(network->resources());
        loads.otherTrafficCrossesSwitches =
            anyOperation([](const LinkLoadProfile &profile) { return profile.crossesSwitches; });
        for (int index = 0; index < std::ssize(m_graph.operations); ++index) {
            const Operation &candidate = m_graph.operations[index];
            const bool competes =
                isShared && (candidate.job != dominant.job || candidate.concurrencyGroup == dominant.concurrencyGroup);
            if ((index == *m_operation || competes) && m_executor.getEstimate(index).first == network)
                loads.add(getEstimate(index).profile().longestStage, double(candidate.request.size.value));
        }
        Bottleneck result = findBottleneck(network->router(), loads);
        const TimeBreakdown &breakdown = estimate->breakdown;
        if (const double loss =
                1 - (estimate->profile().uncongestedTime * breakdown.timeScale).value / breakdown.fabricTime.value;
            loss > significanceRatio - 1)
            result.details << (m_result.counters.drops > 0 ? Note{NoteKind::LossWastesCapacity, {Number{100 * loss}}}
                                                           : Note{NoteKind::DcqcnLeavesCapacity, {Number{100 * loss}}});
        // Sums over a whole run hide links that are shared for a part of it.
        if (isShared && result.planLinks.empty() && !m_result.ports.empty()) {
            const PortCounters &port = m_result.ports.front();
            result = {BottleneckCause{BottleneckKind::IntermittentCollision, {port.sender, port.receiver}}};
            if (port.planLinkIndex >= 0)
                result.planLinks.push_back(port.planLinkIndex);
        }
        if (isShared && std::ranges::any_of(m_result.jobs, [](const JobTime &job) {
                return job.time > job.isolatedTime * significanceRatio;
            }))
            result.context << Note{NoteKind::JobsContend};
        return result;
    }

    Bottleneck findRunBottleneck()
    {
        if (const std::optional<Bottleneck> interruption = findInterruption(m_executor.context(), m_result.time))
            return *interruption;
        if (const std::optional<Bottleneck> slow = findStragglerBottleneck())
            return *slow;
        if (!m_operation)
            return {BottleneckCause{BottleneckKind::Compute}};
        Bottleneck result = findCommunicationBottleneck();
        if (isTraining(m_job)) {
            const int label = m_graph.tasks[m_task].label;
            const double overhead =
                m_result.time.value / (m_result.time - m_result.training->exposedCommunication).value - 1;
            result.context.prepend(
                {m_faultFreeTime ? NoteKind::CommunicationMostAffected : NoteKind::CommunicationOverhead,
                 {Number{100 * overhead}, m_graph.labels[label].category, m_timeByLabel[label]}});
        }
        return result;
    }

    Notes collectNotes() const
    {
        const Transport &transport = m_setup.transport;
        const Cluster &cluster = m_setup.cluster;
        Notes result;
        for (int operation = 0; operation < std::ssize(m_graph.operations); ++operation) {
            if (const std::optional<Note> &sample = getEstimate(operation).profile().schedule.samplingNote)
                result << *sample;
            if (const CollectiveRequest &request = m_graph.operations[operation].request;
                request.collective == Collective::AllToAll && request.algorithm != Algorithm::Auto)
                result << Note{NoteKind::AlgorithmWithoutEffect};
        }
        if (transport.hasSharp &&
            !anyOperation([](const LinkLoadProfile &profile) { return profile.algorithm == Algorithm::Sharp; }))
            result << Note{NoteKind::SharpWithoutEffect};
        if (transport.explicitKeys.contains("pxn") &&
            !anyOperation([](const LinkLoadProfile &profile) { return profile.algorithm == Algorithm::Pairwise; }))
            result << Note{NoteKind::PxnWithoutEffect};
        if (!anyOperation([](const LinkLoadProfile &profile) { return profile.connectionCount > 0; }))
            return result << Note{NoteKind::NvlinkOnly};
        const auto isDisconnected = [](const Rank &rank) { return rank.ports.empty(); };
        if (const auto count = std::ranges::count_if(cluster.ranks, isDisconnected); count > 0)
            result << Note{NoteKind::GpusWithoutLink,
                           {Plural{int(count)}, std::ranges::find_if(cluster.ranks, isDisconnected)->name}};
        if (m_graph.operations.size() > 1 && transport.flowControl != FlowControl::None)
            result << Note{NoteKind::PausesDoNotSpread};
        if (transport.nccl != NcclProfile::None)
            result << makeLibraryNote();
        return result;
    }

    Note makeLibraryNote() const
    {
        const auto getPercent = [](NcclProfile profile) {
            return Number{100 * NcclParameters::builtIn().adapterEfficiency.at(profile)};
        };
        return {m_setup.transport.nccl == NcclProfile::Tuned ? NoteKind::NcclTuned : NoteKind::NcclDefault,
                {getPercent(NcclProfile::Tuned), getPercent(NcclProfile::Default)}};
    }

    RunTraits computeTraits() const
    {
        RunTraits result{CollectiveRequest()};
        if (m_operation) {
            const OperationEstimate &estimate = getEstimate(*m_operation);
            result = {m_graph.operations[*m_operation].request, estimate.profile().connectionCount == 0,
                      estimate.breakdown.fabricTime >
                              std::max(estimate.breakdown.lowerBound(), estimate.breakdown.hostTime) * 1.1 ||
                          isSlowed(m_task)};
        }
        if (m_graph.jobs.size() > 1)
            result.unvalidatedWorkload = NoteKind::SharedFabric;
        else if (isTraining(0))
            result.unvalidatedWorkload = NoteKind::TrainingStep;
        return result;
    }

    void measureSeedSpread(int seedCount)
    {
        if (!m_setup.transport.hasRandomPaths() ||
            !anyOperation([](const LinkLoadProfile &profile) { return profile.crossesSwitches; }))
            return;
        std::size_t work = 0;
        for (const Task &task : m_graph.tasks)
            for (int operation = task.operations.first; operation < task.operations.end(); ++operation)
                work += getEstimate(operation).profile().connectionCount + 1;
        TaskGraph rerunGraph = m_graph;
        for (int operation = 0; operation < std::ssize(rerunGraph.operations); ++operation) {
            const LinkLoadProfile &profile = getEstimate(operation).profile();
            rerunGraph.operations[operation].request.algorithm = profile.algorithm;
            work += routingWork * profile.connectionCount;
            if (profile.algorithm == Algorithm::Pairwise && profile.channels.front().size() > 1)
                m_result.notes << Note{NoteKind::RoundsWaitForSlowest};
        }
        const auto maxSeedCount = int(1 + rerunWorkBudget / work);
        rerunWithSeeds(m_result, m_setup, std::min(seedCount, maxSeedCount),
                       [&](const RunSetup &setup) { return TaskGraphExecutor(setup, rerunGraph).getEndTime(); });
    }

    const RunSetup &m_setup;
    const TaskGraph &m_graph;
    TaskGraphExecutor m_executor;
    std::vector<int> m_criticalPath;
    RunResult m_result;
    int m_job; ///< Index of the job that ends last.
    std::map<int, Seconds> m_timeByLabel;
    std::map<int, Seconds> m_weights; ///< m_timeByLabel, minus the fault-free times if the faults are significant.
    std::optional<Seconds> m_faultFreeTime; ///< Set only if the faults are significant.
    std::optional<int> m_operation;
    int m_task = 0; ///< Index of the task that runs m_operation.
};

} // namespace

RunResult runTaskGraph(const RunSetup &setup, const TaskGraph &graph, int seedCount)
{
    return TaskGraphResultBuilder(setup, graph).buildResult(seedCount);
}

} // namespace railyard::sim
