#include "sim/studies/design_search.h"

#include "model/core/parallel_for.h"
#include "model/generator/pod_options.h"
#include "model/plan/plan_catalog.h"
#include "model/scenarios/equivalent_design.h"
#include "model/scenarios/redesign.h"

namespace railyard::sim {
namespace {

std::vector<Trial> listCandidateTrials(const Catalog &catalog, const Options &design, const Options &size,
                                       Options workload)
{
    std::erase_if(workload, [](const auto &option) { return !isTrafficOption(option.first); });
    std::vector<Trial> trials;
    for (const DevicePartPtr &model : catalog.devices(PartKind::Switch))
        for (const auto &[topology, ratio] : {std::pair{PodTopology::Rail, 1},
                                              {PodTopology::Rail, 2},
                                              {PodTopology::Rail, 4},
                                              {PodTopology::TopOfRack, 1}}) {
            Options options = size;
            options.merge(makeSwitchChanges(design, *model));
            options["topology"] = podTopologyNames(topology);
            options["oversubscription"] = QString::number(ratio);
            const QString label =
                topology == PodTopology::Rail ? Tr::tr("%1, rails, %2:1") : Tr::tr("%1, top of rack, %2:1");
            if (model->isKnown())
                trials.push_back({label.arg(model->id.toUpper(), QString::number(ratio)), options, workload});
        }
    return trials;
}

} // namespace

Result<SearchResult> searchDesigns(const Analysis &analysis, const Catalog &library, const SearchRequest &request,
                                   const RunOptions &runOptions)
{
    const Catalog catalog = mergePlanParts(analysis.plan(), library);
    const Result<Options> design = getDesignOptions(analysis);
    const Result<Options> size = request.gpuCount == 0 || request.gpuCount == analysis.fabric().counts().gpuCount
                                     ? design.transform([](const Options &) { return Options(); })
                                     : makeOptionsForGpuCount(analysis, catalog, QString::number(request.gpuCount));
    if (!size)
        return makeError(size.error());
    SearchResult result{listCandidateTrials(catalog, *design, *size, request.workload)};
    std::vector<Trial> &designs = result.designs;
    result.triedCount = int(designs.size());
    parallelFor(designs.size(), runOptions.progress,
                [&](std::size_t index) { runTrial(designs[index], analysis, catalog, runOptions, request.budget); });
    const auto cheapestFailure = std::ranges::min_element(
        designs, {}, [](const Trial &trial) { return std::pair(trial.counts.gpuCount == 0, trial.bom.cost); });
    if (std::ranges::none_of(designs, [](const Trial &trial) { return trial.result.has_value(); }))
        return makeError(Tr::tr("No design is feasible. %1: %2")
                             .arg(cheapestFailure->label, cheapestFailure->result.error().message));

    std::erase_if(designs, [](const Trial &trial) { return !trial.result || trial.bom.unpricedItemCount > 0; });
    // An older switch can appear cheap because it limits the adapters' speed.
    const Mbps fullSpeed =
        designs.empty() ? Mbps() : std::ranges::max(designs, {}, &Trial::serverBandwidth).serverBandwidth;
    for (Trial &trial : designs)
        if (trial.serverBandwidth < fullSpeed && trial.counts.gpuCount > 0)
            trial.label =
                Tr::tr("%1, only %2 a GPU")
                    .arg(trial.label, toDisplayString(Mbps{trial.serverBandwidth.value / trial.counts.gpuCount}));
    std::ranges::stable_sort(designs, {},
                             [](const Trial &trial) { return std::pair(trial.bom.cost, trial.result->time); });
    // A single switch has no uplinks, so its ratios are one design.
    const auto duplicates = std::ranges::unique(designs, [](const Trial &lhs, const Trial &rhs) {
        return lhs.redesign.at("switch") == rhs.redesign.at("switch") && lhs.bom.cost == rhs.bom.cost &&
               lhs.result->time == rhs.result->time;
    });
    designs.erase(duplicates.begin(), duplicates.end());
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const RunResult &designRun = *designs[index].result;
        if (index > 0 && designRun.time >= designs[result.paretoFront.back()].result->time)
            continue;
        result.paretoFront.push_back(index);
        if (index == 0 || !isTie(designRun, *designs[result.significantGains.back()].result))
            result.significantGains.push_back(index);
    }
    return result;
}

QString SearchResult::describeParetoStatus(std::size_t design) const
{
    if (std::ranges::binary_search(significantGains, design))
        return Tr::tr("Pareto-optimal");
    return std::ranges::binary_search(paretoFront, design)
               ? Tr::tr("Pareto-optimal, but not significantly faster than a cheaper design")
               : QString();
}

} // namespace railyard::sim
