#include "sim/report/result_metrics.h"

#include "sim/report/statement_text.h"

namespace railyard::sim {
namespace {

QString formatCeiledCount(double count)
{
    return toDisplayString(std::ceil(count));
}

QStringList describeCongestion(const CongestionCounters &counters)
{
    QStringList parts;
    if (counters.pauseTime > Seconds())
        parts << Tr::tr("paused for %1, at least %2 pause frames")
                     .arg(toDisplayString(counters.pauseTime), formatCeiledCount(counters.pauseFrames));
    if (counters.creditWait > Seconds())
        parts << Tr::tr("credit-stalled for %1").arg(toDisplayString(counters.creditWait));
    if (counters.marks > 0)
        parts << Tr::tr("about %1 ECN marks").arg(formatCeiledCount(counters.marks));
    if (counters.drops > 0)
        parts << Tr::tr("about %1 packets dropped or trimmed").arg(formatCeiledCount(counters.drops));
    return parts.isEmpty() ? QStringList{Tr::tr("no PFC pauses, credit stalls, ECN marks or drops")} : parts;
}

} // namespace

std::vector<ResultMetric> formatMetrics(const RunResult &result)
{
    std::vector<ResultMetric> metrics;
    const auto addMetric = [&](const QString &title, const QStringList &lines, bool isHeadline = false) {
        if (!lines.isEmpty())
            metrics.push_back({title, lines, isHeadline});
    };
    const auto formatRate = [](double bytesPerSecond) {
        return Tr::tr("%1 GB/s").arg(toDisplayString(bytesPerSecond / 1e9, 1));
    };
    if (result.flows && result.busBandwidth) {
        addMetric(Tr::tr("Throughput"), {Tr::tr("%1 Gb/s").arg(toDisplayString(*result.busBandwidth * 8e-9, 1))}, true);
    } else if (result.busBandwidth && result.algorithmBandwidth) {
        addMetric(Tr::tr("Bus bandwidth"), {formatRate(*result.busBandwidth)}, true);
        addMetric(Tr::tr("Algorithm"), {(result.algorithm + ' ' + result.protocol).trimmed()}, true);
        addMetric(Tr::tr("Algorithm bandwidth"), {formatRate(*result.algorithmBandwidth)});
    }
    if (result.training) {
        addMetric(Tr::tr("GPU utilisation"),
                  {Tr::tr("%1%").arg(toDisplayString(100 * result.training->gpuUtilisation, 1))}, true);
        addMetric(Tr::tr("Exposed communication"), {toDisplayString(result.training->exposedCommunication)});
    }
    if (toDisplayString(result.seedSpread.min) != toDisplayString(result.seedSpread.max))
        addMetric(
            Tr::tr("Run-to-run variation"),
            {Tr::tr("%1 to %2").arg(toDisplayString(result.seedSpread.min), toDisplayString(result.seedSpread.max))},
            true);
    QStringList jobs;
    for (const JobTime &job : result.jobs)
        jobs << Tr::tr("%1 (%2 in isolation) for %3")
                    .arg(toDisplayString(job.time), toDisplayString(job.isolatedTime), job.name);
    addMetric(Tr::tr("Jobs"), jobs);
    QStringList shares;
    for (const auto &[category, time] : result.timeShares)
        shares << Tr::tr("%1: %2").arg(toDisplayString(category), toDisplayString(time));
    addMetric(Tr::tr("Time breakdown"), shares);
    if (!result.completionPercentiles.empty())
        addMetric(Tr::tr("Flow completion time (FCT)"),
                  {Tr::tr("median %1, p99 %2")
                       .arg(toDisplayString(result.medianCompletion), toDisplayString(result.p99Completion))});
    if (result.latency && result.latency->max > Seconds())
        addMetric(
            Tr::tr("NIC-to-NIC latency"),
            {Tr::tr("min %1, max %2").arg(toDisplayString(result.latency->min), toDisplayString(result.latency->max))});
    addMetric(Tr::tr("All ports combined"), describeCongestion(result.counters));
    return metrics;
}

QStringList collectCaveats(const RunResult &result)
{
    return formatNotes(Notes(result.unsupportedReason ? Notes{*result.unsupportedReason} : Notes())
                       << result.errorEstimate.basis << result.notes);
}

QList<QStringList> buildSweepTable(const RunResult &result)
{
    QList<QStringList> rows{
        {Tr::tr("Size"), Tr::tr("Algorithm"), Tr::tr("Time (µs)"), Tr::tr("algbw (GB/s)"), Tr::tr("busbw (GB/s)")}};
    for (const CollectiveTiming &timing : result.sweep)
        rows << QStringList{
            toDisplayString(timing.size), (getAlgorithmName(timing.algorithm) + ' ' + timing.protocol).trimmed(),
            toDisplayString(timing.time.value * 1e6, 1), toDisplayString(timing.algorithmBandwidth / 1e9, 2),
            toDisplayString(timing.busBandwidth / 1e9, 2)};
    return rows;
}

QList<QStringList> buildCountersTable(const RunResult &result, std::size_t maxPorts)
{
    QList<QStringList> rows{{Tr::tr("Port"), Tr::tr("To"), Tr::tr("Paused"), Tr::tr("Credit stall"),
                             Tr::tr("ECN marks"), Tr::tr("Drops"), Tr::tr("Peak queue depth")}};
    const auto formatTime = [](Seconds duration) {
        return duration > Seconds() ? toDisplayString(duration) : toDisplayString(0.0);
    };
    for (const PortCounters &port : std::span(result.ports).first(std::min(maxPorts, result.ports.size())))
        rows << QStringList{port.port.isEmpty() ? port.sender : port.port,
                            port.receiver,
                            formatTime(port.counters.pauseTime),
                            formatTime(port.counters.creditWait),
                            formatCeiledCount(port.counters.marks),
                            formatCeiledCount(port.counters.drops),
                            Tr::tr("%1 kB").arg(toDisplayString(double(port.maxQueue.value) / 1e3))};
    return rows;
}

QString describeComparison(const RunResult &lhs, const RunResult &rhs)
{
    const RunResult &slower = rhs.time >= lhs.time ? rhs : lhs;
    const RunResult &faster = rhs.time >= lhs.time ? lhs : rhs;
    const double ratio = faster.time > Seconds() ? slower.time.value / faster.time.value : 1;
    if (ratio < tiedRatio)
        return Tr::tr("No significant difference: the results are within %1% of each other.")
            .arg(toDisplayString(std::max(1.0, std::ceil(100 * (ratio - 1)))));
    QString difference = ratio < 1.5 ? Tr::tr("%1 takes %2% longer than %3.")
                                           .arg(getTransportTitle(slower.transport), toDisplayString(100 * (ratio - 1)),
                                                getTransportTitle(faster.transport))
                                     : Tr::tr("%1 takes %2 times as long as %3.")
                                           .arg(getTransportTitle(slower.transport), toDisplayString(ratio, 1),
                                                getTransportTitle(faster.transport));
    if (!isTie(lhs, rhs))
        return difference;
    return slower.seedSpread.min <= faster.seedSpread.max
               ? Tr::tr("No significant difference: %1 That is within the run-to-run variation.").arg(difference)
               : Tr::tr("No significant difference: %1 That is within the known model error.").arg(difference);
}

QString describeProgressAt(const PlaybackRun &run, const PlaybackRun *comparedRun, Seconds time)
{
    const Seconds runTime = run.result.time;
    const Seconds comparedTime = comparedRun ? comparedRun->result.time : runTime;
    if (time < std::min(runTime, comparedTime))
        return {};
    if (time < runTime)
        return Tr::tr("%1 remaining").arg(toDisplayString(runTime - time));
    const Seconds gap{std::abs((runTime - comparedTime).value)};
    if (!comparedRun || gap == Seconds{})
        return Tr::tr("Done in %1").arg(toDisplayString(runTime));
    if (isTie(run.result, comparedRun->result))
        return Tr::tr("Done in %1: no significant difference (%2)").arg(toDisplayString(runTime), toDisplayString(gap));
    return runTime < comparedTime ? Tr::tr("Done in %1: %2 faster, %3% less time")
                                        .arg(toDisplayString(runTime), toDisplayString(gap),
                                             toDisplayString(100 * gap.value / comparedTime.value))
                                  : Tr::tr("Done in %1: %2 slower").arg(toDisplayString(runTime), toDisplayString(gap));
}

} // namespace railyard::sim
