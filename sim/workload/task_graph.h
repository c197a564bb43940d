#pragma once

#include "sim/workload/activity.h"
#include "sim/workload/communicator.h"
#include "sim/workload/dependencies.h"

// Jobs as a graph of dependent tasks: traffic paced by a collective library, unlike a flow list.
namespace railyard::sim {

struct CollectiveRequest {
    Collective collective = Collective::AllReduce;
    Bytes size{std::int64_t(8) << 30}; ///< The whole buffer, as in nccl-tests.
    Algorithm algorithm = Algorithm::Auto;
    std::size_t maxFlows = 1'600'000; ///< A larger all-to-all is sampled.
};

struct Operation {
    CollectiveRequest request;
    Communicator communicator;
    int job = 0;
    /// Operations with the same value run at about the same time, and load balancing counts their combined load.
    int concurrencyGroup = 0;
};

/// Ranks that work in lockstep.
struct RankGroup {
    std::vector<RankId> ranks;
    int job = 0;
};

/// A contiguous range of indices.
struct IndexRange {
    int first = 0;
    int count = 0;

    int end() const { return first + count; }
};

/// Computes, or runs operations concurrently. A task that does neither is a join node for its predecessors.
struct Task {
    int label = 0;
    IndexRange rankGroups;
    Seconds computeTime;
    IndexRange operations;
    double repeatCount = 1;    ///< Number of sequential executions of the operations.
    bool isBackground = false; ///< Its rank groups run other tasks concurrently.
};

struct TaskGraph {
    struct Label {
        QString name;
        Activity activity = Activity::Communication;
        TimeCategory category = TimeCategory::OtherTraffic;
    };
    /// A checkpoint does not count towards the run's time.
    enum class JobKind : std::uint8_t { Collective, Training, Checkpoint };
    struct JobInfo {
        QString name;
        JobKind kind = JobKind::Collective;
    };

    std::vector<JobInfo> jobs;
    std::vector<RankGroup> rankGroups;
    std::vector<Operation> operations;
    std::vector<Label> labels;
    std::vector<Task> tasks;
    std::vector<Dependency> dependencies;
    Notes notes;

    int getJobIndex(const Task &task) const { return rankGroups[task.rankGroups.first].job; }
    int addLabel(Label label);
    /// An index of -1 in `predecessors` is ignored.
    int addTask(const Task &task, std::span<const int> predecessors = {});
};

/// Throws SimulationError if `communicator` has fewer than two ranks.
void addCollective(TaskGraph &graph, const Communicator &communicator, const CollectiveRequest &request);

/// Each rank of the graph's rank groups writes `size` to `targets` or, if that is empty, to the cluster's storage
/// nodes. Throws SimulationError if there is no target.
void addCheckpoint(TaskGraph &graph, const Cluster &cluster, Bytes size, std::vector<RankId> targets);

} // namespace railyard::sim
