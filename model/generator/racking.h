#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

#include <functional>

namespace railyard {

/// Hosts, and the switches to be racked among them. A host that has a rack position keeps it.
struct RackBlock {
    std::vector<DeviceId> hosts;
    std::vector<DeviceId> switches;
    bool switchesOnTop = false; ///< Whether the switches go in the hosts' own racks, where they fit.
};

/// The devices to be racked in one hall.
struct HallContents {
    std::vector<RackBlock> blocks;
    std::vector<DeviceId> central;
};

struct RackLimits {
    Watts power;                  ///< Power limit of a rack that has none of its own.
    Watts plugWatts;              ///< Power reserved for every cage, as the optics are selected later.
    double panelUnitsPerCage = 0; ///< Rack units reserved for patch panels.

    Watts computePower(const DevicePart &part) const
    {
        return part.isPanel() ? Watts{} : part.watts + plugWatts * part.slotCount();
    }
};

/// Adds rows of racks in a roughly square layout, behind any existing racks of the hall, with the central switches in
/// the middle.
Result<void> rackInNewRows(Plan &plan, int hall, const HallContents &contents, const RackLimits &limits);

/// Uses the hall's existing racks, within their power limits and free U. If some racks are marked for the network,
/// switches go there and hosts do not.
Result<void> rackInExistingHall(Plan &plan, int hall, const HallContents &contents, const RackLimits &limits);

} // namespace railyard
