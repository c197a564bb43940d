#include "model/generator/hall_draft.h"

#include "model/generator/link_kinds.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

std::vector<DevicePartPtr> listSwitchesByPrice(const Catalog &catalog)
{
    std::vector<DevicePartPtr> switches = catalog.devices(PartKind::Switch);
    std::ranges::stable_sort(switches, {}, &Part::price);
    return switches;
}

/// Adds the management leaves. Each serves whole scalable units where possible, so that the copper cables stay short.
std::vector<PortAllocator> addManagementLeaves(HallDraft &hall, const DevicePartPtr &model)
{
    const std::size_t portCount = countFabricCages(*model);
    const std::size_t unitSize = hall.shape.serversPerUnit;
    const std::size_t hostsPerLeaf =
        unitSize <= portCount ? portCount / unitSize * unitSize : (unitSize - 1) / ((unitSize - 1) / portCount + 1) + 1;
    const std::vector<DeviceId> hosts = hall.listAllHosts();
    const bool fitsOneLeaf = hosts.size() <= portCount;
    std::vector<PortAllocator> leaves;
    std::size_t freePortCount = 0;
    for (std::size_t index = 0; index < hosts.size(); ++index, --freePortCount) {
        const bool isService = index >= hall.servers.size();
        if (freePortCount == 0 || (index == hall.servers.size() && !fitsOneLeaf)) {
            freePortCount = isService || fitsOneLeaf ? portCount : hostsPerLeaf;
            const int number = int(leaves.size());
            leaves.push_back({addNumberedDevice(hall.plan, hall.prefix + "mgmt-leaf", number,
                                                int(hosts.size() / hostsPerLeaf) + 2, model)});
            hall.getHostBlock(isService ? index : std::min(index + hostsPerLeaf / 2, hall.servers.size() - 1))
                .switches.push_back(leaves.back().device);
        }
        if (const int cage = findFirstCage(*hall.plan.devices()[hosts[index]].part, Network::Management); cage >= 0)
            hall.links.auxiliary.push_back(
                {{hosts[index], cage}, leaves.back().allocatePort(hall.plan, model->cages[0].type->modes[0].mode)});
    }
    for (PortAllocator &leaf : leaves)
        leaf = {leaf.device, int(portCount)};
    return leaves;
}

/// Adds tiers of switch pairs until one pair remains. Each pair serves as many lower switches as it has cages for.
void addSwitchPairs(HallDraft &hall, std::vector<PortAllocator> lower, const DevicePartPtr &model, ModePair modes)
{
    constexpr int pairSize = 2;
    const std::size_t cageCount = countFabricCages(*model);
    for (Tier tier = Tier::Spine; lower.size() > (tier == Tier::Spine ? 1 : pairSize); tier = Tier::Core) {
        const std::size_t lowerPerPair = lower.size() <= cageCount ? cageCount : cageCount - pairSize;
        const int count = int((lower.size() - 1) / lowerPerPair + 1) * pairSize;
        std::vector<PortAllocator> upper;
        for (int index = 0; index < count; ++index) {
            upper.push_back(
                {addNumberedDevice(hall.plan, hall.prefix + "mgmt-" + tierNames(tier), index, count, model, tier)});
            hall.contents.central.push_back(upper.back().device);
        }
        for (std::size_t first = 0; first < lower.size(); first += lowerPerPair)
            meshSwitches(hall.plan, std::span(lower).subspan(first, std::min(lowerPerPair, lower.size() - first)),
                         pairSize, std::span(upper).subspan(first / lowerPerPair * pairSize, pairSize), modes,
                         hall.links.auxiliary);
        lower = std::move(upper);
        for (PortAllocator &allocator : lower)
            allocator = {allocator.device, int(cageCount) - pairSize};
        modes.a = modes.b;
    }
}

} // namespace

Result<void> addManagement(HallDraft &hall)
{
    const std::vector<DevicePartPtr> switches = listSwitchesByPrice(hall.catalog);
    const auto leafModel = std::ranges::find_if(switches, [](const DevicePartPtr &part) {
        return part->cages[0].type->network == Network::Management && part->slotCount() >= countFabricCages(*part) + 2;
    });
    if (leafModel == switches.end() || findFirstCage(*hall.shape.server, Network::Management) < 0)
        return makeError(Tr::tr("%1 has no management port, or the catalogue has no management switch.")
                             .arg(getModelName(*hall.shape.server)));
    const std::vector<PortAllocator> leaves = addManagementLeaves(hall, *leafModel);
    if (leaves.size() == 1) // It needs no uplinks.
        return {};
    for (const DevicePartPtr &model : switches) {
        if (model->cages[0].type->network == Network::Management)
            continue;
        const int uplink = countFabricCages(**leafModel);
        if (const Result<LinkKind> kind =
                findFabricLinkKind(hall.catalog, *leafModel, uplink, model,
                                   computeModeBandwidth((*leafModel)->cages[uplink].type->modes[0].mode))) {
            addSwitchPairs(hall, leaves, model, kind->modes);
            return {};
        }
    }
    return makeError(
        Tr::tr("No switch in the catalogue is compatible with the uplinks of %1.").arg(getModelName(**leafModel)));
}

} // namespace railyard
