#pragma once

#include "model/catalog/mode.h"
#include "model/plan/ids.h"
#include "model/routing/switch_graph.h"
#include "sim/network/link_settings.h"
#include "sim/network/statement.h"

#include <QVarLengthArray>

#include <array>
#include <set>

namespace railyard {
class Analysis;
}

namespace railyard::sim {

enum class RankId : std::uint32_t {};
enum class DomainId : std::uint32_t {};

/// A cluster's links are numbered with those between switches first, and then those of the host ports. Link n has the
/// directions 2n, which leaves the host or the switch `a`, and 2n + 1.
enum class DirectedLink : std::uint32_t {};

struct LinkProperties {
    Mbps rate;
    Millimetres length;
    int planLinkIndex = -1;            ///< Index in Analysis::links(); -1 on a synthetic fabric.
    bool isReversed = false;           ///< The first direction runs from Link::b to Link::a.
    std::array<DeviceId, 2> senders{}; ///< Indexed by direction, as is `settings`.
    std::array<SettingsId, 2> settings{};
};

struct HostPort {
    LinkProperties properties;
    RankId rank{};
};

/// A GPU with its adapter, or an adapter alone where GPUs are not known.
struct Rank {
    QString name;
    QVarLengthArray<HostPortId, 2> ports; ///< Ports whose link is up, ordered by plane.
    QString server;                       ///< Empty on a synthetic fabric.
    DeviceId device{};
    int railIndex = 0;
    double pcieRate = 0; ///< Bytes per second between the GPU and its adapter; 0 where not known.
};

/// Ranks that reach each other without the fabric. A rank without NVLink is a domain by itself.
struct NvlinkDomain {
    QString name;
    std::vector<RankId> ranks;
    double nvlinkRate = 0; ///< NVLink bytes per second of one GPU.
    std::set<QString> tenants;
};

/// The storage ports of one host, as a rank that is in no domain.
struct StorageEndpoint {
    RankId rank{};
    bool isTarget = false; ///< The host is a storage node, and not a GPU server.
};

/// The hardware that determines which transports a cluster supports. Ids are lower case; unknown parts are omitted.
struct HardwareInventory {
    std::set<Protocol> protocols;
    std::set<QString> switches;
    std::set<QString> adapters;
    /// Minimum, over the switches of unknown model, of each switch's highest lane rate. Indicates their generation.
    std::optional<Mbps> unknownSwitchLaneRate;
};

/// The simulator's input: the links of a fabric that are up, and the ranks attached to them.
struct Cluster {
    SwitchGraph graph;
    /// Empty for the virtual switch inserted in a direct link between two hosts.
    IdVector<SwitchId, QString> switchNames;
    std::vector<LinkProperties> switchLinks; ///< Parallel to the graph's links.
    IdVector<HostPortId, HostPort> ports;
    IdVector<RankId, Rank> ranks;
    IdVector<DomainId, NvlinkDomain> domains; ///< In scheduler allocation order.
    std::vector<StorageEndpoint> storage;     ///< Storage ranks come last in `ranks`.
    HardwareInventory hardware;
    std::optional<FabricSettings> settings; ///< Unset on a synthetic fabric.
    IdVector<SettingsId, LinkSettings> linkSettings{LinkSettings()};
    Notes notes; ///< Assumptions and omissions.

    std::size_t gpuCount() const { return ranks.size() - storage.size(); }
    std::size_t linkCount() const { return switchLinks.size() + ports.size(); }
    /// Returns nullopt for a link between switches.
    std::optional<HostPortId> findHostPort(std::size_t link) const
    {
        return link < switchLinks.size() ? std::nullopt : std::optional(HostPortId(link - switchLinks.size()));
    }
    const LinkProperties &linkProperties(std::size_t link) const
    {
        return findHostPort(link) ? ports[*findHostPort(link)].properties : switchLinks[link];
    }
    /// Returns the name of the switch or rank that transmits on `link`.
    const QString &senderName(DirectedLink link) const
    {
        const std::optional<HostPortId> port = findHostPort(std::size_t(link) / 2);
        if (!port)
            return switchNames[graph.tail(ArcId(link))];
        return std::size_t(link) % 2 == 0 ? ranks[ports[*port].rank].name : switchNames[graph.getLeaf(*port)];
    }
};

struct LeafSpineShape {
    int leafCount = 0;
    int spineCount = 0;
    int hostsPerLeaf = 0;
    Mbps rate;
};

/// One link for each leaf and spine, and host h on leaf h / hostsPerLeaf.
Cluster buildCluster(const LeafSpineShape &shape);

enum class StoragePorts : std::uint8_t { Excluded, Included };

/// The compute network of a plan. Hosts are ordered by name.
Cluster buildCluster(const Analysis &analysis, StoragePorts storage = StoragePorts::Excluded);

inline DirectedLink reverseDirection(DirectedLink link)
{
    return DirectedLink(std::size_t(link) ^ 1);
}

} // namespace railyard::sim
