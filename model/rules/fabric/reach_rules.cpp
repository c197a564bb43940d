// Unreachable hosts, and the switches whose failure would make hosts unreachable.
#include "model/core/disjoint_sets.h"
#include "model/rules/fabric/topics.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

namespace railyard::topics {
namespace {

enum ReachFault : std::uint8_t { Unlinked, Partitioned, OutlierPort };

void checkUnlinkedHosts(const Subnets &subnets, Findings &out)
{
    for (const Device &host : subnets.plan.devices()) {
        if (!host.part->isHost() || subnets.isLinked[host.id] != 0)
            continue;
        // A cable that gives no link has a finding of its own.
        const bool isCabled = std::ranges::any_of(subnets.plan.getPluggedEnds(host.id), [&](const PluggedEnd &plugged) {
            return host.part->cages[plugged.socket.cage].type->network != Network::Management;
        });
        out.push_back(makeDeviceFinding(
            Rule::Unreachable, isCabled ? Severity::Note : Severity::Warning, host.name,
            ProblemText::tr("The host has no compute or storage link, so it is unreachable."), {host.id}, Unlinked));
    }
}

/// Hosts of one network and protocol fall into groups with no subnet in common. A host on several rails or planes is in
/// one group with all of them.
void checkPartitionedHosts(const Subnets &subnets, const std::vector<const Subnet *> &peerSubnets, Findings &out)
{
    DisjointSets sets(subnets.plan.devices().idBound());
    for (const Subnet *subnet : peerSubnets)
        for (const Attachment &attachment : subnet->attachments)
            sets.unite(std::size_t(attachment.host.device), std::size_t(subnet->switches.front()));
    const std::vector<int> groupByDevice = sets.computeSetIndices();
    std::map<int, std::set<DeviceId>> groups;
    for (const Subnet *subnet : peerSubnets)
        for (const Attachment &attachment : subnet->attachments)
            groups[groupByDevice[std::size_t(attachment.host.device)]].insert(attachment.host.device);
    const auto largest = std::ranges::max_element(groups, {}, [](const auto &group) { return group.second.size(); });
    std::set<int> halls;
    for (const DeviceId host : largest->second)
        halls.insert(subnets.getHall(host));
    for (const auto &[group, members] : groups) {
        const std::vector hosts(members.begin(), members.end());
        // Halls may be intentionally separate, and management switches often connect to a network outside the plan.
        const bool isIntentional =
            !halls.contains(subnets.getHall(hosts[0])) || peerSubnets[0]->network == Network::Management;
        if (group != largest->first)
            out.push_back(makeDeviceFinding(
                Rule::Unreachable, isIntentional ? Severity::Note : Severity::Warning, subnets.formatDeviceNames(hosts),
                ProblemText::tr(
                    "%1 network: there is no path from these hosts to the others. Interconnect their switches.")
                    .arg(getNetworkTitle(peerSubnets[0]->network)),
                hosts, Partitioned + 4 * int(peerSubnets[0]->network)));
    }
}

/// Rails and planes may be separate, but the same port of servers of one model must be on the same subnet.
void checkOutlierPorts(const Subnets &subnets, const std::vector<const Subnet *> &peerSubnets, Findings &out)
{
    const auto getPortClass = [&](PortRef port) {
        return std::tuple(subnets.device(port.device).part.get(), subnets.getHall(port.device), port.cage, port.port);
    };
    const auto forEachGpuPort = [&](const auto &visit) {
        for (int index = 0; index < std::ssize(peerSubnets); ++index)
            for (const Attachment &attachment : peerSubnets[index]->attachments)
                if (!subnets.device(attachment.host.device).part->cages[attachment.host.cage].gpus.empty())
                    visit(attachment.host, index);
    };
    std::map<decltype(getPortClass({})), std::map<int, int>> votes;
    forEachGpuPort([&](PortRef port, int subnet) { ++votes[getPortClass(port)][-subnet]; });
    std::set<DeviceId> reported;
    for (const Finding &finding : out)
        for (const CageRef cage : finding.cages)
            if (finding.rule == Rule::Unreachable)
                reported.insert(cage.device);
    PortFaultCollector faults(subnets, Rule::Unreachable);
    forEachGpuPort([&](PortRef port, int subnet) {
        if (findMostCommon(votes[getPortClass(port)]) != -subnet && !reported.contains(port.device))
            faults.add(port, Severity::Warning, OutlierPort,
                       ProblemText::tr(
                           "There is no path from this port to the same port on the other servers. Connect its leaf "
                           "to theirs, or move the cable."));
    });
    faults.flushTo(out);
}

bool isLeafPartitionPoint(const SwitchGraph &graph, SwitchId failed)
{
    DisjointSets sets(graph.switchCount());
    for (const SwitchLink &link : graph.links())
        if (link.a != failed && link.b != failed)
            sets.unite(std::size_t(link.a), std::size_t(link.b));
    const std::vector<int> componentBySwitch = sets.computeSetIndices();
    std::set<int> components;
    for (const SwitchId id : graph.switches())
        if (id != failed && graph.isLeaf(id))
            components.insert(componentBySwitch[std::size_t(id)]);
    return components.size() > 1;
}

void checkSinglePoints(const Subnets &subnets, const Subnet &subnet, Findings &out)
{
    const SwitchGraph graph = subnets.buildSwitchGraph(subnet, [](const Attachment &) { return true; });
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> undirected(graph.switchCount());
    for (const SwitchId id : graph.switches())
        for (const ParallelLinkGroup &linkGroup : graph.linkGroups(id))
            if (id < linkGroup.to)
                boost::add_edge(std::size_t(id), std::size_t(linkGroup.to), undirected);
    std::vector<std::size_t> articulationPoints;
    boost::articulation_points(undirected, std::back_inserter(articulationPoints));
    const auto addNote = [&](std::size_t index, int discriminator, const ProblemText &problem) {
        const DeviceId id = subnet.switches[index];
        out.push_back(makeDeviceFinding(Rule::SinglePoint, Severity::Note, subnets.device(id).name, problem, {id},
                                        discriminator));
    };
    for (const std::size_t vertex : articulationPoints)
        if (isLeafPartitionPoint(graph, SwitchId(vertex)))
            addNote(vertex, 0,
                    ProblemText::tr("Failure of this switch partitions the network between hosts on other switches."));
    for (const SwitchId id : graph.switches())
        if (graph.isLeaf(id) && graph.countArcs(id) == 1 && graph.hostPorts(id).size() < graph.hostPortCount())
            addNote(std::size_t(id), 1,
                    ProblemText::tr("This switch has a single uplink, whose failure partitions the network."));
}

} // namespace

TopicReport assessReachability(const Subnets &subnets, Findings &out)
{
    if (subnets.rdma.empty())
        return makeNotApplicableReport(Tr::tr("No host is linked to a switch"));
    checkUnlinkedHosts(subnets, out);
    std::map<std::pair<Network, Protocol>, std::vector<const Subnet *>> byKind;
    for (const std::vector<Subnet> *list : {&subnets.rdma, &subnets.management})
        for (const Subnet &subnet : *list)
            byKind[{subnet.network, subnet.protocol}].push_back(&subnet);
    QStringList summaries;
    for (const auto &[kind, peerSubnets] : byKind) {
        std::size_t portCount = 0;
        for (const Subnet *subnet : peerSubnets)
            portCount += subnet->attachments.size();
        summaries << Tr::tr("%1: %2 on %3")
                         .arg(getNetworkTitle(kind.first), Tr::tr("%Ln host port(s)", nullptr, int(portCount)),
                              Tr::tr("%Ln fabric(s)", nullptr, int(peerSubnets.size())));
        if (peerSubnets.size() > 1) {
            checkPartitionedHosts(subnets, peerSubnets, out);
            checkOutlierPorts(subnets, peerSubnets, out);
        }
    }
    return {.summary = summaries.join("; ")};
}

TopicReport assessSinglePoints(const Subnets &subnets, Findings &out)
{
    if (subnets.rdma.empty())
        return makeNotApplicableReport(Tr::tr("No host is linked to a switch"));
    const std::size_t previousFindingCount = out.size();
    std::map<std::pair<DeviceId, Network>, std::set<DeviceId>> switchesByHost;
    std::map<DeviceId, int> hostPortCounts;
    int maxHostPortCount = 0;
    for (const Subnet &subnet : subnets.rdma) {
        checkSinglePoints(subnets, subnet, out);
        for (const Attachment &attachment : subnet.attachments) {
            switchesByHost[{attachment.host.device, subnets.fabric.network(subnets.plan, *attachment.link)}].insert(
                attachment.switchPort.device);
            maxHostPortCount = std::max(maxHostPortCount, ++hostPortCounts[attachment.switchPort.device]);
        }
    }
    const QString fabricSummary =
        out.size() == previousFindingCount
            ? Tr::tr("None between switches")
            : Tr::tr("%1 between switches").arg(toDisplayString(double(out.size() - previousFindingCount)));
    std::map<Network, std::vector<DeviceId>> singleHomed;
    for (const auto &[host, switches] : switchesByHost)
        if (switches.size() == 1)
            singleHomed[host.second].push_back(host.first);
    QStringList summaries{fabricSummary,
                          Tr::tr("a leaf failure disconnects up to %Ln host port(s)", nullptr, maxHostPortCount)};
    for (const auto &[network, hosts] : singleHomed) {
        summaries << Tr::tr("%1: %Ln single-homed host(s)", nullptr, int(hosts.size())).arg(getNetworkTitle(network));
        out.push_back(makeDeviceFinding(
            Rule::SinglePoint, Severity::Note, subnets.formatDeviceNames(hosts),
            ProblemText::tr("%1 network: these hosts are single-homed, so one switch failure disconnects them.")
                .arg(getNetworkTitle(network)),
            hosts, 2 + int(network)));
    }
    return {.summary = summaries.join("; ")};
}

} // namespace railyard::topics
