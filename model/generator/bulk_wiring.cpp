#include "model/generator/bulk_wiring.h"

#include "model/analysis/analysis.h"
#include "model/cabling/free_ports.h"
#include "model/generator/clos.h"
#include "model/generator/link_kinds.h"
#include "model/plan/labels.h"

#include <deque>

namespace railyard {
namespace {

/// Returns the `devices` that satisfy `predicate`, in name order. Fails unless they are of one model.
template <typename Predicate>
Result<std::vector<DeviceId>> selectDevices(const Plan &plan, const std::set<DeviceId> &devices, Predicate predicate,
                                            const QString &emptyError)
{
    std::vector<DeviceId> selected;
    std::ranges::copy_if(devices, std::back_inserter(selected),
                         [&](DeviceId id) { return predicate(plan.devices()[id]); });
    if (selected.empty())
        return makeError(emptyError);
    std::ranges::sort(
        selected, [&](DeviceId a, DeviceId b) { return naturalLess(plan.devices()[a].name, plan.devices()[b].name); });
    const Device &first = plan.devices()[selected[0]];
    for (const DeviceId id : selected)
        if (const Device &device = plan.devices()[id]; device.part->id != first.part->id)
            return makeError(
                Tr::tr("%1 and %2 are different models. Cable one model at a time.").arg(first.name, device.name));
    return selected;
}

/// Returns the free ports in cages of the same type as `referenceCage` that are empty or already set to `mode`.
std::deque<PortRef> listFreePortsInMode(const Plan &plan, DeviceId id, const Mode &mode, int referenceCage = 0)
{
    const Device &device = plan.devices()[id];
    std::deque<PortRef> ports;
    for (int cage = 0; cage < device.part->slotCount(); ++cage) {
        const bool isEmpty = plan.getPluggedEnds(CageRef{id, cage}).empty() && !device.setup(cage).mode;
        for (int port = 0;
             device.part->cages[cage].type == device.part->cages[referenceCage].type && port < mode.portCount(); ++port)
            if (isEmpty || (device.mode(cage) == mode && !plan.findCableEnd(getPortSocket(plan, {id, cage, port}))))
                ports.push_back({id, cage, port});
    }
    return ports;
}

Result<void> cableInModes(Plan &plan, const Catalog &catalog, const std::vector<PortPair> &pairs, const ModePair &modes)
{
    for (const PortPair &pair : pairs) {
        setMode(plan, pair.a.cageRef(), modes.a);
        setMode(plan, pair.b.cageRef(), modes.b);
    }
    return cablePorts(plan, catalog, pairs).transform([](const std::vector<CableId> &) {});
}

} // namespace

Result<void> wireByRail(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices)
{
    const QString selectionError = Tr::tr("Select GPU servers and the leaves to connect them to.");
    const auto servers = selectDevices(
        plan, devices, [](const Device &device) { return device.part->server.gpuCount > 0; }, selectionError);
    const auto leaves = selectDevices(
        plan, devices,
        [](const Device &device) { return device.part->isSwitch() && device.intendedTier == Tier::Leaf; },
        selectionError);
    if (!servers || !leaves)
        return makeError(servers ? leaves.error() : servers.error());
    const DevicePartPtr server = plan.devices()[servers->front()].part;
    const int firstCage = std::max(0, findFirstCage(*server, Network::Compute));
    const Result<LinkKind> kind =
        findHostLinkKind(catalog, server, firstCage, plan.devices()[leaves->front()].part, 1, {});
    if (!kind)
        return makeError(kind.error());

    const std::size_t railCount = std::min<std::size_t>(server->server.gpuCount, leaves->size());
    std::map<DeviceId, std::deque<PortRef>> freePorts;
    for (const DeviceId leaf : *leaves)
        freePorts[leaf] = listFreePortsInMode(plan, leaf, kind->modes.b);
    std::vector<PortPair> pairs;
    for (std::size_t index = 0; index < servers->size(); ++index) {
        std::set<int> wiredGpus; // A GPU's second port is for a second plane, and so for a second run.
        for (const PortRef port : listFreePortsInMode(plan, (*servers)[index], kind->modes.a, firstCage)) {
            const std::optional<int> gpu =
                server->cages[port.cage].findGpuOnLane(kind->modes.a.ports[port.port].firstLane);
            if (!gpu || !wiredGpus.insert(*gpu).second)
                continue;
            const DeviceId leaf =
                (*leaves)[index * (leaves->size() / railCount) / servers->size() * railCount + *gpu % railCount];
            if (freePorts[leaf].empty())
                return makeError(Tr::tr("%1 has no free port for %2. Select more leaves or fewer servers.")
                                     .arg(plan.devices()[leaf].name, plan.devices()[port.device].name));
            pairs.push_back({port, freePorts[leaf].front()});
            freePorts[leaf].pop_front();
        }
    }
    return pairs.empty() ? makeError(Tr::tr("All GPUs of these servers are already cabled."))
                         : cableInModes(plan, catalog, pairs, kind->modes);
}

Result<void> meshLeavesToSpines(Plan &plan, const Catalog &catalog, const std::set<DeviceId> &devices)
{
    const QString selectionError = Tr::tr("Select leaves and the spines to mesh them to.");
    const auto leaves = selectDevices(
        plan, devices,
        [](const Device &device) { return device.part->isSwitch() && device.intendedTier == Tier::Leaf; },
        selectionError);
    const auto spines = selectDevices(
        plan, devices,
        [](const Device &device) { return device.part->isSwitch() && device.intendedTier == Tier::Spine; },
        selectionError);
    if (!leaves || !spines)
        return makeError(leaves ? spines.error() : leaves.error());
    std::map<DeviceId, Mbps> uplinkDeficit; // Downlink bandwidth minus existing uplink bandwidth.
    Mbps hostLinkSpeed;
    for (const Analysis analysis(plan); const Link &link : analysis.links())
        for (const PortRef end : {link.a, link.b})
            if (std::ranges::contains(*leaves, end.device)) {
                uplinkDeficit[end.device] += link.speed.total() * (findHostEnd(plan, link) ? 1 : -1);
                hostLinkSpeed = std::max(hostLinkSpeed, findHostEnd(plan, link) ? link.speed.total() : Mbps{});
            }
    const Result<LinkKind> kind = findFabricLinkKind(catalog, plan.devices()[leaves->front()].part, 0,
                                                     plan.devices()[spines->front()].part, hostLinkSpeed);
    if (!kind)
        return makeError(kind.error());

    std::map<DeviceId, std::deque<PortRef>> freePorts;
    std::int64_t maxLinksPerPair = std::numeric_limits<int>::max();
    std::int64_t requiredLinksPerPair = 0;
    for (const DeviceId leaf : *leaves) {
        const auto freePortCount = std::ssize(freePorts[leaf] = listFreePortsInMode(plan, leaf, kind->modes.a));
        const std::int64_t uplinkCount =
            uplinkDeficit.contains(leaf) ? (uplinkDeficit[leaf].value + kind->speed().value - 1) / kind->speed().value
                                         : freePortCount / 2;
        requiredLinksPerPair =
            std::max<std::int64_t>(requiredLinksPerPair, (uplinkCount + std::ssize(*spines) - 1) / std::ssize(*spines));
        maxLinksPerPair = std::min<std::int64_t>(maxLinksPerPair, freePortCount / std::ssize(*spines));
    }
    for (const DeviceId spine : *spines)
        maxLinksPerPair = std::min<std::int64_t>(
            maxLinksPerPair,
            std::ssize(freePorts[spine] = listFreePortsInMode(plan, spine, kind->modes.b)) / std::ssize(*leaves));
    const std::int64_t linksPerPair = std::min(requiredLinksPerPair, maxLinksPerPair);
    if (linksPerPair <= 0)
        return makeError(maxLinksPerPair == 0
                             ? Tr::tr("There are too few free ports for one link from every leaf to every spine.")
                             : Tr::tr("These leaves already have enough uplinks for their hosts."));

    std::vector<PortPair> pairs;
    for (const DeviceId leaf : *leaves) {
        auto uplink = freePorts[leaf].end() - linksPerPair * std::ssize(*spines);
        for (const DeviceId spine : *spines)
            for (int link = 0; link < linksPerPair; ++link) {
                pairs.push_back({*uplink++, freePorts[spine].front()});
                freePorts[spine].pop_front();
            }
    }
    return cableInModes(plan, catalog, pairs, kind->modes);
}

} // namespace railyard
