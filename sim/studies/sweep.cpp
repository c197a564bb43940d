#include "sim/studies/sweep.h"

#include "model/core/parallel_for.h"
#include "model/generator/pod_options.h"
#include "model/plan/plan_catalog.h"
#include "model/scenarios/redesign.h"
#include "model/scenarios/resolved_scenario.h"

namespace railyard::sim {
namespace {

Mbps sumServerBandwidth(const Analysis &analysis)
{
    Mbps sum;
    for (const Link &link : analysis.links())
        if (findHostEnd(analysis.plan(), link) && analysis.fabric().network(analysis.plan(), link) == Network::Compute)
            sum += link.speed.total();
    return sum;
}

} // namespace

void runTrial(Trial &trial, const Analysis &analysis, const Catalog &catalog, const RunOptions &runOptions,
              std::optional<Money> budget)
{
    std::optional<Analysis> built;
    if (!trial.redesign.empty()) {
        Result<Plan> plan = redesignPlan(analysis, catalog, trial.redesign, analysis.plan().header.nextIds);
        if (!plan) {
            trial.result = std::unexpected(makeInvalidRequestError(plan.error()));
            return;
        }
        built.emplace(std::move(*plan));
    }
    const Analysis &trialAnalysis = built ? *built : analysis;
    trial.counts = trialAnalysis.fabric().counts();
    trial.serverBandwidth = sumServerBandwidth(trialAnalysis);
    trial.bom = buildBom(trialAnalysis.plan());
    trial.bom.lines.clear();
    if (const int errorCount = built ? built->countOpenFindings(Severity::Error) : 0; errorCount > 0)
        trial.result =
            std::unexpected(makeInvalidRequestError(Tr::tr("The design has %Ln error(s).", nullptr, errorCount)));
    else if (trial.bom.cost > budget.value_or(trial.bom.cost))
        trial.result = std::unexpected(makeInvalidRequestError(Tr::tr("It exceeds the budget.")));
    else
        trial.result =
            runSimulation(trialAnalysis, trial.workload,
                          {.progress = runOptions.progress.withoutListener(), .seedCount = runOptions.seedCount});
}

Result<Options> makeOptionsForGpuCount(const Analysis &analysis, const Catalog &catalog, const QString &gpus)
{
    return getDesignOptions(analysis).and_then([&](const Options &design) -> Result<Options> {
        const int gpusPerServer = catalog.device(design.at("server"))->server.gpuCount;
        if (gpus.toInt() < 1)
            return makeError(Tr::tr("\"%1\" is not a number of GPUs.").arg(gpus));
        return Options{{"servers", QString::number((gpus.toInt() - 1) / gpusPerServer + 1)},
                       {"final-servers", {}},
                       {"spines", {}},
                       {"tiers", {}}};
    });
}

std::vector<SweepParameter> listCommonSweepParameters()
{
    return {{"size", Tr::tr("Message size"), "1MiB 8MiB 64MiB 512MiB 4GiB"},
            {"gpus", Tr::tr("GPUs"), "128 256 512 1024 2048"},
            {"spines", Tr::tr("Spines"), "4 8 16 32"},
            {"oversubscription", Tr::tr("Oversubscription"), "1 1.5 2 3 4"},
            {"qps", Tr::tr("Queue pairs"), "1 2 4 8 16"},
            {"ecn-min-bytes", Tr::tr("ECN threshold, bytes"), "50000 100000 200000 400000 800000"}};
}

Result<std::vector<Trial>> runSweep(const Analysis &analysis, const Catalog &library, const Options &workload,
                                    const QString &parameter, const QStringList &values, const RunOptions &runOptions)
{
    if (values.isEmpty() || values.size() > maxSweepValues)
        return makeError(Tr::tr("A sweep needs 1 to %1 values.").arg(maxSweepValues));
    const Catalog catalog = mergePlanParts(analysis.plan(), library);
    const auto isNamed = [&](const auto &option) { return option.name == parameter.section('.', 0, 0); };
    std::vector<Trial> trials;
    for (const QString &value : values) {
        Trial trial{.label = Tr::tr("%1 %2").arg(parameter, value), .workload = workload};
        if (parameter == "gpus") {
            const Result<Options> options = makeOptionsForGpuCount(analysis, catalog, value);
            if (!options)
                return makeError(options.error());
            trial.redesign = *options;
        } else if (std::ranges::any_of(getPodOptions(), isNamed)) {
            trial.redesign[parameter] = value;
        } else {
            trial.workload[std::ranges::any_of(getOptionSpecs(), isNamed) ? parameter : "set." + parameter] = value;
        }
        trials.push_back(std::move(trial));
    }
    parallelFor(trials.size(), runOptions.progress,
                [&](std::size_t index) { runTrial(trials[index], analysis, catalog, runOptions); });
    return trials;
}

Notes collectTrialNotes(const std::vector<Trial> &trials)
{
    Notes notes;
    std::vector<const RunResult *> results;
    for (const Trial &trial : trials)
        if (trial.result)
            results.push_back(&*trial.result);
        else
            notes << Note{NoteKind::TrialFailed, {trial.label, trial.result.error().message}};
    if (results.size() < 2)
        return notes;
    const auto [fastest, slowest] = std::ranges::minmax(results, {}, &RunResult::time);
    if (fastest->time == slowest->time)
        notes << Note{NoteKind::ParameterWithoutEffect} << fastest->notes;
    else if (isTie(*fastest, *slowest))
        notes << Note{NoteKind::TrialsTie};
    return notes;
}

Result<ScenarioId> addTrial(Plan &baseline, const Catalog &library, ScenarioId baseScenario, const Trial &trial)
{
    return addScenario(baseline, library, trial.label, baseScenario, trial.redesign).and_then([&](ScenarioId id) {
        return resolveScenario(baseline, id, library).transform([&](const ResolvedScenario &resolved) {
            Plan edited = resolved.plan;
            edited.header.workloadOptions = trial.workload;
            recordScenarioEdits(baseline, id, resolved, edited);
            return id;
        });
    });
}

} // namespace railyard::sim
