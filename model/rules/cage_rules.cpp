#include "model/rules/cage_rules.h"

#include "model/physical/plug_compatibility.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

bool isDisabledByNeighbour(const Device &device, int cage)
{
    if (cage == 0 || !device.setup(cage - 1).mode)
        return false;
    const Cage &previousCage = device.part->cages[cage - 1];
    const ModeOption *option = previousCage.type->find(device.mode(cage - 1));
    return option && option->disablesNextCage && previousCage.number % 2 == 1 &&
           previousCage.type == device.part->cages[cage].type;
}

/// The ASIC's ports are allocated to the cages in order, after one is reserved for each unsplit cage.
bool exceedsPortLimit(const Device &device, int cage)
{
    const DevicePart &part = *device.part;
    const int portCount = device.mode(cage).portCount();
    if (part.maxPorts == 0 || portCount == 1)
        return false;
    int totalPortCount = 0;
    for (int otherCage = 0; otherCage < part.slotCount(); ++otherCage) {
        const int count = device.mode(otherCage).portCount();
        if (part.cages[otherCage].type == part.cages[cage].type && (otherCage <= cage || count == 1))
            totalPortCount += count;
    }
    for (int otherCage = 0; totalPortCount > part.maxPorts && otherCage < part.slotCount(); ++otherCage)
        if (isDisabledByNeighbour(device, otherCage) && (otherCage <= cage || device.mode(otherCage).portCount() == 1))
            totalPortCount -= device.mode(otherCage).portCount();
    return totalPortCount > part.maxPorts;
}

QString joinRates(const std::vector<Mbps> &rates)
{
    QStringList texts;
    for (const Mbps rate : rates)
        texts << toDisplayString(rate);
    return texts.join(", ");
}

class CageCheck {
public:
    CageCheck(const Plan &plan, const CageView &view) : m_plan(plan), m_view(view) {}

    std::vector<Finding> run()
    {
        checkConfiguredProtocol();
        const bool modeIsLegal = checkMode();
        if (m_view.plug && checkShell()) {
            checkPower();
            if (modeIsLegal)
                checkLanes();
            checkQualification();
        }
        return std::move(m_findings);
    }

private:
    void report(Rule rule, Severity severity, const ProblemText &problem)
    {
        m_findings.push_back({rule, severity, formatEndpoint(m_plan, m_view.ref), problem, {m_view.ref}});
        if (m_view.directCable)
            m_findings.back().cables = {m_view.directCable->id};
    }

    void checkConfiguredProtocol()
    {
        const std::optional<Protocol> configuredProtocol = m_view.setup->protocol;
        if (configuredProtocol && !m_view.type().protocols.has(*configuredProtocol))
            report(Rule::Protocol, Severity::Error,
                   ProblemText::tr("The cage is set to %1, which %2 does not support. Clear the setting.")
                       .arg(toDisplayString(*configuredProtocol), getModelName(*m_view.device->part)));
    }

    bool checkMode()
    {
        std::optional<ProblemText> problem;
        if (!m_view.type().find(*m_view.mode) && !findModeOption(m_view.type(), *m_view.mode))
            problem = ProblemText::tr("%1 does not support mode %2. Select a supported mode.")
                          .arg(getModelName(*m_view.device->part), toDisplayString(*m_view.mode));
        else if (m_view.plug || m_view.setup->mode)
            problem = findSplitLimitViolation(*m_view.device, m_view.ref.cage);
        if (problem)
            report(Rule::BreakoutMode, Severity::Error, *problem);
        return !problem;
    }

    /// Returns false if the plug has a different form factor or housing, so that its other properties are irrelevant.
    bool checkShell()
    {
        const MechanicalSpec &expected = m_view.type().shell;
        const MechanicalFault fault = findMechanicalFault(expected, m_view.plug->shell);
        if (fault == MechanicalFault::None)
            return true;
        if (fault != MechanicalFault::Heatsink) {
            report(Rule::Cage, Severity::Error,
                   ProblemText::tr("%1 is %2 and does not fit this cage. Use a %3 part.")
                       .arg(m_view.plugName(), toDisplayString(m_view.plug->shell), toDisplayString(expected)));
            return false;
        }
        report(Rule::Heatsink, Severity::Error,
               (expected.heatsink == Heatsink::Flat
                    ? ProblemText::tr("%1 is finned, but this cage has its own heat sink. Use a flat-top part.")
                    : ProblemText::tr("%1 is flat-top, but this cage has no heat sink for it. Use a finned part."))
                   .arg(m_view.plugName()));
        return true;
    }

    void checkPower()
    {
        if (exceedsPower(*m_view.cage, *m_view.plug))
            report(Rule::Power, Severity::Error,
                   ProblemText::tr(
                       "%1 draws %2, but this cage supplies only %3. Use a higher-power cage or a lower-power part.")
                       .arg(m_view.plugName(), toDisplayString(m_view.plug->watts),
                            toDisplayString(*m_view.cage->maxWatts)));
    }

