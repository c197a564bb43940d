#include "model/import/discovered_fabric.h"

#include "model/core/parse_error.h"

namespace railyard {

int DiscoveredFabric::addNode(const Node &node, int line)
{
    if (node.portCount < 1 || node.portCount > maxPortsPerNode)
        throw ParseError{line, Tr::tr("InfiniBand port numbers range from 1 to %1.").arg(maxPortsPerNode)};
    const int index = m_indexById.value(node.id, int(m_nodes.size()));
    if (index == std::ssize(m_nodes)) {
        m_indexById.insert(node.id, index);
        m_nodes.push_back({node.id, node.role, node.description});
    }
    Node &existing = m_nodes[index];
    if (existing.role != node.role)
        throw ParseError{line, Tr::tr("%1 appears with two different node types.").arg(node.id)};
    m_portCount += std::max(0, node.portCount - existing.portCount);
    existing.portCount = std::max(existing.portCount, node.portCount);
    if (std::ssize(m_nodes) > maxNodes || m_portCount > maxPorts)
        throw ParseError{line, Tr::tr("The fabric exceeds the limit of %1 nodes or %2 ports.")
                                   .arg(toDisplayString(maxNodes), toDisplayString(maxPorts))};
    return index;
}

void DiscoveredFabric::addLink(Port a, Port b, Speed speed, int line)
{
    if (m_nodes[a.node].isAggregationNode() || m_nodes[b.node].isAggregationNode())
        return;
    if (a == b)
        throw ParseError{line, Tr::tr("%1 is linked to itself.").arg(formatPort(a))};
    for (const auto &[from, to] : {std::pair{a, b}, {b, a}}) {
        if (from.number < 1 || from.number > m_nodes[from.node].portCount)
            throw ParseError{line, Tr::tr("%1 does not exist: the node's last port is %2.")
                                       .arg(formatPort(from), QString::number(m_nodes[from.node].portCount))};
        Peer &peer = m_peers.try_emplace(from, Peer{to, speed}).first->second;
        if (peer.port != to)
            throw ParseError{line, Tr::tr("%1 is linked both to %2 and to %3.")
                                       .arg(formatPort(from), formatPort(peer.port), formatPort(to))};
        if (speed.total() < peer.speed.total())
            peer.speed = speed;
    }
}

QString DiscoveredFabric::formatPort(Port port) const
{
    const Node &node = m_nodes[port.node];
    return Tr::tr("\"%1\" port %2")
        .arg(node.description.isEmpty() ? node.id : node.description, QString::number(port.number));
}

} // namespace railyard
