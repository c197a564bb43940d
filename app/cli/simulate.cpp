#include "app/cli/commands.h"
#include "app/cli/simulate_options.h"
#include "app/cli/simulate_result.h"
#include "model/analysis/analysis.h"

#include "model/formats/file_output.h"
#include "sim/report/result_metrics.h"
#include "sim/report/run_files.h"
#include "sim/run/run.h"

namespace railyard::cli {
namespace {

constexpr qint64 maxSyntheticLinks = 1'000'000;

sim::Cluster buildSyntheticCluster(const Arguments &arguments)
{
    const QString text = arguments.text("leaf-spine");
    QList<int> counts;
    for (const QString &token : text.split(','))
        counts << token.toInt();
    if (counts.size() != 3 || std::ranges::min(counts) < 1)
        throw UsageError{Tr::tr("Invalid value \"%1\" for --leaf-spine. Expected three positive integers: "
                                "LEAVES,SPINES,HOSTS_PER_LEAF.")
                             .arg(text)};
    if (counts[0] * (qint64(counts[1]) + counts[2]) > maxSyntheticLinks || std::max(counts[0], counts[1]) > 8192)
        throw UsageError{Tr::tr("--leaf-spine %1 exceeds the limit of %2 links, or of 8,192 leaves or spines.")
                             .arg(text, toDisplayString(double(maxSyntheticLinks)))};
    arguments.requireValue("gbps");
    return sim::buildCluster({counts[0], counts[1], counts[2], gbps(arguments.number("gbps", 0.001, 1e6, 0))});
}

/// Runs options on the fabric that the arguments name.
class SimulatedFabric {
public:
    explicit SimulatedFabric(const Arguments &arguments) : m_options(parseRunOptions(arguments))
    {
        if (arguments.has("leaf-spine") != arguments.operands().isEmpty())
            throw UsageError{Tr::tr("Specify either a PLAN, or --leaf-spine with --gbps.")};
        if (arguments.has("leaf-spine")) {
            if (arguments.has("scenario"))
                throw UsageError{Tr::tr("--scenario does not apply to a synthetic fabric (--leaf-spine).")};
            m_syntheticCluster = buildSyntheticCluster(arguments);
            return;
        }
        if (arguments.has("gbps"))
            throw UsageError{Tr::tr("--gbps does not apply to a plan, which defines its own link speeds.")};
        m_analysis.emplace(arguments.loadSelectedPlan());
        m_options = sim::mergeOptions(m_analysis->plan().header.workloadOptions, m_options);
    }

    const Options &options() const { return m_options; }
    sim::SimulationResult<sim::RunResult> simulate(const Options &options, bool isTraced) const
    {
        const sim::RunOptions runOptions{.isTraced = isTraced, .seedCount = sim::defaultSeedCount};
        return m_analysis ? sim::runSimulation(*m_analysis, options, runOptions)
                          : sim::runSimulation(m_syntheticCluster, options, runOptions);
    }

private:
    Options m_options;
    std::optional<Analysis> m_analysis;
    sim::Cluster m_syntheticCluster;
};

void writeFiles(const Arguments &arguments, const sim::RunResult &result)
{
    if (arguments.has("finish-times") && !result.flows)
        throw UsageError{Tr::tr("--finish-times requires flows or a traffic pattern.")};
    if (arguments.has("sweep") && result.sweep.empty())
        throw UsageError{Tr::tr(
            "--sweep requires a pair test, or a single collective with no mid-run faults or competing traffic.")};
    if (arguments.has("finish-times"))
        valueOrUsageError(writeFile(arguments.text("finish-times"), sim::formatFinishTimesCsv(*result.flows)));
    if (arguments.has("trace"))
        valueOrUsageError(writeFile(arguments.text("trace"), sim::formatChromeTrace(result)));
    if (arguments.has("counters"))
        valueOrUsageError(writeFile(arguments.text("counters"), sim::formatCountersCsv(result)));
}

CommandResult runSimulate(const Arguments &arguments)
{
    const SimulatedFabric fabric(arguments);
    const sim::SimulationResult<sim::RunResult> result = fabric.simulate(fabric.options(), arguments.has("trace"));
    CommandResult commandResult = makeRunResult(result, arguments.has("sweep"));
    if (const auto versus = fabric.options().find("versus"); versus != fabric.options().end()) {
        Options options = fabric.options();
        options["transport"] = versus->second;
        const sim::SimulationResult<sim::RunResult> comparedRun = fabric.simulate(options, false);
        // A saved workload may request an algorithm that only its own transport supports.
        const bool isErrorTolerated = !comparedRun && !arguments.has("versus");
        const CommandResult comparedResult =
            makeRunResult(isErrorTolerated ? std::unexpected(sim::SimulationError{
                                                 sim::SimulationError::Kind::Unreachable, comparedRun.error().message})
                                           : comparedRun,
                          arguments.has("sweep"));
        commandResult.json["versus"] = comparedResult.json;
        commandResult.text += '\n' + comparedResult.text;
        if (result && comparedRun) {
            commandResult.json["verdict"] = sim::describeComparison(*result, *comparedRun);
            commandResult.text += '\n' + sim::describeComparison(*result, *comparedRun) + '\n';
        }
    }
    if (result)
        writeFiles(arguments, *result);
    return commandResult;
}

} // namespace

Command makeSimulateCommand()
{
    return {
        "simulate",
        Tr::tr("Simulate collectives, training or flows on a fabric. Default: the plan's workload."),
        "[PLAN]",
        0,
        1,
        QList<QCommandLineOption>{{"leaf-spine", Tr::tr("Use a synthetic leaf-spine fabric instead of a plan."),
                                   "LEAVES,SPINES,HOSTS_PER_LEAF"},
                                  {"gbps", Tr::tr("Link speed of the synthetic fabric."), "G"},
                                  makeScenarioOption()} +
            makeRunCommandOptions() +
            QList<QCommandLineOption>{
                {"sweep",
                 Tr::tr("Also print results for every power-of-two message size, for a collective or a pair test.")},
                {"finish-times", Tr::tr("Write each flow's finish time as CSV."), "FILE"},
                {"counters", Tr::tr("Write per-port PFC pauses, ECN marks, drops and credit stalls as CSV."), "FILE"},
                {"trace", Tr::tr("Write a Chrome trace with a track for each rank."), "FILE"}},
        runSimulate,
        {{"finish-times"}, {"counters"}, {"trace"}}};
}

} // namespace railyard::cli
