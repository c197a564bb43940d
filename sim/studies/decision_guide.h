#pragma once

#include "sim/studies/scenario_comparison.h"

// The decision guide: a sequence of filters, each of which keeps the scenarios that pass it. It uses no scores, weights
// or vendor names.
namespace railyard::sim {

enum class RecommendationKind : std::uint8_t { NoneEligible, OnlyCandidate, Chosen, Tie };

struct ScenarioReason {
    Reason reason;
    QString scenarioName; ///< The scenario that the reason rules out; empty for a reason about all of them.
};

struct Recommendation {
    RecommendationKind kind = RecommendationKind::NoneEligible;
    std::vector<ScenarioId> remaining; ///< The scenarios that passed every filter.
    QStringList remainingNames;
    QList<ScenarioReason> reasons; ///< The findings of each filter that affected the result.
    QList<Reasons> sensitivities;  ///< Each entry is one change of input that would change the recommendation.
};

Recommendation recommendScenario(const ScenarioComparison &comparison);

} // namespace railyard::sim
