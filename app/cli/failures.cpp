#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/simulate_options.h"
#include "sim/report/failure_impact.h"
#include "sim/report/statement_text.h"
#include "sim/studies/scenario_evaluation.h"

namespace railyard::cli {
namespace {

CommandResult runFailures(const Arguments &arguments)
{
    const Analysis analysis(arguments.loadSelectedPlan());
    const sim::SimulationResult<sim::FailureStudy> study = sim::studyFailures(
        analysis, sim::applyWorkloadOverrides(analysis.plan().header.workloadOptions, parseRunOptions(arguments)),
        {.progress = createTerminalProgress()});
    if (!study && study.error().kind == sim::SimulationError::Kind::Unreachable)
        return {{{"cut", study.error().message}}, study.error().message + '\n', true};
    if (!study)
        throw UsageError{study.error().message};

    QJsonArray failures;
    for (const sim::FailureResult &failure : study->failures)
        failures << QJsonObject{{"name", failure.name},
                                {"fault", failure.fault},
                                {"time_us", failure.time ? QJsonValue(failure.time->value * 1e6) : QJsonValue()},
                                {"cut", failure.errorMessage}};
    QList<QStringList> rows{{Tr::tr("Failed component"), Tr::tr("Time"), Tr::tr("Impact")}};
    for (const sim::FailureImpactGroup &group : sim::groupByImpact(*study))
        rows << QStringList{group.title, group.time, group.impact};
    return {{{"baseline_us", study->baseline.value * 1e6},
             {"failures", failures},
             {"notes", QJsonArray::fromStringList(sim::formatNotes(study->notes))}},
            sim::summarizeFailureStudy(*study).join('\n') + "\n\n" + formatTable(rows)};
}

} // namespace

Command makeFailuresCommand()
{
    return {"failures", Tr::tr("Simulate the failure of each link and switch, and rank them by impact."),
            "PLAN",     1,
            1,          makeRunCommandOptions() << makeScenarioOption(),
            runFailures};
}

} // namespace railyard::cli
