#include "model/rules/link_check.h"

#include "model/plan/labels.h"

namespace railyard {
namespace {

/// Returns the link's protocol. Two dual-protocol ends follow any single-protocol mode or plug between them.
Protocol resolveLinkProtocol(const CageView &a, const CageView &b)
{
    if (const std::optional<Protocol> configured = a.fixedProtocol() ? a.fixedProtocol() : b.fixedProtocol())
        return *configured;
    for (const CageView *end : {&a, &b}) {
        const ModeOption *option = end->type().find(*end->mode);
        if (option && option->protocols.getSoleProtocol())
            return *option->protocols.getSoleProtocol();
        if (end->plugPart().protocols.getSoleProtocol())
            return *end->plugPart().protocols.getSoleProtocol();
    }
    return Protocol::InfiniBand;
}

} // namespace

LinkCheck::LinkCheck(const Plan &plan, const PhysicalChannel &channel, std::vector<Finding> &out)
    : plan(plan), channel(channel), near(plan, channel.near.cageRef()), farPort(*channel.far()),
      far(plan, farPort.cageRef()), totals(channel.computeTotals(plan)),
      protocol(resolveLinkProtocol(first(), second())), m_out(out)
{
}

void LinkCheck::report(Rule rule, Severity severity, const ProblemText &problem)
{
    const auto [a, b] = std::minmax(channel.near, farPort);
    Finding finding{rule,
                    severity,
                    Tr::tr("%1 to %2").arg(formatEndpoint(plan, a), formatEndpoint(plan, b)),
                    problem,
                    {near.ref, far.ref}};
    for (const CableLeg &leg : channel.collectLegs())
        finding.cables.push_back(leg.cable);
    m_out.push_back(std::move(finding));
    m_failed |= severity == Severity::Error;
}

} // namespace railyard
