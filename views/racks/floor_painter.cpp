#include "views/racks/floor_painter.h"

#include "model/layout/floor_edits.h"
#include "views/common/theme.h"

#include <QPainter>

namespace railyard {
namespace {

class FloorPainter {
public:
    FloorPainter(QPainter &painter, const Viewport &viewport, const RackFocus &focus, const FloorDrag &drag)
        : m_painter(painter), m_viewport(viewport), m_focus(focus), m_plan(focus.plan()), m_drag(drag)
    {
    }

    void paint()
    {
        paintTrays();
        for (const Rack &rack : m_plan.racks())
            if (rack.hall == m_focus.hall() && getRackRect(rack).intersects(m_viewport.frame))
                paintRack(rack);
        paintCables(m_focus.document().selection().cables, m_theme.accent);
        paintCables(m_focus.shortCables(), m_theme.error);
    }

private:
    QRectF getRackRect(const Rack &rack) const
    {
        const bool isDragged = !m_drag.tray && m_focus.racks().contains(rack.id);
        return m_viewport.toScreen(getRackFootprint(rack).translated(isDragged ? m_drag.offset : QPointF()));
    }

    void paintTrays()
    {
        constexpr double trayWidth = 300;
        const QRectF area = computeFloorArea(m_plan, m_focus.hall())
                                .adjusted(-2 * trayWidth, -2 * trayWidth, 2 * trayWidth, 2 * trayWidth);
        const auto paintTray = [&](const QLineF &line, const QColor &colour) {
            m_painter.setPen(QPen(colour, std::max(3.0, trayWidth * m_viewport.zoom), Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(m_viewport.toScreen(line));
        };
        std::set<double> rows;
        for (const Rack &rack : m_plan.racks())
            if (rack.hall == m_focus.hall())
                rows.insert(double(rack.y.value));
        for (const double y : rows)
            paintTray({area.left(), y, area.right(), y}, m_theme.border);
        const std::vector<Millimetres> &trays = m_plan.header.halls[m_focus.hall()].crossTrays;
        for (int tray = 0; tray < std::ssize(trays); ++tray) {
            const double x = double(trays[tray].value) + (m_drag.tray == tray ? m_drag.offset.x() : 0);
            paintTray({x, area.top(), x, area.bottom()},
                      m_drag.tray == tray ? m_theme.accent : blendColours(m_theme.border, m_theme.mutedText, 0.3F));
        }
    }

    /// Shades the rack from the bottom by the fraction of its space in use.
    void paintRack(const Rack &rack)
    {
        const QRectF box = getRackRect(rack).adjusted(0.5, 0.5, -0.5, -0.5);
        const bool isSelected = m_focus.racks().contains(rack.id);
        const std::optional<Severity> fault = m_focus.worstSeverity(rack.id);
        const QColor tint = fault ? m_theme.getSeverityColour(*fault) : isSelected ? m_theme.accent : m_theme.mutedText;
        const double usedFraction = std::min(1.0, double(m_focus.load(rack.id).usedUnits) / rack.unitCount);
        m_painter.fillRect(box, blendColours(m_theme.surface, tint, fault || isSelected ? 0.14F : 0));
        m_painter.fillRect(box.adjusted(0, box.height() * (1 - usedFraction), 0, 0),
                           blendColours(m_theme.surface, tint, 0.3F));
        if (rack.isForNetwork)
            m_painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), std::max(2.0, box.height() / 12))),
                               m_theme.text);
        m_painter.setPen(isSelected ? QPen(m_theme.accent, 2)
                                    : QPen(fault ? tint : blendColours(m_theme.border, tint, 0.5F)));
        m_painter.drawRect(isSelected ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box);
        paintName(rack.name, box);
        paintPunchBadge(m_painter, box, m_focus.countRackPunchItems(rack.id));
    }

