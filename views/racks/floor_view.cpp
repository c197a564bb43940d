#include "views/racks/floor_view.h"

#include "model/layout/floor_edits.h"
#include "views/common/theme.h"
#include "views/inspector/inspector_page.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QtEvents>

namespace railyard {
namespace {

/// Half a floor tile, in millimetres.
constexpr double floorStep = 300;

} // namespace

FloorView::FloorView(RackFocus &focus) : m_focus(focus)
{
    setAccessibleName(tr("Floor plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(200);
    connect(&focus, &RackFocus::changed, this, qOverload<>(&QWidget::update));
    connect(&focus, &RackFocus::hallChanged, this, &FloorView::fitToView);
    connect(&focus.document(), &Document::changed, this, [this] {
        endGesture();
        if (m_isAutoFit)
            fitToView();
    });
}

void FloorView::fitToView()
{
    constexpr double maxFitZoom = 0.07;
    m_isAutoFit = true;
    m_viewport.fit(computeFloorArea(m_focus.plan(), m_focus.hall()), maxFitZoom, 36);
    update();
}

bool FloorView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<RackId> rack = findRackAt(help->pos());
    const QString tip = rack ? m_focus.plan().racks()[*rack].name + '\n' + formatRackPower(m_focus.load(*rack))
                        : findTrayAt(help->pos()) ? tr("A cross tray. Drag it along the rows.")
                                                  : QString();
    QToolTip::showText(help->globalPos(), escapeToolTip(tip));
    return true;
}

void FloorView::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintFloor(painter, m_viewport, m_focus, m_drag);
    painter.setPen(theme.mutedText);
    if (const QRectF area = computeFloorArea(m_focus.plan(), m_focus.hall()); area.isEmpty()) {
        painter.setFont(font());
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This hall is empty. Start with Add row."));
    } else {
        const QSizeF size = m_drag.offset.isNull() ? area.size() : QSizeF(m_drag.offset.x(), m_drag.offset.y());
        painter.drawText(rect().adjusted(8, 0, 0, -4), Qt::AlignBottom,
                         (m_drag.offset.isNull()
                              ? tr("%1 × %2. Shading shows occupied space; a bar marks a network rack.")
                              : tr("Move by %1, %2"))
                             .arg(toDisplayString(Millimetres{std::llround(size.width())}),
                                  toDisplayString(Millimetres{std::llround(size.height())})));
    }
    painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
    if (m_gesture == Gesture::RubberBand)
        painter.drawRect(QRectF(m_pressPosition, m_pointer).normalized());
}

void FloorView::resizeEvent(QResizeEvent *)
{
    m_viewport.frame = rect();
    if (m_isAutoFit)
        fitToView();
}

std::optional<RackId> FloorView::findRackAt(QPointF pixel) const
{
    for (const Rack &rack : m_focus.plan().racks())
        if (rack.hall == m_focus.hall() && getRackFootprint(rack).contains(m_viewport.toPlane(pixel)))
            return rack.id;
    return std::nullopt;
}

std::optional<int> FloorView::findTrayAt(QPointF pixel) const
{
    const std::vector<Millimetres> &trays = m_focus.plan().header.halls[m_focus.hall()].crossTrays;
    const double hitRadius = std::max(floorStep / 2, 4 / m_viewport.zoom);
    for (int tray = 0; tray < std::ssize(trays); ++tray)
        if (std::abs(double(trays[tray].value) - m_viewport.toPlane(pixel).x()) <= hitRadius)
            return tray;
    return std::nullopt;
}

void FloorView::mousePressEvent(QMouseEvent *event)
{
    m_pressPosition = m_pointer = event->position();
    const std::optional<RackId> rack = findRackAt(m_pressPosition);
    m_drag = {rack || event->button() != Qt::LeftButton ? std::nullopt : findTrayAt(m_pressPosition)};
    m_gesture = event->button() != Qt::LeftButton ? Gesture::Pan
                : rack || m_drag.tray             ? Gesture::Drag
                                                  : Gesture::RubberBand;
    if (rack && m_gesture == Gesture::Drag)
        handleRackPress(*rack, event->modifiers() != Qt::NoModifier);
}

void FloorView::handleRackPress(RackId rack, bool isAdding)
{
    std::set<RackId> racks = m_focus.racks();
    if (!isAdding && !racks.contains(rack))
        racks = {rack};
    else if (isAdding && !racks.insert(rack).second)
        racks.erase(rack);
    m_focus.selectRacks(racks);
}

void FloorView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<RackId> rack = findRackAt(event->position())) {
        const std::vector<RackId> row = listRowRacks(m_focus.plan(), *rack);
        m_focus.selectRacks({row.begin(), row.end()});
    } else {
        fitToView();
    }
}

void FloorView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF last = std::exchange(m_pointer, event->position());
    if (m_gesture == Gesture::Pan) {
        m_viewport.centre -= (m_pointer - last) / m_viewport.zoom;
        m_isAutoFit = false;
    } else if (m_gesture == Gesture::Drag) {
        const bool isBelowDragThreshold = (m_pointer - m_pressPosition).manhattanLength() < 4;
        const QPoint steps = ((m_pointer - m_pressPosition) / m_viewport.zoom / floorStep).toPoint();
        m_drag.offset = isBelowDragThreshold ? QPointF() : QPointF(steps.x(), m_drag.tray ? 0 : steps.y()) * floorStep;
    }
    update();
}

void FloorView::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isAdding = event->modifiers() != Qt::NoModifier;
    const std::optional<RackId> clicked = findRackAt(m_pressPosition);
    if (m_gesture == Gesture::RubberBand)
        selectRubberBandRacks(isAdding);
    else if (m_gesture == Gesture::Drag && !m_drag.offset.isNull())
        applyDrop(FloorDrag(m_drag));
    else if (m_gesture == Gesture::Drag && clicked && !isAdding)
        m_focus.selectRacks({*clicked});
    endGesture();
}

void FloorView::selectRubberBandRacks(bool isAdding)
{
    const QRectF bandRect = QRectF(m_viewport.toPlane(m_pressPosition), m_viewport.toPlane(m_pointer)).normalized();
    std::set<RackId> racks = isAdding ? m_focus.racks() : std::set<RackId>();
    for (const Rack &rack : m_focus.plan().racks())
        if (rack.hall == m_focus.hall() && bandRect.intersects(getRackFootprint(rack)))
            racks.insert(rack.id);
    m_focus.selectRacks(racks);
}

void FloorView::applyDrop(const FloorDrag &drag)
{
    const Millimetres along{std::llround(drag.offset.x())};
    const Millimetres across{std::llround(drag.offset.y())};
    if (drag.tray)
        m_focus.document().editPlan(tr("Move cross tray"), makeInfallibleOperation([&](Plan &plan) {
                                        plan.header.halls[m_focus.hall()].crossTrays[*drag.tray] += along;
                                    }));
    else
        m_focus.document().editPlan(tr("Move %Ln rack(s)", nullptr, int(m_focus.racks().size())),
                                    [&](Plan &plan) { return moveRacks(plan, m_focus.racks(), along, across); });
}

void FloorView::endGesture()
{
    m_gesture = Gesture::None;
    m_drag = {};
    update();
}

void FloorView::wheelEvent(QWheelEvent *event)
{
    m_isAutoFit = false;
    m_viewport.zoomBy(std::pow(1.0015, event->angleDelta().y()), event->position());
    update();
}

void FloorView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                       int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (key == Qt::Key_Escape)
        endGesture();
    else if (!step.isNull())
        applyDrop({.offset = step * floorStep});
    else
        QWidget::keyPressEvent(event);
}

} // namespace railyard
