#include "views/canvas/notes.h"

#include "views/canvas/canvas.h"
#include "views/canvas/scene_painter.h"
#include "views/canvas/select_tools.h"

#include <QGuiApplication>
#include <QInputDialog>
#include <QPainter>

namespace railyard {
namespace {

/// The size is clamped so that a note stays legible at any zoom.
QFont getNoteFont(const Viewport &view)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(int(std::clamp(16 * view.zoom, 11.0, 28.0)));
    return font;
}

QRectF getNoteFrame(const Viewport &view, const CanvasNote &note)
{
    const QFont font = getNoteFont(view);
    const QRectF text =
        QFontMetricsF(font).boundingRect(QRectF(0, 0, 20.0 * font.pixelSize(), 1e4), Qt::TextWordWrap, note.text);
    return {view.toScreen(note.position), text.size() + QSizeF(16, 10)};
}

} // namespace

void paintNote(const PaintContext &context, const CanvasNote &note)
{
    const QRectF frame = getNoteFrame(context.view, note);
    context.painter.setPen(blendColours(context.theme.surface, context.theme.warning, 0.4F));
    context.painter.setBrush(blendColours(context.theme.surface, context.theme.warning, 0.08F));
    context.painter.drawRoundedRect(frame, 4, 4);
    context.painter.setFont(getNoteFont(context.view));
    context.painter.setPen(context.theme.text);
    context.painter.drawText(frame.adjusted(8, 5, -6, 0), Qt::TextWordWrap, note.text);
}

std::optional<int> findNoteAt(const Canvas &canvas, QPointF pixel)
{
    const std::vector<CanvasNote> &notes = canvas.scene().plan().header.notes;
    for (int index = int(notes.size()) - 1; index >= 0; --index)
        if (getNoteFrame(canvas.viewport(), notes[index]).contains(pixel))
            return index;
    return std::nullopt;
}

void editNote(Canvas &canvas, int index)
{
    const std::vector<CanvasNote> &notes = canvas.document().plan().header.notes;
    CanvasNote note = index < std::ssize(notes) ? notes[index] : CanvasNote{{}, snapToGrid(canvas.viewport().centre)};
    bool accepted = false;
    note.text = QInputDialog::getMultiLineText(&canvas, Tr::tr("Note"),
                                               Tr::tr("Text of the note (leave it empty to remove the note):"),
                                               note.text, &accepted)
                    .trimmed();
    if (!accepted)
        return;
    canvas.document().editPlan(Tr::tr("Edit note"), [&](Plan &plan) {
        plan.header.notes.resize(std::max(plan.header.notes.size(), std::size_t(index) + 1));
        plan.header.notes[index] = note;
        std::erase_if(plan.header.notes, [](const CanvasNote &candidate) { return candidate.text.isEmpty(); });
        return Result<void>();
    });
}

CanvasNote NoteTool::getMovedNote() const
{
    CanvasNote note = m_canvas.document().plan().header.notes[m_index];
    note.position += snapToGrid((m_end - m_start) / m_canvas.viewport().zoom);
    return note;
}

void NoteTool::release(QPointF pixel)
{
    move(pixel);
    m_canvas.document().editPlan(Tr::tr("Move note"), [&](Plan &plan) {
        plan.header.notes[m_index] = getMovedNote();
        return Result<void>();
    });
}

void NoteTool::paint(const PaintContext &context) const
{
    paintNote(context, getMovedNote());
}

} // namespace railyard
