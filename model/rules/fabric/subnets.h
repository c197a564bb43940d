#pragma once

#include "model/core/id_vector.h"
#include "model/plan/settings.h"
#include "model/routing/switch_graph.h"
#include "model/rules/fabric/readiness.h"

namespace railyard {

/// A host's link to a switch.
struct Attachment {
    PortRef host;
    PortRef switchPort;
    const Link *link = nullptr;
};

/// Connected switches and the hosts on them: a fabric, a plane, or a separate rail.
struct Subnet {
    Network network = Network::Compute;
    Protocol protocol = Protocol::InfiniBand;
    std::vector<DeviceId> switches;
    std::vector<Attachment> attachments; ///< Never empty.
    std::vector<const Link *> switchLinks;
    bool isImported = false; ///< Some switch's model, or some installed cable's part, is not known.

    template <typename Visitor>
    void forEachPort(Visitor visit) const
    {
        for (const Attachment &attachment : attachments) {
            visit(attachment.host, *attachment.link);
            visit(attachment.switchPort, *attachment.link);
        }
        for (const Link *link : switchLinks) {
            visit(link->a, *link);
            visit(link->b, *link);
        }
    }
};

/// The input of the readiness rules. Valid for the lifetime of its constructor arguments.
struct Subnets {
    enum class DownLinkPolicy : std::uint8_t { Exclude, TreatAsUp };

    Subnets(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric,
            DownLinkPolicy downLinkPolicy = DownLinkPolicy::Exclude);

    /// Returns the RDMA subnets that run `protocol`.
    std::vector<const Subnet *> filterByProtocol(Protocol protocol) const;
    /// Returns the lower-tier and the upper-tier device of `link`; nullopt if both are in one tier.
    std::optional<std::pair<DeviceId, DeviceId>> findLowerAndUpper(const Link &link) const;
    /// Builds a graph whose switches and links are indexed as in `subnet`. Only the attachments that pass `isSelected`
    /// become host ports.
    SwitchGraph buildSwitchGraph(const Subnet &subnet, const std::function<bool(const Attachment &)> &isSelected) const;

    const Device &device(DeviceId id) const { return plan.devices()[id]; }
    int getHall(DeviceId id) const;
    /// The first few names, and how many more there are.
    QString formatDeviceNames(const std::vector<DeviceId> &devices) const;
    /// "Compute network of leaf-01".
    QString formatSubnetName(const Subnet &subnet) const;

    const Plan &plan;
    const Fabric &fabric;
    EffectiveSettings settings;
    std::vector<Subnet> rdma; ///< Compute and storage.
    std::vector<Subnet> management;
    IdVector<DeviceId, std::uint8_t> isLinked; ///< Whether a host has a link on some network other than management.
};

QString getNetworkTitle(Network network);

} // namespace railyard
