#include "views/export/export.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/files.h"

#include "model/core/list_format.h"

#include "model/documents/cable_sheet.h"
#include "model/plan/phases.h"

#include <QJsonArray>
#include <QTextStream>

namespace railyard::cli {
namespace {

/// Returns the values named in the comma-separated `option`. Each entry of `choices` is a value and its name.
template <typename Choices>
auto parseSelection(const Arguments &arguments, const QString &option, const Choices &choices)
{
    std::set<std::remove_cvref_t<decltype(choices.begin()->first)>> selected;
    for (const QString &token : arguments.texts(option).join(',').split(',')) {
        QStringList names;
        for (const auto &[value, name] : choices) {
            names << name;
            if (name.compare(token.trimmed(), Qt::CaseInsensitive) == 0)
                selected.insert(value);
        }
        if (!names.contains(token.trimmed(), Qt::CaseInsensitive))
            throw UsageError{Tr::tr("Invalid value \"%3\" for --%1. Expected one or more of: %2.")
                                 .arg(option, joinTruncated(names, 30), token)};
    }
    return selected;
}

template <typename Choices>
auto parseSelectionComplement(const Arguments &arguments, const QString &option, const Choices &choices)
{
    const auto selected = parseSelection(arguments, option, choices);
    std::remove_const_t<decltype(selected)> unselected;
    for (const auto &[value, name] : choices)
        if (!selected.contains(value))
            unselected.insert(value);
    return unselected;
}

void rejectInapplicableOptions(const Arguments &arguments, ExportKind kind, ExportFormat format)
{
    const ApplicableExportOptions options = getApplicableOptions(kind, format);
    for (const auto &[option, applies] : {std::pair{"racks", options.racksAndNetworks},
                                          {"networks", options.racksAndNetworks},
                                          {"scenario", kind != ExportKind::Report},
                                          {"phases", options.phases},
                                          {"sections", options.sections},
                                          {"columns", options.columns},
                                          {"paper", options.paper},
                                          {"a3-drawings", options.paper},
                                          {"stock", kind == ExportKind::Labels},
                                          {"template", kind == ExportKind::Labels},
                                          {"since", kind == ExportKind::ChangeOrder},
                                          {"link-pool", kind == ExportKind::PortSettings},
                                          {"loopback-pool", kind == ExportKind::PortSettings},
                                          {"first-as", kind == ExportKind::PortSettings}})
        if (arguments.has(option) && !applies)
            throw UsageError{Tr::tr("--%1 does not apply to this export.").arg(option)};
}

void readExportScope(const Arguments &arguments, const Plan &plan, ExportScope &scope)
{
    std::vector<std::pair<RackId, QString>> racks;
    for (const Rack &rack : plan.racks())
        racks.emplace_back(rack.id, rack.name);
    std::vector<std::pair<BuildPhase, QString>> phases;
    for (int phase = 0, last = int(findLastPhase(plan)); phase <= last; ++phase)
        phases.insert(phases.end(), {{BuildPhase(phase), QString::number(phase)},
                                     {BuildPhase(phase), getPhaseName(plan, BuildPhase(phase))}});
    if (arguments.has("racks"))
        scope.racks = parseSelection(arguments, "racks", racks);
    if (arguments.has("networks"))
        scope.networks = parseSelection(arguments, "networks", networkNames);
    if (arguments.has("phases"))
        scope.phases = parseSelection(arguments, "phases", phases);
}

ExportRequest buildExportRequest(const Arguments &arguments, ExportKind kind, const AnalysisPtr &analysis)
{
    const DocumentData &documents = *analysis->plan().header.documents;
    ExportRequest request(kind);
    request.scenario = arguments.text("scenario");
    ExportOptions exportOptions =
        arguments.has("remembered") ? documents.exportOptions : request.resolveOptions(analysis->plan());
    readExportScope(arguments, analysis->plan(), exportOptions.scope);
    if (arguments.has("sections"))
        exportOptions.omittedSections = parseSelectionComplement(arguments, "sections", planSectionNames);
    if (arguments.has("columns")) {
        const CableSheet sheet(analysis);
        std::map<QString, QString> keys;
        for (const Column &column : sheet.columns())
            keys[column.key] = column.key;
        exportOptions.omittedColumns = parseSelectionComplement(arguments, "columns", keys);
    }
    const auto getTextOr = [&](const QString &option, const QString &defaultValue) {
        return arguments.has(option) ? arguments.text(option) : defaultValue;
    };
    exportOptions.paper = arguments.enumValue("paper", paperNames, exportOptions.paper);
    exportOptions.drawsOnA3 |= arguments.has("a3-drawings");
    exportOptions.labelStock = arguments.enumValue("stock", labelStockNames, exportOptions.labelStock);
    exportOptions.labelTemplate = getTextOr("template", exportOptions.labelTemplate);
    request.options = exportOptions;
    if (kind == ExportKind::Report)
        request.library = arguments.loadCatalog();
    request.since = arguments.text("since");
    request.pools = {getTextOr("link-pool", documents.pools.links),
                     getTextOr("loopback-pool", documents.pools.loopbacks),
                     std::uint32_t(arguments.number("first-as", 1, std::numeric_limits<std::uint32_t>::max(),
                                                    documents.pools.firstAs))};
    return request;
}

CommandResult runExport(const Arguments &arguments)
{
    arguments.requireValue("as");
    const ExportKind kind = arguments.enumValue("as", getExportKindNames(), ExportKind::Report);
    const QString output = arguments.requireValue("output");
    const ExportFormat format = valueOrUsageError(detectExportFormat(kind, output));
    rejectInapplicableOptions(arguments, kind, format);
    Plan plan = arguments.loadSelectedPlan();
    if (arguments.has("phase"))
        plan = filterPlanByPhase(plan, BuildPhase(arguments.integer("phase", 0, int(findLastPhase(plan)), 0)));
    const auto analysis = std::make_shared<const Analysis>(Analysis(std::move(plan)).runSlowChecks());
    if (isGraphicalFormat(format))
        enableOffscreenRendering();
    QStringList notes = valueOrUsageError(
        exportPlan(analysis, buildExportRequest(arguments, kind, analysis), output, createTerminalProgress()));

    const int errorCount = analysis->countOpenFindings(Severity::Error);
    if (errorCount > 0)
        notes << Tr::tr("This is a draft: the plan has %n open error(s).", nullptr, errorCount);
    return {{{"file", output},
             {"kind", getExportSpec(kind).name},
             {"draft", errorCount > 0},
             {"errors", errorCount},
             {"notes", printNotes(notes)}},
            Tr::tr("Wrote %1\n").arg(output)};
}

} // namespace

Command makeExportCommand()
{
    return {
        .name = "export",
        .summary = Tr::tr("Write the cabling plan, lists, labels, the bill of materials, or files for other tools."),
        .operandSyntax = "PLAN",
        .minOperands = 1,
        .maxOperands = 1,
        .options = {{"as", Tr::tr("Export type: %1.").arg(getExportKindNames().joinNames()), "KIND"},
                    {{"o", "output"}, Tr::tr("Output file. The extension determines the format."), "FILE"},
                    makeScenarioOption(),
                    {"racks", Tr::tr("Only these racks."), "A,B"},
                    {"networks", Tr::tr("Restrict to one or more of: %1.").arg(networkNames.joinNames()), "A,B"},
                    {"phases", Tr::tr("Only what these phases add, by name or number; 0 is the installed base."),
                     "A,B"},
                    {"phase", Tr::tr("Export the plan as of the end of this phase."), "N"},
                    {"sections",
                     Tr::tr("Cabling plan: sections to include, from: %1.").arg(planSectionNames.joinNames()), "A,B"},
                    {"columns", Tr::tr("Cable list: columns to include."), "A,B"},
                    {"remembered",
                     Tr::tr("Default to the racks, networks, phases, sections and columns last selected in the GUI.")},
                    {"paper", Tr::tr("One of: %1.").arg(paperNames.joinNames()), "SIZE"},
                    {"a3-drawings", Tr::tr("Use A3 paper for drawings.")},
                    {"stock", Tr::tr("Labels: one of %1.").arg(labelStockNames.joinNames()), "STOCK"},
                    {"template", Tr::tr("Labels: text template, such as \"{cable} | {near} | {far}\"."), "TEXT"},
                    {"since", Tr::tr("Change order: base revision. Default: the latest."), "NAME"},
                    {"link-pool", Tr::tr("Port settings: address pool for point-to-point links."), "PREFIX"},
                    {"loopback-pool", Tr::tr("Port settings: address pool for loopbacks."), "PREFIX"},
                    {"first-as", Tr::tr("Port settings: first AS number."), "N"}},
        .run = runExport,
        .outputs = {{"output"}}};
}

} // namespace railyard::cli
