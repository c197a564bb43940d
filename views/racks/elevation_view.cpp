#include "views/racks/elevation_view.h"

#include "model/layout/floor_edits.h"
#include "model/layout/placement.h"
#include "model/plan/labels.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

namespace railyard {
namespace {

std::vector<RackId> findRacksToShow(const RackFocus &focus)
{
    const std::set<RackId> &selected = focus.racks();
    if (selected.size() > 1)
        return {selected.begin(), selected.end()};
    for (const Rack &rack : focus.plan().racks())
        if (selected.empty() ? rack.hall == focus.hall() : selected.contains(rack.id))
            return listRowRacks(focus.plan(), rack.id);
    return {};
}

} // namespace

ElevationView::ElevationView(RackFocus &focus) : m_focus(focus)
{
    setAccessibleName(tr("Elevations"));
    setFrameShape(NoFrame);
    setMinimumWidth(2 * ElevationLayout::columnWidth);
    horizontalScrollBar()->setSingleStep(ElevationLayout::columnWidth / 4);
    connect(&focus, &RackFocus::changed, this, &ElevationView::syncWithFocus);
    connect(&focus.document(), &Document::changed, this, [this] { m_drag.reset(); });
}

ElevationLayout ElevationView::computeLayout() const
{
    ElevationLayout layout(m_focus, m_racks, viewport()->size(), fontMetrics().height());
    layout.scrollOffset = horizontalScrollBar()->value();
    layout.firstShelfRow = std::max(0, std::min(m_firstShelfRow, int(m_focus.load(RackId{}).devices.size()) - 1));
    return layout;
}

std::vector<DeviceId> ElevationView::getSelectedDevices() const
{
    const std::set<DeviceId> &selected = m_focus.document().selection().devices;
    std::vector<DeviceId> devices(selected.begin(), selected.end());
    std::ranges::stable_sort(devices, {}, [&](DeviceId id) {
        return m_focus.plan().devices()[id].rackPosition.value_or(RackPosition{.unit = maxRackUnitCount + 1}).unit;
    });
    return devices;
}

void ElevationView::syncWithFocus()
{
    m_racks = findRacksToShow(m_focus);
    if (!isVisible())
        return;
    const int availableWidth = viewport()->width() - int(computeLayout().shelfWidth);
    horizontalScrollBar()->setPageStep(availableWidth);
    horizontalScrollBar()->setRange(0, int(m_racks.size()) * ElevationLayout::columnWidth - availableWidth);
    if (std::exchange(m_scrolledTo, m_focus.racks()) != m_focus.racks() && !m_drag)
        scrollToSelectedRacks();
    viewport()->update();
}

void ElevationView::scrollToSelectedRacks()
{
    if (m_focus.racks().empty())
        return;
    QScrollBar *bar = horizontalScrollBar();
    const int left = computeLayout().findColumn(*m_focus.racks().begin()) * ElevationLayout::columnWidth;
    bar->setValue(std::min(left, std::max(bar->value(), left + ElevationLayout::columnWidth - bar->pageStep())));
}

void ElevationView::showEvent(QShowEvent *)
{
    syncWithFocus();
}

void ElevationView::resizeEvent(QResizeEvent *)
{
    syncWithFocus();
}

bool ElevationView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Device *device =
        m_focus.plan().devices().find(computeLayout().findDeviceAt(help->pos()).value_or(DeviceId{}));
    const QStringList lines =
        device ? QStringList{device->name, getModelName(*device->part), formatRackPosition(m_focus.plan(), *device)}
               : QStringList();
    QToolTip::showText(help->globalPos(), escapeToolTip(lines.join('\n').trimmed()));
    return true;
}

void ElevationView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().canvas);
    paintElevations(painter, computeLayout());
    if (m_drag && m_drag->pointer)
        paintDrag(painter, *m_drag);
}

