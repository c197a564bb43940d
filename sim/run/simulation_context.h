#pragma once

#include "sim/trace/flow_log.h"

namespace railyard::sim {

/// The state of a run: the network as faults change it, an engine for its current state, and the logs.
class SimulationContext {
public:
    SimulationContext(const RunSetup &setup, double adapterEfficiency);
    Q_DISABLE_COPY_MOVE(SimulationContext)

    const RunSetup &setup() const { return m_setup; }
    const FaultSchedule &faultSchedule() const { return m_faultSchedule; }
    RoutedNetwork &network() const { return m_faultSchedule.network(); }
    Engine &engine() { return *m_engine; }
    double now() const { return m_engine->now(); }
    LinkLog &linkLog() { return m_linkLog; }
    FlowLog &flowLog() { return m_flowLog; }

    /// Like Engine::advance(), but stops at the next fault change.
    std::span<const int> advance(double until);
    bool isChangeDue() const { return now() >= m_faultSchedule.nextChangeTime(); }
    /// Restarts with an empty engine. No reference to the old engine may remain.
    void applyFaultChanges();

    /// Returns whether a fault blocks `uses` until the next change. Throws SimulationError if the block is permanent.
    bool checkBlocked(std::span<const ResourceUse> uses);
    /// Total time for which any traffic was blocked.
    Seconds stalledTime() const { return m_stalledTime; }
    const Fault *lastBlockingFault() const { return m_lastBlockingFault; }

private:
    void resetEngine(double now);

    const RunSetup &m_setup;
    FaultSchedule m_faultSchedule;
    LinkLog m_linkLog;
    FlowLog m_flowLog;
    std::optional<Engine> m_engine;
    std::optional<double> m_stalledSince;
    Seconds m_stalledTime;
    const Fault *m_lastBlockingFault = nullptr;
};

} // namespace railyard::sim
