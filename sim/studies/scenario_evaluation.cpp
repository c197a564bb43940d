#include "sim/studies/scenario_evaluation.h"

#include "model/core/parallel_for.h"
#include "model/plan/plan_catalog.h"
#include "model/plan/settings.h"
#include "model/scenarios/difference.h"
#include "model/scenarios/equivalent_design.h"

namespace railyard::sim {
namespace {

QStringList listSwitchVendors(const Catalog &catalog, Protocol protocol)
{
    QStringList vendors;
    for (const DevicePartPtr &part : catalog.devices(PartKind::Switch))
        if (part->isKnown() && part->protocols.has(protocol) && !part->vendor.isEmpty())
            vendors << part->vendor;
    vendors.sort();
    vendors.removeDuplicates();
    return vendors;
}

/// The reach is limited by the optics and, on InfiniBand, by the credit buffer.
Millimetres computeMaxReach(const Analysis &analysis, const Catalog &catalog, Protocol protocol)
{
    Millimetres maxOpticalReach;
    for (const ModulePartPtr &module : catalog.modules())
        for (const auto &[fibre, reach] : module->reach)
            maxOpticalReach = module->protocols.has(protocol) ? std::max(maxOpticalReach, reach) : maxOpticalReach;
    if (protocol == Protocol::Ethernet)
        return maxOpticalReach;
    Mbps maxRate;
    for (const Link &link : analysis.links())
        maxRate = std::max(maxRate, link.speed.total());
    const double kilometres =
        double(getCreditBuffer(analysis.plan()).value) / double(computeRoundTripBytes(maxRate, metres(1000)).value);
    return std::min(maxOpticalReach, metres(std::floor(kilometres * 100) * 10));
}

ScenarioEvaluation evaluateScenario(const Plan &baseline, ScenarioId id, const Catalog &library,
                                    const Options &overrides)
{
    ScenarioEvaluation result{.id = id, .name = baseline.header.review->getScenarioName(id)};
    Result<ResolvedScenario> resolved = resolveScenario(baseline, id, library);
    if (!resolved) {
        result.buildError = resolved.error();
        result.trafficRun = result.trainingRun = std::unexpected(makeInvalidRequestError(resolved.error()));
        return result;
    }
    const Catalog catalog = mergePlanParts(resolved->plan, library);
    result.conflicts = resolved->conflicts;
    if (!resolved->outdatedReason.isEmpty())
        result.conflicts.prepend(resolved->outdatedReason);

    result.workload = applyWorkloadOverrides(resolved->plan.header.workloadOptions, overrides);
    result.analysis = std::make_shared<const Analysis>(Analysis(std::move(resolved->plan)).runSlowChecks());
    result.bom = buildBom(result.analysis->plan());
    result.protocol = findComputeProtocol(*result.analysis);
    if (result.protocol) {
        result.switchVendors = listSwitchVendors(catalog, *result.protocol);
        result.maxReach = computeMaxReach(*result.analysis, catalog, *result.protocol);
    }
    return result;
}

} // namespace

int ScenarioEvaluation::countHostPorts() const
{
    const Plan &plan = analysis->plan();
    return int(std::ranges::count_if(analysis->links(), [&](const Link &link) {
        return findHostEnd(plan, link) && analysis->fabric().network(plan, link) == Network::Compute;
    }));
}

bool ScenarioEvaluation::hasSameHardwareAs(const ScenarioEvaluation &other) const
{
    return analysis && other.analysis && bom.cost == other.bom.cost &&
           PlanDifference(analysis->plan(), other.analysis->plan()).isEmpty();
}

bool ScenarioEvaluation::hasSameWorkloadAs(const ScenarioEvaluation &other) const
{
    const auto extractWorkload = [](Options options) {
        std::erase_if(options,
                      [](const auto &option) { return !isTrafficOption(option.first) && option.first != "fault"; });
        return options;
    };
    return gpuCount() == other.gpuCount() && extractWorkload(workload) == extractWorkload(other.workload);
}

Options removeTrafficOptions(Options options)
{
    std::erase_if(options,
                  [](const auto &option) { return isTrafficOption(option.first) && option.first != "placement"; });
    return options;
}

Options applyWorkloadOverrides(const Options &saved, const Options &overrides)
{
    Options workload = mergeOptions(saved, overrides);
    for (const auto &option : saved)
        if (!isTrafficOption(option.first))
            workload.insert(option);
    workload.erase("versus");
    return workload;
}

Options asTrainingStep(const Options &workload)
{
    Options options = workload.contains("training") ? workload : removeTrafficOptions(workload);
    options.emplace("training", "dense");
    return options;
}

std::vector<ScenarioEvaluation> evaluateScenarios(const Plan &baseline, const Catalog &library,
                                                  const Options &overrides, const RunOptions &runOptions)
{
    const std::vector<ScenarioId> ids = baseline.header.review->ids();
    std::vector<ScenarioEvaluation> evaluations(ids.size());
    parallelFor(evaluations.size(), runOptions.progress.createSubrange(0, 0.2), [&](std::size_t index) {
        evaluations[index] = evaluateScenario(baseline, ids[index], library, overrides);
    });
    parallelFor(2 * evaluations.size(), runOptions.progress.createSubrange(0.2, 1), [&](std::size_t index) {
        ScenarioEvaluation &evaluation = evaluations[index / 2];
        const RunOptions scenarioRunOptions{.progress = runOptions.progress.withoutListener(),
                                            .seedCount = defaultSeedCount};
        if (!evaluation.analysis)
            return;
        if (index % 2 == 0)
            evaluation.trainingRun =
                runSimulation(*evaluation.analysis, asTrainingStep(evaluation.workload), scenarioRunOptions);
        else
            evaluation.trafficRun =
                runSimulation(*evaluation.analysis, asTrafficRun(evaluation.workload), scenarioRunOptions);
    });
    return evaluations;
}

Options asTrafficRun(const Options &workload)
{
    return workload.contains("training") ? removeTrafficOptions(workload) : workload;
}

} // namespace railyard::sim
