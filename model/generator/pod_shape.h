#pragma once

#include "model/cabling/mode_choice.h"
#include "model/generator/pod.h"

namespace railyard {

/// How one kind of link is set up at both ends.
struct LinkKind {
    ModePair modes;  ///< `a` is the host, or the lower switch.
    Watts plugWatts; ///< Maximum plug power in a switch cage.

    Mbps speed() const { return modes.portSpeed(); }
    int portsPerCage() const { return modes.b.portCount(); }
};

/// A server's port, with its rail and plane.
struct ServerPort {
    int cage = 0; ///< Relative to the host's first cage of that network.
    int port = 0;
    int rail = 0;
    int plane = 0;
};

/// Switches connected to the spines besides the servers' leaves. Each is allocated as many uplinks as a leaf.
struct ExtraLeaves {
    int storageLeafCount = 0;
    int borderCount = 0;

    int count() const { return storageLeafCount + borderCount; }
};

/// The dimensions of a fabric, before any device is created. Counts are per plane unless stated otherwise. A unit
/// (scalable unit) is the servers that share a set of leaves.
struct PodShape {
    DevicePartPtr server;
    DevicePartPtr switchPart;
    Network network = Network::Compute;
    ExtraLeaves extra;
    LinkKind hostLink;
    LinkKind fabric;
    std::vector<ServerPort> hostPorts; ///< The ports of one server, over all planes.
    int serverCount = 0;
    int planeCount = 1; ///< Rails that are not joined count as planes.
    int tierCount = 1;
    int serversPerUnit = 0;
    int unitCount = 0;
    int leavesPerUnit = 1;
    int uplinksPerLeaf = 0;
    int leavesPerPod = 0; ///< Every leaf of a pod links to every spine of that pod. Two tiers are one pod.
    int spinesPerPod = 0;
    int uplinksPerSpine = 0;
    int coresPerGroup = 0; ///< A core group joins the same spine of every pod.

    int leafCount() const { return unitCount * leavesPerUnit + extra.count(); }
    int podCount() const { return tierCount > 1 ? (leafCount() + leavesPerPod - 1) / leavesPerPod : 0; }
    int spineCount() const { return podCount() * spinesPerPod; }
    int coreCount() const { return spinesPerPod * coresPerGroup; }
    int portsPerServer() const { return int(hostPorts.size()) / planeCount; }
    /// Returns the first of the cages used for uplinks, which are a switch's last cages.
    int firstUplinkCage(int uplinkCount) const;
};

/// Returns the shape for `request`, or an error with the limit it exceeds and the nearest valid request.
Result<PodShape> computePodShape(const Catalog &catalog, const PodRequest &request, ExtraLeaves extra = {},
                                 Network network = Network::Compute);

QString formatPodTitle(const PodShape &shape, int serverCount);

/// Returns the number of cages in the switch's first (main) cage group.
int countFabricCages(const DevicePart &switchPart);

} // namespace railyard
