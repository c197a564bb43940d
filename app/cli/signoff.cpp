#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "model/analysis/analysis.h"
#include "model/formats/file_io.h"
#include "sim/report/statement_text.h"
#include "sim/studies/measurement_evaluation.h"

namespace railyard::cli {
namespace {

QJsonObject evaluationToJson(const sim::MeasurementEvaluation &evaluation)
{
    QJsonArray candidates;
    for (const sim::CandidateCause &candidate : evaluation.candidates)
        candidates << QJsonObject{
            {"cause", candidate.cause}, {"gbs", candidate.rate / 1e9}, {"fits", candidate.matchesMeasurement}};
    return {{"size", qint64(evaluation.size.value)},
            {"measured_gbs", evaluation.measured / 1e9},
            {"predicted_gbs", evaluation.predicted / 1e9},
            {"model_error", evaluation.relativeError},
            {"pass_percent", evaluation.passPercent},
            {"pass", evaluation.passes},
            {"candidates", candidates},
            {"notes", QJsonArray::fromStringList(sim::formatNotes(evaluation.notes))}};
}

std::vector<sim::Measurement> loadMeasurements(const Arguments &arguments)
{
    std::vector<sim::Measurement> measurements;
    for (const QString &path : arguments.operands().mid(1))
        for (sim::Measurement &run :
             valueOrUsageError(sim::parseMeasurements(valueOrUsageError(readMaybeGzipped(path)), path))) {
            if (run.test.isEmpty() && !run.collective && !arguments.has("collective"))
                throw UsageError{Tr::tr("%1, line %2: The log does not identify the collective. Specify --collective.")
                                     .arg(path, QString::number(run.line))};
            if (run.test.isEmpty() && !run.collective)
                run.collective = arguments.enumValue("collective", sim::collectiveNames, sim::Collective::AllReduce);
            measurements.push_back(std::move(run));
        }
    return measurements;
}

CommandResult runSignOff(const Arguments &arguments)
{
    Plan plan = arguments.loadBaseline();
    if (arguments.has("transport"))
        plan.header.workloadOptions["transport"] = arguments.text("transport");
    PassThresholds thresholds = plan.header.documents->passThresholds;
    thresholds = {arguments.number("pass", 1, 200, thresholds.collectivePercent),
                  arguments.number("link-pass", 1, 200, thresholds.linkPercent)};
    const Analysis analysis(std::move(plan));
    CommandResult result;
    QJsonArray runs;
    QStringList errors;
    for (const sim::Measurement &run : loadMeasurements(arguments)) {
        const sim::SimulationResult<sim::MeasurementEvaluation> evaluation =
            sim::evaluateMeasurement(analysis, run, thresholds);
        QJsonObject json =
            evaluation ? evaluationToJson(*evaluation) : QJsonObject{{"not_judged", evaluation.error().message}};
        json["test"] = run.formatTitle();
        json["ranks"] = run.hostByRank.size();
        json["rows"] = qint64(run.rows.size());
        runs << json;
        result.text += run.formatTitle() + '\n';
        if (!evaluation) {
            errors << evaluation.error().message;
            result.text += Tr::tr("Not evaluated. %1").arg(errors.back()) + "\n\n";
            continue;
        }
        result.hasFindings |= !evaluation->passes;
        result.text +=
            (QStringList{evaluation->formatSummary(run.isLinkTest)} + sim::formatNotes(evaluation->notes)).join('\n') +
            '\n' +
            (evaluation->candidates.empty() ? QString()
                                            : formatTable(evaluation->buildCandidateSheet(run.isLinkTest))) +
            '\n';
    }
    if (errors.size() == runs.size())
        throw UsageError{Tr::tr("%1: %2").arg(arguments.operands()[1], errors[0])};
    result.json = {{"runs", runs}, {"pass", !result.hasFindings}, {"not_judged", errors.size()}};
    return result;
}

} // namespace

Command makeSignOffCommand()
{
    return {
        .name = "signoff",
        .summary = Tr::tr("Evaluate nccl-tests and perftest output against the plan's predictions."),
        .operandSyntax = "PLAN LOG...",
        .minOperands = 2,
        .maxOperands = std::numeric_limits<int>::max(),
        .options = {{"collective",
                     Tr::tr("The collective, for logs that do not identify it. One of: %1.")
                         .arg(sim::collectiveNames.joinNames()),
                     "NAME"},
                    {"transport", Tr::tr("Transport for the prediction. Default: the plan's."), "NAME"},
                    {"pass", Tr::tr("Pass threshold, relative to the predicted bus bandwidth. Default: the plan's."),
                     "PERCENT"},
                    {"link-pass", Tr::tr("Pass threshold for perftest."), "PERCENT"}},
        .run = runSignOff};
}

} // namespace railyard::cli
