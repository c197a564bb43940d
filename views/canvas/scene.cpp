#include "views/canvas/scene.h"

#include "model/cabling/free_ports.h"
#include "model/cabling/part_constraints.h"
#include "model/layout/arrange.h"
#include "model/physical/physical_channel.h"
#include "views/canvas/faceplate.h"

#include <unordered_map>

namespace railyard {
namespace {

const QRectF cardAtOrigin({}, QSizeF(deviceSize));
/// Rails run in this band above a row of hosts.
constexpr double railBandStart = 5;
constexpr double railBandHeight = 48;
constexpr double looseEndLength = 34;

Scene::Anchor computeAnchor(const Plan &plan, Socket socket)
{
    const Device &device = plan.devices()[socket.device];
    const Faceplate faceplate(device, getFaceplateFrame(*device.part, cardAtOrigin));
    if (device.part->isPanel() || !device.setup(socket.cage).module) {
        const bool isWholeCage = !device.part->isPanel() && device.part->isKnown();
        return {device.id,
                (isWholeCage ? faceplate.cageRect(socket.cage) : faceplate.portRect(socket.cage, socket.connector))
                    .center()};
    }
    const QRectF cage = faceplate.cageRect(socket.cage);
    const int connectors = std::max(socket.connector + 1, device.setup(socket.cage).module->connectorCount);
    return {device.id, {cage.left() + cage.width() * (socket.connector + 0.5) / connectors, cage.center().y()}};
}

QString formatMedium(const Plan &plan, const Link &link)
{
    const CablePartPtr &part = plan.cables()[link.legs[0].cable].part;
    if (!part)
        return Tr::tr("Unknown");
    if (part->isFibre())
        return part->fibre == Fibre::Os2 ? Tr::tr("Single-mode") : Tr::tr("Multimode");
    return part->medium == Medium::PassiveCopper  ? Tr::tr("Passive copper")
           : part->medium == Medium::ActiveCopper ? Tr::tr("Active copper")
                                                  : Tr::tr("Active optical");
}

} // namespace

Scene::Scene(AnalysisPtr analysis, const ViewOptions &options) : m_analysis(std::move(analysis)), m_options(options)
{
    m_groupIndexByDevice.assign(plan().devices().idBound(), -1);
    QHash<QString, int> groupByName;
    for (const Device &device : plan().devices()) {
        if (device.group.isEmpty() || !isVisible(device))
            continue;
        const int index = groupByName.value(device.group, int(m_groups.size()));
        if (index == std::ssize(m_groups)) {
            groupByName.insert(device.group, index);
            m_groups.push_back({.name = device.group,
                                .title = translateGroupName(device.group),
                                .isCollapsed = options.collapsedGroups.contains(device.group)});
        }
        m_groups[index].members.push_back(device.id);
        m_groupIndexByDevice[std::size_t(device.id)] = index;
    }
    m_firstWire.assign(plan().cables().idBound(), -1);
    m_wires.reserve(std::size_t(plan().cables().size()));
    for (const Cable &cable : plan().cables())
        addWires(cable);
    markLinks();
    placeDevices();
    bundleWires();
}

void Scene::reposition(AnalysisPtr analysis)
{
    m_analysis = std::move(analysis);
    placeDevices();
}

void Scene::offsetDevices(const std::set<DeviceId> &devices, QPoint offset)
{
    for (const Device &device : plan().devices())
        m_positions[std::size_t(device.id)] = device.position + (devices.contains(device.id) ? offset : QPoint());
    updateGroupFrames();
}

void Scene::placeDevices()
{
    m_positions.resize(plan().devices().idBound());
    for (const Device &device : plan().devices())
        m_positions[std::size_t(device.id)] = device.position;
    m_worstSeverity.assign(m_positions.size(), std::nullopt);
    for (const Finding &finding : m_analysis->findings())
        for (const CageRef &cage : finding.cages)
            if (auto &worst = m_worstSeverity[std::size_t(cage.device)];
                !worst && finding.isOpen() && finding.severity != Severity::Note)
                worst = finding.severity;
    updateGroupFrames();
}

void Scene::updateGroupFrames()
{
    m_bounds = {};
    for (const Device &device : plan().devices())
        if (getGroupIndex(device.id) < 0 && isVisible(device))
            m_bounds |= cardRect(device.id);
    for (const CanvasNote &note : plan().header.notes)
        m_bounds |= QRectF(note.position, QSizeF(2 * deviceSize.width(), deviceSize.height()));
    for (Group &group : m_groups) {
        group.frame = {};
        for (const DeviceId member : group.members)
            group.frame |= cardRect(member);
        if (group.isCollapsed) {
            group.frame =
                cardAtOrigin.translated(group.frame.center().x() - cardAtOrigin.center().x(), group.frame.top());
            for (const DeviceId member : group.members)
                m_positions[std::size_t(member)] = group.frame.topLeft();
            group.frame.adjust(-60, 0, 60, 0);
        }
        const bool hasRails = !group.isCollapsed && plan().devices()[group.members[0]].part->isHost();
        group.frame.adjust(-22, hasRails ? -58 : -16, 22, 16);
        m_bounds |= group.frame;
    }
}

bool Scene::isVisible(const Device &device) const
{
    // A GPU server is on every network.
    const bool isOnAll = device.part->isPanel() || device.part->server.gpuCount > 0;
    return device.phase <= m_options.lastPhase.value_or(device.phase) &&
           (isOnAll || m_options.hiddenNetworks.empty() ||
            !m_options.hiddenNetworks.contains(m_analysis->fabric().network(device.id)));
}

bool Scene::isVisible(const Cable &cable) const
{
    if (m_options.hiddenNetworks.empty() && !m_options.lastPhase)
        return true;
    return cable.phase <= m_options.lastPhase.value_or(cable.phase) &&
           std::ranges::all_of(cable.ends, [&](const std::optional<Socket> &end) {
               const Device *device = end ? plan().devices().find(end->device) : nullptr;
               return !device || (isVisible(*device) &&
                                  !(device->part->isHost() &&
                                    m_options.hiddenNetworks.contains(device->part->cages[end->cage].type->network)));
           });
}

void Scene::addWires(const Cable &cable)
{
    m_firstWire[std::size_t(cable.id)] = int(m_wires.size());
    if (!isVisible(cable))
        return;
    const int legs = int(cable.ends.size()) - 1;
    for (int leg = 1; leg <= legs; ++leg) {
        std::array<std::optional<Socket>, 2> ends{cable.ends[0], cable.ends[leg]};
        const auto isHost = [&](Socket socket) { return plan().devices()[socket.device].part->isHost(); };
        Wire wire{.leg = {cable.id, leg}, .trunk = findTrunk(cable)};
        if (!ends[0] || !ends[1])
            wire.looseEnd = ends[0] ? leg : 0;
        if (!ends[0] || (ends[1] && isHost(*ends[0])))
            std::swap(ends[0], ends[1]);
        if (!ends[0])
            continue;
        wire.ends[0] = computeAnchor(plan(), *ends[0]);
        if (ends[1]) {
            wire.ends[1] = computeAnchor(plan(), *ends[1]);
            if (isHost(*ends[1]) && !isHost(*ends[0]) && getGroupIndex(ends[1]->device) >= 0 &&
                !isCollapsed(ends[1]->device) && !isCollapsed(ends[0]->device))
                wire.railOffset = float(railBandStart + railBandHeight * wire.ends[1].offset.x() / deviceSize.width());
        } else {
            const double y = isHost(*ends[0]) ? -looseEndLength : deviceSize.height() + looseEndLength;
            wire.ends[1] = {ends[0]->device, {wire.ends[0].offset.x() + 18 * (leg - (legs + 1) / 2.0), y}};
        }
        m_wires.push_back(wire);
    }
}

int Scene::assignColourIndex(const Link &link)
{
    QString name;
    switch (m_options.colourBy) {
    case ColourBy::Rail: {
        const std::optional<PortRef> host = findHostEnd(plan(), link);
        const int rail = (host ? findRail(plan(), *host) : std::nullopt).value_or(noColour);
        m_legend.resize(std::max<qsizetype>(m_legend.size(), rail + 1));
        if (rail >= 0 && m_legend[rail].isEmpty())
            m_legend[rail] = Tr::tr("Rail %1").arg(rail);
        return rail;
    }
    case ColourBy::Medium:
        name = formatMedium(plan(), link);
        break;
    case ColourBy::Speed:
        name = toDisplayString(link.speed.total());
        break;
    case ColourBy::Status:
        name = link.checked ? Tr::tr("Link up (verified)") : Tr::tr("Not checked");
    }
    if (!m_legend.contains(name))
        m_legend << name;
    return int(m_legend.indexOf(name));
}

void Scene::markLinks()
{
    for (const Finding &finding : m_analysis->findings()) {
        if (finding.severity != Severity::Error)
            continue;
        std::vector<CableId> cables = finding.cables;
        if (cables.empty())
            for (const PluggedEnd &plugged : plan().getPluggedEnds(finding.cages[0]))
                cables.push_back(plugged.end.cable);
        for (const CableId cable : cables)
            for (int leg = 1; leg < std::ssize(plan().cables()[cable].ends); ++leg)
                if (const int index = findWireIndex({cable, leg}); index >= 0)
                    m_wires[index].state = State::Down;
    }
    // A cable that carries both a down link and an up link is shown as down.
    for (const bool up : {true, false})
        for (const Link &link : m_analysis->links()) {
            if (link.up != up)
                continue;
            const int colour = assignColourIndex(link);
            for (const CableLeg &leg : link.legs)
                if (const int index = findWireIndex(leg); index >= 0) {
                    m_wires[index].state = up ? State::Up : State::Down;
                    m_wires[index].colour = colour;
                    m_wires[index].speed = link.speed.total();
                }
        }
}

void Scene::bundleWires()
{
    const auto isAbove = [&](DeviceId a, DeviceId b) {
        return m_positions[std::size_t(a)].y() < m_positions[std::size_t(b)].y();
    };
    for (const Level level : {ByDevice, BySwitch, ByGroup}) {
        std::unordered_map<std::uint64_t, int> indexByNodes;
        std::pair<std::uint64_t, int> last{0, -1}; // Neighbouring wires mostly share a bundle.
        for (Wire &wire : m_wires) {
            std::array<int, 2> nodes{};
            std::array<double, 2> offsets{};
            for (const int side : {0, 1}) {
                const DeviceId device = wire.ends[side].device;
                const bool usesGroupNode =
                    level == ByGroup || isCollapsed(device) ||
                    (level == BySwitch &&
                     (wire.railOffset > 0 ? side == 1 : isAbove(device, wire.ends[1 - side].device)));
                nodes[side] = usesGroupNode && getGroupIndex(device) >= 0 ? -1 - getGroupIndex(device) : int(device);
                offsets[side] = wire.ends[side].offset.x();
            }
            wire.bundle[level] = -1;
            if (nodes[0] == nodes[1])
                continue;
            if (nodes[1] < nodes[0]) {
                std::swap(nodes[0], nodes[1]);
                std::swap(offsets[0], offsets[1]);
            }
            std::vector<Bundle> &bundles = m_bundles[level];
            if (const std::uint64_t key = std::uint64_t(std::uint32_t(nodes[0])) << 32 | std::uint32_t(nodes[1]);
                key != last.first)
                last = *indexByNodes.try_emplace(key, int(bundles.size())).first;
            if (last.second == std::ssize(bundles))
                bundles.push_back(
                    {.nodes = nodes, .colour = wire.colour, .speed = wire.speed, .isOnRails = wire.railOffset > 0});
            Bundle &bundle = bundles[wire.bundle[level] = last.second];
            bundle.wireCount += 1;
            bundle.cables.add(wire.trunk);
            bundle.downCount += int(wire.state == State::Down);
            bundle.offsetSums = {bundle.offsetSums[0] + offsets[0], bundle.offsetSums[1] + offsets[1]};
            bundle.colour = bundle.colour == wire.colour ? wire.colour : noColour;
            bundle.speed = bundle.speed == wire.speed ? wire.speed : Mbps{};
        }
    }
}

QRectF Scene::cardRect(DeviceId device) const
{
    return cardAtOrigin.translated(m_positions[std::size_t(device)]);
}

int Scene::findWireIndex(CableLeg leg) const
{
    for (int index = m_firstWire[std::size_t(leg.cable)];
         index < std::ssize(m_wires) && m_wires[index].leg.cable == leg.cable; ++index)
        if (m_wires[index].leg == leg)
            return index;
    return -1;
}

const Scene::Wire *Scene::findWireAt(PortRef port) const
{
    if (plan().getPluggedEnds(port.cageRef()).empty())
        return nullptr;
    const std::optional<CableEnd> end = plan().findCableEnd(getPortSocket(plan(), port));
    if (!end)
        return nullptr;
    std::optional<int> leg = std::max(1, end->end);
    if (const Cable &cable = plan().cables()[end->cable];
        cable.ends.size() > 2 && end->end == 0 && !plan().devices()[port.device].part->isPanel()) {
        const CageView cage(plan(), port.cageRef());
        leg = findSplitterLeg(*cable.part, cage.module, cage.mode->ports[port.port]);
    }
    const int index = leg ? findWireIndex({end->cable, *leg}) : -1;
    return index < 0 ? nullptr : &m_wires[index];
}

} // namespace railyard
