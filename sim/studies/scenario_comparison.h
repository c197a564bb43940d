#pragma once

#include "sim/studies/total_cost_of_ownership.h"

namespace railyard::sim {

/// The scenarios side by side under one set of assumptions. Used by the GUI, the command line and the report.
struct ScenarioComparison {
    std::vector<ScenarioEvaluation> columns; ///< The baseline first.
    Assumptions assumptions;

    QString formatMoney(Money amount) const;
    QString currency() const;
    bool hasPlaceholderPrices() const;
    /// Returns the break-even prices of `column` against `reference`. Empty if their workloads differ.
    Reasons findBreakEven(const ScenarioEvaluation &column, const ScenarioEvaluation &reference) const;
};

} // namespace railyard::sim
