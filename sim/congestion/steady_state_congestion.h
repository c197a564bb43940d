#pragma once

#include "sim/congestion/port_watcher.h"
#include "sim/congestion/sender.h"
#include "sim/engine/engine.h"

#include <map>
#include <unordered_map>

namespace railyard::sim {

/// The steady state of a link on which the demand of several senders exceeds the capacity.
struct SteadyState {
    double efficiency = 1; ///< Goodput as a fraction of the capacity.
    QueueState queue;
    double pauseFraction = 0; ///< Fraction of the time for which the link pauses its upstream links.
};

/// The senders on a link.
struct LinkContention {
    std::uint32_t senderCount = 0;
    std::uint32_t mismatchedCount = 0; ///< Number of senders affected by qosMismatch.
    QosMismatch qosMismatch;
    float roundTrip = 0; ///< Seconds; 0 selects the round-trip time of a path over one spine.

    void addSender(QosMismatch senderMismatch)
    {
        ++senderCount;
        mismatchedCount += senderMismatch == QosMismatch() ? 0 : 1;
        qosMismatch |= senderMismatch;
    }
    auto operator<=>(const LinkContention &) const = default;
};

/// Computes a SteadyState by time-stepping the queue and senders of one link. The resources must outlive the model.
class SteadyStateCongestionModel {
public:
    explicit SteadyStateCongestionModel(const Resources &resources) : m_resources(resources) {}

    const Resources &resources() const { return m_resources; }
    /// Returns false if every contended link stays fully utilised, regardless of its senders.
    bool reducesCapacity() const;
    const SteadyState &getSteadyState(ResourceId link, LinkContention contention);

private:
    SteadyState simulateLink(ResourceId link, const LinkContention &contention) const;

    const Resources &m_resources;
    std::map<std::tuple<double, SettingsId, LinkContention>, SteadyState> m_cache;
};

/// Applies the standing queue and the effective capacity to each switch port saturated by several flows of an engine.
class StandingQueues {
public:
    StandingQueues(SteadyStateCongestionModel &congestionModel, Engine &engine, PortWatcher &watcher)
        : m_congestionModel(congestionModel), m_engine(engine), m_watcher(watcher)
    {
    }

    /// Call before Engine::advance().
    void update();
    void clear();
    /// Registers `sender` until clear(). Unregistered senders have only the QoS mismatch of the contended link's ports.
    void registerSender(const Sender &sender);

private:
    void applySteadyState(ResourceId link, const SteadyState &steadyState);

    SteadyStateCongestionModel &m_congestionModel;
    Engine &m_engine;
    PortWatcher &m_watcher;
    std::map<ResourceId, std::size_t> m_senderCounts; ///< Has an entry for each link with a standing queue.
    std::unordered_map<ResourceId, LinkContention> m_contentions;
};

} // namespace railyard::sim
