#pragma once

#include <QWidget>

namespace railyard {

class Canvas;
struct Viewport;

/// The whole plan in a corner of the canvas, with the visible area marked. A click or drag pans the canvas.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas &canvas);

    /// Repositions the minimap, which is visible only while part of the plan is out of view.
    void syncWithCanvas();
    void invalidateCache() { m_cachedPixmap = {}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    Viewport computeViewport() const;

    Canvas &m_canvas;
    QPixmap m_cachedPixmap;
};

} // namespace railyard
