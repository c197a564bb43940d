#pragma once

#include "model/core/id_vector.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <queue>
#include <span>

namespace railyard::sim {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class ResourceId : std::uint32_t {};
enum class FlowId : std::uint32_t {}; ///< Reused after its flow is removed.

/// A flow at rate r takes coefficient x r of the resource.
struct ResourceUse {
    ResourceId resource{};
    double coefficient = 1;
};

struct FlowDemand {
    std::span<const ResourceUse> uses; ///< Not empty, unless there is a cap.
    double weight = 1;
    double cap = unlimited;
};

/// Maintains weighted max-min fair rates incrementally as flows are added and removed. Each flow is assigned to its
/// bottleneck resource and runs at its weight times that resource's fair share. The rates are max-min fair when no
/// resource is overloaded, every bottleneck is saturated, and no flow crosses a bottleneck whose fair share is below
/// its own. A change violates these conditions at a few resources. solve() repairs them in ascending order of fair
/// share, and a repair propagates only to the resources whose load it alters.
class MaxMinSolver {
public:
    explicit MaxMinSolver(std::span<const double> capacities);

    FlowId addFlow(const FlowDemand &demand);
    void removeFlow(FlowId flow);
    /// `flow` must have been added with a cap.
    void setCap(FlowId flow, double cap);
    /// `resource` must be one given to the constructor, and `capacity` must not exceed its initial capacity.
    void setCapacity(ResourceId resource, double capacity);
    void solve();

    // These accessors are valid after solve().
    double rate(FlowId flow) const { return weight(flow) * fairShare(bottleneck(flow)); }
    double weight(FlowId flow) const { return m_flows[flow].weight; }
    /// A cap is modelled as an extra resource, numbered after those given to the constructor.
    ResourceId bottleneck(FlowId flow) const { return m_flows[flow].bottleneck; }
    double fairShare(ResourceId resource) const { return m_resources[resource].fairShare; }
    double load(ResourceId resource) const;
    std::size_t flowCount(ResourceId resource) const { return m_resourceFlows[resource].crossings.size(); }
    std::size_t resourceCount() const { return m_resources.size(); }

    // Changes made by the last solve(). Entries may be duplicated.
    std::span<const FlowId> reassignedFlows() const { return m_reassignedFlows; }
    std::span<const ResourceId> changedFairShares() const { return m_changedFairShares; }
    /// The resources whose load may have changed since the last call.
    std::vector<ResourceId> takeChangedLoads();

private:
    struct Hop {
        ResourceId resource{};
        FlowId flow{};
        double weight = 0; ///< The flow's weight times its coefficient.
        std::uint32_t crossingIndex = 0;
        std::uint32_t crossLoadIndex = 0;
        ResourceId bottleneck{}; ///< Cached copy of Flow::bottleneck.
    };
    struct Flow {
        std::vector<Hop> hops;
        double weight = 1;
        ResourceId bottleneck{};
        std::optional<ResourceId> capResource;
        bool isAssigned = false;
    };
    /// The load that a flow puts on a resource other than its bottleneck, per unit of the bottleneck's fair share.
    struct CrossLoad {
        ResourceId resource{};
        double weight = 0;
    };
    struct alignas(64) Resource { // One cache line.
        double capacity = 0;
        double externalLoad = 0;             ///< Load of the flows whose bottleneck is another resource.
        double maxExternalShare = 0;         ///< Upper bound on the fair share of those flows.
        double repairThreshold = -unlimited; ///< An externalLoad up to this value needs neither a repair nor a report.
        double localWeight = 0;
        double fairShare = 0;
        std::uint32_t localHopCount = 0;
        bool isQueued = false;
        bool isReported = false;
    };
    struct ResourceFlows {
        std::vector<Hop *> crossings;
        std::vector<CrossLoad> crossLoads;
        std::vector<Hop *> crossLoadHops; ///< Parallel to crossLoads.
        double totalWeight = 0;
        double fullCapacity = 0;
    };
    using RankedResource = std::pair<double, ResourceId>;

    ResourceId addResource(double capacity);
    void addHop(FlowId flow, ResourceUse use);
    ResourceId guessBottleneck(const Flow &flow) const;
    void assignBottleneck(FlowId flow, ResourceId bottleneckId);
    void clearBottleneck(FlowId flow);
    void addExternalLoad(ResourceId id, double change, double flowShare);
    void markDirty(ResourceId id);
    static void updateRepairThreshold(Resource &resource);
    void enqueueDirty();
    void repairResource(ResourceId id);
    void claimFasterFlows(ResourceId id);
    static double computeSaturatingShare(const Resource &resource);

    IdVector<ResourceId, Resource> m_resources;
    IdVector<ResourceId, ResourceFlows> m_resourceFlows;
    IdVector<FlowId, Flow> m_flows;
    std::vector<FlowId> m_freeFlows;
    std::vector<FlowId> m_added;
    std::vector<ResourceId> m_dirty;
    std::priority_queue<RankedResource, std::vector<RankedResource>, std::greater<>> m_repairQueue;
    std::vector<std::pair<double, FlowId>> m_fasterFlows;
    std::vector<FlowId> m_reassignedFlows;
    std::vector<ResourceId> m_changedFairShares;
    std::vector<ResourceId> m_changedLoads;
};

} // namespace railyard::sim
