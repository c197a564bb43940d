#pragma once

#include "sim/collective/nccl_cost_model.h"

namespace railyard::sim {

/// The estimate for an operation on one network, with no other traffic.
struct OperationEstimate {
    NcclCostModel costModel;
    std::vector<LinkLoadProfile>
        profiles; ///< One for each algorithm that NCCL considers. Only the chosen profile keeps its channels.
    std::size_t chosenIndex = 0;
    TimeBreakdown breakdown;

    const LinkLoadProfile &profile() const { return profiles[chosenIndex]; }
    /// Returns the index of the profile that NCCL chooses, ignoring hash collisions. The earlier algorithm wins a tie.
    std::size_t selectProfile(Bytes size) const;
    /// Returns a row for each power of two from 1 KiB to the larger of 16 GiB and `size`.
    std::vector<CollectiveTiming> computeSweep(Bytes size) const;
};

/// Estimates completion times in launch order, so that load balancing counts the combined load of one concurrency
/// group. The arguments must outlive the estimator.
class CollectiveEstimator {
public:
    CollectiveEstimator(RoutedNetwork &network, const RunSetup &setup) : m_network(network), m_profiler(network, setup)
    {
    }

    /// Throws Stop.
    OperationEstimate estimateOperation(const Operation &operation, std::uint64_t hashSalt,
                                        const ProgressReporter &progress);

private:
    RoutedNetwork &m_network;
    LinkLoadProfiler m_profiler;
    int m_concurrencyGroup = -1;
};

} // namespace railyard::sim
