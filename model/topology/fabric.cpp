#include "model/topology/fabric.h"

#include "model/core/disjoint_sets.h"
#include "model/plan/import_attributes.h"

#include <QRegularExpression>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace railyard {
namespace {

/// Switches by device id, with one edge each way for every link between two of them.
using TierGraph = boost::compressed_sparse_row_graph<boost::directedS>;

auto getAdjacentSwitches(const TierGraph &graph, std::size_t vertex)
{
    const auto [first, last] = boost::adjacent_vertices(vertex, graph);
    return std::span(first, last);
}

/// Returns whether `vertex` is a leaf. A spine may host a few fabric managers: it has few hosts, and mostly links to
/// switches with more.
bool isLeafByHosts(const TierGraph &graph, const std::vector<int> &hostLinkCounts, std::size_t vertex)
{
    if (hostLinkCounts[vertex] == 0)
        return false;
    const auto degree = std::ptrdiff_t(boost::out_degree(vertex, graph));
    const auto busierNeighbourCount =
        std::ranges::count_if(getAdjacentSwitches(graph, vertex), [&](std::size_t neighbour) {
            return hostLinkCounts[neighbour] > hostLinkCounts[vertex];
        });
    return 3 * hostLinkCounts[vertex] >= degree || 2 * busierNeighbourCount <= degree;
}

/// Distinguishes a leaf without hosts from a core: both are two hops from a leaf, but only the leaf's spines all share
/// another leaf.
bool hasSpinesWithCommonLeaf(const TierGraph &graph, const std::vector<int> &depth, std::size_t vertex)
{
    std::set<std::size_t> spines;
    std::map<std::size_t, std::set<std::size_t>> spinesByLeaf;
    for (const std::size_t spine : getAdjacentSwitches(graph, vertex))
        if (depth[spine] == 1 && spines.insert(spine).second)
            for (const std::size_t leaf : getAdjacentSwitches(graph, spine))
                if (depth[leaf] == 0)
                    spinesByLeaf[leaf].insert(spine);
    return std::ranges::any_of(spinesByLeaf, [&](const auto &leaf) { return leaf.second == spines; });
}

/// Hops from the nearest leaf; -1 where there is no path.
std::vector<int> computeDepthsFromLeaves(const TierGraph &graph, const std::vector<int> &hostLinkCounts)
{
    std::vector<int> depth(hostLinkCounts.size(), -1);
    std::vector<std::size_t> leaves;
    for (std::size_t vertex = 0; vertex < depth.size(); ++vertex)
        if (isLeafByHosts(graph, hostLinkCounts, vertex)) {
            leaves.push_back(vertex);
            depth[vertex] = 0;
        }
    boost::queue<std::size_t> queue;
    std::vector<boost::default_color_type> colours(depth.size(), boost::white_color);
    boost::breadth_first_visit(graph, leaves.begin(), leaves.end(), queue,
                               boost::make_bfs_visitor(boost::record_distances(depth.data(), boost::on_tree_edge())),
                               colours.data());
    return depth;
}

int countAdapters(const Device &host)
{
    if (host.part->isKnown())
        return host.part->kind == PartKind::Adapter ? 1 : host.part->server.gpuCount;
    // The ports of one adapter have its name before a slash.
    std::set<QString> names;
    int unnamedCount = 0;
    for (int cage = 0; cage < host.part->slotCount(); ++cage) {
        const QString &alias = host.setup(cage).alias;
        if (alias.isEmpty())
            ++unnamedCount;
        else
            names.insert(alias.section('/', 0, 0));
    }
    return int(names.size()) + unnamedCount;
}

} // namespace

Fabric::Fabric(const Plan &plan, const std::vector<Link> &links) : m_tiers(plan.devices().idBound(), Tier::Leaf)
{
    std::vector<int> hostLinkCounts(m_tiers.size());
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    for (const Link &link : links) {
        if (const std::optional<PortRef> host = findHostEnd(plan, link)) {
            ++hostLinkCounts[std::size_t(getOtherEnd(link, *host).device)];
        } else if (plan.devices()[link.a.device].part->isSwitch()) {
            edges.emplace_back(std::size_t(link.a.device), std::size_t(link.b.device));
            edges.emplace_back(std::size_t(link.b.device), std::size_t(link.a.device));
        }
    }
    const TierGraph graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), m_tiers.size());
    const std::vector<int> depth = computeDepthsFromLeaves(graph, hostLinkCounts);
    for (const Device &device : plan.devices()) {
        const auto vertex = std::size_t(device.id);
        const bool isEmptyLeaf =
            depth[vertex] == 2 && device.intendedTier == Tier::Leaf && hasSpinesWithCommonLeaf(graph, depth, vertex);
        m_tiers[vertex] = depth[vertex] < 0 || isEmptyLeaf ? device.intendedTier : Tier(std::min(depth[vertex], 2));
    }
    assignNetworks(plan, links);
    computeCounts(plan, links);
}

