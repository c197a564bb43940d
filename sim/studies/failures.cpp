#include "sim/studies/failures.h"

#include "model/core/parallel_for.h"
#include "sim/run/traffic.h"
#include "sim/studies/failure_probe.h"

#include <mutex>

namespace railyard::sim {
namespace {

constexpr std::size_t failuresPerBatch = 32;

struct FailureCase {
    FailureResult failure;
    std::vector<std::size_t> links;
};

QString toFaultToken(QString name)
{
    return name.remove(' ');
}

void addSwitchCases(const Cluster &cluster, SwitchId id, std::vector<FailureCase> &cases)
{
    const QString &name = cluster.switchNames[id];
    const std::vector<std::size_t> links = listSwitchLinks(cluster, id);
    if (name.isEmpty() || links.empty())
        return;
    cases.push_back({{name, "dead-switch " + toFaultToken(name), true}, links});
    if (const LinkProperties &properties = cluster.linkProperties(links.front()); properties.planLinkIndex >= 0)
        cases.back().failure.device =
            properties.senders[cluster.senderName(DirectedLink(2 * links.front())) == name ? 0 : 1];
    for (const ParallelLinkGroup &linkGroup : cluster.graph.linkGroups(id)) {
        const QString &peerName = cluster.switchNames[linkGroup.to];
        for (std::size_t index = 0; id < linkGroup.to && index < linkGroup.arcs.size(); ++index)
            cases.push_back(
                {{linkGroup.arcs.size() > 1 ? Tr::tr("%1 – %2, link %3").arg(name, peerName, QString::number(index + 1))
                                            : Tr::tr("%1 – %2").arg(name, peerName),
                  QString("dead-link %1 %2 first=%3")
                      .arg(toFaultToken(name), toFaultToken(peerName), QString::number(index))},
                 {std::size_t(linkGroup.arcs[index]) / 2}});
    }
}

std::vector<FailureCase> listFailureCases(const Cluster &cluster)
{
    std::vector<FailureCase> cases;
    for (const SwitchId id : cluster.switchNames.ids())
        addSwitchCases(cluster, id, cases);
    for (const RankId id : cluster.ranks.ids()) {
        const Rank &rank = cluster.ranks[id];
        for (qsizetype index = 0; index < rank.ports.size(); ++index) {
            const QString &leaf = cluster.switchNames[cluster.graph.getLeaf(rank.ports[index])];
            cases.push_back({{leaf.isEmpty() ? rank.name : Tr::tr("%1 – %2").arg(rank.name, leaf),
                              QString("dead-link %1 first=%2").arg(toFaultToken(rank.name), QString::number(index))},
                             {cluster.switchLinks.size() + std::size_t(rank.ports[index])}});
        }
    }
    for (FailureCase &failureCase : cases)
        for (const std::size_t link : failureCase.links)
            if (const int planLink = cluster.linkProperties(link).planLinkIndex; planLink >= 0)
                failureCase.failure.planLinks.push_back(planLink);
    return cases;
}

/// Returns the subset of `options` that applies to a single collective.
Options filterCollectiveOptions(Options options, Notes &notes)
{
    const std::size_t originalCount = options.size();
    const bool isCollective = listApplicableTrafficOptions(options).contains("collective");
    const QStringList keptKeys =
        QStringList{"placement"} + (isCollective ? QStringList{"collective", "size", "algorithm"} : QStringList());
    std::erase_if(
        options, [&](const auto &option) { return isTrafficOption(option.first) && !keptKeys.contains(option.first); });
    if (options.size() < originalCount)
        notes << Note{NoteKind::WorkloadReplaced};
    return options;
}

/// Static link faults are part of the baseline.
Cluster applyStaticFaults(const Cluster &cluster, const SimulationRequest &request, Notes &notes)
{
    LinkDegradation degradation;
    for (const Fault &fault : request.faults) {
        notes << (fault.isStaticLinkFault() ? Note{NoteKind::FaultApplied, {fault.text}}
                                            : Note{NoteKind::FaultExcluded, {fault.text}});
        if (fault.isStaticLinkFault())
            addDegradation(degradation, fault);
    }
    return applyDegradation(cluster, degradation, request.transport.spraysPackets());
}

/// A probe is mutated during evaluation, so each thread takes a separate one from the pool.
class ProbePool {
public:
    ProbePool(const RunSetup &setup, const TaskGraph &graph) : m_setup(setup), m_graph(graph) {}

