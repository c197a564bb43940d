#include "model/generator/growth.h"

#include "model/analysis/analysis.h"
#include "model/cabling/recable.h"
#include "model/generator/blueprint.h"
#include "model/generator/pod_options.h"
#include "model/layout/arrange.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/removal.h"

#include <QSet>

namespace railyard {
namespace {

/// Maps the larger design onto the plan, device by device and link by link.
class PodGrower {
public:
    PodGrower(const Plan &before, const Plan &target, BuildPhase phase)
        : m_before(before), m_target(target), m_plan(before), m_phase(phase)
    {
    }

    Result<GrowthResult> run(const Catalog &catalog, const PodRequest &request, Blueprint blueprint)
    {
        matchDevices();
        const std::array tiers{&blueprint.links.hostLeaf, &blueprint.links.leafSpine, &blueprint.links.spineCore,
                               &blueprint.links.auxiliary};
        keepExistingLinks(tiers);
        for (std::vector<PortPair> *tier : tiers)
            if (const Result<void> result = assignPorts(*tier); !result)
                return makeError(result.error());
        keepNewDevices(blueprint);
        return rackBlueprint(m_plan, request, blueprint, HallFullPolicy::AddRows)
            .and_then([&] { return moveCables(catalog, request); })
            .and_then([&] { return cableBlueprint(m_plan, catalog, request, blueprint.links); })
            .transform([&] {
                markNewEquipment();
                arrangeByTier(m_plan);
                return GrowthResult{std::move(m_plan), m_instructions};
            });
    }

private:
    /// Identifies a link by its ends. Links between two switches are interchangeable, but each host port has its own
    /// rail.
    using LinkKey = std::pair<PortRef, PortRef>;

    LinkKey makeLinkKey(PortRef a, PortRef b) const
    {
        const auto normalizePort = [&](PortRef port) {
            return m_plan.devices()[port.device].part->isHost() ? port : PortRef{port.device};
        };
        return {std::min(normalizePort(a), normalizePort(b)), std::max(normalizePort(a), normalizePort(b))};
    }

    void matchDevices()
    {
        QHash<QString, DeviceId> bySlot;
        QSet<QString> names;
        for (const Device &device : m_before.devices()) {
            bySlot.insert(getDesignSlot(device), device.id);
            names << device.name.toLower();
        }
        NameAllocator nameAllocator(m_target);
        for (const Device &targetDevice : m_target.devices()) {
            DeviceId &planDevice = m_planIdByTargetId[targetDevice.id] = bySlot.value(getDesignSlot(targetDevice));
            if (planDevice == DeviceId{}) {
                Device added{.name = targetDevice.name,
                             .part = targetDevice.part,
                             .intendedTier = targetDevice.intendedTier,
                             .attributes = targetDevice.attributes};
                while (names.contains(added.name.toLower()))
                    added.name = nameAllocator.allocateName(targetDevice.name);
                planDevice = m_plan.put(std::move(added));
            }
            m_designDevices.insert(planDevice);
        }
    }

    /// Removes the existing links from the required ones. Existing links beyond the required count are surplus.
    void keepExistingLinks(std::span<std::vector<PortPair> *const> tiers)
    {
        std::map<LinkKey, int> requiredCounts;
        const auto getPlanLinkKey = [&](PortPair pair) {
            pair.a.device = m_planIdByTargetId[pair.a.device];
            pair.b.device = m_planIdByTargetId[pair.b.device];
            return makeLinkKey(pair.a, pair.b);
        };
        for (const std::vector<PortPair> *tier : tiers)
            for (const PortPair &pair : *tier)
                ++requiredCounts[getPlanLinkKey(pair)];
        std::map<LinkKey, int> existingCounts;
        for (const Analysis analysis(m_before); const Link &link : analysis.links()) {
            const LinkKey devices = makeLinkKey(link.a, link.b);
            if (m_designDevices.contains(link.a.device) && m_designDevices.contains(link.b.device) &&
                ++existingCounts[devices] > requiredCounts[devices])
                m_surplusLinks.push_back(link);
            else
                m_usedPorts.insert({link.a, link.b});
        }
        for (std::vector<PortPair> *tier : tiers)
            std::erase_if(*tier, [&](const PortPair &pair) { return existingCounts[getPlanLinkKey(pair)]-- > 0; });
    }

