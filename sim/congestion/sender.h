#pragma once

#include "sim/network/resources.h"

namespace railyard::sim {

/// A cap that never limits a flow, and that a policy can lower.
inline constexpr double uncapped = std::numeric_limits<double>::max();

enum class BufferId : std::uint32_t {};

/// Fractions of the bytes offered to a link or a path. `forwarded` exceeds 1 while a queue drains.
struct QueueOutcome {
    double forwarded = 1;
    double marked = 0;
    double overflowed = 0; ///< Bytes that arrive at a full queue, and are paused upstream or dropped.
};

/// One running connection that no collective library paces. Rates are in bytes per second.
struct Sender {
    int tag = 0;
    FlowId flow{};
    std::span<const ResourceUse> uses; ///< In the order of Router::routeConnection().
    Seconds roundTrip;
    int lane = 0;
    QosMismatch qosMismatch;
    DcqcnSender dcqcn{0};               ///< Stays at line rate unless notified of ECN marks.
    double applicationRate = uncapped;  ///< Rate at which the application supplies data.
    double remainingBytes = unlimited;  ///< Undelivered bytes; an upper bound on the sender's bytes in any queue.
    std::uint64_t markBits = 0;         ///< Congestion notifications in flight to the sender, one bit per step.
    double deliveredRate = uncapped;    ///< The part of the sending rate that the queues deliver.
    double steadyStateRate = unlimited; ///< Rate under back-pressure; also the initial value of the next solve.
    double pausedRate = uncapped;       ///< Equals steadyStateRate once the back-pressure has reached the sender.
    double cap = uncapped;              ///< The cap last set on the engine.
    QVarLengthArray<BufferId, 4> throttlingBuffers;
    QVarLengthArray<double, 4> arrivalRates; ///< The rate last offered to each of `uses`.

    double demand() const { return dcqcn.rate(); }
    /// Advances DCQCN by one step in which the packets had this `outcome`. `randomValue` is from 0 to 1.
    void applyOutcome(const Transport &transport, const QueueOutcome &outcome, double randomValue);
    bool isLossy(const Transport &transport) const
    {
        return qosMismatch.lacksPfc || transport.flowControl == FlowControl::None;
    }
};

} // namespace railyard::sim
