// A plan does not specify a switch's plane. It is inferred as the plane that most of its links come from.
#include "model/plan/labels.h"
#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

/// Identifies a host port within its adapter: a cage index, and an index among the adapter's ports in that cage.
using PlaneLabel = std::pair<int, int>;
using PlaneVotes = std::map<DeviceId, std::map<PlaneLabel, int>>;

struct PlanePort {
    std::pair<DeviceId, int> adapter; ///< The host and the GPU.
    PlaneLabel label;
    const Attachment *attachment;
    const Subnet *subnet;
};

PlaneLabel computePlaneLabel(const Subnets &subnets, PortRef port, int gpu)
{
    PlaneLabel label;
    for (const Cage &previousCage : std::span(subnets.device(port.device).part->cages).first(std::size_t(port.cage)))
        label.first += int(std::ranges::contains(previousCage.gpus, gpu));
    for (int previousPort = 0; previousPort < port.port; ++previousPort)
        label.second += int(findRail(subnets.plan, {port.device, port.cage, previousPort}) == gpu);
    return label;
}

class PlaneCheck {
public:
    PlaneCheck(const Subnets &subnets, std::vector<PlanePort> ports) : m_subnets(subnets), m_ports(std::move(ports))
    {
        std::ranges::stable_sort(m_ports, {}, &PlanePort::adapter);
        PlaneVotes votes;
        for (const PlanePort &port : m_ports)
            ++votes[port.attachment->switchPort.device][port.label];
        assignPlanes(votes);
        for (const Tier tier : {Tier::Spine, Tier::Core})
            assignPlanes(collectVotesFromBelow(tier));
    }

    /// Returns the maximum number of subnets that one adapter reaches.
    int checkAdapters(Findings &out) const
    {
        PortFaultCollector faults(m_subnets, Rule::Planes);
        std::size_t maxSubnetCount = 0;
        for (auto first = m_ports.begin(); first != m_ports.end();) {
            const std::span adapterPorts(
                first, std::ranges::upper_bound(first, m_ports.end(), first->adapter, {}, &PlanePort::adapter));
            std::set<const Subnet *> reached;
            for (const PlanePort &port : adapterPorts) {
                reached.insert(port.subnet);
                if (const auto plane = findPlane(port.attachment->switchPort.device);
                    plane && plane != port.label && std::ranges::any_of(adapterPorts, [&](const PlanePort &sibling) {
                        return sibling.label == plane && findPlane(sibling.attachment->switchPort.device) == plane;
                    }))
                    faults.add(port.attachment->host, Severity::Warning, 1,
                               ProblemText::tr(
                                   "Two ports of one NIC are on the same plane, so both go down if that plane "
                                   "fails, and the NIC is missing from the other plane. Cable it like its peers."));
            }
            maxSubnetCount = std::max(maxSubnetCount, reached.size());
            first += std::ssize(adapterPorts);
        }
        faults.flushTo(out);
        return int(maxSubnetCount);
    }

    /// Reports links that join planes. A single fabric with dual-homed hosts differs from joined planes in its top
    /// tier, whose switches serve all planes equally.
    bool checkJoins(const Subnet &subnet, Findings &out) const
    {
        Tier top = Tier::Leaf;
        for (const DeviceId id : subnet.switches)
            top = std::max(top, m_subnets.fabric.tier(id));
        std::set<PlaneLabel> planes;
        int singlePlaneMargin = 0;
        for (const DeviceId id : subnet.switches)
            if (m_subnets.fabric.tier(id) == top && m_planes.contains(id)) {
                singlePlaneMargin += findPlane(id) ? 1 : -1;
                if (const auto plane = findPlane(id))
                    planes.insert(*plane);
            }
        if (planes.size() < 2 || singlePlaneMargin <= 0)
            return false;
        for (const Link *link : subnet.switchLinks)
            if (crossesPlanes(*link))
                out.push_back(
                    {Rule::Planes,
                     Severity::Warning,
                     Tr::tr("%1 to %2")
                         .arg(formatEndpoint(m_subnets.plan, link->a), formatEndpoint(m_subnets.plan, link->b)),
                     ProblemText::tr(
                         "The link connects otherwise separate planes, so a fault in one can spread to the other. "
                         "Remove it."),
                     {link->a.cageRef(), link->b.cageRef()},
                     {link->legs.front().cable}});
        return true;
    }

private:
    std::optional<PlaneLabel> findPlane(DeviceId id) const
    {
        const auto found = m_planes.find(id);
        return found == m_planes.end() ? std::nullopt : found->second;
    }

