#pragma once

#include "sim/studies/sweep.h"

namespace railyard::sim {

struct SearchRequest {
    int gpuCount = 0; ///< 0 selects the plan's GPU count.
    Options workload; ///< Only the traffic options apply: each design runs the transport that its hardware supports.
    std::optional<Money> budget; ///< Maximum cost of the network's hardware.
};

struct SearchResult {
    std::vector<Trial> designs; ///< Valid designs within the budget, cheapest first.
    /// Indices of the Pareto front: each is faster than every cheaper design.
    std::vector<std::size_t> paretoFront;
    /// The subset of paretoFront in which each design is significantly faster than the previous entry.
    std::vector<std::size_t> significantGains;
    int triedCount = 0;

    /// Describes the position of `design` on the Pareto front; empty if it is not on the front.
    QString describeParetoStatus(std::size_t design) const;
};

/// Builds a fabric for the plan's kind of server on every switch of the catalogue, rail-optimised at three ratios and
/// top-of-rack, on all cores.
Result<SearchResult> searchDesigns(const Analysis &analysis, const Catalog &library, const SearchRequest &request,
                                   const RunOptions &runOptions = {});

} // namespace railyard::sim
