#pragma once

#include "model/physical/link.h"
#include "model/plan/plan.h"

namespace railyard {

struct FabricCounts {
    int gpuCount = 0;
    int serverCount = 0;
    int adapterCount = 0; ///< One for each GPU of a known server; one for each adapter record of an imported host.
    int switchCount = 0;
    int storageSwitchCount = 0;
    int managementSwitchCount = 0;
    int leafCount = 0; ///< leafCount, spineCount and coreCount cover only the compute network.
    int spineCount = 0;
    int coreCount = 0;
    int linkCount = 0; ///< Links that are up. The next three counts cover only the compute network.
    int hostLinkCount = 0;
    int leafSpineLinkCount = 0;
    int spineCoreLinkCount = 0;
    int downLinkCount = 0;
    /// The worst ratio of downward to upward bandwidth on a leaf that has uplinks; 1 where none has.
    double oversubscription = 1;
};

/// The topology of the link graph. Down links are included, so that a fault does not turn a leaf into a core.
class Fabric {
public:
    Fabric() = default;
    Fabric(const Plan &plan, const std::vector<Link> &links);

    /// Returns the tier of a switch.
    Tier tier(DeviceId device) const { return m_tiers[std::size_t(device)]; }
    /// For a switch, returns the most important network that the hosts below it use it for; for a host, the most
    /// important network it is on.
    Network network(DeviceId device) const { return m_networks[std::size_t(device)]; }
    /// Returns the network of the link's host port, or else of its switches. Storage ports may share the compute
    /// fabric's switches.
    Network network(const Plan &plan, const Link &link) const;
    const FabricCounts &counts() const { return m_counts; }

private:
    void computeCounts(const Plan &plan, const std::vector<Link> &links);

    void assignNetworks(const Plan &plan, const std::vector<Link> &links);

    std::vector<Tier> m_tiers; ///< m_tiers and m_networks are indexed by device id.
    std::vector<Network> m_networks;
    FabricCounts m_counts;
};

/// The rail of a host's port: the index of its GPU or, where GPUs are not known, the number in its adapter's name.
std::optional<int> findRail(const Plan &plan, PortRef port);

/// Returns the host end of `link`, if the other end is on a switch.
std::optional<PortRef> findHostEnd(const Plan &plan, const Link &link);

inline PortRef getOtherEnd(const Link &link, PortRef end)
{
    return link.a == end ? link.b : link.a;
}

} // namespace railyard
