#include "model/core/disjoint_sets.h"
#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

struct SwitchWiring {
    Mbps down;
    Mbps up;
    Mbps lateral; ///< Bandwidth to the switch's own tier. A small spine with a few hosts is classified as a leaf, but
                  ///< has lost no uplink.
    std::vector<DeviceId> uppers; ///< One for each uplink, sorted.
    bool hasComputeHosts = false;
    bool hasStorageHosts = false;

    int countLinksTo(DeviceId upper) const { return int(std::ranges::equal_range(uppers, upper).size()); }
    double ratio() const { return double(down.value) / double(std::max<std::int64_t>(1, up.value)); }
};

class UplinkCheck {
public:
    UplinkCheck(const Subnets &subnets, Findings &out)
        : m_subnets(subnets), m_out(out), m_wiring(subnets.plan.devices().idBound())
    {
    }

    void checkSubnet(const Subnet &subnet)
    {
        accumulateWiring(subnet);
        findUplinkLosses(subnet);
        for (const Tier tier : {Tier::Leaf, Tier::Spine})
            for (const std::vector<DeviceId> &mesh : findMeshes(subnet, tier))
                checkMesh(mesh);
    }

    int countUplinks(DeviceId id) const { return int(m_wiring[id].uppers.size()); }

private:
    void accumulateWiring(const Subnet &subnet)
    {
        for (const Attachment &attachment : subnet.attachments) {
            SwitchWiring &leaf = m_wiring[attachment.switchPort.device];
            leaf.down += attachment.link->speed.total();
            leaf.hasStorageHosts |= m_subnets.device(attachment.host.device).part->server.role == HostRole::Storage;
            leaf.hasComputeHosts =
                leaf.hasComputeHosts || m_subnets.fabric.network(m_subnets.plan, *attachment.link) == Network::Compute;
        }
        for (const Link *link : subnet.switchLinks)
            if (const auto ends = m_subnets.findLowerAndUpper(*link)) {
                m_wiring[ends->first].up += link->speed.total();
                m_wiring[ends->first].uppers.push_back(ends->second);
                m_wiring[ends->second].down += link->speed.total();
            } else {
                m_wiring[link->a.device].lateral += link->speed.total();
                m_wiring[link->b.device].lateral += link->speed.total();
            }
        for (const DeviceId id : subnet.switches)
            std::ranges::sort(m_wiring[id].uppers);
    }

    /// A switch with few hosts may have few uplinks by design. It has lost some only if a peer with the same load has
    /// more, or if its ratio is worse than that of all its peers.
    void findUplinkLosses(const Subnet &subnet)
    {
        std::map<std::tuple<Tier, int, bool, bool, QString>, std::vector<DeviceId>> peerGroups;
        for (const DeviceId id : subnet.switches)
            peerGroups[{m_subnets.fabric.tier(id), m_subnets.getHall(id), m_wiring[id].hasComputeHosts,
                        m_wiring[id].hasStorageHosts, m_subnets.device(id).part->id}]
                .push_back(id);
        for (const auto &group : peerGroups) {
            const std::vector<DeviceId> &peers = group.second;
            std::map<Mbps, int> counts;
            for (const DeviceId id : peers)
                ++counts[m_wiring[id].up];
            const Mbps expectedUplink = findMostCommon(counts);
            std::set<Mbps> loads;
            for (const DeviceId id : peers)
                if (m_wiring[id].up == expectedUplink)
                    loads.insert(m_wiring[id].down);
            const double worstRatio = SwitchWiring{*loads.rbegin(), expectedUplink}.ratio();
            for (const DeviceId id : peers)
                if (const SwitchWiring &wiring = m_wiring[id];
                    wiring.up + wiring.lateral < expectedUplink &&
                    (loads.contains(wiring.down) || wiring.ratio() > worstRatio))
                    m_expectedUplinkBySwitch[id] = expectedUplink;
        }
    }

    /// The switches of the tier that share switches above them, such as the leaves of one pod.
    std::vector<std::vector<DeviceId>> findMeshes(const Subnet &subnet, Tier tier) const
    {
        DisjointSets sets(m_wiring.size());
        for (const DeviceId id : subnet.switches)
            if (m_subnets.fabric.tier(id) == tier)
                for (const DeviceId upper : m_wiring[id].uppers)
                    sets.unite(std::size_t(id), std::size_t(upper));
        const std::vector<int> setByDevice = sets.computeSetIndices();
        std::map<int, std::size_t> meshIndices;
        std::vector<std::vector<DeviceId>> meshes;
        for (const DeviceId id : subnet.switches)
            if (m_subnets.fabric.tier(id) == tier) {
                const std::size_t meshIndex =
                    meshIndices.try_emplace(setByDevice[std::size_t(id)], meshes.size()).first->second;
                meshes.resize(meshIndices.size());
                meshes[meshIndex].push_back(id);
            }
        return meshes;
    }

