#include "model/cabling/forced_parts.h"
#include "model/catalog/catalog.h"
#include "model/core/invariant_locale.h"
#include "model/documents/bom_sheet.h"
#include "model/documents/cable_sheet.h"
#include "model/fixes/fix.h"
#include "model/formats/sheet_text.h"
#include "model/generator/pod.h"
#include "model/plan/phases.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

namespace railyard::test {

class BomTest : public QObject {
    Q_OBJECT

    static QStringList listOrderLines(const Plan &plan)
    {
        QStringList lines;
        for (const BomLine &line : buildBom(plan).lines)
            lines << QString("%1 %2").arg(line.quantity).arg(line.number);
        return lines;
    }

    static Plan makePlanWithDevices(const QStringList &deviceIds)
    {
        Plan plan;
        for (const QString &id : deviceIds)
            plan.put(Device{.name = id, .part = Catalog::builtIn().device(id)});
        return plan;
    }

    static QList<QByteArray> exportCableLines(const Plan &plan)
    {
        return toCsv(CableSheet(std::make_shared<const Analysis>(plan))).replace("\r\n", "\n").split('\n');
    }

private Q_SLOTS:
    void sumsNetworkCostAndPower()
    {
        QCOMPARE(listOrderLines(loadSamplePlan()), QStringList({"1 host", "2 nic", "2 box", "1 panel", "2 optic", "1 ",
                                                                "1 CORD-005", "1 CORD-010", "1 FORK-02A"}));
        const Bom bom = buildBom(loadSamplePlan());
        QCOMPARE(bom.cost.value, 2 * 300 + 2 * 1000 + 2 * 200 + (20 + 2 * 5) + (20 + 2 * 10) + 50);
        QCOMPARE(bom.watts.value, 2 * 20 + 2 * 100 + 2 * 15 + (1 + 2 * 0.5));
        QCOMPARE(bom.unpricedItemCount, 2); // The panel, and the cable whose part is not known.
        QCOMPARE(bom.unknownItemCount, 1);
        QVERIFY(formatCost(bom).contains("placeholder"));
        QVERIFY(!bom.hasEstimatedWatts);
    }

    void ordersFittedButNotBuiltInAdapters()
    {
        QCOMPARE(listOrderLines(makePlanWithDevices({"dgx-h100", "hgx-h100", "hgx-h100+connectx-8", "connectx-8"})),
                 QStringList({"1 dgx-h100", "2 hgx-h100", "8 connectx-7-osfp", "9 connectx-8"}));
    }

    /// NVIDIA's GB300 NVL72 reference architecture, table 6: 144 modules in trays, 144 + 288 in switches, 576 cables.
    void matchesPublishedBom()
    {
        const Result<Plan> pod = designPod(
            Catalog::builtIn(), {.server = "gb300-nvl72", .serverCount = 36, .switchModel = "sn5600", .planeCount = 2});
        VERIFY_OK(pod);
        std::map<PartKind, int> quantities;
        for (const BomLine &line : buildBom(decodePlan(encodePlan(*pod), "pod").value()).lines)
            quantities[line.kind] += line.quantity;
        QCOMPARE(quantities[PartKind::Switch], 8 + 4);
        QCOMPARE(quantities[PartKind::Module], 144 + 144 + 288);
        QCOMPARE(quantities[PartKind::Cable], 288 + 288);
        QCOMPARE(quantities[PartKind::Adapter], 0);
    }

    void ordersDualSwitchesPerChassis()
    {
        const Plan plan = makePlanWithDevices({"q3200", "q3200", "q3200"});
        QCOMPARE(listOrderLines(plan), QStringList{"2 q3200"});
        QCOMPARE(buildBom(plan).watts.value, 2 * 862); // Dell's figure for the whole Q3200-RA.
    }

    void mergesDefinitionsThatWereReadSeparately()
    {
        Plan plan = loadSamplePlan();
        plan.modify(DeviceId(2)).part = loadSamplePlan().devices()[DeviceId(2)].part;
        QCOMPARE(listOrderLines(plan), listOrderLines(loadSamplePlan()));
    }

    void flagsUnavailableLength()
    {
        const ScopedInvariantLocale fileLocale;
        const Plan plan = decodePlan(readSamplePlanText().replace("3 cord 5", "3 cord 4"), "test").value();
        const QByteArray csv = toCsv(BomSheet(plan));
        QVERIFY(csv.contains("Cable,CORD-004,,cord,4,1,28,28,0,0,not made in this length\r\n"));
        QVERIFY(csv.contains("Module,optic,,optic,,2,200,400,15,30,placeholder price\r\n"));
        QVERIFY(csv.contains("Server,host,,host,,1,,,,,not in the totals\r\n"));
    }

