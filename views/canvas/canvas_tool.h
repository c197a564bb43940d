#pragma once

#include <QPointF>

class QMouseEvent;

namespace railyard {

struct PaintContext;

/// One gesture on the canvas, from the press that began it. Destroying it cancels the gesture.
class CanvasTool {
public:
    CanvasTool() = default;
    CanvasTool(const CanvasTool &) = delete;
    CanvasTool &operator=(const CanvasTool &) = delete;
    virtual ~CanvasTool() = default;

    virtual void move(QPointF pixel) = 0;
    /// Commits the gesture. The canvas no longer owns the tool when this is called.
    virtual void release(QPointF pixel) = 0;
    virtual void paint(const PaintContext &) const {}
};

} // namespace railyard
