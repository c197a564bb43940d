#include "views/canvas/layer_cache.h"

#include "views/canvas/strokes.h"
#include "views/canvas/traffic_painter.h"

#include <QPainter>

namespace railyard {

void LayerCache::paint(const PaintContext &context, QSize size)
{
    const bool hasMoved = std::exchange(m_visible, context.view.visibleRect()) != context.view.visibleRect();
    const bool hasResized = std::exchange(m_size, size) != size;
    // At high zoom the ports show their loads too.
    if (hasMoved || hasResized || !context.overlays.traffic.isActive() || showsPorts(context.view)) {
        clear();
        context.painter.fillRect(QRect({}, size), context.theme.canvas);
        return paintScene(context);
    }
    const double ratio = context.painter.device()->devicePixelRatioF();
    for (const bool isOver : {false, true})
        if (QImage &layer = m_layers[std::size_t(isOver)]; layer.isNull()) {
            layer = QImage(size * ratio, isOver ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
            layer.setDevicePixelRatio(ratio);
            layer.fill(isOver ? Qt::transparent : context.theme.canvas);
            QPainter painter(&layer);
            painter.setFont(context.painter.font());
            (isOver ? paintOverWires : paintUnderWires)(
                {painter, context.scene, context.view, context.theme, context.overlays, context.textScale});
        }
    context.painter.drawImage(0, 0, m_layers[0]);
    paintTraffic(context, [&] { context.painter.drawImage(0, 0, m_layers[1]); });
}

} // namespace railyard