    bool crossesPlanes(const Link &link) const
    {
        const auto isClassified = [&](DeviceId id) {
            return findPlane(id) || (m_planes.contains(id) && m_subnets.fabric.tier(id) != Tier::Leaf);
        };
        return isClassified(link.a.device) && isClassified(link.b.device) &&
               findPlane(link.a.device) != findPlane(link.b.device);
    }

    PlaneVotes collectVotesFromBelow(Tier tier) const
    {
        PlaneVotes votes;
        for (const Subnet &subnet : m_subnets.rdma)
            for (const Link *link : subnet.switchLinks)
                if (const auto ends = m_subnets.findLowerAndUpper(*link);
                    ends && m_subnets.fabric.tier(ends->second) == tier)
                    if (const auto plane = findPlane(ends->first))
                        ++votes[ends->second][*plane];
        return votes;
    }

    /// Assigns each switch the plane that has at least two thirds of its votes.
    void assignPlanes(const PlaneVotes &votes)
    {
        for (const auto &[id, counts] : votes) {
            const PlaneLabel majorityPlane = findMostCommon(counts);
            int totalVotes = 0;
            for (const auto &count : counts)
                totalVotes += count.second;
            m_planes[id] = 3 * counts.at(majorityPlane) >= 2 * totalVotes ? std::optional(majorityPlane) : std::nullopt;
        }
    }

    const Subnets &m_subnets;
    std::vector<PlanePort> m_ports;
    std::map<DeviceId, std::optional<PlaneLabel>> m_planes; ///< Unset for a switch that serves several planes.
};

} // namespace

TopicReport assessPlanes(const Subnets &subnets, Findings &out)
{
    std::vector<PlanePort> ports;
    bool hasUnknownHosts = false;
    for (const Subnet &subnet : subnets.rdma)
        for (const Attachment &attachment : subnet.attachments) {
            const bool isKnown = subnets.device(attachment.host.device).part->isKnown();
            hasUnknownHosts |= !isKnown;
            if (const std::optional<int> gpu = isKnown ? findRail(subnets.plan, attachment.host) : std::nullopt)
                ports.push_back({{attachment.host.device, *gpu},
                                 computePlaneLabel(subnets, attachment.host, *gpu),
                                 &attachment,
                                 &subnet});
        }
    if (std::ranges::all_of(ports, [&](const PlanePort &port) { return port.label == ports[0].label; }))
        return hasUnknownHosts
                   ? TopicReport{TopicReport::State::NotChecked, Tr::tr("The ports of imported NICs are unknown")}
                   : makeNotApplicableReport(Tr::tr("No NIC has two links"));
    const PlaneCheck check(subnets, std::move(ports));
    const int count = check.checkAdapters(out);
    bool isJoined = false;
    for (const Subnet &subnet : subnets.rdma)
        isJoined |= check.checkJoins(subnet, out);
    return {.summary = isJoined    ? Tr::tr("Some planes are interconnected")
                       : count > 1 ? Tr::tr("%1 separate planes").arg(count)
                                   : Tr::tr("All ports of each NIC are on one fabric")};
}

TopicReport assessRails(const Subnets &subnets)
{
    std::map<DeviceId, std::set<int>> railsByLeaf;
    for (const Subnet &subnet : subnets.rdma)
        for (const Attachment &attachment : subnet.attachments)
            if (const std::optional<int> rail = findRail(subnets.plan, attachment.host))
                railsByLeaf[attachment.switchPort.device].insert(*rail);
    if (railsByLeaf.empty())
        return {subnets.rdma.empty() ? TopicReport::State::NotApplicable : TopicReport::State::NotChecked,
                Tr::tr("No connected port has a known rail")};
    const auto singleRailLeafCount =
        std::ranges::count_if(railsByLeaf, [](const auto &leaf) { return leaf.second.size() == 1; });
    return {.summary =
                Tr::tr("Single-rail leaves: %1 of %2")
                    .arg(toDisplayString(double(singleRailLeafCount)), toDisplayString(double(railsByLeaf.size())))};
}

} // namespace railyard::topics
