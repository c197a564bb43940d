#include "model/cabling/recable.h"
#include "model/core/invariant_locale.h"
#include "model/documents/bom_sheet.h"
#include "model/documents/change_order.h"
#include "model/documents/label_sheet.h"
#include "model/documents/link_sheet.h"
#include "model/documents/quote.h"
#include "model/documents/revisions.h"
#include "model/formats/sheet_text.h"
#include "model/formats/xlsx_writer.h"
#include "model/generator/growth.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTranslator>

namespace railyard::test {

class DocumentsTest : public QObject {
    Q_OBJECT

    static BomLine findBomLine(const Plan &plan, const QString &number)
    {
        const Bom bom = buildBom(plan);
        const auto line = std::ranges::find(bom.lines, number, &BomLine::number);
        return line == bom.lines.end() ? BomLine() : *line;
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void countsPowerButNotCostOfInstalledParts()
    {
        Plan plan = loadSamplePlan();
        const Bom before = buildBom(plan);
        plan.modify(DeviceId(1)).phase = BuildPhase::Installed;
        QCOMPARE(findBomLine(plan, "box").quantity, 1);
        QCOMPARE(findBomLine(plan, "optic").quantity, 2); // The module in that switch comes with its cable.
        QCOMPARE(buildBom(plan).cost.value, before.cost.value - 1000);
        QCOMPARE(buildBom(plan).watts.value, before.watts.value);
    }

    void sumsPhasesAndSparesToTotal()
    {
        QRandomGenerator random(7);
        const Plan pod = generatePod(
            {.server = "dgx-h100", .serverCount = 8, .switchModel = "qm9700", .cabling = PodCabling::Structured});
        for (int round = 0; round < 10; ++round) {
            Plan plan = pod;
            for (const Device &device : pod.devices())
                setPhase(plan, {device.id}, {}, BuildPhase(random.bounded(1, 4)));
            double sum = 0;
            for (const BuildPhase phase : {BuildPhase(1), BuildPhase(2), BuildPhase(3)})
                sum += buildBom(plan, {phase}).cost.value;
            QCOMPARE(sum, buildBom(pod).cost.value);
        }
        Plan plan = pod;
        plan.header.documents.modify().pricing.sparePercent = {{PartKind::Module, 10}};
        QCOMPARE(findBomLine(plan, "MMA4Z00-NS-FLT").quantity, 32 + 4); // A tenth of 8 x 4, rounded up.
        QCOMPARE(buildBom(plan).cost.value, buildBom(pod).cost.value + buildBom(plan).spares->cost.value);
    }

    void importsQuoteInCommonFormats_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray("part,price\noptic,1234.5\n");
        QTest::newRow("exponent") << QByteArray("part,price\noptic,1.2345E+03\n");
        QTest::newRow("title, semicolons") << QByteArray(
            "Offer 7, May, final\r\n\r\nQty;Part No.;Unit Price;Price\r\n2;OPTIC;1.234,50;2.469,00\r\n;;;\r\n");
        QTest::newRow("sign and groups") << QByteArray(
            "\xEF\xBB\xBFSKU\tPrice (USD)\nOptic\t$1,234.50\nshipping\tTBD\n");
        StoredSheet sheet = StoredSheet::fromHeadings("Part number,Unit price");
        sheet.addRow({QString("optic"), 1234.5});
        QTest::newRow("workbook") << toXlsx({{"Offer", &sheet}}, {}).value();
    }

    void importsQuoteInCommonFormats()
    {
        QFETCH(QByteArray, text);
        Plan plan = loadSamplePlan();
        VERIFY_OK(importQuote(plan, m_tempDir.write("quote", text)));
        const Bom bom = buildBom(decodePlan(encodePlan(plan), "saved").value());
        QCOMPARE(bom.cost.value, 3120 + 2 * (1234.5 - 200));
        QVERIFY(!bom.hasPlaceholderPrices);
    }

    void rejectsAmbiguousQuote()
    {
        for (const auto &[text, cause] : {std::pair{"part,price\noptic,\"1,234\"\n", "line 2"},
                                          {"part,price\noptic,12 €\n", "currency"},
                                          {"part,price,currency\noptic,12,GBP\n", "GBP"},
                                          {"part,price\noptic,1\nOPTIC,2\n", "different price"},
                                          {"part,price\noptic,-1\n", "not a price"},
                                          {"part,price\noptic,$1.2k\n", "not a price"},
                                          {"part,price,price\noptic,1,2\n", "Rename"},
                                          {"part,amount\noptic,1\n", "no prices"}}) {
            Plan plan = loadSamplePlan();
            const Result<QStringList> imported = importQuote(plan, m_tempDir.write("quote.csv", text));
            QVERIFY2(!imported && imported.error().contains(cause), text);
            QVERIFY(plan.header.documents->pricing.quote.empty());
        }
    }

