#pragma once

#include "sim/congestion/rate_policy.h"
#include "sim/run/result.h"
#include "sim/run/simulation_context.h"

#include <unordered_map>

namespace railyard::sim {

/// Runs a flow list on the engine. Each flow is an RDMA write on a separate connection, sent as fast as the transport
/// allows.
class FlowListExecutor {
public:
    /// `traced` selects the flows to trace, by index; empty traces none. The arguments must outlive the executor.
    /// Throws SimulationError.
    FlowListExecutor(const RunSetup &setup, const FlowList &flows, std::vector<bool> traced = {});

    SimulationContext &context() { return m_context; }
    Seconds time() const { return {m_context.now()}; }
    // startTimes(), finishTimes() and roundTrip() are indexed by flow.
    std::vector<Seconds> &startTimes() { return m_startTimes; }
    std::vector<Seconds> &finishTimes() { return m_finishTimes; }
    /// From the last byte to the last acknowledgement.
    Seconds roundTrip(int index) const { return {m_roundTrips[index]}; }
    /// Uses the network in which most of the time was spent.
    Bottleneck findBusiestLink();
    bool crossesSwitches() const;
    /// Number of updates of an active flow; a flow start counts as ten.
    std::size_t workCount() const { return 10 * m_flows.size() + (m_policy ? m_policy->workCount() : 0); }
    Notes notes() const { return m_policy ? m_policy->notes() : Notes(); }

private:
    struct Route {
        std::optional<RankId> destination;
        std::vector<ResourceUse> uses;
        PathDelay delay;
    };
    struct ActiveFlow {
        std::optional<FlowId> flow; ///< Unset while a fault blocks the flow.
        double remainingBytes = 0;  ///< Value when the flow was last started.
        std::vector<ResourceUse> uses;
    };
    struct Timer {
        double time = 0;
        int index = 0;
        bool isFinish = false;

        bool operator>(const Timer &other) const { return std::tie(time, index) > std::tie(other.time, other.index); }
    };

    void run();
    void initializeNetwork();
    void handleFaultChange();
    void rerouteFlowlet(int index);
    void scheduleTimer(const Timer &timer);
    const Route &computeRoute(int index);
    void startFlow(int index);
    void sendBytes(int index, double bytes);
    double computeLineRate(std::span<const ResourceUse> uses) const;
    void releaseFlow(int index);
    void finishFlow(int index);

    const FlowList &m_flows;
    const Transport &m_transport;
    std::vector<bool> m_traced;
    SimulationContext m_context;
    DependencyTracker m_dependencies;
    std::unique_ptr<RatePolicy> m_policy; ///< Null if senders run at their max-min rates.
    std::optional<UsageAccumulator> m_usage;
    std::map<RoutedNetwork *, ResourceLoads> m_loadsByNetwork;
    ResourceLoads *m_loads = nullptr;
    IdVector<RankId, Route> m_lastRoutes;
    bool m_tracksActiveFlows = false; ///< Whether m_activeFlows is maintained.
    std::unordered_map<int, ActiveFlow> m_activeFlows;
    std::priority_queue<Timer, std::vector<Timer>, std::greater<>> m_timers;
    std::vector<Seconds> m_startTimes;
    std::vector<Seconds> m_finishTimes;
    std::vector<double> m_roundTrips;
    std::size_t m_finishedCount = 0;
    std::uint64_t m_flowletCount = 0;
};

} // namespace railyard::sim
