#include "model/plan_file/plan_file.h"
#include "model/rules/waivers.h"
#include "tests/support/external_tools.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"
#include "views/common/document.h"
#include "views/export/export_actions.h"
#include "views/export/export_dialog.h"
#include "views/export/export_preview.h"
#include "views/pdf/text_measurer.h"

#include <QImage>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QXmlStreamReader>

#include <numeric>

namespace railyard::test {

class ExportTest : public QObject {
    Q_OBJECT

    /// Exports `plan` as a PDF and returns the text of each page, as Poppler extracts it.
    QStringList exportPdfPages(const Plan &plan, ExportKind kind) const
    {
        const QString path = m_tempDir.filePath("out.pdf");
        if (!exportPlan(analyzePlan(plan), kind, path))
            return {};
        return runProgram("pdftotext", {"-raw", path, "-"}).split('\f', Qt::SkipEmptyParts);
    }

    static Plan makePlanWithLooseCords(int count)
    {
        Plan plan = loadSamplePlan();
        for (int i = 0; i < count; ++i)
            plan.put(Cable{.part = plan.cables()[CableId(2)].part, .length = metres(10), .ends = {{}, {}}});
        return plan;
    }

    static Plan makePlanWithError()
    {
        Plan plan = loadSamplePlan();
        plan.modify(CageRef{DeviceId(1), 0}).mode = Mode::parse(u"4x200/2");
        return plan;
    }

    TempDirectory m_tempDir;

private Q_SLOTS:
    void writesEveryReportSection()
    {
        Plan plan = loadSamplePlan();
        plan.modify(DeviceId(2)).name = "<b>Ядро</b>%1";
        const QString text = exportPdfPages(plan, ExportKind::Cables).join(' ').simplified();
        for (const char *expected :
             {"Sample: every key of format 1", "$3,120 (placeholder prices", "Topology", "Open findings",
              "Bill of materials", "FORK-02A", "C0001.2", "=1+1", "<b>Ядро</b>%1"})
            QVERIFY2(text.contains(expected), expected);
    }

    void repeatsHeadingsAndListsEachCableOnce()
    {
        const QStringList pages = exportPdfPages(makePlanWithLooseCords(150), ExportKind::Cables);
        QVERIFY(pages.size() > 2);
        for (qsizetype page = 0; page < pages.size(); ++page) {
            QVERIFY(pages[page].contains("No revision issued"));
            QVERIFY(pages[page].contains(QString("Page %1 of %2").arg(page + 1).arg(pages.size())));
        }
        for (int id = 9; id < 9 + 150; ++id) {
            QCOMPARE(pages.filter("To device").join(' ').count(QString("C%1").arg(id, 4, 10, QChar('0'))), 1);
        }
    }

    void wrapsLongNameAcrossPages()
    {
        Plan plan = loadSamplePlan();
        plan.modify(DeviceId(5)).name = QString(4000, 'Q');
        QCOMPARE(exportPdfPages(plan, ExportKind::Links).join(' ').count('Q') % 4000, 0);
        QVERIFY(exportPdfPages(plan, ExportKind::Cables).join(' ').count('Q') >= 4000);
    }

    void stampsDraftUntilErrorsAreWaived()
    {
        Plan plan = makePlanWithError();
        const QStringList drafts = exportPdfPages(plan, ExportKind::Cables);
        QVERIFY(!drafts.isEmpty());
        QCOMPARE(drafts.filter("DRAFT"), drafts);

        addWaivers(plan, Analysis(plan).findings(), "Agreed with the vendor");
        const QString text = exportPdfPages(plan, ExportKind::Cables).join(' ').simplified();
        QVERIFY(text.contains("Agreed with the vendor"));
        QVERIFY(!text.contains("DRAFT"));
    }

