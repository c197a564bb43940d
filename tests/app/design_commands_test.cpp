#include "tests/app/run_cli.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace railyard::test {

/// Tests the design, grow, check and link commands through the real executable.
class DesignCommandsTest : public QObject {
    Q_OBJECT

    CliResult runCommandLine(QString line) const { return runCli(line.replace('~', m_directory.path()).split(' ')); }

    TempDirectory m_directory;

private Q_SLOTS:
    void designsChecksAndGrowsPod()
    {
        const CliResult design =
            runCommandLine("design --server DGX-H100 --gpus 256 --switch QM9700 -o ~/pod.railyard");
        QCOMPARE(design.status, 0);
        QCOMPARE((QList{design.json["leaves"].toInt(), design.json["spines"].toInt(), design.json["links"].toInt()}),
                 (QList{8, 4, 512}));
        QCOMPARE(runCommandLine("check ~/pod.railyard").status, 0);
        const CliResult grown = runCommandLine("grow ~/pod.railyard --servers 64 -o ~/grown.railyard");
        QCOMPARE(grown.json["spines"].toInt(), 8);
        QCOMPARE(grown.json["moves"].toArray().size(), 128);
    }

    void includesSiteDistanceInLatency()
    {
        const auto simulateMicroseconds = [&](int distance) {
            runCommandLine(
                QString("design --server dgx-h100 --servers 16 --switch sn5600 --second-hall %1 -o ~/sites.yaml")
                    .arg(distance));
            return runCommandLine("simulate ~/sites.yaml --size 1KiB --algorithm tree").json["time_us"].toDouble();
        };
        // The tree is traversed up and down: 2 x 10 km more, at 5 ns per metre.
        QVERIFY(std::abs(simulateMicroseconds(20'000) - simulateMicroseconds(10'000) - 100) < 3);
    }

    void writesNoFileForInvalidDesign()
    {
        for (const QString options :
             {"--servers 1000000000", "--servers 0", "--servers 8 --topology ring", "--servers 40 --tiers 1"}) {
            const CliResult design =
                runCommandLine("design --server dgx-h100 --switch qm9700 -o ~/none.railyard " + options);
            QCOMPARE(design.status, 2);
            QVERIFY(!design.messages.isEmpty());
            QVERIFY(m_directory.read("none.railyard").isEmpty());
        }
    }

    void reportsRuleSeverityAndDevices()
    {
        const CliResult check = runCli({"check", RAILYARD_SOURCE_DIR "/resources/examples/faults.railyard"});
        QCOMPARE(check.status, 1);
        const QJsonObject first = check.json["findings"][0].toObject();
        QCOMPARE(first["rule"].toString() + ' ' + first["severity"].toString() + ' ' + first["devices"][0].toString(),
                 "heatsink error node-01");
    }

    void reportsLinkSpeedAndLossOrFinding()
    {
        const QString chain = "link qm9700 MMA4Z00-NS B/uu/OM4/3 key-opposed %1/pp/OM4/30 key-opposed B/uu/OM4/3 "
                              "MMA4Z00-NS400 connectx-7-osfp";
        const CliResult good = runCommandLine(chain.arg("B"));
        QCOMPARE(good.status, 0);
        QCOMPARE(good.json["gbps"].toDouble(), 400);
        QCOMPARE(good.json["loss_db"].toDouble(), 2 * 0.35 + 0.036 * 3);
        const CliResult bad = runCommandLine(chain.arg("A"));
        QCOMPARE(bad.status, 1);
        QCOMPARE(bad.json["gbps"].toDouble(), 0);
        QCOMPARE(bad.json["findings"][0]["rule"].toString(), "polarity");
        QCOMPARE(runCommandLine("link sn3700 MCP1650-H002E26 connectx-6 --protocol ib")
                     .json["findings"][0]["rule"]
                     .toString(),
                 "protocol");
        QCOMPARE(runCommandLine(chain.arg("Z")).status, 2);
    }
};

const SuiteRegistration<DesignCommandsTest> designCommandsTest;

} // namespace railyard::test

#include "design_commands_test.moc"
