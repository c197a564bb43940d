#include "views/canvas/minimap.h"

#include "views/canvas/canvas.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace railyard {

Minimap::Minimap(Canvas &canvas) : QWidget(&canvas), m_canvas(canvas)
{
    setFixedSize(156, 100);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Minimap"));
    hide();
}

void Minimap::syncWithCanvas()
{
    constexpr int minDeviceCount = 12;
    move(m_canvas.width() - width() - 8, int(m_canvas.viewport().frame.bottom()) - height() - 8);
    setVisible(m_canvas.scene().plan().devices().size() >= minDeviceCount &&
               !m_canvas.viewport().visibleRect().contains(m_canvas.scene().bounds()));
    update();
}

Viewport Minimap::computeViewport() const
{
    Viewport view{.frame = rect(), .minZoom = 1e-6};
    view.fit(m_canvas.scene().bounds(), 1, 6);
    return view;
}

void Minimap::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    const Viewport view = computeViewport();
    if (m_cachedPixmap.isNull()) {
        m_cachedPixmap = QPixmap(size() * devicePixelRatioF());
        m_cachedPixmap.setDevicePixelRatio(devicePixelRatioF());
        m_cachedPixmap.fill(theme.surface);
        QPainter painter(&m_cachedPixmap);
        for (const Device &device : m_canvas.scene().plan().devices()) {
            if (!m_canvas.scene().isVisible(device))
                continue;
            const QRectF card = view.toScreen(m_canvas.scene().cardRect(device.id));
            const std::optional<Severity> worstSeverity = m_canvas.scene().worstSeverity(device.id);
            painter.fillRect(QRectF(card.topLeft(), card.size().expandedTo({1, 1})),
                             worstSeverity           ? theme.getSeverityColour(*worstSeverity)
                             : device.part->isHost() ? theme.border
                                                     : theme.wire);
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_cachedPixmap);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawRect(view.toScreen(m_canvas.viewport().visibleRect()));
    painter.setPen(theme.border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    const Viewport &view = m_canvas.viewport();
    if (event->buttons().testFlag(Qt::LeftButton))
        m_canvas.panBy((view.centre - computeViewport().toPlane(event->position())) * view.zoom);
}

} // namespace railyard
