#pragma once

#include "sim/run/request.h"
#include "sim/workload/task_graph.h"

// Builds the traffic of a request. Each function throws SimulationError if the cluster cannot hold it.
namespace railyard::sim {

struct DescribedFlows {
    FlowList flows;
    QString description; ///< Empty for rows that the user wrote.
};

/// `request.traffic` must hold a FlowsRequest.
DescribedFlows buildFlows(const Cluster &cluster, const SimulationRequest &request);
/// `request.traffic` must hold a JobsRequest.
TaskGraph buildTaskGraph(const Cluster &cluster, const SimulationRequest &request);

} // namespace railyard::sim
