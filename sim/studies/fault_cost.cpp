#include "sim/studies/fault_cost.h"

#include "model/as_built/adoption.h"
#include "model/core/parallel_for.h"

namespace railyard::sim {

QString FaultCost::formatSummary() const
{
    if (!planned)
        return Tr::tr("The plan itself cannot be simulated. %1").arg(planned.error().message);
    if (!built)
        return Tr::tr("%1: %2 as planned. It cannot run as built. %3")
            .arg(planned->workload, toDisplayString(planned->time), built.error().message);
    if (built->rankCount != planned->rankCount)
        return Tr::tr("%1: %2 as planned. As built, only %3 GPUs can take part.")
            .arg(planned->workload, toDisplayString(planned->time), toDisplayString(double(built->rankCount)));
    const double change = 100 * (built->time.value / planned->time.value - 1);
    const QString changeText = std::abs(change) < 1 ? Tr::tr("within 1%")
                               : change > 0         ? Tr::tr("%1% longer").arg(toDisplayString(change))
                                                    : Tr::tr("%1% shorter").arg(toDisplayString(-change));
    return Tr::tr("%1: %2 as planned, %3 as built (%4).")
        .arg(planned->workload, toDisplayString(planned->time), toDisplayString(built->time), changeText);
}

Options extractTransportOptions(const Plan &plan)
{
    Options options = plan.header.workloadOptions;
    std::erase_if(options,
                  [](const auto &option) { return option.first != "transport" && !option.first.startsWith("set."); });
    return options;
}

std::vector<FaultCost> computeFaultCosts(const AsBuiltDiff &diff, const RunOptions &runOptions)
{
    const Plan &plan = diff.planned->plan();
    std::vector<Options> workloads{plan.header.workloadOptions, extractTransportOptions(plan)};
    workloads[0].erase("fault");
    workloads[1]["collective"] = collectiveNames(Collective::AllToAll);
    if (workloads[0] == workloads[1])
        workloads.pop_back();
    const std::array fabrics{Analysis(buildAsPlannedTopology(diff)), Analysis(buildAsBuiltTopology(diff))};
    std::vector<FaultCost> costs(workloads.size());
    parallelFor(2 * costs.size(), runOptions.progress, [&](std::size_t index) {
        FaultCost &cost = costs[index / 2];
        (index % 2 == 0 ? cost.planned : cost.built) = runSimulation(
            fabrics[index % 2], workloads[index / 2], {.progress = runOptions.progress.withoutListener()});
    });
    return costs;
}

} // namespace railyard::sim
