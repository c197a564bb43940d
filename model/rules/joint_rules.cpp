#include "model/rules/joint_rules.h"

#include "model/physical/joint.h"
#include "model/physical/route.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

/// Returns the part id of the plug's mate.
QString getMateName(const Plan &plan, const Joint &joint, Socket socket)
{
    if (joint.coupled && joint.mate)
        return getFamilyName(plan.cables()[joint.coupled->cable]);
    const Device &device = plan.devices()[socket.device];
    const ModulePartPtr &module = device.setup(socket.cage).module;
    return module ? module->id : device.part->id;
}

ProblemText formatSeatingProblem(const Plan &plan, const Joint &joint, Socket socket)
{
    const QString cable = getFamilyName(*joint.cable);
    const QString mate = getMateName(plan, joint, socket);
    switch (joint.seating) {
    case Joint::Seating::NeedsModule:
        return ProblemText::tr("%1 is a fibre cable, but the cage has no transceiver. Insert a transceiver.")
            .arg(cable);
    case Joint::Seating::NeedsCage:
        return ProblemText::tr(
                   "%1 is a direct-attach cable, which plugs into an empty cage, not into %2. Use a fibre cable.")
            .arg(cable, mate);
    case Joint::Seating::NoSuchSocket:
        return ProblemText::tr("%1 has no connector %2 for %3. Use a part with more connectors, or move the cable.")
            .arg(mate, toDisplayString(socket.connector + 1), cable);
    default:
        const Ferrule expected =
            joint.mate ? joint.mate->ferrule : *plan.devices()[socket.device].part->panelUnit.ferrule;
        return ProblemText::tr(
                   "The %2 connector of %1 does not mate with the %3 connector of %4. Use a cable with %3 connectors.")
            .arg(cable, toDisplayString(joint.plug->ferrule), toDisplayString(expected), mate);
    }
}

ProblemText formatGenderProblem(const Joint &joint, const QString &mate)
{
    return (joint.plug->pinned
                ? ProblemText::tr("Gender mismatch: %1 and %2 are both male (pinned). Use a cable that is female "
                                  "(unpinned) at this end.")
                : ProblemText::tr("Gender mismatch: %1 and %2 are both female (unpinned), so the fibres are not "
                                  "aligned. Use a cable that is male (pinned) at this end."))
        .arg(getFamilyName(*joint.cable), mate);
}

} // namespace

void checkJoint(const Plan &plan, const PluggedEnd &plugged, std::vector<Finding> &out)
{
    const Socket socket = plugged.socket;
    const Joint joint(plan, socket, plugged.end);
    const bool isSecondOfPair = joint.coupled && joint.mate && socket.connector == 1;
    if (joint.isValid() || isSecondOfPair)
        return;
    const auto report = [&](Rule rule, const ProblemText &problem) {
        const QString location = joint.coupled ? formatEndpoint(plan, socket.cageRef()) : formatEndpoint(plan, socket);
        out.push_back({rule, Severity::Error, location, problem, {socket.cageRef()}, {plugged.end.cable}});
        if (joint.coupled && joint.mate)
            out.back().cables.push_back(joint.coupled->cable);
    };
    if (joint.seating != Joint::Seating::Seated)
        return report(Rule::Connector, formatSeatingProblem(plan, joint, socket));

    const QString mate = getMateName(plan, joint, socket);
    if (joint.hasPolishMismatch())
        report(
            Rule::Polish,
            ProblemText::tr(
                "Polish mismatch: %1 is %2 and %3 is %4, so the end faces do not mate. Use a cable with %4 connectors.")
                .arg(getFamilyName(*joint.cable), toDisplayString(joint.plug->polish), mate,
                     toDisplayString(joint.mate->polish)));
    else if (joint.hasAngleMismatch())
        report(Rule::Polish,
               ProblemText::tr("The APC end faces of %1 and %2 do not mate in a key-up to key-up adapter. Use a "
                               "key-up to key-down adapter.")
                   .arg(getFamilyName(*joint.cable), mate));
    if (joint.hasGenderMismatch())
        report(Rule::Gender, formatGenderProblem(joint, mate));
}

void checkCableRun(const Plan &plan, const Cable &cable, std::vector<Finding> &out)
{
    const auto report = [&](Rule rule, Severity severity, const ProblemText &problem) {
        Finding finding{rule, severity, formatLabel(cable), problem, {}, {cable.id}};
        for (const std::optional<Socket> &end : cable.ends)
            if (end)
                finding.cages.push_back(end->cageRef());
        if (!finding.cages.empty())
            finding.location =
                Tr::tr("%1 from %2").arg(formatLabel(cable), formatEndpoint(plan, finding.cages.front()));
        out.push_back(std::move(finding));
    };
    // A splitter may leave legs unused, but not all of them.
    if (!cable.ends[0] || std::ranges::count_if(cable.ends, &std::optional<Socket>::has_value) == 1)
        report(
            Rule::OpenEnd, Severity::Warning,
            ProblemText::tr("%1 has an unconnected end. Connect it, or delete the cable.").arg(getFamilyName(cable)));

    if (const Millimetres maxRouteLength = computeMaxRouteLength(plan, cable);
        cable.part && maxRouteLength > cable.length)
        report(Rule::Reach, Severity::Error,
               ProblemText::tr("%1 is %2 long, but its route needs %3. Use a longer cable.")
                   .arg(formatPartNumber(cable), toDisplayString(cable.length), toDisplayString(maxRouteLength)));
}

} // namespace railyard
