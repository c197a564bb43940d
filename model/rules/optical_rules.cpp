#include "model/rules/link_check.h"

namespace railyard {
namespace {

/// Tolerance for rounding error in a sum of decimal losses that meets a limit exactly.
constexpr Decibels lossTolerance{1e-9};

bool checkFibreType(LinkCheck &link)
{
    const ModulePart &a = *link.first().module;
    const ModulePart &b = *link.second().module;
    if (a.opticalInterface != b.opticalInterface) {
        link.reportError(
            Rule::FibreType,
            ProblemText::tr(
                "Optical mismatch: %1 transmits %2 and %3 transmits %4. Use the same transceiver type at both ends.")
                .arg(a.id, a.opticalInterface, b.id, b.opticalInterface));
        return false;
    }
    for (const Fibre fibre : link.totals.fibres)
        for (const ModulePart *module : {&a, &b})
            if (!module->findRatedGrade(fibre)) {
                link.reportError(Rule::FibreType,
                                 ProblemText::tr("%1 does not support %2 fibre. Use %3 throughout.")
                                     .arg(module->id, fibreNames(fibre), fibreNames(module->reach.rbegin()->first)));
                return false;
            }
    return true;
}

} // namespace

void checkOptics(LinkCheck &link)
{
    if (!link.near.module || !link.far.module || !checkFibreType(link))
        return;
    const PathTotals &path = link.totals;
    const Fibre fibre = path.fibres.front();
    const OpticalLimits limits = *computeOpticalLimits(*link.first().module, *link.second().module, fibre);
    if (path.length > limits.reach) {
        const bool isFirstLimiting =
            computeOpticalLimits(*link.first().module, *link.first().module, fibre)->reach == limits.reach;
        link.reportError(Rule::Reach,
                         ProblemText::tr("The channel is %1 long, but the reach of %2 is %3 on %4. Shorten it, or "
                                         "use longer-reach optics and fibre.")
                             .arg(toDisplayString(path.length),
                                  (isFirstLimiting ? link.first() : link.second()).plugName(),
                                  toDisplayString(limits.reach), fibreNames(fibre)));
    } else if (path.cableReach && path.length > *path.cableReach) {
        link.reportError(Rule::Reach,
                         ProblemText::tr("The channel is %1 long, but one of its cables is rated for channels of %2. "
                                         "Shorten it.")
                             .arg(toDisplayString(path.length), toDisplayString(*path.cableReach)));
    } else if (path.loss > limits.loss + lossTolerance) {
        link.reportError(
            Rule::LossBudget,
            ProblemText::tr(
                "The channel's insertion loss is %1, but the transceivers' loss budget is %2. Use fewer panels, "
                "less fibre, or optics with a larger budget. Amplifiers are not modelled.")
                .arg(toDisplayString(path.loss), limits.lossIsEstimated
                                                     ? Tr::tr("an estimated %1").arg(toDisplayString(limits.loss))
                                                     : toDisplayString(limits.loss)));
    }
}

} // namespace railyard
