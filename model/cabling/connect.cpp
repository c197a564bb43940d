#include "model/cabling/connect.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/forced_parts.h"
#include "model/cabling/mode_choice.h"
#include "model/physical/route.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

const DevicePart &getPartAtPort(const Plan &plan, PortRef port)
{
    return *plan.devices()[port.device].part;
}

/// Returns the network of `port`, so that a storage or management port is never substituted for a fabric port that
/// would not link.
Network getNetworkAtPort(const Plan &plan, PortRef port)
{
    return getPartAtPort(plan, port).isPanel() ? Network::Compute
                                               : getPartAtPort(plan, port).cages[port.cage].type->network;
}

QString formatNoFreePortError(const Plan &plan, const Endpoint &end)
{
    if (!end.cage)
        return Tr::tr("%1 has no free port.").arg(plan.devices()[end.device].name);
    return Tr::tr("%1 is in use.").arg(formatEndpoint(plan, getPortSocket(plan, {end.device, *end.cage, end.port})));
}

/// Sets `mode`, and returns the port that starts on the same lane as `port` did.
std::optional<PortRef> setModeAndRemapPort(Plan &plan, PortRef port, const Mode &mode)
{
    const int lane = plan.devices()[port.device].mode(port.cage).ports[port.port].firstLane;
    const std::optional<int> index = mode.findPortOnLane(lane);
    if (!index)
        return std::nullopt;
    setMode(plan, port.cageRef(), mode);
    return PortRef{port.device, port.cage, *index};
}

QString formatNoCommonModeError(const Plan &plan, PortRef a, PortRef b)
{
    const std::optional<Protocol> protocolA = CageView(plan, a.cageRef()).fixedProtocol();
    const std::optional<Protocol> protocolB = CageView(plan, b.cageRef()).fixedProtocol();
    if (protocolA && protocolB && protocolA != protocolB)
        return Tr::tr("%1 runs %2, and %3 runs %4.")
            .arg(plan.devices()[a.device].name, toDisplayString(*protocolA), plan.devices()[b.device].name,
                 toDisplayString(*protocolB));
    return Tr::tr("%1 and %2 have no port speed in common.").arg(formatEndpoint(plan, a), formatEndpoint(plan, b));
}

Result<CableId> linkWithoutFindings(Plan &plan, const Catalog &catalog, PortRef a, PortRef b,
                                    const CablePartPtr &forcedCable)
{
    std::optional<QString> firstError;
    const PortRef head = getPartAtPort(plan, b).isSwitch() && !getPartAtPort(plan, a).isSwitch() ? b : a;
    const int headPortCount = plan.devices()[head.device].mode(head.cage).portCount();
    for (const ModePair &modes : findCommonModes(plan, a.cageRef(), b.cageRef())) {
        if (forcedCable && forcedCable->isSplitter() && (head == a ? modes.a : modes.b).portCount() != headPortCount)
            continue;
        Plan trial = plan;
        const std::optional<PortRef> near = setModeAndRemapPort(trial, a, modes.a);
        const std::optional<PortRef> far = setModeAndRemapPort(trial, b, modes.b);
        if (!near || !far)
            continue;
        const auto created = cablePorts(trial, catalog, {{*near, *far}}, {.requiredCable = forcedCable});
        if (created) {
            plan = std::move(trial);
            return created->front();
        }
        firstError = firstError.value_or(created.error());
    }
    return makeError(firstError.value_or(formatNoCommonModeError(plan, a, b)));
}

/// Adds a cable without a part, for an end whose model is unknown. Its speed is that of the neighbouring cables or of
/// the known end.
CableId linkUnchecked(Plan &plan, PortRef a, PortRef b)
{
    Cable cable{.ends = {Socket{a.device, a.cage, a.port}, Socket{b.device, b.cage, b.port}}};
    for (const PortRef port : {a, b}) {
        if (getPartAtPort(plan, port).isKnown() && cable.reportedSpeed == Speed{})
            cable.reportedSpeed = plan.devices()[port.device].mode(port.cage).ports[port.port].speed;
        for (const PluggedEnd &plugged : plan.getPluggedEnds(port.device))
            if (const Speed speed = plan.cables()[plugged.end.cable].reportedSpeed; speed != Speed{})
                cable.reportedSpeed = speed;
    }
    return cable.reportedSpeed == Speed{} ? CableId{} : plan.put(std::move(cable));
}

