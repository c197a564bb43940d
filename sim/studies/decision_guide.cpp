#include "sim/studies/decision_guide.h"

#include <QLocale>
#include <ranges>

namespace railyard::sim {
namespace {

using ScenarioList = std::vector<const ScenarioEvaluation *>;

QStringList listScenarioNames(const ScenarioList &scenarios)
{
    return scenarios | std::views::transform(&ScenarioEvaluation::name) | std::ranges::to<QStringList>();
}

Seconds getMaxLatency(const ScenarioEvaluation &evaluation)
{
    return evaluation.workloadRun() && evaluation.workloadRun()->latency ? evaluation.workloadRun()->latency->max
                                                                         : Seconds{};
}

/// Applies the decision rules once.
class DecisionFilter {
public:
    DecisionFilter(const ScenarioComparison &comparison, const Assumptions &assumptions)
        : m_comparison(comparison), m_assumptions(assumptions)
    {
        for (const ScenarioEvaluation &column : comparison.columns)
            scenarios.push_back(&column);
        applyFilter(Requirement, [&](const ScenarioEvaluation &evaluation) { return findExclusionReason(evaluation); });
        candidates = scenarios;
        filterByRequirements();
        eligible = scenarios;
        filterByCostOrTime();
        // For inference, the default all-reduce is irrelevant unless the workload specifies traffic.
        if (assumptions.choice<WorkloadType>(Assumption::WorkloadType) == WorkloadType::Training ||
            std::ranges::any_of(comparison.columns[0].workload,
                                [](const auto &option) { return isTrafficOption(option.first); }))
            filterByTime(&ScenarioEvaluation::trafficRun);
        filterBySkillsAndTenancy();
    }

    ScenarioList scenarios;
    ScenarioList candidates; ///< Scenarios that run without errors and have the baseline's workload.
    ScenarioList eligible;   ///< Candidates that meet the requirements.
    QList<ScenarioReason> reasons;

private:
    enum FilterKind : std::uint8_t { Requirement, Preference };

    /// `getRejectionReason` returns nullopt for a scenario that passes. A preference that no scenario meets is
    /// skipped.
    void applyFilter(FilterKind kind,
                     const std::function<std::optional<Reason>(const ScenarioEvaluation &)> &getRejectionReason)
    {
        ScenarioList passing;
        QList<ScenarioReason> rejectionReasons;
        for (const ScenarioEvaluation *evaluation : scenarios)
            if (const std::optional<Reason> reason = getRejectionReason(*evaluation))
                rejectionReasons << ScenarioReason{*reason, evaluation->name};
            else
                passing.push_back(evaluation);
        if (kind == Preference && passing.empty())
            return;
        scenarios = passing;
        reasons << rejectionReasons;
    }

    std::optional<Reason> findExclusionReason(const ScenarioEvaluation &evaluation) const
    {
        if (!evaluation.workloadRun())
            return Reason{ReasonKind::RunFailed, {evaluation.workloadRun().error().message}};
        if (!evaluation.hasSameWorkloadAs(m_comparison.columns.front()))
            return Reason{ReasonKind::DifferentWorkload};
        if (evaluation.isHypothetical())
            return Reason{ReasonKind::UnsupportedTransport};
        if (!evaluation.conflicts.isEmpty())
            return Reason{ReasonKind::ConflictsWithBaseline};
        const int errorCount = evaluation.analysis->countOpenFindings(Severity::Error);
        return errorCount > 0 ? Reason{ReasonKind::OpenErrors, {Plural{errorCount}}} : std::optional<Reason>();
    }

    void filterByRequirements()
    {
        const Seconds limit{m_assumptions[Assumption::LatencyLimit] * 1e-6};
        applyFilter(Requirement, [&](const ScenarioEvaluation &evaluation) {
            return limit == Seconds{} || getMaxLatency(evaluation) <= limit
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::LatencyAboveLimit, {getMaxLatency(evaluation), limit}};
        });
        applyFilter(Requirement, [&](const ScenarioEvaluation &evaluation) {
            return m_assumptions.choice<SupplierPolicy>(Assumption::Suppliers) == SupplierPolicy::Any ||
                           evaluation.switchVendors.size() > 1
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::SingleVendor};
        });
        const Millimetres distance = metres(m_assumptions[Assumption::SiteDistance] * 1000);
        applyFilter(Requirement, [&](const ScenarioEvaluation &evaluation) {
            return distance <= evaluation.maxReach ? std::optional<Reason>()
                                                   : Reason{ReasonKind::ReachTooShort, {evaluation.maxReach, distance}};
        });
    }

    void filterByCostOrTime()
    {
        if (scenarios.size() < 2)
            return;
        const bool isTraining =
            m_assumptions.choice<WorkloadType>(Assumption::WorkloadType) == WorkloadType::Training &&
            std::ranges::all_of(
                scenarios, [](const ScenarioEvaluation *evaluation) { return evaluation->trainingRun.has_value(); });
        const bool areQuoted =
            std::ranges::all_of(scenarios, [](const ScenarioEvaluation *evaluation) { return isQuoted(*evaluation); });
        if (areQuoted)
            filterByCost();
        else if (isTraining)
            filterByTime(&ScenarioEvaluation::trainingRun);
        if (scenarios.size() > 1 && isTraining && !areQuoted)
            reasons << ScenarioReason{
                Reason{ReasonKind::StepTimesTie,
                       {listScenarioNames(scenarios),
                        computeTieMargin(*scenarios[0]->trainingRun, *scenarios[1]->trainingRun)}}};
        if (!isTraining)
            reasons << ScenarioReason{m_assumptions.choice<WorkloadType>(Assumption::WorkloadType) ==
                                              WorkloadType::Training
                                          ? Reason{ReasonKind::StepDoesNotRun}
                                          : Reason{ReasonKind::InferenceWorkload}};
        if (scenarios.size() > 1)
            reasons << ScenarioReason{areQuoted ? Reason{ReasonKind::CostsTie, {listScenarioNames(scenarios)}}
                                                : Reason{ReasonKind::PlaceholderPrices}};
    }

