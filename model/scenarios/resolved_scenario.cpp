#include "model/scenarios/resolved_scenario.h"

#include "model/scenarios/regeneration.h"

#include <QRegularExpression>

namespace railyard {
namespace {

void copySharedHeaderFields(PlanHeader &to, const PlanHeader &from)
{
    to.settings.title = from.settings.title;
    to.nextIds = getMaxIds(to.nextIds, from.nextIds);
    to.views = from.views;
    to.documents = from.documents;
    to.review = from.review;
}

Edit computeScenarioEdit(const Plan &from, const Plan &to)
{
    Edit edit = Edit::computeDiff(from, to);
    edit.header = extractScenarioHeader(to.header);
    if (edit.header == extractScenarioHeader(from.header))
        edit.header.reset();
    return edit;
}

void storeEdits(Plan &baseline, ScenarioId id, const ResolvedScenario &resolved, const Plan &edited)
{
    if (Scenario *scenario = baseline.header.review.modify().find(id)) {
        scenario->before = computeScenarioEdit(edited, resolved.base);
        scenario->after = computeScenarioEdit(resolved.base, edited);
    }
}

QString makeUniqueScenarioName(const Review &review, const QString &preferredName)
{
    QString name = preferredName;
    for (int number = 2; review.findByName(name); ++number)
        name = QString("%1 (%2)").arg(preferredName, QString::number(number));
    return name;
}

} // namespace

Result<ResolvedScenario> resolveScenario(const Plan &baseline, ScenarioId id, const Catalog &library)
{
    const Scenario *scenario = baseline.header.review->find(id);
    if (scenario && scenario->generationState == GenerationState::Pending) {
        Plan regenerated = baseline;
        regeneratePendingScenarios(regenerated, library);
        return resolveScenario(regenerated, id, library);
    }
    if (scenario && !scenario->redesign.empty() && !scenario->generated)
        return makeError(describeGenerationState(*scenario));
    return applyScenario(baseline, id);
}

ResolvedScenario applyScenario(const Plan &baseline, ScenarioId id, ConflictWinner winner)
{
    const Scenario *scenario = baseline.header.review->find(id);
    ResolvedScenario resolved{.base = baseline};
    if (scenario && scenario->generated) {
        const Plan &rows = scenario->generated->rows;
        resolved.base = rows;
        resolved.base.header = baseline.header;
        resolved.base.header.halls = rows.header.halls;
        resolved.base.header.generatorOptions = rows.header.generatorOptions;
        if (scenario->generationState == GenerationState::Outdated)
            resolved.outdatedReason = describeGenerationState(*scenario);
    }
    resolved.plan = resolved.base;
    if (scenario)
        resolved.conflicts = mergeEdit(resolved.plan, scenario->before, scenario->after, winner);
    return resolved;
}

QString formatScenarioTitle(const Plan &plan, const QString &scenario)
{
    static const QRegularExpression generated(R"(^(\d+ × .+ on )\S+$)");
    QString title = plan.header.settings.title;
    const auto model = plan.header.generatorOptions.find("switch");
    if (const QRegularExpressionMatch match = generated.match(title);
        match.hasMatch() && model != plan.header.generatorOptions.end())
        title = match.captured(1) + model->second.toUpper();
    return Tr::tr("%1, scenario \"%2\"").arg(title.isEmpty() ? Tr::tr("Untitled plan") : title, scenario);
}

bool hasScenarioChanges(const Plan &plan, const Plan &edited)
{
    return !computeScenarioEdit(plan, edited).isEmpty();
}

void recordScenarioEdits(Plan &baseline, ScenarioId id, const ResolvedScenario &resolved, const Plan &edited)
{
    copySharedHeaderFields(baseline.header, edited.header);
    if (hasScenarioChanges(resolved.plan, edited))
        storeEdits(baseline, id, resolved, edited);
}

void resolveConflicts(Plan &baseline, ScenarioId id, ConflictWinner winner)
{
    const ResolvedScenario mergedPlan = applyScenario(baseline, id, winner);
    copySharedHeaderFields(baseline.header, mergedPlan.plan.header);
    storeEdits(baseline, id, mergedPlan, mergedPlan.plan);
}

Result<ScenarioId> addScenario(Plan &baseline, const Catalog &library, const QString &name, ScenarioId sourceId,
                               const Options &redesign)
{
    const Review &review = *baseline.header.review;
    if (std::ssize(review.scenarios) >= maxScenarios)
        return makeError(Tr::tr("A plan supports at most %1 scenarios. Remove one first.").arg(maxScenarios));
    Scenario scenario = review.find(sourceId) ? *review.find(sourceId) : Scenario();
    scenario.id = ScenarioId(review.nextScenarioId);
    scenario.name = makeUniqueScenarioName(review, name);
    if (!redesign.empty()) {
        for (const auto &[option, value] : redesign)
            scenario.redesign[option] = value;
        // The source scenario's row edits were made on another fabric.
        scenario.before = {.header = scenario.before.header};
        scenario.after = {.header = scenario.after.header};
        scenario.generatedIds = {};
        if (const Result<void> generated = generateScenario(scenario, baseline.header.nextIds, baseline, library);
            !generated)
            return makeError(generated.error());
    }
    Review &changed = baseline.header.review.modify();
    changed.scenarios.push_back(std::move(scenario));
    return ScenarioId(changed.nextScenarioId++);
}

Result<void> renameScenario(Plan &baseline, ScenarioId id, const QString &name)
{
    if (name.isEmpty() || baseline.header.review->findByName(name).value_or(id) != id)
        return makeError(Tr::tr("Each scenario needs a unique name."));
    Review &review = baseline.header.review.modify();
    (review.find(id) ? review.find(id)->name : review.baselineName) = name;
    return {};
}

void removeScenario(Plan &baseline, ScenarioId id)
{
    Review &review = baseline.header.review.modify();
    std::erase_if(review.scenarios, [&](const Scenario &scenario) { return scenario.id == id; });
    std::erase_if(review.slides,
                  [&](const Slide &slide) { return slide.scenario == id || slide.comparedScenario == id; });
}

Result<void> adoptScenario(Plan &baseline, ScenarioId id, const Catalog &library)
{
    return resolveScenario(baseline, id, library).and_then([&](ResolvedScenario resolved) -> Result<void> {
        if (!resolved.conflicts.isEmpty())
            return makeError(Tr::tr("Resolve the scenario's conflicts first."));
        baseline = std::move(resolved.plan);
        Review &review = baseline.header.review.modify();
        review.baselineName = review.getScenarioName(id);
        std::erase_if(review.slides, [&](const Slide &slide) {
            return std::set{slide.scenario, slide.comparedScenario.value_or(slide.scenario)} ==
                   std::set{id, ScenarioId::Baseline};
        });
        for (Slide &slide : review.slides) {
            slide.scenario = slide.scenario == id ? ScenarioId::Baseline : slide.scenario;
            slide.comparedScenario = slide.comparedScenario == id ? ScenarioId::Baseline : slide.comparedScenario;
        }
        removeScenario(baseline, id);
        return {};
    });
}

} // namespace railyard
