#include "model/formats/csv_reader.h"
#include "model/formats/file_io.h"
#include "tests/bench/bench.h"
#include "tests/sim/runs.h"

namespace railyard::bench {
namespace {

struct PacketRow {
    QString name;
    QString transport;
    QString metric; ///< "last", "mean" or "flow:ID".
    sim::LeafSpineShape shape;
    double measured = 0;
    double error = 0;
};

std::vector<PacketRow> readPacketRows(const QString &path)
{
    std::vector<PacketRow> rows;
    readCsv(readFile(path).value(),
            {{"case"}, {"transport"}, {"metric"}, {"leaves"}, {"spines"}, {"hosts_per_leaf"}, {"gbps"}, {"median_us"}},
            [&](const CsvRow &row) {
                const auto readCount = [&](std::size_t column) { return int(row.toInteger(column, 1, 4096)); };
                rows.push_back({row.toString(0),
                                row.toString(1),
                                row.toString(2),
                                {readCount(3), readCount(4), readCount(5), gbps(readCount(6))},
                                row.toNumber(7, 0, 1e9) * 1e-6});
            });
    return rows;
}

double extractMetric(const sim::RunResult &result, const QString &metric)
{
    if (metric.startsWith("flow:"))
        return result.flows->finishTimes[metric.section(':', 1).toUInt()].value;
    Seconds sum;
    for (const Seconds finish : result.flows->finishTimes)
        sum += finish;
    return metric == "mean" ? sum.value / double(result.flows->finishTimes.size()) : result.time.value;
}

double predictMedianTime(const PacketRow &row)
{
    const sim::Cluster cluster = sim::buildCluster(row.shape);
    const auto flows =
        sim::readFlowList(findSharedFile("data/packet-cases/" + row.name + ".csv"), cluster.ranks.size());
    const auto transport = sim::loadTransport(RAILYARD_SOURCE_DIR "/tests/bench/transports/" + row.transport + ".yaml");
    std::vector<double> times;
    for (std::uint64_t seed = 1; seed <= 15; ++seed)
        times.push_back(
            extractMetric(test::runFlowList(cluster, transport.value(), flows.value(), seed).value(), row.metric));
    return computeMedian(times);
}

} // namespace

bool compareWithPacketRuns()
{
    const QString path = findSharedFile("data/packet-cases/results.csv");
    if (path.isEmpty())
        return true;
    std::vector<PacketRow> rows = readPacketRows(path);
    std::map<QString, std::vector<double>> errors;
    for (PacketRow &row : rows) {
        row.error = predictMedianTime(row) / row.measured - 1;
        errors[row.transport].push_back(std::abs(row.error));
        errors["All"].push_back(std::abs(row.error));
        if (row.transport == "roce-pfc" && row.metric.startsWith("flow:"))
            errors["roce-pfc, single flows"].push_back(std::abs(row.error));
    }
    printHeading("Packet-level simulators", {"Set-up", "Rows", "Median error", "P90 error", "Within 25%", "Worst"});
    for (const auto &[name, list] : errors)
        printRow({name, toDisplayString(double(list.size())), formatPercent(computeMedian(list)),
                  formatPercent(percentile90(list)),
                  toDisplayString(double(std::ranges::count_if(list, [](double error) { return error <= 0.25; }))),
                  formatPercent(std::ranges::max(list))});
    printHeading("Rows that miss by more than 25%", {"Set-up", "Case", "Metric", "Packet-level", "Error"});
    std::ranges::stable_sort(rows, {}, &PacketRow::transport);
    for (const PacketRow &row : rows)
        if (std::abs(row.error) > 0.25)
            printRow({row.transport, row.name, row.metric, toDisplayString(Seconds{row.measured}),
                      formatPercent(row.error)});
    return true;
}

} // namespace railyard::bench
