#include "sim/collective/collective_estimator.h"

namespace railyard::sim {
namespace {

/// Returns the reason why `algorithm` cannot run; empty if it can.
QString checkAlgorithmSupport(Algorithm algorithm, const Operation &operation, const Resources &resources,
                              const GpuGeneration *generation)
{
    if (algorithm != Algorithm::Ring && operation.request.collective != Collective::AllReduce)
        return Tr::tr("The %1 algorithm is modelled only for all-reduce. Use ring or auto.")
            .arg(getAlgorithmName(algorithm));
    if (algorithm == Algorithm::Nvls && !(generation && generation->nvlsRate > 0))
        return Tr::tr("NVLS requires Hopper or later GPUs on NVSwitch. Use ring, tree or auto.");
    if (algorithm == Algorithm::Sharp && !resources.transport().hasSharp)
        return Tr::tr("The transport %1 does not support in-network reduction. Use ib-sharp.")
            .arg(resources.transport().name);
    if (algorithm == Algorithm::Sharp &&
        (operation.communicator.size() == 1 || std::ranges::any_of(resources.cluster().switchNames, &QString::isEmpty)))
        return Tr::tr("SHARP needs several servers, all cabled to switches.");
    return {};
}

std::vector<Algorithm> listCandidateAlgorithms(const Operation &operation, const Resources &resources,
                                               const GpuGeneration *generation)
{
    const CollectiveRequest &request = operation.request;
    if (request.collective == Collective::AllToAll || request.collective == Collective::Send)
        return {Algorithm::Pairwise};
    if (request.algorithm != Algorithm::Auto) {
        if (const QString reason = checkAlgorithmSupport(request.algorithm, operation, resources, generation);
            !reason.isEmpty())
            throw makeInvalidRequestError(reason);
        return {request.algorithm};
    }
    if (request.collective != Collective::AllReduce)
        return {Algorithm::Ring};
    std::vector candidates{Algorithm::Ring, Algorithm::Tree, Algorithm::Nvls, Algorithm::Sharp};
    std::erase_if(candidates, [&](Algorithm algorithm) {
        return !checkAlgorithmSupport(algorithm, operation, resources, generation).isEmpty();
    });
    return candidates;
}

} // namespace

std::size_t OperationEstimate::selectProfile(Bytes size) const
{
    std::size_t best = 0;
    for (std::size_t index = 1; index < profiles.size(); ++index)
        if (costModel.estimateNcclTime(profiles[index], size) * (1 + 1e-9) <
            costModel.estimateNcclTime(profiles[best], size))
            best = index;
    return best;
}

std::vector<CollectiveTiming> OperationEstimate::computeSweep(Bytes size) const
{
    std::vector<CollectiveTiming> rows;
    for (Bytes rowSize{1024}; rowSize <= std::max(size, Bytes{std::int64_t(16) << 30}); rowSize = rowSize * 2)
        rows.push_back(costModel.computeTiming(profiles[selectProfile(rowSize)], rowSize));
    return rows;
}

OperationEstimate CollectiveEstimator::estimateOperation(const Operation &operation, std::uint64_t hashSalt,
                                                         const ProgressReporter &progress)
{
    Balancer &balancer = m_network.router().balancer();
    if (std::exchange(m_concurrencyGroup, operation.concurrencyGroup) != operation.concurrencyGroup)
        balancer.releaseAll();
    OperationEstimate estimate{{m_network.cluster(), m_network.resources().transport(), operation}};
    const std::vector<Algorithm> algorithms =
        listCandidateAlgorithms(operation, m_network.resources(), estimate.costModel.generation());
    for (const Algorithm algorithm : algorithms) {
        try {
            estimate.profiles.push_back(m_profiler.computeProfile(
                operation, hashSalt, algorithm, progress.createStep(estimate.profiles.size(), algorithms.size())));
        } catch (const SimulationError &error) {
            // Hosts that are cabled to each other can form a ring and no tree.
            if (error.kind != SimulationError::Kind::Unreachable || estimate.profiles.empty())
                throw;
        }
    }
    estimate.chosenIndex = estimate.selectProfile(operation.request.size);
    estimate.breakdown = estimate.costModel.computeBreakdown(estimate.profile(), operation.request.size);
    balancer.addLoad(estimate.profile().placements, 1);
    for (LinkLoadProfile &candidate : estimate.profiles) {
        candidate.placements = {};
        if (&candidate != &estimate.profile())
            candidate.channels = {};
    }
    return estimate;
}

} // namespace railyard::sim
