#include "model/analysis/analysis.h"
#include "model/formats/file_io.h"
#include "model/formats/yaml.h"
#include "model/plan/labels.h"
#include "sim/network/cluster.h"
#include "sim/network/plan_settings.h"

namespace railyard::sim {
namespace {

/// Returns the lowest PCIe rate that resources/hosts/pcie.yaml lists for `parts`; 0 if it lists none.
double lookUpPcieRate(const QStringList &parts)
{
    static const Yaml file = Yaml::parse(readFile(":/hosts/pcie.yaml").value());
    for (const Yaml &generation : file.listAt("generations"))
        for (const Yaml &part : generation.listAt("parts"))
            if (parts.contains(part.text(), Qt::CaseInsensitive))
                return toBytesPerSecond(gbps(generation.at("gbps").toNumber(1, 1e5)));
    return 0;
}

class ClusterBuilder {
public:
    ClusterBuilder(const Analysis &analysis, StoragePorts storage)
        : m_plan(analysis.plan()), m_links(analysis.links()), m_fabric(analysis.fabric()),
          m_hasStorage(storage == StoragePorts::Included), m_settings(m_plan), m_switches(m_plan.devices().idBound()),
          m_ranks(m_switches.size())
    {
    }

    Cluster build()
    {
        addDevices();
        for (int index = 0; index < std::ssize(m_links); ++index)
            if (isSimulated(m_links[index].a) && isSimulated(m_links[index].b))
                addLink(m_links[index], index);
        addHostPorts();
        addSwitchHardware();
        m_settings.moveTo(m_cluster);
        addNotes();
        return std::move(m_cluster);
    }

private:
    struct Attachment {
        SwitchId leaf{};
        PortRef switchPort;
        PortRef hostPort;
        LinkProperties properties;
    };

    const Device &getDevice(PortRef port) const { return m_plan.devices()[port.device]; }
    Network getNetwork(PortRef port) const { return getDevice(port).part->cages[port.cage].type->network; }
    bool isSimulated(PortRef port) const
    {
        return getNetwork(port) == Network::Compute || (m_hasStorage && getNetwork(port) == Network::Storage);
    }

    void addDevices()
    {
        std::vector<const Device *> hosts;
        for (const Device &device : m_plan.devices()) {
            if (device.part->isSwitch())
                m_switches[device.id] = m_cluster.switchNames.add(device.name);
            else if (device.part->isHost())
                hosts.push_back(&device);
        }
        std::ranges::stable_sort(hosts, naturalLess, [](const Device *host) { return QStringView(host->name); });
        for (const Device *host : hosts) {
            if (!host->part->isKnown())
                addImportedHost(*host);
            else if (host->part->kind == PartKind::Adapter)
                addStandaloneAdapter(*host);
            else
                addServer(*host);
        }
    }

    RankId addRank(const QString &name, const Device &host, double pcieRate = 0)
    {
        return m_cluster.ranks.add({name, {}, host.name, host.id, int(m_ranks[host.id].size()), pcieRate});
    }

    RankId addStandaloneRank(const QString &name, const Device &host, double pcieRate = 0)
    {
        const RankId rank = addRank(name, host, pcieRate);
        m_cluster.domains.add({name, {rank}, 0, host.configuration.tenants});
        return rank;
    }

    /// The cages of one adapter were imported with the same GUID.
    void addImportedHost(const Device &host)
    {
        std::map<QString, RankId> adapters;
        for (int cage = 0; cage < host.part->slotCount(); ++cage) {
            const auto guid = host.attributes.find("guid " + host.setup(cage).alias);
            const QString key = guid == host.attributes.end() ? QString::number(cage) : guid->second;
            if (!adapters.contains(key))
                adapters[key] = addStandaloneRank(formatEndpoint(m_plan, CageRef{host.id, cage}), host);
            m_ranks[host.id].push_back(adapters[key]);
        }
        ++m_importedHostCount;
    }

