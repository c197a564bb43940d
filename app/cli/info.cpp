#include "app/cli/info.h"

#include "app/cli/commands.h"

#include "model/documents/totals.h"

namespace railyard::cli {

CommandResult makeInfoResult(const Analysis &analysis)
{
    const FabricCounts &counts = analysis.fabric().counts();
    const Bom bom = buildBom(analysis.plan());
    return {{{"title", analysis.plan().header.settings.title},
             {"gpus", counts.gpuCount},
             {"servers", counts.serverCount},
             {"adapters", counts.adapterCount},
             {"switches", counts.switchCount},
             {"leaves", counts.leafCount},
             {"spines", counts.spineCount},
             {"cores", counts.coreCount},
             {"links", counts.linkCount},
             {"edge_links", counts.hostLinkCount},
             {"leaf_spine_links", counts.leafSpineLinkCount},
             {"spine_core_links", counts.spineCoreLinkCount},
             {"dark_links", counts.downLinkCount},
             {"cables", analysis.plan().cables().size()},
             {"oversubscription", counts.oversubscription},
             {"cost", roundToHundredths(bom.cost.value)},
             {"currency", bom.currency},
             {"placeholder_prices", bom.hasPlaceholderPrices},
             {"watts", roundToHundredths(bom.watts.value)},
             {"estimated_watts", bom.hasEstimatedWatts},
             {"unpriced_items", bom.unpricedItemCount},
             {"unknown_items", bom.unknownItemCount},
             {"errors", analysis.countOpenFindings(Severity::Error)},
             {"warnings", analysis.countOpenFindings(Severity::Warning)}},
            formatTable(formatTotals(analysis, bom))};
}

Command makeInfoCommand()
{
    return {.name = "info",
            .summary = Tr::tr("Print the totals of a plan."),
            .operandSyntax = "PLAN",
            .minOperands = 1,
            .maxOperands = 1,
            .options = {makeScenarioOption()},
            .run = [](const Arguments &arguments) { return makeInfoResult(Analysis(arguments.loadSelectedPlan())); }};
}

} // namespace railyard::cli
