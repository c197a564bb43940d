#include "model/generator/blueprint.h"

#include "model/cabling/structured_cabling.h"
#include "model/generator/hall_draft.h"

namespace railyard {
namespace {

constexpr auto secondPhase = BuildPhase(2);
/// Two MPO positions for each cage in panels of 72, plus 50% for the spare fibres of trunks.
constexpr double panelUnitsPerCage = 2 * 1.5 / 72;

Result<PodShape> computeShapeWithExtraLeaves(const Catalog &catalog, const PodRequest &request)
{
    ExtraLeaves extra{.borderCount = request.secondHallDistance > Millimetres{} ? bordersPerPlane : 0};
    if (request.storage != PodStorage::Converged)
        return computePodShape(catalog, request, extra);
    extra.storageLeafCount =
        1; // Any non-zero count gives the same leaf design, whose uplinks determine the real count.
    return computePodShape(catalog, request, extra)
        .and_then([&](const PodShape &shape) { return countConvergedLeaves(catalog, request, shape); })
        .and_then([&](int leafCount) { return computePodShape(catalog, request, {leafCount, extra.borderCount}); });
}

/// Adds the compute network. Servers from `firstDeferredIndex` on, and leaves that serve only those, belong to the
/// second phase.
void addComputeNetwork(HallDraft &hall, int firstDeferredIndex)
{
    const PodShape &shape = hall.shape;
    hall.contents.blocks.assign(std::size_t(shape.unitCount),
                                {.switchesOnTop = hall.request.topology == PodTopology::TopOfRack});
    for (int index = 0; index < shape.serverCount; ++index) {
        hall.servers.push_back(
            addNumberedDevice(hall.plan, hall.prefix + "node", index, shape.serverCount, shape.server));
        hall.getHostBlock(index).hosts.push_back(hall.servers.back());
        if (index >= firstDeferredIndex)
            hall.plan.modify(hall.servers.back()).phase = secondPhase;
    }
    hall.compute = buildClos(hall.plan, shape, hall.servers, hall.prefix, hall.links);
    hall.contents.central = hall.compute.upperSwitches;
    for (const Clos::Plane &plane : hall.compute.planes)
        for (int leaf = 0; leaf < shape.unitCount * shape.leavesPerUnit; ++leaf)
            hall.contents.blocks[leaf / shape.leavesPerUnit].switches.push_back(plane.leaves[leaf].device);
}

/// Moves each leaf to the earliest phase of its hosts.
void assignLeafPhases(Plan &plan, const RequiredLinks &links)
{
    std::map<DeviceId, BuildPhase> earliest;
    for (const std::vector<PortPair> *tier : {&links.hostLeaf, &links.auxiliary})
        for (const PortPair &link : *tier)
            if (const Device &host = plan.devices()[link.a.device]; host.part->isHost()) {
                BuildPhase &phase = earliest.try_emplace(link.b.device, host.phase).first->second;
                phase = std::min(phase, host.phase);
            }
    for (const auto &[leaf, phase] : earliest)
        if (phase != BuildPhase::First)
            plan.modify(leaf).phase = phase;
}

Result<void> draftHall(HallDraft &hall, int firstDeferredIndex)
{
    const PodRequest &request = hall.request;
    return computeShapeWithExtraLeaves(hall.catalog, request)
        .and_then([&](const PodShape &shape) {
            hall.shape = shape;
            addComputeNetwork(hall, firstDeferredIndex);
            return request.storage == PodStorage::None ? Result<void>() : addStorage(hall);
        })
        .and_then([&] { return request.hasFabricManagers ? addFabricManagers(hall) : Result<void>(); })
        .and_then([&] { return request.hasManagement ? addManagement(hall) : Result<void>(); })
        .transform([&] {
            if (!hall.services.hosts.empty())
                hall.contents.blocks.push_back(hall.services);
        });
}

} // namespace

QString getDesignSlot(const Device &device)
{
    const auto slot = device.attributes.find(designSlotKey);
    return slot == device.attributes.end() ? QString() : slot->second;
}

DeviceId addNumberedDevice(Plan &plan, const QString &stem, int index, int count, const DevicePartPtr &part, Tier tier)
{
    const QString number = QString::number(index + 1);
    return plan.put(
        Device{.name = stem + '-' + number.rightJustified(std::max<qsizetype>(2, QString::number(count).size()), '0'),
               .part = part,
               .intendedTier = tier,
               .attributes = {{designSlotKey, stem + ' ' + number}}});
}

Result<Blueprint> draftPod(Plan &plan, const Catalog &catalog, const PodRequest &request, const QString &prefix)
{
    const int hallCount = request.secondHallDistance > Millimetres{} ? 2 : 1;
    const int totalServerCount = request.finalServerCount > 0 ? request.finalServerCount : request.serverCount;
    if (totalServerCount < request.serverCount || (hallCount == 2 && request.serverCount < hallCount))
        return makeError(totalServerCount < request.serverCount
                             ? Tr::tr("The full build-out cannot be smaller than the initial %1 servers.")
                                   .arg(toDisplayString(request.serverCount))
                             : Tr::tr("Two halls need at least two servers."));
    Blueprint blueprint;
    std::vector<PodRequest> requests(std::size_t(hallCount), request);
    std::vector<HallDraft> drafts;
    for (int hall = 0; hall < hallCount; ++hall) {
        const auto getHallShare = [&](int servers) { return servers / hallCount + int(hall < servers % hallCount); };
        requests[hall].serverCount = getHallShare(totalServerCount);
        drafts.push_back({plan, catalog, requests[hall], hallCount > 1 ? prefix + QChar('a' + hall) + '-' : prefix,
                          blueprint.links});
        if (const Result<void> result = draftHall(drafts.back(), getHallShare(request.serverCount)); !result)
            return makeError(result.error());
    }
    if (const Result<void> joined = hallCount == 2 ? joinHalls(drafts[0], drafts[1]) : Result<void>(); !joined)
        return makeError(joined.error());
    if (totalServerCount > request.serverCount)
        assignLeafPhases(plan, blueprint.links);

    blueprint.shape = drafts[0].shape;
    blueprint.limits = {request.rackPower,
                        std::max(blueprint.shape.hostLink.plugWatts, blueprint.shape.fabric.plugWatts),
                        request.cabling == PodCabling::Direct ? 0 : panelUnitsPerCage};
    for (HallDraft &draft : drafts)
        blueprint.halls.push_back(std::move(draft.contents));
    return blueprint;
}

Result<void> cableBlueprint(Plan &plan, const Catalog &catalog, const PodRequest &request, const RequiredLinks &links)
{
    const PartConstraints defaultConstraints;
    const bool isStructured = request.cabling != PodCabling::Direct;
    std::vector<std::pair<std::set<CableId>, const PartConstraints *>> throughPanels;
    for (const auto &[pairs, constraints, usesPanels] :
         {std::tuple{&links.hostLeaf, &request.hostLinkConstraints, request.cabling == PodCabling::Structured},
          {&links.leafSpine, &request.spineLinkConstraints, isStructured},
          {&links.spineCore, &request.coreLinkConstraints, isStructured},
          {&links.auxiliary, &defaultConstraints, false}}) {
        const Result<std::vector<CableId>> createdCables = cablePorts(plan, catalog, *pairs, *constraints);
        if (!createdCables)
            return makeError(createdCables.error());
        if (usesPanels)
            throughPanels.emplace_back(std::set(createdCables->begin(), createdCables->end()), constraints);
    }
    for (const auto &[cables, constraints] : throughPanels)
        if (const Result<int> routed = routeThroughPanels(plan, catalog, cables, *constraints); !routed)
            return makeError(routed.error());
    return {};
}

} // namespace railyard
