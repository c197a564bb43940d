#pragma once

#include "sim/congestion/sender.h"

namespace railyard::sim {

/// One lane of a link that senders use, with the buffer at its far end. Rates are in bytes per second.
struct IngressBuffer {
    ResourceId link{};
    int lane = 0;
    double load = 0;
    double offeredLoad = 0;                  ///< The load that the link would carry without downstream back-pressure.
    bool isOversubscribed = false;           ///< The senders' demand exceeds the link's capacity.
    double remainingBytes = 0;               ///< Total bytes that the senders have yet to deliver.
    QVarLengthArray<BufferId, 4> downstream; ///< Next-hop buffers of this buffer's traffic.
    QVarLengthArray<BufferId, 2> blockers;   ///< The subset of `downstream` that applies back-pressure to this buffer.
};

inline std::uint64_t makeBufferKey(ResourceId link, int lane)
{
    return std::uint64_t(link) * maxVirtualLanes + std::uint64_t(lane);
}

/// Computes the steady-state rates of a lossless fabric, and the buffers that throttle each sender. A switch buffers by
/// ingress port and lane, so a saturated link is shared equally among its ingress ports, regardless of their flow
/// counts. A port that exceeds its share is paused, which blocks all other traffic in that lane (head-of-line
/// blocking). The link into that port is then treated as saturated, and the same rule applies one hop upstream.
IdVector<BufferId, IngressBuffer> solveBackPressure(const Resources &resources, std::span<Sender *const> senders);

} // namespace railyard::sim
