#pragma once

#include "sim/run/flow_run.h"
#include "sim/run/run.h"
#include "sim/run/task_graph_run.h"

// Runs whose transport and traffic are values, for tests and benchmarks.
namespace railyard::test {

struct CollectiveCase {
    sim::Collective collective = sim::Collective::AllReduce;
    Bytes size = sim::CollectiveRequest().size;
    sim::Algorithm algorithm = sim::Algorithm::Auto;
    sim::Placement placement = sim::Placement::Ordered;
    bool isTraced = false;
    std::size_t maxFlows = sim::CollectiveRequest().maxFlows;
    std::uint64_t seed = 1;
    int seedCount = 1;
};

inline sim::SimulationResult<sim::RunResult> runCollective(const sim::Cluster &cluster, const sim::Transport &transport,
                                                           const CollectiveCase &testCase)
{
    return sim::catchSimulationError([&] {
        sim::TaskGraph graph;
        sim::addCollective(graph, sim::orderDomains(cluster, testCase.placement, testCase.seed),
                           {testCase.collective, testCase.size, testCase.algorithm, testCase.maxFlows});
        return sim::runTaskGraph(
            {cluster, sim::applyPlanSettings(transport, cluster), {}, testCase.seed, testCase.isTraced}, graph,
            testCase.seedCount);
    });
}

inline sim::SimulationResult<sim::RunResult> runFlowList(const sim::Cluster &cluster, const sim::Transport &transport,
                                                         const sim::FlowList &flows, std::uint64_t seed = 1,
                                                         bool isTraced = false)
{
    return sim::catchSimulationError([&] { return sim::runFlows({cluster, transport, {}, seed, isTraced}, flows); });
}

} // namespace railyard::test
