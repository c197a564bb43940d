#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// Tracks the free rack units (U) of a rack while it is being filled.
class RackSlots {
public:
    explicit RackSlots(const Rack &rack) : m_free(std::size_t(rack.unitCount), true)
    {
        for (const int unit : rack.blockedUnits)
            occupy(unit, 1);
    }

    void occupy(int lowestUnit, int height)
    {
        for (int unit = lowestUnit; unit < lowestUnit + height && unit <= std::ssize(m_free); ++unit)
            m_free[unit - 1] = false;
    }

    // Return the lowest U of the lowest, or the highest, free run of `height` units.
    std::optional<int> findLowest(int height, int from = 1) const { return findFreeRun(height, from, 1); }
    std::optional<int> findHighest(int height) const
    {
        return findFreeRun(height, int(m_free.size()) - std::max(1, height) + 1, -1);
    }
    int countFreeUnits() const { return int(std::ranges::count(m_free, true)); }

private:
    std::optional<int> findFreeRun(int height, int unit, int step) const
    {
        for (; unit >= 1 && unit + height - 1 <= std::ssize(m_free); unit += step)
            if (std::find(m_free.begin() + unit - 1, m_free.begin() + unit - 1 + height, false) ==
                m_free.begin() + unit - 1 + height)
                return unit;
        return std::nullopt;
    }

    std::vector<bool> m_free;
};

} // namespace railyard
