#include "tests/app/run_cli.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

namespace railyard::test {

/// Tests the info, import, export and catalog commands through the real executable.
class FileCommandsTest : public QObject {
    Q_OBJECT

    TempDirectory m_tempDir;

private Q_SLOTS:
    void printsPlanTotals()
    {
        const CliResult info = runCli({"info", samplePlanPath()});
        QCOMPARE(info.status, 0);
        const QVariantMap expected{{"gpus", 2},       {"servers", 1},          {"adapters", 2}, {"switches", 2},
                                   {"leaves", 1},     {"spines", 1},           {"cores", 0},    {"links", 4},
                                   {"edge_links", 2}, {"leaf_spine_links", 2}, {"cost", 3120},  {"watts", 272}};
        for (const QString &key : expected.keys())
            QVERIFY2(info.json[key].toInt(-1) == expected[key], qPrintable(key));
        QCOMPARE(info.json["oversubscription"].toDouble(), 800.0 / 600);
        QVERIFY(info.json["placeholder_prices"].toBool());
    }

    void exportsWithoutDisplay()
    {
        for (const auto &[kind, name, start] : {std::tuple{"cables", "c.csv", "cable,leg,"},
                                                {"bom", "b.pdf", "%PDF"},
                                                {"report", "r.pdf", "%PDF"},
                                                {"diagram", "d.png", "\x89PNG"}}) {
            QCOMPARE(runCli({"export", samplePlanPath(), "--as", kind, "-o", m_tempDir.filePath(name)}).status, 0);
            QVERIFY2(m_tempDir.read(name).startsWith(start), name);
        }
    }

    void reopensImportWithSameTotals()
    {
        SAMPLE_OR_SKIP(capture, "ibnetdiscover/dgx-ndr-2025.txt");
        const QString plan = m_tempDir.filePath("dgx.railyard");
        CliResult imported = runCli({"import", capture, "-o", plan});
        QCOMPARE(imported.json["leaves"].toInt(), 31);
        QCOMPARE(imported.json["spines"].toInt(), 9);
        QVERIFY(!imported.json.take("notes").toArray().isEmpty());
        QCOMPARE(runCli({"info", plan}).json, imported.json);
    }

    void rejectsBadInputWithStatus2AndNoOutput()
    {
        const TempDirectory out;
        for (const QString &input :
             {m_tempDir.filePath("missing"), m_tempDir.write("empty", ""), m_tempDir.write("foreign", "%PDF-1.4\n"),
              m_tempDir.write("cut.gz", "\x1f\x8b\x08"), m_tempDir.write("cut.yaml", readSamplePlanText().left(900))})
            for (const QStringList &command : {QStringList{"info", input},
                                               {"import", input, "-o", out.filePath("p.railyard")},
                                               {"export", input, "--as", "bom", "-o", out.filePath("b.csv")}}) {
                const CliResult outcome = runCli(command);
                QCOMPARE(outcome.status, 2);
                QVERIFY2(outcome.messages.startsWith(input), qPrintable(outcome.messages));
            }
        QVERIFY(QDir(out.path()).isEmpty());
    }

    void loadsLibraryAndRejectsInvalidPart()
    {
        const TempDirectory library;
        library.write("ours.yaml", "{id: acme-1, like: sn5600, price: 7}");
        const QJsonArray parts = runCli({"catalog", "ACME", "--library", library.path()}).json["parts"].toArray();
        QCOMPARE(parts.size(), 1);
        QCOMPARE(parts[0].toObject()["price"].toInt(), 7);

        const QString bad = library.write("worse.yaml", "id: x\nlike: sn5600\nprice: -1\n");
        const CliResult rejected = runCli({"catalog", "--library", library.path()});
        QCOMPARE(rejected.status, 2);
        QVERIFY(rejected.messages.startsWith(bad + ", line 3"));
    }
};
const SuiteRegistration<FileCommandsTest> fileCommandsTest;

} // namespace railyard::test

#include "file_commands_test.moc"
