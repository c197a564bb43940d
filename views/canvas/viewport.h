#pragma once

#include <QLineF>
#include <QRectF>

#include <algorithm>

namespace railyard {

/// Maps a plane to the pixels of a frame.
struct Viewport {
    QRectF frame;
    QPointF centre; ///< The point of the plane in the middle of the frame.
    double zoom = 1;
    double minZoom = 0.002;
    double maxZoom = 12;

    QPointF toScreen(QPointF point) const { return (point - centre) * zoom + frame.center(); }
    QRectF toScreen(const QRectF &rect) const { return {toScreen(rect.topLeft()), rect.size() * zoom}; }
    QLineF toScreen(const QLineF &line) const { return {toScreen(line.p1()), toScreen(line.p2())}; }
    QPointF toPlane(QPointF pixel) const { return (pixel - frame.center()) / zoom + centre; }
    QRectF visibleRect() const { return {toPlane(frame.topLeft()), frame.size() / zoom}; }

    /// Zooms by `factor`, keeping the point under `pixel` fixed.
    void zoomBy(double factor, QPointF pixel)
    {
        const QPointF fixed = toPlane(pixel);
        zoom = std::clamp(zoom * factor, minZoom, maxZoom);
        centre += fixed - toPlane(pixel);
    }

    void fit(const QRectF &area, double zoomLimit, double margin = 26)
    {
        centre = area.center();
        zoom = std::clamp(std::min((frame.width() - 2 * margin) / std::max(1.0, area.width()),
                                   (frame.height() - 2 * margin) / std::max(1.0, area.height())),
                          minZoom, zoomLimit);
    }
};

} // namespace railyard