/// Plugs `end` into the socket that serves `port` once the cage has its module.
void seatCableEnd(Plan &plan, const Catalog &catalog, CableEnd end, PortRef port)
{
    Cable cable = plan.cables()[end.cable];
    const bool isEmpty = !getPartAtPort(plan, port).isPanel() && !CageView(plan, port.cageRef()).plug;
    cable.ends[end.end] = isEmpty ? Socket{port.device, port.cage, 0} : getPortSocket(plan, port);
    const int lane = isEmpty ? plan.devices()[port.device].mode(port.cage).ports[port.port].firstLane : 0;
    plan.put(cable);
    configureCageForCable(plan, catalog, end);
    if (const ModulePartPtr module = plan.devices()[port.device].setup(port.cage).module; module && isEmpty) {
        cable.ends[end.end]->connector =
            std::min(lane * module->connectorCount / module->plug.lanes, module->connectorCount - 1);
        plan.put(std::move(cable));
    }
}

CableId forceCable(Plan &plan, const Catalog &catalog, PortRef a, PortRef b, const CablePartPtr &family)
{
    const Millimetres route = computeRouteLength(plan, a.device, b.device).value_or(plan.header.settings.defaultRoute);
    if (!family->isFibre())
        for (const PortRef port : {a, b})
            if (!getPartAtPort(plan, port).isPanel() && plan.getPluggedEnds(port.cageRef()).empty())
                insertModule(plan, port.cageRef(), nullptr);
    const CableId id = plan.put(Cable{.part = family,
                                      .length = findNearestLength(*family, route),
                                      .ends = std::vector<std::optional<Socket>>(std::size_t(family->endCount()))});
    seatCableEnd(plan, catalog, {id, 0}, a);
    int leg = 1;
    if (family->isSplitter() && !getPartAtPort(plan, a).isPanel()) {
        const CageView head(plan, a.cageRef());
        leg = findSplitterLeg(*family, head.module, head.mode->ports[std::min(a.port, head.mode->portCount() - 1)])
                  .value_or(1);
    }
    seatCableEnd(plan, catalog, {id, leg}, b);
    return id;
}

/// Tries each family in both orientations, and keeps the first with the fewest findings.
CableId forceBestCable(Plan &plan, const Catalog &catalog, PortRef a, PortRef b,
                       const std::vector<CablePartPtr> &families)
{
    if (getPartAtPort(plan, b).isSwitch() && !getPartAtPort(plan, a).isSwitch())
        std::swap(a, b);
    std::optional<FindingScore> bestScore;
    Plan best;
    CableId id{};
    for (const CablePartPtr &family : families)
        for (const bool isReversed : {false, true}) {
            if (isReversed &&
                (family->isSplitter() || (family->isFibre() && family->connectors[0] == family->connectors[1])))
                continue;
            Plan trial = plan;
            id = forceCable(trial, catalog, isReversed ? b : a, isReversed ? a : b, family);
            const FindingScore score = computeFindingScore(trial, {a.cageRef(), b.cageRef()});
            if (!bestScore || score < *bestScore) {
                bestScore = score;
                best = std::move(trial);
            }
        }
    plan = std::move(best);
    return id;
}

/// Returns the cords and trunks that fit the panel, the usual type first: crossed, OM4, and pinned if between two
/// panels.
std::vector<CablePartPtr> listPanelCableFamilies(const Plan &plan, const Catalog &catalog, PortRef a, PortRef b)
{
    const PortRef atPanel = getPartAtPort(plan, a).isPanel() ? a : b;
    const PanelUnit &unit = getPartAtPort(plan, atPanel).panelUnit;
    const std::optional<Ferrule> ferrule = unit.keying ? unit.ferrule : unit.receptacles[atPanel.port].ferrule;
    const bool isTrunk = getPartAtPort(plan, a).isPanel() && getPartAtPort(plan, b).isPanel();
    std::vector<CablePartPtr> families = catalog.cables();
    std::erase_if(families, [&](const CablePartPtr &family) {
        return !family->isFibre() || family->isSplitter() || family->fibre == Fibre::Om3 ||
               family->connectors[0].ferrule != ferrule.value_or(family->connectors[0].ferrule) ||
               (!isTrunk && family->connectors[0].pinned && family->connectors[1].pinned);
    });
    std::ranges::stable_sort(families, {}, [&](const CablePartPtr &family) {
        const int pinnedEndCount = int(family->connectors[0].pinned) + int(family->connectors[1].pinned);
        return std::tuple(!family->getPolarityType().endsWith('B'), isTrunk ? 2 - pinnedEndCount : pinnedEndCount,
                          family->fibre);
    });
    return families;
}

