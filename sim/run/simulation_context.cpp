#include "sim/run/simulation_context.h"

namespace railyard::sim {

SimulationContext::SimulationContext(const RunSetup &setup, double adapterEfficiency)
    : m_setup(setup), m_faultSchedule(setup, adapterEfficiency), m_linkLog(setup), m_flowLog(m_linkLog)
{
    resetEngine(0);
    for (const Fault &fault : setup.faults)
        if (fault.isStatic())
            m_linkLog.reportEvent(
                {&fault, EventKind::Fault, Tr::tr("Fault present from the start: %1.").arg(fault.text)}, 0);
    if (isChangeDue())
        applyFaultChanges();
}

void SimulationContext::resetEngine(double now)
{
    m_linkLog.switchNetwork(m_faultSchedule, now);
    const auto observeInterval = [this](double from, double to, MaxMinSolver &solver) {
        m_linkLog.observe(from, solver);
        m_flowLog.observe(from, to, solver);
    };
    m_engine.emplace(network().resources().capacities(), m_setup.isTraced ? observeInterval : Engine::Observer(), now);
}

std::span<const int> SimulationContext::advance(double until)
{
    const std::span<const int> finished = m_engine->advance(std::min(until, m_faultSchedule.nextChangeTime()));
    if (now() == unlimited)
        throw SimulationError{SimulationError::Kind::Unreachable, Tr::tr("The traffic stalls and cannot complete.")};
    return finished;
}

void SimulationContext::applyFaultChanges()
{
    const double time = now();
    m_stalledTime.value += time - std::exchange(m_stalledSince, std::nullopt).value_or(time);
    m_flowLog.closeAll(time);
    for (const FaultSchedule::Change &change : m_faultSchedule.applyNextChanges())
        m_linkLog.reportEvent(change, time);
    resetEngine(time);
}

bool SimulationContext::checkBlocked(std::span<const ResourceUse> uses)
{
    const Fault *blockingFault = m_faultSchedule.findBlockingFault(uses);
    if (blockingFault) {
        m_lastBlockingFault = blockingFault;
        m_stalledSince = m_stalledSince.value_or(now());
    }
    return blockingFault != nullptr;
}

} // namespace railyard::sim
