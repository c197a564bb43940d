#include "sim/collective/bottleneck.h"

namespace railyard::sim {
namespace {

using ResourceKind = Resources::Kind;

/// A link with this many times the load of its peers is an outlier.
constexpr double outlierRatio = 1.15;

class BottleneckAnalyzer {
public:
    BottleneckAnalyzer(const Router &router, const ResourceLoads &loads)
        : m_router(router), m_resources(router.resources()), m_cluster(m_resources.cluster()),
          m_graph(m_resources.graph()), m_loads(loads)
    {
        // In descending order, so that an adapter wins a tie with a link between switches.
        for (std::size_t index = m_resources.size(); index-- > 0;) {
            const auto id = ResourceId(index);
            if (loads[id] > m_busyTime * m_resources[id].capacity * (1 + 1e-9)) {
                m_worst = id;
                m_busyTime = loads[id] / m_resources[id].capacity;
            }
        }
    }

    Bottleneck explain() const
    {
        if (m_busyTime == 0)
            return {BottleneckCause{BottleneckKind::NoTraffic}};
        if (m_resources.kind(m_worst) == ResourceKind::Nvlink)
            return makeGlobalBottleneck(BottleneckCause{
                BottleneckKind::Nvlink, {Number{m_cluster.domains[m_resources.domain(m_worst)].nvlinkRate / 1e9}}});
        if (m_resources[m_worst].limit == Resources::Limit::Pcie)
            return makeGlobalBottleneck(BottleneckCause{
                BottleneckKind::Pcie,
                {gbps(m_cluster.ranks[m_cluster.ports[m_resources.hostPort(m_worst)].rank].pcieRate * 8e-9)}});
        if (m_resources[m_worst].limit == Resources::Limit::Credits)
            return makeLocalBottleneck(
                BottleneckCause{BottleneckKind::Credits, {formatWorstLink(), m_resources.rules(m_worst).bufferLimit}});
        return m_resources.kind(m_worst) == ResourceKind::HostLink ? explainHostLink() : explainSwitchLink();
    }

private:
    Bottleneck makeGlobalBottleneck(const BottleneckCause &cause) const { return {cause, {}, {m_busyTime}}; }

    Bottleneck makeLocalBottleneck(const BottleneckCause &cause) const
    {
        Bottleneck result = makeGlobalBottleneck(cause);
        for (std::size_t link = 0; link < 2 * m_cluster.linkCount(); ++link)
            if (m_resources.toResourceId(DirectedLink(link)) == m_worst)
                result.addLink(m_cluster.linkProperties(link / 2));
        if (m_resources.kind(m_worst) == ResourceKind::HostLink)
            result.rank = m_cluster.ports[m_resources.hostPort(m_worst)].rank;
        return result;
    }

    QString formatWorstLink() const { return m_resources.formatName(m_worst); }

    Bottleneck explainHostLink() const
    {
        std::vector<double> bytes;
        std::vector<Mbps> rates;
        for (const HostPortId port : m_cluster.ports.ids()) {
            if (const double maxBytes = std::max(m_loads[m_resources.hostTx(port)], m_loads[m_resources.hostRx(port)]);
                maxBytes > 0) {
                bytes.push_back(maxBytes);
                rates.push_back(m_cluster.ports[port].properties.rate);
            }
        }
        std::ranges::sort(bytes);
        std::ranges::sort(rates);
        const Mbps rate = m_cluster.ports[m_resources.hostPort(m_worst)].properties.rate;
        if (const Mbps medianRate = rates[rates.size() / 2]; rate < medianRate)
            return makeLocalBottleneck(BottleneckCause{BottleneckKind::SlowNic, {formatWorstLink(), rate, medianRate}});
        if (const double ratio = m_loads[m_worst] / bytes[bytes.size() / 2]; ratio > outlierRatio) {
            const auto equallyLoadedCount = int(bytes.end() - std::ranges::lower_bound(bytes, m_loads[m_worst] * 0.99));
            if (equallyLoadedCount == 1)
                return makeLocalBottleneck(
                    BottleneckCause{BottleneckKind::OverloadedNic, {formatWorstLink(), Number{ratio, 1}}});
            Bottleneck result = makeLocalBottleneck(
                BottleneckCause{BottleneckKind::OverloadedNics,
                                {Number{double(equallyLoadedCount)}, formatWorstLink(), Number{ratio, 1}}});
            result.rank.reset();
            return result;
        }
        if (const Bytes payload = m_resources.rules(m_worst).hostPayload; payload < m_resources.transport().mtu)
            return makeLocalBottleneck(BottleneckCause{BottleneckKind::SmallMtu, {formatWorstLink(), payload}});
        Bottleneck result = makeGlobalBottleneck(BottleneckCause{BottleneckKind::NicRate, {rate}});
        result.details << Note{explainFabricHeadroom(bytes.size())};
        return result;
    }

