// Oversubscription and bisection bandwidth: metrics that follow from the engineer's design, and that no rule checks.
#include "model/core/disjoint_sets.h"
#include "model/plan/labels.h"
#include "model/rules/fabric/topics.h"

#include <QLocale>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

namespace railyard::topics {
namespace {

QString formatRatio(double ratio)
{
    return Tr::tr("%1:1").arg(QLocale().toString(roundToHundredths(ratio)));
}

class FlowNetwork {
public:
    explicit FlowNetwork(std::size_t vertexCount) : m_graph(vertexCount) {}

    void addArc(std::size_t from, std::size_t to, Mbps capacity)
    {
        const auto forwardArc = boost::add_edge(from, to, Arc{capacity.value}, m_graph).first;
        const auto reverseArc = boost::add_edge(to, from, Arc{0, 0, forwardArc}, m_graph).first;
        m_graph[forwardArc].reverse = reverseArc;
    }

    Mbps computeMaxFlow(std::size_t source, std::size_t sink)
    {
        return {boost::push_relabel_max_flow(m_graph, source, sink, get(&Arc::capacity, m_graph),
                                             get(&Arc::residual, m_graph), get(&Arc::reverse, m_graph),
                                             get(boost::vertex_index, m_graph))};
    }

private:
    struct Arc {
        std::int64_t capacity = 0;
        std::int64_t residual = 0;
        boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor reverse;
    };
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc> m_graph;
};

/// Orders the host ports by hall, pod and leaf, so that the two halves are split at the fabric's bottleneck.
std::vector<Attachment> sortForBisection(const Subnets &subnets, const Subnet &subnet)
{
    DisjointSets pods(subnets.plan.devices().idBound());
    for (const Link *link : subnet.switchLinks)
        if (const auto ends = subnets.findLowerAndUpper(*link); ends && subnets.fabric.tier(ends->first) == Tier::Leaf)
            pods.unite(std::size_t(ends->first), std::size_t(ends->second));
    const std::vector<int> podByDevice = pods.computeSetIndices();
    std::vector<Attachment> ports;
    std::ranges::copy_if(subnet.attachments, std::back_inserter(ports), [&](const Attachment &attachment) {
        return subnets.device(attachment.host.device).part->server.role != HostRole::FabricManager &&
               subnets.fabric.network(subnets.plan, *attachment.link) == subnet.network;
    });
    std::ranges::stable_sort(ports, {}, [&](const Attachment &attachment) {
        return std::tuple(subnets.getHall(attachment.switchPort.device),
                          podByDevice[std::size_t(attachment.switchPort.device)], attachment.switchPort.device);
    });
    return ports;
}

struct Cut {
    Mbps flow;  ///< Maximum flow from one half of the host ports to the other.
    Mbps ideal; ///< The flow that a single switch would carry.
};

/// Computes one cut. The true bisection is the minimum over all ways to halve the ports, so any one cut is an upper
/// bound.
Cut computeBisectionCut(const Subnets &subnets, const Subnet &subnet)
{
    const std::size_t source = subnets.plan.devices().idBound();
    const std::size_t sink = source + 1;
    std::map<std::pair<std::size_t, std::size_t>, Mbps> capacities;
    for (const Link *link : subnet.switchLinks)
        for (const PortRef end : {link->a, link->b})
            capacities[{std::size_t(end.device), std::size_t(getOtherEnd(*link, end).device)}] += link->speed.total();
    const std::vector<Attachment> ports = sortForBisection(subnets, subnet);
    Mbps sent;
    Mbps received;
    for (std::size_t index = 0; index < ports.size(); ++index) {
        const bool isSender = index < ports.size() / 2;
        const auto leaf = std::size_t(ports[index].switchPort.device);
        capacities[isSender ? std::pair(source, leaf) : std::pair(leaf, sink)] += ports[index].link->speed.total();
        (isSender ? sent : received) += ports[index].link->speed.total();
    }
    FlowNetwork network(sink + 1);
    for (const auto &[ends, capacity] : capacities)
        if (ends.first != ends.second)
            network.addArc(ends.first, ends.second, capacity);
    return {network.computeMaxFlow(source, sink), std::min(sent, received)};
}

} // namespace

TopicReport assessOversubscription(const Subnets &subnets)
{
    std::map<DeviceId, Mbps> up;
    IdVector<DeviceId, Mbps> down(subnets.plan.devices().idBound());
    for (const Subnet &subnet : subnets.rdma) {
        for (const Attachment &attachment : subnet.attachments)
            if (subnets.fabric.network(subnets.plan, *attachment.link) == subnet.network)
                down[attachment.switchPort.device] += attachment.link->speed.total();
        for (const Link *link : subnet.switchLinks)
            if (const auto ends = subnets.findLowerAndUpper(*link)) {
                up[ends->first] += link->speed.total();
                down[ends->second] += link->speed.total();
            }
    }
    std::map<std::pair<Network, Tier>, std::map<double, std::vector<DeviceId>, std::greater<>>> byRatio;
    for (const auto &[id, rate] : up)
        if (down[id] > Mbps{})
            byRatio[{subnets.fabric.network(id), subnets.fabric.tier(id)}]
                   [roundToHundredths(double(down[id].value) / double(rate.value))]
                       .push_back(id);
    if (byRatio.empty())
        return makeNotApplicableReport(Tr::tr("No switch has both hosts and uplinks"));
    TopicReport report;
    QStringList worstRatios;
    for (const auto &[tier, ratios] : byRatio) {
        const QString name =
            (tier.second == Tier::Leaf ? Tr::tr("%1 leaves", "network name") : Tr::tr("%1 spines", "network name"))
                .arg(getNetworkTitle(tier.first));
        worstRatios << (ratios.size() == 1 ? Tr::tr("%1 %2") : Tr::tr("%1 up to %2"))
                           .arg(name, formatRatio(ratios.begin()->first));
        for (const auto &[ratio, switches] : ratios)
            report.details.push_back(
                {Tr::tr("%1 on %2").arg(formatRatio(ratio), subnets.formatDeviceNames(switches)), switches});
    }
    report.summary = worstRatios.join("; ");
    return report;
}

TopicReport assessBisection(const Subnets &subnets)
{
    std::map<Network, Cut> cuts;
    for (const Subnet &subnet : subnets.rdma)
        if (const Cut cut = computeBisectionCut(subnets, subnet); cut.ideal > Mbps{}) {
            cuts[subnet.network].flow += cut.flow;
            cuts[subnet.network].ideal += cut.ideal;
        }
    QStringList summaries;
    for (const auto &[network, cut] : cuts)
        summaries << Tr::tr("%1 at most %2 per direction, %3% of full bisection")
                         .arg(getNetworkTitle(network), formatAggregateRate(cut.flow),
                              toDisplayString(std::floor(100 * double(cut.flow.value) / double(cut.ideal.value))));
    return cuts.empty() ? makeNotApplicableReport(Tr::tr("No two hosts share a network"))
                        : TopicReport{.summary = summaries.join("; ")};
}

} // namespace railyard::topics
