#pragma once

#include "model/plan/assumptions.h"
#include "sim/studies/scenario_evaluation.h"

namespace railyard::sim {

/// What a network costs over the period, in the plan's currency.
struct TotalCostOfOwnership {
    Money hardware;
    Money energy; ///< Cooling included.
    Money space;
    Money support;
    Money software;
    Money staff;
    double supportShare = 0; ///< Fraction of the hardware's price, over the whole period.
    int rackUnits = 0;
    /// GPU hours spent on exposed communication. Unset for inference, or if no training step runs.
    std::optional<double> gpuHoursLost;

    TotalCostOfOwnership(const ScenarioEvaluation &evaluation, const Assumptions &assumptions);
    Money total() const { return hardware + energy + space + support + software + staff; }
};

/// isPriced(): every part of the network has a price. isQuoted(): in addition, no price is a placeholder.
bool isPriced(const ScenarioEvaluation &evaluation);
bool isQuoted(const ScenarioEvaluation &evaluation);

/// Compares the costs of two scenarios with the same workload.
class CostComparison {
public:
    CostComparison(const ScenarioEvaluation &first, const ScenarioEvaluation &second, const Assumptions &assumptions);

    /// GPU hours lost by `candidate` minus those lost by `reference`; 0 if their step times tie.
    double extraGpuHours() const { return m_extraGpuHours; }
    /// Cost of `candidate` minus that of `reference`, including lost GPU time.
    Money extraCost() const;
    bool isTie() const;
    /// The hardware price of `candidate` at which both cost the same; at most 0 if there is none.
    Money breakEvenPrice() const;
    /// The price of a GPU hour at which both cost the same; nullopt unless the cheaper scenario is the slower.
    std::optional<Money> breakEvenGpuPrice() const;

    const TotalCostOfOwnership candidate;
    const TotalCostOfOwnership reference;

private:
    Assumptions m_assumptions;
    double m_extraGpuHours = 0;
};

} // namespace railyard::sim
