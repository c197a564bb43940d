#pragma once

#include "model/analysis/analysis.h"
#include "model/generator/pod.h"
#include "tests/sim/runs.h"

#include <QTest>

namespace railyard::test {

inline sim::Cluster makeLeafSpine(int leafCount, int spineCount, int hostsPerLeaf)
{
    return sim::buildCluster({leafCount, spineCount, hostsPerLeaf, gbps(400)});
}
inline constexpr double lineRate = 50e9; ///< Bytes per second at 400G.

inline sim::Transport loadPreset(const QString &preset, const QStringList &overrides = {})
{
    return sim::loadTransport(preset, overrides).value();
}

/// Sixteen servers with two GPUs each. A rail has four leaves, and each leaf two links to each of two spines.
inline sim::Cluster makeSmallRailFabric()
{
    sim::Cluster cluster = makeLeafSpine(8, 2, 4);
    std::vector<SwitchLink> links = cluster.graph.links();
    links.insert(links.end(), cluster.graph.links().begin(), cluster.graph.links().end());
    cluster.switchLinks.resize(links.size(), {gbps(400)});
    IdVector<HostPortId, SwitchId> portLeaves;
    for (const HostPortId port : cluster.ports.ids())
        portLeaves.add(cluster.graph.getLeaf(port));
    cluster.graph = SwitchGraph(10, links, portLeaves);
    cluster.domains.clear();
    for (int server = 0; server < 16; ++server)
        cluster.domains.add({QString("server %1").arg(server), {sim::RankId(server), sim::RankId(16 + server)}, 300e9});
    return cluster;
}

inline sim::RunResult runOrAbort(const sim::Cluster &cluster, const Options &options, bool isTraced = false)
{
    const sim::SimulationResult<sim::RunResult> result = sim::runSimulation(cluster, options, {.isTraced = isTraced});
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

inline sim::RunResult runTraced(const sim::Cluster &cluster, const Options &options)
{
    return runOrAbort(cluster, options, true);
}

inline sim::DirectedLink findLinkBetween(const sim::Trace &trace, const QString &from, const QString &to)
{
    const std::vector<sim::DirectedLink> links = trace.links.ids();
    return *std::ranges::find_if(links, [&](sim::DirectedLink link) {
        return trace.links[link].sender == from && trace.links[reverseDirection(link)].sender == to;
    });
}

} // namespace railyard::test

#define COMPARE_NEAR(actual, expected, share)                                                                          \
    QVERIFY2(                                                                                                          \
        std::abs((actual) - (expected)) <= (share) * (expected),                                                       \
        qPrintable(QString("%1 is not near %2").arg(double(actual), 0, 'g', 10).arg(double(expected), 0, 'g', 10)))