    NoteKind explainFabricHeadroom(std::size_t busyPortCount) const
    {
        if (m_loads.crossesSwitches())
            return NoteKind::FabricHasHeadroom;
        if (m_loads.otherTrafficCrossesSwitches)
            return NoteKind::OtherTrafficCrossesSwitches;
        const bool hasRails = m_cluster.domains.size() < m_cluster.gpuCount() &&
                              2 * busyPortCount > m_graph.hostPortCount() &&
                              m_graph.hostPorts(m_graph.getLeaf({})).size() < m_graph.hostPortCount();
        return hasRails ? NoteKind::RailsFitOneLeaf : NoteKind::NoInterSwitchTraffic;
    }

    /// Returns each switch's hop count from the nearest leaf.
    std::map<SwitchId, int> computeHeights() const
    {
        std::map<SwitchId, int> result;
        std::vector<SwitchId> reached;
        for (const SwitchId id : m_graph.switches())
            if (m_graph.isLeaf(id))
                result[reached.emplace_back(id)] = 0;
        for (std::size_t next = 0; next < reached.size(); ++next)
            for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(reached[next]))
                if (result.try_emplace(linkGroup.to, result[reached[next]] + 1).second)
                    reached.push_back(linkGroup.to);
        return result;
    }

    /// Returns the arcs that could share the load of m_worst: those between its lower switch and the tier of its other
    /// switch.
    std::vector<ResourceId> findPeerArcs() const
    {
        const SwitchId from = m_graph.tail(ArcId(m_worst));
        const SwitchId to = m_graph.head(ArcId(m_worst));
        std::map<SwitchId, int> height = computeHeights();
        const bool descends = height[to] < height[from];
        const SwitchId lower = descends ? to : from;
        std::vector<ResourceId> result;
        for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(lower))
            if (height[linkGroup.to] == height[descends ? from : to])
                for (const ArcId arc : linkGroup.arcs)
                    result.push_back(Resources::toResourceId(descends ? SwitchGraph::reverseArc(arc) : arc));
        return result.empty() ? std::vector{m_worst} : result;
    }

    Bottleneck explainSwitchLink() const
    {
        const auto getRatePerLink = [&](ResourceId id) { return m_resources[id].lineRate / m_resources[id].linkCount; };
        const std::vector<ResourceId> peerArcs = findPeerArcs();
        if (const double best = getRatePerLink(std::ranges::max(peerArcs, {}, getRatePerLink));
            getRatePerLink(m_worst) * outlierRatio < best)
            return makeLocalBottleneck(BottleneckCause{
                BottleneckKind::SlowLink, {formatWorstLink(), Number{100 * getRatePerLink(m_worst) / best}}});
        double bytes = 0;
        double capacity = 0;
        int linkCount = 0;
        for (const ResourceId id : peerArcs) {
            bytes += m_loads[id];
            capacity += m_resources[id].capacity;
            linkCount += m_resources[id].linkCount;
        }
        const double ratio = m_busyTime / (bytes / capacity);
        const BottleneckCause cause =
            ratio > outlierRatio ? BottleneckCause{BottleneckKind::Collision,
                                                   {formatWorstLink(), Number{ratio, 1}, Number{double(linkCount)},
                                                    m_router.balancer().getPathSelection()}}
                                 : BottleneckCause{BottleneckKind::FabricCapacity, {formatWorstLink()}};
        Bottleneck result = makeLocalBottleneck(cause);
        result.details = findOversubscription();
        return result;
    }

    Notes findOversubscription() const
    {
        const SwitchId from = m_graph.tail(ArcId(m_worst));
        const SwitchId leaf = m_graph.isLeaf(from) ? from : m_graph.head(ArcId(m_worst));
        Mbps downlinkRate;
        Mbps uplinkRate;
        for (const HostPortId port : m_graph.hostPorts(leaf))
            downlinkRate += m_cluster.ports[port].properties.rate;
        for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(leaf))
            uplinkRate += linkGroup.rate;
        if (downlinkRate <= uplinkRate)
            return {};
        return {Note{NoteKind::Oversubscribed,
                     {m_resources.formatName(leaf), Number{double(downlinkRate.value) / double(uplinkRate.value), 2}}}};
    }

    const Router &m_router;
    const Resources &m_resources;
    const Cluster &m_cluster;
    const SwitchGraph &m_graph;
    const ResourceLoads &m_loads;
    ResourceId m_worst{};
    double m_busyTime = 0;
};

} // namespace

bool ResourceLoads::crossesSwitches() const
{
    const auto end = m_bytes.begin() + std::ptrdiff_t(m_resources->hostTx({}));
    return std::any_of(m_bytes.begin(), end, [](double bytes) { return bytes > 0; });
}

Bottleneck findBottleneck(const Router &router, const ResourceLoads &loads)
{
    return BottleneckAnalyzer(router, loads).explain();
}

} // namespace railyard::sim