void ElevationView::paintDrag(QPainter &painter, const Drag &drag) const
{
    const ElevationLayout layout = computeLayout();
    const std::optional<RackPosition> position = layout.findPositionAt(*drag.pointer);
    Plan trial = m_focus.plan();
    const bool fits = applyDrop(trial, drag).has_value();
    const Theme &theme = Theme::current();
    const QColor colour = fits ? theme.accent : theme.error;
    painter.setPen(QPen(colour, 2));
    painter.setBrush(blendColours(theme.surface, colour, 0.3F));
    if (!position)
        return;
    for (const DeviceId id : fits ? getSelectedDevices() : std::vector{drag.device}) {
        const Device &device = trial.devices()[id];
        const int unit = fits ? device.rackPosition->unit : position->unit - drag.grabOffset;
        painter.drawRect(
            layout.getUnitRect(layout.findColumn(position->rack), unit, std::max(1, device.part->rackUnits)));
    }
    painter.setPen(theme.text);
    if (const Device &dragged = trial.devices()[drag.device]; fits) {
        QRectF caption = layout.getUnitRect(layout.findColumn(position->rack), getTopUnit(dragged) + 1, 0);
        caption.adjust(0, -layout.lineHeight - 2, 0, -2);
        painter.fillRect(caption, theme.surface);
        painter.drawText(caption, Qt::AlignCenter, formatRackPosition(trial, dragged));
    }
}

Result<void> ElevationView::applyDrop(Plan &plan, const Drag &drag) const
{
    const ElevationLayout layout = computeLayout();
    std::vector<DeviceId> devices = getSelectedDevices();
    std::ranges::stable_partition(devices, [&](DeviceId id) { return id == drag.device; });
    if (const std::optional<RackPosition> position = layout.findPositionAt(*drag.pointer))
        return placeDevices(plan, devices, {position->rack, std::max(1, position->unit - drag.grabOffset)});
    if (layout.shelfRect().contains(*drag.pointer))
        unrackDevices(plan, devices);
    return {};
}

void ElevationView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<DeviceId> device = computeLayout().findDeviceAt(event->position());
    const std::optional<RackPosition> position = computeLayout().findPositionAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    if (!device)
        return position ? m_focus.selectRacks({position->rack}) : void();
    Selection selection{m_focus.document().selection().devices};
    if (event->modifiers() != Qt::NoModifier) {
        if (!selection.devices.insert(*device).second)
            selection.devices.erase(*device);
    } else {
        // Selecting a rack selects all its devices, but a drag then still moves only the pressed device.
        const bool isWholeRack =
            position && std::ranges::all_of(m_focus.load(position->rack).devices,
                                            [&](DeviceId id) { return selection.devices.contains(id); });
        if (isWholeRack || !selection.devices.contains(*device))
            selection.devices = {*device};
        m_drag = {*device, position ? position->unit - m_focus.plan().devices()[*device].rackPosition->unit : 0,
                  event->position()};
    }
    m_focus.document().select(selection);
}

void ElevationView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag || (!m_drag->pointer && (event->position() - m_drag->start).manhattanLength() < 4))
        return;
    m_drag->pointer = event->position();
    const int overshoot = event->pos().x() - std::clamp(event->pos().x(), 0, viewport()->width());
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + overshoot);
    viewport()->update();
}

void ElevationView::mouseReleaseEvent(QMouseEvent *)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->pointer)
        m_focus.document().editPlan(tr("Move %Ln device(s)", nullptr, int(getSelectedDevices().size())),
                                    [&](Plan &plan) { return applyDrop(plan, *drag); });
    else if (drag)
        m_focus.document().select({{drag->device}});
    viewport()->update();
}

void ElevationView::wheelEvent(QWheelEvent *event)
{
    const int wheelDelta = event->angleDelta().y() + event->angleDelta().x();
    if (const ElevationLayout layout = computeLayout(); layout.shelfRect().contains(event->position()))
        m_firstShelfRow = layout.firstShelfRow - wheelDelta / 40;
    else
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - wheelDelta);
    viewport()->update();
}

void ElevationView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return QAbstractScrollArea::keyPressEvent(event);
    m_drag.reset();
    viewport()->update();
}

} // namespace railyard
