#include "model/analysis/analysis.h"
#include "model/generator/pod.h"
#include "tests/bench/bench.h"
#include "tests/sim/runs.h"

#include <numeric>
#include <random>

namespace railyard::bench {
namespace {

using sim::Algorithm;
using sim::Collective;

double simulateBusGbs(const sim::Cluster &cluster, const QString &preset, const test::CollectiveCase &request = {},
                      const QStringList &settings = {})
{
    return test::runCollective(cluster, *sim::loadTransport(preset, settings), request).value().busBandwidth.value() /
           1e9;
}

std::vector<Seconds> simulateFinishTimes(const sim::LeafSpineShape &shape,
                                         const std::vector<std::pair<int, int>> &pairs, Bytes size,
                                         const QString &preset, const QStringList &settings = {})
{
    sim::FlowList flows;
    for (const auto &[source, destination] : pairs)
        flows.transfers.push_back({sim::RankId(source), sim::RankId(destination), size});
    return test::runFlowList(sim::buildCluster(shape), *sim::loadTransport(preset, settings), flows)
        .value()
        .flows->finishTimes;
}

constexpr Bytes longFlowSize{1'000'000'000};

double computeLongFlowGbps(Seconds finish)
{
    return 8 / finish.value;
}

QString formatGain(double after, double before)
{
    return (after >= before ? "+" : "") + formatPercent(after / before - 1);
}

/// Returns the mean bus bandwidth over several seeds, in GB/s.
double computeMeanBusGbs(const sim::Cluster &cluster, Options options)
{
    constexpr int seedCount = 15;
    double sum = 0;
    for (int seed = 1; seed <= seedCount; ++seed) {
        options["seed"] = QString::number(seed);
        sum += sim::runSimulation(cluster, options).value().busBandwidth.value();
    }
    return sum / seedCount / 1e9;
}

Options withDefaults(Options options, const Options &defaults)
{
    options.insert(defaults.begin(), defaults.end());
    return options;
}

void printWireEffects()
{
    const sim::LeafSpineShape shape{2, 1, 2, gbps(400)};
    const auto simulateGbps = [&](const QString &preset, const QStringList &settings = {}) {
        return computeLongFlowGbps(simulateFinishTimes(shape, {{0, 1}}, longFlowSize, preset, settings).front());
    };
    printRow(
        {"Header overhead at 400G, RoCE and InfiniBand", "392, 396 Gb/s",
         toDisplayString(simulateGbps("roce-ecmp")) + ", " + toDisplayString(simulateGbps("ib-static")) + " Gb/s"});
    printRow({"Jumbo frames vs 1,500 bytes", "about +5%",
              formatGain(simulateGbps("roce-ecmp"), simulateGbps("roce-ecmp", {"mtu=1024"}))});
    for (const auto &[preset, published] : {std::pair{"ib-static", "2.8, 3.7 µs"}, {"roce-ecmp", "3.6, 5.6 µs"}}) {
        const sim::TimeRange latency =
            sim::runSimulation(sim::buildCluster(shape), {{"transport", preset}}).value().latency.value();
        printRow(
            {QString("Latency within a leaf and between leaves, %1 (a model input)").arg(preset), published,
             toDisplayString(latency.min.value * 1e6, 1) + ", " + toDisplayString(latency.max.value * 1e6, 1) + " µs"});
    }
}

void printAlgorithmEffects()
{
    const test::CollectiveCase ring{.size = {std::int64_t(32) << 30}, .algorithm = Algorithm::Ring};
    const sim::Cluster twoH100 = buildPodCluster("dgx-h100", 2, "qm9700");
    const sim::Cluster twoServers = buildPodCluster("dgx-b200", 2, "qm9700");
    const sim::Cluster manyServers = buildPodCluster("dgx-b200", 64, "qm9700");
    const auto formatPair = [](double a, double b) { return toDisplayString(a) + ", " + toDisplayString(b) + " GB/s"; };
    printRow({"Two H100 servers, InfiniBand and RoCE", "465 to 470 GB/s on both",
              formatPair(simulateBusGbs(twoH100, "ib-adaptive"), simulateBusGbs(twoH100, "roce-ecmp"))});
    printRow({"Two B200 servers vs four", "720, 388 GB/s",
              formatPair(simulateBusGbs(twoServers, "ib-adaptive"),
                         simulateBusGbs(buildPodCluster("dgx-b200", 4, "qm9700"), "ib-adaptive"))});
    const sim::Cluster eightServers = buildPodCluster("dgx-h100", 8, "qm9700");
    printRow({"Default and tuned NCCL on 8 H100 servers (a model input)", "321, 391 GB/s",
              formatPair(simulateBusGbs(eightServers, "ib-adaptive", ring, {"nccl=default"}),
                         simulateBusGbs(eightServers, "ib-adaptive", ring))});
    printRow({"Tuned ring on 2 and 64 servers", "388, 390 GB/s",
              formatPair(simulateBusGbs(twoServers, "ib-adaptive", ring),
                         simulateBusGbs(manyServers, "ib-adaptive", ring))});
    printRow({"SHARP vs a ring, all-reduce", "+37% to +56%",
              formatGain(simulateBusGbs(manyServers, "ib-sharp"), simulateBusGbs(manyServers, "ib-adaptive", ring))});
    printRow({"SHARP on all-gather", "none",
              formatGain(simulateBusGbs(manyServers, "ib-sharp", {Collective::AllGather}),
                         simulateBusGbs(manyServers, "ib-adaptive", {Collective::AllGather}))});
    for (const auto &[server, published] : {std::pair{"dgx-h100", "+30%"}, {"dgx-b200", "+23%"}}) {
        const sim::Cluster singleServer = buildPodCluster(server, 1, {});
        printRow({QString("NVLS vs a ring in one %1").arg(server), published,
                  formatGain(simulateBusGbs(singleServer, "ib-adaptive"),
                             simulateBusGbs(singleServer, "ib-adaptive", ring))});
    }
    const auto formatRackBandwidth = [](int count) {
        return toDisplayString(simulateBusGbs(buildPodCluster("gb200-nvl72", 18 * count, "qm9700"), "ib-adaptive",
                                              {Collective::AllToAll}));
    };
    printRow({"All-to-all on 1, 2 and 3 NVL72 racks", "623, 90, 62 GB/s",
              formatRackBandwidth(1) + ", " + formatRackBandwidth(2) + ", " + formatRackBandwidth(3) + " GB/s"});
}

void printPlacementEffects()
{
    const sim::Cluster cluster = buildPodCluster("dgx-h100", 128, "qm9700");
    const auto formatRingTime = [&](int gibibytes) {
        return toDisplayString(
            test::runCollective(cluster, *sim::loadTransport("roce-ecmp"),
                                {.size = {std::int64_t(gibibytes) << 30}, .algorithm = Algorithm::Ring})
                ->time);
    };
    printRow({"Ring on 1,024 GPUs, 1 and 2 GiB", "19.4 ms, 20.2 ms", formatRingTime(1) + ", " + formatRingTime(2)});
    const test::CollectiveCase scattered{.placement = sim::Placement::Random};
    printRow({"1,024 GPUs in random order: four queue pairs vs one", "(another layout)",
              formatGain(simulateBusGbs(cluster, "roce-ecmp", scattered, {"qps=4"}),
                         simulateBusGbs(cluster, "roce-ecmp", scattered))});
}

/// As in Meta's paper: a job of 128 GPUs, in racks of two servers under one switch with 16 uplinks.
void printRackEffects()
{
    const sim::Cluster racks =
        sim::buildCluster(Analysis(designPod(Catalog::builtIn(), {.server = "dgx-h100",
                                                                  .serverCount = 16,
                                                                  .switchModel = "sn5400",
                                                                  .topology = PodTopology::TopOfRack,
                                                                  .spineCount = 16,
                                                                  .serversPerLeaf = 2})
                                       .value()));
    const Options hashed{{"transport", "roce-ecmp"}, {"algorithm", "ring"}};
    const double scaled = computeMeanBusGbs(racks, withDefaults(hashed, {{"set.qps", "16"}}));
    printRow({"In racks of two servers: 16 queue pairs vs one", "up to +40%",
              formatGain(scaled, computeMeanBusGbs(racks, hashed))});
    const Options scattered = withDefaults(hashed, {{"placement", "random"}});
    const Options placed = withDefaults({{"transport", "roce-glb"}}, scattered);
    const double scatteredAndScaled = computeMeanBusGbs(racks, withDefaults(scattered, {{"set.qps", "16"}}));
    printRow({"The same in random order: GLB vs those 16 queue pairs", "+5% to +10%",
              formatGain(computeMeanBusGbs(racks, placed), scatteredAndScaled)});
    const Options pinned{{"transport", "ib-static"}, {"algorithm", "ring"}};
    printRow({"The same: random placement on fixed paths", "over 30% slower",
              formatGain(computeMeanBusGbs(racks, withDefaults(pinned, {{"placement", "random"}})),
                         computeMeanBusGbs(racks, pinned))});
    const auto simulateWithEcn = [&](const char *kMin, const char *kMax) {
        return computeMeanBusGbs(racks,
                                 withDefaults(hashed, {{"set.ecn-min-bytes", kMin}, {"set.ecn-max-bytes", kMax}}));
    };
    printRow({"The same: ECN at 300/600 kB vs 5 MB", "about 5% slower",
              formatGain(simulateWithEcn("300000", "600000"), simulateWithEcn("5000000", "5000000"))});
    const sim::Cluster rails = buildPodCluster("dgx-h100", 16, "sn5600");
    printRow({"Rail-optimised vs those racks, in random order with 16 queue pairs", "up to +59%",
              formatGain(computeMeanBusGbs(rails, withDefaults(scattered, {{"set.qps", "16"}})), scatteredAndScaled)});
}

void printFaultEffects()
{
    const sim::Cluster planes = buildPodCluster("dgx-b300", 8, "sn5600");
    const auto formatLoss = [&](const Options &traffic) {
        return formatGain(sim::runSimulation(planes, traffic)->time.value,
                          sim::runSimulation(planes, withDefaults(traffic, {{"fault", "dead-link 0"}}))->time.value);
    };
    printRow({"One of a NIC's two links down: a training step, and a ring", "6.25% slower, in training",
              formatLoss({{"training", "dense"}}) + ", " + formatLoss({{"algorithm", "ring"}})});
    const sim::Cluster full = sim::buildCluster({10, 10, 10, gbps(400)});
    Options sprayed{{"transport", "spectrum-x"}, {"collective", "all-to-all"}};
    const double healthyBandwidth = computeMeanBusGbs(full, sprayed);
    for (int leaf = 0; leaf < 10; ++leaf)
        sprayed["fault"] += QString("dead-link leaf%1 spine%1;").arg(leaf);
    printRow({"Spraying with a tenth of the links down", "7% more latency (the vendor's figure)",
              formatGain(healthyBandwidth, computeMeanBusGbs(full, sprayed)) + " time"});
}

void printIncastEffects()
{
    const Options paper{{"transport", "roce-ecmp"},
                        {"pattern", "incast"},
                        {"senders", "19"},
                        {"size", "1GB"},
                        {"set.mtu", "1000"},
                        {"set.ecn-min-bytes", "5000"},
                        {"set.ecn-max-bytes", "200000"},
                        {"set.ecn-max-share", "0.01"},
                        {"set.dcqcn-cut-us", "50"},
                        {"set.dcqcn-alpha-us", "55"},
                        {"set.dcqcn-step-gbps", "0.04"},
                        {"set.dcqcn-large-step-gbps", "0.04"},
                        {"set.dcqcn-least-gbps", "0.04"},
                        {"set.header-bytes", "0"}};
    const sim::RunResult incast =
        sim::runSimulation(sim::buildCluster({1, 1, 20, gbps(40)}), paper, {.isTraced = true}).value();
    const float queue = incast.trace->getSeries(sim::DirectedLink(3)).at(incast.time * 0.5).queueBytes;
    printRow(
        {"DCQCN at 40G, 19:1 incast", "over 39 Gb/s, a queue under 100 kB",
         toDisplayString(incast.busBandwidth.value() * 8e-9, 1) + " Gb/s, " + toDisplayString(queue / 1e3) + " kB"});
    const sim::Cluster cluster = sim::buildCluster({1, 1, 17, gbps(400)});
    const auto formatPausedFraction = [&](const Options &traffic) {
        const sim::RunResult result =
            sim::runSimulation(cluster, withDefaults(traffic, {{"transport", "roce-pfc"}})).value();
        return formatPercent(result.counters.pauseTime.value / 16 / result.time.value);
    };
    printRow(
        {"Time paused: a raw 16:1 incast, and NCCL", "10%, none (deep buffers, a gather)",
         formatPausedFraction({{"pattern", "incast"}}) + ", " + formatPausedFraction({{"collective", "all-gather"}})});
}

void printCongestionEffects()
{
    std::vector<int> targets(1024);
    std::iota(targets.begin(), targets.end(), 0);
    std::ranges::shuffle(targets, std::mt19937(1));
    std::vector<std::pair<int, int>> permutation;
    permutation.reserve(targets.size());
    for (std::size_t index = 0; index < targets.size(); ++index)
        permutation.emplace_back(targets[index], targets[(index + 1) % targets.size()]);
    const auto formatMeanUtilization = [&](const QString &preset) {
        double sum = 0;
        for (const Seconds finish : simulateFinishTimes({32, 32, 32, gbps(400)}, permutation, longFlowSize, preset))
            sum += computeLongFlowGbps(finish) / 400;
        return formatPercent(sum / double(permutation.size()));
    };
    printRow({"ECMP under full load", "60% of capacity", formatMeanUtilization("roce-ecmp")});
    printRow({"Spraying under full load", "98% (the vendor's figure)", formatMeanUtilization("spectrum-x")});

    // The first flow shares an uplink with one of four senders into host 0.
    const auto formatVictimRate = [](const QString &preset) {
        return toDisplayString(computeLongFlowGbps(
            simulateFinishTimes({3, 1, 4, gbps(40)}, {{5, 8}, {4, 0}, {1, 0}, {2, 0}, {3, 0}}, longFlowSize, preset)
                .front()));
    };
    printRow({"A victim flow at 40G, with DCQCN and with PFC only", "20, 10 Gb/s (another layout)",
              formatVictimRate("roce-ecmp") + ", " + formatVictimRate("roce-pfc") + " Gb/s"});
}

} // namespace

bool compareWithPublishedEffects()
{
    printHeading("Published effects", {"Effect", "Published", "Railyard"});
    printWireEffects();
    printAlgorithmEffects();
    printPlacementEffects();
    printRackEffects();
    printCongestionEffects();
    printIncastEffects();
    printFaultEffects();
    return true;
}

} // namespace railyard::bench
