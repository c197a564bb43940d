// Every kind of export: its names, its formats and its writers.
#include "model/documents/bom_sheet.h"
#include "model/documents/cable_files.h"
#include "model/documents/change_order.h"
#include "model/documents/label_sheet.h"
#include "model/documents/link_sheet.h"
#include "model/documents/revisions.h"
#include "model/export/writers.h"
#include "sim/studies/acceptance_plan.h"
#include "sim/studies/fault_cost.h"
#include "views/cabling_plan/cabling_plan.h"
#include "views/canvas/diagram.h"
#include "views/export/acceptance_pages.h"
#include "views/export/diagram_image.h"
#include "views/export/export_job.h"
#include "views/export/label_pages.h"
#include "views/export/review_pdf.h"
#include "views/pdf/report_sections.h"

namespace railyard {
namespace {

using ExportBytes = Result<QByteArray>;

ExportBytes writeCableList(ExportJob &job)
{
    return job.format == ExportFormat::Csv
               ? writeCableListCsv(*job.filteredPlan, job.options.omittedColumns, job.progress)
               : writeCableListXlsx(*job.filteredPlan, job.options.omittedColumns, job.formatImprint(), job.progress);
}

Result<Pages> layOutCablingPlanExport(ExportJob &job)
{
    return job.layOutFlow(
        [&](PageFlow &flow) { layOutCablingPlan(flow, job.filteredPlan, job.options.omittedSections); });
}

ExportBytes writeLinks(ExportJob &job)
{
    const LinkSheet links(*job.filteredPlan);
    return job.serialiseTables({{Tr::tr("Links"), &links}});
}

Result<Pages> layOutLinksExport(ExportJob &job)
{
    return job.layOutFlow([&](PageFlow &flow) {
        flow.startHeadedSection(Tr::tr("End-to-end links"));
        addTableOrNone(flow, withCheckBoxes(PrintTable::fromSheet(LinkSheet(*job.filteredPlan))));
    });
}

Result<std::shared_ptr<const LabelSheet>> buildLabelSheet(const ExportJob &job)
{
    return LabelTemplate::parse(job.options.labelTemplate).transform([&](const LabelTemplate &labelTemplate) {
        return std::make_shared<const LabelSheet>(*job.filteredPlan, labelTemplate);
    });
}

ExportBytes writeLabels(ExportJob &job)
{
    return buildLabelSheet(job).and_then(
        [&](const auto &sheet) { return job.serialiseTables({{Tr::tr("Labels"), sheet.get()}}); });
}

Result<Pages> layOutLabelsExport(ExportJob &job)
{
    job.notes << Tr::tr("Print at actual size, without fitting to the page.");
    return buildLabelSheet(job).transform(
        [&](const auto &sheet) { return layOutLabelPages(sheet, job.options.labelStock, job.createLetterhead()); });
}

ExportBytes writeBom(ExportJob &job)
{
    const BomSheet bom(job.analysis->plan(), job.filteredPlan->scope().phases);
    const StoredSheet totals = buildCostTotalsSheet(job.analysis->plan(), bom.bom());
    return job.serialiseTables({{Tr::tr("Materials"), &bom}, {Tr::tr("Totals"), &totals}});
}

Result<Pages> layOutBomExport(ExportJob &job)
{
    return job.layOutFlow(
        [&](PageFlow &flow) { addBomSection(flow, job.analysis->plan(), job.filteredPlan->scope().phases); });
}

Result<std::pair<ChangeOrder, Revision>> buildChangeOrderForJob(const ExportJob &job)
{
    return findRevision(job.analysis->plan(), job.request.since).and_then([&](const Revision &since) {
        return decodeRevisionPlan(since).transform([&](Plan issued) {
            return std::pair(ChangeOrder(std::make_shared<const Analysis>(std::move(issued)), job.analysis), since);
        });
    });
}

ExportBytes writeChangeOrder(ExportJob &job)
{
    return buildChangeOrderForJob(job).and_then([&](const auto &order) {
        const StoredSheet sheet = order.first.buildCombinedSheet();
        return job.serialiseTables({{Tr::tr("Change order"), &sheet}});
    });
}

Result<Pages> layOutChangeOrderExport(ExportJob &job)
{
    return buildChangeOrderForJob(job).transform([&](const auto &order) {
        return job.layOutFlow([&](PageFlow &flow) { layOutChangeOrder(flow, order.first, order.second); });
    });
}

Result<sim::AcceptancePlan> buildAcceptanceTests(ExportJob &job)
{
    const sim::SimulationResult<sim::AcceptancePlan> tests = sim::buildAcceptancePlan(*job.analysis, {job.progress});
    job.progress.reportProgress(1);
    if (!tests)
        return makeError(tests.error().message);
    job.notes << tests->notes;
    return *tests;
}

ExportBytes writeAcceptance(ExportJob &job)
{
    return buildAcceptanceTests(job).and_then([&](const sim::AcceptancePlan &tests) {
        const StoredSheet sheet = tests.toSheet();
        return job.serialiseTables({{Tr::tr("Acceptance"), &sheet}});
    });
}

Result<Pages> layOutAcceptanceExport(ExportJob &job)
{
    return buildAcceptanceTests(job).transform([&](const sim::AcceptancePlan &tests) {
        return job.layOutFlow([&](PageFlow &flow) { layOutAcceptanceSheet(flow, tests); });
    });
}

ExportBytes writeReview(ExportJob &job)
{
    return renderReviewPdf(job.analysis->plan(), job.request.library ? *job.request.library : Catalog::builtIn(),
                           job.progress);
}

ExportBytes writeDiagram(ExportJob &job)
{
    return job.format == ExportFormat::Svg ? renderDiagramSvg(*job.analysis) : renderDiagramPng(*job.analysis);
}

Result<Pages> layOutDiagramExport(ExportJob &job)
{
    return job.layOutFlow([&](PageFlow &flow) {
        flow.startHeadedSection(toDisplayString(PlanSection::Diagram), PageFlow::Content::Drawings);
        addDiagram(flow, job.analysis);
    });
}

ExportBytes writeNetBox(ExportJob &job)
{
    const NamedFiles files = writeNetBoxFiles(*job.filteredPlan, job.notes);
    return job.format == ExportFormat::Zip ? createZip(files) : files.back().second;
}

ExportBytes writeP2p(ExportJob &job)
{
    if (job.format == ExportFormat::Csv)
        return writeP2pCsv(*job.filteredPlan, job.notes);
    return writeP2pWorkbook(*job.filteredPlan, job.notes).and_then([&](const QByteArray &workbook) {
        return job.format == ExportFormat::Zip
                   ? createZip({{"p2p.xlsx", workbook}, {"hca-mapping.csv", writeP2pAdapterMap(*job.filteredPlan)}})
                   : workbook;
    });
}

ExportBytes writeDrawIo(ExportJob &job)
{
    return writeDrawIoDiagram(*job.filteredPlan);
}

ExportBytes writePortSettings(ExportJob &job)
{
    return writePortSettingsYaml(
        *job.filteredPlan, job.request.pools.value_or(job.filteredPlan->plan().header.documents->pools), job.notes);
}

/// Adapts a writer of `model/exchange` that takes the filtered plan and appends to the notes.
template <auto writer>
ExportBytes writeWithNotes(ExportJob &job)
{
    return writer(*job.filteredPlan, job.notes);
}

} // namespace

const std::vector<ExportSpec> &getExportSpecs()
{
    using enum ExportFormat;
    using enum ExportSpec::Granularity;
    using Kind = ExportKind;
    // clang-format off
    static const std::vector<ExportSpec> specs{
        {Kind::Cables, "cables", Tr::tr("Cable list"), Tr::tr("&Cable list…"), Racks, {Xlsx, Csv, Pdf}, writeCableList, layOutCablingPlanExport},
        {Kind::Links, "links", Tr::tr("Link test list"), {}, Racks, {Xlsx, Csv, Pdf}, writeLinks, layOutLinksExport},
        {Kind::Labels, "labels", Tr::tr("Labels"), Tr::tr("&Labels…"), Racks, {Pdf, Xlsx, Csv}, writeLabels, layOutLabelsExport},
        // A cable between two racks would be in the BOMs of both.
        {Kind::Bom, "bom", Tr::tr("Bill of materials"), Tr::tr("&Bill of materials…"), Phases, {Xlsx, Csv, Pdf}, writeBom, layOutBomExport},
        {Kind::ChangeOrder, "change-order", Tr::tr("Change order"), Tr::tr("Change &order…"), WholePlan, {Pdf, Xlsx, Csv}, writeChangeOrder, layOutChangeOrderExport, {}, true},
        {Kind::Acceptance, "acceptance", Tr::tr("Acceptance sheet"), Tr::tr("&Acceptance sheet…"), WholePlan, {Pdf, Xlsx, Csv}, writeAcceptance, layOutAcceptanceExport, {}, true},
        {Kind::Report, "report", {}, {}, WholePlan, {Pdf}, writeReview},
        {Kind::Diagram, "diagram", Tr::tr("Diagram"), Tr::tr("&Diagram…"), WholePlan, {Svg, Png, Pdf}, writeDiagram, layOutDiagramExport},
        {Kind::NetBox, "netbox", Tr::tr("NetBox"), Tr::tr("For another &tool…"), Racks, {Zip, Csv}, writeNetBox},
        {Kind::P2p, "p2p", Tr::tr("NVIDIA cable validation: P2P"), {}, Racks, {Zip, Xlsx, Csv}, writeP2p},
        {Kind::Topo, "topo", Tr::tr("NVIDIA cable validation: .topo"), {}, Racks, {Text}, writeWithNotes<writeIbdmTopology>, {}, "topo"},
        {Kind::Dot, "dot", Tr::tr("PTM and NVIDIA Air: topology.dot"), {}, Racks, {Text}, writeWithNotes<writeTopologyDot>, {}, "dot"},
        {Kind::Slurm, "slurm", Tr::tr("Slurm: topology.conf"), {}, Racks, {Text}, writeWithNotes<writeSlurmTopology>, {}, "conf"},
        {Kind::DrawIo, "drawio", Tr::tr("draw.io diagram"), {}, Racks, {Text}, writeDrawIo, {}, "drawio"},
        {Kind::PortSettings, "ansible", Tr::tr("Ansible: port settings"), {}, Racks, {Text}, writePortSettings, {}, "yaml"},
        {Kind::Ibsim, "ibsim", Tr::tr("ibsim net file"), {}, Racks, {Text}, writeWithNotes<writeIbsimNet>, {}, "net"}};
    // clang-format on
    return specs;
}

} // namespace railyard
