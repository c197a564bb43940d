#include "model/export/addressing.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/plan/port_names.h"
#include "model/plan/removal.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

namespace railyard::test {

class WritersTest : public QObject {
    Q_OBJECT

    const QStringList m_specialNames{"=1+1", "a,\"b", "<b>x</b>", "{{ 7*7 }}"};

    FilteredPlan makePodWithSpecialNames(const QString &server, const QString &switchModel) const
    {
        Plan plan = generatePod({.server = server, .serverCount = 8, .switchModel = switchModel});
        for (int index = 0; index < m_specialNames.size(); ++index)
            plan.modify(getDeviceId(plan, QString("node-%1").arg(index + 1, 2, 10, QChar('0')))).name =
                m_specialNames[index];
        return FilteredPlan(analyzePlan(plan));
    }

    TempDirectory m_tempDir;
    QStringList m_notes;

private Q_SLOTS:
    /// The table of labels and port numbers in NVIDIA's manuals.
    void matchesInfiniBandPortNumbers()
    {
        const Plan plan =
            parsePlanDsl("q = qm8700; s = qm8700; n = qm9700; m = qm9700; s:1 2x100/2; m:1 4x200/2; h = dgx-h100");
        const auto getPortNumber = [&](const QString &name, const QString &label) {
            const Device &device = plan.devices()[getDeviceId(plan, name)];
            const PortRef port = findPort(device, label).value();
            return getIbPortNumber(device, port.cage, port.port);
        };
        QCOMPARE(getPortNumber("q", "1/40"), 40);
        QCOMPARE(getPortNumber("s", "1/1/2"), 2);
        QCOMPARE(getPortNumber("s", "IB1/40"), 79);
        QCOMPARE(getPortNumber("n", "31/2"), 62);
        QCOMPARE(getPortNumber("m", "1/1/2/2"), 4);
        QCOMPARE(getPortNumber("m", "1/2/2"), 7);
        const Device &host = plan.devices()[getDeviceId(plan, "h")];
        QVERIFY(findPort(host, "mlx5_9/P1") == findPort(host, "osfp2p2"));
        QVERIFY(findPort(host, "HCA-1") == findPort(host, "OSFP4P2"));
    }