    /// Assigns ports to `requiredLinks`. A link reuses a surplus cable of its lower device, if there is one, and is
    /// then removed from the list.
    Result<void> assignPorts(std::vector<PortPair> &requiredLinks)
    {
        std::vector<PortPair> newLinks;
        for (const PortPair &pair : requiredLinks) {
            const DeviceId lower = m_planIdByTargetId[pair.a.device];
            const auto getLevel = [&](DeviceId id) {
                return m_plan.devices()[id].part->isHost() ? -1 : int(m_plan.devices()[id].intendedTier);
            };
            const auto surplusLink = std::ranges::find_if(m_surplusLinks, [&](const Link &link) {
                const PortRef lowerPort = link.a.device == lower ? link.a : link.b;
                return lowerPort.device == lower && getLevel(getOtherEnd(link, lowerPort).device) > getLevel(lower) &&
                       !m_usedPorts.contains(lowerPort) &&
                       (getLevel(lower) >= 0 || (lowerPort.cage == pair.a.cage && lowerPort.port == pair.a.port));
            });
            const Result<PortRef> far = allocateFreePort(pair.b);
            const Result<PortRef> near = surplusLink == m_surplusLinks.end() ? allocateFreePort(pair.a)
                                         : surplusLink->a.device == lower    ? surplusLink->a
                                                                             : surplusLink->b;
            if (!near || !far)
                return makeError(near ? far.error() : near.error());
            if (surplusLink == m_surplusLinks.end()) {
                newLinks.push_back({*near, *far});
                continue;
            }
            m_usedPorts.insert(*near);
            m_moves[getOtherEnd(*surplusLink, *near)] = *far;
            m_movedLinks.push_back(*surplusLink);
            m_surplusLinks.erase(surplusLink);
        }
        requiredLinks = std::move(newLinks);
        return {};
    }

    /// Returns `designPort` if it is free, or else the next free port of the same cage type.
    Result<PortRef> allocateFreePort(PortRef designPort)
    {
        const Mode &mode = m_target.devices()[designPort.device].mode(designPort.cage);
        const DeviceId id = m_planIdByTargetId[designPort.device];
        const DevicePartPtr part = m_plan.devices()[id].part;
        for (int step = 0; designPort.cage < part->slotCount() && step < part->slotCount() * mode.portCount(); ++step) {
            const int index = designPort.cage * mode.portCount() + designPort.port + step;
            const PortRef port{id, index / mode.portCount() % part->slotCount(), index % mode.portCount()};
            const auto sibling = m_usedPorts.lower_bound({id, port.cage});
            const bool isShared = sibling != m_usedPorts.end() && sibling->cageRef() == port.cageRef();
            if (part->cages[port.cage].type != part->cages[designPort.cage].type || m_usedPorts.contains(port) ||
                (isShared ? m_plan.devices()[id].mode(port.cage) != mode : !part->cages[port.cage].type->find(mode)))
                continue;
            m_usedPorts.insert(port);
            setMode(m_plan, port.cageRef(), mode);
            return port;
        }
        return makeError(Tr::tr("%1 has no free port for the larger fabric.").arg(m_plan.devices()[id].name));
    }

    void keepNewDevices(Blueprint &blueprint)
    {
        const auto retainNewDevices = [&](std::vector<DeviceId> &devices) {
            for (DeviceId &device : devices)
                device = m_planIdByTargetId[device];
            std::erase_if(devices, [&](DeviceId device) { return m_before.devices().find(device); });
        };
        for (HallContents &contents : blueprint.halls) {
            retainNewDevices(contents.central);
            for (RackBlock &block : contents.blocks) {
                retainNewDevices(block.hosts);
                retainNewDevices(block.switches);
            }
        }
    }

    Result<void> moveCables(const Catalog &catalog, const PodRequest &request)
    {
        std::set<CableId> movedCables;
        std::set<CableId> removedCables;
        for (const auto &[links, cables] : {std::pair{&m_movedLinks, &movedCables}, {&m_surplusLinks, &removedCables}})
            for (const Link &link : *links) {
                if (link.legs.size() > 1)
                    return makeError(Tr::tr("Links through patch panels would have to be moved. Generate the plan for "
                                            "the full build-out instead."));
                cables->insert(link.legs[0].cable);
            }
        Plan remainingPlan = m_before;
        for (const CableId id : removedCables) {
            m_instructions << Tr::tr("%1: remove it.").arg(formatLabel(id));
            remainingPlan.remove(id);
        }
        removeCablesKeepingModes(removedCables);
        return reselectPartsAfterMove(m_plan, remainingPlan, catalog, movedCables, m_moves,
                                      request.spineLinkConstraints)
            .transform([&] {
                for (const Link &link : m_movedLinks)
                    m_instructions << formatMoveInstruction(link);
            });
    }

