#include "sim/studies/acceptance_run.h"

#include "sim/studies/fault_cost.h"

namespace railyard::sim {

RunResult AcceptanceRun::simulate(const RunOptions &runOptions) const
{
    SimulationResult<RunResult> outcome = runSimulation(cluster, options, runOptions);
    if (!outcome)
        throw SimulationError(outcome.error());
    return std::move(*outcome);
}

double AcceptanceRun::computeMaxBusBandwidth(const Analysis &analysis, const RunResult &result) const
{
    const auto sumLineRates = [&](const Rank &rank) {
        double rate = 0;
        for (const HostPortId port : rank.ports)
            rate += toBytesPerSecond(analysis.links()[cluster.ports[port].properties.planLinkIndex].speed.total());
        return rate;
    };
    if (!options.contains("collective"))
        return std::max(*result.busBandwidth,
                        std::min(sumLineRates(cluster.ranks[ranks[0]]), sumLineRates(cluster.ranks[ranks[1]])));
    double limit = std::numeric_limits<double>::infinity();
    const bool isAllToAll = options.at("collective") == collectiveNames(Collective::AllToAll);
    if (!isAllToAll && result.algorithm != "ring")
        return limit;
    for (const DomainId domain : cluster.domains.ids()) {
        const auto totalRankCount = double(ranks.size());
        const auto domainRankCount = double(cluster.domains[domain].ranks.size());
        if (domainRankCount == totalRankCount)
            continue;
        std::set<QString> servers;
        for (const RankId rank : cluster.domains[domain].ranks)
            servers.insert(cluster.ranks[rank].server);
        double rate = 0; // Sum over all adapters of these servers, since a GPU may use the adapters of idle GPUs.
        for (const Rank &rank : cluster.ranks)
            rate += servers.contains(rank.server) ? sumLineRates(rank) : 0;
        // A ring leaves the domain once. In an all-to-all, each rank inside sends a share to each rank outside.
        limit = std::min(limit, isAllToAll ? rate * (totalRankCount - 1) /
                                                 (domainRankCount * (totalRankCount - domainRankCount))
                                           : rate);
    }
    return std::max(*result.busBandwidth, limit);
}

QStringList listServers(const Cluster &cluster)
{
    QStringList names;
    for (const NvlinkDomain &domain : cluster.domains)
        for (const RankId rank : domain.ranks)
            if (!cluster.ranks[rank].ports.isEmpty())
                names << cluster.ranks[rank].server;
    names.removeDuplicates();
    return names;
}

AcceptanceRun makeCollectiveRun(const Plan &plan, const Cluster &cluster,
                                const std::vector<std::pair<QString, int>> &servers, Collective collective, Bytes size)
{
    std::map<QString, std::vector<std::pair<DomainId, RankId>>> gpusByServer;
    for (const DomainId domain : cluster.domains.ids())
        for (const RankId rank : cluster.domains[domain].ranks)
            gpusByServer[cluster.ranks[rank].server].emplace_back(domain, rank);
    AcceptanceRun testRun{cluster, extractTransportOptions(plan)};
    testRun.cluster.domains.clear();
    std::map<DomainId, DomainId> domainMap;
    for (const auto &[server, count] : servers) {
        const std::vector<std::pair<DomainId, RankId>> &gpus = gpusByServer[server];
        if (count > 1 && !gpus.empty() && !plan.devices()[cluster.ranks[gpus[0].second].device].part->isKnown())
            throw makeInvalidRequestError(Tr::tr("The GPUs and NVLink of %1 are unknown, so nothing can be predicted. "
                                                 "Map the imported hosts to a server model first.")
                                              .arg(server));
        if (count > std::ssize(gpus))
            throw makeInvalidRequestError(Tr::tr("The test used %1 GPUs of a host, but %2 has %3.")
                                              .arg(QString::number(count), server, QString::number(gpus.size())));
        for (const auto &[domain, rank] : std::span(gpus).first(std::size_t(count))) {
            if (!domainMap.contains(domain))
                domainMap[domain] =
                    testRun.cluster.domains.add({cluster.domains[domain].name, {}, cluster.domains[domain].nvlinkRate});
            testRun.cluster.domains[domainMap[domain]].ranks.push_back(rank);
            testRun.ranks.push_back(rank);
        }
    }
    testRun.options["collective"] = collectiveNames(collective);
    testRun.options["size"] = QString::number(size.value);
    return testRun;
}

AcceptanceRun makeLinkRun(const Plan &plan, const Cluster &cluster, Bytes size)
{
    const QStringList servers = listServers(cluster);
    if (servers.size() < 2)
        throw makeInvalidRequestError(Tr::tr("A link test needs two servers on the fabric."));
    AcceptanceRun testRun{cluster, extractTransportOptions(plan)};
    for (const QString &server : {servers.front(), servers.back()}) {
        const auto rank = std::ranges::find_if(testRun.cluster.ranks, [&](const Rank &candidate) {
            return candidate.server == server && !candidate.ports.isEmpty();
        });
        rank->ports.resize(1); // The test uses one plane.
        testRun.ranks.push_back(RankId(rank - testRun.cluster.ranks.begin()));
    }
    testRun.options["pattern"] = "pair";
    testRun.options["hosts"] = QString("%1,%2").arg(int(testRun.ranks[0])).arg(int(testRun.ranks[1]));
    testRun.options["size"] = QString::number(size.value);
    return testRun;
}

} // namespace railyard::sim
