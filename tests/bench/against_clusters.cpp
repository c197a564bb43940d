#include "model/formats/csv_reader.h"
#include "model/formats/file_io.h"
#include "tests/bench/bench.h"
#include "tests/sim/runs.h"

namespace railyard::bench {
namespace {

struct ClusterMeasurement {
    QString run;
    QString server;
    int nodeCount = 0;
    bool isRoce = false;
    bool hasSharp = false;
    bool isTuned = false;
    test::CollectiveCase request;
    double busBandwidth = 0;
    Seconds time; ///< 0 if only the bandwidth is given.
};

enum MeasurementColumn {
    Run,
    Gpu,
    Nodes,
    FabricKind,
    Sharp,
    CollectiveName,
    AlgorithmName,
    Size,
    Time,
    BusBandwidth,
    Note
};

const std::map<QString, QString> serversByGpu{{"A100", "dgx-a100"},     {"A100-40GB", "dgx-a100"}, {"H100", "dgx-h100"},
                                              {"H200", "dgx-h200"},     {"B200", "dgx-b200"},      {"B300", "dgx-b300"},
                                              {"GB200", "gb200-nvl72"}, {"GB300", "gb300-nvl72"}};

sim::Algorithm parseAlgorithm(const QString &name)
{
    if (name.startsWith("CollNet"))
        return sim::Algorithm::Sharp;
    return name.startsWith("NVLS") ? sim::Algorithm::Nvls
                                   : sim::algorithmChoices.find(name).value_or(sim::Algorithm::Auto);
}

ClusterMeasurement parseMeasurement(const CsvRow &row)
{
    const auto numberOr = [&](std::size_t column, double defaultValue) {
        return row.text(column).empty() ? defaultValue : row.toNumber(column, 0, 1e12);
    };
    const QString collective = row.toString(CollectiveName).replace('_', '-').replace("alltoall", "all-to-all");
    ClusterMeasurement measurement{
        .run = row.toString(Run),
        .server = serversByGpu.at(row.toString(Gpu)),
        .nodeCount = int(row.toInteger(Nodes, 1, 4096)),
        .isRoce = row.text(FabricKind) == "roce",
        .hasSharp = row.text(Sharp) == "yes",
        .isTuned = row.toString(Note).contains("QPs"), // The source states that it tuned the queue pairs.
        .request = {sim::collectiveNames.find(collective).value(),
                    {std::int64_t(numberOr(Size, double(std::int64_t(8) << 30)))}, // A peak has no size.
                    parseAlgorithm(row.toString(AlgorithmName))},
        .busBandwidth = numberOr(BusBandwidth, 0) * 1e9,
        .time = {numberOr(Time, 0) * 1e-6}};
    if (measurement.request.collective != sim::Collective::AllReduce)
        measurement.request.algorithm = sim::Algorithm::Auto;
    return measurement;
}

std::vector<ClusterMeasurement> readMeasurements(const QString &path)
{
    std::vector<ClusterMeasurement> measurements;
    readCsv(readFile(path).value(),
            {{"run_id"},
             {"gpu"},
             {"nodes"},
             {"fabric"},
             {"sharp"},
             {"collective"},
             {"algorithm"},
             {"bytes"},
             {"time_us"},
             {"busbw_gbs"},
             {"note"}},
            [&](const CsvRow &row) {
                if (!row.text(Note).starts_with('C') && serversByGpu.contains(row.toString(Gpu)))
                    measurements.push_back(parseMeasurement(row));
            });
    return measurements;
}

/// The measured racks ran jobs on 16 of their 18 trays.
sim::Cluster buildMeasuredCluster(const ClusterMeasurement &measurement)
{
    const QString switchModel = measurement.server == "dgx-a100"      ? "qm8700"
                                : measurement.isRoce                  ? "sn5600"
                                : measurement.server.contains("b300") ? "q3400"
                                                                      : "qm9700";
    sim::Cluster cluster = buildPodCluster(measurement.server, measurement.nodeCount, switchModel);
    if (measurement.server.endsWith("nvl72")) {
        const sim::NvlinkDomain model = cluster.domains.front();
        cluster.domains.clear();
        for (const sim::RankId rank : cluster.ranks.ids()) {
            if (std::size_t(rank) % 64 == 0)
                cluster.domains.add({model.name, {}, model.nvlinkRate});
            cluster.domains.back().ranks.push_back(rank);
        }
    }
    return cluster;
}

sim::RunResult predictRun(const ClusterMeasurement &measurement, std::optional<double> latencyScale)
{
    const QString preset = measurement.isRoce ? "roce-ecmp" : measurement.hasSharp ? "ib-sharp" : "ib-adaptive";
    sim::Transport transport =
        sim::loadTransport(preset, {measurement.isTuned ? "nccl=tuned" : "nccl=default"}).value();
    transport.ncclLatencyScale = latencyScale;
    return test::runCollective(buildMeasuredCluster(measurement), transport, measurement.request).value();
}

double computeRelativeError(const ClusterMeasurement &measurement, const sim::RunResult &result)
{
    return (measurement.time.value > 0 ? result.time.value / measurement.time.value
                                       : measurement.busBandwidth / result.busBandwidth.value()) -
           1;
}

bool isOneDomain(const ClusterMeasurement &measurement)
{
    return measurement.nodeCount <= (measurement.server.endsWith("nvl72") ? 16 : 1);
}

/// For each cluster with a 64 KiB all-reduce in one domain, returns the ratio of its time to NCCL's own estimate.
std::map<QString, double> computeLatencyFactors(const std::vector<ClusterMeasurement> &measurements)
{
    std::map<QString, double> factors;
    for (const ClusterMeasurement &measurement : measurements)
        if (isOneDomain(measurement) && measurement.request.size == Bytes{65536})
            factors[measurement.run] = 1 / (1 + computeRelativeError(measurement, predictRun(measurement, 1)));
    return factors;
}

double computeMedianExcluding(const std::map<QString, double> &factors, const QString &run)
{
    std::vector<double> otherFactors;
    for (const auto &[name, factor] : factors)
        if (name != run)
            otherFactors.push_back(factor);
    return computeMedian(otherFactors);
}

QStringList listReportGroups(const ClusterMeasurement &measurement)
{
    const QString size = measurement.request.size >= Bytes{128 << 20} ? ", from 128 MiB" : ", below 128 MiB";
    // The catalogue's NVLink rates are this source's peaks.
    if (measurement.run.startsWith("mleng") && measurement.request.size >= Bytes{128 << 20})
        return {"Not scored: the source of the NVLink rates"};
    QStringList groups{(measurement.nodeCount == 1   ? "1 node"
                        : measurement.nodeCount == 2 ? "2 nodes"
                                                     : "3 or more nodes") +
                       size};
    if (measurement.request.collective == sim::Collective::AllToAll)
        groups << "All-to-all" + size;
    if (measurement.isRoce)
        groups << "RoCE" + size;
    if (measurement.request.size < Bytes{128 << 20})
        groups << (isOneDomain(measurement) ? "One NVLink domain" : "Several domains") + size;
    else
        groups << "All" + size;
    return groups;
}

} // namespace

bool compareWithClusters()
{
    const QString path = findSharedFile("data/nccl-measurements.csv");
    if (path.isEmpty())
        return true;
    std::map<QString, std::vector<double>> errors;
    printHeading("Measurements that are missed by more than 25%", {"Run", "Size", "Error in time"});
    const std::vector<ClusterMeasurement> measurements = readMeasurements(path);
    const std::map<QString, double> factors = computeLatencyFactors(measurements);
    for (const ClusterMeasurement &measurement : measurements) {
        const auto heldOut = factors.contains(measurement.run)
                                 ? std::optional(computeMedianExcluding(factors, measurement.run))
                                 : std::nullopt;
        const double error = computeRelativeError(measurement, predictRun(measurement, heldOut));
        for (const QString &group : listReportGroups(measurement))
            errors[group].push_back(std::abs(error));
        if (std::abs(error) > 0.25)
            printRow({measurement.run, toDisplayString(measurement.request.size), formatPercent(error)});
    }
    printHeading("Measured clusters", {"Group", "Rows", "Median error", "P90 error", "Worst"});
    for (const auto &[name, list] : errors)
        printRow({name, toDisplayString(double(list.size())), formatPercent(computeMedian(list)),
                  formatPercent(percentile90(list)), formatPercent(std::ranges::max(list))});
    printHeading("Latency in one NVLink domain, against NCCL's own figure", {"Run", "Factor"});
    for (const auto &[run, factor] : factors)
        printRow({run, toDisplayString(factor, 2)});
    printRow({"Median", toDisplayString(computeMedianExcluding(factors, {}), 2)});
    return true;
}

} // namespace railyard::bench
