#include "model/rules/link_check.h"

#include "model/plan/labels.h"

namespace railyard {
namespace {

/// Lanes at this rate and above use PAM4, which has only one FEC mode.
const Mbps firstPam4Rate = gbps(50);

void checkPartProtocols(LinkCheck &link)
{
    for (const CageView *end : {&link.first(), &link.second()}) {
        const Protocols supported = end->plugPart().protocols;
        if (!supported.has(link.protocol))
            return link.reportError(
                Rule::Protocol, ProblemText::tr("%1 supports only %2, but the link is %3. Use a part that supports %3.")
                                    .arg(end->plugName(), toDisplayString(*supported.getSoleProtocol()),
                                         toDisplayString(link.protocol)));
    }
    if (link.near.directCable && link.near.directCable->part->unconfirmedProtocol == link.protocol)
        link.report(
            Rule::Protocol, Severity::Warning,
            ProblemText::tr(
                "The vendor's documentation is inconsistent on whether %1 supports %2. Confirm before ordering.")
                .arg(link.near.plugName(), toDisplayString(link.protocol)));
}

} // namespace

bool checkProtocol(LinkCheck &link)
{
    const std::optional<Protocol> a = link.first().fixedProtocol();
    const std::optional<Protocol> b = link.second().fixedProtocol();
    if (a && b && a != b) {
        const bool canChange =
            !link.near.type().protocols.getSoleProtocol() || !link.far.type().protocols.getSoleProtocol();
        link.reportError(
            Rule::Protocol,
            (canChange ? ProblemText::tr(
                             "Protocol mismatch: one end runs %1 and the other %2. Set the NIC to its peer's protocol.")
                       : ProblemText::tr(
                             "One end supports only %1 and the other only %2. They cannot be cabled directly: use a "
                             "gateway."))
                .arg(toDisplayString(*a), toDisplayString(*b)));
        return false;
    }
    checkPartProtocols(link);
    for (const CageView *end : {&link.first(), &link.second()}) {
        const ModeOption *option = end->type().find(*end->mode);
        if (option && !option->protocols.has(link.protocol) && end->type().protocols.has(link.protocol)) {
            link.reportError(Rule::BreakoutMode,
                             ProblemText::tr("%1 does not support mode %2 on %3. Change the cage mode.")
                                 .arg(getModelName(*end->device->part), toDisplayString(*end->mode),
                                      toDisplayString(link.protocol)));
            return false;
        }
    }
    return true;
}

void checkFec(LinkCheck &link)
{
    if (link.protocol != Protocol::Ethernet)
        return; // InfiniBand negotiates FEC.
    const auto needsReedSolomon = [](const CageView &end, int port) {
        return end.mode->ports[port].speed.laneRate >= firstPam4Rate && end.setup->fec != Fec::ReedSolomon;
    };
    if (needsReedSolomon(link.near, link.channel.near.port) || needsReedSolomon(link.far, link.farPort.port))
        link.reportError(Rule::Fec,
                         ProblemText::tr("Lanes of 50G and above require Reed-Solomon FEC. Set both ends to RS."));
    else if (link.channel.lanes.speed.laneRate < firstPam4Rate && link.near.setup->fec != link.far.setup->fec)
        link.reportError(
            Rule::Fec,
            ProblemText::tr("FEC mismatch: one end is set to \"%1\" and the other to \"%2\". Set both to the same FEC.")
                .arg(fecNames(link.first().setup->fec), fecNames(link.second().setup->fec)));
}

} // namespace railyard