    void ordersOnlyReplacementPartsForInstalledFix()
    {
        const Catalog &catalog = Catalog::builtIn();
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 2, .switchModel = "qm9700"});
        const DeviceId server = getDeviceId(plan, "node-01");
        replaceCable(plan, catalog, plan.findCableEnd({server, 0, 0})->cable, catalog.cable("A/uu/OM4"));
        insertModule(plan, {server, 1}, asModule(catalog.find("MMA4Z00-NS")));
        std::set<DeviceId> allDevices;
        for (const Device &device : plan.devices())
            allDevices.insert(device.id);
        setPhase(plan, allDevices, {}, BuildPhase::Installed);
        const auto describeOrder = [](const Plan &from) {
            QStringList parts;
            for (const BomLine &line : buildBom(from).lines)
                if (line.quantity > 0)
                    parts << QString::number(line.quantity) +
                                 (line.kind == PartKind::Cable ? " cord" : ' ' + line.number);
            return parts.join(", ");
        };
        QCOMPARE(describeOrder(plan), "");
        fixAllFindings(plan, catalog, Analysis(plan).findings());
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QCOMPARE(describeOrder(decodePlan(encodePlan(plan), "plan").value()), "1 MMA4Z00-NS-FLT, 1 cord");
        setPhase(plan, allDevices, {}, BuildPhase::Installed);
        QCOMPARE(describeOrder(plan), "");
    }

    void listsEachCableAndLeg()
    {
        const ScopedInvariantLocale fileLocale;
        const QList<QByteArray> lines = exportCableLines(loadSamplePlan());
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines[0], "cable,leg,network,rail,a_rack,a_u,a_device,a_faceplate,a_port,a_module,a_connector,"
                           "b_rack,b_u,b_device,b_faceplate,b_port,b_module,b_connector,"
                           "part,polarity,gender,routed_m,ordered_m,gbps,status,phase");
        QVERIFY2(lines[2].startsWith("C0001,2,compute,1,A01,40,leaf,cage 1,1/1/2,,finned twin-port OSFP,"
                                     "A01,2,'=1+1,NIC1,NIC1,,flat-top single-port OSFP,FORK-02A,,,"),
                 lines[2]);
        QCOMPARE(lines[3], "C0002,,compute,,A01,40,leaf,cage 2 port 1,1/2/1,optic,MPO-12 APC,"
                           "A02,40,spine,cage 1 port 1,1/1/1,optic,MPO-12 APC,"
                           "CORD-010,B,unpinned / unpinned,7.25,10,400,up,Phase 1");
        QCOMPARE(lines[4], "C0003,,,,,,(loose),,,,MPO-12 APC,,,patch,position 2 rear,,,MPO-12 APC,"
                           "CORD-005,B,unpinned / unpinned,,5,,no link,Phase 1");
        QVERIFY(lines[5].endsWith(",200,not checked,Phase 1"));
    }

    void escapesNamesInCsv_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("sum") << "@SUM(A1)"
                             << "'@SUM(A1)";
        QTest::newRow("space first") << " -2+3"
                                     << "' -2+3";
        QTest::newRow("quote") << "a,\"b"
                               << "\"a,\"\"b\"";
        QTest::newRow("semicolon") << "a;=1"
                                   << "\"a;=1\"";
        QTest::newRow("Chinese") << "交换机"
                                 << "交换机";
    }

    void escapesNamesInCsv()
    {
        QFETCH(QString, name);
        QFETCH(QString, field);
        Plan plan = loadSamplePlan();
        plan.modify(DeviceId(1)).name = name;
        const QList<QByteArray> lines = exportCableLines(plan);
        QVERIFY2(lines[1].contains(",40," + field.toUtf8() + ",cage 1,"), lines[1]);
        QCOMPARE(lines[0].startsWith("\xEF\xBB\xBF"), name == "交换机");
    }

    void writesFilesIndependentOfLocale()
    {
        const QList<QByteArray> expected = exportCableLines(loadSamplePlan());
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(exportCableLines(loadSamplePlan()), expected);
        QCOMPARE(encodePlan(loadSamplePlan()), readSamplePlanText());
    }

    void filtersAndSortsRows()
    {
        const CableSheet sheet(std::make_shared<const Analysis>(loadSamplePlan()));
        QCOMPARE(filterAndSortRows(sheet, "SPINE leaf", {}, Qt::AscendingOrder), std::vector({2, 4}));
        // Lengths by row: 2.5, 2.5, 10, 5 and none.
        QCOMPARE(filterAndSortRows(sheet, {}, sheet.columnIndex("ordered_m"), Qt::DescendingOrder),
                 std::vector({2, 3, 0, 1, 4}));
    }
};
const SuiteRegistration<BomTest> bomTest;

} // namespace railyard::test

#include "bom_test.moc"
