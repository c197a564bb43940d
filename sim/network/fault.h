#pragma once

#include "model/core/result.h"
#include "sim/network/cluster.h"

#include <limits>
#include <map>

namespace railyard::sim {

/// Links or GPUs that run at a fraction of their speed, permanently or periodically.
struct Fault {
    QString text; ///< The specification as entered by the user.
    std::vector<std::size_t> links;
    std::vector<RankId> stragglers;
    double speedFactor = 0;
    Seconds startTime;
    Seconds duration{std::numeric_limits<double>::infinity()};
    Seconds period; ///< 0 for a fault that occurs once.

    bool isPermanent() const { return std::isinf(duration.value); }
    bool isStatic() const { return startTime == Seconds() && isPermanent(); }
    bool isStaticLinkFault() const { return isStatic() && stragglers.empty(); }
};

/// Parses "KIND PLACE... KEY=VALUE...", as described in docs/simulator.md.
Result<Fault> parseFault(const QString &text, const Cluster &cluster);

/// Returns the maximum port count of any adapter.
qsizetype countPlanes(const Cluster &cluster);

/// Returns every link of switch `id`, including host links.
std::vector<std::size_t> listSwitchLinks(const Cluster &cluster, SwitchId id);

/// Maps each degraded link to the remaining fraction of its rate.
using LinkDegradation = std::map<std::size_t, double>;

inline void addDegradation(LinkDegradation &degradation, const Fault &fault)
{
    for (const std::size_t link : fault.links)
        degradation.try_emplace(link, 1).first->second *= fault.speedFactor;
}

/// Returns `cluster` without its failed switch links; later links are renumbered. A failed host port keeps its index in
/// the graph and is removed from its rank. The graph's rates reflect slow links only if `routesByRate`.
Cluster applyDegradation(const Cluster &cluster, const LinkDegradation &degradation, bool routesByRate);

} // namespace railyard::sim
