#include "sim/studies/measurement_evaluation.h"

#include "model/core/list_format.h"
#include "model/core/parallel_for.h"
#include "model/plan/device_names.h"
#include "sim/network/fault.h"
#include "sim/network/transport.h"
#include "sim/studies/acceptance_run.h"

namespace railyard::sim {
namespace {

/// Below this size a collective's time is mostly latency, for which the model is less accurate.
constexpr Bytes minBandwidthBoundSize{128 << 20};

std::vector<std::pair<QString, int>> matchServers(const Cluster &cluster, const Measurement &measurement, Notes &notes)
{
    const QStringList planned = listServers(cluster);
    const QStringList hosts = measurement.listHosts();
    DeviceNameIndex names;
    for (int index = 0; index < planned.size(); ++index)
        names.add(planned[index], index);
    QStringList unknownHosts;
    std::set<int> claimed; // "gpu1.east" and "gpu1.west" cannot both be the plan's "gpu1".
    for (const QString &host : hosts)
        if (const std::optional<int> index = names.find(host); !index || !claimed.insert(*index).second)
            unknownHosts << host;
    QHash<QString, int> rankCountByHost;
    for (const QString &host : measurement.hostByRank)
        ++rankCountByHost[host];
    if (hosts.isEmpty())
        throw makeInvalidRequestError(Tr::tr("The log lists no ranks, so the participating GPUs are unknown."));
    if (hosts.size() > planned.size())
        throw makeInvalidRequestError(Tr::tr("The test ran on %1 hosts, but the plan has %2 on its fabric.")
                                          .arg(hosts.size())
                                          .arg(planned.size()));
    if (!unknownHosts.isEmpty())
        notes << Note{NoteKind::UnknownHosts, {Plural{int(hosts.size())}, joinTruncated(unknownHosts, 3)}};
    std::vector<std::pair<QString, int>> servers;
    servers.reserve(hosts.size());
    for (int index = 0; index < hosts.size(); ++index)
        servers.emplace_back(planned[unknownHosts.isEmpty() ? *names.find(hosts[index]) : index],
                             rankCountByHost[hosts[index]]);
    return servers;
}

AcceptanceRun makeRunForMeasurement(const Analysis &analysis, const Measurement &measurement, Bytes size, Notes &notes)
{
    const Cluster cluster = buildCluster(analysis);
    if (measurement.isLinkTest) {
        notes << Note{NoteKind::PerftestHostsAssumed};
        return makeLinkRun(analysis.plan(), cluster, size);
    }
    if (!measurement.collective)
        throw makeInvalidRequestError(measurement.test.isEmpty()
                                          ? Tr::tr("The log does not identify the collective. Specify it.")
                                          : Tr::tr("The simulator has no model of %1.").arg(measurement.test));
    return makeCollectiveRun(analysis.plan(), cluster, matchServers(cluster, measurement, notes),
                             *measurement.collective, size);
}

using FaultHypothesis = std::pair<QString, std::function<void(AcceptanceRun &)>>;

void addLinkHypotheses(std::vector<FaultHypothesis> &hypotheses, const AcceptanceRun &healthy)
{
    const Cluster &cluster = healthy.cluster;
    const auto makeSlowLinkFault = [](std::size_t link, double share) {
        return [=](AcceptanceRun &testRun) {
            testRun.cluster = applyDegradation(testRun.cluster, {{link, share}}, false);
        };
    };
    // Skip the first server: it is the root of a tree, and carries half the load of the others.
    const auto remoteRank = std::ranges::find_if(healthy.ranks, [&](RankId rank) {
        return cluster.ranks[rank].server != cluster.ranks[healthy.ranks[0]].server;
    });
    const std::size_t rankIndex =
        remoteRank == healthy.ranks.end() ? 0 : std::size_t(remoteRank - healthy.ranks.begin());
    const RankId first = healthy.ranks[rankIndex];
    if (cluster.ranks[first].ports.isEmpty())
        return;
    const HostPortId port = cluster.ranks[first].ports[0];
    const std::size_t hostLink = cluster.switchLinks.size() + std::size_t(port);
    hypotheses.emplace_back(Tr::tr("One server's link at half its speed"), makeSlowLinkFault(hostLink, 0.5));
    hypotheses.emplace_back(Tr::tr("One server's link at a quarter of its speed"), makeSlowLinkFault(hostLink, 0.25));
    if (const std::size_t uplink = listSwitchLinks(cluster, cluster.graph.getLeaf(port))[0];
        !cluster.findHostPort(uplink))
        hypotheses.emplace_back(Tr::tr("One link between switches at half its speed"), makeSlowLinkFault(uplink, 0.5));
    if (rankIndex + 1 < healthy.ranks.size() &&
        cluster.ranks[healthy.ranks[rankIndex + 1]].server == cluster.ranks[first].server)
        hypotheses.emplace_back(Tr::tr("Two rails swapped on one server"),
                                [first, second = healthy.ranks[rankIndex + 1]](AcceptanceRun &testRun) {
                                    std::swap(testRun.cluster.ranks[first].ports, testRun.cluster.ranks[second].ports);
                                    for (const RankId rank : {first, second})
                                        for (const HostPortId moved : testRun.cluster.ranks[rank].ports)
                                            testRun.cluster.ports[moved].rank = rank;
                                });
}

std::vector<FaultHypothesis> listHypotheses(const AcceptanceRun &healthy, const Measurement &measurement)
{
    const Transport transport = parseRequest(healthy.cluster, healthy.options).transport;
    const auto makeOptionOverride = [](const Options &changes) {
        return [=](AcceptanceRun &testRun) {
            for (const auto &[key, value] : changes)
                testRun.options[key] = value;
        };
    };
    std::vector<FaultHypothesis> hypotheses;
    addLinkHypotheses(hypotheses, healthy);
    constexpr int smallMtu = 1024;
    const int mtu = measurement.mtu.value_or(smallMtu);
    hypotheses.emplace_back(Tr::tr("A small MTU: %1 bytes of payload").arg(mtu),
                            makeOptionOverride({{"set.mtu", QString::number(mtu)}}));
    if (measurement.isLinkTest)
        return hypotheses;
    const bool isEthernet = transport.requirements.protocol == Protocol::Ethernet;
    const QString collisions =
        isEthernet ? Tr::tr("ECMP collisions") : Tr::tr("Collisions on static routes, with adaptive routing off");
    const QString routing = isEthernet ? "ecmp" : "static";
    hypotheses.emplace_back(collisions, makeOptionOverride({{"set.load-balancing", routing}}));
    hypotheses.emplace_back(Tr::tr("%1, and random rank placement").arg(collisions),
                            makeOptionOverride({{"set.load-balancing", routing}, {"placement", "random"}}));
    hypotheses.emplace_back(Tr::tr("NCCL left at its default settings"), makeOptionOverride({{"set.nccl", "default"}}));
    if (transport.hasSharp)
        hypotheses.emplace_back(Tr::tr("SHARP off"), makeOptionOverride({{"set.sharp", "false"}}));
    return hypotheses;
}

std::vector<CandidateCause> evaluateHypotheses(const AcceptanceRun &healthy, const Measurement &measurement,
                                               const MeasurementEvaluation &evaluation, const RunOptions &runOptions)
{
    const std::vector<FaultHypothesis> hypotheses = listHypotheses(healthy, measurement);
    std::vector<CandidateCause> candidates(hypotheses.size());
    parallelFor(hypotheses.size(), runOptions.progress, [&](std::size_t index) {
        AcceptanceRun testRun = healthy;
        hypotheses[index].second(testRun);
        const SimulationResult<RunResult> result =
            runSimulation(testRun.cluster, testRun.options, {.progress = runOptions.progress.withoutListener()});
        const double rate = result ? result->busBandwidth.value_or(0) : 0;
        candidates[index] = {hypotheses[index].first, rate,
                             std::abs(rate - evaluation.measured) <= evaluation.relativeError * evaluation.measured};
    });
    std::erase_if(candidates, [](const CandidateCause &cause) { return cause.rate <= 0; });
    std::ranges::stable_sort(candidates, {},
                             [&](const CandidateCause &cause) { return std::abs(cause.rate - evaluation.measured); });
    for (CandidateCause &candidate : candidates) // A fault with a negligible effect cannot explain the shortfall.
        candidate.matchesMeasurement &=
            evaluation.predicted - candidate.rate > (evaluation.predicted - evaluation.measured) / 2;
    return candidates;
}

std::vector<MeasurementEvaluation::Point> computePredictedCurve(AcceptanceRun testRun, const RunResult &result,
                                                                const Measurement &measurement,
                                                                const RunOptions &runOptions)
{
    const Bytes smallest = std::ranges::min(measurement.rows, {}, &Measurement::Row::size).size;
    double smallError = result.errorEstimate.relativeError;
    if (!measurement.isLinkTest && smallest < minBandwidthBoundSize) {
        testRun.options["size"] = QString::number(std::max<std::int64_t>(smallest.value, 1));
        smallError = testRun.simulate(runOptions).errorEstimate.relativeError;
    }
    std::vector<MeasurementEvaluation::Point> curve;
    for (const CollectiveTiming &timing : result.sweep)
        if (timing.size * 2 > smallest && timing.size < result.size)
            curve.push_back({timing.size, timing.busBandwidth,
                             timing.size < minBandwidthBoundSize ? smallError : result.errorEstimate.relativeError});
    curve.push_back({result.size, *result.busBandwidth, result.errorEstimate.relativeError});
    return curve;
}

void addCaveats(MeasurementEvaluation &evaluation, const Measurement &measurement, const RunResult &result)
{
    Notes &notes = evaluation.notes;
    if (measurement.hasWrongResults)
        notes << Note{NoteKind::WrongTestResults};
    if (!measurement.isComplete)
        notes << Note{NoteKind::IncompleteTestRun};
    if (!measurement.isLinkTest && evaluation.size < minBandwidthBoundSize)
        notes << Note{NoteKind::TestSizeTooSmall};
    if (evaluation.measured > evaluation.predicted * (1 + evaluation.relativeError) / (1 - evaluation.relativeError))
        notes << Note{NoteKind::MeasurementAbovePrediction};
    if (!evaluation.candidates.empty() &&
        std::ranges::none_of(evaluation.candidates, &CandidateCause::matchesMeasurement))
        notes << Note{NoteKind::NoCandidateCause};
    notes << Note{NoteKind::PredictedWith, {TransportName{result.transport}}} << result.errorEstimate.basis;
}

} // namespace

QString formatTestRate(double bytesPerSecond, bool isLinkTest)
{
    const double value = bytesPerSecond * (isLinkTest ? 8e-9 : 1e-9);
    return (isLinkTest ? Tr::tr("%1 Gb/s") : Tr::tr("%1 GB/s"))
        .arg(toDisplayString(value, value >= 100  ? 0
                                    : value >= 10 ? 1
                                                  : 2));
}

QString MeasurementEvaluation::formatSummary(bool isLinkTest) const
{
    return Tr::tr("%1: %2 at %3 is %4% of the predicted %5. The pass threshold is %6%.")
        .arg(passes ? Tr::tr("PASS") : Tr::tr("FAIL"), formatTestRate(measured, isLinkTest), toDisplayString(size),
             toDisplayString(std::floor(percentOfPredicted())), formatTestRate(predicted, isLinkTest),
             toCanonicalString(passPercent));
}

StoredSheet MeasurementEvaluation::buildCandidateSheet(bool isLinkTest) const
{
    StoredSheet sheet({{"candidate", Tr::tr("Candidate cause")},
                       {"would_give", Tr::tr("Predicted result"), true},
                       {"fit", Tr::tr("Match with measurement")}});
    for (const CandidateCause &candidate : candidates)
        sheet.addRow({candidate.cause, formatTestRate(candidate.rate, isLinkTest),
                      candidate.matchesMeasurement ? Tr::tr("consistent")
                      : candidate.rate > measured  ? Tr::tr("effect too small")
                                                   : Tr::tr("effect too large")});
    return sheet;
}

SimulationResult<MeasurementEvaluation> evaluateMeasurement(const Analysis &analysis, const Measurement &measurement,
                                                            const PassThresholds &thresholds,
                                                            const RunOptions &runOptions)
{
    return catchSimulationError([&] {
        // Of rows with the largest size, as from a repeated test, the slowest counts.
        const Measurement::Row largest = std::ranges::max(
            measurement.rows, {}, [](const Measurement::Row &row) { return std::pair(row.size, -row.rate); });
        MeasurementEvaluation evaluation{.size = largest.size,
                                         .measured = largest.rate,
                                         .passPercent = measurement.isLinkTest ? thresholds.linkPercent
                                                                               : thresholds.collectivePercent};
        const AcceptanceRun healthy = makeRunForMeasurement(analysis, measurement, largest.size, evaluation.notes);
        const RunResult result = healthy.simulate({runOptions.progress.createSubrange(0, 0.2)});
        evaluation.predicted = *result.busBandwidth;
        evaluation.relativeError = result.errorEstimate.relativeError;
        evaluation.maxRate = healthy.computeMaxBusBandwidth(analysis, result);
        evaluation.curve =
            computePredictedCurve(healthy, result, measurement, {runOptions.progress.createSubrange(0.2, 0.3)});
        const bool isBelowThreshold = evaluation.percentOfPredicted() < evaluation.passPercent;
        evaluation.passes = !isBelowThreshold && !measurement.hasWrongResults && measurement.isComplete;
        if (isBelowThreshold)
            evaluation.candidates =
                evaluateHypotheses(healthy, measurement, evaluation, {runOptions.progress.createSubrange(0.3, 1)});
        addCaveats(evaluation, measurement, result);
        return evaluation;
    });
}

} // namespace railyard::sim
