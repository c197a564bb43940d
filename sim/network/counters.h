#pragma once

#include "model/core/units.h"

namespace railyard::sim {

/// Congestion counters of one port, or summed over all ports. They are estimates from a fluid model and need not be
/// integers.
struct CongestionCounters {
    double pauseFrames = 0; ///< Minimum number of PFC frames that pause a sender for pauseTime.
    Seconds pauseTime;
    Seconds creditWait;
    double marks = 0; ///< ECN-marked packets.
    double drops = 0; ///< Dropped and trimmed packets.

    CongestionCounters &operator+=(const CongestionCounters &other)
    {
        pauseFrames += other.pauseFrames;
        pauseTime += other.pauseTime;
        creditWait += other.creditWait;
        marks += other.marks;
        drops += other.drops;
        return *this;
    }
    bool operator==(const CongestionCounters &) const = default;
};

} // namespace railyard::sim
