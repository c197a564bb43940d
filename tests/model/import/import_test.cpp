#include "model/analysis/analysis.h"
#include "model/import/import.h"
#include "model/plan/labels.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

namespace railyard::test {

class ImportTest : public QObject {
    Q_OBJECT

    /// Returns ibnetdiscover output for one switch with `adapters` on its first ports.
    static QByteArray makeCapture(const QStringList &adapters)
    {
        const QString leaf = R"("S-00000000000000aa")";
        QString ports =
            "vendid=0x2c9\nSwitch\t41 " + leaf + "\t\t# \"MF0;leaf-1:MQM8700/U1\" base port 0 lid 1 lmc 0\n";
        QString records;
        for (int port = 1; port <= adapters.size(); ++port) {
            const QString id = QString(R"("H-%1")").arg(port, 16, 16, QChar('0'));
            const QString number = QString::number(port);
            ports += QString("[%1]\t%2[1](%1) \t\t# \"%3\" lid 9 4xHDR\n").arg(number, id, adapters[port - 1]);
            records +=
                QString("\nvendid=0x2c9\nCa\t1 %2\t\t# \"%3\"\n[1](%1) \t%4[%1]\t\t# lid 9 lmc 0 \"x\" lid 1 4xHDR\n")
                    .arg(number, id, adapters[port - 1], leaf);
        }
        return (ports + records).toUtf8();
    }

    Result<ImportResult> importText(const QByteArray &text) const
    {
        return importFiles(Catalog::builtIn(), {m_tempDir.write("capture.txt", text)});
    }

