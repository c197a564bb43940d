#pragma once

#include "views/canvas/canvas_tool.h"
#include "views/common/document.h"

namespace railyard {

class Canvas;

/// Drags the selected devices, as one undo step.
class MoveTool final : public CanvasTool {
public:
    MoveTool(Canvas &canvas, QPointF pixel, Selection clickSelection);
    ~MoveTool() override;
    void move(QPointF pixel) override;
    void release(QPointF pixel) override;

private:
    Canvas &m_canvas;
    QPointF m_start;
    Selection m_clickSelection;
    std::optional<QPoint> m_offset; ///< Unset until the pointer has gone far enough to be a drag.
};

/// Selects the devices in a rectangle.
class RubberBandTool final : public CanvasTool {
public:
    RubberBandTool(Canvas &canvas, QPointF pixel, Selection initialSelection)
        : m_canvas(canvas), m_start(pixel), m_end(pixel), m_selection(std::move(initialSelection))
    {
    }
    void move(QPointF pixel) override { m_end = pixel; }
    void release(QPointF pixel) override;
    void paint(const PaintContext &context) const override;

private:
    Canvas &m_canvas;
    QPointF m_start;
    QPointF m_end;
    Selection m_selection;
};

class PanTool final : public CanvasTool {
public:
    PanTool(Canvas &canvas, QPointF pixel) : m_canvas(canvas), m_last(pixel) {}
    void move(QPointF pixel) override;
    void release(QPointF) override {}

private:
    Canvas &m_canvas;
    QPointF m_last;
};

/// Returns the point of the canvas's grid nearest to `point`.
QPoint snapToGrid(QPointF point);

} // namespace railyard
