#include "views/racks/elevation_layout.h"

namespace railyard {

ElevationLayout::ElevationLayout(const RackFocus &focus, std::vector<RackId> racks, QSize size, int lineHeight)
    : focus(focus), racks(std::move(racks)), size(size), lineHeight(lineHeight),
      shelfWidth(focus.load(RackId{}).devices.empty() ? 0 : 124)
{
    int maxUnits = 1;
    for (const RackId rack : this->racks)
        maxUnits = std::max(maxUnits, focus.plan().racks()[rack].unitCount);
    const int heading = lineHeight + 8;
    unitHeight = std::clamp(double(size.height() - heading - 6) / maxUnits, 0.1, 22.0);
    floorY = heading + unitHeight * maxUnits;
}

QRectF ElevationLayout::shelfRowRect(int row) const
{
    return {6, double(lineHeight + 8 + (row - firstShelfRow) * shelfRowHeight), shelfWidth - 12, shelfRowHeight - 2};
}

QRectF ElevationLayout::getUnitRect(int column, int lowestUnit, int units) const
{
    constexpr int rulerWidth = 24;
    return {shelfWidth - scrollOffset + column * columnWidth + rulerWidth,
            floorY - (lowestUnit - 1 + units) * unitHeight, columnWidth - rulerWidth - 6, units * unitHeight};
}

int ElevationLayout::findColumn(RackId rack) const
{
    return int(std::ranges::find(racks, rack) - racks.begin());
}

std::optional<RackPosition> ElevationLayout::findPositionAt(QPointF pixel) const
{
    const double column = (pixel.x() - shelfWidth + scrollOffset) / columnWidth;
    if (pixel.x() < shelfWidth || column >= double(racks.size()))
        return std::nullopt;
    return RackPosition{racks[std::size_t(column)], int(std::floor((floorY - pixel.y()) / unitHeight)) + 1};
}

std::optional<DeviceId> ElevationLayout::findDeviceAt(QPointF pixel) const
{
    if (const std::optional<RackPosition> position = findPositionAt(pixel)) {
        const std::vector<DeviceId> &rackDevices = focus.load(position->rack).devices;
        const auto top = std::find_if(rackDevices.rbegin(), rackDevices.rend(), [&](DeviceId id) {
            const Device &device = focus.plan().devices()[id];
            return device.rackPosition->unit <= position->unit &&
                   position->unit <= std::max(device.rackPosition->unit, getTopUnit(device));
        });
        return top == rackDevices.rend() ? std::nullopt : std::optional(*top);
    }
    const std::vector<DeviceId> &unrackedDevices = focus.load(RackId{}).devices;
    for (int row = firstShelfRow; row < std::ssize(unrackedDevices); ++row)
        if (shelfRowRect(row).contains(pixel))
            return unrackedDevices[row];
    return std::nullopt;
}

} // namespace railyard
