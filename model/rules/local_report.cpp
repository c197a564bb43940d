#include "model/rules/local_report.h"

#include "model/physical/route.h"
#include "model/plan/labels.h"
#include "model/rules/cage_rules.h"
#include "model/rules/joint_rules.h"
#include "model/rules/link_check.h"

namespace railyard {
namespace {

struct CageHealth {
    bool isWorking = true;
    bool areLanesValid = true; ///< If false, lane faults at the far end are only consequences and are not reported.

    CageHealth &operator+=(const std::vector<Finding> &findings)
    {
        for (const Finding &finding : findings) {
            const bool isError = finding.severity == Severity::Error;
            isWorking &= !isError;
            areLanesValid &= !isError || finding.rule == Rule::Heatsink || finding.rule == Rule::Power;
        }
        return *this;
    }
};

bool isReportedByFarEnd(const Plan &plan, const PhysicalChannel &channel)
{
    const PortRef far = *channel.far();
    if (channel.near < far ||
        !std::ranges::all_of(channel.traces, [&](const LaneTrace &trace) { return trace.farPort == far; }))
        return false;
    const std::optional<MediaLanes> farLanes = CageView(plan, far.cageRef()).mediaLanes(far.port);
    return farLanes && farLanes->speed == channel.lanes.speed;
}

void checkLink(const Plan &plan, const PhysicalChannel &channel, CageHealth health, LocalReport &report)
{
    LinkCheck check(plan, channel, report.findings);
    health += checkCage(plan, check.far);
    const bool protocolsMatch = checkProtocol(check);
    if (checkPolarity(check) && protocolsMatch && health.areLanesValid)
        checkLaneMap(check);
    if (protocolsMatch)
        checkFec(check);
    checkOptics(check);

    Link link{channel.near, check.farPort, channel.lanes.speed, check.protocol, check.totals.length, check.totals.loss};
    link.legs = channel.collectLegs();
    link.up = health.isWorking && !check.hasFailed() &&
              std::ranges::all_of(channel.traces, [](const LaneTrace &trace) { return trace.strand.areJointsValid; }) &&
              std::ranges::none_of(
                  link.legs, [&](CableLeg leg) { return isLegTooShort(plan, plan.cables()[leg.cable], leg.leg); });
    if (link.b < link.a) {
        std::swap(link.a, link.b);
        std::ranges::reverse(link.legs);
    }
    report.links.push_back(std::move(link));
}

Finding makePortFinding(const Plan &plan, const PhysicalChannel &channel, Rule rule, Severity severity,
                        const ProblemText &problem)
{
    Finding finding{rule, severity, formatEndpoint(plan, channel.near), problem, {channel.near.cageRef()}};
    for (const CableLeg &leg : channel.collectLegs())
        finding.cables.push_back(leg.cable);
    return finding;
}

Finding makeSplitPortFinding(const Plan &plan, const PhysicalChannel &channel, const Hop &splittingHop)
{
    const CageView cage(plan, channel.near.cageRef());
    const QString part = splittingHop.isCable() ? getFamilyName(plan.cables()[splittingHop.cable])
                                                : plan.devices()[splittingHop.panel.device].part->id;
    Finding finding{
        Rule::BreakoutMode,
        Severity::Error,
        formatEndpoint(plan, cage.ref),
        ProblemText::tr("%1 spreads the lanes of one port over several legs, because the cage is set to %2. Select "
                        "a breakout mode with one port per leg.")
            .arg(part, toDisplayString(*cage.mode)),
        {cage.ref}};
    finding.cables = {splittingHop.isCable() ? splittingHop.cable : channel.primaryTrace().strand.hops[0].cable};
    return finding;
}

/// Checks a port that reaches no far port. That is not a fault on an unused leg, or if a sibling port links to the same
/// cage.
void checkUnlinkedPort(const Plan &plan, const PhysicalChannel &channel, const std::vector<PhysicalChannel> &siblings,
                       LocalReport &report)
{
    const Strand &strand = channel.primaryTrace().strand;
    if (strand.termination == Strand::Termination::EmptySocket &&
        std::ranges::none_of(strand.hops, [&](const Hop &hop) { return canRemapLanes(plan, hop); }))
        report.findings.push_back(
            makePortFinding(plan, channel, Rule::OpenEnd, Severity::Warning,
                            ProblemText::tr("The channel ends at an unpatched panel position. Patch it through.")));
    const auto linksToSameCage = [&](const PhysicalChannel &sibling) {
        return sibling.far() && sibling.far()->cageRef() == strand.socket.cageRef();
    };
    if (!strand.endsInCage() || std::ranges::any_of(siblings, linksToSameCage))
        return;
    Finding finding = makePortFinding(
        plan, channel, Rule::LaneMap, Severity::Error,
        ProblemText::tr(
            "The lanes arrive on unused lanes of the far cage. Use cabling that maps them to its first lanes."));
    finding.cages.push_back(strand.socket.cageRef());
    report.findings.push_back(std::move(finding));
}

void addUncheckedLink(const Plan &plan, const Cable &cable, LocalReport &report)
{
    if (!cable.ends[0] || !cable.ends[1])
        return;
    Link link{.speed = cable.reportedSpeed, .length = cable.length, .up = true, .checked = false, .legs = {{cable.id}}};
    for (const auto &[port, socket] : {std::pair{&link.a, *cable.ends[0]}, {&link.b, *cable.ends[1]}}) {
        if (plan.devices()[socket.device].part->isPanel())
            return;
        *port = {socket.device, socket.cage, socket.connector};
        link.protocol = CageView(plan, socket.cageRef()).fixedProtocol().value_or(link.protocol);
    }
    if (link.b < link.a)
        std::swap(link.a, link.b);
    report.links.push_back(std::move(link));
}

void inspectSlot(const Plan &plan, CageRef slot, LocalReport &report)
{
    for (const PluggedEnd &plugged : plan.getPluggedEnds(slot)) {
        const Cable &cable = plan.cables()[plugged.end.cable];
        checkJoint(plan, plugged, report.findings);
        if (*std::ranges::find_if(cable.ends, &std::optional<Socket>::has_value) != plugged.socket)
            continue;
        checkCableRun(plan, cable, report.findings);
        if (!cable.part)
            addUncheckedLink(plan, cable, report);
    }
    const DevicePart &part = *plan.devices()[slot.device].part;
    if (part.isPanel() || !part.isKnown())
        return;

    const std::vector<Finding> slotFindings = checkCage(plan, CageView(plan, slot));
    report.findings.append_range(slotFindings);
    CageHealth health;
    health += slotFindings;
    const std::vector<PhysicalChannel> channels = traceChannels(plan, slot);
    for (const PhysicalChannel &channel : channels) {
        if (const Hop *splittingHop = channel.findSplittingHop(); splittingHop && health.areLanesValid)
            report.findings.push_back(makeSplitPortFinding(plan, channel, *splittingHop));
        else if (!channel.far() && health.areLanesValid)
            checkUnlinkedPort(plan, channel, channels, report);
        if (channel.far() && !isReportedByFarEnd(plan, channel))
            checkLink(plan, channel, health, report);
    }
}

/// Reports a channel that reaches another port than intended. It still forms a link, so the finding takes no link down.
void checkIntendedLink(const Plan &plan, const IntendedLink &intendedLink, std::vector<Finding> &out)
{
    for (const PhysicalChannel &channel : traceChannels(plan, intendedLink.a.cageRef())) {
        if (channel.near != intendedLink.a || !channel.far() || channel.far() == intendedLink.b)
            continue;
        out.push_back(
            makePortFinding(plan, channel, Rule::Miswired, Severity::Error,
                            ProblemText::tr("The channel ends at a different port than planned. Move the patch cord "
                                            "to the planned panel position.")));
        out.back().location = Tr::tr("%1 to %2, planned to %3")
                                  .arg(formatEndpoint(plan, intendedLink.a), formatEndpoint(plan, *channel.far()),
                                       formatEndpoint(plan, intendedLink.b));
        out.back().cages.push_back(intendedLink.b.cageRef());
    }
}

void checkSplitProfile(const Device &device, std::vector<Finding> &out)
{
    for (int cage = 0; cage < std::ssize(device.setups); ++cage) {
        const CageType &type = *device.part->cages[cage].type;
        const std::optional<Mode> &mode = device.setups[cage].mode;
        if (!mode || std::ranges::none_of(type.modes, &ModeOption::needsSplitProfile))
            continue;
        if (findModeOption(type, *mode).value_or(ModeOption{}).needsSplitProfile)
            return out.push_back(
                {Rule::SplitProfile,
                 Severity::Note,
                 device.name,
                 ProblemText::tr("Split cages need the switch-wide split-ready profile, which requires a reboot."),
                 {{device.id, cage}}});
    }
}

} // namespace

void LocalReport::deduplicate()
{
    const auto getEnds = [](const Link &link) { return std::tie(link.a, link.b); };
    if (!std::ranges::is_sorted(links, {}, getEnds))
        std::ranges::stable_sort(links, {}, getEnds);
    links.erase(std::ranges::unique(links, {}, getEnds).begin(), links.end());
    deduplicateFindings(findings);
}

Mbps LocalReport::computeBandwidth() const
{
    Mbps sum;
    for (const Link &link : links)
        sum += link.up ? link.speed.total() : Mbps{};
    return sum;
}

LocalReport inspectDevice(const Plan &plan, DeviceId id)
{
    LocalReport report;
    const Device &device = plan.devices()[id];
    for (int slot = 0; slot < device.part->slotCount(); ++slot)
        inspectSlot(plan, {id, slot}, report);
    for (const IntendedLinkId intendedLink : plan.getIntendedLinks(id))
        if (plan.intendedLinks()[intendedLink].a.device == id)
            checkIntendedLink(plan, plan.intendedLinks()[intendedLink], report.findings);
    if (device.part->isSwitch())
        checkSplitProfile(device, report.findings);
    return report;
}

LocalReport inspectReachableCages(const Plan &plan, const std::set<CageRef> &cages)
{
    std::set<CageRef> scope;
    for (const CageRef cage : cages)
        forEachReachableCage(plan, cage, [&](CageRef reached) { scope.insert(reached); });
    LocalReport report;
    for (const CageRef cage : scope) {
        inspectSlot(plan, cage, report);
        for (const IntendedLinkId intendedLink : plan.getIntendedLinks(cage.device))
            if (plan.intendedLinks()[intendedLink].a.cageRef() == cage)
                checkIntendedLink(plan, plan.intendedLinks()[intendedLink], report.findings);
    }
    report.deduplicate();
    return report;
}

} // namespace railyard
