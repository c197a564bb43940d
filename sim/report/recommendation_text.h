#pragma once

#include "sim/studies/decision_guide.h"

namespace railyard::sim {

struct RecommendationText {
    QString headline;
    QStringList reasons;
    QStringList sensitivities;
};

RecommendationText formatRecommendation(const Recommendation &recommendation);

/// Describes the filters of the decision guide, in the order of application.
QStringList listDecisionRules();

} // namespace railyard::sim
