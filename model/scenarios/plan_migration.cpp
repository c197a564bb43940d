#include "model/scenarios/plan_migration.h"

#include "model/analysis/analysis.h"
#include "model/plan/plan_parts.h"
#include "model/plan_file/plan_digest.h"
#include "model/rules/waivers.h"
#include "model/scenarios/regeneration.h"
#include "model/scenarios/resolved_scenario.h"

#include <QTextStream>
#include <ranges>

namespace railyard {
namespace {

/// Format 1 stores only the request of a generated scenario. Its rows come from the parts in the file, so that neither
/// the reader's library nor a later catalogue changes them. Those can be too few: the generator probes links with parts
/// that it then does not use, and a baseline that was edited later can need others. Only then is the built-in catalogue
/// consulted.
void generateFormat1Scenarios(Plan &plan, QStringList &notes)
{
    const Plan baseline = plan;
    for (const Scenario &saved : baseline.header.review->scenarios) {
        Scenario &scenario = *plan.header.review.modify().find(saved.id);
        if (scenario.redesign.empty() || generateScenario(scenario, plan.header.nextIds, baseline, Catalog()))
            continue;
        const Result<void> generated = generateScenario(scenario, plan.header.nextIds, baseline, Catalog::builtIn());
        const std::vector<PartPtr> baselineParts = listUsedParts(baseline);
        const auto isSaved = [&](const PartPtr &part) {
            return std::ranges::contains(saved.parts, part) || std::ranges::contains(baselineParts, part);
        };
        if (!generated)
            scenario.generationError = generated.error();
        else if (!std::ranges::all_of(scenario.parts, isSaved))
            notes << Tr::tr("Scenario \"%1\" needs parts that the file does not define. They were taken from the "
                            "built-in catalogue.")
                         .arg(scenario.name);
    }
}

/// Waiver::state as format 1 defines it.
QString computeFormat1WaiverState(const Plan &plan, const Finding &finding)
{
    const auto [cages, cables] = findExtent(plan, finding);
    QString text;
    QTextStream state(&text);
    for (const CableId id : cables) {
        const Cable &cable = plan.cables()[id];
        state << (cable.part ? cable.part->id : QString()) << ' ' << cable.length.value;
        for (const std::optional<Socket> &end : cable.ends)
            if (end)
                state << ' ' << std::uint32_t(end->device) << '.' << end->cage << '.' << end->connector;
        state << '\n';
    }
    for (const CageRef cage : cages) {
        const Device &device = plan.devices()[cage.device];
        const CageSetup &setup = device.setup(cage.cage);
        state << device.part->id << ' ' << (setup.module ? setup.module->id : QString()) << ' '
              << (device.part->isPanel() ? QString() : device.mode(cage.cage).toString()) << ' '
              << (setup.protocol ? protocolNames(*setup.protocol) : QString()) << ' ' << fecNames(setup.fec) << ' '
              << setup.firmware << '\n';
    }
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(8).toHex();
}

/// Converts each waiver that applies in the baseline or in a scenario. A lapsed waiver stays lapsed.
void migrateFormat1Waivers(Plan &plan)
{
    std::map<std::pair<QString, QString>, QString> newStates; // By finding key and format 1 state.
    for (const ScenarioId id : plan.header.review->ids()) {
        const Plan resolved = applyScenario(plan, id).plan;
        if (resolved.header.waivers.empty())
            continue;
        const std::set<QString> keys(std::from_range,
                                     resolved.header.waivers | std::views::transform(&Waiver::findingKey));
        for (const Analysis analysis = Analysis(resolved).runSlowChecks(); const Finding &finding : analysis.findings())
            if (keys.contains(finding.key()))
                newStates.try_emplace({finding.key(), computeFormat1WaiverState(resolved, finding)},
                                      computeWaiverState(resolved, finding));
    }
    const auto migrateHeader = [&](PlanHeader &header) {
        for (Waiver &waiver : header.waivers)
            if (const auto found = newStates.find({waiver.findingKey, waiver.partsDigest}); found != newStates.end())
                waiver.partsDigest = found->second;
    };
    migrateHeader(plan.header);
    if (!plan.header.review->scenarios.empty())
        for (Scenario &scenario : plan.header.review.modify().scenarios)
            for (Edit *edit : {&scenario.before, &scenario.after})
                if (edit->header)
                    migrateHeader(*edit->header);
}

void migrateFormat1Revisions(Plan &plan)
{
    if (!plan.header.documents->revisions.empty())
        for (Revision &revision : plan.header.documents.modify().revisions)
            revision.stateDigest =
                decodeRevisionPlan(revision).transform(computeRevisionDigest).value_or(revision.stateDigest);
}

} // namespace

OpenedPlan migratePlan(VersionedPlan stored)
{
    OpenedPlan opened{std::move(stored.plan)};
    if (stored.formatVersion == 1) {
        generateFormat1Scenarios(opened.plan, opened.notes);
        migrateFormat1Waivers(opened.plan);
        migrateFormat1Revisions(opened.plan);
    }
    markMismatchedScenarios(opened.plan, GenerationState::Outdated);
    for (const Scenario &scenario : opened.plan.header.review->scenarios)
        if (scenario.generationState == GenerationState::Outdated)
            opened.notes << describeGenerationState(scenario);
    return opened;
}

Result<OpenedPlan> openPlan(const QString &path)
{
    return readPlanFile(path).transform(migratePlan);
}

Result<Plan> loadPlan(const QString &path)
{
    return openPlan(path).transform([](OpenedPlan opened) { return std::move(opened.plan); });
}

} // namespace railyard
