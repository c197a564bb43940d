#include "model/cabling/forced_parts.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/mode_choice.h"
#include "model/physical/plug_compatibility.h"
#include "model/physical/route.h"
#include "model/plan/cage_view.h"
#include "model/plan/removal.h"
#include "model/plan/trunks.h"
#include "model/rules/local_report.h"

namespace railyard {
namespace {

std::vector<ModulePartPtr> listCandidateModules(const Catalog &catalog, const CageView &cage, const Cable &cable,
                                                int end)
{
    if (cage.module || !cable.part->isFibre())
        return {cage.setup->module};
    std::vector<ModulePartPtr> fitting = catalog.modules();
    std::erase_if(fitting, [&](const ModulePartPtr &module) {
        return findMechanicalFault(cage.type().shell, module->plug.shell) != MechanicalFault::None;
    });
    std::vector<ModulePartPtr> mating = fitting;
    std::erase_if(mating, [&](const ModulePartPtr &module) { return !canMateWithModule(*cable.part, end, *module); });
    return !mating.empty() ? mating : !fitting.empty() ? fitting : std::vector<ModulePartPtr>{nullptr};
}

std::vector<Mode> listCandidateModes(const CageView &cage, bool holdsSplitterHead)
{
    std::vector<Mode> modes{*cage.mode};
    if (cage.setup->mode || cage.plugged.size() > 1)
        return modes;
    for (const ModeOption &option : cage.type().modes)
        if (option.mode != *cage.mode && !option.oddCagesOnly &&
            (!holdsSplitterHead || option.mode.portCount() == cage.mode->portCount()))
            modes.push_back(option.mode);
    return modes;
}

/// Removes the cables and module from `cage`, to make room for a directly attached cable.
void clearCage(Plan &plan, CageRef cage)
{
    if (plan.devices()[cage.device].part->isPanel())
        return;
    while (!plan.getPluggedEnds(cage).empty())
        unplugCableEnd(plan, plan.getPluggedEnds(cage).back().end);
    plan.modify(cage).setModule(nullptr);
}

/// Adds `cable` with its ends, and configures the cage at each end.
CableId installCable(Plan &plan, const Catalog &catalog, Cable cable)
{
    for (std::optional<Socket> &end : cable.ends) {
        if (end && !cable.part->isFibre() && !plan.devices()[end->device].part->isPanel()) {
            clearCage(plan, end->cageRef());
            end->connector = 0;
        } else if (const std::optional<CableEnd> old = end ? plan.findCableEnd(*end) : std::nullopt) {
            unplugCableEnd(plan, *old);
        }
    }
    // Two directly attached ends cannot share a cage.
    for (auto end = cable.ends.begin(); end != cable.ends.end(); ++end)
        if (*end && std::find(cable.ends.begin(), end, *end) != end)
            end->reset();
    const int endCount = int(cable.ends.size());
    const CableId id = plan.put(std::move(cable));
    for (int end = 0; end < endCount; ++end)
        configureCageForCable(plan, catalog, {id, end});
    return id;
}

int scoreAsSplitterHead(const Plan &plan, const std::optional<Socket> &socket)
{
    const DevicePart *part = socket ? plan.devices()[socket->device].part.get() : nullptr;
    return !part || part->isPanel() ? 0 : part->cages[socket->cage].type->lanes + 100 * int(part->isSwitch());
}

bool canBeTrunkStrand(const Cable &cable, const CablePart &family)
{
    return family.subunitCount > 1 && family.isFibre() && cable.part && cable.part->isFibre() &&
           family.endCount() == std::ssize(cable.ends);
}

/// Replaces `strands` with `family`, in the better orientation. Strands that do not fit in one trunk of the family fill
/// further trunks.
void replaceTrunk(Plan &plan, const std::vector<CableId> &strands, const CablePartPtr &family)
{
    Millimetres route;
    std::set<CageRef> cages;
    for (const CableId id : strands) {
        route = std::max(route, computeMaxRouteLength(plan, plan.cables()[id], plan.cables()[id].length));
        cages.merge(getCableCages(plan.cables()[id]));
    }
    const Cable first = plan.cables()[strands.front()];
    Plan reversedPlan = plan;
    std::optional<CableId> sheath = first.trunk;
    for (int index = 0; index < std::ssize(strands); ++index) {
        Cable strand = plan.cables()[strands[index]];
        if (index > 0 && index % family->subunitCount == 0)
            sheath = strand.id;
        strand.trunk = sheath;
        strand.part = family;
        strand.length = findNearestLength(*family, route);
        strand.phase = first.phase;
        plan.put(strand);
        if (!family->isSplitter())
            std::swap(strand.ends[0], strand.ends[1]);
        reversedPlan.put(std::move(strand));
    }
    if (computeFindingScore(reversedPlan, cages) < computeFindingScore(plan, cages))
        plan = std::move(reversedPlan);
}

/// Turns the `selected` strands into separate cables of `family`. If all are selected, each keeps its id.
void replaceStrands(Plan &plan, const Catalog &catalog, const std::vector<CableId> &strands,
                    const std::set<CableId> &selected, const CablePartPtr &family)
{
    const bool isWholeTrunk = std::ranges::all_of(strands, [&](CableId id) { return selected.contains(id); });
    for (const CableId id : strands) {
        if (!selected.contains(id) || !plan.cables().find(id))
            continue; // An earlier replacement may have displaced this cable.
        if (isWholeTrunk) {
            Cable cable = plan.cables()[id];
            cable.trunk.reset();
            plan.put(std::move(cable));
        }
        replaceCable(plan, catalog, id, family);
    }
}

} // namespace

FindingScore computeFindingScore(const Plan &plan, const std::set<CageRef> &cages)
{
    const LocalReport report = inspectReachableCages(plan, cages);
    return {report.countFindings(Severity::Error), report.countFindings(Severity::Warning),
            -report.computeBandwidth().value};
}

std::set<CageRef> getCableCages(const Cable &cable)
{
    std::set<CageRef> cages;
    for (const std::optional<Socket> &end : cable.ends)
        if (end)
            cages.insert(end->cageRef());
    return cages;
}

void configureCageForCable(Plan &plan, const Catalog &catalog, CableEnd end)
{
    const Cable &cable = plan.cables()[end.cable];
    const std::optional<Socket> socket = cable.ends[end.end];
    if (!socket || !cable.part || plan.devices()[socket->device].part->isPanel() ||
        !plan.devices()[socket->device].part->isKnown())
        return;
    const CageView cage(plan, socket->cageRef());
    std::optional<std::tuple<FindingScore, bool, bool, int, std::int64_t, Dollars>> bestRank;
    Plan best = plan;
    for (const ModulePartPtr &module : listCandidateModules(catalog, cage, cable, end.end))
        for (const Mode &mode : listCandidateModes(cage, cable.part->isSplitter() && end.end == 0)) {
            if (module && bestRank && !isPlugCompatible(*cage.cage, mode, module->plug))
                continue;
            Plan trial = plan;
            trial.modify(cage.ref).setModule(module);
            setMode(trial, cage.ref, mode);
            const std::tuple rank(computeFindingScore(trial, {cage.ref}),
                                  module && !findSoleConnector(*module, mode.ports[0]),
                                  module && module->protocols.getSoleProtocol() &&
                                      module->protocols.getSoleProtocol() != cage.fixedProtocol(),
                                  module ? PartConstraints().getVendorRank(*module, *cage.device->part) : 0,
                                  -computeModeBandwidth(mode).value, module ? module->price : Dollars{});
            if (!bestRank || rank < *bestRank) {
                bestRank = rank;
                best = std::move(trial);
            }
        }
    plan = std::move(best);
}

void replaceCable(Plan &plan, const Catalog &catalog, CableId id, const CablePartPtr &family)
{
    if (plan.cables()[id].trunk)
        id = detachFromTrunk(plan, id);
    Cable cable = plan.cables()[id];
    const Millimetres route =
        computeMaxRouteLength(plan, cable, cable.part ? cable.length : plan.header.settings.defaultRoute);
    const bool keepsHead = cable.ends.size() > 2;
    if (family->endCount() < std::ssize(cable.ends))
        std::stable_partition(cable.ends.begin() + 1, cable.ends.end(),
                              [](const auto &end) { return end.has_value(); });
    if (family->isSplitter() && !keepsHead &&
        scoreAsSplitterHead(plan, cable.ends[1]) > scoreAsSplitterHead(plan, cable.ends[0]))
        std::swap(cable.ends[0], cable.ends[1]);
    cable.ends.resize(std::size_t(family->endCount()));
    cable.length = findNearestLength(*family, route);
    cable.part = family;
    cable.reportedSpeed = {};
    plan.remove(id);

    Plan reversedPlan = plan;
    installCable(plan, catalog, cable);
    if (family->isSplitter())
        return;
    std::swap(cable.ends[0], cable.ends[1]);
    installCable(reversedPlan, catalog, cable);
    if (computeFindingScore(reversedPlan, getCableCages(cable)) < computeFindingScore(plan, getCableCages(cable)))
        plan = std::move(reversedPlan);
}

Result<void> replaceCables(Plan &plan, const Catalog &catalog, const std::set<CableId> &cables,
                           const CablePartPtr &family)
{
    for (const CableId id : cables)
        for (const CageRef cage : getCableCages(plan.cables()[id]))
            if (const Device &device = plan.devices()[cage.device]; !device.part->isKnown())
                return makeError(
                    Tr::tr("The model of %1 is unknown. Assign a catalogue model first.").arg(device.name));
    for (const auto &[sheath, strands] : groupBySheath(plan, cables)) {
        const auto staysInTrunk = [&](CableId id) {
            const Cable *cable = plan.cables().find(id);
            return cable && cable->trunk && canBeTrunkStrand(*cable, *family);
        };
        if (std::ranges::all_of(strands, staysInTrunk))
            replaceTrunk(plan, strands, family);
        else
            replaceStrands(plan, catalog, strands, cables, family);
    }
    return {};
}

void swapCableEnds(Plan &plan, CableId id)
{
    for (const CableId strand : findTrunkStrands(plan, id)) {
        Cable cable = plan.cables()[strand];
        std::swap(cable.ends[0], cable.ends[1]);
        plan.put(std::move(cable));
    }
}

void insertModule(Plan &plan, CageRef cage, const ModulePartPtr &module)
{
    if (module && CageView(plan, cage).directCable)
        clearCage(plan, cage);
    plan.modify(cage).setModule(module);
}

CableId plugInNewCable(Plan &plan, const Catalog &catalog, Socket socket, const CablePartPtr &family)
{
    Cable cable{.part = family, .length = findNearestLength(*family, plan.header.settings.defaultRoute)};
    cable.ends.resize(std::size_t(family->endCount()));
    cable.ends[0] = socket;
    return installCable(plan, catalog, std::move(cable));
}

} // namespace railyard
