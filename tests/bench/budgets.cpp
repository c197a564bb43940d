#include "model/analysis/analysis.h"
#include "model/import/import.h"
#include "sim/studies/failures.h"
#include "tests/bench/bench.h"
#include "tests/sim/runs.h"

namespace railyard::bench {
namespace {

using NamedCluster = std::pair<QString, sim::Cluster>;

/// Prints the time of the slower of the two placements. `work` takes a cluster and options.
template <typename Work>
void timePresets(const std::vector<NamedCluster> &clusters, const QString &title, Options options, Work work)
{
    QStringList columns{"Preset"};
    for (const NamedCluster &cluster : clusters)
        columns << cluster.first;
    printHeading(title, columns);
    for (const sim::Transport &preset : sim::presets()) {
        if (options.contains("transport") && !options.at("transport").contains(preset.name))
            continue;
        QStringList cells{preset.name};
        for (const NamedCluster &cluster : clusters) {
            double maxSeconds = 0;
            for (const auto &entry : sim::placementNames) {
                Options runOptions = options;
                runOptions["transport"] = preset.name;
                runOptions["placement"] = entry.second;
                maxSeconds = std::max(maxSeconds, measureCpuSeconds([&] { work(cluster.second, runOptions); }));
            }
            cells << toDisplayString(Seconds{maxSeconds});
        }
        printRow(cells);
    }
}

std::vector<NamedCluster> buildBudgetClusters()
{
    std::vector<NamedCluster> clusters{{"1,024 GPUs", buildPodCluster("dgx-h100", 128, "qm9700")},
                                       {"16,384 GPUs", buildPodCluster("dgx-h100", 2048, "qm9700")}};
    if (const QString path = findSharedFile("samples/ibnetdiscover/selene-compute-hdr.txt.gz"); !path.isEmpty()) {
        sim::Cluster selene = sim::buildCluster(Analysis(importFiles(Catalog::builtIn(), {path}).value().plan));
        clusters.emplace_back("Selene, " + toDisplayString(double(selene.ranks.size())) + " HCAs", std::move(selene));
    }
    return clusters;
}

void runWithCliDefaults(const sim::Cluster &cluster, const Options &options)
{
    sim::runSimulation(cluster, options, {.seedCount = sim::defaultSeedCount}).value();
}

} // namespace

/// Samples as many groups of rounds as a run on 16,384 GPUs does.
bool measureSampling()
{
    const sim::Cluster cluster = buildPodCluster("dgx-h100", 512, "qm9700");
    printHeading("A sampled all-to-all against the exact one, on 4,096 GPUs", {"Preset", "Ordered", "Random"});
    for (const char *preset : {"ib-static", "ib-adaptive", "roce-ecmp", "roce-dlb"}) {
        QStringList cells{preset};
        for (const auto &entry : sim::placementNames) {
            const auto simulateSeconds = [&](std::size_t maxFlows) {
                return test::runCollective(
                           cluster, *sim::loadTransport(preset),
                           {.collective = sim::Collective::AllToAll, .placement = entry.first, .maxFlows = maxFlows})
                    ->time.value;
            };
            cells << formatPercent(simulateSeconds(24 * 4 * 4096) / simulateSeconds(SIZE_MAX) - 1);
        }
        printRow(cells);
    }
    return true;
}

bool timeCollectives()
{
    const std::vector<NamedCluster> clusters = buildBudgetClusters();
    timePresets(clusters, "Time to simulate an all-reduce of 8 GiB", {}, runWithCliDefaults);
    timePresets(clusters, "Time to simulate an all-to-all of 8 GiB", {{"collective", "all-to-all"}},
                runWithCliDefaults);
    return true;
}

bool timeTraining()
{
    const std::vector<NamedCluster> clusters = buildBudgetClusters();
    for (const char *model : {"dense", "moe"})
        timePresets(clusters, QString("Time to simulate a training step of ") + model,
                    {{"training", model}, {"transport", "ib-static ib-adaptive roce-ecmp roce-dlb spectrum-x"}},
                    runWithCliDefaults);
    timePresets(clusters, "Time to simulate and trace an all-reduce", {{"transport", "ib-adaptive roce-ecmp"}},
                [](const sim::Cluster &cluster, const Options &options) {
                    sim::runSimulation(cluster, options, {.isTraced = true}).value();
                });
    return true;
}

bool timeFailures()
{
    timePresets(
        buildBudgetClusters(), "Processor time, on all cores together, to fail every link and switch",
        {{"transport", "ib-static ib-adaptive roce-ecmp roce-dlb"}},
        [](const sim::Cluster &cluster, const Options &options) { sim::studyFailures(cluster, options).value(); });
    return true;
}

} // namespace railyard::bench
