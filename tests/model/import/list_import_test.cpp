#include "model/documents/bom.h"
#include "model/export/writers.h"
#include "model/formats/xlsx_writer.h"
#include "model/import/extension.h"
#include "model/import/import.h"
#include "model/import/listed_quantities.h"
#include "model/import/models.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/panel_ratio.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <QDir>

namespace railyard::test {

/// Tests the formats that list links by name, and operations on an imported fabric.
class ListImportTest : public QObject {
    Q_OBJECT

    Result<ImportResult> importTexts(const std::map<QString, QByteArray> &files) const
    {
        QStringList paths;
        for (const auto &[name, text] : files)
            paths << m_tempDir.write(name, text);
        return importFiles(Catalog::builtIn(), paths);
    }

    static QStringList describeLinks(const Plan &plan)
    {
        QStringList links;
        for (const Cable &cable : plan.cables()) {
            QStringList ends{formatEndpoint(plan, *cable.ends[0]), formatEndpoint(plan, *cable.ends[1])};
            ends.sort();
            links << ends.join(" - ");
        }
        links.sort();
        return links;
    }

    static int countFindings(const Plan &plan, Rule rule)
    {
        return int(std::ranges::count(Analysis(plan).findings(), rule, &Finding::rule));
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void importsSameLinksFromEveryFormat_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray(
            "StartDevice,StartPort,EndDevice,EndPort\ngpu1,eth1,leaf1,swp1\nleaf1,swp9,spine1,swp1\n");
        QTest::newRow("title, semicolons, both ends")
            << QByteArray("\xEF\xBB\xBFPod 1, rev. B\r\n\r\nFrom Host;From Interface;To Host;To "
                          "Interface\r\ngpu1;eth1;leaf1;swp1\r\n;;;\r\n"
                          "leaf1;swp9;spine1;swp1\r\nSPINE1;SWP1;LEAF1;swp9\r\n");
        QTest::newRow("two header rows") << QByteArray(
            "Source\t\tDestination\t\nName\tPort\tName\tPort\ngpu1\teth1\tleaf1\tswp1\nleaf1\tswp9\tspine1\tswp1");
        QTest::newRow("repeated headings, a name said once")
            << QByteArray("Device,Port,Device,Port\nleaf1,swp1,gpu1,eth1\n,swp9,spine1,swp1\n");
        QTest::newRow("NetBox, through a panel") << QByteArray(
            "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\n"
            "gpu1,dcim.interface,eth1,leaf1,dcim.interface,swp1\nleaf1,dcim.interface,swp9,p,dcim.frontport,1\n"
            "spine1,dcim.interface,swp1,p,dcim.rearport,1\n");
        QTest::newRow("NetBox export") << QByteArray("ID,Label,Termination A,Termination B,Device A,Device "
                                                     "B\n1,,eth1,swp1,gpu1,leaf1\n2,,swp9,swp1,leaf1,spine1\n");
        QTest::newRow("dot") << QByteArray("# ptm\ngraph G {\n LLDP=\"\"\n \"gpu1\":\"eth1\" -- \"leaf1\":\"swp1\" // "
                                           "host\n leaf1:swp9 -- spine1:swp1;\n}\n");
        QTest::newRow("Air") << QByteArray(
            R"({"nodes": {"gpu1": {}}, "links": [[{"node": "gpu1", "interface": "eth1"}, {"node": "leaf1", "interface": "swp1"}],
            [{"node": "leaf1", "interface": "swp2"}, "unconnected"], [{"node": "spine1", "interface": "swp1"}, {"node": "leaf1", "interface": "swp9"}]]})");
        QTest::newRow("lldpd") << QByteArray(R"({"lldp": {"interface": [
            {"swp1": {"chassis": {"gpu1": {}}, "port": {"id": {"type": "mac", "value": "02:00:00:00:00:01"}, "descr": "eth1"}}},
            {"swp9": {"chassis": {"spine1": {}}, "port": {"id": {"type": "ifname", "value": "swp1"}}}}]}})");
        QTest::newRow("SONiC table") << QByteArray(
            "LocalPort  RemoteDevice  RemotePortID       Capability  RemotePortDescr\n---------  ----  ---  ---  ---\n"
            "swp1       gpu1          02:00:00:00:00:01              eth1\nswp9       spine1        swp1               "
            "BR          to leaf1\n"
            "-----\nTotal entries displayed:  2\n");
        StoredSheet cover = StoredSheet::fromHeadings("Project");
        StoredSheet edge = StoredSheet::fromHeadings("A-Node Name,A-Port,Z-Node Name,Z-Port");
        StoredSheet uplinks = edge;
        edge.addRow({QString("gpu1"), QString("eth1"), QString("leaf1"), QString("swp1")});
        uplinks.addRow({QString("leaf1"), QString("swp9"), QString("spine1"), QString("swp1")});
        QTest::newRow("workbook") << toXlsx({{"Cover", &cover}, {"Edge", &edge}, {"Uplinks", &uplinks}}, {}).value();
    }

    void importsSameLinksFromEveryFormat()
    {
        QFETCH(QByteArray, text);
        const Result<ImportResult> imported = importTexts({{"leaf1.txt", text}});
        VERIFY_OK(imported);
        QCOMPARE(describeLinks(imported->plan), QStringList({"gpu1 eth1 - leaf1 swp1", "leaf1 swp9 - spine1 swp1"}));
        const FabricCounts counts = Analysis(imported->plan).fabric().counts();
        QCOMPARE(std::tuple(counts.serverCount, counts.leafCount, counts.spineCount), std::tuple(1, 1, 1));
        QVERIFY(std::ranges::all_of(imported->plan.cables(), hasAssumedSpeed));
        QCOMPARE(buildBom(imported->plan).byPhase.size(), 0U);
    }

    void importsSheetAttributesAndReportsIncompleteRows()
    {
        const Result<ImportResult> imported = importTexts(
            {{"s.csv", "Cable ID;Rack;U;Host;Port;Rack;U;Switch;Switch Port;Switch Model;Speed;Length (ft);Tray\n"
                       "K-7;R01;U12;n1;mlx5_0;R02;40;ib1;1/3/2;MQM9700-NS2F;NDR;12,5;\n;R01;U14;n2;mlx5_0\n"}});
        VERIFY_OK(imported);
        const Plan plan = decodePlan(encodePlan(imported->plan), "saved").value();
        const Cable &cable = *plan.cables().begin();
        QCOMPARE(cable.attributes.at(labelAttribute), "K-7");
        QCOMPARE(std::pair(cable.length, cable.reportedSpeed.total()), std::pair(metres(3.81), gbps(400)));
        QCOMPARE(formatRackPosition(plan, plan.devices()[getDeviceId(plan, "n1")]), "R01 U12");
        QCOMPARE(plan.devices()[getDeviceId(plan, "ib1")].part->id, "qm9700");
        QCOMPARE(cable.ends[1]->cage, 2);
        QVERIFY(imported->notes.join(' ').contains("only one end: s.csv, line 3"));
    }

    void parsesLengthUnits()
    {
        for (const auto &[columns, cells, millimetres] : {std::tuple{"Length;Length unit", "50;Centimeters", 500},
                                                          {"Length;Length unit", "10;Inches", 254},
                                                          {"Length;Length unit", "2;Kilometers", 2'000'000},
                                                          {"Length;Length unit", "2;cubits", 0},
                                                          {"Length (yards)", "10", 9144},
                                                          {"Length (in)", "10", 254},
                                                          {"Length (ft)", "3m", 3000},
                                                          {"Length", "10'", 3048},
                                                          {"Length", "0,500", 500},
                                                          {"Length", "7 spans", 0}}) {
            const Result<ImportResult> imported = importTexts(
                {{"s.csv", QByteArray("Host;Port;Switch;Port;") + columns + "\nn1;eth1;leaf1;swp1;" + cells}});
            VERIFY_OK(imported);
            QVERIFY2((*imported->plan.cables().begin()).length == Millimetres{millimetres}, cells);
        }
    }

    void parsesSpeedUnitFromHeading()
    {
        QCOMPARE(parseListedSpeed("1000000", "Speed (Kbps)"), gbps(1));
        QCOMPARE(parseListedSpeed("400000000", "Speed (Kbps)"), gbps(400));
        QCOMPARE(parseListedSpeed("100", "Mbps"), gbps(0.1));
        QCOMPARE(parseListedSpeed("100000", "Speed"), gbps(100));
    }

    void takesProtocolFromDuplicateRow()
    {
        const Result<ImportResult> imported =
            importTexts({{"s.csv", "Host,Port,Switch,Port,Speed\nn1,1,leaf1,1,\nn1,1,leaf1,1,NDR\n"}});
        VERIFY_OK(imported);
        QVERIFY(Analysis(imported->plan).links().at(0).protocol == Protocol::InfiniBand);
    }

    void rejectsAmbiguousOrMalformedInput()
    {
        for (const auto &[text, cause] :
             {std::pair{"Device,Port,Device,Port,Device,Port\na,1,b,1,c,1\n", "could be column"},
              {"Source,Port,Destination,Port\na,45659,b,1\n", "line 2: The port \"45659\" looks like a date"},
              {"ID,Termination A,Termination B\n1,eth0,swp1\n", "no devices"},
              {"Source,Port,Destination,Port\na,1,\"b", "Unclosed quotation mark"},
              {"graph G {\n a:1 -- b:1\n c:1 --", "line 3"},
              {"graph G { {a b} -- {c d} }", "groups of nodes"},
              {"{\"lldp\": [", "truncated"},
              {"PK\x03\x04", "truncated"}}) {
            const Result<ImportResult> imported = importTexts({{"bad", text}});
            QVERIFY2(!imported && imported.error().contains(cause), imported ? text : qPrintable(imported.error()));
        }
    }

    void mergesLldpFromBothEndsUsingLocalNames()
    {
        const Result<ImportResult> imported = importTexts(
            {{"lldp-a.json",
              R"({"lldp": {"interface": {"Ethernet8": {"chassis": {"B.example.com": {}}, "port": {"id": {"value": "Et3/1"}}}}}})"},
             {"b.json",
              R"({"lldpNeighbors": [{"port": "Ethernet3/1", "neighborDevice": "a.example.com", "neighborPort": "etp2"}]})"}});
        VERIFY_OK(imported);
        QCOMPARE(describeLinks(imported->plan), QStringList{"a Ethernet8 - b Ethernet3/1"});
    }

    void importsDeviceTypeAsPart()
    {
        QByteArray type = "---\nmanufacturer: Acme\nmodel: X 16\nu_height: 2.0\ninterfaces:\n  - {name: mgmt, type: "
                          "1000base-t, mgmt_only: true}\n  - {name: lag, type: virtual}\n";
        for (int port = 1; port <= 16; ++port)
            type += "  - {name: p" + QByteArray::number(port) + ", type: 400gbase-x-qsfpdd}\n";
        const Result<ImportResult> imported = importTexts({{"type.yml", type}});
        VERIFY_OK(imported);
        const DevicePart &part = *imported->parts.at(0);
        QCOMPARE(std::tuple(part.id, part.isSwitch(), part.rackUnits, part.slotCount()),
                 std::tuple(QString("acme-x-16"), true, 2, 17));
        QCOMPARE(part.cages[0].type->modes[0].mode.toString(), "1x400/8");
        QVERIFY(imported->notes.join(' ').contains("lag (virtual)"));
    }

    void infersRailsFromArbitraryPortNames()
    {
        QByteArray sheet = "Host,Port,Switch,Port\n";
        for (int host = 0; host < 8; ++host)
            for (int rail = 0; rail < 4; ++rail)
                sheet += QString("n%1,ibp%2s0,leaf%3,%4\n")
                             .arg(host)
                             .arg(9 + 30 * rail)
                             .arg(host == 5 && rail < 2 ? 1 - rail : rail)
                             .arg(host + 1)
                             .toUtf8();
        QCOMPARE(countFindings(importTexts({{"rails.csv", sheet}})->plan, Rule::Rail), 2);
    }

    /// The counts are those of the samples' own index, SOURCES.csv.
    void importsRealFiles_data()
    {
        QTest::addColumn<int>("links");
        for (const auto &[name, links] : {std::pair{"p2p/ndt/director-switch-to-host.ndt", 2223},
                                          {"p2p/ndt/director-switch-to-switch.ndt", 3195},
                                          {"p2p/ndt/cutsheet-switch-to-switch.csv", 400},
                                          {"p2p/sonic/sonic_lab_links.csv", 77},
                                          {"p2p/tenstorrent/BH_REV_AB_16x8_torus-2d.csv", 48},
                                          {"p2p/tenstorrent/closetbox.csv", 62},
                                          {"p2p/shcd/dellanox.xlsx", 63},
                                          {"p2p/shcd/full.xlsx", 106},
                                          {"dot/ptm-sample.dot", 4},
                                          {"air-json/hedgehog-rails.json", 128},
                                          {"lldp/sonic-lldpctl.json", 33},
                                          {"lldp/sonic-lldpctl_mgmt_only.json", 1},
                                          {"lldp/sonic-interface_only.json", 2},
                                          {"lldp/lldpctl-plain.txt", 3},
                                          {"lldp/cumulus-fabric/spine01.json", 6},
                                          {"lldp/arista-table.txt", 4},
                                          {"lldp/arista-table2.txt", 6},
                                          {"lldp/arista-detail.txt", 20},
                                          {"lldp/nxos-wrapped.txt", 15},
                                          {"lldp/junos-table.txt", 4},
                                          {"lldp/arista-brief.json", 2},
                                          {"lldp/arista-detail.json", 3}})
            QTest::newRow(name) << links;
    }

    void importsRealFiles()
    {
        SAMPLE_OR_SKIP(path, QTest::currentDataTag());
        const Result<ImportResult> imported = importFiles(Catalog::builtIn(), {path});
        VERIFY_OK(imported);
        QTEST(Analysis(decodePlan(encodePlan(imported->plan), "saved").value()).fabric().counts().linkCount, "links");
    }

    void keepsRailSwapAfterModelMapping()
    {
        SAMPLE_OR_SKIP(path, "ibnetdiscover/dgx-ndr-2025.txt");
        Plan plan = importFiles(Catalog::builtIn(), {path}).value().plan;
        const DeviceId swapped = getDeviceId(plan, "b08-p1-dgx-08-c01");
        for (const PlaceholderGroup &group : groupPlaceholderDevices(plan))
            if (group.devices.contains(swapped))
                VERIFY_OK(assignModel(plan, group.devices, Catalog::builtIn().device("dgx-h100")));
        const Analysis analysis(plan);
        QCOMPARE(analysis.fabric().counts().linkCount, 1074);
        QStringList reportedDevices;
        for (const Finding &finding : analysis.findings())
            if (finding.rule == Rule::Rail)
                reportedDevices << finding.getDeviceNames(plan);
        QCOMPARE(reportedDevices, QStringList(2, "b08-p1-dgx-08-c01"));
        QVERIFY(addServersLike(analysis, Catalog::builtIn(), swapped, 1).error().contains("another rail"));
    }

    void extendsAlongRailsAndOrdersOnlyAdditions()
    {
        QStringList notes;
        const FilteredPlan pod(
            analyzePlan(generatePod({.server = "dgx-h100", .serverCount = 47, .switchModel = "qm9700"})));
        Plan plan = importTexts({{"pod.net", writeIbsimNet(pod, notes).value()}})->plan;
        for (const PlaceholderGroup &group : groupPlaceholderDevices(plan))
            VERIFY_OK(assignModel(plan, group.devices,
                                  Catalog::builtIn().device(group.title.startsWith("Host") ? "dgx-h100" : "qm9700")));
        const Analysis before(plan);
        const Result<ExtensionResult> added =
            addServersLike(before, Catalog::builtIn(), getDeviceId(plan, "node-01"), 17);
        VERIFY_OK(added);
        const Analysis after(decodePlan(encodePlan(added->plan), "saved").value());
        QCOMPARE(after.fabric().counts().linkCount, before.fabric().counts().linkCount + 17 * 8);
        QCOMPARE(after.countOpenFindings(Severity::Error), 0);
        QCOMPARE(added->portsToVerify.size(), 17 * 8);
        QVERIFY(added->switchesToReboot.isEmpty());
        std::map<PartKind, int> quantities;
        for (const BomLine &line : buildBom(after.plan()).lines)
            quantities[line.kind] += line.quantity;
        // Sixteen servers take whole twin-port cages. The last shares cages whose modules no capture names.
        QCOMPARE(quantities, (std::map<PartKind, int>{{PartKind::Server, 17},
                                                      {PartKind::Switch, 0},
                                                      {PartKind::Module, 16 * 4 + 8 * 8},
                                                      {PartKind::Cable, 17 * 8}}));
        QVERIFY(addServersLike(before, Catalog::builtIn(), getDeviceId(plan, "node-01"), 18).error().contains("17"));
    }

    void extendsThroughPanelsLikeTemplateServer()
    {
        const Analysis before(generatePod(
            {.server = "dgx-h100", .serverCount = 16, .switchModel = "qm9700", .cabling = PodCabling::Structured}));
        const ExtensionResult added =
            addServersLike(before, Catalog::builtIn(), getDeviceId(before.plan(), "node-01"), 2).value();
        const Analysis after(added.plan);
        QCOMPARE(countLinksThroughPanels(after), countLinksThroughPanels(before) + 2 * 8);
        QCOMPARE(summarizeFindings(after), "");
        QCOMPARE(buildBom(added.plan, {BuildPhase::First}).cost.value, buildBom(before.plan()).cost.value);
    }

    void requiresRebootForFirstSplitCage()
    {
        // The second leaf serves a peer at full width; only by splitting a cage can it serve a half-width port.
        Plan plan = parsePlanDsl("a = qm8700; b = qm8700; a:1 2x100/2; n1 = connectx-6; n2 = connectx-6");
        const auto connectHost = [&](const QString &host, Socket leaf) {
            plan.modify(CageRef{getDeviceId(plan, host), 0}).mode = Mode::parse(u"1x100/2");
            plan.put(Cable{.ends = {Socket{getDeviceId(plan, host)}, leaf}, .reportedSpeed = {2, gbps(50)}});
        };
        connectHost("n1", {getDeviceId(plan, "a")});
        connectHost("n2", {getDeviceId(plan, "b")});
        const auto listReboots = [&](int count) {
            return addServersLike(Analysis(plan), Catalog::builtIn(), getDeviceId(plan, "n1"), count)
                .value()
                .switchesToReboot;
        };
        QCOMPARE(listReboots(79), QStringList());
        QCOMPARE(listReboots(80), QStringList{"b"});
    }
};
const SuiteRegistration<ListImportTest> listImportTest;

} // namespace railyard::test

#include "list_import_test.moc"
