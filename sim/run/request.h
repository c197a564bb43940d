#pragma once

#include "sim/network/fault.h"
#include "sim/network/transport.h"
#include "sim/workload/flow_patterns.h"
#include "sim/workload/task_graph.h"
#include "sim/workload/training_model.h"

#include <variant>

namespace railyard::sim {

struct TrainingRequest {
    TrainingModel model;
    Parallelism parallelism; ///< A degree of 0 selects the model's default.
};
using JobTraffic = std::variant<CollectiveRequest, TrainingRequest>;

struct JobRequest {
    JobTraffic traffic;
    std::optional<QString> tenant; ///< The job takes all free servers of this tenant.
    /// Unset: the free servers are divided equally among this job and the later ones.
    std::optional<std::size_t> serverCount;
    QString optionText; ///< The value of --job, for error messages. Empty if the job comes from other options.
};

/// Collectives or training steps, perhaps with a checkpoint beside them.
struct JobsRequest {
    std::vector<JobRequest> jobs; ///< Never empty.
    std::optional<Bytes> checkpointSize;
    std::size_t storageServerCount = 0;
};

struct FlowFileRequest {
    QString path;
};
struct FlowRowsRequest {
    QStringList rows;
};
struct IncastRequest {
    RankId receiver{};
    int senderCount = 0;
    Bytes size;
};
struct PairRequest {
    RankId source{};
    RankId destination{};
    Bytes messageSize;
};
struct PermutationRequest {
    Bytes size;
};
using FlowsRequest =
    std::variant<FlowFileRequest, FlowRowsRequest, IncastRequest, PairRequest, PermutationRequest, KvCacheTransferSpec>;

/// Every input of a run except the cluster. Its ranks and links are those of the cluster that it was parsed for.
struct SimulationRequest {
    Transport transport;
    std::vector<Fault> faults;
    std::uint64_t seed = 1;
    Placement placement = Placement::Ordered;
    std::variant<JobsRequest, FlowsRequest> traffic;
};

/// The only place that interprets the values of run options. Empty options mean an all-reduce of 8 GiB on the
/// hardware's default transport. Throws UsageError or SimulationError. It reads model and transport files, but no flow
/// list.
SimulationRequest parseRequest(const Cluster &cluster, const Options &options);

} // namespace railyard::sim
