#include "app/cli/command.h"

#include "app/cli/files.h"
#include "app/cli/output_guard.h"
#include "model/catalog/library.h"
#include "model/scenarios/plan_migration.h"
#include "model/scenarios/regeneration.h"
#include "model/scenarios/resolved_scenario.h"

#include <ranges>

namespace railyard::cli {
namespace {

Options collectSetOptions(const QCommandLineParser &parser, const QList<QCommandLineOption> &options)
{
    Options values;
    for (const QCommandLineOption &option : options)
        if (parser.isSet(option))
            values[option.names().back()] = option.valueName().isEmpty() ? QString() : parser.value(option);
    return values;
}

} // namespace

Arguments::Arguments(const QCommandLineParser &parser, const QList<QCommandLineOption> &options,
                     std::span<const OutputOption> outputs)
    : OptionReader(collectSetOptions(parser, options)), m_parser(parser), m_outputs(outputs)
{
}

Catalog Arguments::loadCatalog() const
{
    QStringList errors;
    Catalog library = loadLibrary(errors, texts("library"));
    if (!errors.isEmpty())
        throw UsageError{errors.join('\n')};
    return library;
}

Plan Arguments::loadBaseline() const
{
    OpenedPlan opened = valueOrUsageError(openPlan(operands().front()));
    printNotes(opened.notes);
    // A saved workload can name further input files.
    const QStringList workloadValues =
        opened.plan.header.workloadOptions | std::views::values | std::ranges::to<QStringList>();
    for (const OutputOption &output : m_outputs)
        if (has(output.name))
            rejectOutputAmongInputs(text(output.name), workloadValues);
    return std::move(opened.plan);
}

void Arguments::saveOutputPlan(Plan plan, const QString &option) const
{
    if (!plan.header.review->scenarios.empty())
        regenerateOutdatedScenarios(plan, loadCatalog());
    valueOrUsageError(savePlan(plan, requireValue(option)));
}

Plan Arguments::loadSelectedPlan() const
{
    return selectScenario(loadBaseline());
}

Plan Arguments::selectScenario(const Plan &baseline) const
{
    if (!has("scenario"))
        return baseline;
    ResolvedScenario resolved =
        valueOrUsageError(resolveScenario(baseline, resolveScenarioId("scenario", baseline), loadCatalog()));
    if (!resolved.conflicts.isEmpty())
        throw UsageError{Tr::tr("The scenario conflicts with the baseline. Resolve the conflicts in the GUI.\n%1")
                             .arg(resolved.conflicts.join('\n'))};
    return std::move(resolved.plan);
}

ScenarioId Arguments::resolveScenarioId(const QString &option, const Plan &baseline) const
{
    const Review &review = *baseline.header.review;
    if (const std::optional<ScenarioId> id = has(option) ? review.findByName(text(option)) : ScenarioId::Baseline)
        return *id;
    QStringList names;
    for (const ScenarioId candidate : review.ids())
        names << review.getScenarioName(candidate);
    throwInvalidValue(option, names.join(", "));
}

void regenerateOutdatedScenarios(Plan &baseline, const Catalog &library)
{
    markMismatchedScenarios(baseline, GenerationState::Pending);
    for (const ScenarioId id : regeneratePendingScenarios(baseline, library))
        printNotes({describeGenerationState(*baseline.header.review->find(id))});
}

QCommandLineOption makeScenarioOption()
{
    return {"scenario", Tr::tr("Use this scenario instead of the baseline."), "NAME"};
}

QString formatTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        text += '\n';
    }
    return text;
}

} // namespace railyard::cli
