#include "model/generator/hall_draft.h"

#include "model/generator/link_kinds.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

constexpr int serversPerStorageNode = 8;
constexpr int storagePortsPerHost = 2;
/// One active and one standby fabric manager, each with two ports.
constexpr int managersPerPlane = 2;

int computeStorageNodeCount(const PodRequest &request)
{
    return request.storageNodeCount > 0 ? request.storageNodeCount
                                        : std::max(2, (request.serverCount - 1) / serversPerStorageNode + 1);
}

/// Returns the first host model with `role` that links to the shape's leaf mode, and the mode of the host's cage.
Result<std::pair<DevicePartPtr, Mode>> findHostModel(const HallDraft &hall, HostRole role, const PodShape &shape)
{
    const Network network = shape.network;
    for (const DevicePartPtr &part : hall.catalog.devices(PartKind::Server))
        if (part->server.role == role && findFirstCage(*part, network) >= 0 &&
            part->slotCount() > findFirstCage(*part, network) + 1)
            if (const auto mode = findLinkingMode(hall.catalog, part, findFirstCage(*part, network), shape.switchPart,
                                                  shape.hostLink.modes.b))
                return std::pair(part, *mode);
    return makeError(Tr::tr("No %1 host in the catalogue is compatible with %2.")
                         .arg(hostRoleNames(role), getModelName(*shape.switchPart)));
}

Result<PodShape> computeStorageShape(const Catalog &catalog, const PodRequest &request)
{
    return computePodShape(
               catalog,
               {.server = request.server,
                .serverCount = request.serverCount + computeStorageNodeCount(request),
                .switchModel = request.storageSwitch.isEmpty() ? request.switchModel : request.storageSwitch,
                .adapter = request.adapter,
                .planeCount = 1,
                .adaptersPerServer = storagePortsPerHost},
               {}, Network::Storage)
        .transform_error([](const QString &error) {
            return Tr::tr("Storage ports: %1 A separate storage network can use a different switch.").arg(error);
        });
}

/// Returns how many hosts a leaf has ports for besides its uplinks, without exceeding the compute leaves'
/// oversubscription.
int computeHostsPerConvergedLeaf(const PodShape &compute, const LinkKind &hostLink, double oversubscription)
{
    const double bandwidth = compute.uplinksPerLeaf * toGbps(compute.fabric.speed()) * oversubscription;
    return std::clamp(int(bandwidth / toGbps(hostLink.speed())), 1,
                      compute.firstUplinkCage(compute.uplinksPerLeaf) * hostLink.portsPerCage());
}

void wireConvergedStorage(HallDraft &hall, const PodShape &storage, const std::vector<DeviceId> &hosts)
{
    const std::span leaves = std::span(hall.compute.planes[0].leaves).last(hall.shape.extra.storageLeafCount);
    const std::size_t hostsPerLeaf =
        computeHostsPerConvergedLeaf(hall.shape, storage.hostLink, hall.request.oversubscription);
    for (std::size_t index = 0; index < hosts.size(); ++index)
        for (int side = 0; side < storagePortsPerHost; ++side) {
            PortAllocator &leaf = leaves[index / hostsPerLeaf * storagePortsPerHost + side];
            if (leaf.allocatedCount == 0)
                hall.getHostBlock(index).switches.push_back(leaf.device);
            const PortRef hostPort{hosts[index],
                                   findFirstCage(*hall.plan.devices()[hosts[index]].part, Network::Storage) + side};
            setMode(hall.plan, hostPort.cageRef(), storage.hostLink.modes.a);
            hall.links.hostLeaf.push_back({hostPort, leaf.allocatePort(hall.plan, storage.hostLink.modes.b)});
        }
}

