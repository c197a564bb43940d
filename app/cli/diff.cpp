#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/import.h"
#include "model/as_built/adoption.h"
#include "model/as_built/punch_list.h"
#include "sim/studies/fault_cost.h"
#include "views/as_built/punch_file.h"

namespace railyard::cli {
namespace {

std::vector<int> parseItemsToAdopt(const Arguments &arguments, const AsBuiltDiff &diff)
{
    std::set<int> items;
    for (const QString &token : arguments.texts("adopt").join(',').split(',')) {
        const std::optional<MismatchKind> kind = mismatchKindNames.find(token);
        const int number = token.toInt();
        if (!kind && token != "all" && (number < 1 || number > std::ssize(diff.items)))
            throw UsageError{Tr::tr("Invalid value \"%2\" for --adopt. Expected \"all\", kinds such as \"extra\", or "
                                    "item numbers up to %1.")
                                 .arg(QString::number(diff.items.size()), token)};
        for (int index = 0; index < std::ssize(diff.items); ++index)
            if (token == "all" || index + 1 == number || diff.items[index].kind() == kind)
                items.insert(index);
    }
    return {items.begin(), items.end()};
}

CommandResult makeDiffResult(const AsBuiltDiff &diff)
{
    const StoredSheet sheet = buildPunchSheet(diff);
    CommandResult result{
        {{"matched", diff.matchedCount}, {"not_checked", diff.outOfScopeCount}, {"details", sheetToJson(sheet)}},
        {},
        diff.hasDifferences()};
    for (const auto &[kind, name] : mismatchKindNames)
        result.json[name] = diff.countLinks(kind);
    QList<QStringList> rows;
    for (const PunchItem &item : diff.items)
        rows << QStringList{QString::number(rows.size() + 1), toDisplayString(item.kind()), item.instruction};
    result.text = formatTable(rows) + diff.formatSummary() + '\n';
    return result;
}

QStringList addFaultCosts(CommandResult &result, const AsBuiltDiff &diff)
{
    QStringList messages;
    QJsonArray costs;
    const auto timeToJson = [](const sim::SimulationResult<sim::RunResult> &run) {
        return run ? QJsonValue(run->time.value * 1e6) : QJsonValue();
    };
    for (const sim::FaultCost &cost : sim::computeFaultCosts(diff)) {
        messages << Tr::tr("Simulated %1").arg(cost.formatSummary());
        costs << QJsonObject{{"planned_time_us", timeToJson(cost.planned)},
                             {"built_time_us", timeToJson(cost.built)},
                             {"message", cost.formatSummary()}};
    }
    result.json["cost"] = costs;
    result.text += messages.join('\n') + '\n';
    return messages;
}

CommandResult runDiff(const Arguments &arguments)
{
    if (arguments.has("adopt") != arguments.has("into"))
        throw UsageError{Tr::tr("--adopt and --into must be used together.")};
    const Catalog catalog = arguments.loadCatalog();
    const ImportOptions options = parseImportOptions(arguments);
    const auto analyzePlan = [](Plan &plan) { return std::make_shared<const Analysis>(std::move(plan)); };
    ImportResult planned = valueOrUsageError(loadOrImport(catalog, arguments.operands().mid(0, 1), options));
    ImportResult built = valueOrUsageError(loadOrImport(catalog, arguments.operands().mid(1), options));
    const AsBuiltDiff diff(analyzePlan(planned.plan), analyzePlan(built.plan), built.scope);
    CommandResult result = makeDiffResult(diff);
    const QStringList costs = arguments.has("simulate") ? addFaultCosts(result, diff) : QStringList();
    if (arguments.has("output")) {
        const QString output = arguments.requireValue("output");
        if (output.endsWith(".pdf", Qt::CaseInsensitive))
            enableOffscreenRendering();
        valueOrUsageError(writePunchList(diff, costs, output));
    }
    if (arguments.has("adopt"))
        arguments.saveOutputPlan(valueOrUsageError(adoptPunchItems(diff, parseItemsToAdopt(arguments, diff))), "into");
    result.json["notes"] = printNotes(planned.notes + built.notes + diff.notes);
    return result;
}

} // namespace

Command makeDiffCommand()
{
    return {
        .name = "diff",
        .summary = Tr::tr("Compare a plan with the as-built network, given as another plan or as importable files."),
        .operandSyntax = "PLAN OTHER...",
        .minOperands = 2,
        .maxOperands = std::numeric_limits<int>::max(),
        .options =
            makeImportOptions() +
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("Write the punch list: a .pdf, .csv or .xlsx file."), "FILE"},
                {"simulate", Tr::tr("Also simulate both, to show the performance impact of the discrepancies.")},
                {"adopt", Tr::tr("Adopt these items into the plan: \"all\", kinds such as \"extra\", or item numbers."),
                 "A,B"},
                {"into", Tr::tr("Output plan, including the adopted items."), "PLAN"}},
        .run = runDiff,
        .outputs = {{"output"}, {"into", OutputOption::Kind::UpdatedPlan}}};
}

} // namespace railyard::cli
