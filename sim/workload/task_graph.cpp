#include "sim/workload/task_graph.h"

#include "model/core/tr.h"
#include "sim/network/simulation_error.h"

#include <map>

namespace railyard::sim {
namespace {

TaskGraph::Label makeCollectiveLabel(Collective collective)
{
    switch (collective) {
    case Collective::ReduceScatter:
        return {Tr::tr("Reduce-scatter"), Activity::ReduceScatter};
    case Collective::AllGather:
        return {Tr::tr("All-gather"), Activity::AllGather};
    case Collective::AllToAll:
        return {Tr::tr("All-to-all")};
    case Collective::Broadcast:
        return {Tr::tr("Broadcast")};
    default:
        return {Tr::tr("All-reduce")};
    }
}

bool shareConnectedComponent(const Cluster &cluster, RankId a, RankId b)
{
    const auto getComponent = [&](HostPortId port) {
        return cluster.graph.connectedComponent(cluster.graph.getLeaf(port));
    };
    const auto &peerPorts = cluster.ranks[b].ports;
    return std::ranges::find_first_of(cluster.ranks[a].ports, peerPorts, {}, getComponent, getComponent) !=
           cluster.ranks[a].ports.end();
}

/// Assigns targets round-robin; each writer gets the next target that it can reach.
class RoundRobinTargetSelector {
public:
    RoundRobinTargetSelector(const Cluster &cluster, std::vector<RankId> targets)
        : m_cluster(cluster), m_targets(std::move(targets))
    {
    }

    std::optional<RankId> selectTarget(RankId writer)
    {
        for (std::size_t attempt = 0; attempt < m_targets.size(); ++attempt)
            if (const RankId target = m_targets[m_nextIndex++ % m_targets.size()];
                shareConnectedComponent(m_cluster, writer, target))
                return target;
        return std::nullopt;
    }

private:
    const Cluster &m_cluster;
    std::vector<RankId> m_targets;
    std::size_t m_nextIndex = 0;
};

} // namespace

int TaskGraph::addLabel(Label label)
{
    labels.push_back(std::move(label));
    return int(labels.size()) - 1;
}

int TaskGraph::addTask(const Task &task, std::span<const int> predecessors)
{
    for (const int predecessor : predecessors)
        if (predecessor >= 0)
            dependencies.push_back({predecessor, int(tasks.size())});
    tasks.push_back(task);
    return int(tasks.size()) - 1;
}

void addCollective(TaskGraph &graph, const Communicator &communicator, const CollectiveRequest &request)
{
    const auto job = int(graph.jobs.size());
    graph.rankGroups.push_back({listRanks(communicator), job});
    const auto rankCount = int(graph.rankGroups.back().ranks.size());
    if (rankCount < 2)
        throw makeInvalidRequestError(Tr::tr("A collective needs at least two GPUs. Add servers first."));
    graph.jobs.push_back({Tr::tr("%1 of %2 on %Ln GPU(s)", nullptr, rankCount)
                              .arg(collectiveNames(request.collective), toDisplayString(request.size))});
    graph.operations.push_back({request, communicator, job});
    const TaskGraph::Label label = makeCollectiveLabel(request.collective);
    graph.addTask({.label = graph.addLabel(label),
                   .rankGroups = {int(graph.rankGroups.size()) - 1, 1},
                   .operations = {int(graph.operations.size()) - 1, 1}});
}

void addCheckpoint(TaskGraph &graph, const Cluster &cluster, Bytes size, std::vector<RankId> targets)
{
    const bool hasExplicitTargets = !targets.empty();
    std::map<DeviceId, RankId> storagePorts;
    for (const StorageEndpoint &end : cluster.storage) {
        if (!end.isTarget)
            storagePorts[cluster.ranks[end.rank].device] = end.rank;
        else if (!hasExplicitTargets)
            targets.push_back(end.rank);
    }
    if (targets.empty())
        throw makeInvalidRequestError(Tr::tr(
            "A checkpoint needs storage. Cable storage nodes, or use servers as storage with --storage-servers."));
    RoundRobinTargetSelector selector(cluster, std::move(targets));
    const auto job = int(graph.jobs.size());
    const auto first = int(graph.operations.size());
    bool usesGpuAdapters = false;
    for (const RankGroup &rankGroup : graph.rankGroups) {
        for (const RankId rank : rankGroup.ranks) {
            const auto storagePort = storagePorts.find(cluster.ranks[rank].device);
            std::optional<RankId> target =
                storagePort == storagePorts.end() ? std::nullopt : selector.selectTarget(storagePort->second);
            const RankId writer = target ? storagePort->second : rank;
            usesGpuAdapters |= !target;
            if (!target)
                target = selector.selectTarget(rank);
            if (!target)
                throw SimulationError{
                    SimulationError::Kind::Unreachable,
                    Tr::tr("There is no working path from %1 to any storage node, so the checkpoint cannot complete.")
                        .arg(cluster.ranks[rank].name)};
            graph.operations.push_back({{Collective::Send, size}, {{{}, {writer}}, {{}, {*target}}}, job});
        }
    }
    graph.jobs.push_back(
        {Tr::tr("a checkpoint of %1 from each GPU").arg(toDisplayString(size)), TaskGraph::JobKind::Checkpoint});
    graph.rankGroups.push_back({{}, job});
    graph.addTask({.label = graph.addLabel({Tr::tr("Checkpoint")}),
                   .rankGroups = {int(graph.rankGroups.size()) - 1, 1},
                   .operations = {first, int(graph.operations.size()) - first}});
    graph.notes << (usesGpuAdapters ? Note{NoteKind::CheckpointOnGpuNics} : Note{NoteKind::CheckpointOnStoragePorts});
}

} // namespace railyard::sim
