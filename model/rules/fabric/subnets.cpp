#include "model/rules/fabric/subnets.h"

#include "model/core/disjoint_sets.h"

namespace railyard {

Subnets::Subnets(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric, DownLinkPolicy downLinkPolicy)
    : plan(plan), fabric(fabric), settings(plan), isLinked(plan.devices().idBound())
{
    const auto isSwitch = [&](PortRef end) { return device(end.device).part->isSwitch(); };
    const auto isIncluded = [&](const Link &link) { return link.up || downLinkPolicy == DownLinkPolicy::TreatAsUp; };
    DisjointSets sets(plan.devices().idBound());
    for (const Link &link : links)
        if (isIncluded(link) && isSwitch(link.a) && isSwitch(link.b))
            sets.unite(std::size_t(link.a.device), std::size_t(link.b.device));
    const std::vector<int> componentByDevice = sets.computeSetIndices();
    std::vector<Subnet> components(componentByDevice.size());
    const auto getSubnet = [&](DeviceId id) -> Subnet & { return components[componentByDevice[std::size_t(id)]]; };

    for (const Device &member : plan.devices())
        if (Subnet &subnet = getSubnet(member.id); member.part->isSwitch()) {
            subnet.switches.push_back(member.id);
            subnet.network = fabric.network(member.id);
            subnet.isImported |= !member.part->isKnown();
        }
    // An import may know the model of every switch, but it names no cable's part.
    for (const Cable &cable : plan.cables())
        for (const auto &end : cable.ends)
            if (!cable.part && end && plan.devices()[end->device].phase == BuildPhase::Installed)
                getSubnet(end->device).isImported = true;
    for (const Link &link : links) {
        if (!isIncluded(link))
            continue;
        if (isSwitch(link.a) && isSwitch(link.b)) {
            getSubnet(link.a.device).switchLinks.push_back(&link);
            continue;
        }
        const bool isManagement = fabric.network(plan, link) == Network::Management;
        if (!isManagement)
            isLinked[link.a.device] = isLinked[link.b.device] = 1;
        if (const std::optional<PortRef> host = findHostEnd(plan, link)) {
            Subnet &subnet = getSubnet(getOtherEnd(link, *host).device);
            subnet.protocol = link.protocol;
            if (isManagement == (subnet.network == Network::Management))
                subnet.attachments.push_back({*host, getOtherEnd(link, *host), &link});
        }
    }
    for (Subnet &subnet : components)
        if (!subnet.attachments.empty())
            (subnet.network == Network::Management ? management : rdma).push_back(std::move(subnet));
}

std::vector<const Subnet *> Subnets::filterByProtocol(Protocol protocol) const
{
    std::vector<const Subnet *> matching;
    for (const Subnet &subnet : rdma)
        if (subnet.protocol == protocol)
            matching.push_back(&subnet);
    return matching;
}

std::optional<std::pair<DeviceId, DeviceId>> Subnets::findLowerAndUpper(const Link &link) const
{
    const DeviceId a = link.a.device;
    const DeviceId b = link.b.device;
    if (fabric.tier(a) == fabric.tier(b))
        return std::nullopt;
    return fabric.tier(a) < fabric.tier(b) ? std::pair(a, b) : std::pair(b, a);
}

SwitchGraph Subnets::buildSwitchGraph(const Subnet &subnet,
                                      const std::function<bool(const Attachment &)> &isSelected) const
{
    const auto getSwitchId = [&](PortRef port) {
        return SwitchId(std::ranges::lower_bound(subnet.switches, port.device) - subnet.switches.begin());
    };
    std::vector<SwitchLink> links;
    links.reserve(subnet.switchLinks.size());
    for (const Link *link : subnet.switchLinks)
        links.push_back({getSwitchId(link->a), getSwitchId(link->b), link->speed.total()});
    IdVector<HostPortId, SwitchId> leaves;
    for (const Attachment &attachment : subnet.attachments)
        if (isSelected(attachment))
            leaves.add(getSwitchId(attachment.switchPort));
    return {subnet.switches.size(), std::move(links), std::move(leaves)};
}

int Subnets::getHall(DeviceId id) const
{
    const std::optional<RackPosition> &position = device(id).rackPosition;
    return position ? plan.racks()[position->rack].hall : 0;
}

QString Subnets::formatDeviceNames(const std::vector<DeviceId> &devices) const
{
    const std::size_t listedCount = devices.size() <= 4 ? devices.size() : 3;
    QStringList names;
    for (const DeviceId id : std::span(devices).first(listedCount))
        names << device(id).name;
    return listedCount == devices.size()
               ? names.join(", ")
               : Tr::tr("%1 and %2 more").arg(names.join(", "), toDisplayString(double(devices.size() - listedCount)));
}

QString Subnets::formatSubnetName(const Subnet &subnet) const
{
    return Tr::tr("%1 network of %2").arg(getNetworkTitle(subnet.network), device(subnet.switches.front()).name);
}

QString getNetworkTitle(Network network)
{
    return network == Network::Compute   ? Tr::tr("Compute")
           : network == Network::Storage ? Tr::tr("Storage")
                                         : Tr::tr("Management");
}

} // namespace railyard