    static QStringList describeCables(const Plan &plan)
    {
        QStringList cables;
        for (const Cable &cable : plan.cables())
            cables << formatEndpoint(plan, *cable.ends[0]) + " - " + formatEndpoint(plan, *cable.ends[1]);
        return cables;
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void groupsAdaptersIntoHosts()
    {
        const Result<ImportResult> imported =
            importText(makeCapture({"n1 mlx5_10", "n1 mlx5_2 ", "n2 HCA-1", "Mellanox Technologies Aggregation Node"}));
        VERIFY_OK(imported);
        const Plan &plan = imported->plan;
        QCOMPARE(describeCables(plan),
                 QStringList({"n1 mlx5_2 - leaf-1 1/2", "n1 mlx5_10 - leaf-1 1/1", "n2 HCA-1 - leaf-1 1/3"}));
        QCOMPARE(plan.devices().size(), 3);
        QCOMPARE(plan.devices()[*findDevice(plan, "leaf-1")].part->id, "qm8700");
        QVERIFY(plan.cables().begin()->reportedSpeed == Speed({4, gbps(50)}));
        QVERIFY(imported->notes.join(' ').contains("1 SHARP aggregation node"));
    }

    void doesNotGroupAdaptersByDefaultNames()
    {
        const QString factory = "MT4129 ConnectX7   Mellanox Technologies";
        const Result<ImportResult> imported = importText(
            makeCapture({factory, factory, "localhost HCA-1", "localhost HCA-2", "clone mlx5_0", "clone mlx5_0"}));
        VERIFY_OK(imported);
        QCOMPARE(Analysis(imported->plan).fabric().counts().serverCount, 6);
    }

    void parsesTerminalLog()
    {
        const QByteArray capture = makeCapture({"n1 mlx5_0", "n2 mlx5_0"});
        const QByteArray log = "[root@head ~]# ibnetdiscover\n" + capture + "[root@head ~]# ";
        QByteArray terminalOutput = QByteArray(log).replace("\t", "").replace("\n", "\x1b[0m\r\n");
        const Result<ImportResult> imported = importText(terminalOutput.replace("Switch", "\x1b[1;32mSwitch\xc2\xa0"));
        VERIFY_OK(imported);
        QCOMPARE(encodePlan(imported->plan), encodePlan(importText(capture)->plan));
        QVERIFY(imported->notes.join(' ').contains("Skipped 2 unrecognised line"));
    }

    void detectsEveryTruncation()
    {
        const QByteArray capture = makeCapture({"n1 mlx5_0", "n2 mlx5_0"}).trimmed();
        for (qsizetype size = 0; size < capture.size(); ++size) {
            const Result<ImportResult> imported = importText(capture.left(size));
            QVERIFY2(!imported && imported.error().contains("capture.txt"), capture.left(size));
        }
    }

    void rejectsInconsistentCapture()
    {
        const auto getErrorAfterReplacing = [&](const char *before, const char *after) {
            const Result<ImportResult> imported =
                importText(makeCapture({"n1 mlx5_0", "n2 mlx5_0"}).replace(before, after));
            return imported ? QString() : imported.error();
        };
        QVERIFY(getErrorAfterReplacing("aa\"[2]", "aa\"[1]").contains("is linked both to"));
        QVERIFY(getErrorAfterReplacing("Switch\t41", "Switch\t1")
                    .contains("line 4: \"MF0;leaf-1:MQM8700/U1\" port 2 does not exist"));
        QVERIFY(getErrorAfterReplacing("Switch\t41", "Switch\t99999999999").contains("1 to 255"));
        QVERIFY(getErrorAfterReplacing("4xHDR", "4x???").contains("newer ibnetdiscover"));
    }

    void mergesFilesByGuid()
    {
        const Result<ImportResult> imported =
            importFiles(Catalog::builtIn(), {m_tempDir.write("a", makeCapture({"n1 mlx5_0"})),
                                             m_tempDir.write("b", makeCapture({"n1 mlx5_0", "n2 mlx5_0"}))});
        VERIFY_OK(imported);
        QCOMPARE(describeCables(imported->plan), QStringList({"n1 mlx5_0 - leaf-1 1/1", "n2 mlx5_0 - leaf-1 1/2"}));
    }

    /// The counts are those of the samples' own index, SOURCES.csv.
    void importsRealCaptures_data()
    {
        QTest::addColumn<int>("switches");
        QTest::addColumn<int>("adapters");
        QTest::addColumn<int>("links");
        QTest::newRow("ibnetdiscover/selene-compute-hdr.txt.gz") << 666 << 3675 << 12186;
        QTest::newRow("ibnetdiscover/director-hdr-putty.txt.gz") << 400 << 2328 << 8723;
        QTest::newRow("ibnetdiscover/ufm-lab-small.txt") << 2 << 12 << 15;
        QTest::newRow("ibnetdiscover/dgx-ndr-2025.txt") << 40 << 542 << 1074;
        QTest::newRow("ibnetdiscover/psmn-x5.txt") << 11 << 89 << 159;
        QTest::newRow("ibnetdiscover/manpage-chassis.txt") << 2 << 4 << 7;
        QTest::newRow("ibnetdiscover/ibm-sdr.txt") << 1 << 2 << 2;
        QTest::newRow("ibnetdiscover/nvidia-kb.txt") << 2 << 6 << 10;
        QTest::newRow("ibnetdiscover/oracle-qdr.txt") << 1 << 1 << 1;
        // The index has 18: it misses that one leads to an aggregation node, which has no record in this file.
        QTest::newRow("ibnetdiscover/superbench-full-flag.txt") << 8 << 10 << 18 - 1;
        QTest::newRow("ibnetdiscover-ports/avakas.txt") << 25 << 281 << 569;
        QTest::newRow("ibnetdiscover-ports/plafrim2-subnet0.txt") << 7 << 96 << 155;
        QTest::newRow("ibnetdiscover-ports/plafrim2-subnet1.txt") << 1 << 23 << 23;
        QTest::newRow("ibnetdiscover-ports/exporter-edr.txt") << 4 << 3 << 4;
        QTest::newRow("ibnetdiscover-ports/exporter-hdr-split.txt") << 5 << 1 << 1;
        QTest::newRow("ibsim/net.2sw2path4hca") << 2 << 4 << 6;
    }

    void importsRealCaptures()
    {
        SAMPLE_OR_SKIP(path, QTest::currentDataTag());
        const Result<ImportResult> imported = importFiles(Catalog::builtIn(), {path});
        VERIFY_OK(imported);
        const FabricCounts counts = Analysis(imported->plan).fabric().counts();
        QTEST(counts.switchCount, "switches");
        QTEST(counts.adapterCount, "adapters");
        QTEST(counts.linkCount, "links");
    }
};
const SuiteRegistration<ImportTest> importTest;

} // namespace railyard::test

#include "import_test.moc"
