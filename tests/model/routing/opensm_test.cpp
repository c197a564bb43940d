#include "model/routing/forwarding.h"
#include "tests/support/external_tools.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace railyard::test {

/// The real subnet manager routes a simulated fabric, over a Unix socket private to this test.
class OpenSmTest : public QObject {
    Q_OBJECT

    /// Switch n is "sN" with the leaves first, and host n is "hN". A leaf's hosts take its first ports.
    struct Tree {
        Tree(int leaves, int spines, int hostsPerLeaf, int parallel) : peers(leaves + spines)
        {
            std::vector<SwitchLink> links;
            IdVector<HostPortId, SwitchId> ports;
            for (int leaf = 0; leaf < leaves; ++leaf) {
                for (int host = 0; host < hostsPerLeaf; ++host) {
                    peers[leaf] << QString("\"h%1\"[1]").arg(ports.size());
                    text += QString("caguid=0x%1\nCa\t1 \"h%2\"\n[1]\t\"s%3\"[%4]\n\n")
                                .arg(0x100000 + 2 * ports.size(), 0, 16)
                                .arg(ports.size())
                                .arg(leaf)
                                .arg(host + 1);
                    ports.add(SwitchId(leaf));
                }
                for (int up = 0; up < spines * parallel; ++up) {
                    const int spine = leaves + up / parallel;
                    portByArc.insert(portByArc.end(), {int(peers[leaf].size()) + 1, int(peers[spine].size()) + 1});
                    peers[leaf] << QString("\"s%1\"[%2]").arg(spine).arg(peers[spine].size() + 1);
                    peers[spine] << QString("\"s%1\"[%2]").arg(leaf).arg(peers[leaf].size());
                    links.push_back({SwitchId(leaf), SwitchId(spine), gbps(1)});
                }
            }
            for (int index = 0; index < leaves + spines; ++index) {
                text += QString("switchguid=0x%1\nSwitch\t%2 \"s%3\"\n")
                            .arg(0x200000 + index, 0, 16)
                            .arg(peers[index].size())
                            .arg(index);
                for (int port = 0; port < peers[index].size(); ++port)
                    text += QString("[%1]\t%2\n").arg(port + 1).arg(peers[index][port]);
                text += '\n';
            }
            graph = SwitchGraph(peers.size(), links, ports);
        }

        std::vector<QStringList> peers;
        IdVector<ArcId, int> portByArc;
        QString text;
        SwitchGraph graph;
    };

    /// Returns the egress port, keyed by switch and host.
    static std::map<std::pair<int, int>, int> readTables(const QString &dump)
    {
        static const QRegularExpression entry(R"(\('s(\d+)'\):|^0x\w+ (\d+) .*'h(\d+)')",
                                              QRegularExpression::MultilineOption);
        std::map<std::pair<int, int>, int> ports;
        int current = 0;
        for (const QRegularExpressionMatch &match : entry.globalMatch(dump)) {
            if (match.hasCaptured(1))
                current = match.captured(1).toInt();
            else
                ports[{current, match.captured(3).toInt()}] = match.captured(2).toInt();
        }
        return ports;
    }

private Q_SLOTS:
    void matchesOpenSmStaticRoutes_data()
    {
        QTest::addColumn<QList<int>>("shape");
        QTest::newRow("one link for each pair") << QList{4, 4, 4, 1};
        QTest::newRow("the 256-GPU pod") << QList{8, 4, 32, 8};
        QTest::newRow("oversubscribed") << QList{4, 2, 8, 2};
        QTest::newRow("hosts that do not divide by spines") << QList{4, 3, 4, 1};
    }
    void matchesOpenSmStaticRoutes()
    {
        if (findProgram("opensm").isEmpty() || findProgram("ibsim").isEmpty())
            QSKIP("This needs the packages opensm and ibsim-utils.");
        QFETCH(QList<int>, shape);
        const Tree tree(shape[0], shape[1], shape[2], shape[3]);
        const TempDirectory directory;
        IbsimFabric(directory, directory.write("fabric.net", tree.text.toLatin1())).runSubnetManager();
        QVERIFY(directory.read("log").contains(
            "ftree tables configured on all switches")); // Otherwise OpenSM fell back to another engine.

        const auto expected = readTables(directory.read("opensm-lfts.dump"));
        NextHops nextHops(tree.graph);
        const auto actual = createStaticForwarding(nextHops);
        for (int leaf = 0; leaf < shape[0]; ++leaf) {
            for (int host = 0; host < shape[0] * shape[2]; ++host) {
                for (auto current = SwitchId(leaf); current != tree.graph.getLeaf(HostPortId(host));) {
                    const ArcId arc = actual->getNextArc(current, HostPortId(host));
                    QCOMPARE(tree.portByArc[arc], expected.at({int(current), host}));
                    current = tree.graph.head(arc);
                }
            }
        }
    }
};
const SuiteRegistration<OpenSmTest> openSmTest;

} // namespace railyard::test

#include "opensm_test.moc"
