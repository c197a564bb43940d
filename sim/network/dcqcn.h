#pragma once

#include "model/core/units.h"

#include <algorithm>

namespace railyard::sim {

/// How a switch marks packets with ECN.
struct EcnProfile {
    Bytes kMin;
    Bytes kMax;
    double pMax = 0; ///< Marking probability just below kMax.

    double markingProbability(double queuedBytes) const
    {
        if (queuedBytes <= double(kMin.value))
            return 0;
        if (queuedBytes >= double(kMax.value))
            return 1;
        return pMax * (queuedBytes - double(kMin.value)) / double((kMax - kMin).value);
    }
};

/// The sender's settings, as in "Congestion Control for Large-Scale RDMA Deployments", SIGCOMM 2015.
struct DcqcnSettings {
    double gain = 0;
    Seconds alphaInterval;
    Seconds decreaseInterval;
    Seconds increaseInterval;
    Mbps additiveIncrease;
    Mbps hyperIncrease;
    Mbps minRate;
};

/// The rate of one connection, in bytes per second. It starts at line rate.
class DcqcnSender {
public:
    explicit DcqcnSender(double lineRate) : m_lineRate(lineRate), m_rate(lineRate), m_targetRate(lineRate) {}

    double rate() const { return m_rate; }
    bool isAtLineRate() const { return m_rate >= m_lineRate * 0.999; }

    /// Advances by one decreaseInterval. `markedFraction` is the fraction of its alphaIntervals with an ECN mark.
    void advanceInterval(const DcqcnSettings &settings, bool isNotified, double markedFraction)
    {
        if (m_wasNotified)
            m_alpha += (markedFraction - m_alpha) *
                       std::min(1.0, settings.gain * settings.decreaseInterval.value / settings.alphaInterval.value);
        m_timeSinceChange += settings.decreaseInterval;
        if (isNotified)
            decreaseRate(settings);
        else if (m_timeSinceChange >= settings.increaseInterval)
            increaseRate(settings);
    }

private:
    void decreaseRate(const DcqcnSettings &settings)
    {
        if (m_increaseCount > 0) // Consecutive decreases keep the target rate of the first.
            m_targetRate = m_rate;
        m_rate = std::min(m_lineRate, std::max(m_rate * (1 - m_alpha / 2), toBytesPerSecond(settings.minRate)));
        m_wasNotified = true;
        m_increaseCount = 0;
        m_timeSinceChange = {};
    }

    /// Moves the rate halfway to the target rate, which also rises from the second increase on.
    void increaseRate(const DcqcnSettings &settings)
    {
        if (m_increaseCount > 0)
            m_targetRate =
                std::min(m_lineRate, m_targetRate + toBytesPerSecond(m_increaseCount == 1 ? settings.additiveIncrease
                                                                                          : settings.hyperIncrease));
        m_rate = (m_rate + m_targetRate) / 2;
        ++m_increaseCount;
        m_timeSinceChange = m_timeSinceChange - settings.increaseInterval;
    }

    double m_lineRate;
    double m_rate;
    double m_targetRate;
    double m_alpha = 1;
    Seconds m_timeSinceChange;
    int m_increaseCount = 0; ///< Rate increases since the last decrease.
    bool m_wasNotified = false;
};

} // namespace railyard::sim
