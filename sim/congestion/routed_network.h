#pragma once

#include "sim/congestion/steady_state_congestion.h"
#include "sim/network/fault.h"
#include "sim/routing/router.h"

namespace railyard::sim {

/// A cluster with one LinkDegradation applied, routed for one transport. The healthy cluster must outlive it.
class RoutedNetwork {
public:
    RoutedNetwork(const Cluster &healthy, LinkDegradation degradation, const Transport &transport,
                  double adapterEfficiency, std::uint64_t seed);
    Q_DISABLE_COPY_MOVE(RoutedNetwork)

    const Cluster &cluster() const { return m_resources.cluster(); }
    const Resources &resources() const { return m_resources; }
    Router &router() { return m_router; }
    SteadyStateCongestionModel &congestionModel() { return m_congestionModel; }

    // These take the healthy cluster's links.
    /// Returns nullopt if `link` carries no traffic.
    std::optional<ResourceId> findResource(DirectedLink link) const;
    /// Returns the remaining fraction of the rate of `link`.
    double speedFactor(std::size_t link) const;

private:
    LinkDegradation m_degradation;
    std::vector<std::size_t> m_removedLinks; ///< In ascending order.
    std::optional<Cluster> m_degradedCluster;
    Resources m_resources;
    Router m_router;
    SteadyStateCongestionModel m_congestionModel;
};

} // namespace railyard::sim
