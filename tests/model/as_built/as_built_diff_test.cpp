#include "model/as_built/adoption.h"
#include "model/cabling/recable.h"
#include "model/documents/cable_files.h"
#include "model/export/writers.h"
#include "model/plan/labels.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numeric>

namespace railyard::test {

class AsBuiltDiffTest : public QObject {
    Q_OBJECT

    AsBuiltDiff diffAgainstFiles(const Plan &plan, const std::map<QString, QByteArray> &files) const
    {
        QStringList paths;
        for (const auto &[name, text] : files)
            paths << m_tempDir.write(name, text);
        ImportResult built = importFiles(Catalog::builtIn(), paths).value();
        return {analyzePlan(plan), analyzePlan(std::move(built.plan)), built.scope};
    }

    /// Returns the matched, miswired, missing, extra, slow and unverified counts.
    static QList<int> getCounts(const AsBuiltDiff &diff)
    {
        QList<int> counts{diff.matchedCount};
        for (const auto &[kind, name] : mismatchKindNames)
            counts << diff.countLinks(kind);
        return counts;
    }

    static QByteArray exportIbsimNet(const Plan &plan)
    {
        QStringList notes;
        return writeIbsimNet(FilteredPlan(analyzePlan(plan)), notes).value();
    }

    static Plan withPortsExchanged(Plan plan, const QString &device, int a, int b)
    {
        swapSocketContents(plan, {getDeviceId(plan, device), a - 1}, {getDeviceId(plan, device), b - 1});
        return plan;
    }

    static Plan makeHdrPod() { return generatePod({.server = "dgx-a100", .serverCount = 20, .switchModel = "qm8700"}); }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void detectsSwapWithRealIbnetdiscover()
    {
        for (const char *program : {"ibsim", "opensm", "ibnetdiscover"})
            if (findProgram(program).isEmpty())
                QSKIP("This needs Debian's ibsim-utils, opensm and infiniband-diags.");
        const auto discoverAndDiff = [&](const Plan &built) {
            const TempDirectory directory;
            const IbsimFabric fabric(directory, directory.write("fabric.net", exportIbsimNet(built)));
            fabric.runSubnetManager();
            return diffAgainstFiles(makeHdrPod(), {{"capture.txt", fabric.runTool("ibnetdiscover")}});
        };
        QCOMPARE(getCounts(discoverAndDiff(makeHdrPod())), QList({320, 0, 0, 0, 0, 0}));
        const Plan plan = makeHdrPod();
        const AsBuiltDiff swapped = discoverAndDiff(withPortsExchanged(plan, "leaf-03", 12, 13));
        QCOMPARE(getCounts(swapped), QList({318, 2, 0, 0, 0, 0}));
        QCOMPARE(swapped.items.size(), 1U);
        const QString rack = plan.racks()[plan.devices()[getDeviceId(plan, "leaf-03")].rackPosition->rack].name;
        QCOMPARE(swapped.items[0].instruction, "At rack " + rack + ", swap ports 1/12 and 1/13 of leaf-03.");
    }

    void diffsDirectorPlanAgainstCapture()
    {
        SAMPLE_OR_SKIP(capture, "ibnetdiscover/director-hdr-putty.txt.gz");
        const Plan plan = importFiles(Catalog::builtIn(), {findSample("p2p/ndt/director-switch-to-host.ndt"),
                                                           findSample("p2p/ndt/director-switch-to-switch.ndt")})
                              .value()
                              .plan;
        const AsBuiltDiff diff(analyzePlan(plan), analyzePlan(importFiles(Catalog::builtIn(), {capture}).value().plan),
                               DiscoveryScope::Subnets);
        QCOMPARE(getCounts(diff), QList({5414, 0, 4, 109, 0, 0}));
        std::vector<int> all(diff.items.size());
        std::iota(all.begin(), all.end(), 0);
        const Result<Plan> adopted = adoptPunchItems(diff, all);
        VERIFY_OK(adopted);
        QCOMPARE(getCounts({analyzePlan(*adopted), diff.built, DiscoveryScope::Subnets}), QList({5523, 0, 0, 0, 0, 0}));
    }