    /// Removes `cables` but keeps the cage modes, because the cages may already be assigned to other links.
    void removeCablesKeepingModes(const std::set<CableId> &cables)
    {
        const Plan modes = m_plan;
        removeCables(m_plan, cables);
        for (const PortRef port : m_usedPorts)
            setMode(m_plan, port.cageRef(), modes.devices()[port.device].mode(port.cage));
    }

    QString formatMoveInstruction(const Link &link) const
    {
        const CableId id = link.legs[0].cable;
        const PortRef from = m_moves.contains(link.a) ? link.a : link.b;
        const QString move =
            Tr::tr("%1: move it from %2 to %3.")
                .arg(formatLabel(id), formatEndpoint(m_before, from), formatEndpoint(m_plan, m_moves.at(from)));
        const Cable *currentCable = m_plan.cables().find(id);
        return currentCable && formatPartNumber(*currentCable) != formatPartNumber(m_before.cables()[id])
                   ? Tr::tr("%1 Replace it with %2.").arg(move, formatPartNumber(*currentCable))
                   : move;
    }

    void markNewEquipment()
    {
        const Plan grown = m_plan;
        for (const Device &device : grown.devices())
            if (!m_before.devices().find(device.id))
                m_plan.modify(device.id).phase = m_phase;
        for (Cable cable : grown.cables())
            if (!m_before.cables().find(cable.id)) {
                cable.phase = m_phase;
                m_plan.put(std::move(cable));
            }
    }

    const Plan &m_before;
    const Plan &m_target;
    Plan m_plan;
    BuildPhase m_phase;
    std::map<DeviceId, DeviceId> m_planIdByTargetId; ///< Maps the target's device ids to the plan's.
    std::set<DeviceId> m_designDevices;
    std::set<PortRef> m_usedPorts;
    std::vector<Link> m_surplusLinks;
    std::vector<Link> m_movedLinks;
    PortMap m_moves;
    QStringList m_instructions;
};

} // namespace

int countGeneratedServers(const Plan &plan)
{
    return parsePodRequest(plan.header.generatorOptions)
        .transform([](const PodRequest &request) { return std::max(request.serverCount, request.finalServerCount); })
        .value_or(0);
}

Result<GrowthResult> growPod(const Plan &plan, const Catalog &catalog, int serverCount, const QString &phaseName)
{
    const int currentServerCount = countGeneratedServers(plan);
    if (currentServerCount == 0)
        return makeError(Tr::tr("Only a generated plan can be expanded automatically."));
    if (serverCount <= currentServerCount || int(findLastPhase(plan)) == maxPhase)
        return makeError(
            Tr::tr("The plan already has %Ln server(s). Specify a larger number.", nullptr, currentServerCount));
    PodRequest request = parsePodRequest(plan.header.generatorOptions).value();
    Plan scratch;
    const Result<Blueprint> original = draftPod(scratch, catalog, request);
    if (!original)
        return makeError(original.error());
    // Servers stay on their leaves, and the upper tiers are sized afresh.
    if (original->shape.tierCount > 1)
        request.serversPerLeaf = original->shape.serversPerUnit;
    request.serverCount = serverCount;
    request.finalServerCount = request.spineCount = 0;
    request.tierCount = original->shape.tierCount == 3 ? 3 : 0;

    Plan target;
    const auto phase = BuildPhase(int(findLastPhase(plan)) + 1);
    return draftPod(target, catalog, request)
        .and_then(
            [&](const Blueprint &blueprint) { return PodGrower(plan, target, phase).run(catalog, request, blueprint); })
        .transform([&](GrowthResult growth) {
            growth.plan.header.generatorOptions = toOptionValues(request);
            if (QString &title = growth.plan.header.settings.title;
                title == formatPodTitle(original->shape, currentServerCount))
                title = formatPodTitle(original->shape, serverCount);
            setPhaseName(growth.plan, phase, phaseName);
            return growth;
        });
}

} // namespace railyard
