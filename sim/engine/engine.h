#pragma once

#include "sim/engine/max_min_solver.h"
#include "sim/engine/tournament_tree.h"

#include <functional>

namespace railyard::sim {

/// Event-driven simulation of flows over shared resources; each event is a flow completion. Times are in seconds and
/// amounts in bytes. Flows with the same bottleneck change rate together. They share one VirtualClock and each
/// completes at a fixed virtual time, so the cost of a rate change is independent of the flow count.
class Engine {
public:
    /// Called for each interval in which no rate changes.
    using Observer = std::function<void(double from, double to, MaxMinSolver &solver)>;

    explicit Engine(std::span<const double> capacities, Observer observer = {}, double now = 0);

    /// advance() returns `tag` when the flow has completed.
    FlowId startFlow(const FlowDemand &demand, double bytes, int tag = 0);
    void setCap(FlowId flow, double cap) { m_solver.setCap(flow, cap); }

    void setCapacity(ResourceId resource, double capacity) { m_solver.setCapacity(resource, capacity); }
    double remainingBytes(FlowId flow) const;
    /// Removes `flow` before it completes.
    void cancelFlow(FlowId flow);
    /// Recomputes the rates immediately. advance() also does so.
    const MaxMinSolver &updateRates();

    /// Advances to the next completion or to `until`, whichever is earlier. If no flow can complete, now() becomes
    /// `unlimited`. The returned tags are valid until the next call.
    std::span<const int> advance(double until = unlimited);
    double now() const { return m_now; }
    bool isIdle() const { return m_activeFlowCount == 0; }

private:
    struct ScheduledFlow {
        double virtualFinishTime = 0;
        FlowId flow{};
    };
    struct VirtualClock {
        double virtualTime = 0; ///< Bytes per unit of weight at updateTime.
        double updateTime = 0;
        double fairShare = 0;
        double minVirtualFinishTime = unlimited; ///< Negative if it must be recomputed.
        std::vector<ScheduledFlow> flows;
        bool isStale = false;
        bool isSorted = false; ///< `flows` is in descending order of finish time.
        int scanCount = 0;     ///< Scans for completed flows since the last insertion or sort.

        double virtualTimeAt(double time) const { return virtualTime + fairShare * (time - updateTime); }
    };
    struct FlowSlot {
        std::optional<ResourceId> clockId;
        std::size_t index = 0;
        double bytes = 0;
        int tag = 0;
    };

    void attachToClock(FlowId flow);
    /// Returns the remaining bytes of `flow` per unit of weight.
    double detachFromClock(FlowId flow);
    void markStale(ResourceId id);
    void rescheduleClock(ResourceId id);
    void sortByFinishTime(VirtualClock &clock);
    void completeFlows(ResourceId id, double horizon);

    MaxMinSolver m_solver;
    Observer m_observer;
    IdVector<ResourceId, VirtualClock> m_clocks;
    IdVector<FlowId, FlowSlot> m_flowSlots;
    TournamentTree m_finishTimes;
    std::vector<ResourceId> m_staleClocks;
    std::vector<int> m_finishedTags;
    double m_now = 0;
    int m_activeFlowCount = 0;
};

} // namespace railyard::sim
