#include "model/cabling/structured_cabling.h"

#include "model/cabling/forced_parts.h"
#include "model/cabling/panel_allocator.h"
#include "model/cabling/recable.h"
#include "model/physical/physical_channel.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/trunks.h"
#include "model/rules/local_report.h"

#include <deque>

namespace railyard {
namespace {

/// Cord length outside racks, and the maximum that a cord within one rack needs.
const Millimetres panelCordLength = metres(3);
/// Extra channel length for two cords, the vertical run to the panels, and rounding a trunk up to its next stocked
/// length.
const Millimetres channelAllowance = metres(12.5);

bool isDirectBetweenSites(const Plan &plan, const Cable &cable)
{
    if (!cable.part || !cable.ends[0] || (cable.part->isSplitter() && cable.part->isFibre()))
        return false;
    bool leavesSite = false;
    for (const CageRef cage : getCableCages(cable)) {
        const Device &device = plan.devices()[cage.device];
        if (device.part->isPanel())
            return false;
        leavesSite |= getPanelSite(device) != getPanelSite(plan.devices()[cable.ends[0]->device]);
    }
    return leavesSite;
}

/// Reselects optics for the links whose modules do not reach over the whole channel, and returns the resulting cables.
Result<std::set<CableId>> ensureOpticsReach(Plan &plan, const Catalog &catalog, const std::set<CableId> &cables,
                                            PartConstraints constraints)
{
    const Plan before = plan;
    std::set<CableId> insufficientCables;
    std::set<CageRef> cages;
    for (const CableId id : cables) {
        Cable cable = plan.cables()[id];
        cages.merge(getCableCages(cable));
        const Millimetres channelLength = computeMaxRouteLength(plan, cable, cable.length) + channelAllowance;
        const auto hasReach = [&](CageRef cage) {
            const ModulePartPtr &module = plan.devices()[cage.device].setup(cage.cage).module;
            const auto limits = module && cable.part->isFibre()
                                    ? computeOpticalLimits(*module, *module, cable.part->fibre)
                                    : std::nullopt;
            return limits && limits->reach >= channelLength;
        };
        if (std::ranges::all_of(getCableCages(cable), hasReach))
            continue;
        cable.measuredRoute = channelLength;
        insufficientCables.insert(plan.put(std::move(cable)));
    }
    constraints.media = {Medium::Fibre};
    constraints.lengths.clear();
    if (const Result<void> recableResult = reselectParts(plan, catalog, insufficientCables, constraints);
        !recableResult)
        return makeError(recableResult.error());

    std::set<CableId> result;
    for (const CageRef cage : cages)
        for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
            if (cables.contains(plugged.end.cable) || !before.cables().find(plugged.end.cable))
                result.insert(plugged.end.cable);
    for (const CableId id : result)
        if (Cable cable = plan.cables()[id];
            cable.measuredRoute && (insufficientCables.contains(id) || !cables.contains(id))) {
            const Millimetres run = *cable.measuredRoute - channelAllowance;
            const bool followsRacks = computeRouteLength(plan, cable.ends[0]->device, cable.ends[1]->device) == run;
            cable.measuredRoute = followsRacks ? std::nullopt : std::optional(run);
            plan.put(std::move(cable));
        }
    std::erase_if(result, [&](CableId id) { return !isDirectBetweenSites(plan, plan.cables()[id]); });
    return result;
}

/// The properties that all cables of one channel share.
struct FibreSpec {
    Ferrule ferrule;
    Polish polish;
    Fibre fibre;

    explicit FibreSpec(const CablePart &part)
        : ferrule(part.connectors[0].ferrule), polish(part.connectors[0].polish), fibre(part.fibre)
    {
    }
    auto operator<=>(const FibreSpec &) const = default;
};

bool isCrossed(const CablePart &part, bool pinned)
{
    return part.isFibre() && part.getPolarityType().endsWith('B') && part.connectors[0] == part.connectors[1] &&
           (!part.connectors[0].isMpo() || part.connectors[0].pinned == pinned);
}

class PanelRouter {
public:
    PanelRouter(Plan &plan, const Catalog &catalog, const PartConstraints &constraints)
        : m_plan(plan), m_constraints(constraints), m_panels(plan, catalog)
    {
        for (const CablePartPtr &family : catalog.cables()) {
            if (isCrossed(*family, false) && family->subunitCount == 1)
                m_cords[FibreSpec(*family)].push_back(family);
            if (isCrossed(*family, true))
                m_trunks[FibreSpec(*family)].push_back(family);
        }
        for (const Cable &cable : plan.cables())
            if (cable.part && isCrossed(*cable.part, true) && isSpare(cable))
                m_spareStrands[getRouteKey(cable)].push_back(cable.id);
    }

    Result<void> routeCables(const std::set<CableId> &cables)
    {
        std::map<RouteKey, int> pendingCounts;
        for (const CableId id : cables)
            ++pendingCounts[getRouteKey(m_plan.cables()[id])];
        for (const CableId id : cables) {
            const Cable cable = m_plan.cables()[id];
            const RouteKey route = getRouteKey(cable);
            std::deque<CableId> &spareStrands = m_spareStrands[route];
            if (!m_cords.contains(std::get<FibreSpec>(route)) || !m_trunks.contains(std::get<FibreSpec>(route)))
                return makeError(
                    Tr::tr("The catalogue has no crossover patch cords and trunks that match %1.").arg(cable.part->id));
            if (Result<void> trunkResult =
                    spareStrands.empty() ? addTrunk(cable, pendingCounts[route], spareStrands) : Result<void>();
                !trunkResult)
                return trunkResult;
            patchLink(cable, m_plan.cables()[spareStrands.front()]);
            spareStrands.pop_front();
            --pendingCounts[route];
        }
        return {};
    }

private:
    using RouteKey = std::tuple<PanelSite, PanelSite, FibreSpec>;

