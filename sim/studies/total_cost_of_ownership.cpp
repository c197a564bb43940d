#include "sim/studies/total_cost_of_ownership.h"

namespace railyard::sim {
namespace {

constexpr double hoursPerYear = 365.25 * 24;

int countNetworkRackUnits(const ScenarioEvaluation &evaluation)
{
    int units = 0;
    for (const Device &device : evaluation.analysis->plan().devices())
        units += device.part->isHost() ? 0 : device.part->rackUnits;
    return units;
}

} // namespace

TotalCostOfOwnership::TotalCostOfOwnership(const ScenarioEvaluation &evaluation, const Assumptions &assumptions)
    : hardware(evaluation.bom.cost), rackUnits(countNetworkRackUnits(evaluation))
{
    using enum Assumption;
    const bool isEthernet = evaluation.protocol == Protocol::Ethernet;
    const double years = assumptions[Years];
    const double kilowatts = evaluation.bom.watts.value / 1000 * (1 + assumptions[CoolingOverhead] / 100);
    supportShare = assumptions[isEthernet ? EthernetSupport : InfiniBandSupport] / 100 * years;
    energy = {kilowatts * hoursPerYear * years * assumptions[EnergyPrice]};
    space = {rackUnits * years * assumptions[RackUnitPrice]};
    support = hardware * supportShare;
    software = {evaluation.countHostPorts() * years * assumptions[isEthernet ? EthernetSoftware : InfiniBandSoftware]};
    staff = {evaluation.gpuCount() / 1000.0 * assumptions[isEthernet ? EthernetStaff : InfiniBandStaff] * years *
             assumptions[Salary]};
    if (const SimulationResult<RunResult> &step = evaluation.trainingRun;
        step && step->training &&
        assumptions.choice<railyard::WorkloadType>(WorkloadType) == railyard::WorkloadType::Training)
        gpuHoursLost = evaluation.gpuCount() * hoursPerYear * years * assumptions[Utilisation] / 100 *
                       step->training->exposedCommunication.value / step->time.value;
}

bool isPriced(const ScenarioEvaluation &evaluation)
{
    return evaluation.analysis && evaluation.bom.unpricedItemCount == 0;
}

bool isQuoted(const ScenarioEvaluation &evaluation)
{
    return isPriced(evaluation) && !evaluation.bom.hasPlaceholderPrices;
}

CostComparison::CostComparison(const ScenarioEvaluation &first, const ScenarioEvaluation &second,
                               const Assumptions &assumptions)
    : candidate(first, assumptions), reference(second, assumptions), m_assumptions(assumptions)
{
    if (candidate.gpuHoursLost && reference.gpuHoursLost && !sim::isTie(*first.trainingRun, *second.trainingRun))
        m_extraGpuHours = *candidate.gpuHoursLost - *reference.gpuHoursLost;
}

Money CostComparison::extraCost() const
{
    return candidate.total() - reference.total() + Money{m_extraGpuHours * m_assumptions[Assumption::GpuHourPrice]};
}

bool CostComparison::isTie() const
{
    return std::abs(extraCost().value) <=
           std::max(candidate.total(), reference.total()).value * m_assumptions[Assumption::CostMargin] / 100;
}

Money CostComparison::breakEvenPrice() const
{
    return candidate.hardware - extraCost() * (1 / (1 + candidate.supportShare));
}

std::optional<Money> CostComparison::breakEvenGpuPrice() const
{
    const double saving = (reference.total() - candidate.total()).value;
    return saving * m_extraGpuHours > 0 ? std::optional(Money{saving / m_extraGpuHours}) : std::nullopt;
}

} // namespace railyard::sim
