#include "model/import/list_plan.h"

#include "model/catalog/part_reader.h"
#include "model/core/list_format.h"
#include "model/layout/floor_edits.h"
#include "model/plan/import_attributes.h"
#include "model/plan/port_names.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QRegularExpression makeCaseInsensitivePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

struct ListedPort {
    QString name;
    std::size_t link = 0;
    int side = 0;
};

class ListConverter {
public:
    ListConverter(const LinkList &list, QStringList &notes)
        : m_list(list), m_notes(notes), m_ports(list.devices().size())
    {
        for (std::size_t link = 0; link < list.links().size(); ++link)
            for (const int side : {0, 1}) {
                const ListedEnd &end = list.links()[link].ends[side];
                m_ports[end.device].push_back({end.port, link, side});
            }
        for (std::vector<ListedPort> &ports : m_ports)
            std::ranges::stable_sort(ports, naturalLess, [](const ListedPort &port) { return QStringView(port.name); });
        m_sockets.resize(list.links().size());
    }

    Plan convert(Mbps assumedSpeed)
    {
        inferKinds();
        std::vector<int> order;
        QStringList unlinked;
        for (int index = 0; index < std::ssize(m_ports); ++index) {
            const ListedDevice &device = m_list.devices()[index];
            // A queried device that reports no neighbour is kept, because that is information too.
            if (m_ports[index].empty() && !device.attributes.contains(reporterAttribute))
                unlinked << device.name;
            else
                order.push_back(index);
        }
        std::ranges::sort(order, [&](int a, int b) {
            return m_kinds[a] != m_kinds[b] ? m_kinds[a] < m_kinds[b]
                                            : naturalLess(m_list.devices()[a].name, m_list.devices()[b].name);
        });
        putRacks(order);
        for (const int index : order)
            putDevice(index);
        putCables(assumedSpeed);
        if (!unlinked.isEmpty())
            m_notes << Tr::tr("Skipped %Ln device(s) with no link: %1.", nullptr, int(unlinked.size()))
                           .arg(joinTruncated(unlinked));
        if (!m_sharedPorts.isEmpty())
            m_notes << Tr::tr("%Ln port(s) have more than one link, which indicates a breakout or an error. All links "
                              "are kept: %1.",
                              nullptr, int(m_sharedPorts.size()))
                           .arg(joinTruncated(m_sharedPorts));
        return std::move(m_plan);
    }

private:
    std::optional<PartKind> inferKindLocally(int index) const
    {
        static const QRegularExpression hostPort = makeCaseInsensitivePattern(
            R"(^(mlx\d|ib[a-z]|ib\d+$|hca|en[opsx]|ocp|pcie|onboard|rail\d|nic\d|osfp\dp\d|storage\d|([0-9a-f]{2}:){5}|([0-9a-f]{4}\.){2}))");
        static const QRegularExpression switchPort = makeCaseInsensitivePattern(
            R"(^(swp|sw\d+p|etp?\d|ethernet ?\d|eth\d+/|[gxe][et]-\d|(gi|te|fo|hu)[a-z]*\d|blade|\d+/\d+/\d))");
        const auto matchesMostPorts = [&](const QRegularExpression &pattern) {
            return 2 * std::ranges::count_if(m_ports[index],
                                             [&](const ListedPort &port) { return port.name.contains(pattern); }) >=
                   std::ssize(m_ports[index]);
        };
        const ListedDevice &device = m_list.devices()[index];
        if (device.kind)
            return device.kind;
        if (matchesMostPorts(switchPort))
            return PartKind::Switch;
        return matchesMostPorts(hostPort) ? PartKind::Server : inferKindFromName(device.name);
    }

