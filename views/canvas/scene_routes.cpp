// Where wires and bundles run between their cards.
#include "views/canvas/scene.h"

namespace railyard {
namespace {

/// Rails run down the gap to the right of their leaf, about this far from it.
constexpr double trunkOffset = 12;

} // namespace

QPolygonF Scene::computeWirePath(const Wire &wire, bool fromPort) const
{
    const QPointF from = getAnchorPosition(wire.ends[0]);
    const QPointF to = getAnchorPosition(wire.ends[1]);
    const QRectF upper = cardRect(wire.ends[0].device);
    const double railY = m_positions[std::size_t(wire.ends[1].device)].y() - wire.railOffset;
    if (wire.railOffset == 0 || (railY < upper.bottom() + trunkOffset && to.y() > upper.top() - upper.height())) {
        // The wire leaves each card straight above or below its port.
        const auto projectOntoEdge = [](QPointF port, const QRectF &box, QPointF target) {
            return QPointF(port.x(), std::clamp(target.y(), box.top(), box.bottom()));
        };
        return QPolygonF({projectOntoEdge(from, upper, to),
                          wire.looseEnd ? to : projectOntoEdge(to, cardRect(wire.ends[1].device), from)});
    }
    const int row =
        int(std::floor(upper.top() / (upper.height() + 2 * trunkOffset))); // Leaves one above the other share a gap.
    const double trunkX = upper.right() + trunkOffset * (0.5 + 0.5 * ((row % 3 + 3) % 3));
    const double turnY = fromPort ? upper.bottom() + trunkOffset / 2 : upper.bottom() - trunkOffset;
    return QPolygonF({fromPort ? from : QPointF(upper.right(), turnY),
                      {fromPort ? from.x() : upper.right(), turnY},
                      {trunkX, turnY},
                      {trunkX, railY},
                      {to.x(), railY},
                      to});
}

QLineF Scene::computeBundleLine(const Bundle &bundle) const
{
    const std::array<QRectF, 2> boxes{nodeRect(bundle.nodes[0]), nodeRect(bundle.nodes[1])};
    std::array<QPointF, 2> points;
    for (const int side : {0, 1}) {
        const QRectF &nodeBox = boxes[side];
        const QRectF &peerBox = boxes[1 - side];
        // The line leaves a device above its ports, and a group opposite its peer as far as the group's width allows.
        const double margin = nodeBox.width() * 0.04;
        const double x = bundle.nodes[side] >= 0 ? nodeBox.left() + (bundle.nodes[1 - side] < 0
                                                                         ? nodeBox.width() / 2
                                                                         : bundle.offsetSums[side] / bundle.wireCount)
                         : nodeBox.width() > peerBox.width()
                             ? std::clamp(peerBox.center().x(), nodeBox.left() + margin, nodeBox.right() - margin)
                             : nodeBox.center().x();
        points[side] =
            peerBox.top() >= nodeBox.bottom() ? QPointF(x, nodeBox.bottom())
            : peerBox.bottom() <= nodeBox.top()
                ? QPointF(x, nodeBox.top())
                : QPointF(peerBox.left() > nodeBox.left() ? nodeBox.right() : nodeBox.left(), nodeBox.center().y());
    }
    return {points[0], points[1]};
}

} // namespace railyard