    template <typename Work>
    void withProbe(Work work)
    {
        std::unique_lock lock(m_mutex);
        std::unique_ptr<FailureProbe> probe;
        if (!m_idle.empty()) {
            probe = std::move(m_idle.back());
            m_idle.pop_back();
        }
        lock.unlock();
        if (!probe)
            probe = std::make_unique<FailureProbe>(m_setup, m_graph);
        work(*probe);
        lock.lock();
        m_idle.push_back(std::move(probe));
    }

private:
    const RunSetup &m_setup;
    const TaskGraph &m_graph;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<FailureProbe>> m_idle;
};

void evaluateFailure(FailureProbe &probe, FailureCase &failureCase)
{
    const SimulationResult<FailureProbe::FailureImpact> impact =
        catchSimulationError([&] { return probe.simulateFailure(failureCase.links); });
    if (!impact) {
        failureCase.failure.errorMessage = impact.error().message;
        return;
    }
    failureCase.failure.time = impact->time;
    failureCase.failure.reroutedConnectionCount = impact->reroutedConnectionCount;
}

} // namespace

SimulationResult<FailureStudy> studyFailures(const Analysis &analysis, const Options &options,
                                             const RunOptions &runOptions)
{
    return studyFailures(buildCluster(analysis), options, runOptions);
}

SimulationResult<FailureStudy> studyFailures(const Cluster &cluster, const Options &options,
                                             const RunOptions &runOptions)
{
    return catchSimulationError([&] {
        FailureStudy study;
        const SimulationRequest request = parseRequest(cluster, filterCollectiveOptions(options, study.notes));
        const Transport &transport = request.transport;
        const Cluster base = applyStaticFaults(cluster, request, study.notes);
        const RunSetup setup{base, transport, {}, request.seed};
        const TaskGraph graph = buildTaskGraph(base, request);
        ProbePool pool(setup, graph);
        pool.withProbe([&](FailureProbe &probe) { study.baseline = probe.simulateFailure({}).time; });

        std::vector<FailureCase> cases = listFailureCases(base);
        const std::size_t batchCount = cases.size() / failuresPerBatch + 1;
        parallelFor(batchCount, runOptions.progress, [&](std::size_t batch) {
            pool.withProbe([&](FailureProbe &probe) {
                for (std::size_t index = batch; index < cases.size(); index += batchCount) {
                    runOptions.progress.throwIfCancelled();
                    evaluateFailure(probe, cases[index]);
                }
            });
        });

        study.workload = graph.jobs.front().name;
        study.transport = transport.name;
        for (FailureCase &failureCase : cases)
            study.failures.push_back(std::move(failureCase.failure));
        // Rounding errors must not reorder failures with equal impact.
        std::ranges::stable_sort(study.failures, std::greater(), [&](const FailureResult &failure) {
            return failure.time ? std::round(failure.time->value / study.baseline.value * 1e6) : unlimited;
        });
        study.notes << Note{NoteKind::FailureBeforeStart};
        if (graph.operations.front().request.collective != Collective::AllToAll)
            study.notes << Note{NoteKind::PartialRerouting};
        if (transport.hasRandomPaths())
            study.notes << Note{NoteKind::RandomRerouting};
        if (const std::optional<Note> reason = findUnsupportedReason(transport, cluster.hardware))
            study.notes << *reason;
        return study;
    });
}

} // namespace railyard::sim