    /// Infers each device's kind from names or, failing that, from its neighbours or its link count.
    void inferKinds()
    {
        constexpr std::size_t maxHostLinkCount = 16;
        std::vector<std::optional<PartKind>> localKinds;
        localKinds.reserve(m_ports.size());
        for (int index = 0; index < std::ssize(m_ports); ++index)
            localKinds.push_back(inferKindLocally(index));
        QStringList guessed;
        for (int index = 0; index < std::ssize(m_ports); ++index) {
            const bool servesHosts = std::ranges::any_of(m_ports[index], [&](const ListedPort &port) {
                return localKinds[m_list.links()[port.link].ends[1 - port.side].device] == PartKind::Server;
            });
            m_kinds.push_back(localKinds[index].value_or(
                servesHosts || m_ports[index].size() > maxHostLinkCount ? PartKind::Switch : PartKind::Server));
            if (!localKinds[index] && !m_ports[index].empty())
                guessed << Tr::tr("%1 (%2)").arg(m_list.devices()[index].name,
                                                 toDisplayString(m_kinds.back()).toLower());
        }
        if (!guessed.isEmpty())
            m_notes << Tr::tr("The role (switch or host) of %Ln device(s) was inferred from the links: %1.", nullptr,
                              int(guessed.size()))
                           .arg(joinTruncated(guessed, 4));
    }

    void putRacks(const std::vector<int> &order)
    {
        std::vector<std::pair<QString, QString>> names;
        for (const int index : order)
            if (const ListedDevice &device = m_list.devices()[index]; !device.rack.isEmpty() && device.unit) {
                const auto [entry, isNew] = m_racks.try_emplace({device.hall, device.rack}, Rack{.name = device.rack});
                entry->second.unitCount = std::max(entry->second.unitCount, *device.unit);
                if (isNew)
                    names.push_back(entry->first);
            }
        std::ranges::sort(names, [](const auto &a, const auto &b) {
            return a.first != b.first ? a.first < b.first : naturalLess(a.second, b.second);
        });
        constexpr int racksPerRow = 20;
        int indexInHall = 0;
        for (const auto &name : names) {
            if (name == names[0] || name.first != m_plan.header.halls.back().name) {
                m_plan.header.halls.resize(m_plan.header.halls.size() + std::size_t(name != names[0]));
                m_plan.header.halls.back().name = name.first;
                indexInHall = 0;
            }
            Rack &rack = m_racks[name];
            rack.hall = int(m_plan.header.halls.size()) - 1;
            rack.x = rackWidth * (indexInHall % racksPerRow);
            rack.y = rackDepth * (2 * (indexInHall++ / racksPerRow));
            rack.id = m_plan.put(rack);
        }
        if (!names.empty())
            m_notes << Tr::tr("The file has no positions for %Ln rack(s), so racks are arranged in rows by name. "
                              "Correct the positions before relying on cable route lengths.",
                              nullptr, int(names.size()));
    }

    Protocol inferProtocol(const ListedLink &link) const
    {
        static const QRegularExpression infiniBand =
            makeCaseInsensitivePattern(R"(^(mlx\d|ib[a-z\d]|hca|blade|sw\d+p\d))");
        return link.protocol.value_or(link.ends[0].port.contains(infiniBand) || link.ends[1].port.contains(infiniBand)
                                          ? Protocol::InfiniBand
                                          : Protocol::Ethernet);
    }

    /// Returns true if any of the device's links is InfiniBand, since links between switches often give no protocol.
    bool isInfiniBand(int index) const
    {
        return std::ranges::any_of(m_ports[index], [&](const ListedPort &port) {
            return inferProtocol(m_list.links()[port.link]) == Protocol::InfiniBand;
        });
    }