    void matchesQuoteByAnyOrderingNumber()
    {
        Plan plan = parsePlanDsl("a = qm9700; b = qm9700; c = qm9701", Catalog::builtIn());
        QCOMPARE(findBomLine(plan, "qm9700").orderedAs, "MQM9700-NS2F");
        QCOMPARE(findBomLine(plan, "qm9701").orderedAs, "qm9701"); // It is like the QM9700, but is not ordered as one.
        for (const auto &[number, price] : {std::pair{"MQM9700-NS2F", 100}, {"MQM9700-NS2R", 200}, {"qm9700", 300}}) {
            const QByteArray text = QString("part,price\n%1,%2\n").arg(number).arg(price).toUtf8();
            QVERIFY(!importQuote(plan, m_tempDir.write("quote.csv", text)).value().join(' ').contains("Kept"));
            QCOMPARE(findBomLine(plan, "qm9700").cost().value, 2.0 * price);
            QVERIFY(toCsv(BomSheet(plan)).contains(price == 200 ? ",MQM9700-NS2R," : ",MQM9700-NS2F,"));
        }
    }

    void ignoresPlaceholderPricesInExportedBom()
    {
        Plan plan = loadSamplePlan();
        VERIFY_OK(importQuote(plan, m_tempDir.write("bill.csv", toCsv(BomSheet(plan)))));
        QVERIFY(buildBom(plan).hasPlaceholderPrices);
    }

