#include "sim/report/recommendation_text.h"

#include "sim/report/statement_text.h"

namespace railyard::sim {
namespace {

QString formatHeadline(const Recommendation &recommendation)
{
    const QString names = joinNames(recommendation.remainingNames);
    switch (recommendation.kind) {
    case RecommendationKind::NoneEligible:
        return Tr::tr("No scenario meets the requirements");
    case RecommendationKind::OnlyCandidate:
        return Tr::tr("%1 is the only candidate so far").arg(names);
    case RecommendationKind::Chosen:
        return Tr::tr("Choose %1").arg(names);
    case RecommendationKind::Tie:
        return Tr::tr("No significant difference between %1: choose the lowest quote").arg(names);
    }
    std::unreachable();
}

} // namespace

RecommendationText formatRecommendation(const Recommendation &recommendation)
{
    RecommendationText text{formatHeadline(recommendation)};
    for (const auto &[reason, scenarioName] : recommendation.reasons)
        text.reasons << (scenarioName.isEmpty() ? formatStatement(reason)
                                                : Tr::tr("%1: %2").arg(scenarioName, formatStatement(reason)));
    for (const Reasons &sensitivity : recommendation.sensitivities)
        text.sensitivities << formatParagraph(sensitivity);
    return text;
}

QStringList listDecisionRules()
{
    return {Tr::tr("Start with the scenarios that run the baseline's workload on their own hardware, without errors or "
                   "conflicts."),
            Tr::tr("Keep those that meet the latency SLA, the supplier policy and the distance between sites."),
            Tr::tr("If all are quoted, keep the lowest TCO, including the cost of exposed communication for training. "
                   "Otherwise keep the shortest step time for training, or all for inference. Scenarios with no "
                   "significant difference are kept."),
            Tr::tr("Of those, keep the fastest on the plan's workload, and any with no significant difference."),
            Tr::tr("Of those, keep the ones that the team can already operate."),
            Tr::tr("With many tenants, keep those that give each tenant its own address space."),
            Tr::tr("If several remain, they are equivalent: choose the lowest quote.")};
}

} // namespace railyard::sim
