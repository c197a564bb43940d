#pragma once

#include "model/core/progress_reporter.h"
#include "sim/congestion/routed_network.h"
#include "sim/network/simulation_error.h"

namespace railyard::sim {

/// All inputs of a run except its traffic.
struct RunSetup {
    const Cluster &cluster;
    const Transport &transport;
    std::vector<Fault> faults;
    std::uint64_t seed = 1; ///< Seed of the path hashes.
    bool isTraced = false;
    ProgressReporter progress;

    /// Returns a setup for a rerun without trace or progress output.
    RunSetup makeRerunSetup() const { return {cluster, transport, faults, seed, false, progress.withoutListener()}; }
};

/// The state of a cluster as faults start and end. Traffic is routed around a link that is down from the start. A link
/// that fails later blocks its traffic until the transport has rerouted, or for as long as no other path exists.
class FaultSchedule {
public:
    struct Change {
        const Fault *fault = nullptr;
        EventKind kind = EventKind::Fault;
        QString message;
    };

    FaultSchedule(const RunSetup &setup, double adapterEfficiency);

    RoutedNetwork &network() const { return *m_current->network; }
    /// Returns the network state in which the run has spent the most time.
    RoutedNetwork &findLongestUsedNetwork(double now) const;
    /// Links that are down but still in the routes.
    const std::map<std::size_t, const Fault *> &blockedLinks() const { return m_blockedLinks; }
    /// Returns the fault that blocks traffic with these `uses`, or null. Throws SimulationError if the block is
    /// permanent.
    const Fault *findBlockingFault(std::span<const ResourceUse> uses) const;
    /// Returns the speed factor of the slowest of `ranks`.
    double getMinSpeedFactor(std::span<const RankId> ranks) const;

    double nextChangeTime() const { return m_nextChangeTime; }
    /// Advances to nextChangeTime(). Throws SimulationError if the number of changes exceeds the limit.
    std::vector<Change> applyNextChanges();

private:
    enum class FaultPhase : std::uint8_t { Inactive, Blocking, Active };
    struct FaultState {
        const Fault *fault = nullptr;
        FaultPhase phase = FaultPhase::Inactive;
        double startTime = 0; ///< Start of the current occurrence, or of the next while the phase is Inactive.
        double nextChangeTime = 0;
        std::set<std::size_t> nonReroutableLinks; ///< Links of the fault that have no alternative path.
    };
    struct CachedNetwork {
        std::unique_ptr<RoutedNetwork> network;
        double activeTime = 0;
    };

    std::set<std::size_t> findNonReroutableLinks(const Fault &fault) const;
    Change advanceState(FaultState &state) const;
    void updateNetwork();

    const RunSetup &m_setup;
    double m_adapterEfficiency;
    std::vector<FaultState> m_faultStates;
    std::map<LinkDegradation, CachedNetwork> m_networks;
    CachedNetwork *m_current = nullptr;
    std::map<std::size_t, const Fault *> m_blockedLinks;
    std::map<ResourceId, const FaultState *> m_blockedResources;
    std::map<RankId, double> m_speedFactors;
    double m_lastChangeTime = 0;
    double m_nextChangeTime = unlimited;
    int m_changeCount = 0;
};

} // namespace railyard::sim
