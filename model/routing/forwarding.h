#pragma once

#include "model/routing/next_hops.h"

#include <memory>

namespace railyard {

/// The forwarding tables that a subnet manager writes: one next hop from each switch to each host port.
class Forwarding {
public:
    virtual ~Forwarding() = default;

    /// Returns the next arc. `current` must be on the path from some leaf to the leaf of `destination`, and not that
    /// leaf itself.
    virtual ArcId getNextArc(SwitchId current, HostPortId destination) = 0;
    /// Returns whether getNextArc() may be called, for any switch in the port's connected component except its leaf.
    virtual bool hasEntry(SwitchId, HostPortId) const { return true; }
    virtual bool isFatTree() const = 0;
};

/// D-mod-k on the destination's position in its leaf, as OpenSM's fat-tree engine routes. Null unless the graph is a
/// regular tree of up to three tiers.
std::unique_ptr<Forwarding> createFatTreeForwarding(NextHops &nextHops);

/// Shortest-path routing in which each switch assigns the next destination to its least-used link.
std::unique_ptr<Forwarding> createMinHopForwarding(NextHops &nextHops);

/// Returns fat-tree forwarding if it applies, otherwise min-hop. Valid for the lifetime of `nextHops`.
inline std::unique_ptr<Forwarding> createStaticForwarding(NextHops &nextHops)
{
    std::unique_ptr<Forwarding> fatTree = createFatTreeForwarding(nextHops);
    return fatTree ? std::move(fatTree) : createMinHopForwarding(nextHops);
}

} // namespace railyard
