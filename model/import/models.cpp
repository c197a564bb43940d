#include "model/import/models.h"

#include "model/core/list_format.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/port_names.h"
#include "model/topology/fabric.h"

#include <QRegularExpression>

namespace railyard {
namespace {

struct UsedPort {
    Socket socket;
    QString name;
    const Cable *cable = nullptr;
};

std::vector<UsedPort> listPlaceholderPorts(const Plan &plan, const Device &device)
{
    std::vector<UsedPort> ports;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(device.id))
        ports.push_back(
            {plugged.socket, formatPortName(device, plugged.socket.cage, 0), &plan.cables()[plugged.end.cable]});
    return ports;
}

using PortsBySocket = std::map<Socket, PortRef>;

/// Scores `mode` for one cage: how many used ports it has names for, and then how many of those at their speed.
std::pair<int, int> scoreMode(const Cage &cage, const Mode &mode, const QHash<QString, const UsedPort *> &byKey)
{
    std::pair<int, int> score;
    for (int port = 0; port < mode.portCount(); ++port)
        if (const UsedPort *used = byKey.value(normalizePortName(cage.formatPortName(mode, port)))) {
            ++score.first;
            score.second += int(!hasAssumedSpeed(*used->cable) &&
                                used->cable->reportedSpeed.total() == mode.ports[port].speed.total());
        }
    return score;
}

/// Infers the mode of each cage from the names of its split ports.
void chooseModesByName(Device &newDevice, const std::vector<UsedPort> &used)
{
    QHash<QString, const UsedPort *> byKey;
    for (const UsedPort &port : used)
        byKey.insert(normalizePortName(port.name), &port);
    for (int index = 0; index < newDevice.part->slotCount(); ++index) {
        const Cage &cage = newDevice.part->cages[index];
        const ModeOption &best = *std::ranges::max_element(
            cage.type->modes, {}, [&](const ModeOption &option) { return scoreMode(cage, option.mode, byKey); });
        if (&best != cage.type->modes.data())
            newDevice.modifySetup(index).mode = best.mode;
    }
}

/// A switch in the split profile reports twice its ports. A cage is split where a link is narrower than its default
/// port.
std::optional<PortsBySocket> mapPortsByIbNumber(const Device &old, Device &newDevice, const std::vector<UsedPort> &used)
{
    const CageType &type = *newDevice.part->cages[0].type;
    const int defaultPortCount = type.modes[0].mode.portCount();
    const int perCage = old.part->slotCount() / newDevice.part->slotCount();
    const auto split = std::ranges::find(type.modes, 2 * defaultPortCount,
                                         [](const ModeOption &option) { return option.mode.portCount(); });
    if (old.part->slotCount() % newDevice.part->slotCount() != 0 ||
        (perCage != defaultPortCount && (perCage != 2 * defaultPortCount || split == type.modes.end())))
        return std::nullopt;
    for (const UsedPort &port : used)
        if (perCage != defaultPortCount &&
            (port.socket.cage % 2 == 1 || port.cable->reportedSpeed.lanes < type.modes[0].mode.ports[0].speed.lanes))
            newDevice.modifySetup(port.socket.cage / perCage).mode = split->mode;
    PortsBySocket portMap;
    for (const UsedPort &port : used) {
        const int cage = port.socket.cage / perCage;
        portMap[port.socket] = {old.id, cage, port.socket.cage % perCage * newDevice.mode(cage).portCount() / perCage};
    }
    return portMap;
}

/// Maps ports by name. Fails if a match relies on an adapter name that the model only assumes.
std::optional<PortsBySocket> mapPortsByName(Device &newDevice, const std::vector<UsedPort> &used)
{
    chooseModesByName(newDevice, used);
    QHash<QString, PortRef> byKey;
    for (const auto &[key, port] : listPortKeys(newDevice))
        byKey.insert(key, byKey.value(key, port));
    const auto cards = newDevice.part->isHost() ? listAdapterPorts(newDevice) : std::vector<std::vector<AdapterPort>>();
    PortsBySocket portMap;
    std::set<PortRef> assignedPorts;
    for (const UsedPort &port : used) {
        const auto found = byKey.constFind(normalizePortName(port.name));
        if (found == byKey.cend() || !assignedPorts.insert(*found).second ||
            (!cards.empty() && cards[found->cage][found->port].isAssumed &&
             normalizePortName(port.name).startsWith("mlx")))
            return std::nullopt;
        portMap[port.socket] = *found;
    }
    return portMap;
}

/// Maps ports by the rank of their names among those of all the hosts, so that a host with a missing adapter keeps the
/// rails of the others.
std::optional<PortsBySocket> mapPortsByRank(const Device &newDevice, const std::vector<UsedPort> &used,
                                            const QStringList &rankedKeys)
{
    std::multimap<int, PortRef> portsByGpu;
    for (int cage = 0; cage < newDevice.part->slotCount(); ++cage)
        for (int port = 0; port < newDevice.mode(cage).portCount(); ++port)
            if (const std::optional<int> gpu =
                    newDevice.part->cages[cage].findGpuOnLane(newDevice.mode(cage).ports[port].firstLane);
                gpu || newDevice.part->server.gpuCount == 0)
                portsByGpu.emplace(gpu.value_or(0), PortRef{newDevice.id, cage, port});
    if (rankedKeys.size() > std::ssize(portsByGpu))
        return std::nullopt;
    PortsBySocket portMap;
    std::set<PortRef> assignedPorts;
    for (const UsedPort &port : used) {
        portMap[port.socket] = std::next(portsByGpu.begin(), rankedKeys.indexOf(normalizePortName(port.name)))->second;
        if (!assignedPorts.insert(portMap[port.socket]).second)
            return std::nullopt;
    }
    return portMap;
}

QStringList listSortedPortKeys(const Plan &plan, const std::set<DeviceId> &devices)
{
    QSet<QString> keys;
    for (const DeviceId id : devices)
        for (const UsedPort &port : listPlaceholderPorts(plan, plan.devices()[id]))
            keys << normalizePortName(port.name);
    QStringList ranked = keys.values();
    std::ranges::sort(ranked, naturalLess);
    return ranked;
}

/// Moves the cables to the ports in `portMap`. A link with an assumed speed takes that of its slowest port of a known
/// model.
void moveCablesToPorts(Plan &plan, const PortsBySocket &portMap)
{
    std::set<CableId> ids;
    for (const auto &[socket, port] : portMap)
        ids.insert(plan.findCableEnd(socket)->cable);
    std::vector<Cable> moved;
    for (const CableId id : ids) {
        moved.push_back(plan.cables()[id]);
        plan.remove(id);
    }
    for (Cable &cable : moved) {
        std::optional<Speed> slowest;
        for (std::optional<Socket> &end : cable.ends) {
            if (const auto to = end ? portMap.find(*end) : portMap.end(); to != portMap.end())
                end = Socket{end->device, to->second.cage, to->second.port};
            if (const Device *device = end ? &plan.devices()[end->device] : nullptr;
                device && device->part->isKnown() && !device->part->isPanel())
                if (const Mode &mode = device->mode(end->cage);
                    end->connector < mode.portCount() &&
                    (!slowest || mode.ports[end->connector].speed.total() < slowest->total()))
                    slowest = mode.ports[end->connector].speed;
        }
        if (slowest && hasAssumedSpeed(cable)) {
            cable.reportedSpeed = *slowest;
            cable.attributes[assumedSpeedAttribute] = toCanonicalString(toGbps(slowest->total()));
        }
        plan.put(std::move(cable));
    }
}

QString normalizeModelName(const QString &text)
{
    static const QRegularExpression nonAlphanumeric("[^a-z0-9]");
    return text.toLower().remove(nonAlphanumeric);
}

/// Returns the part with the longest id that `reported` contains, not followed by another digit.
DevicePartPtr findPartForModel(const Catalog &catalog, PartKind kind, const QString &reported)
{
    constexpr qsizetype minIdLength = 5;
    const QString text = normalizeModelName(reported);
    DevicePartPtr best;
    for (const DevicePartPtr &part : catalog.devices(kind)) {
        const QString id = normalizeModelName(part->id);
        const qsizetype matchIndex = id.size() < minIdLength ? -1 : text.indexOf(id);
        const qsizetype end = matchIndex + id.size();
        const bool isMatch =
            (matchIndex >= 0 && (end == text.size() || !text[end].isDigit())) || text == normalizeModelName(part->name);
        if (isMatch && (!best || part->id.size() > best->id.size()))
            best = part;
    }
    return best;
}

} // namespace

