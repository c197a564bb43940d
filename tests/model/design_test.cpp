#include "model/documents/bom.h"
#include "model/generator/pod.h"
#include "model/plan/labels.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

Q_DECLARE_METATYPE(railyard::PodRequest)

namespace railyard::test {

class DesignTest : public QObject {
    Q_OBJECT

    static Analysis generateAndAnalyze(const PodRequest &request)
    {
        return Analysis(designPod(fixtureCatalog(), request).value());
    }

    static int countModules(const Plan &plan)
    {
        int count = 0;
        for (const BomLine &line : buildBom(plan).lines)
            count += line.kind == PartKind::Module ? line.quantity : 0;
        return count;
    }

private Q_SLOTS:
    /// From NVIDIA's reference architectures for the DGX SuperPOD and the GB300 NVL72, and Dell's AI fabric guides.
    void matchesPublishedDesigns_data()
    {
        QTest::addColumn<PodRequest>("request");
        QTest::addColumn<QList<int>>("counts"); // Leaves, spines and cores, then the links below each.
        const auto addRow = [](const PodRequest &request, const QList<int> &counts) {
            QTest::addRow("%d %s on %s", request.serverCount, qPrintable(request.server),
                          qPrintable(request.switchModel))
                << request << counts;
        };
        addRow({"dgx-h100", 32, "qm9700"}, {8, 4, 0, 256, 256, 0});
        addRow({"dgx-h100", 32, "sn5600"}, {8, 4, 0, 256, 256, 0});
        addRow({"dgx-h100", 63, "qm9700"}, {16, 8, 0, 504, 512, 0});
        addRow({"dgx-h100", 95, "qm9700"}, {24, 16, 0, 760, 768, 0});
        addRow({"dgx-h100", 127, "qm9700"}, {32, 16, 0, 1016, 1024, 0});
        addRow({"dgx-b200", 256, "qm9700"}, {64, 32, 0, 2048, 2048, 0});
        addRow({"dgx-b200", 512, "qm9700"}, {128, 128, 64, 4096, 4096, 4096});
        addRow({"dgx-b200", 1024, "qm9700"}, {256, 256, 128, 8192, 8192, 8192});
        addRow({"dgx-b200", 2048, "qm9700"}, {512, 512, 256, 16384, 16384, 16384});
        addRow({"dgx-b300", 72, "q3400"}, {8, 4, 0, 576, 576, 0});
        addRow({"dgx-b300", 288, "q3400"}, {32, 18, 0, 2304, 2304, 0});
        addRow({"dgx-b300", 576, "q3400"}, {64, 36, 0, 4608, 4608, 0});
        addRow({"dgx-b300", 1296, "q3400"}, {144, 72, 0, 10368, 10368, 0});
        addRow({"dgx-b300", 128, "sn5600"}, {32, 16, 0, 2048, 2048, 0});
        addRow({"gb200-nvl72", 288, "qm9700"}, {64, 48, 18, 1152, 1152, 1152});
        addRow({"gb200-nvl72", 2304, "qm9700"}, {512, 384, 144, 9216, 9216, 9216});
        addRow({"gb300-nvl72", 36, "sn5600"}, {8, 4, 0, 288, 288, 0});
        addRow({.server = "gb300-nvl72", .serverCount = 72, .switchModel = "sn5600", .spineCount = 8},
               {16, 8, 0, 576, 576, 0});
        addRow({"gb300-nvl72", 144, "sn5600"}, {32, 12, 0, 1152, 1152, 0});
        addRow({"hgx-h100", 16, "z9864f"}, {1, 0, 0, 128, 0, 0});
        addRow({"hgx-h100", 64, "z9664f", "thor-2", PodTopology::RailOnly}, {8, 0, 0, 512, 0, 0});
    }

    void matchesPublishedDesigns()
    {
        QFETCH(PodRequest, request);
        const Analysis analysis = generateAndAnalyze(request);
        const FabricCounts &actual = analysis.fabric().counts();
        QTEST((QList{actual.leafCount, actual.spineCount, actual.coreCount, actual.hostLinkCount,
                     actual.leafSpineLinkCount, actual.spineCoreLinkCount}),
              "counts");
        QCOMPARE(summarizeFindings(analysis), "");
    }

    void countsTwinPortModulesOnce()
    {
        // NVIDIA's table for two GB300 racks: 144 in the trays, 144 below and 288 between the switches.
        QCOMPARE(countModules(generateAndAnalyze({"gb300-nvl72", 36, "sn5600"}).plan()), 144 + 144 + 288);
    }

    void mapsEachH100CageToTwoRails()
    {
        const Analysis analysis = generateAndAnalyze({"dgx-h100", 32, "qm9700"});
        const Plan &plan = analysis.plan();
        QStringList wiring;
        for (const Link &link : analysis.links())
            if (link.a.device == getDeviceId(plan, "node-01"))
                wiring << formatPortName(plan.devices()[link.a.device], link.a.cage, link.a.port) + ' ' +
                              plan.devices()[link.b.device].name;
        // The user guide's GPUs by port are 7 4 6 5 2 1 3 0, and GPU g is on leaf g + 1.
        QCOMPARE(wiring, (QStringList{"OSFP1P1 leaf-08", "OSFP1P2 leaf-05", "OSFP2P1 leaf-07", "OSFP2P2 leaf-06",
                                      "OSFP3P1 leaf-03", "OSFP3P2 leaf-02", "OSFP4P1 leaf-04", "OSFP4P2 leaf-01"}));
    }

    void reportsLimitAndNearestValidValue()
    {
        // Two tiers of 64 ports join 64 leaves of 32 ports: 256 servers of 8.
        QVERIFY(designPod(fixtureCatalog(),
                          {.server = "dgx-h100", .serverCount = 300, .switchModel = "qm9700", .tierCount = 2})
                    .error()
                    .contains("support at most 256 "));
        QVERIFY(designPod(fixtureCatalog(),
                          {.server = "dgx-h100", .serverCount = 32, .switchModel = "qm9700", .spineCount = 3})
                    .error()
                    .contains("nearest valid value is 4"));
    }
};

const SuiteRegistration<DesignTest> designTest;

} // namespace railyard::test

#include "design_test.moc"
