#include "sim/routing/forwarding_table.h"

#include "model/analysis/analysis.h"
#include "model/plan/labels.h"
#include "model/plan/settings.h"
#include "model/routing/forwarding.h"

namespace railyard::sim {
namespace {

PortRef findSendingPort(const Analysis &analysis, const Cluster &cluster, DirectedLink link)
{
    const LinkProperties &properties = cluster.linkProperties(std::size_t(link) / 2);
    const Link &planned = analysis.links()[properties.planLinkIndex];
    return properties.isReversed != (std::size_t(link) % 2 == 1) ? planned.b : planned.a;
}

} // namespace

QList<QStringList> ForwardingTable::toRows() const
{
    QList<QStringList> result{
        {Tr::tr("LID"), Tr::tr("Destination"), Tr::tr("Port"), Tr::tr("Next hop"), Tr::tr("Hops")}};
    for (const Entry &entry : entries)
        result << QStringList{QString::number(entry.lid), entry.destination,
                              entry.port.isEmpty() ? Tr::tr("not used") : entry.port, entry.nextHop,
                              QString::number(entry.hopCount)};
    return result;
}

Result<ForwardingTable> buildForwardingTable(const Analysis &analysis, const Cluster &cluster,
                                             const QString &switchName)
{
    const auto match = std::ranges::find(cluster.switchNames, switchName);
    if (switchName.isEmpty() || match == cluster.switchNames.end())
        return makeError(Tr::tr("The plan has no switch \"%1\".").arg(switchName));
    const auto switchId = SwitchId(match - cluster.switchNames.begin());
    const SwitchGraph &graph = cluster.graph;
    const std::vector<SwitchId> switches = graph.switches();
    const SwitchId first = *std::ranges::find(switches, graph.connectedComponent(switchId),
                                              [&](SwitchId id) { return graph.connectedComponent(id); });
    NextHops nextHops(graph);
    const std::unique_ptr<Forwarding> forwarding = createStaticForwarding(nextHops);
    const Distances distances = nextHops.computeDistancesFrom({switchId});
    const EffectiveSettings settings(analysis.plan());

    ForwardingTable table{
        .engineDescription =
            forwarding->isFatTree()
                ? Tr::tr("The fabric is a regular fat tree, and is routed like OpenSM's ftree engine.")
                : Tr::tr("The fabric is not a regular fat tree, so it uses balanced min-hop routing.")};
    int nextLid = 1;
    for (const SwitchId discovered : nextHops.computeDistancesFrom({first}).nearestFirst) {
        table.lid = discovered == switchId ? nextLid : table.lid;
        ++nextLid;
        for (const HostPortId port : graph.hostPorts(discovered)) {
            const auto fromHost = DirectedLink(2 * (cluster.switchLinks.size() + std::size_t(port)));
            const PortRef host = findSendingPort(analysis, cluster, fromHost);
            const int lidCount = 1 << settings.getValue(host, Setting::Lmc); // A port's block is aligned to its size.
            ForwardingTable::Entry entry{(nextLid + lidCount - 1) / lidCount * lidCount,
                                         formatEndpoint(analysis.plan(), host)};
            entry.hopCount = distances.hops[discovered] + 1;
            nextLid = entry.lid + lidCount;
            if (discovered == switchId || forwarding->hasEntry(switchId, port)) {
                const DirectedLink out = discovered == switchId ? reverseDirection(fromHost)
                                                                : DirectedLink(forwarding->getNextArc(switchId, port));
                const PortRef egressPort = findSendingPort(analysis, cluster, out);
                entry.port =
                    formatPortName(analysis.plan().devices()[egressPort.device], egressPort.cage, egressPort.port);
                entry.nextHop = cluster.senderName(reverseDirection(out));
            }
            table.entries.push_back(std::move(entry));
        }
    }
    if (table.entries.empty())
        return makeError(Tr::tr("No GPU HCA is connected to the subnet of %1.").arg(switchName));
    return table;
}

} // namespace railyard::sim