    void adoptsSwapThroughPanelsWithoutFindings()
    {
        const Plan plan = generatePod(
            {.server = "dgx-h100", .serverCount = 16, .switchModel = "qm9700", .cabling = PodCabling::Structured});
        Plan built = plan;
        const DeviceId leaf = getDeviceId(plan, "leaf-01");
        swapSocketContents(built, {leaf, 0, 0}, {leaf, 0, 1});
        QCOMPARE(Analysis(built).countOpenFindings(Severity::Error), 2);
        QStringList notes;
        const AsBuiltDiff diff =
            diffAgainstFiles(plan, {{"built.dot", writeTopologyDot(FilteredPlan(analyzePlan(built)), notes)}});
        const Result<Plan> adopted = adoptPunchItems(diff, {0});
        VERIFY_OK(adopted);
        QCOMPARE(summarizeFindings(Analysis(*adopted)), "");
        QCOMPARE(adopted->intendedLinks().size(), plan.intendedLinks().size());
        QVERIFY(!AsBuiltDiff(analyzePlan(*adopted), diff.built, DiscoveryScope::Complete).hasDifferences());
    }

    void roundTripsEveryExportFormat_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("switchModel");
        QTest::addColumn<bool>("hasPanels");
        QTest::newRow("NDR through panels") << "dgx-h100"
                                            << "qm9700" << true;
        QTest::newRow("split cages") << "dgx-a100"
                                     << "qm9700" << false;
        QTest::newRow("XDR") << "dgx-b300"
                             << "q3400" << false;
        QTest::newRow("Ethernet") << "hgx-h100"
                                  << "sn5600" << false;
    }

    void roundTripsEveryExportFormat()
    {
        QFETCH(QString, server);
        QFETCH(QString, switchModel);
        QFETCH(bool, hasPanels);
        const Plan plan = generatePod({.server = server,
                                       .serverCount = 20,
                                       .switchModel = switchModel,
                                       .cabling = hasPanels ? PodCabling::Structured : PodCabling::Direct});
        const FilteredPlan all(analyzePlan(plan));
        QStringList notes;
        std::map<QString, QByteArray> files{{"dot", writeTopologyDot(all, notes)},
                                            {"p2p", writeP2pWorkbook(all, notes).value()},
                                            {"netbox", writeNetBoxFiles(all, notes).back().second},
                                            {"list", writeCableListCsv(all, {}, {}).value()},
                                            {"workbook", writeCableListXlsx(all, {}, {}, {}).value()}};
        if (const Result<QByteArray> net = writeIbsimNet(all, notes))
            files["ibsim"] = *net;
        for (const auto &[name, text] : files) {
            const AsBuiltDiff diff = diffAgainstFiles(plan, {{name, text}});
            QVERIFY2(getCounts(diff) == QList({int(all.listLinks().size()), 0, 0, 0, 0, 0}),
                     qPrintable(name + ' ' + diff.formatSummary() +
                                (diff.items.empty() ? QString() : diff.items[0].instruction)));
        }
    }

    void matchesNamesAcrossCaseDomainAndSpelling()
    {
        const QByteArray net = exportIbsimNet(makeHdrPod())
                                   .replace("node-", "NODE-")
                                   .replace(" mlx5_0", ".lab.example HCA-1")
                                   .replace("\"spine-02\"", "\"Quantum Mellanox Technologies\"");
        QCOMPARE(getCounts(diffAgainstFiles(makeHdrPod(), {{"net", net}})), QList({320, 0, 0, 0, 0, 0}));
    }

