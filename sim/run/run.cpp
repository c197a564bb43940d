#include "sim/run/run.h"

#include "model/analysis/analysis.h"
#include "model/plan/labels.h"
#include "sim/run/flow_run.h"
#include "sim/run/task_graph_run.h"
#include "sim/run/traffic.h"

namespace railyard::sim {
namespace {

RunResult runListedFlows(const RunSetup &setup, const SimulationRequest &request, int seedCount)
{
    DescribedFlows traffic = buildFlows(setup.cluster, request);
    const Transfer first = traffic.flows[0];
    const bool isPair = traffic.flows.messageSize.has_value();
    RunResult result = runFlows(setup, std::move(traffic.flows), seedCount);
    if (!traffic.description.isEmpty())
        result.workload = traffic.description;
    if (isPair && std::ranges::all_of(setup.faults, &Fault::isStaticLinkFault))
        result.sweep = runPairSweep(setup, first.source, first.destination);
    return result;
}

} // namespace

SimulationResult<RunResult> runSimulation(const Analysis &analysis, const Options &options,
                                          const RunOptions &runOptions)
{
    SimulationResult<RunResult> result = runSimulation(
        buildCluster(analysis, options.contains("checkpoint") ? StoragePorts::Included : StoragePorts::Excluded),
        options, runOptions);
    if (result) {
        for (PortCounters &port : result->ports) {
            const Link &link = analysis.links()[port.planLinkIndex];
            port.port = formatEndpoint(analysis.plan(), port.isReversed ? link.b : link.a);
        }
    }
    return result;
}

SimulationResult<RunResult> runSimulation(const Cluster &cluster, const Options &options, const RunOptions &runOptions)
{
    return catchSimulationError([&] { return parseRequest(cluster, options); })
        .and_then([&](const SimulationRequest &request) { return runRequest(cluster, request, runOptions); });
}

SimulationResult<RunResult> runRequest(const Cluster &cluster, const SimulationRequest &request,
                                       const RunOptions &runOptions)
{
    return catchSimulationError([&] {
        const RunSetup setup{cluster,      request.transport,   request.faults,
                             request.seed, runOptions.isTraced, runOptions.progress};
        return std::holds_alternative<FlowsRequest>(request.traffic)
                   ? runListedFlows(setup, request, runOptions.seedCount)
                   : runTaskGraph(setup, buildTaskGraph(cluster, request), runOptions.seedCount);
    });
}

QString validateOptions(const Cluster &cluster, const Options &options)
{
    const SimulationResult<bool> validation = catchSimulationError([&] {
        const SimulationRequest request = parseRequest(cluster, options);
        if (const auto *flows = std::get_if<FlowsRequest>(&request.traffic); !flows)
            buildTaskGraph(cluster, request);
        else if (!std::holds_alternative<FlowFileRequest>(*flows))
            buildFlows(cluster, request);
        return true;
    });
    return validation || validation.error().kind != SimulationError::Kind::InvalidRequest ? QString()
                                                                                          : validation.error().message;
}

Options makeComparisonOptions(const Cluster &cluster, Options options)
{
    const auto transportOption = options.find("transport");
    const Result<Transport> primary =
        transportOption == options.end() ? selectDefaultPreset(cluster) : loadTransport(transportOption->second);
    const Protocol otherProtocol =
        primary && primary->requirements.protocol == Protocol::Ethernet ? Protocol::InfiniBand : Protocol::Ethernet;
    const auto versus = options.extract("versus");
    options["transport"] = versus ? versus.mapped() : selectBestPreset(otherProtocol, cluster).name;
    return options;
}

Seconds computeTieMargin(const RunResult &lhs, const RunResult &rhs)
{
    return std::max({std::min(lhs.time, rhs.time) * (tiedRatio - 1), lhs.time * lhs.errorEstimate.relativeError,
                     rhs.time * rhs.errorEstimate.relativeError, lhs.seedSpread.max - lhs.seedSpread.min,
                     rhs.seedSpread.max - rhs.seedSpread.min});
}

bool isTie(const RunResult &lhs, const RunResult &rhs)
{
    return std::abs((lhs.time - rhs.time).value) <= computeTieMargin(lhs, rhs).value;
}

} // namespace railyard::sim
