#pragma once

#include "sim/workload/task_graph.h"
#include "sim/workload/training_model.h"

namespace railyard::sim {

/// Adds one training step with a 1F1B pipeline schedule and a sharded optimiser. Ranks are numbered as in Megatron: by
/// tensor shard first, then by replica, then by stage. Throws SimulationError.
void addTrainingStep(TaskGraph &graph, const Cluster &cluster, const Communicator &communicator,
                     const TrainingModel &model, Parallelism requested);

} // namespace railyard::sim