    void putDevice(int index)
    {
        constexpr int maxPortCount = 4096;
        const ListedDevice &listed = m_list.devices()[index];
        const std::vector<ListedPort> &ports = m_ports[index];
        if (ports.size() > maxPortCount)
            throw ParseError{
                0, Tr::tr("%1 exceeds the limit of %2 ports.").arg(listed.name, toDisplayString(maxPortCount))};
        const Protocol protocol = isInfiniBand(index) ? Protocol::InfiniBand : Protocol::Ethernet;
        DevicePartPtr &part = m_placeholderParts[{m_kinds[index], ports.size(), protocol}];
        if (!part)
            part = makePlaceholderDevice(m_kinds[index], std::max(1, int(ports.size())), protocol);
        Device device{
            .name = listed.name, .part = part, .attributes = listed.attributes, .phase = BuildPhase::Installed};
        // The intended tier matters only where no host determines the tiers.
        if (part->isSwitch() && listed.name.contains("spine", Qt::CaseInsensitive))
            device.intendedTier = Tier::Spine;
        if (!listed.rack.isEmpty() && listed.unit)
            device.rackPosition = {m_racks.at({listed.hall, listed.rack}).id, *listed.unit};
        else if (!listed.rack.isEmpty())
            device.attributes["rack"] = listed.rack;
        for (const ListedPort &port : ports) {
            const int card = listed.usesCardNumbers && part->isHost() ? port.name.toInt() : 0;
            const QString alias = card > 0              ? QString("mlx5_%1").arg(card - 1)
                                  : port.name.isEmpty() ? unknownPortName
                                                        : port.name;
            if (!device.setups.empty() && !port.name.isEmpty() && device.setups.back().alias == alias &&
                !m_sharedPorts.endsWith(listed.name + ' ' + alias))
                m_sharedPorts << listed.name + ' ' + alias;
            device.setups.push_back({.alias = alias});
        }
        const DeviceId id = m_plan.put(std::move(device));
        for (int cage = 0; cage < std::ssize(ports); ++cage)
            m_sockets[ports[cage].link][ports[cage].side] = {id, cage, 0};
    }

    void putCables(Mbps assumedSpeed)
    {
        for (std::size_t index = 0; index < m_sockets.size(); ++index) {
            const ListedLink &link = m_list.links()[index];
            Cable cable{.length = link.length,
                        .ends = {m_sockets[index][0], m_sockets[index][1]},
                        .phase = BuildPhase::Installed,
                        .attributes = link.attributes};
            // A host may have both protocols; its link runs that of the switch.
            const auto getEndPart = [&](int side) { return m_plan.devices()[cable.ends[side]->device].part; };
            const bool runsInfiniBand = getEndPart(getEndPart(0)->isSwitch() ? 0 : 1)->protocols.infiniBand;
            for (const int side : {0, 1})
                if (getEndPart(side)->protocols.infiniBand != runsInfiniBand)
                    m_plan.modify(cable.ends[side]->cageRef()).protocol =
                        runsInfiniBand ? Protocol::InfiniBand : Protocol::Ethernet;
            const int lanes = runsInfiniBand ? 4 : 1;
            cable.reportedSpeed = {lanes, {link.speed.value_or(assumedSpeed).value / lanes}};
            if (!link.speed)
                cable.attributes[assumedSpeedAttribute] = toCanonicalString(toGbps(assumedSpeed));
            m_plan.put(std::move(cable));
        }
    }

    const LinkList &m_list;
    QStringList &m_notes;
    std::vector<std::vector<ListedPort>> m_ports; ///< By listed device.
    std::vector<PartKind> m_kinds;
    std::vector<std::array<Socket, 2>> m_sockets; ///< By listed link.
    std::map<std::pair<QString, QString>, Rack> m_racks;
    std::map<std::tuple<PartKind, std::size_t, Protocol>, DevicePartPtr> m_placeholderParts;
    QStringList m_sharedPorts;
    Plan m_plan;
};

} // namespace

Plan buildPlanFromList(const LinkList &list, Mbps assumedSpeed, QStringList &notes)
{
    return ListConverter(list, notes).convert(assumedSpeed);
}

std::optional<PartKind> inferKindFromName(const QString &name)
{
    static const QRegularExpression switches =
        makeCaseInsensitivePattern(R"(switch|leaf|spine|router|(?<![a-z])(sw|tor|core|exit|border|agg)(?![a-z]))");
    static const QRegularExpression hosts = makeCaseInsensitivePattern(
        R"(host|server|node|(?<![a-z])(gpu|dgx|hgx|cn|ncn|uan|ufm|srv|compute|login|storage)(?![a-z]))");
    if (name.contains(switches))
        return PartKind::Switch;
    return name.contains(hosts) ? std::optional(PartKind::Server) : std::nullopt;
}

} // namespace railyard