    void filterByCost()
    {
        const ScenarioEvaluation &best =
            **std::ranges::min_element(scenarios, [&](const ScenarioEvaluation *lhs, const ScenarioEvaluation *rhs) {
                return CostComparison(*lhs, *rhs, m_assumptions).extraCost() < Money{};
            });
        applyFilter(Preference, [&](const ScenarioEvaluation &evaluation) {
            const CostComparison costs(evaluation, best, m_assumptions);
            return costs.isTie() || costs.extraCost() < Money{}
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::HigherCost, {Price{costs.extraCost(), m_comparison.currency()}, best.name}};
        });
    }

    void filterByTime(SimulationResult<RunResult> ScenarioEvaluation::*run)
    {
        if (scenarios.size() < 2 || !std::ranges::all_of(scenarios, [&](const ScenarioEvaluation *evaluation) {
                return (evaluation->*run).has_value();
            }))
            return;
        const ScenarioEvaluation &best = *std::ranges::min(
            scenarios, {}, [&](const ScenarioEvaluation *evaluation) { return (evaluation->*run)->time; });
        applyFilter(Preference, [&](const ScenarioEvaluation &evaluation) {
            const RunResult &result = *(evaluation.*run);
            return isTie(result, *(best.*run))
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::Slower, {result.workload, result.time, (best.*run)->time, best.name}};
        });
    }

    void filterBySkillsAndTenancy()
    {
        const auto skills = m_assumptions.choice<Skills>(Assumption::Skills);
        const Protocol familiarProtocol = skills == Skills::InfiniBand ? Protocol::InfiniBand : Protocol::Ethernet;
        applyFilter(Preference, [&](const ScenarioEvaluation &evaluation) {
            return skills == Skills::Both || evaluation.protocol == familiarProtocol
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::UnfamiliarProtocol, {familiarProtocol}};
        });
        applyFilter(Preference, [&](const ScenarioEvaluation &evaluation) {
            return m_assumptions.choice<Tenancy>(Assumption::Tenants) == Tenancy::One ||
                           evaluation.protocol == Protocol::Ethernet
                       ? std::optional<Reason>()
                       : Reason{ReasonKind::SharedAddressSpace};
        });
    }

    const ScenarioComparison &m_comparison;
    const Assumptions &m_assumptions;
};

/// Returns the values of a requirement to try: its choices, or the thresholds between the candidates.
std::set<double> listAlternativeValues(const AssumptionSpec &spec, const ScenarioList &candidates)
{
    std::set<double> values{0};
    for (std::size_t choice = 0; choice < spec.choices.size(); ++choice)
        values.insert(double(choice));
    for (const ScenarioEvaluation *evaluation : candidates)
        if (spec.assumption == Assumption::LatencyLimit)
            values.insert(std::ceil(getMaxLatency(*evaluation).value * 1e7) / 10);
        else if (spec.assumption == Assumption::SiteDistance)
            values.insert(std::floor(toMetres(evaluation->maxReach) / 1000) + 1);
    return values;
}

/// Applies the decision rules again with each requirement changed in turn.
QList<Reasons> findRequirementSensitivities(const ScenarioComparison &comparison, const DecisionFilter &actual)
{
    QList<Reasons> sensitivities;
    for (const AssumptionSpec &spec : getAssumptionSpecs()) {
        std::set<ScenarioList> seen{actual.scenarios, {}};
        for (const double value :
             spec.isRequirement() ? listAlternativeValues(spec, actual.candidates) : std::set<double>()) {
            const Assumptions changed = comparison.assumptions.withValue(spec.assumption, value);
            if (const DecisionFilter changedFilter(comparison, changed); seen.insert(changedFilter.scenarios).second)
                sensitivities << Reasons{Reason{ReasonKind::RequirementChangesOutcome,
                                                {spec.title, changed.formatValue(spec.assumption, {}),
                                                 TiedScenarios{listScenarioNames(changedFilter.scenarios)}}}};
        }
    }
    return sensitivities;
}

} // namespace

Recommendation recommendScenario(const ScenarioComparison &comparison)
{
    const DecisionFilter filter(comparison, comparison.assumptions);
    Recommendation result{.reasons = filter.reasons};
    for (const ScenarioEvaluation *evaluation : filter.scenarios)
        result.remaining.push_back(evaluation->id);
    result.remainingNames = listScenarioNames(filter.scenarios);
    result.kind = filter.scenarios.empty()        ? RecommendationKind::NoneEligible
                  : filter.candidates.size() == 1 ? RecommendationKind::OnlyCandidate
                  : filter.scenarios.size() == 1  ? RecommendationKind::Chosen
                                                  : RecommendationKind::Tie;
    if (!filter.scenarios.empty())
        for (const ScenarioEvaluation *alternative : filter.eligible)
            result.sensitivities << comparison.findBreakEven(*alternative, *filter.scenarios[0]);
    result.sensitivities << findRequirementSensitivities(comparison, filter);
    result.sensitivities.removeAll(Reasons());
    return result;
}

} // namespace railyard::sim
