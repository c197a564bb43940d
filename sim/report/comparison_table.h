#pragma once

#include "sim/studies/scenario_comparison.h"

namespace railyard::sim {

enum class Ranking : std::uint8_t { Neutral, Tie, Better, Worse };

struct ComparisonCell {
    QString text;
    QString difference; ///< Difference from the baseline.
    Ranking ranking = Ranking::Neutral;

    /// Returns the difference with its ranking, such as "+12 ms worse".
    QString formatDifference() const;
    QString toSingleLine() const;
};

struct ComparisonRow {
    QString title;
    std::vector<ComparisonCell> cells;
    bool isText = false;
};

struct ComparisonSection {
    QString title;
    std::vector<ComparisonRow> rows;
};

std::vector<ComparisonSection> buildComparisonTable(const ScenarioComparison &comparison);

/// Says whether `column` is an equivalent design with its own hardware, or another transport on the same cabling.
QString describeScenarioKind(const ScenarioComparison &comparison, const ScenarioEvaluation &column);
/// Returns the accuracy statements for each kind of value.
QStringList listModelLimits(const ScenarioComparison &comparison);

} // namespace railyard::sim
