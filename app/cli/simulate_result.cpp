#include "app/cli/simulate_result.h"

#include "sim/report/result_metrics.h"
#include "sim/report/statement_text.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

constexpr std::size_t maxPrintedPorts = 5;
constexpr std::size_t maxJsonPorts = 100;

double toMicroseconds(Seconds time)
{
    return time.value * 1e6;
}

QJsonValue rateToJson(std::optional<double> rate)
{
    return rate ? QJsonValue(*rate / 1e9) : QJsonValue();
}

QJsonObject countersToJson(const sim::CongestionCounters &counters)
{
    return {{"pause_frames", counters.pauseFrames},
            {"paused_us", toMicroseconds(counters.pauseTime)},
            {"credit_wait_us", toMicroseconds(counters.creditWait)},
            {"ecn_marks", counters.marks},
            {"drops", counters.drops}};
}

QJsonArray portsToJson(const sim::RunResult &result)
{
    QJsonArray ports;
    for (const sim::PortCounters &port : std::span(result.ports).first(std::min(maxJsonPorts, result.ports.size()))) {
        QJsonObject json = countersToJson(port.counters);
        json["from"] = port.sender;
        json["to"] = port.receiver;
        json["port"] = port.port;
        json["longest_queue_bytes"] = qint64(port.maxQueue.value);
        ports << json;
    }
    return ports;
}

QJsonArray sweepToJson(const sim::RunResult &result)
{
    QJsonArray rows;
    for (const sim::CollectiveTiming &timing : result.sweep)
        rows << QJsonObject{{"bytes", qint64(timing.size.value)},
                            {"time_us", toMicroseconds(timing.time)},
                            {"algorithm", sim::getAlgorithmName(timing.algorithm)},
                            {"protocol", timing.protocol},
                            {"algbw_gbs", rateToJson(timing.algorithmBandwidth)},
                            {"busbw_gbs", rateToJson(timing.busBandwidth)}};
    return rows;
}

QJsonObject resultToJson(const sim::RunResult &result)
{
    QJsonObject json{
        {"completed", true},
        {"workload", result.workload},
        {"transport", result.transport},
        {"time_us", toMicroseconds(result.time)},
        {"time_range_us", QJsonArray{toMicroseconds(result.seedSpread.min), toMicroseconds(result.seedSpread.max)}},
        {"algorithm", result.algorithm},
        {"protocol", result.protocol},
        {"algbw_gbs", rateToJson(result.algorithmBandwidth)},
        {"busbw_gbs", rateToJson(result.busBandwidth)},
        {"bottleneck", sim::formatBottleneck(result.bottleneck)},
        {"ranks", qint64(result.rankCount)},
        {"sampled", result.isSampled},
        {"median_flow_us", toMicroseconds(result.medianCompletion)},
        {"p99_flow_us", toMicroseconds(result.p99Completion)},
        {"counters", countersToJson(result.counters)},
        {"ports", portsToJson(result)},
        {"hypothetical", result.unsupportedReason.has_value()},
        {"validated", result.errorEstimate.isValidated},
        {"known_error", result.errorEstimate.relativeError},
        {"notes", QJsonArray::fromStringList(sim::collectCaveats(result))}};
    QJsonArray shares;
    for (const auto &[category, time] : result.timeShares)
        shares << QJsonObject{{"name", sim::toDisplayString(category)}, {"time_us", toMicroseconds(time)}};
    json["time_shares"] = shares;
    if (result.flows)
        json["flows"] = qint64(result.flows->flows.size());
    if (result.latency)
        json["latency_range_us"] = QJsonArray{toMicroseconds(result.latency->min), toMicroseconds(result.latency->max)};
    if (result.training) {
        json["exposed_communication_us"] = toMicroseconds(result.training->exposedCommunication);
        json["gpu_utilisation"] = result.training->gpuUtilisation;
    }
    QJsonArray jobs;
    for (const sim::JobTime &job : result.jobs)
        jobs << QJsonObject{
            {"name", job.name}, {"time_us", toMicroseconds(job.time)}, {"alone_us", toMicroseconds(job.isolatedTime)}};
    if (!jobs.isEmpty())
        json["jobs"] = jobs;
    return json;
}

CommandResult makeIncompleteRunResult(const sim::SimulationError &error)
{
    if (error.kind != sim::SimulationError::Kind::Unreachable)
        throw UsageError{error.message};
    QJsonObject json{{"completed", false}, {"bottleneck", error.message}};
    for (const char *key : {"time_us", "algorithm", "algbw_gbs", "busbw_gbs"})
        json[key] = QJsonValue::Null;
    return {json, error.message + '\n', true};
}

} // namespace

CommandResult makeRunResult(const sim::SimulationResult<sim::RunResult> &outcome, bool hasSweep)
{
    if (!outcome)
        return makeIncompleteRunResult(outcome.error());
    const sim::RunResult &result = *outcome;
    QList<QStringList> rows{{Tr::tr("Transport"), result.transport},
                            {Tr::tr("Traffic"), result.workload},
                            {Tr::tr("Time"), toDisplayString(result.time)}};
    for (const sim::ResultMetric &metric : sim::formatMetrics(result))
        for (qsizetype line = 0; line < metric.lines.size(); ++line)
            rows.append({line == 0 ? metric.title : QString(), metric.lines[line]});
    rows.append({Tr::tr("Bottleneck"), sim::formatBottleneck(result.bottleneck)});
    for (const QString &note : sim::collectCaveats(result))
        rows.append({Tr::tr("Note"), note});
    CommandResult commandResult{resultToJson(result), formatTable(rows)};
    if (!result.ports.empty())
        commandResult.text += '\n' + formatTable(sim::buildCountersTable(result, maxPrintedPorts));
    if (result.ports.size() > maxPrintedPorts)
        commandResult.text += Tr::tr("--counters writes these and %Ln more port(s).", nullptr,
                                     int(result.ports.size() - maxPrintedPorts)) +
                              '\n';
    if (hasSweep) {
        commandResult.json["sweep"] = sweepToJson(result);
        commandResult.text += '\n' + formatTable(sim::buildSweepTable(result));
    }
    return commandResult;
}

} // namespace railyard::cli
