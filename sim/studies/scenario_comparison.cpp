#include "sim/studies/scenario_comparison.h"

namespace railyard::sim {

QString ScenarioComparison::formatMoney(Money amount) const
{
    return toDisplayString(amount, currency());
}

QString ScenarioComparison::currency() const
{
    return columns.front().bom.currency;
}

bool ScenarioComparison::hasPlaceholderPrices() const
{
    return std::ranges::any_of(
        columns, [](const ScenarioEvaluation &evaluation) { return evaluation.bom.hasPlaceholderPrices; });
}

Reasons ScenarioComparison::findBreakEven(const ScenarioEvaluation &column, const ScenarioEvaluation &reference) const
{
    if (!column.analysis || !column.hasSameWorkloadAs(reference) || column.isHypothetical() ||
        reference.isHypothetical() || column.hasSameHardwareAs(reference))
        return {};
    if (!isPriced(column) || !isPriced(reference))
        return {{ReasonKind::UnpricedParts}};
    const CostComparison costs(column, reference, assumptions);
    const bool areBothQuoted = isQuoted(column) && isQuoted(reference);
    Reasons reasons;
    if (!areBothQuoted)
        reasons << Reason{ReasonKind::QuotesNeeded};
    if (costs.breakEvenPrice() > Money{})
        reasons << Reason{ReasonKind::BreakEvenPrice,
                          {reference.name, Price{costs.reference.hardware, currency()}, column.name,
                           Price{costs.breakEvenPrice(), currency()}}};
    else
        reasons << Reason{ReasonKind::NoBreakEvenPrice,
                          {reference.name, Price{costs.reference.hardware, currency()}, column.name}};
    if (const std::optional<Money> gpuHourPrice = costs.breakEvenGpuPrice())
        reasons << Reason{
            areBothQuoted ? ReasonKind::BreakEvenGpuPrice : ReasonKind::PlaceholderBreakEvenGpuPrice,
            {costs.extraGpuHours() > 0 ? column.name : reference.name, Number{gpuHourPrice->value, 2}, currency()}};
    else if (costs.extraGpuHours() == 0 && costs.candidate.gpuHoursLost && costs.reference.gpuHoursLost)
        reasons << Reason{ReasonKind::GpuPriceWithoutEffect};
    return reasons;
}

} // namespace railyard::sim
