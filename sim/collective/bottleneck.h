#pragma once

#include "sim/routing/router.h"

namespace railyard::sim {

/// The bytes that traffic puts on each resource.
class ResourceLoads {
public:
    explicit ResourceLoads(const Resources &resources) : m_resources(&resources), m_bytes(resources.size()) {}

    void add(std::span<const ResourceUse> uses, double bytes)
    {
        for (const ResourceUse &use : uses)
            m_bytes[use.resource] += use.coefficient * bytes;
    }
    double operator[](ResourceId id) const { return m_bytes[id]; }
    bool crossesSwitches() const;

    bool otherTrafficCrossesSwitches = false; ///< Traffic that is not counted here crosses switches.

private:
    const Resources *m_resources;
    IdVector<ResourceId, double> m_bytes;
};

struct Bottleneck {
    BottleneckCause cause;
    std::vector<int> planLinks; ///< Indices in Analysis::links(), if the bottleneck is at specific links.
    Seconds busyTime;           ///< Time that the resource needs to transfer its bytes.
    std::optional<RankId> rank; ///< Set if one GPU or its adapter delays the others.
    std::optional<BottleneckCause> secondaryCause; ///< The busiest link, if `cause` is packet loss.
    Notes context;                                 ///< Notes that introduce the cause.
    Notes details;                                 ///< Notes that follow the cause.

    void addLink(const LinkProperties &link)
    {
        if (link.planLinkIndex >= 0)
            planLinks.push_back(link.planLinkIndex);
    }
};

/// Returns the resource with the longest transfer time for `loads`, with an explanation.
Bottleneck findBottleneck(const Router &router, const ResourceLoads &loads);

} // namespace railyard::sim
