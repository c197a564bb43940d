// The commands that try many designs or settings: sweep and search.
#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/simulate_options.h"
#include "sim/report/statement_text.h"
#include "sim/studies/design_search.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

CommandResult makeTrialsResult(const std::vector<sim::Trial> &trials, const sim::SearchResult *search)
{
    QJsonArray list;
    QList<QStringList> rows{
        {Tr::tr("Trial"), Tr::tr("Switches"), Tr::tr("Hardware"), Tr::tr("Time"), Tr::tr("Bus GB/s")}};
    for (const sim::Trial &trial : trials) {
        const QString paretoStatus = search ? search->describeParetoStatus(std::size_t(list.size())) : QString();
        QJsonObject json{{"name", trial.label},
                         {"gpus", trial.counts.gpuCount},
                         {"switches", trial.counts.switchCount},
                         {"cost", roundToHundredths(trial.bom.cost.value)},
                         {"placeholder_prices", trial.bom.hasPlaceholderPrices},
                         {"watts", roundToHundredths(trial.bom.watts.value)}};
        if (search)
            json.insert("pareto", !paretoStatus.isEmpty());
        if (trial.result) {
            const std::optional<double> rate = trial.result->busBandwidth;
            json.insert("time_us", trial.result->time.value * 1e6);
            json.insert("busbw_gbs", rate ? QJsonValue(*rate / 1e9) : QJsonValue());
            rows << QStringList{trial.label,
                                toDisplayString(trial.counts.switchCount),
                                formatCost(trial.bom),
                                toDisplayString(trial.result->time),
                                rate ? toDisplayString(*rate / 1e9, 1) : QString(),
                                paretoStatus};
        } else {
            json.insert("problem", trial.result.error().message);
        }
        list << json;
    }
    return {{{"trials", list}}, formatTable(rows), rows.size() <= std::ssize(trials)};
}

CommandResult runSweepCommand(const Arguments &arguments)
{
    const QString parameter = arguments.requireValue("vary");
    const QStringList values = arguments.requireValue("values").split(',', Qt::SkipEmptyParts);
    const Analysis analysis(arguments.loadSelectedPlan());
    const Options workload =
        sim::applyWorkloadOverrides(analysis.plan().header.workloadOptions, parseRunOptions(arguments));
    const std::vector<sim::Trial> trials = valueOrUsageError(sim::runSweep(
        analysis, arguments.loadCatalog(), workload, parameter, values, {.progress = createTerminalProgress()}));
    if (std::ranges::none_of(trials, [](const sim::Trial &trial) {
            return trial.result || trial.result.error().kind == sim::SimulationError::Kind::Unreachable;
        }))
        throw UsageError{trials[0].result.error().message};
    CommandResult commandResult = makeTrialsResult(trials, nullptr);
    commandResult.json.insert("notes", QJsonArray::fromStringList(sim::formatNotes(sim::collectTrialNotes(trials))));
    commandResult.text += (sim::formatNotes(sim::collectTrialNotes(trials)) << QString()).join('\n');
    return commandResult;
}

CommandResult runSearch(const Arguments &arguments)
{
    const Analysis analysis(arguments.loadSelectedPlan());
    const Options overrides = parseRunOptions(arguments);
    sim::SearchRequest request{
        arguments.integer("gpus", 1, 1 << 20, 0),
        sim::applyWorkloadOverrides(sim::asTrainingStep(analysis.plan().header.workloadOptions), overrides)};
    for (const auto &option : overrides)
        if (!sim::isTrafficOption(option.first))
            throw UsageError{
                Tr::tr("--%1 does not apply to a search: each design uses the transport that its hardware supports.")
                    .arg(option.first.section('.', 0, 0))};
    if (arguments.has("budget"))
        request.budget = Money{arguments.number("budget", 1, 1e12, 0)};
    const sim::SearchResult result = valueOrUsageError(
        sim::searchDesigns(analysis, arguments.loadCatalog(), request, {.progress = createTerminalProgress()}));
    CommandResult commandResult = makeTrialsResult(result.designs, &result);
    commandResult.json.insert("tried", result.triedCount);
    return commandResult;
}

} // namespace

Command makeSweepCommand()
{
    return {"sweep",
            Tr::tr("Sweep one parameter and simulate the plan for each value."),
            "PLAN",
            1,
            1,
            QList<QCommandLineOption>{
                {"vary", Tr::tr("gpus, a design or simulate option such as spines or size, or a transport setting."),
                 "NAME"},
                {"values", Tr::tr("Comma-separated values."), "LIST"},
                makeScenarioOption()} +
                makeRunCommandOptions(),
            runSweepCommand};
}

Command makeSearchCommand()
{
    return {"search",
            Tr::tr("Evaluate fabric designs from the catalogue for the plan's servers, and mark the Pareto front of "
                   "cost and step time."),
            "PLAN",
            1,
            1,
            QList<QCommandLineOption>{{"gpus", Tr::tr("Default: the number in the plan."), "N"},
                                      {"budget", Tr::tr("Maximum cost of the network hardware."), "AMOUNT"},
                                      makeScenarioOption()} +
                makeRunCommandOptions(),
            runSearch};
}

} // namespace railyard::cli
