#pragma once

#include "views/canvas/viewport.h"
#include "views/racks/rack_focus.h"

class QPainter;

// Floor coordinates are in millimetres.
namespace railyard {

QRectF getRackFootprint(const Rack &rack);
/// Returns the bounding box of the racks and cross trays of `hall`.
QRectF computeFloorArea(const Plan &plan, int hall);

/// The dragged object and its offset.
struct FloorDrag {
    std::optional<int> tray; ///< Unset if the selected racks are dragged.
    QPointF offset;
};

/// Paints `itemCount` at the top right of a rack or a device. Paints nothing for 0.
void paintPunchBadge(QPainter &painter, const QRectF &box, int itemCount);

void paintFloor(QPainter &painter, const Viewport &viewport, const RackFocus &focus, const FloorDrag &drag);

} // namespace railyard
