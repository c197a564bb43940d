#pragma once

#include "model/core/units.h"

#include <vector>

namespace railyard::sim {

/// One direction of a link during an interval. For merged intervals, rates and fractions are means, which preserves the
/// byte totals, and peakLoad, queueBytes and backlogBytes are maxima.
struct LinkState {
    float load = 0; ///< Fraction of TracedLink::payloadRate.
    float peakLoad = 0;
    float queueBytes = 0;    ///< Egress queue in the switch that sends on the link.
    float backlogBytes = 0;  ///< Blocked bytes received over the link. At TracedLink::bufferLimit the link is paused.
    float pauseFraction = 0; ///< Fraction of the time for which the sender is paused or waits for credits.
    float markRate = 0;      ///< Packets per second, as is dropRate.
    float dropRate = 0;
    float speedFactor = 1; ///< Fraction of the link's rate that remains under faults.

    bool operator==(const LinkState &) const = default;
};

/// A sequence of link states, each valid until the next.
class TimeSeries {
public:
    struct Sample {
        Seconds start;
        LinkState state;
    };

    /// In time order. The link is idle before the first sample.
    const std::vector<Sample> &samples() const { return m_samples; }
    LinkState at(Seconds time) const;

    /// `time` must not precede the last sample. At `maxSamples` samples, the shortest are merged.
    void append(Seconds time, const LinkState &state, std::size_t maxSamples);

private:
    void downsample(std::size_t maxSamples);

    std::vector<Sample> m_samples;
};

} // namespace railyard::sim
