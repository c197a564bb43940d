#include "model/as_built/device_mapping.h"

#include "model/core/list_format.h"
#include "model/plan/device_names.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/port_names.h"

#include <QRegularExpression>

namespace railyard {
namespace {

/// A device name split into chassis and chip. A capture names a chip of a chassis NAME/L07/U2; a sheet names the
/// chassis, and has the chip in the port name.
struct ChassisName {
    explicit ChassisName(const QString &name) : chassis(name)
    {
        static const QRegularExpression pattern(R"(^(.+)/([LS]\d+/U\d+)$)");
        if (const QRegularExpressionMatch match = name.contains('/') ? pattern.match(name) : QRegularExpressionMatch();
            match.hasMatch()) {
            chassis = match.captured(1);
            chip = normalizePortName(match.captured(2)) + '/';
        }
    }

    QString chassis;
    QString chip;
};

template <typename Choice>
std::optional<Choice> findMajority(const std::map<Choice, int> &votes)
{
    int totalVotes = 0;
    for (const auto &[choice, count] : votes)
        totalVotes += count;
    for (const auto &[choice, count] : votes)
        if (count >= 2 && 2 * count > totalVotes)
            return choice;
    return std::nullopt;
}

} // namespace

DeviceMapping::DeviceMapping(const Analysis &planned, const Analysis &built) : m_planned(planned.plan()), m_built(built)
{
    for (const Link &link : planned.links())
        m_plannedPeers.insert({{link.a, link.b}, {link.b, link.a}});
    matchByName();
    for (int tier = 0; tier <= int(Tier::Core) && matchSwitchesByNeighbours();)
        ++tier;
    inferHostPortNames();
    reportUnplannedDevices();
}

std::optional<DeviceId> DeviceMapping::findDevice(DeviceId built) const
{
    const auto found = m_devices.find(built);
    return found == m_devices.end() ? std::nullopt : std::optional(found->second);
}

bool DeviceMapping::isComparable(PortRef built) const
{
    const QString name = formatPortName(m_built.plan().devices()[built.device], built.cage, built.port);
    return m_comparable.contains(built.device) && name != unknownPortName && !isMacAddress(name);
}

std::optional<PortRef> DeviceMapping::findPlannedPeer(PortRef built) const
{
    const QList<PortRef> plannedPorts = findPorts(built);
    return plannedPorts.size() == 1 && m_plannedPeers.contains(plannedPorts[0])
               ? std::optional(m_plannedPeers.at(plannedPorts[0]))
               : std::nullopt;
}

void DeviceMapping::matchByName()
{
    DeviceNameIndex names;
    QHash<QString, int> chassisIndexByName;
    std::vector<std::vector<DeviceId>> chassisDevices;
    for (const Device &device : m_planned.devices()) {
        const QString chassis = ChassisName(device.name).chassis;
        const int index = chassisIndexByName.value(chassis.toLower(), int(chassisDevices.size()));
        if (index == std::ssize(chassisDevices)) {
            chassisIndexByName.insert(chassis.toLower(), index);
            names.add(chassis, index);
            chassisDevices.emplace_back();
        }
        chassisDevices[index].push_back(device.id);
    }
    // "gpu1.east" and "gpu1.west" cannot both be the plan's "gpu1".
    std::map<int, std::set<QString>> claims;
    for (const Device &device : m_built.plan().devices())
        if (const QString chassis = ChassisName(device.name).chassis;
            const std::optional<int> index = names.find(chassis))
            claims[*index].insert(chassis.section('.', 1).toLower());
    for (const Device &device : m_built.plan().devices()) {
        const QString chassis = ChassisName(device.name).chassis;
        const std::optional<int> index = names.find(chassis);
        if (index &&
            (chassisIndexByName.contains(chassis.toLower()) || claims[*index].size() - claims[*index].count({}) < 2))
            matchPorts(device, chassisDevices[*index]);
    }
}

void DeviceMapping::matchPorts(const Device &built, const std::vector<DeviceId> &planned)
{
    const QString chip = ChassisName(built.name).chip;
    QHash<QString, QList<PortRef>> byKey;
    m_devices[built.id] = planned[0];
    for (const DeviceId id : planned) {
        const Device &device = m_planned.devices()[id];
        const QString plannedChip = ChassisName(device.name).chip;
        if (!chip.isEmpty() && plannedChip == chip)
            m_devices[built.id] = id;
        if (!chip.isEmpty() && !plannedChip.isEmpty() && plannedChip != chip)
            continue;
        for (const auto &[key, port] : listPortKeys(device))
            if (QList<PortRef> &ports = byKey[plannedChip + key];
                ports.isEmpty() || !device.part->isKnown() || ports[0].device != id)
                ports << port;
    }
    for (const auto &[key, port] : listPortKeys(built))
        if (const auto found = byKey.constFind(chip + key);
            found != byKey.cend() && m_ports.try_emplace(port, *found).second)
            m_comparable.insert(built.id);
}

/// Matches each unmapped switch to the planned switch that most of its neighbours should connect to, since an unmanaged
/// switch has no name.
bool DeviceMapping::matchSwitchesByNeighbours()
{
    std::set<DeviceId> claimed;
    for (const auto &[built, planned] : m_devices)
        claimed.insert(planned);
    std::map<DeviceId, std::map<DeviceId, int>> votes;
    for (const Link &link : m_built.links())
        for (const PortRef &builtPort : {link.a, link.b})
            if (!m_devices.contains(builtPort.device) && m_built.plan().devices()[builtPort.device].part->isSwitch())
                if (const std::optional<PortRef> plannedPeer = findPlannedPeer(getOtherEnd(link, builtPort)))
                    ++votes[builtPort.device][plannedPeer->device];
    QStringList found;
    for (const auto &[id, counts] : votes) {
        const std::optional<DeviceId> planned = findMajority(counts);
        if (!planned || !m_planned.devices()[*planned].part->isSwitch() || !claimed.insert(*planned).second)
            continue;
        matchPorts(m_built.plan().devices()[id], {*planned});
        found << Tr::tr("\"%1\" is %2").arg(m_built.plan().devices()[id].name, m_planned.devices()[*planned].name);
    }
    if (!found.isEmpty())
        notes << Tr::tr("%Ln switch(es) are named differently in the plan. Matched by neighbours: %1.", nullptr,
                        int(found.size()))
                     .arg(joinTruncated(found, 3));
    return !found.isEmpty();
}

/// Adapter numbering depends on the host's software. Where it clearly differs from the model's definition, maps each
/// name to the port that it denotes on most hosts.
void DeviceMapping::inferHostPortNames()
{
    struct PortNameVotes {
        std::map<PortIndex, int> votes;
        std::vector<PortRef> ports;
    };
    std::map<QString, std::map<QString, PortNameVotes>> namesByModel;
    for (const Link &link : m_built.links()) {
        const std::optional<PortRef> host = findHostEnd(m_built.plan(), link);
        const std::optional<DeviceId> id = host ? findDevice(host->device) : std::nullopt;
        if (!id || !m_planned.devices()[*id].part->isKnown() || m_built.plan().devices()[host->device].part->isKnown())
            continue;
        PortNameVotes &name = namesByModel[m_planned.devices()[*id].part->id][normalizePortName(
            formatPortName(m_built.plan().devices()[host->device], host->cage, host->port))];
        name.ports.push_back(*host);
        if (const std::optional<PortRef> plannedPeer = findPlannedPeer(getOtherEnd(link, *host));
            plannedPeer && plannedPeer->device == *id)
            ++name.votes[{plannedPeer->cage, plannedPeer->port}];
    }
    const auto conflictsWithModel = [&](const auto &entry) {
        const std::optional<PortIndex> majorityPort = findMajority(entry.second.votes);
        const QList<PortRef> defined = findPorts(entry.second.ports[0]);
        if (!majorityPort || (!defined.isEmpty() && PortIndex{defined[0].cage, defined[0].port} == *majorityPort))
            return false;
        return defined.isEmpty() || !m_plannedPeers.contains(defined[0]) ||
               (entry.first.startsWith("mlx") &&
                listAdapterPorts(m_planned.devices()[defined[0].device])[defined[0].cage][defined[0].port].isAssumed);
    };
    for (const auto &[model, names] : namesByModel) {
        if (std::ranges::none_of(names, conflictsWithModel))
            continue;
        for (const auto &[key, name] : names)
            for (const std::optional<PortIndex> majorityPort = findMajority(name.votes);
                 const PortRef &port : name.ports) {
                m_ports.erase(port);
                if (majorityPort) {
                    m_ports[port] = {{m_devices.at(port.device), majorityPort->cage, majorityPort->port}};
                    m_comparable.insert(port.device);
                }
            }
        notes << Tr::tr("The NIC names on the %1 hosts differ from the part definition, so each name is mapped to the "
                        "port it uses on most hosts. A cabling error common to all hosts cannot be detected; verify "
                        "one host manually.")
                     .arg(model);
    }
}

void DeviceMapping::reportUnplannedDevices()
{
    QStringList unplannedNames;
    for (const Device &device : m_built.plan().devices())
        if (!m_devices.contains(device.id) && !device.part->isPanel())
            unplannedNames << device.name;
    if (!unplannedNames.isEmpty())
        notes << Tr::tr("%Ln device(s) are not in the plan: %1.", nullptr, int(unplannedNames.size()))
                     .arg(joinTruncated(unplannedNames, 4));
}

bool isInsideChassis(const Plan &plan, const Link &link)
{
    const ChassisName a(plan.devices()[link.a.device].name);
    const ChassisName b(plan.devices()[link.b.device].name);
    return !a.chip.isEmpty() && !b.chip.isEmpty() && a.chassis == b.chassis && a.chip[0] != b.chip[0];
}

} // namespace railyard
