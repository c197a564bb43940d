#pragma once

#include "model/routing/forwarding.h"
#include "sim/routing/failover_router.h"

namespace railyard::sim {

/// The traffic of one connection from a leaf to a host port.
struct RouteRequest {
    SwitchId from{};
    HostPortId to{};
    double share = 1;
    std::uint64_t entropy = 0; ///< Input to the switches' hash function.
};

/// A strategy for choosing among the shortest paths.
class Balancer {
public:
    virtual ~Balancer() = default;

    /// Appends the arcs of `request` to `arcs` in topological order.
    virtual void route(const RouteRequest &request, std::vector<ResourceUse> &arcs) = 0;
    /// Removes the load of ended connections with these `uses`.
    void release(std::span<const ResourceUse> uses) { addLoad(uses, -1); }
    /// Adds the load of `uses`, scaled by the multiplier.
    virtual void addLoad(std::span<const ResourceUse>, double) {}
    virtual void releaseAll() {}
    /// Makes route() avoid the links in `outage`, and throw a SimulationError with no message if no path exists.
    void setOutage(NextHops &nextHops, const Outage &outage) { m_failoverRouter.emplace(nextHops, outage); }
    /// Identifies how paths are chosen, for the explanation of a collision.
    virtual NoteKind getPathSelection() const = 0;

protected:
    std::optional<FailoverRouter> m_failoverRouter;
};

/// Both arguments must outlive the result.
std::unique_ptr<Balancer> makeBalancer(const Resources &resources, NextHops &nextHops);
std::unique_ptr<Balancer> makeSprayBalancer(const Resources &resources, NextHops &nextHops);

} // namespace railyard::sim