    void writesValidSvgAndPng()
    {
        Plan plan = loadSamplePlan();
        plan.header.settings.title = "a<b>&\"c\x01";
        VERIFY_OK(exportPlan(analyzePlan(plan), ExportKind::Diagram, m_tempDir.filePath("d.svg")));
        QString text;
        QXmlStreamReader xml(m_tempDir.read("d.svg"));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::Characters)
                text += xml.text();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(text.contains("a<b>&\"c"));
        VERIFY_OK(exportPlan(analyzePlan(plan), ExportKind::Diagram, m_tempDir.filePath("d.PNG")));
        QCOMPARE(QImage(m_tempDir.filePath("d.PNG")).size(), QSize(3200, 1800));
    }

    void keepsExistingFileOnCancel()
    {
        const QString path = m_tempDir.write("earlier.pdf", "earlier");
        for (const double limit : {0.0, 0.2, 0.6, 1.0}) {
            const ProgressReporter progress([limit](double fraction) {
                if (fraction >= limit)
                    throw Cancelled();
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = exportPlan(analyzePlan(makePlanWithLooseCords(60)),
                                                                         ExportKind::Cables, path, progress));
            QCOMPARE(m_tempDir.read("earlier.pdf"), "earlier");
        }
    }

    void rejectsUnsupportedExtension()
    {
        QVERIFY(exportPlan(analyzePlan(loadSamplePlan()), ExportKind::Report, m_tempDir.filePath("r.csv"))
                    .error()
                    .contains(".pdf"));
        QVERIFY(m_tempDir.read("r.csv").isEmpty());
    }

    void exportsWithProgressDialog()
    {
        QVERIFY(
            exportWithProgress(analyzePlan(loadSamplePlan()), ExportKind::Bom, m_tempDir.filePath("b.csv"), nullptr));
        QVERIFY(m_tempDir.read("b.csv").contains("Switch,box,,box,,2,1000,2000,100,200,"));
    }

    /// NVIDIA's GB300 NVL72 reference architecture, table 6: 576 cables and 144 + 144 + 288 modules.
    void matchesCountsAcrossDocumentsAndNvidiaReference()
    {
        const Plan plan =
            generatePod({.server = "gb300-nvl72", .serverCount = 36, .switchModel = "sn5600", .planeCount = 2});
        const auto exportRows = [&](ExportKind kind) {
            exportPlan(analyzePlan(plan), kind, m_tempDir.filePath("t.csv")).value();
            return parseCsvRecords(m_tempDir.read("t.csv"));
        };
        std::map<QString, int> listed;
        std::set<QString> cages;
        const std::vector<CsvRecord> cables = exportRows(ExportKind::Cables);
        for (const CsvRecord &row : cables) {
            ++listed[row["part"]];
            for (const QString end : {"a_", "b_"})
                listed[row[end + "module"]] +=
                    int(cages.insert(row[end + "device"] + row[end + "faceplate"].section(" port", 0, 0)).second);
        }
        QCOMPARE(cables.size(), 576U);
        QCOMPARE(cages.size(), 576U);
        std::map<QString, int> ordered;
        for (const CsvRecord &row : exportRows(ExportKind::Bom))
            if (row["kind"] == "Cable" || row["kind"] == "Module")
                ordered[row["part"]] = row["quantity"].toInt();
        QCOMPARE(ordered, listed);

        const std::vector<CsvRecord> labels = exportRows(ExportKind::Labels);
        const QString cutSheets = exportPdfPages(plan, ExportKind::Cables).filter("Cut sheets").join('\n');
        const QString labelPages = exportPdfPages(plan, ExportKind::Labels).join('\n');
        QCOMPARE(labels.size(), 2 * cables.size());
        for (std::size_t index = 0; index < cables.size(); ++index) {
            const CsvRecord &row = cables[index];
            QCOMPARE(labels[2 * index]["line_2"], labels[2 * index + 1]["line_3"]);
            QVERIFY(labels[2 * index]["line_2"].endsWith(row["a_port"] + ' ' + row["a_device"]));
            QCOMPARE(labelPages.count(row["cable"]), 2);
            QCOMPARE(cutSheets.count(row["cable"]), row["a_rack"] == row["b_rack"] ? 1 : 2);
            QVERIFY2(cutSheets.contains(QStringList{row["cable"], row["a_u"], row["a_device"], row["a_faceplate"],
                                                    row["a_port"], row["b_rack"], 'U' + row["b_u"], row["b_device"],
                                                    row["b_faceplate"], row["b_port"], row["part"]}
                                            .join(' ')),
                     qPrintable(row["cable"]));
        }
        std::map<QString, int> fitted;
        for (const QRegularExpressionMatch &match : QRegularExpression(R"((\d+) × (\S+) in )").globalMatch(cutSheets))
            fitted[match.captured(2)] += match.captured(1).toInt();
        QVERIFY(!fitted.empty());
        for (const auto &[module, count] : fitted)
            QCOMPARE(count, ordered[module]);
    }

    void linksBookmarksAndContentsToSections()
    {
        const Plan plan = generatePod({.server = "dgx-h100",
                                       .serverCount = 32,
                                       .switchModel = "qm9700",
                                       .cabling = PodCabling::StructuredUplinks});
        const QStringList pages = exportPdfPages(plan, ExportKind::Cables);
        QString outline = runProgram("pdftohtml", {"-xml", "-stdout", "-l", "1", m_tempDir.filePath("out.pdf")});
        for (const auto &[section, name] : planSectionNames) {
            const int page = QRegularExpression("page=\"(\\d+)\">" + toDisplayString(section) + '<')
                                 .match(outline)
                                 .captured(1)
                                 .toInt();
            QVERIFY2(page > 2 && pages[page - 1].contains(toDisplayString(section)), qPrintable(name));
            QVERIFY(pages[1].contains(toDisplayString(section) + ' ' + QString::number(page)));
        }
    }

    void writesOneTapePagePerLabel()
    {
        ExportRequest request(ExportKind::Labels);
        request.options = ExportOptions{.labelStock = LabelStock::Tape12};
        VERIFY_OK(exportPlan(analyzePlan(loadSamplePlan()), request, m_tempDir.filePath("tape.pdf")));
        const QString pdfInfo = runProgram("pdfinfo", {m_tempDir.filePath("tape.pdf")}).simplified();
        QVERIFY2(pdfInfo.contains("Pages: 10 ") && pdfInfo.contains("170 x 34 pts"),
                 qPrintable(pdfInfo)); // 60 by 12 mm.
    }

    void initializesDialogFromSavedOptions()
    {
        Plan plan = generatePod({.server = "dgx-h100", .serverCount = 8, .switchModel = "qm9700"});
        const ExportOptions savedOptions{.scope = {.racks = {plan.devices().begin()->rackPosition->rack}},
                                         .omittedSections = {PlanSection::Polarity},
                                         .paper = Paper::Letter};
        plan.header.documents.modify().exportOptions = savedOptions;
        Document document;
        document.reset(decodePlan(encodePlan(plan), "plan").value());
        ExportDialog dialog(document, getExportMenuEntries()[0], nullptr);
        QVERIFY(dialog.request()->options == savedOptions);
        QSignalSpy ready(dialog.findChild<ExportPreview *>(), &ExportPreview::readyChanged);
        QVERIFY(ready.wait(60'000) && ready[0][0].toBool());
    }

    void fitsColumnsToPageWidth()
    {
        QCOMPARE(fitColumnWidths({10, 500, 300}, 410), std::vector<double>({10, 200, 200}));
        QRandomGenerator random(3);
        for (int round = 0; round < 200; ++round) {
            std::vector<double> natural(random.bounded(1, 18));
            std::ranges::generate(natural, [&] { return 1 + random.bounded(300.0); });
            const std::vector<double> widths = fitColumnWidths(natural, 1000);
            QCOMPARE(std::accumulate(widths.begin(), widths.end(), 0.0), 1000.0);
        }
    }
};
const SuiteRegistration<ExportTest> exportTest;

} // namespace railyard::test

#include "export_test.moc"
