#include "sim/run/traffic.h"

#include "sim/network/simulation_error.h"
#include "sim/workload/training.h"

#include <ranges>

namespace railyard::sim {
namespace {

/// Removes the domains that satisfy `isTaken` from `freeDomains`, and returns them.
Communicator takeDomains(Communicator &freeDomains, const std::function<bool(const CommunicatorMember &)> &isTaken)
{
    const auto rest = std::ranges::stable_partition(freeDomains, isTaken);
    Communicator taken(freeDomains.begin(), rest.begin());
    freeDomains.erase(freeDomains.begin(), rest.begin());
    return taken;
}

Communicator takeFirst(Communicator &freeDomains, std::size_t count)
{
    Communicator taken(freeDomains.begin(), freeDomains.begin() + std::ptrdiff_t(count));
    freeDomains.erase(freeDomains.begin(), freeDomains.begin() + std::ptrdiff_t(count));
    return taken;
}

Communicator takeTenant(Communicator &freeDomains, const Cluster &cluster, const QString &tenant)
{
    Communicator taken = takeDomains(freeDomains, [&](const CommunicatorMember &member) {
        return cluster.domains[*member.domain].tenants.contains(tenant);
    });
    if (taken.empty())
        throw makeInvalidRequestError(Tr::tr("The tenant \"%1\" has no free GPU server.").arg(tenant));
    return taken;
}

Communicator allocateDomains(Communicator &freeDomains, const Cluster &cluster, const JobRequest &job,
                             std::size_t remainingJobCount)
{
    if (job.tenant)
        return takeTenant(freeDomains, cluster, *job.tenant);
    const std::size_t count = job.serverCount.value_or(freeDomains.size() / remainingJobCount);
    if (!job.optionText.isEmpty() && (count < 1 || count > freeDomains.size()))
        throw makeInvalidRequestError(
            Tr::tr("The server count must be at least 1 and at most the number of free servers (%Ln).", nullptr,
                   int(freeDomains.size())));
    return takeFirst(freeDomains, count);
}

void addJob(TaskGraph &graph, const Cluster &cluster, const Communicator &communicator, const JobTraffic &traffic)
{
    if (const auto *training = std::get_if<TrainingRequest>(&traffic))
        addTrainingStep(graph, cluster, communicator, training->model, training->parallelism);
    else
        addCollective(graph, communicator, std::get<CollectiveRequest>(traffic));
}

} // namespace

TaskGraph buildTaskGraph(const Cluster &cluster, const SimulationRequest &request)
{
    const auto &[jobs, checkpointSize, storageServerCount] = std::get<JobsRequest>(request.traffic);
    Communicator freeDomains = orderDomains(cluster, request.placement, request.seed);
    const std::size_t computeDomainCount = freeDomains.size() - storageServerCount;
    const Communicator storageDomains = takeDomains(freeDomains, [&](const CommunicatorMember &member) {
        return std::size_t(*member.domain) >= computeDomainCount;
    });
    TaskGraph graph;
    for (const auto &[index, job] : std::views::enumerate(jobs)) {
        try {
            addJob(graph, cluster, allocateDomains(freeDomains, cluster, job, jobs.size() - std::size_t(index)),
                   job.traffic);
        } catch (const SimulationError &error) {
            if (job.optionText.isEmpty())
                throw;
            throw makeInvalidRequestError(Tr::tr("--job \"%1\": %2").arg(job.optionText, error.message));
        }
        if (QString &name = graph.jobs.back().name; jobs.size() > 1 || job.tenant || !job.optionText.isEmpty())
            name = Tr::tr("%1: %2").arg(job.tenant.value_or(Tr::tr("Job %1").arg(index + 1)), name);
    }
    if (checkpointSize)
        addCheckpoint(graph, cluster, *checkpointSize, listRanks(storageDomains));
    return graph;
}

} // namespace railyard::sim
