#include "model/documents/bom.h"
#include "model/documents/cable_files.h"
#include "model/documents/cable_sheet.h"
#include "model/documents/list_import.h"
#include "model/formats/grid.h"
#include "model/formats/sheet_text.h"
#include "model/formats/zip.h"
#include "model/plan/plan_catalog.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

/// Tests the round trip of the cable list through a spreadsheet.
class CableListTest : public QObject {
    Q_OBJECT

    static Plan withSpecialNames(Plan plan)
    {
        const QStringList names{"=1+1", "a,\"b", "<b>x</b>", "007", "交换机 _x0041_", "-x\ny"};
        int index = 0;
        const Plan before = plan;
        for (const Device &device : before.devices())
            if (index < names.size())
                plan.modify(device.id).name = names[index++];
        return plan;
    }

    Result<CableListImport> importOnto(const Plan &plan, const QByteArray &file,
                                       UnlistedCablePolicy unlisted = UnlistedCablePolicy::Keep) const
    {
        return importCableList(analyzePlan(plan), mergePlanParts(plan, Catalog::builtIn()),
                               m_tempDir.write("list", file), unlisted);
    }

    /// Returns the cable list of `plan` as CSV, after applying `edit` to its rows.
    static QByteArray exportEditedCsv(const Plan &plan, const std::function<void(std::vector<CsvRecord> &)> &edit)
    {
        std::vector<CsvRecord> rows = parseCsvRecords(toCsv(CableSheet(analyzePlan(plan))));
        const QStringList keys = rows[0].keys();
        edit(rows);
        StoredSheet sheet = StoredSheet::fromHeadings(keys.join(','));
        for (const CsvRecord &row : rows) {
            std::vector<Cell> cells;
            for (const QString &key : keys)
                cells.emplace_back(row[key]);
            sheet.addRow(cells);
        }
        return toCsv(sheet);
    }

