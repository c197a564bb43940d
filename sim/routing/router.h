#pragma once

#include "sim/routing/balancer.h"

namespace railyard::sim {

/// The delay of a connection, averaged over its paths.
struct PathDelay {
    double oneWay = 0;            ///< Seconds from adapter to adapter, both included.
    double forwardingPerByte = 0; ///< Seconds for each byte of a packet that switches store before they forward it.
};

/// Converts connections between ranks to resource uses. The resources must outlive the router.
class Router {
public:
    Router(const Resources &resources, std::uint64_t seed);

    const Resources &resources() const { return m_resources; }
    Balancer &balancer() const { return *m_balancer; }

    /// `outage` must outlive the router, and may change between calls.
    void setOutage(const Outage &outage) { m_balancer->setOutage(m_nextHops, *(m_outage = &outage)); }

    bool canReach(RankId from, RankId to) const { return !pairPorts(from, to).empty(); }
    /// Adds a connection that carries `share` bytes for each byte of its flow, split over the planes common to both
    /// ranks. Connections with different keys hash independently. Throws SimulationError if a port drops its packets.
    PathDelay routeConnection(RankId from, RankId to, double share, std::uint64_t key, UsageAccumulator &usage);
    /// A tree of switches that takes a byte from each member, and returns the sum to each.
    struct ReductionTree {
        RankId root{};
        std::uint64_t key = 0;                            ///< Trees with different keys prefer different links.
        std::set<std::pair<HostPortId, SwitchId>> joined; ///< The root's port identifies the plane.
    };
    /// Adds the links that join a member, which must reach the root, to the tree.
    PathDelay joinTree(RankId member, ReductionTree &tree, UsageAccumulator &usage);

private:
    struct PortPair {
        HostPortId from{};
        HostPortId to{};
        double share = 0;
    };
    using Ports = QVarLengthArray<HostPortId, 2>;

    QVarLengthArray<PortPair, 4> pairPorts(RankId from, RankId to) const;
    QVarLengthArray<PortPair, 4> pairPorts(const Ports &sources, const Ports &targets) const;

    /// Returns the bytes on the wire relative to those at the transport's MTU.
    double computePacketOverhead() const;

    const Resources &m_resources;
    NextHops m_nextHops;
    std::unique_ptr<Balancer> m_balancer;
    std::uint64_t m_seed;
    const Outage *m_outage = nullptr;
    std::vector<ResourceUse> m_path;
};

} // namespace railyard::sim