    void detectsSwapDespiteRenumberedAdapters()
    {
        // A real DGX A100 has mlx5_0 to 3 and 6 to 9.
        QByteArray net = exportIbsimNet(withPortsExchanged(makeHdrPod(), "node-07", 5, 6));
        for (int card = 7; card >= 4; --card)
            net.replace(" mlx5_" + QByteArray::number(card), " mlx5_" + QByteArray::number(card + 2));
        const AsBuiltDiff diff = diffAgainstFiles(makeHdrPod(), {{"net", net}});
        QCOMPARE(getCounts(diff), QList({318, 2, 0, 0, 0, 0}));
        QVERIFY(diff.items[0].instruction.endsWith("swap ports P4 and P5 of node-07."));
    }

    void matchesAndReportsSlowLink()
    {
        QByteArray net = exportIbsimNet(makeHdrPod());
        net.replace(net.indexOf("4xHDR"), 5, "2xHDR");
        const AsBuiltDiff diff = diffAgainstFiles(makeHdrPod(), {{"net", net}});
        QCOMPARE(getCounts(diff), QList({320, 0, 0, 0, 1, 0}));
        QVERIFY(diff.hasDifferences() && diff.items[0].instruction.contains("100G instead of the planned 200G"));
    }

    void ignoresLinksOutsideDiscoveryScope()
    {
        const Plan managed =
            generatePod({.server = "dgx-a100", .serverCount = 20, .switchModel = "qm8700", .hasManagement = true});
        const AsBuiltDiff capture = diffAgainstFiles(managed, {{"net", exportIbsimNet(managed)}});
        QVERIFY(!capture.hasDifferences() && capture.outOfScopeCount >= 20);

        const Plan plan =
            importFiles(Catalog::builtIn(),
                        {m_tempDir.write(
                            "p.csv", "Source,Port,Destination,Port\nl,swp1,h,eth1\nl,swp2,g,eth1\nl,swp9,s,swp1\n")})
                .value()
                .plan;
        const AsBuiltDiff lldp = diffAgainstFiles(
            plan,
            {{"l.json",
              R"({"lldpNeighbors": [{"port": "swp1", "neighborDevice": "h", "neighborPort": "0200.0000.0001"}]})"},
             {"s.json", R"({"lldpNeighbors": []})"}});
        QCOMPARE(getCounts(lldp), QList({0, 0, 1, 0, 0, 2}));
    }

    void leavesNoDiffAfterAdoptingAllItems()
    {
        QRandomGenerator random(11);
        const Plan plan = generatePod({.server = "dgx-h100", .serverCount = 20, .switchModel = "qm9700"});
        for (int round = 0; round < 8; ++round) {
            Plan built = plan;
            const auto pickRandomCable = [&] { return CableId(random.bounded(1, plan.cables().size() + 1)); };
            for (int fault = 0; fault < 6; ++fault)
                swapSocketContents(built, *built.cables()[pickRandomCable()].ends[1],
                                   *built.cables()[pickRandomCable()].ends[1]);
            removeCables(built, {pickRandomCable(), pickRandomCable()});
            const AsBuiltDiff diff(analyzePlan(plan), analyzePlan(built), DiscoveryScope::Complete);
            QCOMPARE(diff.matchedCount + diff.countLinks(MismatchKind::Miswired) +
                         diff.countLinks(MismatchKind::Missing),
                     plan.cables().size());
            QCOMPARE(diff.matchedCount + diff.countLinks(MismatchKind::Miswired) + diff.countLinks(MismatchKind::Extra),
                     diff.built->fabric().counts().linkCount);
            QVERIFY(!AsBuiltDiff(analyzePlan(buildAsBuiltTopology(diff)), diff.built, DiscoveryScope::Complete)
                         .hasDifferences());
            std::vector<int> all(diff.items.size());
            std::iota(all.begin(), all.end(), 0);
            const Result<Plan> adopted = adoptPunchItems(diff, all);
            VERIFY_OK(adopted);
            QVERIFY(!AsBuiltDiff(analyzePlan(decodePlan(encodePlan(*adopted), "saved").value()), diff.built,
                                 DiscoveryScope::Complete)
                         .hasDifferences());
        }
    }
};
const SuiteRegistration<AsBuiltDiffTest> asBuiltDiffTest;

} // namespace railyard::test

#include "as_built_diff_test.moc"