    static Plan makeSmallPod()
    {
        return generatePod({.server = "dgx-h100", .serverCount = 4, .switchModel = "qm9700"});
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void importsUneditedListWithoutChanges()
    {
        for (const Plan &pod :
             {loadSamplePlan(), generatePod({.server = "dgx-a100", .serverCount = 4, .switchModel = "qm9700"}),
              generatePod({.server = "dgx-h100",
                           .serverCount = 4,
                           .switchModel = "sn5600",
                           .hasManagement = true,
                           .cabling = PodCabling::Structured})}) {
            const Plan plan = withSpecialNames(pod);
            const FilteredPlan all(analyzePlan(plan));
            for (const QByteArray &file : {*writeCableListCsv(all, {}, {}), *writeCableListXlsx(all, {}, {}, {}),
                                           *writeCableListCsv(all, {"part", "a_device"}, {})}) {
                const Result<CableListImport> imported = importOnto(plan, file);
                VERIFY_OK(imported);
                QVERIFY(imported->changes.empty() && imported->unlisted.empty());
                QCOMPARE(encodePlan(imported->plan), encodePlan(plan));
            }
        }
    }

    void toleratesAttributeNamedLikeBuiltInColumn()
    {
        Plan plan = makeSmallPod();
        Cable cable = plan.cables()[CableId(1)];
        cable.attributes = {{"A-Port", "7"}, {"length_m", "long"}};
        plan.put(cable);
        const Result<CableListImport> imported =
            importOnto(plan, *writeCableListCsv(FilteredPlan(analyzePlan(plan)), {}, {}));
        VERIFY_OK(imported);
        QVERIFY(imported->changes.empty());
    }

    void writesSheetPerNetworkWithoutFormulas()
    {
        const Plan plan = withSpecialNames(
            generatePod({.server = "dgx-h100", .serverCount = 4, .switchModel = "qm9700", .hasManagement = true}));
        const QByteArray book = *writeCableListXlsx(FilteredPlan(analyzePlan(plan)), {}, {}, {});
        QStringList names;
        for (const Grid &grid : readGrids(book, {}))
            names << grid.name;
        QCOMPARE(names, QStringList({"Compute", "Management", "Links"}));
        const QByteArray sheet = *ZipReader(book, 1 << 24).readEntry("xl/worksheets/sheet1.xml");
        QVERIFY(sheet.contains("state=\"frozen\"") && sheet.contains("<autoFilter") && !sheet.contains("<f>"));
    }

    void roundTripsThroughLibreOffice()
    {
        PROGRAM_OR_SKIP("soffice", "libreoffice-calc");
        const Plan plan = withSpecialNames(makeSmallPod());
        const FilteredPlan all(analyzePlan(plan));
        runProgram("soffice", {"-env:UserInstallation=file://" + m_tempDir.filePath("profile"), "--headless",
                               "--convert-to", "xlsx", "--outdir", m_tempDir.filePath("saved"),
                               m_tempDir.write("book.xlsx", *writeCableListXlsx(all, {}, {}, {}))});
        const Result<CableListImport> imported = importOnto(plan, m_tempDir.read("saved/book.xlsx"));
        VERIFY_OK(imported);
        QVERIFY(imported->changes.empty() && imported->unlisted.empty());
    }

    void swapsTwoCableEnds()
    {
        const Plan plan = makeSmallPod();
        const Result<CableListImport> imported =
            importOnto(plan, exportEditedCsv(plan, [](std::vector<CsvRecord> &rows) {
                           std::swap(rows[0]["a_port"], rows[1]["a_port"]);
                       }));
        VERIFY_OK(imported);
        QCOMPARE(imported->changes.size(), 2U);
        QVERIFY(imported->plan.cables()[CableId(1)].ends[0] == plan.cables()[CableId(2)].ends[0]);
        QVERIFY(imported->plan.cables()[CableId(2)].ends[0] == plan.cables()[CableId(1)].ends[0]);
    }

    void installsModuleWhenMovedToEmptyCage()
    {
        const Plan plan = makeSmallPod();
        const Result<CableListImport> imported =
            importOnto(plan, exportEditedCsv(plan, [](std::vector<CsvRecord> &rows) {
                           rows[0]["b_faceplate"] = "Cage 30 port 2";
                           rows[0]["ordered_m"] = "15,0";
                       }));
        VERIFY_OK(imported);
        const CsvRecord updated = parseCsvRecords(toCsv(CableSheet(analyzePlan(imported->plan))))[0];
        QCOMPARE(QStringList({updated["b_port"], updated["part"], updated["status"]}),
                 QStringList({"1/30/2", "MFP7E10-N015", "up"}));
    }

    void addsUnlabelledRowAndKeepsUnlistedCable()
    {
        Plan plan = makeSmallPod();
        plan.put(Device{.name = "extra", .part = Catalog::builtIn().device("qm9700")});
        const Result<CableListImport> imported = importOnto(
            plan, exportEditedCsv(plan, [](std::vector<CsvRecord> &rows) {
                rows[0] = {{"a_device", "leaf-01"}, {"a_port", "1/30/1"}, {"b_device", "EXTRA"}, {"b_port", "19"}};
            }));
        VERIFY_OK(imported);
        QCOMPARE(imported->unlisted, std::set{CableId(1)});
        const CsvRecord added = parseCsvRecords(toCsv(CableSheet(analyzePlan(imported->plan)))).back();
        QCOMPARE(QStringList({added["a_port"], added["b_port"], added["status"]}),
                 QStringList({"1/30/1", "1/10/1", "up"}));
    }

    void replacesCableOnlyWhenRemovingUnlisted()
    {
        const Plan plan = generatePod(
            {.server = "dgx-h100", .serverCount = 16, .switchModel = "qm9700", .cabling = PodCabling::Structured});
        const QByteArray file = exportEditedCsv(plan, [](std::vector<CsvRecord> &rows) { rows[0]["cable"].clear(); });
        QVERIFY(importOnto(plan, file).error().contains("is in use"));
        const Result<CableListImport> imported = importOnto(plan, file, UnlistedCablePolicy::Remove);
        VERIFY_OK(imported);
        QCOMPARE(imported->changes.size(), 2U);
        QCOMPARE(imported->changes[0].cable, "C0001");
        QVERIFY(imported->changes[1].newValue.contains("panel-01"));
        QCOMPARE(summarizeFindings(Analysis(imported->plan)), "");
    }

    void rejectsFileWithInvalidRow()
    {
        const Plan plan = makeSmallPod();
        for (const auto &[key, value, cause] : {std::tuple{"a_device", "nobody", "no device"},
                                                {"a_port", "OSFP9P1", "no port"},
                                                {"a_port", "OSFP2P1", "already occupied by"},
                                                {"part", "XYZ", "XYZ"},
                                                {"ordered_m", "3 ft", "metres"},
                                                {"cable", "C9999", "C9999"}}) {
            const Result<CableListImport> imported =
                importOnto(plan, exportEditedCsv(plan, [key = key, value = value](std::vector<CsvRecord> &rows) {
                               rows[0][key] = value;
                           }));
            QVERIFY2(!imported && imported.error().contains(cause) && imported.error().contains("line 2"),
                     imported ? value : qPrintable(imported.error()));
        }
    }
};
const SuiteRegistration<CableListTest> cableListTest;

} // namespace railyard::test

#include "cable_list_test.moc"
