#include "sim/routing/router.h"

#include "model/core/hash.h"
#include "sim/network/simulation_error.h"

namespace railyard::sim {

Router::Router(const Resources &resources, std::uint64_t seed)
    : m_resources(resources), m_nextHops(resources.graph()), m_balancer(makeBalancer(resources, m_nextHops)),
      m_seed(seed)
{
}

QVarLengthArray<Router::PortPair, 4> Router::pairPorts(RankId from, RankId to) const
{
    const auto &ranks = m_resources.cluster().ranks;
    if (!m_outage)
        return pairPorts(ranks[from].ports, ranks[to].ports);
    std::array upPorts{ranks[from].ports, ranks[to].ports};
    for (Ports &ports : upPorts)
        ports.removeIf([&](HostPortId port) { return (*m_outage)[m_resources.hostTx(port)] != 0; });
    return pairPorts(upPorts[0], upPorts[1]);
}

/// Each port sends to its counterpart, or else to the next port that it can reach, in proportion to its rate.
QVarLengthArray<Router::PortPair, 4> Router::pairPorts(const Ports &sources, const Ports &targets) const
{
    const Cluster &cluster = m_resources.cluster();
    const auto getComponent = [&](HostPortId port) {
        return cluster.graph.connectedComponent(cluster.graph.getLeaf(port));
    };
    QVarLengthArray<PortPair, 4> pairs;
    double total = 0;
    for (qsizetype plane = 0; plane < std::max(sources.size(), targets.size()) && !sources.empty(); ++plane) {
        const HostPortId source = sources[plane % sources.size()];
        for (qsizetype step = 0; step < targets.size(); ++step) {
            const HostPortId target = targets[(plane + step) % targets.size()];
            if (getComponent(source) != getComponent(target))
                continue;
            const Mbps rate = std::min(cluster.ports[source].properties.rate, cluster.ports[target].properties.rate);
            pairs.push_back({source, target, double(rate.value)});
            total += double(rate.value);
            break;
        }
    }
    for (PortPair &pair : pairs)
        pair.share /= total;
    return pairs;
}

/// Two adapters agree on the smaller of their MTUs, and never probe the path between them.
double Router::computePacketOverhead() const
{
    const Bytes payload = std::min(m_resources.rules(m_path.front().resource).hostPayload,
                                   m_resources.rules(m_path.back().resource).hostPayload);
    for (const ResourceUse &use : m_path)
        if (m_resources.rules(use.resource).maxPayload < payload)
            throw SimulationError{SimulationError::Kind::Unreachable,
                                  Tr::tr("The MTU of a switch port on %1 is too small for packets of %2. All are "
                                         "dropped, so the traffic cannot complete.")
                                      .arg(m_resources.formatName(use.resource), toDisplayString(payload))};
    return m_resources.transport().payloadShare() / m_resources.transport().payloadShare(payload);
}

PathDelay Router::routeConnection(RankId from, RankId to, double share, std::uint64_t key, UsageAccumulator &usage)
{
    PathDelay delay{.oneWay = m_resources.transport().adapterLatency.value};
    for (const PortPair &pair : pairPorts(from, to)) {
        const double portShare = share * pair.share;
        m_path.assign(1, {m_resources.hostTx(pair.from), portShare});
        m_balancer->route({m_resources.graph().getLeaf(pair.from), pair.to, portShare,
                           hashCombine(hashCombine(hashCombine(0, m_seed), key), std::uint64_t(pair.to))},
                          m_path);
        m_path.push_back({m_resources.hostRx(pair.to), portShare});
        const double overhead = m_resources.isUniform() ? 1 : computePacketOverhead();
        for (const ResourceUse &use : m_path) {
            const Resources::Properties &properties = m_resources[use.resource];
            usage.add(use.resource, use.coefficient * overhead);
            delay.oneWay += properties.latency * use.coefficient / share;
            if (m_resources.transport().storesAndForwards && &use != m_path.data())
                delay.forwardingPerByte += properties.linkCount / properties.lineRate * use.coefficient / share;
        }
    }
    return delay;
}

PathDelay Router::joinTree(RankId member, ReductionTree &tree, UsageAccumulator &usage)
{
    const SwitchGraph &graph = m_resources.graph();
    PathDelay delay;
    for (const PortPair &pair : pairPorts(member, tree.root)) {
        double latency = m_resources.transport().adapterLatency.value;
        const auto useBothDirections = [&](ResourceId forward, ResourceId reverse) {
            usage.add(forward, pair.share);
            usage.add(reverse, pair.share);
            latency += m_resources[forward].latency;
        };
        useBothDirections(m_resources.hostTx(pair.from), m_resources.hostRx(pair.from));
        const SwitchId root = graph.getLeaf(pair.to);
        for (SwitchId switchId = graph.getLeaf(pair.from);
             switchId != root && tree.joined.emplace(pair.to, switchId).second;) {
            const auto linkGroups = m_nextHops.findNextHops(switchId, root);
            const ParallelLinkGroup &linkGroup = *linkGroups[tree.key % linkGroups.size()];
            const ArcId arc = linkGroup.arcs[tree.key / linkGroups.size() % linkGroup.arcs.size()];
            useBothDirections(Resources::toResourceId(arc), Resources::toResourceId(SwitchGraph::reverseArc(arc)));
            switchId = linkGroup.to;
        }
        delay.oneWay = std::max(delay.oneWay, latency + m_resources[m_resources.hostRx(pair.to)].latency);
    }
    return delay;
}

} // namespace railyard::sim
