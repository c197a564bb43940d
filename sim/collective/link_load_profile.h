#pragma once

#include "sim/collective/patterns.h"
#include "sim/congestion/fault_schedule.h"
#include "sim/workload/task_graph.h"

namespace railyard::sim {

/// One channel's part of a stage. Bytes and times are for a collective of one byte.
struct ChannelStage {
    struct Connection {
        RankId from{};
        RankId to{};
        double bytes = 0;
        std::vector<ResourceUse> uses;
    };
    struct Pause {
        ResourceId link{};
        double fraction = 0; ///< Fraction of the time.
    };

    QString name;
    double bytes =
        0; ///< Bytes of a typical connection, so that channel stages share a link as their connections would.
    std::vector<ResourceUse> uses; ///< Per byte of `bytes`.
    Seconds time;                  ///< Time that the busiest link needs for the whole stage.
    Seconds uncongestedTime;       ///< Value of `time` without standing queues.
    double representedStageCount = 0;
    std::optional<ResourceId> bottleneck;
    std::vector<std::pair<ResourceId, QueueState>> queues;
    std::vector<Pause> pauses;
    std::vector<Connection>
        connections; ///< Filled only for a trace, possibly with a sample. Connections on the bottleneck come first.
};

/// One algorithm, routed for a collective of one byte. All loads are proportional to the size, so one profile gives the
/// fabric time at any size.
struct LinkLoadProfile {
    Algorithm algorithm = Algorithm::Ring;
    StepSchedule schedule;
    Seconds fabricLatency; ///< One way, averaged over the connections.
    Seconds maxLatency;
    Seconds time;
    Seconds uncongestedTime;
    double maxUncongestedSize = unlimited; ///< Up to this size, buffers absorb the colliding traffic.
    Seconds hostTime; ///< Time that adapters and NVLink alone would need, which is all that NCCL can predict.
    bool crossesSwitches = false; ///< Some bytes go from one switch to another.
    std::size_t connectionCount = 0;
    std::vector<std::vector<ChannelStage>> channels; ///< Channels run concurrently, each through its stages in order.
    std::vector<ResourceUse> longestStage;           ///< In bytes.
    std::vector<ResourceUse> placements; ///< Uses of the last stage's connections, if load balancing counts them.
};

/// The load of one stage on one resource.
struct LinkLoad {
    double bytes = 0;
    LinkContention contention;

    void add(double connectionBytes, QosMismatch qosMismatch)
    {
        bytes += connectionBytes;
        contention.addSender(qosMismatch);
    }
};

/// Returns the steady state of `link` if it is congested, else null. A link between switches is congested if several
/// connections offer more than its capacity at the adapters' rate.
const SteadyState *findCongestedSteadyState(RoutedNetwork &network, ResourceId link, const LinkLoad &linkLoad,
                                            Seconds hostTime);

/// Sends the pattern of an algorithm. Throws Stop.
StepSchedule sendPattern(CollectiveRouter &router, const CollectiveRequest &request, Algorithm algorithm,
                         std::uint64_t seed);

/// Computes link load profiles on one network. The arguments must outlive the profiler.
class LinkLoadProfiler {
public:
    LinkLoadProfiler(RoutedNetwork &network, const RunSetup &setup);

    /// Operations with different `hashSalt` values hash independently. Throws SimulationError.
    LinkLoadProfile computeProfile(const Operation &operation, std::uint64_t hashSalt, Algorithm algorithm,
                                   const ProgressReporter &progress);

private:
    struct ResourceState {
        LinkLoad linkLoad;
        Seconds time;
        Seconds uncongestedTime;
        const SteadyState *steadyState = nullptr;
    };

    void processStage(const TrafficStage &stage, LinkLoadProfile &profile);
    void accumulateLoads(const TrafficStage &stage);
    ChannelStage buildChannelStage(const TrafficStage &stage, std::span<const TrafficStage::Connection> connections,
                                   std::span<const ResourceUse> nvlink);
    void findQueues(const TrafficStage &stage, std::span<const TrafficStage::Connection> connections,
                    ChannelStage &channelStage, LinkLoadProfile &profile);
    void mergeStages(ChannelStage &target, const ChannelStage &next);

    RoutedNetwork &m_network;
    const Resources &m_resources;
    const RunSetup &m_setup;
    UsageAccumulator m_routingUsage;
    UsageAccumulator m_usage;
    IdVector<ResourceId, ResourceState> m_loads;
    std::vector<ResourceId> m_loadedResources;
    Seconds m_hostTime; ///< Value for the current stage.
    Seconds m_longestStageTime;
};

} // namespace railyard::sim