    void addStandaloneAdapter(const Device &adapter)
    {
        m_ranks[adapter.id].assign(adapter.part->cages.size(),
                                   addStandaloneRank(adapter.name, adapter, lookUpPcieRate({adapter.part->id})));
        m_cluster.hardware.adapters.insert(adapter.part->id.toLower());
    }

    void addServer(const Device &server)
    {
        const ServerSpec &spec = server.part->server;
        if (spec.gpuCount == 0)
            return;
        const QString adapter = spec.fittedAdapter ? spec.fittedAdapter->id : spec.builtInAdapter;
        if (!adapter.isEmpty())
            m_cluster.hardware.adapters.insert(adapter.toLower());
        const double pcieRate = lookUpPcieRate({server.part->id.section('+', 0, 0), adapter});
        std::vector<RankId> &ranks = m_ranks[server.id];
        for (int gpu = 0; gpu < spec.gpuCount; ++gpu) {
            const QString name = spec.gpuCount == 1 ? server.name : m_gpuName.arg(server.name, QString::number(gpu));
            ranks.push_back(spec.nvlinkRate > 0 ? addRank(name, server, pcieRate)
                                                : addStandaloneRank(name, server, pcieRate));
        }
        if (spec.nvlinkRate > 0)
            std::ranges::copy(ranks, std::back_inserter(m_cluster.domains[getOrCreateDomain(server)].ranks));
    }

    DomainId getOrCreateDomain(const Device &server)
    {
        const ServerSpec &spec = server.part->server;
        if (!spec.nvlinkSpansRack || !server.rackPosition) {
            m_unrackedTrayCount += int(spec.nvlinkSpansRack);
            return m_cluster.domains.add({server.name, {}, spec.nvlinkRate, server.configuration.tenants});
        }
        const std::pair key{server.rackPosition->rack, server.part->id};
        if (!m_racks.contains(key))
            m_racks[key] = m_cluster.domains.add({Tr::tr("rack %1").arg(m_plan.racks()[key.first].name),
                                                  {},
                                                  spec.nvlinkRate,
                                                  server.configuration.tenants});
        return m_racks[key];
    }

    RankId getOrCreateStorageRank(const Device &host)
    {
        if (!m_storageRanks.contains(host.id)) {
            m_storageRanks[host.id] = addRank(host.name, host);
            m_cluster.storage.push_back({m_storageRanks[host.id], host.part->server.role == HostRole::Storage});
        }
        return m_storageRanks[host.id];
    }

    std::optional<RankId> findRank(PortRef port)
    {
        if (getNetwork(port) == Network::Storage)
            return getOrCreateStorageRank(getDevice(port));
        const DevicePart &part = *getDevice(port).part;
        const std::vector<RankId> &ranks = m_ranks[port.device];
        const bool isByGpu = part.isKnown() && part.kind == PartKind::Server;
        const std::optional<int> index = isByGpu ? findRail(m_plan, port) : port.cage;
        return index && *index < std::ssize(ranks) ? std::optional(ranks[*index]) : std::nullopt;
    }

    void addLink(const Link &link, int index)
    {
        if (!link.up || link.speed.total().value <= 0) {
            ++m_downLinkCount;
            return;
        }
        if (m_fabric.network(m_plan, link) == Network::Compute) {
            m_cluster.hardware.protocols.insert(link.protocol);
            for (const DeviceId end : {link.a.device, link.b.device})
                if (m_switches[end])
                    m_maxLaneRates[end] = std::max(m_maxLaneRates[end], link.speed.laneRate);
        }
        const auto makeLinkProperties = [&](PortRef from, Millimetres length) {
            const PortRef to = getOtherEnd(link, from);
            return LinkProperties{link.speed.total(),
                                  length,
                                  index,
                                  from != link.a,
                                  {from.device, to.device},
                                  {m_settings.internSettings(link, from), m_settings.internSettings(link, to)}};
        };
        const std::optional<SwitchId> a = m_switches[link.a.device];
        const std::optional<SwitchId> b = m_switches[link.b.device];
        if (a && b) {
            m_switchLinks.push_back({*a, *b, link.speed.total()});
            m_cluster.switchLinks.push_back(makeLinkProperties(link.a, link.length));
        } else if (a || b) {
            const PortRef host = a ? link.b : link.a;
            m_attachments.push_back(
                {a ? *a : *b, getOtherEnd(link, host), host, makeLinkProperties(host, link.length)});
        } else {
            const SwitchId virtualSwitch = m_cluster.switchNames.add({});
            for (const PortRef end : {link.a, link.b})
                m_attachments.push_back({virtualSwitch, end, end, makeLinkProperties(end, {link.length.value / 2})});
        }
    }

