#include "views/racks/elevation_layout.h"

#include "views/common/theme.h"
#include "views/racks/floor_painter.h"

#include <QPainter>

namespace railyard {
namespace {

class ElevationPainter {
public:
    ElevationPainter(QPainter &painter, const ElevationLayout &layout)
        : m_painter(painter), m_layout(layout), m_focus(layout.focus), m_font(painter.font())
    {
    }

    void paint()
    {
        for (int column = 0; column < std::ssize(m_layout.racks); ++column)
            if (const QRectF baseRect = m_layout.getUnitRect(column, 1, 1);
                baseRect.right() > 0 && baseRect.left() < m_layout.size.width() + baseRect.width())
                paintRack(column, m_focus.plan().racks()[m_layout.racks[column]]);
        if (m_layout.shelfWidth > 0)
            paintShelf();
    }

private:
    void drawText(const QRectF &box, const QString &text, const QColor &colour, Qt::Alignment alignment)
    {
        QFont font = m_font;
        font.setPixelSize(std::clamp(int(box.height()) + 1, 7, QFontInfo(m_font).pixelSize()));
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(box, int(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, int(box.width())));
    }

    void paintHeading(const QRectF &frame, const Rack &rack)
    {
        const RackLoad &load = m_focus.load(rack.id);
        const QRectF line(frame.left(), frame.top() - m_layout.lineHeight - 3, frame.width(), m_layout.lineHeight);
        const QString power = load.devices.empty() || load.unknownDeviceCount > 0 ? QString()
                              : load.isEstimated ? Tr::tr("≈ %1").arg(toDisplayString(load.watts))
                                                 : toDisplayString(load.watts);
        drawText(line, power, load.exceedsPowerLimit(rack) ? m_theme.error : m_theme.mutedText, Qt::AlignRight);
        drawText(line.adjusted(0, 0, -m_painter.fontMetrics().horizontalAdvance(power) - 4, 0), rack.name,
                 m_focus.racks().contains(rack.id) ? m_theme.accent : m_theme.text, Qt::AlignLeft);
    }

    void paintRack(int column, const Rack &rack)
    {
        constexpr int unitsPerLabel = 5;
        const QRectF frame = m_layout.getUnitRect(column, 1, rack.unitCount);
        paintHeading(frame, rack);
        m_painter.fillRect(frame, m_theme.surface);
        for (int unit = 1; unit <= rack.unitCount; ++unit) {
            const QRectF slot = m_layout.getUnitRect(column, unit, 1);
            m_painter.setPen(blendColours(m_theme.surface, m_theme.border, 0.45F));
            m_painter.drawLine(slot.topLeft(), slot.topRight());
            if (std::ranges::binary_search(rack.blockedUnits, unit))
                m_painter.fillRect(slot, QBrush(m_theme.mutedText, Qt::BDiagPattern));
            if (unit == 1 || unit % unitsPerLabel == 0)
                drawText({slot.left() - 23, slot.center().y() - 4.5, 20, 9}, toDisplayString(unit), m_theme.mutedText,
                         Qt::AlignRight);
        }
        m_painter.setPen(m_focus.racks().contains(rack.id) ? m_theme.accent : m_theme.mutedText);
        m_painter.drawRect(frame.adjusted(-1, -1, 1, 1));
        for (const DeviceId id : m_focus.load(rack.id).devices) {
            const Device &device = m_focus.plan().devices()[id];
            paintDevice(m_layout.getUnitRect(column, device.rackPosition->unit, std::max(1, device.part->rackUnits)),
                        device);
        }
    }

    bool isMisplaced(const Device &device) const
    {
        return device.rackPosition && m_focus.worstSeverity(device.rackPosition->rack) &&
               std::ranges::any_of(m_focus.document().analysis()->findings(), [&](const Finding &finding) {
                   return finding.rule == Rule::RackSpace &&
                          std::ranges::contains(finding.cages, device.id, &CageRef::device);
               });
    }

    void paintDevice(const QRectF &box, const Device &device)
    {
        const bool isSelected = m_focus.document().selection().devices.contains(device.id);
        const QColor tint = isMisplaced(device) ? m_theme.error : isSelected ? m_theme.accent : m_theme.mutedText;
        m_painter.fillRect(box, blendColours(m_theme.surface, tint, device.part->isHost() ? 0.14F : 0.3F));
        m_painter.setPen(blendColours(m_theme.surface, tint, 0.7F));
        m_painter.drawRect(box);
        drawText(box.adjusted(4, 0, -4, 0), device.name, m_theme.text, Qt::AlignHCenter);
        paintPunchBadge(m_painter, box, m_focus.countDevicePunchItems(device.id));
    }

    void paintShelf()
    {
        const QRectF shelf = m_layout.shelfRect();
        const std::vector<DeviceId> &devices = m_focus.load(RackId{}).devices;
        m_painter.fillRect(shelf, m_theme.window);
        m_painter.setPen(m_theme.border);
        m_painter.drawLine(shelf.topRight(), shelf.bottomRight());
        drawText({6, 5, shelf.width() - 12, double(m_layout.lineHeight)},
                 Tr::tr("Not racked: %1").arg(toDisplayString(double(devices.size()))), m_theme.mutedText,
                 Qt::AlignLeft);
        for (int row = m_layout.firstShelfRow;
             row < std::ssize(devices) && m_layout.shelfRowRect(row).top() < shelf.bottom(); ++row)
            paintDevice(m_layout.shelfRowRect(row), m_focus.plan().devices()[devices[row]]);
    }

    QPainter &m_painter;
    const ElevationLayout &m_layout;
    const RackFocus &m_focus;
    QFont m_font;
    const Theme &m_theme = Theme::current();
};

} // namespace

void paintElevations(QPainter &painter, const ElevationLayout &layout)
{
    painter.save();
    ElevationPainter(painter, layout).paint();
    painter.restore();
}

} // namespace railyard