    PanelSite getSite(const std::optional<Socket> &end) const { return getPanelSite(m_plan.devices()[end->device]); }

    RouteKey getRouteKey(const Cable &cable) const
    {
        return {std::min(getSite(cable.ends[0]), getSite(cable.ends[1])),
                std::max(getSite(cable.ends[0]), getSite(cable.ends[1])), FibreSpec(*cable.part)};
    }

    bool isSpare(const Cable &cable) const
    {
        return std::ranges::all_of(cable.ends, [&](const std::optional<Socket> &end) {
            return end && end->connector == 1 && m_plan.devices()[end->device].part->panelUnit.keying &&
                   m_plan.getPluggedEnds(end->cageRef()).size() == 1;
        });
    }

    /// Adds the smallest trunk that holds `pendingCount` links, or else the largest. Its first end is at the site of
    /// the first end of `directCable`.
    Result<void> addTrunk(const Cable &directCable, int pendingCount, std::deque<CableId> &spareStrands)
    {
        const FibreSpec fibreSpec(*directCable.part);
        const CablePartPtr family = std::ranges::min(m_trunks[fibreSpec], {}, [&](const CablePartPtr &part) {
            const int requiredCount = std::max(2, pendingCount);
            return std::tuple(part->subunitCount < requiredCount, std::abs(part->subunitCount - requiredCount),
                              part->price);
        });
        Cable member{
            .part = family, .ends = {{}, {}}, .measuredRoute = directCable.measuredRoute, .phase = directCable.phase};
        std::vector<Cable> members;
        for (int index = 0; index < family->subunitCount; ++index) {
            for (const int side : {0, 1}) {
                const Result<CageRef> position = m_panels.allocatePosition(
                    directCable.ends[side]->device, directCable.ends[1 - side]->device, fibreSpec.ferrule);
                if (!position)
                    return makeError(position.error());
                member.ends[side] = Socket{position->device, position->cage, 1};
                // A new panel beside installed equipment must still be purchased if its cables are.
                if (position->device >= m_firstNewDevice &&
                    m_plan.devices()[position->device].phase == BuildPhase::Installed)
                    m_plan.modify(position->device).phase = getBuildPhase(m_plan, directCable);
            }
            member.length =
                std::max(member.length,
                         selectLength(*family, computeLegRouteLength(m_plan, member, 1).value_or(directCable.length)));
            members.push_back(member);
        }
        const auto first = CableId(m_plan.header.nextIds.cable);
        for (Cable &strand : members) {
            strand.length = member.length;
            strand.trunk = family->subunitCount > 1 ? std::optional(first) : std::nullopt;
            spareStrands.push_back(m_plan.put(std::move(strand)));
        }
        return {};
    }

    Millimetres selectLength(const CablePart &family, Millimetres route) const
    {
        return m_constraints.selectLength(family, route).value_or(findNearestLength(family, route));
    }

    /// The link's own cable becomes the cord at its first end, and keeps its label.
    void patchLink(const Cable &direct, const Cable &trunk)
    {
        for (const PhysicalChannel &channel : traceChannels(m_plan, direct.ends[0]->cageRef()))
            if (channel.far() && channel.collectLegs()[0].cable == direct.id)
                m_plan.put(IntendedLink{.a = channel.near, .b = *channel.far()});
        const std::vector<CablePartPtr> &cords = m_cords[FibreSpec(*direct.part)];
        const auto matchingCord = std::ranges::find(cords, direct.part->id, &Part::id);
        const bool isReversed =
            m_plan.devices()[direct.ends[0]->device].rackPosition
                ? getSite(trunk.ends[0]) != getSite(direct.ends[0])
                : m_firstSite.try_emplace(getRouteKey(direct), getSite(direct.ends[0])).first->second !=
                      getSite(direct.ends[0]);
        const CableId keptId = direct.trunk ? detachFromTrunk(m_plan, direct.id) : direct.id;
        for (const int side : {0, 1}) {
            const Socket rear = *trunk.ends[isReversed ? 1 - side : side];
            Cable cord{.id = side == 0 ? keptId : CableId{},
                       .part = matchingCord != cords.end() ? *matchingCord : cords.front(),
                       .ends = {direct.ends[side], Socket{rear.device, rear.cage, 0}},
                       .phase = direct.phase};
            cord.length = selectLength(*cord.part, computeLegRouteLength(m_plan, cord, 1).value_or(panelCordLength));
            m_plan.put(std::move(cord));
        }
    }

    Plan &m_plan;
    const PartConstraints &m_constraints;
    PanelAllocator m_panels;
    const DeviceId m_firstNewDevice = DeviceId(m_plan.header.nextIds.device);
    std::map<FibreSpec, std::vector<CablePartPtr>> m_cords;
    std::map<FibreSpec, std::vector<CablePartPtr>> m_trunks;
    std::map<RouteKey, std::deque<CableId>> m_spareStrands;
    std::map<RouteKey, PanelSite>
        m_firstSite; ///< Site of each route's first trunk end; outside racks, a panel does not identify its site.
};

} // namespace

Result<int> routeThroughPanels(Plan &plan, const Catalog &catalog, std::set<CableId> cables,
                               const PartConstraints &constraints)
{
    std::erase_if(cables, [&](CableId id) { return !isDirectBetweenSites(plan, plan.cables()[id]); });
    return ensureOpticsReach(plan, catalog, cables, constraints).and_then([&](const std::set<CableId> &direct) {
        return PanelRouter(plan, catalog, constraints).routeCables(direct).transform([&] {
            return int(direct.size());
        });
    });
}

} // namespace railyard
