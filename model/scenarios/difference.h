#pragma once

#include "model/plan/trunks.h"

namespace railyard {

enum class RowChange : std::uint8_t { Added, Removed, Changed };

/// How one plan differs from another with the same ids, in what would be built.
struct PlanDifference {
    std::map<DeviceId, RowChange> devices;
    std::map<CableId, RowChange> cables;
    Plan before; ///< Holds the rows that were removed.
    std::map<RowChange, CableCount> cableCounts;

    PlanDifference() = default;
    PlanDifference(Plan previous, const Plan &after);

    bool isEmpty() const { return devices.empty() && cables.empty(); }
    /// "Adds 4 devices and 128 cables. Removes 8 devices."
    QString formatSummary() const;
};

} // namespace railyard
