#pragma once

#include "model/core/units.h"

#include <QHash>
#include <QStringList>

#include <map>
#include <vector>

namespace railyard {

/// A running InfiniBand fabric as discovery tools report it: chips and their ports, before they are converted to
/// devices. Several files can add to one instance. Functions that take a line number throw ParseError.
class DiscoveredFabric {
public:
    enum class Role : std::uint8_t { Switch, Adapter, Router };

    struct Node {
        QString id; ///< "0x" and the 16 digits of a GUID, or a simulator's free text.
        Role role = Role::Adapter;
        QString description;
        int portCount = 0;

        /// True for SHARP's engine, which appears as an adapter on a port that has no cage.
        bool isAggregationNode() const { return role == Role::Adapter && description.endsWith("Aggregation Node"); }
        /// Returns whether a plan can represent this node.
        bool isDevice() const { return role != Role::Router && !isAggregationNode(); }
    };

    struct Port {
        int node = 0;
        int number = 0; ///< From 1.

        auto operator<=>(const Port &) const = default;
    };

    struct Peer {
        Port port;
        Speed speed;
    };

    static constexpr int maxNodes = 200'000;
    static constexpr int maxPortsPerNode = 255;
    static constexpr int maxPorts = 1'000'000;

    /// Returns the index of the node with this id, adding the node if it is new.
    int addNode(const Node &node, int line);
    /// Adds a link. If the two ends report different speeds, the slower applies. A link to an aggregation node is not
    /// stored.
    void addLink(Port a, Port b, Speed speed, int line);

    const std::vector<Node> &nodes() const { return m_nodes; }
    /// Holds each link twice, once from each end.
    const std::map<Port, Peer> &peers() const { return m_peers; }
    QString formatPort(Port port) const;

    /// What was read, and what was skipped and why.
    QStringList notes;

private:
    std::vector<Node> m_nodes;
    QHash<QString, int> m_indexById;
    std::map<Port, Peer> m_peers;
    int m_portCount = 0;
};

} // namespace railyard
