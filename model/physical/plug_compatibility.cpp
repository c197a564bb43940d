#include "model/physical/plug_compatibility.h"

namespace railyard {

MechanicalFault findMechanicalFault(const MechanicalSpec &cage, const MechanicalSpec &plug)
{
    // A QSFP-DD cage takes a QSFP on its first four lanes. The reverse does not hold.
    if (cage.formFactor != plug.formFactor &&
        !(cage.formFactor == FormFactor::QsfpDd && plug.formFactor == FormFactor::Qsfp))
        return MechanicalFault::Form;
    if (cage.heatsink != plug.heatsink)
        return MechanicalFault::Heatsink;
    if (cage.housing != plug.housing && cage.housing != Housing::Either && plug.housing != Housing::Either)
        return MechanicalFault::Housing;
    return MechanicalFault::None;
}

PortFault findPortFault(const Mode &mode, const Plug &plug)
{
    for (const LogicalPort &port : mode.ports) {
        if (port.firstLane >= plug.lanes)
            break;
        if (!std::ranges::contains(plug.laneRates, port.speed.laneRate))
            return {LaneFault::Rate, port.speed};
        if (port.endLane() > plug.lanes)
            return {LaneFault::TooFewLanes, port.speed};
        if (!plug.portWidths.empty() && !std::ranges::contains(plug.portWidths, port.speed.lanes))
            return {LaneFault::Width, port.speed};
        if (!plug.allowsMixedPorts && port.speed != mode.ports.front().speed)
            return {LaneFault::MixedPorts, port.speed};
    }
    return {};
}

bool exceedsPower(const Cage &cage, const Plug &plug)
{
    return cage.maxWatts && plug.watts > *cage.maxWatts;
}

std::optional<ModeOption> findModeOption(const CageType &type, const Mode &mode)
{
    if (const ModeOption *listed = type.find(mode))
        return *listed;
    if (!type.allowsMixedPorts || !mode.isMixed())
        return std::nullopt;
    ModeOption mixed{mode, type.protocols};
    for (const LogicalPort &port : mode.ports) {
        const auto source = std::ranges::find_if(
            type.modes, [&](const ModeOption &option) { return std::ranges::contains(option.mode.ports, port); });
        if (source == type.modes.end())
            return std::nullopt;
        mixed.needsSplitProfile |= source->needsSplitProfile;
        mixed.oddCagesOnly |= source->oddCagesOnly;
        mixed.disablesNextCage |= source->disablesNextCage;
    }
    return mixed;
}

bool isPlugCompatible(const Cage &cage, const Mode &mode, const Plug &plug)
{
    return findMechanicalFault(cage.type->shell, plug.shell) == MechanicalFault::None && !exceedsPower(cage, plug) &&
           findPortFault(mode, plug).fault == LaneFault::None;
}

std::optional<OpticalLimits> computeOpticalLimits(const ModulePart &a, const ModulePart &b, Fibre fibre)
{
    const std::optional<Fibre> gradeA = a.findRatedGrade(fibre);
    const std::optional<Fibre> gradeB = b.findRatedGrade(fibre);
    if (!gradeA || !gradeB)
        return std::nullopt;
    static const QString lossKey = "loss-db";
    const Decibels lossA = a.lossBudget.at(*gradeA);
    const Decibels lossB = b.lossBudget.at(*gradeB);
    return OpticalLimits{std::min(a.reach.at(*gradeA), b.reach.at(*gradeB)), std::min(lossA, lossB),
                         (lossB < lossA ? b : a).isEstimated(lossKey)};
}

} // namespace railyard
