#include "sim/network/resources.h"

namespace railyard::sim {

Resources::Resources(const Cluster &cluster, const Transport &transport, double adapterEfficiency)
    : m_cluster(cluster), m_transport(transport),
      m_quotient(transport.spraysPackets() ? buildQuotientGraph(cluster.graph) : buildIdentityQuotient(cluster.graph)),
      m_firstHostLink(2 * graph().links().size()), m_firstNvlink(m_firstHostLink + 2 * cluster.ports.size()),
      m_properties(m_firstNvlink)
{
    for (const LinkSettings &settings : cluster.linkSettings)
        addRules(settings);
    addSwitchLinks();
    addHostLinks(adapterEfficiency);
    for (const NvlinkDomain &nvlinkDomain : cluster.domains) {
        const double rate = nvlinkDomain.nvlinkRate * double(nvlinkDomain.ranks.size());
        m_properties.add({.lineRate = rate, .capacity = rate});
    }
}

void Resources::addRules(const LinkSettings &settings)
{
    const Transport &defaults = m_transport;
    LinkRules rules{defaults.ecnProfile,
                    defaults.flowControl == FlowControl::Credits ? defaults.creditBuffer : defaults.queueLimit,
                    defaults.mtu, defaults.mtu};
    if (defaults.requirements.protocol == Protocol::InfiniBand) {
        rules.bufferLimit = settings.laneBuffer.value_or(rules.bufferLimit);
    } else if (defaults.requirements.protocol == Protocol::Ethernet) {
        rules.ecnProfile.kMin = settings.ecnMin.value_or(rules.ecnProfile.kMin);
        rules.ecnProfile.kMax = settings.ecnMax.value_or(rules.ecnProfile.kMax);
        rules.bufferLimit = settings.xoffThreshold.value_or(rules.bufferLimit);
        rules.hostPayload = std::min(defaults.mtu, settings.hostPayload.value_or(defaults.mtu));
        rules.maxPayload = settings.maxPayload.value_or(defaults.mtu);
        rules.qosMismatch = {settings.lacksPfc, settings.lacksEcn};
    }
    m_isUniform = m_rules.empty() || !defaults.requirements.protocol;
    m_rules.add(rules);
}

void Resources::addLink(ResourceId id, const LinkProperties &link, SettingsId settings, double efficiency,
                        Seconds receiverLatency)
{
    const double wireRate = toBytesPerSecond(link.rate);
    const double propagationDelay = m_transport.propagationDelay(link.length).value;
    // A sender stalls when its bytes without returned credits equal the buffer size.
    const double creditRoundTrip =
        2 * propagationDelay + double((m_transport.mtu + m_transport.header).value) / wireRate;
    const double creditRate = m_transport.flowControl == FlowControl::Credits
                                  ? double(m_rules[settings].bufferLimit.value) / creditRoundTrip
                                  : unlimited;
    Properties &properties = m_properties[id];
    properties.lineRate += wireRate * m_transport.payloadShare();
    properties.capacity += std::min(wireRate * efficiency, creditRate) * m_transport.payloadShare();
    properties.latency +=
        (propagationDelay + receiverLatency.value - properties.latency) / ++properties.linkCount; // A running mean.
    properties.settings = std::max(properties.settings, settings);
    if (creditRate < wireRate * efficiency)
        properties.limit = Limit::Credits;
}

void Resources::addSwitchLinks()
{
    const SwitchGraph &physicalGraph = m_cluster.graph;
    IdVector<SwitchId, std::size_t> arcCounts;
    for (const SwitchId id : physicalGraph.switches())
        arcCounts.push_back(physicalGraph.countArcs(id));
    for (std::size_t index = 0; index < physicalGraph.links().size(); ++index) {
        if (!m_quotient.linkMap[index])
            continue;
        const LinkProperties &properties = m_cluster.switchLinks[index];
        const SwitchLink &link = physicalGraph.links()[index];
        const bool isSprayed = m_transport.spraysPackets() && std::min(arcCounts[link.a], arcCounts[link.b]) > 1;
        for (const std::size_t direction : {0, 1})
            addLink(*toResourceId(DirectedLink(2 * index + direction)), properties, properties.settings[direction],
                    isSprayed ? m_transport.sprayEfficiency : 1, m_transport.switchLatency);
    }
}

void Resources::addHostLinks(double adapterEfficiency)
{
    for (const HostPortId port : m_cluster.ports.ids()) {
        const bool facesSwitch = !m_cluster.switchNames[m_cluster.graph.getLeaf(port)].isEmpty();
        const LinkProperties &link = m_cluster.ports[port].properties;
        addLink(hostTx(port), link, link.settings[0], adapterEfficiency,
                facesSwitch ? m_transport.switchLatency : Seconds{});
        addLink(hostRx(port), link, link.settings[1], adapterEfficiency, m_transport.adapterLatency);

        // Connections are split evenly over an adapter's ports, so each port has an even share of the PCIe rate.
        const Rank &rank = m_cluster.ranks[m_cluster.ports[port].rank];
        const double pcieRatePerPort = rank.pcieRate / double(std::max<qsizetype>(1, rank.ports.size()));
        for (Properties *direction : {&m_properties[hostTx(port)], &m_properties[hostRx(port)]}) {
            if (m_transport.hasPcie && pcieRatePerPort > 0 && pcieRatePerPort < direction->capacity) {
                direction->capacity = pcieRatePerPort;
                direction->limit = Limit::Pcie;
            }
        }
    }
}

std::vector<double> Resources::capacities() const
{
    std::vector<double> result(size());
    std::ranges::transform(m_properties, result.begin(), &Properties::capacity);
    if (m_transport.congestionControl == CongestionControl::Dcqcn)
        for (std::size_t index = m_firstHostLink; index < m_firstNvlink; index += 2)
            result[index] *= 1 - 1e-10;
    return result;
}

QosMismatch Resources::computeQosMismatch(std::span<const ResourceUse> uses) const
{
    QosMismatch result;
    if (!m_isUniform)
        for (const ResourceUse &use : uses)
            result |= rules(use.resource).qosMismatch;
    return result;
}

std::pair<std::optional<SwitchId>, std::optional<SwitchId>> Resources::findEndSwitches(ResourceId id) const
{
    if (kind(id) == Kind::SwitchLink)
        return {graph().tail(ArcId(id)), graph().head(ArcId(id))};
    if (isHostTx(id))
        return {std::nullopt, graph().getLeaf(hostPort(id))};
    return {graph().getLeaf(hostPort(id)), std::nullopt};
}

std::optional<ResourceId> Resources::toResourceId(DirectedLink link) const
{
    const std::size_t linkIndex = std::size_t(link) / 2;
    if (const std::optional<HostPortId> port = m_cluster.findHostPort(linkIndex))
        return std::size_t(link) % 2 == 0 ? hostTx(*port) : hostRx(*port);
    if (!m_quotient.linkMap[linkIndex])
        return std::nullopt;
    const auto arc = ArcId(2 * *m_quotient.linkMap[linkIndex]);
    return toResourceId(graph().tail(arc) == m_quotient.switchMap[m_cluster.graph.tail(ArcId(link))]
                            ? arc
                            : SwitchGraph::reverseArc(arc));
}

QString Resources::formatName(ResourceId link) const
{
    if (kind(link) == Kind::SwitchLink)
        return Tr::tr("the links from %1 to %2")
            .arg(formatName(graph().tail(ArcId(link))), formatName(graph().head(ArcId(link))));
    const QString &rank = m_cluster.ranks[m_cluster.ports[hostPort(link)].rank].name;
    return (isHostTx(link) ? Tr::tr("the link from %1") : Tr::tr("the link to %1")).arg(rank);
}

Resources::Kind Resources::kind(ResourceId id) const
{
    if (std::size_t(id) < m_firstHostLink)
        return Kind::SwitchLink;
    return std::size_t(id) < m_firstNvlink ? Kind::HostLink : Kind::Nvlink;
}

QString Resources::formatName(SwitchId mergedSwitch) const
{
    const auto &groups = m_quotient.switchMap;
    const QString &first = m_cluster.switchNames[SwitchId(std::ranges::find(groups, mergedSwitch) - groups.begin())];
    const auto otherCount = int(std::ranges::count(groups, mergedSwitch)) - 1;
    return otherCount == 0 ? first : Tr::tr("%1 (+%n equivalent)", nullptr, otherCount).arg(first);
}

IdVector<SwitchId, int> Resources::countMergedSwitches() const
{
    IdVector<SwitchId, int> counts(graph().switchCount());
    for (const SwitchId mergedSwitch : m_quotient.switchMap)
        ++counts[mergedSwitch];
    return counts;
}

} // namespace railyard::sim
