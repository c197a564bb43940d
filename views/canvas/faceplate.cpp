#include "views/canvas/faceplate.h"

namespace railyard {
namespace {

/// The first group of cages. The rest are storage and management ports, drawn small.
int countMainCages(const DevicePart &part)
{
    if (part.isPanel())
        return part.panelPositions;
    const auto firstAuxiliary =
        std::ranges::find_if(part.cages, [&](const Cage &cage) { return cage.type != part.cages[0].type; });
    return int(firstAuxiliary - part.cages.begin());
}

int countCageRows(const DevicePart &part, int cages)
{
    if (part.isHost())
        return cages > 24 ? 2 : 1;
    return cages <= 4 ? 1 : cages <= 48 ? 2 : cages <= 96 ? 4 : int(std::ceil(std::sqrt(cages / 6.0)));
}

QRectF getGridCell(const QRectF &area, int count, int rows, int index)
{
    const int columns = (count + rows - 1) / rows;
    const int column = index / rows;
    const QSizeF size(area.width() / columns, area.height() / rows);
    const double gap = std::min(size.width(), size.height()) * 0.09;
    return QRectF(area.topLeft() + QPointF(column * size.width(), index % rows * size.height()), size)
        .adjusted(gap, gap, -gap, -gap);
}

} // namespace

Faceplate::Faceplate(const Device &device, const QRectF &frame)
    : m_device(device), m_frame(frame), m_mainCageCount(countMainCages(*device.part)),
      m_rowCount(countCageRows(*device.part, m_mainCageCount)), m_mainWidth(frame.width())
{
    if (const int auxiliaryCount = device.part->slotCount() - m_mainCageCount; auxiliaryCount > 0)
        m_mainWidth *= 1 - std::min(0.3, 0.06 * std::ceil(auxiliaryCount / 2.0));
    else if (m_mainCageCount < 4)
        m_mainWidth *= m_mainCageCount / 4.0;
}

QRectF Faceplate::cageRect(int index) const
{
    if (index < m_mainCageCount)
        return getGridCell({m_frame.topLeft(), QSizeF(m_mainWidth, m_frame.height())}, m_mainCageCount, m_rowCount,
                           index);
    return getGridCell(m_frame.adjusted(m_mainWidth + m_frame.width() * 0.012, 0, 0, 0),
                       m_device.part->slotCount() - m_mainCageCount, 2, index - m_mainCageCount);
}

int Faceplate::portCount(int cage) const
{
    return m_device.part->isPanel() ? m_device.part->panelUnit.socketCount() : m_device.mode(cage).portCount();
}

QRectF Faceplate::portRect(int cageIndex, int port) const
{
    const QRectF cageArea = cageRect(cageIndex);
    double first = double(port) / portCount(cageIndex);
    double widthFraction = 1.0 / portCount(cageIndex);
    if (!m_device.part->isPanel() && port < portCount(cageIndex)) {
        const LogicalPort &lanes = m_device.mode(cageIndex).ports[port];
        const double used = m_device.mode(cageIndex).ports.back().endLane();
        first = lanes.firstLane / used;
        widthFraction = lanes.speed.lanes / used;
    }
    return {cageArea.left() + cageArea.width() * std::min(first, 1 - widthFraction), cageArea.top(),
            cageArea.width() * widthFraction, cageArea.height()};
}

int Faceplate::findNearestCage(QPointF point) const
{
    int nearest = 0;
    for (int index = 1; index < m_device.part->slotCount(); ++index)
        if (cageRect(index).contains(point) ||
            (!cageRect(nearest).contains(point) &&
             QLineF(cageRect(index).center(), point).length() < QLineF(cageRect(nearest).center(), point).length()))
            nearest = index;
    return nearest;
}

std::optional<PortRef> Faceplate::findPortAt(QPointF point) const
{
    const int index = findNearestCage(point);
    const QRectF cageArea = cageRect(index);
    const double margin = 0.15 * std::min(cageArea.width(), cageArea.height());
    if (!cageArea.adjusted(-margin, -margin, margin, margin).contains(point))
        return std::nullopt;
    int portIndex = 0;
    while (portIndex + 1 < portCount(index) && portRect(index, portIndex).right() < point.x())
        ++portIndex;
    return PortRef{m_device.id, index, portIndex};
}

double Faceplate::computeHeight(const DevicePart &part, double width)
{
    return std::clamp(countCageRows(part, countMainCages(part)) * width / 17, width / 7, width / 3);
}

QRectF getFaceplateFrame(const DevicePart &part, const QRectF &card)
{
    const double inset = card.height() * 0.075;
    const double height = card.height() * (part.isHost() ? 0.25 : 0.36);
    return {card.left() + inset, part.isHost() ? card.top() + inset : card.bottom() - inset - height,
            card.width() - 2 * inset, height};
}

} // namespace railyard
