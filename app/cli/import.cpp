#include "app/cli/import.h"

#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/info.h"
#include "model/catalog/library.h"
#include "model/import/extension.h"
#include "model/import/models.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/plan_catalog.h"

#include <QRegularExpression>

namespace railyard::cli {
namespace {

/// The roles given with --columns replace the inferred roles.
void applyColumns(const QStringList &assignments, SheetLayout &layout)
{
    for (const QString &assignment : assignments) {
        const QString name = assignment.section('=', 0, 0).trimmed().toLower();
        const QString columnName = assignment.section('=', 1).trimmed();
        const auto role = std::ranges::find(getColumnRoles(), name, getRoleName);
        QStringList names;
        std::ranges::transform(getColumnRoles(), std::back_inserter(names), getRoleName);
        if (role == getColumnRoles().end())
            throw UsageError{
                Tr::tr("Invalid value \"%2\" for --columns. Expected ROLE=COLUMN, where ROLE is one of: %1.")
                    .arg(names.join(", "), assignment)};
        int column = 0;
        while (column < layout.headings.size() && columnName.toUpper() != formatColumnLetters(column))
            ++column;
        if (column == layout.headings.size())
            column = int(layout.headings.indexOf(
                QRegularExpression(QRegularExpression::escape(columnName), QRegularExpression::CaseInsensitiveOption)));
        if (column < 0)
            throw UsageError{Tr::tr("--columns: Column \"%1\" not found. The sheet has: %2.")
                                 .arg(columnName, layout.headings.join(", "))};
        if (role->field < SheetField::Extra)
            std::ranges::replace(layout.roles, *role, ColumnRole());
        layout.roles[column] = *role;
    }
    layout.ambiguities.clear();
}

QString mapModels(Plan &plan, const Catalog &catalog, const QString &assignment)
{
    const QString pattern = assignment.section('=', 0, -2);
    const DevicePartPtr model = catalog.device(assignment.section('=', -1));
    if (!model || pattern.isEmpty())
        throw UsageError{
            Tr::tr("Invalid value \"%1\" for --model. Expected PATTERN=ID, with the id of a switch or server.")
                .arg(assignment)};
    const QRegularExpression namePattern(QRegularExpression::wildcardToRegularExpression(pattern),
                                         QRegularExpression::CaseInsensitiveOption);
    std::set<DeviceId> devices;
    for (const Device &device : plan.devices()) {
        const auto reported = device.attributes.find(modelAttribute);
        if (!device.part->isKnown() && device.part->isHost() == model->isHost() &&
            (device.name.contains(namePattern) ||
             (reported != device.attributes.end() && reported->second.contains(namePattern))))
            devices.insert(device.id);
    }
    if (devices.empty())
        throw UsageError{Tr::tr("--model %1: No unmapped %2 matches that name or model.")
                             .arg(assignment, toDisplayString(model->kind).toLower())};
    valueOrUsageError(assignModel(plan, devices, model));
    return Tr::tr("Mapped %Ln device(s) to %1.", nullptr, int(devices.size())).arg(model->id);
}

CommandResult runImport(const Arguments &arguments)
{
    arguments.requireValue("output");
    Catalog catalog = arguments.loadCatalog();
    ImportResult imported =
        valueOrUsageError(importFiles(catalog, arguments.operands(), parseImportOptions(arguments)));
    for (const DevicePartPtr &part : imported.parts)
        catalog.add(part);
    for (const QString &assignment : arguments.texts("model"))
        imported.notes << mapModels(imported.plan, catalog, assignment);
    arguments.saveOutputPlan(imported.plan);
    QJsonArray parts;
    for (const DevicePartPtr &part : imported.parts) {
        parts << QJsonObject{{"id", part->id},
                             {"kind", partKindNames(part->kind)},
                             {"rack_units", part->rackUnits},
                             {"ports", part->slotCount()}};
        if (arguments.has("save-parts"))
            imported.notes
                << Tr::tr("Wrote %1").arg(valueOrUsageError(saveToLibrary(*part, arguments.text("save-parts"))));
    }
    CommandResult result = makeInfoResult(Analysis(imported.plan));
    result.json["notes"] = printNotes(imported.notes);
    if (!parts.isEmpty())
        result.json["parts"] = parts;
    return result;
}

CommandResult runExtend(const Arguments &arguments)
{
    arguments.requireValue("output");
    const Analysis analysis(arguments.loadBaseline());
    const std::optional<DeviceId> templateServer = findDevice(analysis.plan(), arguments.requireValue("like"));
    if (!templateServer)
        throw UsageError{Tr::tr("The plan has no device named \"%1\".").arg(arguments.text("like"))};
    arguments.requireValue("servers");
    constexpr int maxServers = 4096;
    ExtensionResult added =
        valueOrUsageError(addServersLike(analysis, mergePlanParts(analysis.plan(), arguments.loadCatalog()),
                                         *templateServer, arguments.integer("servers", 1, maxServers, 1)));
    arguments.saveOutputPlan(added.plan);
    added.notes
        << Tr::tr("For documents that cover only the expansion, export with --phases %1.").arg(int(added.phase));
    CommandResult result = makeInfoResult(Analysis(added.plan, analysis));
    result.json["phase"] = int(added.phase);
    result.json["ports_to_verify"] = QJsonArray::fromStringList(added.portsToVerify);
    result.json["reboots"] = QJsonArray::fromStringList(added.switchesToReboot);
    result.json["notes"] = printNotes(added.notes);
    result.text += '\n' + Tr::tr("Verify that these ports are free:") + "\n  " + added.portsToVerify.join("\n  ") +
                   '\n' +
                   (added.switchesToReboot.isEmpty()
                        ? Tr::tr("No switch needs a reboot.")
                        : Tr::tr("These switches need the split-ready profile, which requires a reboot: %1.")
                              .arg(added.switchesToReboot.join(", "))) +
                   '\n';
    return result;
}

} // namespace

QList<QCommandLineOption> makeImportOptions()
{
    return {{"columns", Tr::tr("Column mapping for a sheet, by letter or heading, such as a-device=B,b-port=Dest."),
             "ROLE=COLUMN,..."},
            {"gbps", Tr::tr("Link speed to assume if the files specify none. Default: 100."), "G"}};
}

ImportOptions parseImportOptions(const Arguments &arguments)
{
    ImportOptions options;
    options.assumedSpeed = gbps(arguments.number("gbps", 1, 1e4, toGbps(options.assumedSpeed)));
    if (arguments.has("columns"))
        options.adjustLayout = [assignments = arguments.texts("columns").join(',').split(',')](SheetLayout &layout) {
            applyColumns(assignments, layout);
        };
    return options;
}

Command makeImportCommand()
{
    return {
        .name = "import",
        .summary =
            Tr::tr("Create a plan from ibnetdiscover, LLDP, link spreadsheets, topology.dot, Air or NetBox files."),
        .operandSyntax = "FILE...",
        .minOperands = 1,
        .maxOperands = std::numeric_limits<int>::max(),
        .options =
            makeImportOptions() +
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("Output plan: a .railyard or .yaml file."), "PLAN"},
                {"model",
                 Tr::tr(
                     "Map unknown devices whose name or model matches a pattern, such as gpu*, to a part. Repeatable."),
                 "PATTERN=ID"},
                {"save-parts",
                 Tr::tr("Also save the parts created from NetBox device types to this library directory."), "DIR"}},
        .run = runImport,
        .outputs = {{"output"}}};
}

Command makeExtendCommand()
{
    return {.name = "extend",
            .summary = Tr::tr("Add servers cabled like an existing server, using free ports on the same rails."),
            .operandSyntax = "PLAN",
            .minOperands = 1,
            .maxOperands = 1,
            .options = {{"like", Tr::tr("The server to use as a template."), "NAME"},
                        {"servers", Tr::tr("Number of servers to add."), "N"},
                        {{"o", "output"}, Tr::tr("Output plan: a .railyard or .yaml file."), "PLAN"}},
            .run = runExtend,
            .outputs = {{"output", OutputOption::Kind::UpdatedPlan}}};
}

} // namespace railyard::cli
