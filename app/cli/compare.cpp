#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/simulate_options.h"
#include "model/scenarios/equivalent_design.h"
#include "sim/report/comparison_table.h"
#include "sim/report/recommendation_text.h"
#include "sim/report/statement_text.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

QJsonValue runTimeToJson(const sim::SimulationResult<sim::RunResult> &run)
{
    return run ? QJsonValue(run->time.value * 1e6) : QJsonValue();
}

QJsonObject scenarioToJson(const sim::ScenarioComparison &comparison, const sim::ScenarioEvaluation &column)
{
    const sim::SimulationResult<sim::RunResult> &run = column.workloadRun();
    const sim::SimulationResult<sim::RunResult> &base = comparison.columns[0].workloadRun();
    QJsonObject json{{"name", column.name},
                     {"nature", sim::describeScenarioKind(comparison, column)},
                     {"cost", roundToHundredths(column.bom.cost.value)},
                     {"placeholder_prices", column.bom.hasPlaceholderPrices},
                     {"unpriced_items", column.bom.unpricedItemCount},
                     {"watts", roundToHundredths(column.bom.watts.value)},
                     {"time_us", runTimeToJson(run)},
                     {"step_time_us", runTimeToJson(column.trainingRun)},
                     {"clashes", QJsonArray::fromStringList(column.conflicts)}};
    if (column.analysis) {
        json.insert("gpus", column.gpuCount());
        json.insert("switches", column.analysis->fabric().counts().switchCount);
        json.insert("errors", column.analysis->countOpenFindings(Severity::Error));
        json.insert("total_cost",
                    roundToHundredths(sim::TotalCostOfOwnership(column, comparison.assumptions).total().value));
        json.insert("break_even", sim::formatParagraph(comparison.findBreakEven(column, comparison.columns[0])));
    }
    if (!run) {
        json.insert("problem", run.error().message);
        return json;
    }
    json.insert("transport", run->transport);
    json.insert("hypothetical", column.isHypothetical());
    json.insert("spread_us", QJsonArray{run->seedSpread.min.value * 1e6, run->seedSpread.max.value * 1e6});
    json.insert("ties_with_baseline", base && sim::isTie(*run, *base));
    if (run->busBandwidth)
        json.insert("busbw_gbs", *run->busBandwidth / 1e9);
    return json;
}

QString formatComparison(const sim::ScenarioComparison &comparison, const sim::RecommendationText &recommendation)
{
    constexpr qsizetype maxCellWidth = 48;
    QList<QStringList> rows;
    QStringList footnotes;
    for (const sim::ComparisonSection &section : sim::buildComparisonTable(comparison)) {
        rows << QStringList() << QStringList{section.title};
        for (const sim::ScenarioEvaluation &column : comparison.columns)
            rows.back() << column.name;
        for (const sim::ComparisonRow &row : section.rows) {
            rows << QStringList{"  " + row.title};
            for (const sim::ComparisonCell &cell : row.cells) {
                const bool isLong = cell.text.size() > maxCellWidth;
                if (isLong && !footnotes.contains(cell.text))
                    footnotes << cell.text;
                rows.back() << (isLong ? QString("[%1]").arg(footnotes.indexOf(cell.text) + 1) : cell.toSingleLine());
            }
        }
    }
    QString text = formatTable(rows.mid(1)) + '\n';
    for (int number = 0; const QString &footnote : footnotes)
        text += QString("[%1] %2\n").arg(QString::number(++number), footnote);
    text += '\n' + recommendation.headline + '\n';
    for (const auto &[heading, items] : {std::pair{Tr::tr("Rationale"), recommendation.reasons},
                                         {Tr::tr("What would change the recommendation"), recommendation.sensitivities},
                                         {Tr::tr("Decision criteria"), sim::listDecisionRules()},
                                         {Tr::tr("Model limitations"), sim::listModelLimits(comparison)}})
        text += items.isEmpty() ? QString() : '\n' + heading + "\n  - " + items.join("\n  - ") + '\n';
    return text;
}

CommandResult runCompare(const Arguments &arguments)
{
    Plan plan = arguments.loadBaseline();
    const Catalog library = arguments.loadCatalog();
    if (arguments.has("output")) // The comparison must describe the plan that is written.
        regenerateOutdatedScenarios(plan, library);
    for (const QString &model : arguments.texts("with"))
        valueOrUsageError(addEquivalentDesign(plan, library, model));
    for (const QString &assignment : arguments.texts("premise"))
        plan.header.review.modify().assumptions[assignment.section('=', 0, 0)] = assignment.section('=', 1);
    const Assumptions assumptions = valueOrUsageError(Assumptions::fromPlan(plan));
    const Options overrides = parseRunOptions(arguments);
    const sim::ScenarioComparison comparison{
        sim::evaluateScenarios(plan, library, overrides, {.progress = createTerminalProgress()}), assumptions};
    if (const sim::SimulationResult<sim::RunResult> &run = comparison.columns[0].workloadRun();
        !run && run.error().kind == sim::SimulationError::Kind::InvalidRequest)
        throw UsageError{run.error().message};
    if (arguments.has("output"))
        arguments.saveOutputPlan(plan);

    const sim::RecommendationText recommendation = sim::formatRecommendation(sim::recommendScenario(comparison));
    QJsonArray scenarios;
    for (const sim::ScenarioEvaluation &column : comparison.columns)
        scenarios << scenarioToJson(comparison, column);
    return {{{"scenarios", scenarios},
             {"currency", comparison.currency()},
             {"recommendation", recommendation.headline},
             {"reasons", QJsonArray::fromStringList(recommendation.reasons)},
             {"flips", QJsonArray::fromStringList(recommendation.sensitivities)}},
            formatComparison(comparison, recommendation),
            std::ranges::any_of(comparison.columns, [](const sim::ScenarioEvaluation &column) {
                return !column.workloadRun() || !column.conflicts.isEmpty() ||
                       column.analysis->countOpenFindings(Severity::Error) > 0;
            })};
}

} // namespace

Command makeCompareCommand()
{
    return {
        "compare",
        Tr::tr("Compare the plan's scenarios and recommend one."),
        "PLAN",
        1,
        1,
        QList<QCommandLineOption>{
            {"with", Tr::tr("Add an equivalent design based on this switch. Repeatable."), "SWITCH"},
            {"premise", Tr::tr("Set a requirement or an assumption, such as skills=ethernet or years=3."), "KEY=VALUE"},
            {{"o", "output"}, Tr::tr("Save the plan with the equivalent designs and assumptions."), "PLAN"}} +
            makeRunCommandOptions(),
        runCompare,
        {{"output", OutputOption::Kind::UpdatedPlan}}};
}

} // namespace railyard::cli