void Fabric::assignNetworks(const Plan &plan, const std::vector<Link> &links)
{
    DisjointSets components(m_tiers.size());
    for (const Link &link : links)
        if (!findHostEnd(plan, link))
            components.unite(std::size_t(link.a.device), std::size_t(link.b.device));
    const std::vector<int> componentByDevice = components.computeSetIndices();
    std::vector<std::optional<Network>> networkByComponent(componentByDevice.size());
    std::vector<std::pair<DeviceId, DeviceId>> hostSwitches;
    for (const Link &link : links)
        if (const std::optional<PortRef> host = findHostEnd(plan, link)) {
            std::optional<Network> &componentNetwork =
                networkByComponent[componentByDevice[std::size_t(getOtherEnd(link, *host).device)]];
            componentNetwork = std::min(componentNetwork.value_or(Network::Management), network(plan, link));
            hostSwitches.emplace_back(host->device, getOtherEnd(link, *host).device);
        }
    m_networks.resize(componentByDevice.size());
    for (const Device &device : plan.devices())
        if (!device.part->isPanel())
            m_networks[std::size_t(device.id)] = networkByComponent[componentByDevice[std::size_t(device.id)]].value_or(
                device.part->cages[0].type->network);
    for (const auto &[host, leaf] : hostSwitches)
        m_networks[std::size_t(host)] = std::min(network(host), network(leaf));
}

Network Fabric::network(const Plan &plan, const Link &link) const
{
    for (const PortRef end : {link.a, link.b})
        if (const DevicePart &part = *plan.devices()[end.device].part; part.isHost())
            return part.cages[end.cage].type->network;
    return network(link.a.device);
}

void Fabric::computeCounts(const Plan &plan, const std::vector<Link> &links)
{
    for (const Device &device : plan.devices()) {
        if (device.part->isHost()) {
            m_counts.gpuCount += device.part->server.gpuCount;
            m_counts.serverCount += int(device.part->server.role == HostRole::Compute);
            m_counts.adapterCount += countAdapters(device);
        } else if (device.part->isSwitch()) {
            const Tier switchTier = tier(device.id);
            m_counts.switchCount += 1;
            if (network(device.id) != Network::Compute)
                (network(device.id) == Network::Storage ? m_counts.storageSwitchCount
                                                        : m_counts.managementSwitchCount) += 1;
            else
                (switchTier == Tier::Leaf    ? m_counts.leafCount
                 : switchTier == Tier::Spine ? m_counts.spineCount
                                             : m_counts.coreCount) += 1;
        }
    }
    std::vector<Mbps> down(m_tiers.size());
    std::vector<Mbps> up(m_tiers.size());
    for (const Link &link : links) {
        (link.up ? m_counts.linkCount : m_counts.downLinkCount) += 1;
        if (!link.up || network(plan, link) != Network::Compute)
            continue;
        if (const std::optional<PortRef> host = findHostEnd(plan, link)) {
            m_counts.hostLinkCount += 1;
            down[std::size_t(getOtherEnd(link, *host).device)] += link.speed.total();
        } else if (plan.devices()[link.a.device].part->isSwitch() && tier(link.a.device) != tier(link.b.device)) {
            const DeviceId lower = tier(link.a.device) < tier(link.b.device) ? link.a.device : link.b.device;
            (tier(lower) == Tier::Leaf ? m_counts.leafSpineLinkCount : m_counts.spineCoreLinkCount) += 1;
            up[std::size_t(lower)] += link.speed.total();
        }
    }
    double maxRatio = 0;
    for (std::size_t leaf = 0; leaf < m_tiers.size(); ++leaf)
        if (m_tiers[leaf] == Tier::Leaf && up[leaf] > Mbps{})
            maxRatio = std::max(maxRatio, double(down[leaf].value) / double(up[leaf].value));
    m_counts.oversubscription = maxRatio > 0 ? maxRatio : 1;
}

std::optional<int> findRail(const Plan &plan, PortRef port)
{
    const Device &host = plan.devices()[port.device];
    if (host.part->isKnown()) {
        const Mode &mode = host.mode(port.cage);
        return port.port < mode.portCount() ? host.part->cages[port.cage].findGpuOnLane(mode.ports[port.port].firstLane)
                                            : std::nullopt;
    }
    // Linux counts mlx5_0 upward; the same adapter describes itself as HCA-1.
    static const QRegularExpression adapterNamePattern(R"(^(?:mlx\d_|ib|(HCA-))(\d{1,3})\b)",
                                                       QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = adapterNamePattern.match(host.setup(port.cage).alias);
    if (!match.hasMatch()) {
        const auto inferred = host.attributes.find(makeRailAttribute(host.setup(port.cage).alias));
        return inferred == host.attributes.end() ? std::nullopt
                                                 : std::optional(std::clamp(inferred->second.toInt(), 0, 999));
    }
    return std::max(0, match.captured(2).toInt() - int(match.hasCaptured(1)));
}

std::optional<PortRef> findHostEnd(const Plan &plan, const Link &link)
{
    const bool aIsHost = plan.devices()[link.a.device].part->isHost();
    if (aIsHost == plan.devices()[link.b.device].part->isHost())
        return std::nullopt;
    return aIsHost ? link.a : link.b;
}

} // namespace railyard
