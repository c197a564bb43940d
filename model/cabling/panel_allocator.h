#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

namespace railyard {

/// The location of a device's panels: its rack or, outside racks, its group or the device itself.
using PanelSite = std::pair<RackId, QString>;
PanelSite getPanelSite(const Device &device);

/// Allocates free panel positions, adding panels as they fill.
class PanelAllocator {
public:
    PanelAllocator(Plan &plan, const Catalog &catalog);

    /// Returns a position with both sides free, at the site of `device`. `peer` determines a new panel's canvas
    /// position.
    Result<CageRef> allocatePosition(DeviceId device, DeviceId peer, Ferrule ferrule);

private:
    Result<DeviceId> addPanel(const Device &device, const Device &peer, Ferrule ferrule);
    QPoint chooseCanvasPosition(const Device &device, const Device &peer);
    std::optional<int> findHighestFreeUnit(RackId rack, int height) const;

    Plan &m_plan;
    const Catalog &m_catalog;
    std::map<std::pair<PanelSite, Ferrule>, std::vector<CageRef>> m_freePositions; ///< Allocated from the back.
    std::map<RackId, std::vector<DeviceId>> m_devicesByRack;
    int m_lastNumber = 0;
    QPoint m_overflowOrigin; ///< Canvas point to the right of all devices.
    int m_overflowCount = 0;
};

} // namespace railyard
