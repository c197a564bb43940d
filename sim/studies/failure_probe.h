#pragma once

#include "sim/collective/collective_estimator.h"

namespace railyard::sim {

/// Solves one collective once, then evaluates the failure of one set of links at a time incrementally. An all-to-all
/// has too many stages to store, and is rerun for each failure. The arguments must outlive the probe.
class FailureProbe {
public:
    struct FailureImpact {
        Seconds time;
        int reroutedConnectionCount = 0;
        bool isFullRerun = false; ///< Incremental rerouting was insufficient, so all connections were routed again.
    };
    /// The traffic after a failure, for a collective of one byte.
    struct Routes {
        std::vector<double> capacities;
        std::vector<std::vector<ResourceUse>> flows; ///< In bytes.
    };

    /// The first operation of `graph` is the collective. Throws SimulationError.
    FailureProbe(const RunSetup &setup, const TaskGraph &graph);

    /// Throws SimulationError if the traffic cannot complete. Fills `routes`, if not null, unless a full rerun is
    /// needed.
    FailureImpact simulateFailure(std::span<const std::size_t> links, Routes *routes = nullptr);

private:
    void solveBaseline();
    /// Returns the indices of the calls that must be replayed.
    std::vector<std::size_t> removeLinks(std::span<const std::size_t> links);
    void applyConnectionLoad(const TrafficStage &stage, const TrafficStage::Connection &connection, int sign);
    void saveBaselineLoad(ResourceId id);
    std::optional<Seconds> computeCurrentTime();
    Seconds computeFullRerunTime(std::span<const std::size_t> links) const;
    void listRoutes(const std::vector<std::size_t> &calls, const TrafficStage &rerouted, Routes &routes) const;
    void restoreBaseline();
    std::span<const ResourceUse> getUses(const CollectiveRouter::RouteCall &call) const;

    const RunSetup &m_setup;
    Operation m_operation;
    RoutedNetwork m_network;
    const Resources &m_resources;
    std::optional<OperationEstimate> m_estimate;
    UsageAccumulator m_usage;
    TrafficStage m_stage;
    std::vector<CollectiveRouter::RouteCall> m_calls;
    IdVector<ResourceId, std::vector<std::uint32_t>> m_callsByResource;
    /// Loaded links with upper bounds on their times, in descending order: [0] host links, [1] other links.
    std::array<std::vector<std::pair<double, ResourceId>>, 2> m_busiest;

    // These members reflect the current failure.
    IdVector<ResourceId, LinkLoad> m_loads;
    IdVector<ResourceId, double> m_capacities;
    Outage m_outage;
    IdVector<ResourceId, std::uint8_t> m_isModified;
    std::vector<std::pair<ResourceId, LinkLoad>> m_savedLoads; ///< Modified resources with their baseline loads.
};

} // namespace railyard::sim