    void addHostPorts()
    {
        std::erase_if(m_attachments, [&](const Attachment &candidate) { return !findRank(candidate.hostPort); });
        std::ranges::sort(m_attachments, {},
                          [](const Attachment &candidate) { return std::pair(candidate.leaf, candidate.switchPort); });
        IdVector<HostPortId, SwitchId> leaves;
        for (const Attachment &attachment : m_attachments) {
            const RankId rank = *findRank(attachment.hostPort);
            m_cluster.ports.add({attachment.properties, rank});
            m_cluster.ranks[rank].ports.push_back(leaves.add(attachment.leaf));
        }
        for (Rank &rank : m_cluster.ranks)
            std::ranges::sort(rank.ports, {}, [&](HostPortId port) { return m_attachments[port].hostPort; });
        m_cluster.graph = SwitchGraph(m_cluster.switchNames.size(), std::move(m_switchLinks), std::move(leaves));
    }

    void addSwitchHardware()
    {
        HardwareInventory &hardware = m_cluster.hardware;
        for (const auto &[id, laneRate] : m_maxLaneRates) {
            const DevicePart &part = *m_plan.devices()[id].part;
            if (part.isKnown())
                hardware.switches.insert(part.id.toLower());
            else
                hardware.unknownSwitchLaneRate = std::min(laneRate, hardware.unknownSwitchLaneRate.value_or(laneRate));
        }
    }

    void addNotes()
    {
        Notes &notes = m_cluster.notes;
        if (m_importedHostCount > 0)
            notes << Note{NoteKind::ImportedHosts, {Plural{m_importedHostCount}}};
        if (m_downLinkCount > 0)
            notes << Note{NoteKind::DownLinksExcluded, {Plural{m_downLinkCount}}};
        if (m_unrackedTrayCount > 0)
            notes << Note{NoteKind::UnrackedTrays, {Plural{m_unrackedTrayCount}}};
    }

    const Plan &m_plan;
    const std::vector<Link> &m_links;
    const Fabric &m_fabric;
    bool m_hasStorage;
    PlanSettingsReader m_settings;
    std::map<DeviceId, RankId> m_storageRanks;
    const QString m_gpuName = Tr::tr("%1 GPU %2");
    IdVector<DeviceId, std::optional<SwitchId>> m_switches;
    IdVector<DeviceId, std::vector<RankId>>
        m_ranks; ///< Indexed by GPU for a known server, and by cage for any other host.
    std::map<std::pair<RackId, QString>, DomainId> m_racks;
    std::map<DeviceId, Mbps> m_maxLaneRates; ///< Has an entry for each switch with a link that is up.
    std::vector<SwitchLink> m_switchLinks;
    IdVector<HostPortId, Attachment> m_attachments;
    Cluster m_cluster;
    int m_importedHostCount = 0;
    int m_downLinkCount = 0;
    int m_unrackedTrayCount = 0;
};

} // namespace

Cluster buildCluster(const Analysis &analysis, StoragePorts storage)
{
    return ClusterBuilder(analysis, storage).build();
}

} // namespace railyard::sim
