#include "sim/collective/patterns.h"
#include "sim/workload/nccl.h"

#include <bit>

namespace railyard::sim {
namespace {

/// Divides `bytes` over the collective's channels. `buildChannel` receives a channel's rail, its index on that rail,
/// and its bytes.
void sendChannels(CollectiveRouter &router, double bytes, const QString &name,
                  const std::function<void(std::size_t, std::size_t, double)> &buildChannel)
{
    // Within one domain the channels are identical.
    const bool isLocal = router.memberCount() == 1;
    const std::size_t channelsPerRail = isLocal ? 1 : std::size_t(NcclParameters::builtIn().channelsPerAdapter);
    const std::size_t railCount = isLocal ? 1 : router.railCount();
    for (std::size_t channelIndex = 0; channelIndex < channelsPerRail; ++channelIndex) {
        for (std::size_t rail = 0; rail < railCount; ++rail) {
            buildChannel(rail, channelIndex, bytes / double(channelsPerRail * railCount));
            router.endChannel();
        }
    }
    router.endStage(name);
}

/// In a tree numbered from left to right under the root 0, the odd nodes are the leaves.
std::size_t findTreeParent(std::size_t node, std::size_t count)
{
    const std::size_t height = std::size_t(1) << std::countr_zero(node);
    const bool isLeftChild = (node & 2 * height) == 0;
    return isLeftChild && node + height < count ? node + height : node - height;
}

/// The second tree is the first mirrored or shifted, so that the leaves of one are the inner nodes of the other.
std::size_t mapNodeToMember(std::size_t node, std::size_t count, std::size_t tree)
{
    if (tree == 0)
        return node;
    return count % 2 == 0 ? count - 1 - node : (node + 1) % count;
}

void reduceInsideMembers(CollectiveRouter &router, double nvlsRate, double bytes)
{
    for (std::size_t memberIndex = 0; memberIndex < router.memberCount(); ++memberIndex) {
        const auto gpuCount = double(router.rankCountAt(memberIndex));
        // Under NVLS each GPU sends all of its data and then its part of the sum. A chain runs up and down again.
        if (gpuCount > 1)
            router.useNvlink(memberIndex,
                             bytes * (nvlsRate > 0 ? (gpuCount + 1) * router.nvlinkRateAt(memberIndex) / nvlsRate
                                                   : 2 * (gpuCount - 1)));
    }
}

} // namespace

StepSchedule sendRing(CollectiveRouter &router, Collective collective)
{
    const std::size_t memberCount = router.memberCount();
    const std::size_t crossingCount =
        memberCount == 1 || collective == Collective::Broadcast ? memberCount - 1 : memberCount;
    sendChannels(router, computeBusFactor(collective, router.rankCount()), Tr::tr("Ring"),
                 [&](std::size_t rail, std::size_t channelIndex, double bytes) {
                     for (std::size_t memberIndex = 0; memberIndex < memberCount; ++memberIndex)
                         router.useNvlink(memberIndex,
                                          bytes * double(router.rankCountAt(memberIndex) - (memberCount > 1 ? 1 : 0)));
                     for (std::size_t memberIndex = 0; memberIndex < crossingCount; ++memberIndex)
                         router.addConnection({memberIndex, rail}, {(memberIndex + 1) % memberCount, rail}, bytes,
                                              channelIndex);
                 });
    const double passCount = collective == Collective::AllReduce ? 2 : 1;
    const StepCounts total{passCount * double(router.rankCount() - memberCount), passCount * double(memberCount - 1)};
    return {{passCount * double(router.railCount() - 1), std::min(passCount, total.network)}, total};
}

StepSchedule sendTrees(CollectiveRouter &router, double nvlsRate)
{
    const std::size_t memberCount = router.memberCount();
    sendChannels(router, 1, Tr::tr("Tree"), [&](std::size_t rail, std::size_t tree, double bytes) {
        reduceInsideMembers(router, nvlsRate, bytes);
        for (std::size_t node = 1; node < memberCount; ++node) {
            const RailEndpoint child{mapNodeToMember(node, memberCount, tree), rail};
            const RailEndpoint parent{mapNodeToMember(findTreeParent(node, memberCount), memberCount, tree), rail};
            router.addConnection(child, parent, bytes, tree);
            router.addConnection(parent, child, bytes, tree);
        }
    });
    const StepCounts steps{nvlsRate > 0 ? 1 : 2 * double(router.railCount() - 1),
                           2 * std::floor(std::log2(memberCount))};
    return {steps, steps};
}

StepSchedule sendSharp(CollectiveRouter &router, double nvlsRate)
{
    sendChannels(router, 1, Tr::tr("SHARP tree"), [&](std::size_t rail, std::size_t channelIndex, double bytes) {
        reduceInsideMembers(router, nvlsRate, bytes);
        router.reduceInSwitches(rail, bytes, channelIndex);
    });
    const StepCounts steps{2 * double(router.railCount() - 1), 1};
    return {steps, steps};
}

StepSchedule sendPairs(CollectiveRouter &router)
{
    for (std::size_t memberIndex = 0; memberIndex < router.memberCount(); memberIndex += 2)
        router.addConnection({memberIndex}, {memberIndex + 1}, 1, 0);
    router.endChannel();
    router.endStage(Tr::tr("Send"));
    const StepCounts steps = router.hasConnections() ? StepCounts{0, 1} : StepCounts{1, 0};
    return {steps, steps};
}

} // namespace railyard::sim
