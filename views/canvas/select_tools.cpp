#include "views/canvas/select_tools.h"

#include "views/canvas/canvas.h"
#include "views/canvas/scene_painter.h"

#include <QApplication>
#include <QPainter>

namespace railyard {

MoveTool::MoveTool(Canvas &canvas, QPointF pixel, Selection clickSelection)
    : m_canvas(canvas), m_start(pixel), m_clickSelection(std::move(clickSelection))
{
}

MoveTool::~MoveTool()
{
    if (m_offset)
        m_canvas.displaceSelection({});
}

void MoveTool::move(QPointF pixel)
{
    if (!m_offset && (pixel - m_start).manhattanLength() < QApplication::startDragDistance())
        return;
    m_offset = snapToGrid((pixel - m_start) / m_canvas.viewport().zoom);
    m_canvas.displaceSelection(*m_offset);
}

void MoveTool::release(QPointF pixel)
{
    move(pixel);
    Document &document = m_canvas.document();
    if (!m_offset)
        return document.select(m_clickSelection);
    if (m_offset->isNull())
        return;
    document.editPlan(Tr::tr("Move devices"), [&](Plan &plan) {
        for (const DeviceId device : document.selection().devices)
            plan.modify(device).position += *m_offset;
        return Result<void>();
    });
}

void RubberBandTool::release(QPointF pixel)
{
    const Viewport &view = m_canvas.viewport();
    const QRectF band = QRectF(view.toPlane(m_start), view.toPlane(pixel)).normalized();
    for (const Device &device : m_canvas.document().plan().devices())
        if (m_canvas.scene().isVisible(device) && band.intersects(m_canvas.scene().cardRect(device.id)))
            m_selection.devices.insert(device.id);
    m_canvas.document().select(m_selection);
}

void RubberBandTool::paint(const PaintContext &context) const
{
    QColor fill = context.theme.accent;
    fill.setAlphaF(0.1F);
    context.painter.setPen(context.theme.accent);
    context.painter.setBrush(fill);
    context.painter.drawRect(QRectF(m_start, m_end));
}

void PanTool::move(QPointF pixel)
{
    m_canvas.panBy(pixel - std::exchange(m_last, pixel));
}

QPoint snapToGrid(QPointF point)
{
    constexpr int grid = 8;
    return (point / grid).toPoint() * grid;
}

} // namespace railyard
