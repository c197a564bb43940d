#include "tests/sim/fixtures.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

class SimReadersTest : public QObject {
    Q_OBJECT

    static inline const QByteArray header = "id,src,dst,bytes,start_us,after\n";

private Q_SLOTS:
    void readsFlowsInCommonCsvDialects_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = header + "0,0,1,4096,0,\n1,1,2,1000000,2.5,0\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("mark and CRLF") << "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("tabs") << QByteArray(clean).replace(',', '\t');
        QTest::newRow("decimal comma") << QByteArray(clean).replace(',', ';').replace('.', ',');
        QTest::newRow("title and empty rows") << "Flows, May\n\n" + QByteArray(clean).replace("\n", "\n,,,,,\n");
        QTest::newRow("names, order and case")
            << QByteArray("Note,After,Start us,Bytes,DST,SRC,ID\n\"a,\nb\",,,4096,1,0,x\n, x ,2.5,1e6,2,1,y");
    }
    void readsFlowsInCommonCsvDialects()
    {
        QFETCH(QByteArray, text);
        const Result<FlowList> flows = readFlowList(TempDirectory().write("flows.csv", text), 3);
        VERIFY_OK(flows);
        QCOMPARE(flows->size(), 2);
        const Transfer &last = flows->transfers.back();
        QVERIFY(last.source == RankId(1) && last.destination == RankId(2) && last.size == Bytes{1'000'000});
        QCOMPARE(last.earliestStart.value, 2.5e-6);
        QVERIFY(flows->dependencies.size() == 1 && flows->dependencies[0].predecessor == 0 &&
                flows->dependencies[0].successor == 1);
    }

    void rejectsInvalidFlows_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "flows.csv: The file is empty";
        QTest::newRow("foreign") << QByteArray("%PDF-1.4\n\"\x01") << "flows.csv: No header row found";
        QTest::newRow("no rows") << header << "no flows";
        QTest::newRow("missing column") << QByteArray("id,src,dst,start_us\n")
                                        << "line 1: Columns missing from the header: bytes";
        QTest::newRow("cut short") << header + "0,0,1,10,0,\n1,0,1,40" << "line 3: The row ends before";
        QTest::newRow("open quote") << header + "0,0,1,10,0,\"1\n" << "line 2: Unclosed quotation mark";
        QTest::newRow("host") << header + "0,0,3,10,0,\n"
                              << R"(line 2: "3" in the column "dst" is not an integer from 0 to 2)";
        QTest::newRow("unit") << header + "0,0,1,10 MB,0,\n" << "is not a valid number";
        QTest::newRow("negative") << header + "0,0,1,10,-1,\n" << "\"start_us\" is not a number from 0";
        QTest::newRow("thousands") << header + "0,0,1,1.000,0,\n" << "could mark thousands or decimals";
        QTest::newRow("bare commas") << header + "0,0,1,1,048,576,0,\n" << "more cells than the 6 in the header";
        QTest::newRow("loop") << header + "0,1,1,10,0,\n" << "the same host";
        QTest::newRow("twice") << header + "0,0,1,10,0,\n0,0,1,10,0,\n" << "line 3: The id \"0\" is used twice";
        QTest::newRow("unknown") << header + "0,0,1,10,0,7\n" << R"(line 2: "after" names "7")";
        QTest::newRow("circle") << header + "0,0,1,10,0,1\n1,0,1,10,0,0\n" << "form a cycle";
    }
    void rejectsInvalidFlows()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Result<FlowList> flows = readFlowList(TempDirectory().write("flows.csv", text), 3);
        QVERIFY(!flows);
        QVERIFY2(flows.error().contains(cause), qPrintable(flows.error()));
    }

    void derivesTransportFileFromPreset()
    {
        const Result<Transport> loaded =
            loadTransport(TempDirectory().write("mine.yaml", "like: roce-ecmp\nmtu: 1024\nqps: 2\n"), {"qps=8"});
        VERIFY_OK(loaded);
        QCOMPARE(loaded->name, "mine");
        QCOMPARE(loaded->queuePairCount, 8);
        COMPARE_NEAR(loaded->payloadShare(), 0.926, 1e-3); // The published share of RoCE at this MTU.
    }

    void rejectsInvalidSettings()
    {
        QVERIFY(
            loadTransport(TempDirectory().write("t.yaml", "mtu: 4096\nmut: 1\n")).error().contains("t.yaml, line 2"));
        QVERIFY(loadTransport(TempDirectory().write("t.yaml", "like: tcp\n")).error().contains("must be a preset"));
        QVERIFY(loadTransport("ideal", {"mtu=0"}).error().startsWith("--set mtu=0"));
        QVERIFY(loadTransport("ideal", {"mtu"}).error().contains("KEY=VALUE"));
        QVERIFY(loadTransport("token-ring").error().contains("ib-adaptive"));
    }
};
const SuiteRegistration<SimReadersTest> simReadersTest;

} // namespace railyard::test

#include "readers_test.moc"
