#pragma once

#include "sim/collective/collective_estimator.h"
#include "sim/run/simulation_context.h"

namespace railyard::sim {

/// Runs the tasks of a TaskGraph on the engine. Each channel of an operation is capped at its rate in isolation, so the
/// engine only has to share the links between operations.
class TaskGraphExecutor {
public:
    struct TaskRecord {
        Seconds start;
        Seconds end;
        Seconds computeOnlyEnd;   ///< End time if communication took no time.
        int lastPredecessor = -1; ///< The predecessor task that finished last.
    };
    using Estimates = std::vector<std::optional<OperationEstimate>>; ///< Indexed by operation.

    /// Runs `onlyJob` in isolation, or else all jobs. The arguments must outlive the executor. Throws SimulationError.
    TaskGraphExecutor(const RunSetup &setup, const TaskGraph &graph, std::optional<int> onlyJob = {});

    SimulationContext &context() { return m_context; }
    const TaskGraph &graph() const { return m_graph; }
    /// Indexed by task.
    const std::vector<TaskRecord> &records() const { return m_records; }
    /// Returns the task of `job` that ends last. Without `job`, considers every job except a checkpoint.
    int findLastTask(std::optional<int> job = {}) const;
    Seconds getEndTime(std::optional<int> job = {}) const { return m_records[findLastTask(job)].end; }
    /// The tasks that lead to lastTask(), in order.
    std::vector<int> findCriticalPath() const;
    /// Returns the estimate for the network in which `operation` spent most of the run.
    std::pair<RoutedNetwork *, const OperationEstimate *> getEstimate(int operation) const;
    /// Returns the estimate for the network in which the run ended; null if `operation` had finished by then.
    const OperationEstimate *findFinalEstimate(int operation) const
    {
        return (*m_estimates)[operation] ? &getCurrentEstimate(operation) : nullptr;
    }
    /// Duration of each execution of each channel stage, excluding checkpoints.
    std::vector<Seconds> &completions() { return m_completions; }

private:
    /// One channel of an operation, or the computation of a task.
    struct WorkItem {
        int task = 0;
        int operation = -1;
        std::size_t channel = 0;
        std::size_t stageIndex = 0;
        double startTime = 0;
        double remainingFraction = 1; ///< Fraction of the stage that remained when the item was last started.
        std::optional<FlowId> flow;
        double bytes = 0;
        bool isTraced = false;
        bool isInUse = true;
    };
    struct Launch {
        double time = 0;
        int task = 0;
        int operation = 0;

        auto operator<=>(const Launch &) const = default;
    };

    void run();
    void initializeNetwork();
    void handleFaultChange();
    void startTask(int index);
    void launchOperation(const Launch &launch);
    void addWorkItem(const WorkItem &item);
    void startWorkItem(int slot);
    void startStage(int slot);
    void reportQueues(const WorkItem &item, bool isActive);
    void traceStage(int slot, const ChannelStage &stage);
    void endStage(int slot);
    void finishWorkItem(int task);
    const OperationEstimate &getCurrentEstimate(int operation) const { return *(*m_estimates)[operation]; }
    const ChannelStage &getStage(const WorkItem &item) const
    {
        return getCurrentEstimate(item.operation).profile().channels[item.channel][item.stageIndex];
    }

    const TaskGraph &m_graph;
    SimulationContext m_context;
    DependencyTracker m_dependencies;
    std::map<RoutedNetwork *, Estimates> m_estimatesByNetwork;
    RoutedNetwork *m_firstNetwork = &m_context.network();
    Estimates *m_estimates = nullptr;
    std::optional<StandingQueues> m_standingQueues;
    std::vector<TaskRecord> m_records;
    std::vector<int> m_pendingItemCounts; ///< Indexed by task.
    std::vector<int> m_pendingTaskCounts; ///< Indexed by operation, as are m_algorithms and m_wasLaunched.
    std::vector<Algorithm> m_algorithms;  ///< NCCL keeps its initial choice.
    std::vector<std::uint8_t> m_wasLaunched;
    std::vector<WorkItem> m_workItems;
    std::vector<int> m_freeSlots;
    std::vector<int> m_ready;
    std::priority_queue<Launch, std::vector<Launch>, std::greater<>> m_launches;
    std::vector<Seconds> m_completions;
    std::size_t m_unfinishedCount = 0;
    std::size_t m_tracedPerStage = 1;
};

} // namespace railyard::sim
