#include "model/rules/rail_rule.h"

#include "model/plan/labels.h"
#include "model/topology/fabric.h"

namespace railyard {
namespace {

struct RailLink {
    const Link *link;
    PortRef host;
    DeviceId leaf;
    int rail;
};
using RailLinks = std::vector<std::vector<RailLink>>; ///< By device id.

/// Returns the leaf to which most of `regularHosts` connect the rail of `outlier`; nullopt unless that is clearly
/// another leaf.
std::optional<DeviceId> findMajorityLeaf(const RailLinks &linksByDevice, const RailLink &outlier,
                                         const std::set<DeviceId> &regularHosts)
{
    std::map<DeviceId, int> votes;
    for (const DeviceId peer : regularHosts)
        for (const RailLink &railLink : linksByDevice[std::size_t(peer)])
            if (peer != outlier.host.device && railLink.rail == outlier.rail)
                ++votes[railLink.leaf];
    const int currentLeafVotes = votes[outlier.leaf];
    const auto [leaf, count] = *std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    return count >= 2 && count > 2 * currentLeafVotes ? std::optional(leaf) : std::nullopt;
}

void checkLeafRails(const Plan &plan, const RailLinks &linksByDevice, DeviceId leaf, std::vector<Finding> &out)
{
    const std::vector<RailLink> &leafLinks = linksByDevice[std::size_t(leaf)];
    std::map<int, int> portCountByRail;
    int maxPortCount = 0;
    for (const RailLink &railLink : leafLinks)
        maxPortCount = std::max(maxPortCount, ++portCountByRail[railLink.rail]);
    const auto isRare = [&](const RailLink &railLink) { return 2 * portCountByRail[railLink.rail] <= maxPortCount; };
    if (std::ranges::none_of(leafLinks, isRare))
        return;
    std::set<DeviceId> regularHosts;
    std::size_t regularPortCount = 0;
    for (const RailLink &railLink : leafLinks)
        if (!isRare(railLink)) {
            regularHosts.insert(railLink.host.device);
            regularPortCount = std::max(regularPortCount, linksByDevice[std::size_t(railLink.host.device)].size());
        }

    for (const RailLink &railLink : leafLinks) {
        // An imported host with few adapters is another kind of machine, such as a fabric manager, and has no rails.
        if (!plan.devices()[railLink.host.device].part->isKnown() &&
            2 * linksByDevice[std::size_t(railLink.host.device)].size() <= regularPortCount)
            continue;
        const std::optional<DeviceId> majorityLeaf =
            isRare(railLink) ? findMajorityLeaf(linksByDevice, railLink, regularHosts) : std::nullopt;
        if (!majorityLeaf)
            continue;
        out.push_back(
            {Rule::Rail,
             Severity::Error,
             Tr::tr("%1 on %2, where its peers use %3")
                 .arg(formatEndpoint(plan, railLink.host), plan.devices()[leaf].name,
                      plan.devices()[*majorityLeaf].name),
             ProblemText::tr(
                 "The port is connected to another rail's leaf, so its traffic crosses the spines. Cable it like "
                 "the other servers."),
             {railLink.host.cageRef()},
             {(railLink.host == railLink.link->a ? railLink.link->legs.front() : railLink.link->legs.back()).cable}});
    }
}

} // namespace

void checkRails(const Plan &plan, const std::vector<Link> &links, std::vector<Finding> &out)
{
    RailLinks linksByDevice(plan.devices().idBound());
    for (const Link &link : links) {
        const std::optional<PortRef> host = findHostEnd(plan, link);
        const std::optional<int> rail = host ? findRail(plan, *host) : std::nullopt;
        if (!rail)
            continue;
        const RailLink railLink{&link, *host, getOtherEnd(link, *host).device, *rail};
        linksByDevice[std::size_t(host->device)].push_back(railLink);
        linksByDevice[std::size_t(railLink.leaf)].push_back(railLink);
    }
    for (const Device &device : plan.devices())
        if (device.part->isSwitch())
            checkLeafRails(plan, linksByDevice, device.id, out);
}

} // namespace railyard
