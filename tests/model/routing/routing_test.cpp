#include "model/routing/forwarding.h"
#include "model/routing/quotient_graph.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace railyard::test {

class RoutingTest : public QObject {
    Q_OBJECT

    /// Leaves come first, then the spines of each pod, then the cores: `size` for each spine of a pod.
    static SwitchGraph buildFatTree(int pods, int leavesPerPod, int size, int parallel, int removedLinkCount = 0)
    {
        const int leaves = pods * leavesPerPod;
        const int firstCore = leaves + pods * size;
        std::vector<SwitchLink> links;
        IdVector<HostPortId, SwitchId> ports;
        for (int leaf = 0; leaf < leaves; ++leaf) {
            ports.insert(ports.end(), size * parallel, SwitchId(leaf));
            for (int up = 0; up < size * parallel; ++up)
                links.push_back(
                    {SwitchId(leaf), SwitchId(leaves + leaf / leavesPerPod * size + up / parallel), gbps(1)});
        }
        for (int spine = 0; pods > 1 && spine < pods * size; ++spine)
            for (int up = 0; up < size * parallel; ++up)
                links.push_back(
                    {SwitchId(leaves + spine), SwitchId(firstCore + spine % size * size + up / parallel), gbps(1)});
        links.erase(links.begin(), links.begin() + removedLinkCount);
        return {std::size_t(firstCore + (pods > 1 ? size * size : 0)), links, ports};
    }

    static std::vector<ArcId> tracePath(const SwitchGraph &graph, Forwarding &tables, SwitchId from, HostPortId to)
    {
        std::vector<ArcId> arcs;
        for (SwitchId current = from; current != graph.getLeaf(to); current = graph.head(arcs.back()))
            arcs.push_back(tables.getNextArc(current, to));
        return arcs;
    }

private Q_SLOTS:
    void routesFatTreeByLeafPortIndex()
    {
        const SwitchGraph graph = buildFatTree(1, 3, 4, 2);
        NextHops nextHops(graph);
        const auto tables = createStaticForwarding(nextHops);
        for (std::size_t position = 0; position < 8; ++position) {
            // Spine j mod 4 and parallel link j div 4, up from leaf 0 and down to leaf 2.
            const std::size_t link = position % 4 * 2 + position / 4;
            QVERIFY(tracePath(graph, *tables, SwitchId(0), HostPortId(16 + position)) ==
                    std::vector({ArcId(2 * link), ArcId(2 * (16 + link) + 1)}));
        }
    }

    void routesShiftPatternsWithoutCollision()
    {
        for (const SwitchGraph &graph :
             {buildFatTree(1, 6, 4, 2), buildFatTree(4, 3, 3, 1), buildFatTree(3, 2, 2, 2)}) {
            NextHops nextHops(graph);
            const auto tables = createStaticForwarding(nextHops);
            QVERIFY(tables->isFatTree());
            const std::size_t hosts = graph.hostPortCount();
            for (std::size_t shift = 1; shift < hosts; ++shift) {
                std::set<ArcId> used;
                for (std::size_t host = 0; host < hosts; ++host)
                    for (const ArcId arc :
                         tracePath(graph, *tables, graph.getLeaf(HostPortId(host)), HostPortId((host + shift) % hosts)))
                        QVERIFY(used.insert(arc).second);
            }
        }
    }

    void balancesDegradedTreeByMinHop()
    {
        const SwitchGraph graph = buildFatTree(1, 4, 4, 1, 1);
        NextHops nextHops(graph);
        const auto tables = createStaticForwarding(nextHops);
        QVERIFY(!tables->isFatTree());
        std::map<ArcId, int> destinations;
        for (int host = 4; host < 16; ++host)
            ++destinations[tables->getNextArc(SwitchId(0), HostPortId(host))];
        QCOMPARE(destinations.size(), 3); // Twelve destinations over the three uplinks that are left.
        for (const auto &entry : destinations)
            QCOMPARE(entry.second, 4);
    }

    void usesShortestPathsOnRandomGraphs()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const std::size_t count = 2 + random() % 9;
            std::vector distance(count, std::vector<std::size_t>(count, count));
            std::vector<SwitchLink> links(random() % (2 * count));
            for (SwitchLink &link : links) {
                const std::size_t a = random() % count;
                const std::size_t b = random() % count;
                link = {SwitchId(a), SwitchId(b), gbps(1)};
                distance[a][b] = distance[b][a] = 1;
            }
            for (std::size_t via = 0; via < count; ++via) { // Floyd-Warshall is the reference.
                distance[via][via] = 0;
                for (std::size_t a = 0; a < count; ++a)
                    for (std::size_t b = 0; b < count; ++b)
                        distance[a][b] = std::min(distance[a][b], distance[a][via] + distance[via][b]);
            }
            IdVector<HostPortId, SwitchId> ports(2 + random() % 6);
            std::ranges::generate(ports, [&] { return SwitchId(random() % count); });
            const SwitchGraph graph(count, links, ports);
            NextHops nextHops(graph);
            const auto tables = createStaticForwarding(nextHops);
            for (const SwitchId from : ports) {
                for (const HostPortId to : ports.ids()) {
                    const std::size_t expected = distance[std::size_t(from)][std::size_t(ports[to])];
                    QCOMPARE(graph.connectedComponent(from) == graph.connectedComponent(ports[to]), expected < count);
                    if (expected < count)
                        QCOMPARE(tracePath(graph, *tables, from, to).size(), expected);
                }
            }
        }
    }

    void mergesEquivalentSwitches()
    {
        const QuotientGraph quotient = buildQuotientGraph(buildFatTree(4, 3, 3, 1));
        QCOMPARE(quotient.graph.switchCount(), 12 + 4 + 1); // The leaves, the spines of each pod, and the cores.
        QVERIFY(quotient.graph.linkGroups(quotient.switchMap[SwitchId(0)]).front().rate == gbps(3));
        QCOMPARE(buildQuotientGraph(buildFatTree(1, 4, 4, 1, 1)).graph.switchCount(),
                 4 + 2); // The spine that lost a link is not merged.
    }
};
const SuiteRegistration<RoutingTest> routingTest;

} // namespace railyard::test

#include "routing_test.moc"