    void checkLanes()
    {
        const auto [fault, speed] = findPortFault(*m_view.mode, *m_view.plug);
        const auto reportBreakoutError = [&](const ProblemText &problem) {
            report(Rule::BreakoutMode, Severity::Error, problem);
        };
        switch (fault) {
        case LaneFault::None:
            return;
        case LaneFault::Rate:
            return report(Rule::LaneRate, Severity::Error, formatRateProblem(speed));
        case LaneFault::TooFewLanes:
            return reportBreakoutError(
                ProblemText::tr(
                    "The port uses %1 lanes, but %2 has %3 at this end. Select a cage mode with fewer lanes per port.")
                    .arg(toDisplayString(speed.lanes), m_view.plugName(), toDisplayString(m_view.plug->lanes)));
        case LaneFault::Width:
            return reportBreakoutError(ProblemText::tr("%1 does not support a %2 port. Change the cage mode.")
                                           .arg(m_view.plugName(), toDisplayString(speed)));
        case LaneFault::MixedPorts:
            return reportBreakoutError(
                ProblemText::tr("Both halves of %1 must be split, or neither. Use a symmetric breakout mode.")
                    .arg(m_view.plugName()));
        }
    }

    ProblemText formatRateProblem(Speed speed) const
    {
        const bool hasMode = std::ranges::any_of(m_view.type().modes, [&](const ModeOption &option) {
            return findPortFault(option.mode, *m_view.plug).fault == LaneFault::None;
        });
        return (hasMode
                    ? ProblemText::tr(
                          "Lane rate mismatch: %1 uses %2 lanes, but the cage is set to %3 lanes. Change the "
                          "cage mode.")
                    : ProblemText::tr("%1 uses %2 lanes, which this cage does not support. Use a part with %3 lanes."))
            .arg(m_view.plugName(), joinRates(m_view.plug->laneRates), toDisplayString(speed.laneRate));
    }

    void checkQualification()
    {
        const DevicePart &host = *m_view.device->part;
        if (m_view.module && m_view.module->isLinear && !host.supportsLpo)
            report(
                Rule::Lpo, Severity::Warning,
                ProblemText::tr(
                    "%1 is a linear (LPO) transceiver, and %2 is not qualified for LPO. Use a DSP-based transceiver.")
                    .arg(m_view.plugName(), getModelName(host)));
        const CablePart *cable = m_view.directCable ? m_view.directCable->part.get() : nullptr;
        if (cable && host.isHost() && !isQualifiedHost(*cable, host))
            report(Rule::Qualified, Severity::Warning,
                   ProblemText::tr("%1 is qualified only for %2. Use another cable.")
                       .arg(m_view.plugName(), cable->qualifiedHosts.join(", ")));
        else if (host.qualifiedModules && (!cable || cable->medium == Medium::ActiveOptical))
            checkQualifiedList(host);
    }

    static bool isQualifiedHost(const CablePart &cable, const DevicePart &host)
    {
        const QString adapter = host.server.fittedAdapter ? host.server.fittedAdapter->id : host.server.builtInAdapter;
        return cable.qualifiedHosts.isEmpty() || cable.qualifiedHosts.contains(host.id, Qt::CaseInsensitive) ||
               cable.qualifiedHosts.contains(adapter, Qt::CaseInsensitive);
    }

    void checkQualifiedList(const DevicePart &host)
    {
        auto entry = host.qualifiedModules->find(m_view.plugPart().id.toLower());
        if (entry == host.qualifiedModules->end())
            entry = host.qualifiedModules->find(m_view.plugName().toLower());
        const QString &firmware = m_view.setup->firmware;
        if (entry == host.qualifiedModules->end())
            report(Rule::Qualified, Severity::Warning,
                   ProblemText::tr("%1 is not on the qualified list of %2. Use a listed part.")
                       .arg(m_view.plugName(), getModelName(host)));
        else if (!firmware.isEmpty() && !entry->second.isEmpty() &&
                 !entry->second.contains(firmware, Qt::CaseInsensitive))
            report(Rule::Qualified, Severity::Warning,
                   ProblemText::tr("Firmware %1 of %2 is not on the qualified list of %3. Install %4.")
                       .arg(firmware, m_view.plugName(), getModelName(host), entry->second.join(" / ")));
    }

    const Plan &m_plan;
    const CageView &m_view;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkCage(const Plan &plan, const CageView &cage)
{
    return CageCheck(plan, cage).run();
}

std::optional<ProblemText> findSplitLimitViolation(const Device &device, int cage)
{
    if (isDisabledByNeighbour(device, cage))
        return ProblemText::tr("The cage is disabled because the preceding cage is split as %1. Use another cage.")
            .arg(toDisplayString(device.mode(cage - 1)));
    const Cage &cageSpec = device.part->cages[cage];
    const ModeOption *option = cageSpec.type->find(device.mode(cage));
    if (option && option->oddCagesOnly && cageSpec.number % 2 == 0)
        return ProblemText::tr("%1 supports %2 only on odd-numbered cages. Use an odd-numbered cage.")
            .arg(getModelName(*device.part), toDisplayString(option->mode));
    if (exceedsPortLimit(device, cage))
        return ProblemText::tr("Splitting this cage makes %1 exceed its limit of %2 ports. Split fewer cages.")
            .arg(getModelName(*device.part), toDisplayString(device.part->maxPorts));
    return std::nullopt;
}

} // namespace railyard