std::vector<PlaceholderGroup> groupPlaceholderDevices(const Plan &plan)
{
    std::map<std::pair<bool, QString>, std::set<DeviceId>> groups;
    for (const Device &device : plan.devices()) {
        if (device.part->isKnown())
            continue;
        QStringList ports;
        for (const CageSetup &setup : device.setups)
            ports << setup.alias;
        const auto reported = device.attributes.find(modelAttribute);
        const QString title = reported != device.attributes.end()            ? reported->second
                              : device.attributes.contains(unnamedAttribute) ? Tr::tr("HCAs without a host name")
                              : device.part->isHost()
                                  ? Tr::tr("Hosts with %1").arg(joinTruncated(ports, 3))
                                  : Tr::tr("Switches with %Ln port(s)", nullptr, device.part->slotCount());
        groups[{device.part->isHost(), title}].insert(device.id);
    }
    std::vector<PlaceholderGroup> listed;
    listed.reserve(groups.size());
    for (const auto &[key, devices] : groups)
        listed.push_back({key.second, devices});
    std::ranges::stable_sort(listed, std::greater(),
                             [](const PlaceholderGroup &group) { return group.devices.size(); });
    return listed;
}

Result<void> assignModel(Plan &plan, const std::set<DeviceId> &devices, const DevicePartPtr &model)
{
    const QStringList rankedKeys = model->isHost() ? listSortedPortKeys(plan, devices) : QStringList();
    std::vector<Device> newDevices;
    PortsBySocket combinedPortMap;
    for (const DeviceId id : devices) {
        const Device &old = plan.devices()[id];
        if (old.part->isKnown() || model->isPanel() || old.part->isHost() != model->isHost())
            return makeError(
                Tr::tr("%1 is not an imported device that can be mapped to %2.").arg(old.name, getModelName(*model)));
        Device &device = newDevices.emplace_back(old);
        device.part = model;
        device.setups.clear();
        const std::vector<UsedPort> used = listPlaceholderPorts(plan, old);
        const bool isNumbered = old.part->isSwitch() && old.setups.empty() && model->protocols.infiniBand;
        std::optional<PortsBySocket> portMap =
            isNumbered ? mapPortsByIbNumber(old, device, used) : mapPortsByName(device, used);
        if (!portMap && model->isHost())
            portMap = mapPortsByRank(device, used, rankedKeys);
        if (!portMap)
            return makeError(Tr::tr("The ports of %1 do not match those of %2.").arg(old.name, getModelName(*model)));
        std::erase_if(device.attributes,
                      [](const auto &attribute) { return attribute.first.startsWith(makeRailAttribute({})); });
        for (const UsedPort &port : used)
            if (const PortRef newPort = portMap->at(port.socket); model->isHost())
                device.attributes[makeReportedNameAttribute(formatPortName(device, newPort.cage, newPort.port))] =
                    port.name;
        combinedPortMap.merge(*portMap);
    }
    for (Device &device : newDevices)
        plan.put(std::move(device));
    moveCablesToPorts(plan, combinedPortMap);
    return {};
}

void recogniseModels(Plan &plan, const Catalog &catalog, QStringList &notes)
{
    std::map<std::pair<PartKind, QString>, std::set<DeviceId>> byModel;
    for (const Device &device : plan.devices())
        if (const auto reported = device.attributes.find(modelAttribute);
            reported != device.attributes.end() && !device.part->isKnown())
            byModel[{device.part->kind, reported->second}].insert(device.id);
    for (const auto &[reported, devices] : byModel) {
        const DevicePartPtr part = findPartForModel(catalog, reported.first, reported.second);
        if (!part)
            continue;
        const Result<void> assigned = assignModel(plan, devices, part);
        notes << (assigned
                      ? Tr::tr("Recognised %Ln device(s) of the model %1 as the part %2.", nullptr, int(devices.size()))
                            .arg(reported.second, part->id)
                      : Tr::tr("The model %1 was not mapped. %2").arg(reported.second, assigned.error()));
    }
}

} // namespace railyard
