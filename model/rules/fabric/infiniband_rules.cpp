#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

/// 0x0001 to 0xBFFF.
constexpr int unicastLidCount = 49'151;

TopicReport makeNoInfiniBandReport()
{
    return makeNotApplicableReport(Tr::tr("No InfiniBand"));
}

/// The devices that could run the subnet manager, in default order of preference, and the devices that the plan
/// configures to run it.
struct ManagerCandidates {
    std::vector<DeviceId> fabricManagers;
    std::vector<DeviceId> switches;
    std::vector<DeviceId> hosts;
    std::vector<DeviceId> configured;
};

bool canManage(const DevicePart &part, const Subnet &subnet)
{
    return part.isHost() || !part.isKnown() ||
           std::ssize(subnet.attachments) + std::ssize(subnet.switches) <= part.subnetManagerNodes;
}

ManagerCandidates findManagerCandidates(const Subnets &subnets, const Subnet &subnet)
{
    std::vector<DeviceId> members = subnet.switches;
    for (const Attachment &attachment : subnet.attachments)
        if (members.back() != attachment.host.device)
            members.push_back(attachment.host.device);
    std::ranges::sort(members);
    members.erase(std::ranges::unique(members).begin(), members.end());
    ManagerCandidates candidates;
    for (const DeviceId id : members) {
        const DevicePart &part = *subnets.device(id).part;
        if (subnets.device(id).configuration.runsSubnetManager)
            candidates.configured.push_back(id);
        if (canManage(part, subnet))
            (part.isSwitch()                               ? candidates.switches
             : part.server.role == HostRole::FabricManager ? candidates.fabricManagers
                                                           : candidates.hosts)
                .push_back(id);
    }
    return candidates;
}

std::vector<DeviceId> selectDefaultManagers(const ManagerCandidates &candidates)
{
    std::vector<DeviceId> selected = !candidates.fabricManagers.empty() ? candidates.fabricManagers
                                     : !candidates.switches.empty()     ? candidates.switches
                                                                        : candidates.hosts;
    selected.resize(std::min<std::size_t>(2, selected.size()));
    return selected;
}

std::vector<DeviceId> filterCapableManagers(const Subnets &subnets, const Subnet &subnet,
                                            std::vector<DeviceId> configured, Findings &out)
{
    std::erase_if(configured, [&](DeviceId id) {
        const Device &device = subnets.device(id);
        if (canManage(*device.part, subnet))
            return false;
        const int limit = device.part->subnetManagerNodes;
        out.push_back(makeDeviceFinding(
            Rule::SubnetManager, limit == 0 ? Severity::Error : Severity::Warning, device.name,
            limit == 0
                ? ProblemText::tr("This model has no embedded subnet manager. Run it on a host or a managed switch.")
                : ProblemText::tr("This switch's embedded subnet manager supports about %1 nodes, but the subnet has "
                                  "more. Run it on a host.")
                      .arg(toDisplayString(limit)),
            {id}));
        return limit == 0;
    });
    return configured;
}

void checkCredits(const Subnets &subnets, PortRef port, const Link &link, PortFaultCollector &faults)
{
    const std::optional<int> buffer = subnets.settings.findValue(port, Setting::CreditBuffer);
    if (!buffer)
        return;
    const int laneCount = std::min(subnets.settings.getValue(link.a, Setting::VirtualLanes),
                                   subnets.settings.getValue(link.b, Setting::VirtualLanes));
    const double lineRateFraction = double(kilobytes(*buffer).value) / laneCount /
                                    double(computeRoundTripBytes(link.speed.total(), link.length).value + 1);
    if (lineRateFraction < 1)
        faults.add(port, Severity::Warning, 1,
                   ProblemText::tr(
                       "With the port buffer shared by %Ln virtual lane(s), credits limit throughput to %1% of line "
                       "rate over %2. Use fewer virtual lanes or a shorter link.",
                       nullptr, laneCount)
                       .arg(toDisplayString(std::floor(100 * lineRateFraction)), toDisplayString(link.length)));
}

} // namespace