    void paintName(const QString &name, const QRectF &box)
    {
        const QFontMetricsF metrics(m_painter.font());
        if (box.width() < metrics.ascent())
            return;
        const bool isRotated = metrics.horizontalAdvance(name) + 4 > box.width();
        const QSizeF textSize = isRotated ? box.size().transposed() : box.size();
        m_painter.save();
        m_painter.translate(box.center());
        m_painter.rotate(isRotated ? -90 : 0);
        m_painter.setPen(m_theme.text);
        m_painter.drawText(QRectF(QPointF(-textSize.width(), -textSize.height()) / 2, textSize), Qt::AlignCenter,
                           metrics.elidedText(name, Qt::ElideLeft, textSize.width()));
        m_painter.restore();
    }

    /// One line for each pair of racks, and a dot on each.
    void paintCables(const std::set<CableId> &cables, const QColor &colour)
    {
        constexpr std::size_t maxLines = 600; // More would hide the floor.
        std::set<std::pair<RackId, RackId>> pairs;
        for (const CableId id : cables)
            if (const Cable *cable = m_plan.cables().find(id))
                for (const std::optional<Socket> &end : cable->ends)
                    pairs.insert(std::minmax({findRackInHall(cable->ends[0]), findRackInHall(end)}));
        const auto getCentre = [&](RackId rack) {
            const QRectF box = getRackRect(m_plan.racks()[rack]);
            return box.center() + QPointF(0, box.height() * 0.4);
        };
        std::set<RackId> ends;
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(colour, 1));
        for (const auto &[a, b] : pairs) {
            ends.insert({a, b});
            if (a != RackId{} && pairs.size() <= maxLines)
                m_painter.drawLine(getCentre(a), getCentre(b));
        }
        ends.erase(RackId{});
        m_painter.setBrush(colour);
        for (const RackId rack : ends)
            m_painter.drawEllipse(getCentre(rack), 2.5, 2.5);
    }

    /// Returns the socket's rack; RackId{} unless that is in the displayed hall.
    RackId findRackInHall(const std::optional<Socket> &socket) const
    {
        const std::optional<RackPosition> place = socket ? m_plan.devices()[socket->device].rackPosition : std::nullopt;
        return place && m_plan.racks()[place->rack].hall == m_focus.hall() ? place->rack : RackId{};
    }

    QPainter &m_painter;
    const Viewport &m_viewport;
    const RackFocus &m_focus;
    const Plan &m_plan;
    const FloorDrag &m_drag;
    const Theme &m_theme = Theme::current();
};

} // namespace

QRectF getRackFootprint(const Rack &rack)
{
    QRectF box(0, 0, double(rackWidth.value), double(rackDepth.value));
    box.moveCenter({double(rack.x.value), double(rack.y.value)});
    return box;
}

QRectF computeFloorArea(const Plan &plan, int hall)
{
    QRectF area;
    for (const Rack &rack : plan.racks())
        if (rack.hall == hall)
            area |= getRackFootprint(rack);
    for (const Millimetres x : plan.header.halls[hall].crossTrays)
        area |= QRectF(double(x.value), area.top(), 1, area.height());
    return area;
}

void paintPunchBadge(QPainter &painter, const QRectF &box, int itemCount)
{
    if (itemCount == 0)
        return;
    constexpr double maxHeight = 14;
    const Theme &theme = Theme::current();
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(7, int(std::min(maxHeight, box.height())) - 3));
    font.setBold(true);
    painter.setFont(font);
    QRectF badge(0, 0, std::min(box.width(), QFontMetricsF(font).horizontalAdvance(toDisplayString(itemCount)) + 6),
                 std::min(maxHeight, box.height()));
    badge.moveTopRight(box.topRight());
    painter.setPen(QPen(theme.error, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    painter.fillRect(badge, theme.error);
    painter.setPen(theme.surface);
    painter.drawText(badge, Qt::AlignCenter, toDisplayString(itemCount));
    painter.restore();
}

void paintFloor(QPainter &painter, const Viewport &viewport, const RackFocus &focus, const FloorDrag &drag)
{
    painter.save();
    FloorPainter(painter, viewport, focus, drag).paint();
    painter.restore();
}

} // namespace railyard
