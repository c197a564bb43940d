#pragma once

#include "sim/network/simulation_error.h"
#include "sim/routing/router.h"
#include "sim/workload/communicator.h"

namespace railyard::sim {

/// An adapter in a collective: the index of its member in the communicator, and its rail.
struct RailEndpoint {
    std::size_t memberIndex = 0;
    std::size_t rail = 0;
};

/// Traffic that starts together, for a collective of one byte.
struct TrafficStage {
    struct Connection {
        RankId from{};
        RankId to{};
        double bytes = 0;
        std::uint32_t firstUse = 0;
        std::uint32_t endUse = 0;
    };
    /// Connections that run at the same rate.
    struct CollectiveChannel {
        std::size_t endConnection = 0;
        std::vector<ResourceUse> nvlink; ///< In bytes.
    };

    std::vector<Connection> connections;
    std::vector<ResourceUse> uses; ///< Per byte of their connection.
    std::vector<CollectiveChannel> channels;
    Seconds nvlinkTime; ///< NVLink time of the busiest member.
    QString name;
    double representedStageCount =
        1;                        ///< Number of similar stages that this one represents; it carries their bytes too.
    double completedFraction = 1; ///< Fraction of the pattern's stages that are complete after this one.

    std::span<const ResourceUse> getUses(const Connection &connection) const
    {
        return {uses.data() + connection.firstUse, uses.data() + connection.endUse};
    }
};

/// Routes a pattern's traffic among the members of a communicator, stage by stage.
class CollectiveRouter {
public:
    using StageCallback = std::function<void(const TrafficStage &)>;
    /// A recorded call of addConnection(), or of reduceInSwitches() for the rail of `from`, with the connections it
    /// made.
    struct RouteCall {
        RailEndpoint from;
        std::optional<RailEndpoint> to;
        double bytes = 0;
        std::size_t rotation = 0;
        std::uint64_t key = 0;
        std::size_t firstConnection = 0;
        std::size_t endConnection = 0;
    };

    /// Routers with different `hashSalt` values hash independently. `scratch` is reserved for this object's lifetime.
    CollectiveRouter(Router &router, UsageAccumulator &scratch, const Communicator &communicator,
                     std::uint64_t hashSalt, StageCallback onStage);

    const Cluster &cluster() const { return m_router.resources().cluster(); }
    const Transport &transport() const { return m_router.resources().transport(); }
    std::size_t memberCount() const { return m_communicator.size(); }
    std::size_t rankCount() const { return m_rankCount; }
    /// The rank count of the largest member. A smaller member serves several rails with one adapter.
    std::size_t railCount() const { return m_railCount; }
    std::size_t rankCountAt(std::size_t memberIndex) const { return m_communicator[memberIndex].ranks.size(); }
    double nvlinkRateAt(std::size_t memberIndex) const;

    /// Derives the hash keys of the following connections from `stageNumber`.
    void beginStage(std::uint64_t stageNumber) { m_nextKey = m_firstKey + (stageNumber << 32); }
    /// If the two adapters have no path, other adapters of their domains are used; `rotation` varies which. Throws
    /// SimulationError if none has a path. Uses NVLink within a domain.
    void addConnection(RailEndpoint from, RailEndpoint to, double bytes, std::size_t rotation);
    /// Joins the rail's adapter of every member through a reduction tree in the switches.
    void reduceInSwitches(std::size_t rail, double bytes, std::size_t rotation);
    /// Adds `bytes` to the total that the member's GPUs send over NVLink.
    void useNvlink(std::size_t memberIndex, double bytes);
    void endChannel();
    /// Passes the stage to the callback and closes its connections.
    void endStage(const QString &name, double representedStageCount = 1, double completedFraction = 1);

    /// Appends every later call to `calls`, which must outlive this object.
    void recordCalls(std::vector<RouteCall> &calls) { m_calls = &calls; }
    /// Repeats `call` with its original hash key.
    void replayCall(const RouteCall &call);

    /// Throws SimulationError unless every member reaches every other.
    void requireFullConnectivity() const;
    bool hasConnections() const { return m_connectionCount > 0; }
    /// The mean one-way latency of the connections made so far.
    Seconds meanLatency() const { return {m_connectionCount == 0 ? 0 : m_latencySum / double(m_connectionCount)}; }
    Seconds maxLatency() const { return m_maxLatency; }

private:
    /// The ranks whose adapters a member can use.
    const std::vector<RankId> &getAdapterRanks(std::size_t memberIndex) const;
    RankId rankAt(RailEndpoint endpoint) const;
    std::pair<RankId, RankId> findReachablePair(RailEndpoint from, RailEndpoint to, std::size_t rotation) const;
    SimulationError makeMemberUnreachableError(std::size_t from, const NvlinkDomain &to) const;
    void storeConnection(RankId from, RankId to, double bytes);
    void recordDelay(PathDelay delay);

    Router &m_router;
    UsageAccumulator &m_usage;
    const Communicator &m_communicator;
    StageCallback m_onStage;
    std::vector<RouteCall> *m_calls = nullptr;
    std::size_t m_rankCount = 0;
    std::size_t m_railCount = 0;
    TrafficStage m_stage;
    std::vector<ResourceUse> m_nvlink;
    std::vector<double> m_nvlinkBytes; ///< Indexed by member, for the current stage.
    std::uint64_t m_firstKey;
    std::uint64_t m_nextKey;
    std::size_t m_connectionCount = 0;
    double m_latencySum = 0;
    Seconds m_maxLatency;
};

inline NvlinkDomain makeSingleRankDomain(const Cluster &cluster, RankId rank)
{
    return {cluster.ranks[rank].name, {rank}};
}

/// Returns an error that says why `from` has no path to `to`.
SimulationError makeUnreachableError(const Cluster &cluster, const NvlinkDomain &from, const NvlinkDomain &to);

} // namespace railyard::sim
