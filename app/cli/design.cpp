#include "app/cli/commands.h"
#include "app/cli/info.h"
#include "model/generator/growth.h"
#include "model/generator/pod_options.h"
#include "model/plan/plan_catalog.h"
#include "model/scenarios/plan_migration.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

constexpr int maxGpus = 2'000'000'000;

const QCommandLineOption &getOutputOption()
{
    static const QCommandLineOption option({"o", "output"}, Tr::tr("Output plan: .railyard, or .yaml for text."),
                                           "PLAN");
    return option;
}

CommandResult runDesign(const Arguments &arguments)
{
    arguments.requireValue("output");
    PodOptionValues optionValues{{"server", arguments.requireValue("server")},
                                 {"switch", arguments.requireValue("switch")}};
    for (const PodOption &option : getPodOptions())
        if (arguments.has(option.name))
            optionValues[option.name] = arguments.text(option.name);
    PodRequest request = valueOrUsageError(parsePodRequest(optionValues));

    const Plan site = arguments.has("into") ? valueOrUsageError(loadPlan(arguments.text("into"))) : Plan();
    const Catalog catalog = mergePlanParts(site, arguments.loadCatalog());
    if (arguments.has("gpus") == arguments.has("servers"))
        throw UsageError{Tr::tr("Specify either --servers or --gpus.")};
    if (const DevicePartPtr server = catalog.device(request.server); server && arguments.has("gpus"))
        request.serverCount = (arguments.integer("gpus", 1, maxGpus, 0) - 1) / std::max(1, server->server.gpuCount) + 1;

    const Analysis analysis(valueOrUsageError(designPod(catalog, request, site)));
    arguments.saveOutputPlan(analysis.plan());
    return makeInfoResult(analysis);
}

CommandResult runGrow(const Arguments &arguments)
{
    arguments.requireValue("output");
    arguments.requireValue("servers");
    const Plan plan = arguments.loadBaseline();
    GrowthResult growth =
        valueOrUsageError(growPod(plan, mergePlanParts(plan, arguments.loadCatalog()),
                                  arguments.integer("servers", 1, maxGpus, 0), arguments.text("phase-name")));
    arguments.saveOutputPlan(growth.plan);
    CommandResult result = makeInfoResult(Analysis(std::move(growth.plan)));
    result.json.insert("moves", QJsonArray::fromStringList(growth.moves));
    result.text += '\n' + Tr::tr("%Ln cable(s) must be moved.", nullptr, int(growth.moves.size())) + '\n' +
                   (growth.moves << QString()).join('\n');
    return result;
}

} // namespace

Command makeDesignCommand()
{
    Command command{.name = "design",
                    .summary = Tr::tr("Generate a racked and cabled cluster."),
                    .run = runDesign,
                    .outputs = {{"output", OutputOption::Kind::UpdatedPlan}}};
    for (const PodOption &option : getPodOptions())
        command.options << QCommandLineOption(option.name, option.help, option.valueName);
    command.options << QCommandLineOption("gpus", Tr::tr("Number of GPUs, as an alternative to --servers."), "N")
                    << QCommandLineOption("into", Tr::tr("Fill the racks of this plan."), "PLAN") << getOutputOption();
    return command;
}

Command makeGrowCommand()
{
    return {"grow",
            Tr::tr("Add servers to a generated plan as a new phase, and list the cables that must be moved."),
            "PLAN",
            1,
            1,
            {{"servers", Tr::tr("Total number of servers after the expansion."), "N"},
             {"phase-name", Tr::tr("The new phase's name."), "NAME"},
             getOutputOption()},
            runGrow,
            {{"output", OutputOption::Kind::UpdatedPlan}}};
}

} // namespace railyard::cli
