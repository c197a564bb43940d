#include "model/rules/link_check.h"

#include "model/plan/labels.h"

namespace railyard {
namespace {

ProblemText formatPolarityProblem(const LinkCheck &link)
{
    const Strand &strand = link.channel.primaryTrace().strand;
    if (strand.hops.size() == 1) {
        const Cable &cable = link.plan.cables()[strand.hops[0].cable];
        const QString type = cable.part->getPolarityType();
        if (type == "A-to-A")
            return ProblemText::tr("Polarity error (Tx to Tx): %1 is an A-to-A patch cord. Use an A-to-B patch cord.")
                .arg(getFamilyName(cable));
        if (!type.isEmpty())
            return ProblemText::tr("Polarity error (Tx to Tx): %1 is a Type %2 patch cord. Use a Type B patch cord.")
                .arg(getFamilyName(cable), type);
    }
    QStringList parts;
    for (const Hop &hop : strand.hops) {
        const PartPtr part = hop.isCable() ? PartPtr(link.plan.cables()[hop.cable].part)
                                           : PartPtr(link.plan.devices()[hop.panel.device].part);
        parts << part->id;
    }
    if (link.farPort < link.channel.near)
        std::ranges::reverse(parts);
    return ProblemText::tr(
               "Polarity error (Tx to Tx): %1 reverse the fibre order an even number of times. Change one patch "
               "cord from Type A (straight) to Type B (crossover), or vice versa.")
        .arg(parts.join(" > "));
}

ProblemText formatWidthProblem(const LinkCheck &link, bool sameSplit)
{
    return (sameSplit
                ? ProblemText::tr(
                      "Both cages have the same number of ports but use different lanes: %1 and %2. Configure the "
                      "same lanes at both ends.")
                : ProblemText::tr(
                      "Port width mismatch: one cage is set to %1 and the other to %2. Set both to the same mode."))
        .arg(toDisplayString(*link.first().mode), toDisplayString(*link.second().mode));
}

/// Through only cords, trunks and couplers, a lane should keep its position in the connector.
bool isUnintentionallyRemapped(const LinkCheck &link, const LaneTrace &trace)
{
    if (!link.near.module || !link.far.module ||
        std::ranges::any_of(trace.strand.hops, [&](const Hop &hop) { return canRemapLanes(link.plan, hop); }))
        return false;
    return link.near.module->getLaneOptics(trace.lane).transmitPosition !=
           link.far.module->getLaneOptics(*trace.farLane).transmitPosition;
}

void checkLaneOrder(LinkCheck &link, const MediaLanes &farLanes)
{
    const std::vector<LaneTrace> &traces = link.channel.traces;
    const MediaLanes &lanes = link.channel.lanes;
    const auto isInOrder = [&](const LaneTrace &trace) {
        return *trace.farLane - farLanes.first == trace.lane - lanes.first;
    };
    const auto isReversed = [&](const LaneTrace &trace) {
        return farLanes.end() - 1 - *trace.farLane == trace.lane - lanes.first;
    };
    if (std::ranges::all_of(traces, isInOrder)) {
        if (isUnintentionallyRemapped(link, traces.front()))
            link.reportError(Rule::LaneMap,
                             ProblemText::tr("The cabling swaps lanes, so each port connects to the peer of the "
                                             "adjacent port. Use Type C parts in pairs, or not at all."));
    } else if (link.protocol == Protocol::Ethernet || std::ranges::all_of(traces, isReversed)) {
        link.report(Rule::LaneMap, Severity::Warning,
                    ProblemText::tr(
                        "The lanes arrive out of order. A single port normally reorders them, but a future breakout "
                        "will not. Use Type C parts in pairs, or not at all."));
    } else {
        link.reportError(Rule::LaneMap,
                         ProblemText::tr("The lanes arrive out of order, and InfiniBand does not reorder them. "
                                         "Use Type C parts in pairs, or not at all."));
    }
}

} // namespace

bool checkPolarity(LinkCheck &link)
{
    const bool isCrossed = std::ranges::none_of(link.channel.traces, [&](const LaneTrace &trace) {
        return trace.hasPolarityError && trace.farPort == link.farPort;
    });
    if (!isCrossed)
        link.reportError(Rule::Polarity, formatPolarityProblem(link));
    return isCrossed;
}

void checkLaneMap(LinkCheck &link)
{
    const Speed speed = link.channel.lanes.speed;
    const std::optional<MediaLanes> farLanes = link.far.mediaLanes(link.farPort.port);
    if (farLanes && farLanes->speed.laneRate != speed.laneRate) {
        const auto [slow, fast] =
            std::minmax(speed, farLanes->speed, [](Speed a, Speed b) { return a.laneRate < b.laneRate; });
        return link.reportError(Rule::LaneRate,
                                ProblemText::tr("Lane rate mismatch: one end transmits %1 and the other %2. Use "
                                                "parts and modes with the same lane rate at both ends.")
                                    .arg(toDisplayString(slow), toDisplayString(fast)));
    }
    // The wider port detects every fault of the pair, and reports it.
    if (!farLanes || farLanes->speed.lanes > speed.lanes || link.channel.findSplittingHop())
        return link.markDownWithoutFinding();

    const std::vector<LaneTrace> &traces = link.channel.traces;
    if (std::ranges::any_of(
            traces, [](const LaneTrace &trace) { return trace.strand.termination == Strand::Termination::NoCable; }))
        return link.reportError(
            Rule::BreakoutMode,
            ProblemText::tr("The %1 port spans several connectors of %2, and not all are cabled. Split the "
                            "cage, or cable the remaining connectors.")
                .arg(toDisplayString(speed.total()), link.near.plugName()));
    if (farLanes->speed.lanes < speed.lanes) {
        const int portCount = link.near.mode->portCount();
        const bool sameSplit =
            portCount > 1 && portCount == link.far.mode->portCount() && link.near.type().lanes == link.far.type().lanes;
        return link.reportError(sameSplit ? Rule::LaneMap : Rule::BreakoutMode, formatWidthProblem(link, sameSplit));
    }
    if (std::ranges::any_of(traces, [&](const LaneTrace &trace) { return trace.farPort != link.farPort; }))
        return link.reportError(Rule::LaneMap,
                                ProblemText::tr("Only some lanes of the port reach its peer. Use cabling that "
                                                "carries all lanes, in both directions, to a single port."));
    checkLaneOrder(link, *farLanes);
}

} // namespace railyard
