// The commands that change a plan's pricing, revisions and cable list.
#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/info.h"

#include "model/documents/list_import.h"
#include "model/documents/quote.h"
#include "model/documents/revisions.h"
#include "model/plan/plan_catalog.h"
#include "model/plan/prices.h"

namespace railyard::cli {
namespace {

QCommandLineOption makeOutputPlanOption()
{
    return {{"o", "output"}, Tr::tr("Output plan. It may be the input file."), "PLAN"};
}

void readPricingOptions(const Arguments &arguments, Pricing &pricing)
{
    if (arguments.has("clear-quote"))
        pricing.quote.clear();
    if (const QString code = arguments.text("currency").toUpper();
        arguments.has("currency") && code != pricing.currency) {
        valueOrUsageError(checkCurrency(code));
        if (!pricing.quote.empty())
            throw UsageError{
                Tr::tr("The plan's quote is in %1. Add --clear-quote to change the currency.").arg(pricing.currency)};
        pricing.currency = code;
        pricing.exchangeRate.reset();
    }
    if (arguments.has("per-dollar"))
        pricing.exchangeRate = arguments.number("per-dollar", minExchangeRate, maxExchangeRate, 1);
    for (const PartKind kind : {PartKind::Cable, PartKind::Module, PartKind::Adapter, PartKind::Switch})
        if (const QString option = "spare-" + partKindNames(kind); arguments.has(option))
            pricing.sparePercent[kind] = arguments.number(option, 0, 100, 0);
    std::erase_if(pricing.sparePercent, [](const auto &spare) { return spare.second == 0; });
}

CommandResult runPrice(const Arguments &arguments)
{
    arguments.requireValue("output");
    Plan plan = arguments.loadBaseline();
    readPricingOptions(arguments, plan.header.documents.modify().pricing);
    QStringList notes;
    for (const QString &quote : arguments.texts("quote"))
        notes << valueOrUsageError(importQuote(plan, quote));
    arguments.saveOutputPlan(plan);
    CommandResult result = makeInfoResult(Analysis(plan));
    result.json["notes"] = printNotes(notes);
    return result;
}

CommandResult runIssue(const Arguments &arguments)
{
    arguments.requireValue("output");
    Plan plan = arguments.loadBaseline();
    const QString name = arguments.has("name") ? arguments.text("name") : suggestRevisionName(plan);
    valueOrUsageError(issueRevision(plan, name, arguments.text("note"), QDate::currentDate()));
    arguments.saveOutputPlan(plan);
    return {{{"revision", name}}, formatRevisionCaption(plan) + '\n'};
}

CommandResult runUpdate(const Arguments &arguments)
{
    const QString listPath = arguments.operands()[1];
    const auto analysis = std::make_shared<const Analysis>(arguments.loadBaseline());
    const UnlistedCablePolicy unlisted =
        arguments.has("remove-unlisted") ? UnlistedCablePolicy::Remove : UnlistedCablePolicy::Keep;
    CableListImport imported = valueOrUsageError(
        importCableList(analysis, mergePlanParts(analysis->plan(), arguments.loadCatalog()), listPath, unlisted));
    if (unlisted == UnlistedCablePolicy::Keep && !imported.unlisted.empty())
        imported.notes << Tr::tr("Kept %Ln cable(s) that the file does not list; --remove-unlisted removes them.",
                                 nullptr, int(imported.unlisted.size()));
    if (arguments.has("output"))
        arguments.saveOutputPlan(imported.plan);
    else
        imported.notes << Tr::tr("This is a preview. Add -o to write the changed plan.");
    const StoredSheet changes = imported.buildChangeSheet();
    return {{{"changes", sheetToJson(changes)},
             {"unlisted", int(imported.unlisted.size())},
             {"notes", printNotes(imported.notes)}},
            imported.changes.empty() ? Tr::tr("The cable list contains no changes.\n") : formatTable(changes)};
}

} // namespace

Command makePriceCommand()
{
    Command command{
        .name = "price",
        .summary = Tr::tr("Set a plan's currency and spares, and import quotes."),
        .operandSyntax = "PLAN",
        .minOperands = 1,
        .maxOperands = 1,
        .options = {makeOutputPlanOption(),
                    {"quote", Tr::tr("A CSV or XLSX file of part numbers and prices. Repeatable."), "FILE"},
                    {"clear-quote", Tr::tr("Discard the prices from earlier quotes.")},
                    {"currency", Tr::tr("A currency code such as EUR."), "CODE"},
                    {"per-dollar", Tr::tr("Exchange rate per US dollar, for parts without a quote."), "RATE"}},
        .run = runPrice,
        .outputs = {{"output", OutputOption::Kind::UpdatedPlan}}};
    for (const PartKind kind : {PartKind::Cable, PartKind::Module, PartKind::Adapter, PartKind::Switch})
        command.options.append(
            {"spare-" + partKindNames(kind), Tr::tr("Spares to add for each part of this kind."), "PERCENT"});
    return command;
}

Command makeIssueCommand()
{
    return {.name = "issue",
            .summary = Tr::tr("Issue a revision, as the base for later change orders."),
            .operandSyntax = "PLAN",
            .minOperands = 1,
            .maxOperands = 1,
            .options = {makeOutputPlanOption(),
                        {"name", Tr::tr("Revision name. Default: the next letter."), "NAME"},
                        {"note", Tr::tr("Description of the revision."), "TEXT"}},
            .run = runIssue,
            .outputs = {{"output", OutputOption::Kind::UpdatedPlan}}};
}

Command makeUpdateCommand()
{
    return {
        .name = "update",
        .summary = Tr::tr("Preview or apply the changes in an edited cable list."),
        .operandSyntax = "PLAN LIST",
        .minOperands = 2,
        .maxOperands = 2,
        .options = {makeOutputPlanOption(), {"remove-unlisted", Tr::tr("Remove the cables that are not in the list.")}},
        .run = runUpdate,
        .outputs = {{"output", OutputOption::Kind::UpdatedPlan}}};
}

} // namespace railyard::cli