    void avoidsCollisionOfGeneratedNames()
    {
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 4, .switchModel = "qm9700"});
        plan.modify(DeviceId(1)).name = "a";
        plan.modify(DeviceId(2)).name = "a";
        plan.modify(DeviceId(3)).name = "a_2";
        QStringList notes;
        const ExportNameMap names(plan, " ", 64, notes);
        QCOMPARE(QStringList({names[DeviceId(1)], names[DeviceId(2)], names[DeviceId(3)]}),
                 QStringList({"a", "a_3", "a_2"}));
    }

    void writesDotThatGraphvizParses()
    {
        PROGRAM_OR_SKIP("gvpr", "graphviz");
        const FilteredPlan pod = makePodWithSpecialNames("dgx-h100", "sn5600");
        const QString output =
            runProgram("gvpr", {"N{print($.name)}", m_tempDir.write("t.dot", writeTopologyDot(pod, m_notes))});
        for (const QString &name : m_specialNames)
            QVERIFY2(output.split('\n').contains(name), qPrintable(name));
        QCOMPARE(runProgram("gc", {"-e", m_tempDir.filePath("t.dot")}).simplified().section(' ', 0, 0).toInt(),
                 int(pod.listLinks().size()));
    }

    void writesTopologyThatIbdmParses()
    {
        PROGRAM_OR_SKIP("ibdmsh", "ibutils");
        QString switchDefinition = "TOPSYSTEM MQM8700\nNODE SW 40 MT54000 U1\n";
        QString host = "TOPSYSTEM HCA_mlx5_3\n";
        for (int port = 1; port <= 40; ++port)
            switchDefinition += QString("  %1 -> P%1\n").arg(port);
        for (int card = 0; card < 8; ++card)
            host += QString("NODE CA 1 MT4123 U%1\n  1 -> mlx5_%1/P1\n").arg(card);
        m_tempDir.write("box.ibnl", switchDefinition.toUtf8());
        m_tempDir.write("host.ibnl", host.toUtf8());
        const FilteredPlan pod = makePodWithSpecialNames("dgx-a100", "qm8700");
        const QString topo = m_tempDir.write("t.topo", writeIbdmTopology(pod, m_notes).value());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("IBDM_IBNL_PATH", m_tempDir.path());
        const QString output =
            runProgram("ibdmsh", {m_tempDir.write("t.tcl", "IBFabric_parseTopology [new_IBFabric] " + topo.toUtf8())},
                       environment);
        const int switches = pod.analysis()->fabric().counts().switchCount;
        QVERIFY2(output.contains(QString("Defined %1/%2 ").arg(switches + 8).arg(switches + 64)) &&
                     !output.contains("-W-") && !output.contains("-E-"),
                 qPrintable(output));
        QVERIFY(m_notes.join(' ').contains("\"=1+1\" is _1_1"));
    }

    void writesSlurmLeafPerScalableUnitAndRootPerFabric()
    {
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 64, .switchModel = "qm9700"});
        const auto exportLines = [&] {
            return writeSlurmTopology(FilteredPlan(analyzePlan(plan)), m_notes).value().trimmed().split('\n').mid(1);
        };
        QCOMPARE(exportLines(), QByteArrayList({"SwitchName=leaf-group1 Nodes=node-[01-32]",
                                                "SwitchName=leaf-group2 Nodes=node-[33-64]",
                                                "SwitchName=spine-group1 Switches=leaf-group[1-2]"}));
        std::set<DeviceId> removed{getDeviceId(plan, "node-02")};
        for (const Device &device : plan.devices())
            if (device.name.startsWith("spine"))
                removed.insert(device.id);
        removeDevices(plan, removed);
        QCOMPARE(exportLines(), QByteArrayList({"SwitchName=leaf-group1 Nodes=node-01,node-[03-32]",
                                                "SwitchName=leaf-group2 Nodes=node-[33-64]"}));
    }

    void ordersNetBoxRowsByDependency()
    {
        Plan plan = generatePod({.server = "dgx-a100",
                                 .serverCount = 4,
                                 .switchModel = "qm9700",
                                 .hasManagement = true,
                                 .cabling = PodCabling::StructuredUplinks});
        plan.modify(DeviceId(1)).name = "=1+1";
        std::set<QStringList> known;
        std::size_t cables = 0;
        const std::map<QString, QString> portTypes{
            {"interfaces", "dcim.interface"}, {"rear-ports", "dcim.rearport"}, {"front-ports", "dcim.frontport"}};
        for (const auto &[file, bytes] : writeNetBoxFiles(FilteredPlan(analyzePlan(plan)), m_notes)) {
            const QString kind = file.mid(3).section('.', 0, 0);
            QVERIFY(!bytes.contains(",=") && !bytes.contains("\n=") && !bytes.contains("'="));
            for (const CsvRecord &row : file.endsWith(".csv") ? parseCsvRecords(bytes) : std::vector<CsvRecord>()) {
                if (kind == "devices")
                    QVERIFY(known.contains({"racks", row["rack"]}) && known.contains({"device-roles", row["role"]}));
                if (portTypes.contains(kind))
                    QVERIFY(known.contains({"devices", row["device"]}) &&
                            known.insert({portTypes.at(kind), row["device"], row["name"]}).second);
                else if (kind != "cables")
                    QVERIFY(known.insert({kind, row["name"]}).second);
                for (const QString side : {"side_a_", "side_b_"}) // A port takes one cable.
                    QVERIFY(kind != "cables" ||
                            known.erase({row[side + "type"], row[side + "device"], row[side + "name"]}) == 1);
                cables += std::size_t(kind == "cables");
            }
        }
        QVERIFY(cables >= std::size_t(plan.cables().size()));
        QVERIFY(known.contains({"devices", "=1+1"}));
    }

    void usesDefaultHostPortNumbersInP2pSheet()
    {
        const FilteredPlan pod(
            analyzePlan(generatePod({.server = "dgx-h100", .serverCount = 1, .switchModel = "qm9700"})));
        const QByteArray csv = writeP2pCsv(pod, m_notes).value();
        QVERIFY(csv.startsWith("Rack,U,Name,HCA/Port,Rack,Name,Name,Port\r\n"));
        QVERIFY2(csv.split('\n')[1].contains(",node-01,12,"), csv); // OSFP1P1 is mlx5_11.
        QVERIFY(writeP2pAdapterMap(pod).startsWith("port,hca-name\r\n1,mlx5_0\r\n4,mlx5_3\r\n"));
    }

    void writesDrawIoLabelsAsPlainText()
    {
        QXmlStreamReader xml(writeDrawIoDiagram(makePodWithSpecialNames("dgx-h100", "qm9700")));
        QStringList plainLabels;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().value("style").contains(u"html=0"))
                plainLabels << xml.attributes().value("value").toString();
        QVERIFY(!xml.hasError());
        for (const QString &name : m_specialNames)
            QVERIFY(plainLabels.contains(name));
    }

    void writesPortSettingsWithPairedAddresses()
    {
        const FilteredPlan pod = makePodWithSpecialNames("dgx-h100", "sn5600");
        const QByteArray text = writePortSettingsYaml(pod, {}, m_notes).value();
        QVERIFY(text.contains("device_name: !unsafe \"{{ 7*7 }}\""));
        const Yaml groups = Yaml::parse(text).at("all").at("children");
        QMap<QString, QString> peerByAddress;
        for (const QString &group : groups.keys())
            for (const QString &host : groups.at(group).at("hosts").keys())
                for (const Yaml &port : groups.at(group).at("hosts").at(host).listAt("ports")) {
                    peerByAddress.insert(port.textOr("address").chopped(3), port.textOr("peer_address"));
                    QCOMPARE(port.textOr("mtu"), "9000");
                }
        QCOMPARE(std::size_t(peerByAddress.size()), 2 * pod.listLinks().size());
        for (const QString &address : peerByAddress.keys())
            QCOMPARE(peerByAddress[peerByAddress[address]], address);
        QVERIFY(groups.at("servers").at("hosts").find("a,\"b"));
    }

    void keepsAddressesStableAcrossEdits()
    {
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 64, .switchModel = "sn5600"});
        const Addressing before = assignAddresses(Analysis(plan), {}).value();
        removeDevices(plan, {getDeviceId(plan, "node-01")});
        const Addressing after = assignAddresses(Analysis(plan), {}).value();
        QVERIFY(std::ranges::includes(before.ports, after.ports) && before.asNumbers == after.asNumbers);
        QVERIFY(after.asNumbers.at(getDeviceId(plan, "leaf-01")) != after.asNumbers.at(getDeviceId(plan, "leaf-02")));
        QVERIFY(assignAddresses(Analysis(plan), {.links = "10.0.0.0/24"}).error().contains("too small"));
        QVERIFY(assignAddresses(Analysis(plan), {.links = "10.0.0.0/8"}).error().contains("overlap"));
    }
};
const SuiteRegistration<WritersTest> writersTest;

} // namespace railyard::test

#include "writers_test.moc"