Result<CableId> connectPorts(Plan &plan, const Catalog &catalog, PortRef a, PortRef b, const CablePartPtr &forcedCable)
{
    if (a.cageRef() == b.cageRef())
        return makeError(Tr::tr("A cable needs two different cages."));
    const bool toPanel = getPartAtPort(plan, a).isPanel() || getPartAtPort(plan, b).isPanel();
    if (!getPartAtPort(plan, a).isKnown() || !getPartAtPort(plan, b).isKnown()) {
        const CableId id = toPanel || forcedCable ? CableId{} : linkUnchecked(plan, a, b);
        if (id == CableId{})
            return makeError(
                Tr::tr("The model of an imported device is unknown. Replace it with a catalogue model first."));
        return id;
    }
    if (!toPanel)
        return linkWithoutFindings(plan, catalog, a, b, forcedCable);
    const std::vector<CablePartPtr> families =
        forcedCable ? std::vector{forcedCable} : listPanelCableFamilies(plan, catalog, a, b);
    if (families.empty())
        return makeError(Tr::tr("No cable in the catalogue fits this patch panel."));
    return forceBestCable(plan, catalog, a, b, families);
}

} // namespace

Result<CableId> connectEnds(Plan &plan, const Catalog &catalog, const Endpoint &from, const Endpoint &to,
                            const CablePartPtr &forcedCable)
{
    if (from.device == to.device && !(from.cage && to.cage))
        return makeError(Tr::tr("Drag the cable to another device."));
    std::vector<PortRef> near = listCandidatePorts(plan, from, to.device);
    std::vector<PortRef> far = listCandidatePorts(plan, to, from.device);
    if (near.empty() || far.empty())
        return makeError(formatNoFreePortError(plan, near.empty() ? from : to));
    for (const auto &[candidatePorts, peerEndpoint] : {std::pair{&near, &to}, {&far, &from}}) {
        const std::optional<CableEnd> loose = findLooseEnd(plan, candidatePorts->front());
        if (loose && (!forcedCable || forcedCable->id == plan.cables()[loose->cable].part->id))
            return plugLooseEnd(plan, catalog, *loose, *peerEndpoint);
        const Endpoint &endpoint = candidatePorts == &near ? from : to;
        std::erase_if(*candidatePorts, [&](PortRef port) { return findLooseEnd(plan, port).has_value(); });
        if (candidatePorts->empty())
            return makeError(formatNoFreePortError(plan, endpoint));
    }

    std::optional<QString> firstError;
    for (const PortRef a : near)
        for (const PortRef b : far) {
            if (getNetworkAtPort(plan, a) != getNetworkAtPort(plan, near[0]) ||
                getNetworkAtPort(plan, b) != getNetworkAtPort(plan, far[0]))
                continue;
            Result<CableId> created = connectPorts(plan, catalog, a, b, forcedCable);
            if (created)
                return created;
            firstError = firstError.value_or(created.error());
        }
    if (!forcedCable || !getPartAtPort(plan, near[0]).isKnown() || !getPartAtPort(plan, far[0]).isKnown() ||
        near[0].cageRef() == far[0].cageRef())
        return makeError(*firstError);
    const auto pickPortPreferringEmptyCage = [&](const std::vector<PortRef> &ports) {
        const auto empty =
            std::ranges::find_if(ports, [&](PortRef port) { return plan.getPluggedEnds(port.cageRef()).empty(); });
        return forcedCable->isFibre() || empty == ports.end() ? ports[0] : *empty;
    };
    return forceBestCable(plan, catalog, pickPortPreferringEmptyCage(near), pickPortPreferringEmptyCage(far),
                          {forcedCable});
}

Result<CableId> plugLooseEnd(Plan &plan, const Catalog &catalog, CableEnd end, const Endpoint &to)
{
    const std::set<CageRef> cages = getCableCages(plan.cables()[end.cable]);
    std::optional<FindingScore> bestScore;
    Plan best;
    const std::vector<PortRef> ports = listCandidatePorts(plan, to, cages.empty() ? to.device : cages.begin()->device);
    for (const PortRef port : ports) {
        if (getNetworkAtPort(plan, port) != getNetworkAtPort(plan, ports[0]) ||
            plan.findCableEnd(getPortSocket(plan, port)) || cages.contains(port.cageRef()))
            continue;
        Plan trial = plan;
        if (plan.cables()[end.cable].part) {
            seatCableEnd(trial, catalog, end, port);
        } else {
            Cable cable = plan.cables()[end.cable];
            cable.ends[end.end] = Socket{port.device, port.cage, port.port};
            trial.put(std::move(cable));
        }
        const FindingScore score = computeFindingScore(trial, {port.cageRef()});
        if (!bestScore || std::get<0>(score) < std::get<0>(*bestScore)) {
            bestScore = score;
            best = std::move(trial);
        }
    }
    if (!bestScore)
        return makeError(formatNoFreePortError(plan, to));
    plan = std::move(best);
    return end.cable;
}

} // namespace railyard