void wireSeparateStorage(HallDraft &hall, const PodShape &storage, const std::vector<DeviceId> &hosts)
{
    RequiredLinks links;
    const Clos clos = buildClos(hall.plan, storage, hosts, hall.prefix + "storage-", links);
    for (const std::vector<PortPair> *tier : {&links.hostLeaf, &links.leafSpine, &links.spineCore})
        hall.links.auxiliary.insert(hall.links.auxiliary.end(), tier->begin(), tier->end());
    const std::vector<PortAllocator> &leaves = clos.planes[0].leaves;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
        hall.getHostBlock(leaf / storage.leavesPerUnit * storage.serversPerUnit)
            .switches.push_back(leaves[leaf].device);
    hall.contents.central.append_range(clos.upperSwitches);
}

} // namespace

std::vector<DeviceId> HallDraft::listAllHosts() const
{
    std::vector<DeviceId> hosts = servers;
    hosts.append_range(services.hosts);
    return hosts;
}

Result<int> countConvergedLeaves(const Catalog &catalog, const PodRequest &request, const PodShape &shape)
{
    if (shape.switchPart->protocols.infiniBand || request.topology == PodTopology::RailOnly)
        return makeError(Tr::tr("Converged storage requires an Ethernet fabric with interconnected rails. Use a "
                                "separate storage network."));
    return computeStorageShape(catalog, request).transform([&](const PodShape &storage) {
        return ((storage.serverCount - 1) /
                    computeHostsPerConvergedLeaf(shape, storage.hostLink, request.oversubscription) +
                1) *
               storagePortsPerHost;
    });
}

Result<void> addStorage(HallDraft &hall)
{
    return computeStorageShape(hall.catalog, hall.request).and_then([&](const PodShape &storage) {
        return findHostModel(hall, HostRole::Storage, storage).transform([&](const auto &node) {
            const int count = computeStorageNodeCount(hall.request);
            for (int index = 0; index < count; ++index)
                hall.services.hosts.push_back(
                    addNumberedDevice(hall.plan, hall.prefix + "storage", index, count, node.first));
            (hall.request.storage == PodStorage::Converged ? wireConvergedStorage
                                                           : wireSeparateStorage)(hall, storage, hall.listAllHosts());
            for (const DeviceId host : hall.services.hosts)
                for (int side = 0; side < storagePortsPerHost; ++side)
                    setMode(hall.plan, {host, findFirstCage(*node.first, Network::Storage) + side}, node.second);
        });
    });
}

Result<void> addFabricManagers(HallDraft &hall)
{
    const PodShape &shape = hall.shape;
    if (!shape.switchPart->protocols.infiniBand)
        return makeError(
            Tr::tr("UFM manages InfiniBand, and %1 is an Ethernet switch.").arg(getModelName(*shape.switchPart)));
    const auto manager = findHostModel(hall, HostRole::FabricManager, shape);
    if (!manager)
        return makeError(manager.error());
    const int displacedServerCount = (2 * managersPerPlane - 1) / shape.portsPerServer() + 1;
    const int downlinkPortCount = shape.firstUplinkCage(shape.uplinksPerLeaf) * shape.hostLink.portsPerCage();
    for (int index = 0; index < shape.planeCount * managersPerPlane; ++index) {
        const DeviceId host = addNumberedDevice(hall.plan, hall.prefix + "ufm", index,
                                                shape.planeCount * managersPerPlane, manager->first);
        hall.services.hosts.push_back(host);
        for (const int cage : {0, 1}) {
            PortAllocator &leaf = *std::ranges::min_element(hall.compute.planes[index / managersPerPlane].leaves, {},
                                                            &PortAllocator::allocatedCount);
            if (leaf.allocatedCount == downlinkPortCount)
                return makeError(Tr::tr("The UFM hosts need four free leaf ports. Use %1 servers, or omit UFM: the "
                                        "subnet manager then runs on a managed switch or a server.")
                                     .arg(toDisplayString(shape.serverCount - displacedServerCount)));
            setMode(hall.plan, {host, cage}, manager->second);
            hall.links.hostLeaf.push_back({{host, cage}, leaf.allocatePort(hall.plan, shape.hostLink.modes.b)});
        }
    }
    return {};
}

} // namespace railyard
