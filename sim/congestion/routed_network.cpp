#include "sim/congestion/routed_network.h"

namespace railyard::sim {

RoutedNetwork::RoutedNetwork(const Cluster &healthy, LinkDegradation degradation, const Transport &transport,
                             double adapterEfficiency, std::uint64_t seed)
    : m_degradation(std::move(degradation)),
      m_degradedCluster(m_degradation.empty()
                            ? std::nullopt
                            : std::optional(applyDegradation(healthy, m_degradation, transport.spraysPackets()))),
      m_resources(m_degradedCluster ? *m_degradedCluster : healthy, transport, adapterEfficiency),
      m_router(m_resources, seed), m_congestionModel(m_resources)
{
    for (const auto &[link, share] : m_degradation)
        if (share == 0 && !healthy.findHostPort(link))
            m_removedLinks.push_back(link);
}

std::optional<ResourceId> RoutedNetwork::findResource(DirectedLink link) const
{
    const std::size_t linkIndex = std::size_t(link) / 2;
    if (speedFactor(linkIndex) == 0)
        return std::nullopt;
    const auto removedBeforeCount =
        std::size_t(std::ranges::lower_bound(m_removedLinks, linkIndex) - m_removedLinks.begin());
    return m_resources.toResourceId(DirectedLink(std::size_t(link) - 2 * removedBeforeCount));
}

double RoutedNetwork::speedFactor(std::size_t link) const
{
    const auto found = m_degradation.find(link);
    return found == m_degradation.end() ? 1 : found->second;
}

} // namespace railyard::sim
