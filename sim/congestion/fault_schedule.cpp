#include "sim/congestion/fault_schedule.h"

namespace railyard::sim {
namespace {

constexpr int maxFaultChanges = 2000;

std::size_t countLeafComponents(const SwitchGraph &graph, const std::set<SwitchId> &ignored)
{
    std::set<SwitchId> components;
    for (const SwitchId id : graph.switches())
        if (graph.isLeaf(id) && !ignored.contains(id))
            components.insert(graph.connectedComponent(id));
    return components.size();
}

} // namespace

FaultSchedule::FaultSchedule(const RunSetup &setup, double adapterEfficiency)
    : m_setup(setup), m_adapterEfficiency(adapterEfficiency)
{
    for (const Fault &fault : setup.faults) {
        FaultState state{&fault, FaultPhase::Inactive, fault.startTime.value, fault.startTime.value};
        if (fault.isStatic())
            state = {&fault, FaultPhase::Active, 0, unlimited};
        else if (fault.speedFactor == 0)
            state.nonReroutableLinks = findNonReroutableLinks(fault);
        m_faultStates.push_back(std::move(state));
    }
    updateNetwork();
}

/// A running job does not move to another GPU's adapter, and a temporarily partitioned fabric waits for recovery.
std::set<std::size_t> FaultSchedule::findNonReroutableLinks(const Fault &fault) const
{
    const Cluster &cluster = m_setup.cluster;
    LinkDegradation degradation;
    addDegradation(degradation, fault);
    const Cluster degraded = applyDegradation(cluster, degradation, false);
    std::set<std::size_t> result;
    std::set<SwitchId> affectedLeaves;
    for (const std::size_t link : fault.links) {
        if (const std::optional<HostPortId> port = cluster.findHostPort(link)) {
            affectedLeaves.insert(cluster.graph.getLeaf(*port));
            if (degraded.ranks[cluster.ports[*port].rank].ports.empty())
                result.insert(link);
        }
    }
    const bool isPartitioned =
        countLeafComponents(degraded.graph, affectedLeaves) > countLeafComponents(cluster.graph, affectedLeaves);
    if (!result.empty() || (isPartitioned && !fault.isPermanent()))
        result.insert(fault.links.begin(), fault.links.end());
    return result;
}

FaultSchedule::Change FaultSchedule::advanceState(FaultState &state) const
{
    const Fault &fault = *state.fault;
    const double endTime = state.startTime + fault.duration.value;
    if (state.phase == FaultPhase::Inactive) {
        state.phase = fault.speedFactor > 0 ? FaultPhase::Active : FaultPhase::Blocking;
        const bool isRerouted = state.phase == FaultPhase::Blocking && state.nonReroutableLinks.empty();
        state.nextChangeTime =
            std::min(endTime, isRerouted ? state.startTime + m_setup.transport.rerouteTime.value : unlimited);
        return {&fault, EventKind::Fault, Tr::tr("A fault begins: %1.").arg(fault.text)};
    }
    if (state.nextChangeTime < endTime) {
        state.phase = FaultPhase::Active;
        state.nextChangeTime = endTime;
        return {&fault, EventKind::Recovery, Tr::tr("Traffic is rerouted around the fault: %1.").arg(fault.text)};
    }
    state.phase = FaultPhase::Inactive;
    state.nextChangeTime = state.startTime =
        fault.period > Seconds() ? state.startTime + fault.period.value : unlimited;
    return {&fault, EventKind::Recovery, Tr::tr("A fault ends: %1.").arg(fault.text)};
}

std::vector<FaultSchedule::Change> FaultSchedule::applyNextChanges()
{
    if (++m_changeCount > maxFaultChanges)
        throw makeInvalidRequestError(Tr::tr("The faults change state more than %1 times in this run, which exceeds "
                                             "the limit. Use a longer period or less data.")
                                          .arg(toDisplayString(maxFaultChanges)));
    m_current->activeTime += m_nextChangeTime - std::exchange(m_lastChangeTime, m_nextChangeTime);
    std::vector<Change> changes;
    for (FaultState &state : m_faultStates)
        while (state.nextChangeTime <= m_lastChangeTime)
            changes.push_back(advanceState(state));
    updateNetwork();
    return changes;
}

void FaultSchedule::updateNetwork()
{
    LinkDegradation degradation;
    m_speedFactors.clear();
    m_nextChangeTime = unlimited;
    for (const FaultState &state : m_faultStates) {
        m_nextChangeTime = std::min(m_nextChangeTime, state.nextChangeTime);
        if (state.phase != FaultPhase::Active)
            continue;
        addDegradation(degradation, *state.fault);
        for (const RankId rank : state.fault->stragglers)
            m_speedFactors.try_emplace(rank, 1).first->second *= state.fault->speedFactor;
    }
    m_current = &m_networks[degradation];
    if (!m_current->network)
        m_current->network = std::make_unique<RoutedNetwork>(m_setup.cluster, degradation, m_setup.transport,
                                                             m_adapterEfficiency, m_setup.seed);

    m_blockedResources.clear();
    m_blockedLinks.clear();
    for (const FaultState &state : m_faultStates) {
        if (state.phase != FaultPhase::Blocking)
            continue;
        for (const std::size_t link : state.fault->links) {
            m_blockedLinks[link] = state.fault;
            for (const std::size_t direction : {0, 1})
                if (const std::optional<ResourceId> id = network().findResource(DirectedLink(2 * link + direction)))
                    m_blockedResources[*id] = &state;
        }
    }
}

RoutedNetwork &FaultSchedule::findLongestUsedNetwork(double now) const
{
    const auto getActiveTime = [&](const auto &entry) {
        return entry.second.activeTime + (&entry.second == m_current ? now - m_lastChangeTime : 0);
    };
    return *std::ranges::max_element(m_networks, {}, getActiveTime)->second.network;
}

const Fault *FaultSchedule::findBlockingFault(std::span<const ResourceUse> uses) const
{
    if (m_blockedResources.empty())
        return nullptr;
    for (const ResourceUse &use : uses) {
        const auto found = m_blockedResources.find(use.resource);
        if (found == m_blockedResources.end())
            continue;
        if (found->second->nextChangeTime == unlimited)
            throw SimulationError{SimulationError::Kind::Unreachable,
                                  Tr::tr("The fault \"%1\" disconnects %2 during the run. Its connections have no "
                                         "alternative path, so the traffic cannot complete.")
                                      .arg(found->second->fault->text, network().resources().formatName(use.resource))};
        return found->second->fault;
    }
    return nullptr;
}

double FaultSchedule::getMinSpeedFactor(std::span<const RankId> ranks) const
{
    double minFactor = 1;
    if (!m_speedFactors.empty())
        for (const RankId rank : ranks)
            if (const auto found = m_speedFactors.find(rank); found != m_speedFactors.end())
                minFactor = std::min(minFactor, found->second);
    return minFactor;
}

} // namespace railyard::sim
