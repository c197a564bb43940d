#include "model/scenarios/regeneration.h"

#include "model/plan/plan_catalog.h"
#include "model/plan/plan_parts.h"
#include "model/plan/row_fields.h"
#include "model/plan_file/plan_digest.h"
#include "model/scenarios/redesign.h"

#include <ranges>

namespace railyard {
namespace {

template <typename Id, typename Row>
bool hasChangedRows(const Table<Id, Row> &before, const Table<Id, Row> &after)
{
    bool hasChanged = false;
    after.forEachDifference(before, [&](Id id) {
        hasChanged = hasChanged || !before.find(id) || !after.find(id) || !isSameRow(before[id], after[id]);
    });
    return hasChanged;
}

/// The incremental equivalent of comparing computeGeneratorInputDigest() of the two plans.
bool hasChangedGeneratorInputs(const Plan &before, const Plan &after)
{
    const auto tieInputs = [](const PlanHeader &header) {
        return std::tie(header.settings.trayHeight, header.settings.slackPerEnd, header.settings.defaultRoute,
                        header.halls, header.phaseNames, header.generatorOptions, header.configuration);
    };
    return tieInputs(before.header) != tieInputs(after.header) || hasChangedRows(before.racks(), after.racks()) ||
           hasChangedRows(before.devices(), after.devices()) || hasChangedRows(before.cables(), after.cables()) ||
           hasChangedRows(before.intendedLinks(), after.intendedLinks());
}

bool isGeneratedScenario(const Scenario &scenario)
{
    return !scenario.redesign.empty();
}

bool hasGeneratedScenarios(const Plan &baseline)
{
    return std::ranges::any_of(baseline.header.review->scenarios, isGeneratedScenario);
}

/// The analysis and the digest of a baseline, shared by all the scenarios that are generated from it.
class ScenarioGenerator {
public:
    ScenarioGenerator(const Plan &baseline, const Catalog &library)
        : m_analysis(baseline), m_library(library), m_digest(computeGeneratorInputDigest(baseline))
    {
    }

    bool isCurrent(const Scenario &scenario) const
    {
        return scenario.generated && scenario.generated->baselineDigest == m_digest;
    }

    Result<void> generate(Scenario &scenario, NextIds &nextIds) const
    {
        Catalog catalog = m_library;
        for (const PartPtr &part : scenario.parts)
            catalog.add(part);
        catalog = mergePlanParts(m_analysis.plan(), std::move(catalog));
        const auto [first, end] = scenario.generatedIds;
        const bool hasReservedIds = first != end;
        Result<Plan> plan = redesignPlan(m_analysis, catalog, scenario.redesign, hasReservedIds ? first : nextIds);
        const bool fitsReservedIds = hasReservedIds && plan && getMaxIds(plan->header.nextIds, end) == end;
        if (plan && hasReservedIds && !fitsReservedIds)
            plan = redesignPlan(m_analysis, catalog, scenario.redesign, nextIds);
        if (!plan)
            return makeError(plan.error());
        if (!fitsReservedIds) {
            scenario.generatedIds = {nextIds, plan->header.nextIds};
            nextIds = plan->header.nextIds;
        }
        scenario.parts = listUsedParts(*plan);
        plan->header = {
            .nextIds = nextIds, .halls = plan->header.halls, .generatorOptions = plan->header.generatorOptions};
        scenario.generated = std::make_shared<GeneratedFabric>(std::move(*plan), m_digest);
        scenario.generationState = GenerationState::Current;
        scenario.generationError.clear();
        return {};
    }

private:
    Analysis m_analysis;
    const Catalog &m_library;
    QString m_digest;
};

} // namespace

NextIds getMaxIds(NextIds lhs, NextIds rhs)
{
    return {std::max(lhs.device, rhs.device), std::max(lhs.cable, rhs.cable), std::max(lhs.rack, rhs.rack),
            std::max(lhs.intendedLink, rhs.intendedLink)};
}

Result<void> generateScenario(Scenario &scenario, NextIds &nextIds, const Plan &baseline, const Catalog &library)
{
    return ScenarioGenerator(baseline, library).generate(scenario, nextIds);
}

void invalidateScenarios(Plan &baseline, const Plan &before)
{
    if (!hasGeneratedScenarios(baseline) || !hasChangedGeneratorInputs(before, baseline))
        return;
    for (Scenario &scenario : baseline.header.review.modify().scenarios | std::views::filter(isGeneratedScenario))
        scenario.generationState = GenerationState::Pending;
}

void markMismatchedScenarios(Plan &baseline, GenerationState state)
{
    if (!hasGeneratedScenarios(baseline))
        return;
    const QString digest = computeGeneratorInputDigest(baseline);
    for (Scenario &scenario : baseline.header.review.modify().scenarios | std::views::filter(isGeneratedScenario))
        if (!scenario.generated || scenario.generated->baselineDigest != digest)
            scenario.generationState = state;
}

bool hasPendingScenarios(const Plan &baseline)
{
    return std::ranges::contains(baseline.header.review->scenarios, GenerationState::Pending,
                                 &Scenario::generationState);
}

std::vector<ScenarioId> regeneratePendingScenarios(Plan &baseline, const Catalog &library)
{
    if (!hasPendingScenarios(baseline))
        return {};
    const ScenarioGenerator generator(baseline, library);
    std::vector<ScenarioId> ids;
    for (Scenario &scenario : baseline.header.review.modify().scenarios) {
        if (scenario.generationState != GenerationState::Pending)
            continue;
        scenario.generationState = GenerationState::Current;
        scenario.generationError.clear();
        if (generator.isCurrent(scenario))
            continue;
        ids.push_back(scenario.id);
        if (const Result<void> generated = generator.generate(scenario, baseline.header.nextIds); !generated) {
            scenario.generationState = GenerationState::Outdated;
            scenario.generationError = generated.error();
        }
    }
    return ids;
}

QString describeGenerationState(const Scenario &scenario)
{
    if (scenario.generationState != GenerationState::Outdated)
        return Tr::tr("Scenario \"%1\" was regenerated for the changed baseline.").arg(scenario.name);
    if (scenario.generationError.isEmpty())
        return Tr::tr("Scenario \"%1\" is outdated: it was generated for an earlier baseline.").arg(scenario.name);
    return Tr::tr("Scenario \"%1\" cannot be regenerated for the current baseline: %2")
        .arg(scenario.name, scenario.generationError);
}

} // namespace railyard