TopicReport assessSubnetManager(const Subnets &subnets, Findings &out)
{
    TopicReport report;
    int unknownCount = 0;
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::InfiniBand)) {
        const ManagerCandidates candidates = findManagerCandidates(subnets, *subnet);
        const bool isDefault = candidates.configured.empty();
        if (isDefault && subnet->isImported) {
            ++unknownCount;
            continue;
        }
        const std::vector<DeviceId> managers =
            isDefault ? selectDefaultManagers(candidates)
                      : filterCapableManagers(subnets, *subnet, candidates.configured, out);
        const QString text = managers.empty() ? Tr::tr("None")
                             : managers.size() == 1
                                 ? Tr::tr("%1, with no standby").arg(subnets.formatDeviceNames(managers))
                                 : Tr::tr("%1, with standby %2")
                                       .arg(subnets.device(managers[0]).name,
                                            subnets.formatDeviceNames({managers.begin() + 1, managers.end()}));
        report.summary = isDefault ? Tr::tr("%1, by default").arg(text) : text;
        report.details.push_back({Tr::tr("%1: %2").arg(subnets.formatSubnetName(*subnet), report.summary), managers});
        if (managers.size() == 1)
            out.push_back(makeDeviceFinding(
                Rule::SubnetManager, isDefault ? Severity::Note : Severity::Warning,
                subnets.formatDeviceNames(managers),
                ProblemText::tr(
                    "The subnet manager has no standby, so no rerouting is possible if it fails. Configure a standby."),
                managers, 1));
    }
    if (unknownCount > 0)
        return {TopicReport::State::NotChecked, Tr::tr("Location not included in the import"), report.details};
    if (report.details.size() > 1)
        report.summary = Tr::tr("%Ln subnet(s)", nullptr, int(report.details.size()));
    return report.details.empty() ? makeNoInfiniBandReport() : report;
}

TopicReport assessLids(const Subnets &subnets, Findings &out)
{
    std::int64_t maxLidCount = 0;
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::InfiniBand)) {
        std::int64_t lidCount = std::ssize(subnet->switches);
        for (const Attachment &attachment : subnet->attachments)
            lidCount += std::int64_t(1) << subnets.settings.getValue(attachment.host, Setting::Lmc);
        maxLidCount = std::max(maxLidCount, lidCount);
        if (lidCount > unicastLidCount)
            out.push_back(makeDeviceFinding(
                Rule::Lids, Severity::Error, subnets.formatSubnetName(*subnet),
                ProblemText::tr(
                    "The subnet needs %1 LIDs, but InfiniBand allows %2. Lower the LMC, or split the subnet.")
                    .arg(toDisplayString(double(lidCount)), toDisplayString(unicastLidCount)),
                {subnet->switches.front()}));
    }
    return maxLidCount == 0 ? makeNoInfiniBandReport()
                            : TopicReport{.summary = Tr::tr("%1 of %2 in the largest subnet")
                                                         .arg(toDisplayString(double(maxLidCount)),
                                                              toDisplayString(unicastLidCount))};
}

TopicReport assessVirtualLanes(const Subnets &subnets, Findings &out)
{
    PortFaultCollector faults(subnets, Rule::VirtualLanes);
    std::optional<int> minLaneCount;
    int maxUsedLaneCount = 0;
    bool hasUnknownBuffers = false;
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::InfiniBand)) {
        int usedLaneCount = 0;
        for (const Attachment &attachment : subnet->attachments)
            usedLaneCount = std::max(usedLaneCount, subnets.settings.getValue(attachment.host, Setting::LanesInUse));
        maxUsedLaneCount = std::max(maxUsedLaneCount, usedLaneCount);
        subnet->forEachPort([&](PortRef port, const Link &link) {
            const int laneCount = subnets.settings.getValue(port, Setting::VirtualLanes);
            minLaneCount = std::min(minLaneCount.value_or(laneCount), laneCount);
            hasUnknownBuffers = hasUnknownBuffers || !subnets.settings.findValue(port, Setting::CreditBuffer);
            if (laneCount < usedLaneCount && (subnets.device(port.device).part->isSwitch() ||
                                              laneCount < subnets.settings.getValue(port, Setting::LanesInUse)))
                faults.add(
                    port, Severity::Warning, 0,
                    ProblemText::tr("Traffic uses %1 virtual lanes but the port has %2, so classes share a lane, which "
                                    "causes head-of-line blocking. Configure more virtual lanes.")
                        .arg(toDisplayString(usedLaneCount), toDisplayString(laneCount)));
            checkCredits(subnets, port, link, faults);
        });
    }
    faults.flushTo(out);
    if (!minLaneCount)
        return makeNoInfiniBandReport();
    return {
        .summary =
            (hasUnknownBuffers
                 ? Tr::tr("%1 in use, at least %2 available; credits are not checked until a port buffer size is set")
                 : Tr::tr("%1 in use, at least %2 available"))
                .arg(toDisplayString(maxUsedLaneCount), toDisplayString(*minLaneCount))};
}

} // namespace railyard::topics
