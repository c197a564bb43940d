#pragma once

#include "model/plan/plan.h"
#include "views/canvas/canvas_tool.h"

// Text notes on the canvas.
namespace railyard {

class Canvas;

void paintNote(const PaintContext &context, const CanvasNote &note);

/// Returns the index, in the plan's notes, of the note under `pixel`.
std::optional<int> findNoteAt(const Canvas &canvas, QPointF pixel);

/// Asks for the text. An index past the last note adds one, and empty text removes it.
void editNote(Canvas &canvas, int index);

/// Drags a note.
class NoteTool final : public CanvasTool {
public:
    NoteTool(Canvas &canvas, int index, QPointF pixel) : m_canvas(canvas), m_index(index), m_start(pixel), m_end(pixel)
    {
    }
    void move(QPointF pixel) override { m_end = pixel; }
    void release(QPointF pixel) override;
    void paint(const PaintContext &context) const override;

private:
    CanvasNote getMovedNote() const;

    Canvas &m_canvas;
    int m_index;
    QPointF m_start;
    QPointF m_end;
};

} // namespace railyard