    void checkMesh(const std::vector<DeviceId> &lowers)
    {
        std::set<DeviceId> uppers;
        for (const DeviceId id : lowers)
            uppers.insert(m_wiring[id].uppers.begin(), m_wiring[id].uppers.end());
        std::map<int, int> pairCountByLinkCount{{0, 0}};
        for (const DeviceId id : lowers)
            for (const DeviceId upper : uppers)
                ++pairCountByLinkCount[m_wiring[id].countLinksTo(upper)];
        const int expectedLinkCount = findMostCommon(pairCountByLinkCount);
        std::erase_if(pairCountByLinkCount, [](const auto &entry) { return entry.second == 0; });
        // If link counts differ by one and no switch has lost any, the uplink count is not divisible by the spine
        // count.
        const bool isRemainder =
            pairCountByLinkCount.size() == 2 &&
            pairCountByLinkCount.rbegin()->first - pairCountByLinkCount.begin()->first == 1 &&
            std::ranges::all_of(lowers, [&](DeviceId id) { return countUplinks(id) == countUplinks(lowers[0]); });
        if (isRemainder)
            m_out.push_back(makeDeviceFinding(
                Rule::Uplinks, Severity::Note, m_subnets.formatDeviceNames(lowers),
                ProblemText::tr("The uplinks do not divide evenly: each upstream switch gets %1 or %2.")
                    .arg(toDisplayString(pairCountByLinkCount.begin()->first),
                         toDisplayString(pairCountByLinkCount.rbegin()->first)),
                lowers, 1));
        for (const DeviceId id : lowers)
            reportSwitch(id, isRemainder ? QStringList() : describeMissingLinks(id, uppers, expectedLinkCount));
    }

    QStringList describeMissingLinks(DeviceId id, const std::set<DeviceId> &uppers, int expectedLinkCount) const
    {
        std::map<int, std::vector<DeviceId>> uppersByLinkCount;
        for (const DeviceId upper : uppers)
            if (const int linkCount = m_wiring[id].countLinksTo(upper); linkCount < expectedLinkCount)
                uppersByLinkCount[linkCount].push_back(upper);
        QStringList details;
        for (const auto &[linkCount, upperSwitches] : uppersByLinkCount)
            details << (linkCount == 0 ? Tr::tr("no link to %1").arg(m_subnets.formatDeviceNames(upperSwitches))
                                       : Tr::tr("%1 of %2 links to %3")
                                             .arg(toDisplayString(linkCount), toDisplayString(expectedLinkCount),
                                                  m_subnets.formatDeviceNames(upperSwitches)));
        return details;
    }

    void reportSwitch(DeviceId id, QStringList details)
    {
        const auto degradedEntry = m_expectedUplinkBySwitch.find(id);
        const bool isDegraded = degradedEntry != m_expectedUplinkBySwitch.end();
        if (isDegraded)
            details.prepend(Tr::tr("%1 of uplink capacity, where its peers have %2")
                                .arg(formatAggregateRate(m_wiring[id].up), formatAggregateRate(degradedEntry->second)));
        if (!details.isEmpty())
            m_out.push_back(makeDeviceFinding(
                Rule::Uplinks, isDegraded ? Severity::Warning : Severity::Note,
                Tr::tr("%1 (%2)").arg(m_subnets.device(id).name, details.join("; ")),
                isDegraded ? ProblemText::tr("The switch has less uplink bandwidth than its peers, and a "
                                             "collective is limited by its slowest path. Restore the uplinks.")
                           : ProblemText::tr("The switch has fewer links than usual to some upstream "
                                             "switches, so its paths are asymmetric."),
                {id}));
    }

    const Subnets &m_subnets;
    Findings &m_out;
    IdVector<DeviceId, SwitchWiring> m_wiring;
    std::map<DeviceId, Mbps> m_expectedUplinkBySwitch;
};

} // namespace

TopicReport assessUplinks(const Subnets &subnets, Findings &out)
{
    UplinkCheck check(subnets, out);
    std::map<Network, std::set<int>> counts;
    for (const Subnet &subnet : subnets.rdma) {
        if (subnet.switchLinks.empty())
            continue;
        check.checkSubnet(subnet);
        for (const DeviceId id : subnet.switches)
            if (subnets.fabric.tier(id) == Tier::Leaf && check.countUplinks(id) > 0)
                counts[subnet.network].insert(check.countUplinks(id));
    }
    QStringList summaries;
    for (const auto &[network, uplinkCounts] : counts)
        summaries << Tr::tr("%1 network, uplinks per leaf: %2")
                         .arg(getNetworkTitle(network), formatRange(toDisplayString(*uplinkCounts.begin()),
                                                                    toDisplayString(*uplinkCounts.rbegin())));
    return summaries.isEmpty() ? makeNotApplicableReport(Tr::tr("No leaf has uplinks"))
                               : TopicReport{.summary = summaries.join("; ")};
}

} // namespace railyard::topics
