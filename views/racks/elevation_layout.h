#pragma once

#include "views/racks/rack_focus.h"

#include <QRectF>

class QPainter;

namespace railyard {

/// The pixel positions of racks and devices in the elevations. Unracked devices are listed on a shelf at the left.
struct ElevationLayout {
    static constexpr int columnWidth = 156;
    static constexpr int shelfRowHeight = 20;

    ElevationLayout(const RackFocus &focus, std::vector<RackId> racks, QSize size, int lineHeight);

    QRectF shelfRect() const { return {0, 0, shelfWidth, double(size.height())}; }
    QRectF shelfRowRect(int row) const;
    /// Returns the rectangle of a range of rack units in a column, counted upward from the lowest U.
    QRectF getUnitRect(int column, int lowestUnit, int units) const;
    int findColumn(RackId rack) const;
    /// Returns the rack position under `pixel`. Its U may exceed the rack's height.
    std::optional<RackPosition> findPositionAt(QPointF pixel) const;
    std::optional<DeviceId> findDeviceAt(QPointF pixel) const;

    const RackFocus &focus;
    std::vector<RackId> racks;
    QSize size;
    int lineHeight;
    double shelfWidth;
    double unitHeight = 0;
    double floorY = 0; ///< The y coordinate of the bottom of U 1.
    double scrollOffset = 0;
    int firstShelfRow = 0;
};

void paintElevations(QPainter &painter, const ElevationLayout &layout);

} // namespace railyard