    void translatesUiButNotFiles()
    {
        struct ReversingTranslator : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char *, const char *source, const char *, int) const override
            {
                if (ScopedInvariantLocale::isActive() || QByteArrayView(source).contains('%'))
                    return {};
                QString text = source;
                std::reverse(text.begin(), text.end());
                return text;
            }
        } translator;
        QCoreApplication::installTranslator(&translator);
        Plan plan = loadSamplePlan();
        const FilteredPlan all(analyzePlan(plan));
        QCOMPARE(LinkSheet(all).columns()[0].title, "htap elbaC");
        QCOMPARE(toDisplayString(LegStatus::Down), "nwod");
        QByteArray bomCsv;
        {
            const ScopedInvariantLocale invariantLocale;
            QCOMPARE(LinkSheet(all).columns()[0].title, "Cable path");
            QCOMPARE(toDisplayString(LegStatus::Down), "dark");
            bomCsv = toCsv(BomSheet(plan));
        }
        VERIFY_OK(importQuote(plan, m_tempDir.write("bill.csv", bomCsv)));
        QVERIFY(buildBom(plan).hasPlaceholderPrices);
    }

    void requiresExchangeRateForDollarPrices()
    {
        Plan plan = loadSamplePlan();
        plan.header.documents.modify().pricing = {.currency = "EUR", .quote = {{"BOX", {900}}}};
        QCOMPARE(buildBom(plan).cost.value, 2 * 900);
        QVERIFY(formatCost(buildBom(plan)).startsWith("EUR 1,800 (9 item"));
        plan.header.documents.modify().pricing.exchangeRate = 0.5;
        QCOMPARE(buildBom(plan).cost.value, 2 * 900 + (3120 - 2000) * 0.5);
    }

    void mirrorsLabelsWithoutExpandingNames()
    {
        Plan plan = loadSamplePlan();
        plan.modify(DeviceId(1)).name = "{far}|%1";
        const LabelSheet labels(FilteredPlan(analyzePlan(plan)),
                                LabelTemplate::parse("{cable}|{near.rack}-{near.u}:{near.port}/{far}").value());
        QCOMPARE(labels.formatLines(4), QStringList({"C0002", "A01-40:1/2/1/A02-40:1.1.1 spine"}));
        QCOMPARE(labels.formatLines(5), QStringList({"C0002", "A02-40:1/1/1/A01-40:1.2.1 {far}|%1"}));
        QVERIFY(LabelTemplate::parse("{nearby}").error().contains("{nearby}"));
    }

    void listsPanelLinkAsOneRowWithLoss()
    {
        const Plan plan = generatePod({.server = "dgx-h100",
                                       .serverCount = 32,
                                       .switchModel = "qm9700",
                                       .cabling = PodCabling::StructuredUplinks});
        const std::vector<CsvRecord> rows = parseCsvRecords(toCsv(LinkSheet(FilteredPlan(analyzePlan(plan)))));
        QCOMPARE(rows.size(), 512U);
        QCOMPARE(rows.back()["over"].count('>'), 2);
        // Two mated pairs of 0.35 dB, and 3 dB for a kilometre of OM4.
        QVERIFY(std::abs(rows.back()["loss_db"].toDouble() - (0.7 + 0.003 * rows.back()["length_m"].toDouble())) <
                0.011);
        QVERIFY(rows.back()["loss_limit_db"].toDouble() > 1);
    }

    void listsOnlyChangesInChangeOrder()
    {
        Plan plan = generatePod({.server = "dgx-a100", .serverCount = 20, .switchModel = "qm8700"});
        VERIFY_OK(issueRevision(plan, suggestRevisionName(plan), "Tender", {2026, 3, 1}));
        QVERIFY(!issueRevision(plan, "a", {}, {2026, 3, 2}));
        plan = decodePlan(encodePlan(plan), "saved").value();
        plan.modify(DeviceId(1)).position += QPoint(10, 0);
        QCOMPARE(formatRevisionCaption(plan), "Revision A of 2026-03-01");

        const Socket first = *plan.cables()[CableId(1)].ends[0];
        swapSocketContents(plan, first, *plan.cables()[CableId(2)].ends[0]);
        const QString removedPart = formatPartNumber(plan.cables()[CableId(3)]);
        removeCables(plan, {CableId(3)});
        QVERIFY(!matchesLastRevision(plan));
        const ChangeOrder order(analyzePlan(decodeRevisionPlan(findRevision(plan, {}).value()).value()),
                                analyzePlan(plan));
        QStringList cableSteps;
        for (const ChangeOrder::Step &step : order.steps)
            if (step.kind == PartKind::Cable)
                cableSteps << toDisplayString(step.action) + ' ' + step.item;
        QCOMPARE(cableSteps, QStringList({"Remove C0003", "Move C0001", "Move C0002"}));
        QCOMPARE(order.purchases.back().line.number, removedPart);
        QCOMPARE(order.purchases.back().quantity, -1);
        QCOMPARE(order.costSummary.cost.value, 0);
    }

    void listsFecChangeInChangeOrder()
    {
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 4, .switchModel = "sn5600"});
        VERIFY_OK(issueRevision(plan, "A", {}, {2026, 3, 1}));
        const Plan issued = plan;
        plan.modify(CageRef{getDeviceId(plan, "leaf-01"), 0}).fec = Fec::None;
        QVERIFY(!matchesLastRevision(plan));
        const ChangeOrder order(analyzePlan(issued), analyzePlan(plan));
        QCOMPARE(order.steps.size(), 1U);
        QCOMPARE(order.steps[0].newValue, "FEC none");
    }

    void generatesUnusedRevisionName()
    {
        Plan plan = loadSamplePlan();
        for (const char *name : {"B", "A"})
            VERIFY_OK(issueRevision(plan, name, {}, {2026, 3, 1}));
        QCOMPARE(suggestRevisionName(plan), "C");
        for (const char *name : {"5", "Final"})
            VERIFY_OK(issueRevision(plan, name, {}, {2026, 3, 1}));
        QCOMPARE(suggestRevisionName(plan), "6");
    }

    void ordersNewPhaseInGrowthChangeOrder()
    {
        const Plan before = generatePod({.server = "dgx-h100", .serverCount = 16, .switchModel = "qm9700"});
        const Plan after = growPod(before, Catalog::builtIn(), 24).value().plan;
        const ChangeOrder order(analyzePlan(before), analyzePlan(after));
        QCOMPARE(order.costSummary.cost.value, buildBom(after).cost.value - buildBom(before).cost.value);
        for (const ChangeOrder::Step &step : order.steps)
            QVERIFY2(step.action == ChangeOrder::Action::Add, qPrintable(step.item));
    }

    void roundTripsEveryDocumentSetting()
    {
        Plan plan = loadSamplePlan();
        plan.header.documents.modify() = {{"JPY", 150, {{"A, \"B\"", {3}}}, {{PartKind::Cable, 2.5}}},
                                          {{{RackId(1)}, {Network::Storage}, {BuildPhase(2)}},
                                           {PlanSection::Trunks},
                                           {"rail"},
                                           Paper::Letter,
                                           true,
                                           LabelStock::Tape9,
                                           "{far}: #"},
                                          {},
                                          {"172.16.0.0/12", "192.168.0.0/24", 64512},
                                          {70, 80}};
        Cable cable = plan.cables()[CableId(2)];
        cable.attributes = {{"a=b c", "50%: #1, \"x\"\n光"}, {"empty", ""}};
        plan.put(cable);
        const Plan decoded = decodePlan(encodePlan(plan), "saved").value();
        QVERIFY(*decoded.header.documents == *plan.header.documents);
        QCOMPARE(decoded.cables()[CableId(2)].attributes, cable.attributes);
    }

    void keepsReleasedKindValuesInChangeOrderFile()
    {
        const Plan plan = designPod(Catalog::builtIn(), {"dgx-h100", 2, "qm9700"}).value();
        const ChangeOrder order(std::make_shared<const Analysis>(Plan()), std::make_shared<const Analysis>(plan));
        const QByteArray csv = toCsv(order.buildCombinedSheet());
        QVERIFY(csv.contains("Add,Module,") && csv.contains("Buy,Module,") && !csv.contains(",Transceiver,"));
    }
};
const SuiteRegistration<DocumentsTest> documentsTest;

} // namespace railyard::test

#include "documents_test.moc"
