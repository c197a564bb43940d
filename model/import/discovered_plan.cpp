#include "model/import/discovered_plan.h"

#include "model/catalog/part_reader.h"
#include "model/plan/import_attributes.h"

#include <QRegularExpression>

#include <set>

namespace railyard {
namespace {

/// A device to be created, with the discovered port for each of its cages.
struct DiscoveredDevice {
    PartKind kind = PartKind::Switch;
    QString name;
    std::vector<DiscoveredFabric::Port> ports;
    QStringList aliases;
    std::map<QString, QString> attributes;
};

struct AdapterName {
    QString host; ///< Empty where the description names none.
    QString card;
};

/// Parses a description such as "node7 mlx5_0". Factory text and default host names give an empty host.
AdapterName parseAdapterName(const DiscoveredFabric::Node &node)
{
    static const QRegularExpression pattern(R"(^(\S+) (HCA-\d+|(?:mlx|ib|qib|hfi|mthca|roce)\w*\d\w*)$)");
    static const QRegularExpression defaultHostPattern(R"(^(localhost(\..*)?|ubuntu|debian|\(none\))$)",
                                                       QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(node.description);
    return {defaultHostPattern.match(match.captured(1)).hasMatch() ? QString() : match.captured(1), match.captured(2)};
}

/// A managed switch reports "MF0;NAME:MODEL/U1", and a chip in a chassis "MF0;NAME:MODEL/L07/U2".
DiscoveredDevice makeSwitchDevice(const DiscoveredFabric::Node &node)
{
    static const QRegularExpression managed(R"(^MF\d+;(.+):([^:/]+)(?:/U1|(/.+))$)");
    DiscoveredDevice device{.name = node.description.isEmpty() ? node.id : node.description,
                            .attributes = {{"guid", node.id}}};
    if (const QRegularExpressionMatch match = managed.match(node.description); match.hasMatch()) {
        device.name = match.captured(1) + match.captured(3);
        device.attributes[modelAttribute] = match.captured(2);
    }
    return device;
}

class DiscoveredFabricConverter {
public:
    DiscoveredFabricConverter(const DiscoveredFabric &discovered, QStringList &notes)
        : m_discovered(discovered), m_notes(notes)
    {
        m_cabledPorts.resize(discovered.nodes().size());
        for (const auto &[port, peer] : discovered.peers())
            if (discovered.nodes()[peer.port.node].isDevice())
                m_cabledPorts[port.node].push_back(port);
    }

    Plan convert()
    {
        collectSwitches();
        collectHosts();
        makeNamesUnique();
        std::ranges::stable_sort(m_devices, [](const DiscoveredDevice &a, const DiscoveredDevice &b) {
            return a.kind != b.kind ? a.kind < b.kind : naturalLess(a.name, b.name);
        });
        for (const DiscoveredDevice &device : m_devices)
            putDevice(device);
        putCables();
        return std::move(m_plan);
    }

private:
    std::vector<int> listNodesWithRole(DiscoveredFabric::Role role) const
    {
        std::vector<int> indices;
        for (int index = 0; index < std::ssize(m_discovered.nodes()); ++index)
            if (const DiscoveredFabric::Node &node = m_discovered.nodes()[index]; node.role == role && node.isDevice())
                indices.push_back(index);
        return indices;
    }

    void collectSwitches()
    {
        static const std::set<int> countsWithAggregationPort{41, 65, 81, 129};
        int chassisChipCount = 0;
        for (const int index : listNodesWithRole(DiscoveredFabric::Role::Switch)) {
            const DiscoveredFabric::Node &node = m_discovered.nodes()[index];
            const bool lastIsCabled =
                !m_cabledPorts[index].empty() && m_cabledPorts[index].back().number == node.portCount;
            const int portCount =
                node.portCount - int(countsWithAggregationPort.contains(node.portCount) && !lastIsCabled);
            DiscoveredDevice device = makeSwitchDevice(node);
            for (int number = 1; number <= portCount; ++number)
                device.ports.push_back({index, number});
            chassisChipCount += int(device.attributes.contains(modelAttribute) && device.name.contains('/'));
            m_devices.push_back(std::move(device));
        }
        if (chassisChipCount > 0)
            m_notes << Tr::tr("The %n ASIC(s) in chassis switches are shown as individual switches, and internal "
                              "chassis links are listed as cables.",
                              nullptr, chassisChipCount);
    }

    /// Returns the host names used by several machines, detected by the same port of the same card appearing twice.
    std::set<QString> findSharedHostNames(const std::vector<int> &adapters) const
    {
        std::set<std::tuple<QString, QString, int>> seen;
        std::set<QString> shared;
        for (const int index : adapters) {
            const AdapterName name = parseAdapterName(m_discovered.nodes()[index]);
            for (const DiscoveredFabric::Port &port : m_cabledPorts[index])
                if (!seen.emplace(name.host, name.card, port.number).second)
                    shared.insert(name.host);
        }
        return shared;
    }

    void collectHosts()
    {
        std::vector<int> adapters = listNodesWithRole(DiscoveredFabric::Role::Adapter);
        if (const auto unlinkedCount = std::erase_if(adapters, [&](int index) { return m_cabledPorts[index].empty(); });
            unlinkedCount > 0)
            m_notes << Tr::tr("Skipped %n HCA(s) with no link.", nullptr, int(unlinkedCount));
        std::ranges::stable_sort(adapters, naturalLess,
                                 [&](int index) { return QStringView(m_discovered.nodes()[index].description); });
        const std::set<QString> shared = findSharedHostNames(adapters);
        QHash<QString, std::size_t> indexByHost;
        int unnamedCount = 0;
        for (const int index : adapters) {
            const AdapterName name = parseAdapterName(m_discovered.nodes()[index]);
            const bool isNamed = !name.host.isEmpty() && !shared.contains(name.host);
            if (!isNamed || !indexByHost.contains(name.host)) {
                indexByHost.insert(name.host, m_devices.size());
                m_devices.push_back(isNamed ? DiscoveredDevice{PartKind::Server, name.host}
                                            : makeSingleAdapterHost(index));
            }
            addAdapter(m_devices[indexByHost[name.host]], index, name.card);
            unnamedCount += int(!isNamed);
        }
        if (unnamedCount > 0)
            m_notes << Tr::tr("Found no host name for %n HCA(s). Each is shown as a separate host.", nullptr,
                              unnamedCount);
    }

    DiscoveredDevice makeSingleAdapterHost(int index) const
    {
        const DiscoveredFabric::Node &node = m_discovered.nodes()[index];
        DiscoveredDevice host{PartKind::Server, node.id.startsWith("0x") ? "adapter-" + node.id.mid(2) : node.id};
        if (!node.description.isEmpty())
            host.attributes[unnamedAttribute] = node.description;
        return host;
    }

    void addAdapter(DiscoveredDevice &host, int index, const QString &card) const
    {
        for (const DiscoveredFabric::Port &port : m_cabledPorts[index]) {
            const bool needsNumber = port.number > 1 || m_cabledPorts[index].size() > 1;
            const QString alias =
                (card.isEmpty() ? "HCA" : card) + (needsNumber ? QString("/%1").arg(port.number) : "");
            host.ports.push_back(port);
            host.aliases << alias;
            host.attributes["guid " + alias] = m_discovered.nodes()[index].id;
        }
        if (std::ssize(host.ports) > DiscoveredFabric::maxPortsPerNode)
            throw ParseError{0, Tr::tr("The host %1 exceeds the limit of %2 ports.")
                                    .arg(host.name, QString::number(DiscoveredFabric::maxPortsPerNode))};
    }

    void makeNamesUnique()
    {
        QHash<QString, int> useCounts;
        for (const DiscoveredDevice &device : m_devices)
            ++useCounts[device.name.toLower()];
        for (DiscoveredDevice &device : m_devices)
            if (useCounts[device.name.toLower()] > 1)
                device.name += ' ' + m_discovered.nodes()[device.ports.front().node].id;
    }

    void putDevice(const DiscoveredDevice &discoveredDevice)
    {
        const int cageCount = int(discoveredDevice.ports.size());
        DevicePartPtr &part = m_placeholderParts[{discoveredDevice.kind, cageCount}];
        if (!part)
            part = makePlaceholderDevice(discoveredDevice.kind, cageCount, Protocol::InfiniBand);
        Device device{.name = discoveredDevice.name,
                      .part = part,
                      .attributes = discoveredDevice.attributes,
                      .phase = BuildPhase::Installed};
        for (const QString &alias : discoveredDevice.aliases)
            device.setups.push_back({.alias = alias});
        const DeviceId id = m_plan.put(std::move(device));
        for (int cage = 0; cage < cageCount; ++cage)
            m_sockets[discoveredDevice.ports[cage]] = {id, cage, 0};
    }

    /// Adds the cables in device order, so that their labels do not depend on the order of discovery.
    void putCables()
    {
        for (const DiscoveredDevice &device : m_devices)
            for (const DiscoveredFabric::Port &port : device.ports) {
                const auto peer = m_discovered.peers().find(port);
                if (peer == m_discovered.peers().end() || !m_sockets.contains(peer->second.port))
                    continue;
                if (const Socket from = m_sockets[port], to = m_sockets[peer->second.port]; from < to)
                    m_plan.put(
                        Cable{.ends = {from, to}, .reportedSpeed = peer->second.speed, .phase = BuildPhase::Installed});
            }
    }

    const DiscoveredFabric &m_discovered;
    QStringList &m_notes;
    std::vector<std::vector<DiscoveredFabric::Port>>
        m_cabledPorts; ///< By node: its ports that lead to a device, ascending.
    std::vector<DiscoveredDevice> m_devices;
    std::map<std::pair<PartKind, int>, DevicePartPtr> m_placeholderParts;
    std::map<DiscoveredFabric::Port, Socket> m_sockets;
    Plan m_plan;
};

} // namespace

Plan buildPlanFromDiscovery(const DiscoveredFabric &discovered, QStringList &notes)
{
    if (const auto count = std::ranges::count_if(discovered.nodes(), &DiscoveredFabric::Node::isAggregationNode);
        count > 0)
        notes << Tr::tr("Skipped %n SHARP aggregation node(s): each is internal to a switch and has no cable.", nullptr,
                        int(count));
    if (const auto count =
            std::ranges::count(discovered.nodes(), DiscoveredFabric::Role::Router, &DiscoveredFabric::Node::role);
        count > 0)
        notes << Tr::tr("Skipped %n router(s) and the attached links: a plan covers a single subnet.", nullptr,
                        int(count));
    return DiscoveredFabricConverter(discovered, notes).convert();
}

} // namespace railyard
