#pragma once

#include "views/canvas/faceplate.h"
#include "views/canvas/scene_overlays.h"
#include "views/canvas/viewport.h"
#include "views/common/theme.h"

class QPainter;

namespace railyard {

/// The state that the canvas's paint functions need. Painting is in pixels, so that text stays legible at any zoom.
struct PaintContext {
    QPainter &painter;
    const Scene &scene;
    const Viewport &view;
    const Theme &theme;
    const SceneOverlays &overlays;
    double textScale = 1; ///< Scale of captions, for a slide.

    QColor getLegendColour(int legendIndex) const;
    void setFont(double pixels, bool bold = false) const;
    /// Draws `text` on a rounded background centred on `centre`.
    void drawChip(QPointF centre, const QString &text, const QColor &colour) const;
};

void paintScene(const PaintContext &context);
/// The two layers of paintScene() that do not change during a playback.
void paintUnderWires(const PaintContext &context);
void paintOverWires(const PaintContext &context);
/// Paints the colour legend along the bottom edge, and a run's caption along the top.
void paintLegend(const PaintContext &context);

/// Paints wires behind the devices, and over them where wires run to ports.
void paintWires(const PaintContext &context, const std::function<void()> &paintDevices);
void paintDevice(const PaintContext &context, const Device &device);
void paintFaceplate(const PaintContext &context, const Device &device, const QRectF &frame);

} // namespace railyard
