// Hit testing, and the choice of tool for a mouse press.
#include "views/canvas/canvas.h"

#include "model/plan/labels.h"
#include "model/plan/trunks.h"
#include "views/canvas/cable_tool.h"
#include "views/canvas/faceplate.h"
#include "views/canvas/minimap.h"
#include "views/canvas/notes.h"
#include "views/canvas/part_drop.h"
#include "views/canvas/select_tools.h"
#include "views/canvas/strokes.h"
#include "views/common/widgets.h"

#include <QMimeData>
#include <QToolTip>
#include <QtEvents>

namespace railyard {
namespace {

/// Minimum width of a click target, in pixels.
constexpr double minTargetSize = 7;

template <typename Id>
void toggleIds(std::set<Id> &ids, const std::set<Id> &toggledIds)
{
    for (const Id id : toggledIds)
        if (ids.erase(id) == 0)
            ids.insert(id);
}

} // namespace

std::optional<DeviceId> Canvas::findDeviceAt(QPointF pixel) const
{
    std::optional<DeviceId> topmost;
    for (const Device &device : m_scene.plan().devices())
        if (m_scene.cardRect(device.id).contains(m_view.toPlane(pixel)) && showsCard(m_scene, m_view, device))
            topmost = device.id;
    return topmost;
}

std::optional<Endpoint> Canvas::findEndpointAt(QPointF pixel) const
{
    const std::optional<DeviceId> id = findDeviceAt(pixel);
    if (!id)
        return std::nullopt;
    const Device &device = m_scene.plan().devices()[*id];
    const Faceplate faceplate(device, getFaceplateFrame(*device.part, m_view.toScreen(m_scene.cardRect(*id))));
    const std::optional<PortRef> port = faceplate.findPortAt(pixel);
    if (!port || faceplate.portRect(port->cage, port->port).width() < minTargetSize)
        return Endpoint{*id};
    return Endpoint{*id, port->cage, port->port};
}

bool Canvas::isOnFaceplate(QPointF pixel) const
{
    const std::optional<DeviceId> id = findDeviceAt(pixel);
    if (!id)
        return false;
    const QRectF frame = getFaceplateFrame(*m_scene.plan().devices()[*id].part, m_view.toScreen(m_scene.cardRect(*id)));
    return frame.height() >= minTargetSize && frame.contains(pixel);
}

std::optional<CableEnd> Canvas::findLooseEndAt(QPointF pixel) const
{
    for (const Scene::Wire &wire : m_scene.wires())
        if (wire.looseEnd &&
            QLineF(m_view.toScreen(m_scene.getAnchorPosition(wire.ends[1])), pixel).length() <= minTargetSize)
            return CableEnd{wire.leg.cable, *wire.looseEnd};
    return std::nullopt;
}

Selection Canvas::findSelectionAt(QPointF pixel) const
{
    if (const std::optional<DeviceId> device = findDeviceAt(pixel))
        return {.devices = {*device}};
    for (const Scene::Group &group : m_scene.groups()) {
        if ((showsBlock(group, m_view) ? m_view.toScreen(group.frame) : getTitleRect(group, m_view)).contains(pixel))
            return {.devices = {group.members.begin(), group.members.end()}};
    }
    return {.cables = findCablesAt(m_scene, m_view, m_overlays, pixel)};
}

std::unique_ptr<CanvasTool> Canvas::createTool(const QMouseEvent &press)
{
    const QPointF pixel = press.position();
    if (press.button() == Qt::MiddleButton ||
        (press.button() == Qt::LeftButton && press.modifiers().testFlag(Qt::AltModifier)))
        return std::make_unique<PanTool>(*this, pixel);
    Selection current = m_document.selection();
    const Selection hit = findSelectionAt(pixel);
    const bool isHitSelected =
        std::ranges::includes(current.devices, hit.devices) && std::ranges::includes(current.cables, hit.cables);
    if (press.button() != Qt::LeftButton) {
        if (!isHitSelected)
            m_document.select(hit);
        return nullptr;
    }
    if (m_isReadOnly) {
        m_document.select(hit);
        return std::make_unique<PanTool>(*this, pixel);
    }
    const bool extends = press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (const std::optional<int> note = findNoteAt(*this, pixel))
        return std::make_unique<NoteTool>(*this, *note, pixel);
    if (const std::optional<CableEnd> loose = findLooseEndAt(pixel))
        return std::make_unique<CableTool>(*this, *loose, pixel, nullptr);
    if (const std::optional<Endpoint> from = findEndpointAt(pixel);
        from && !extends && (m_armedCable || isOnFaceplate(pixel)))
        return std::make_unique<CableTool>(*this, *from, pixel, m_armedCable.value_or(nullptr));
    if (hit.isEmpty())
        return std::make_unique<RubberBandTool>(*this, pixel, extends ? current : Selection());
    if (extends) {
        toggleIds(current.devices, hit.devices);
        toggleIds(current.cables, hit.cables);
        m_document.select(current);
        return nullptr;
    }
    if (!isHitSelected || hit.devices.empty())
        m_document.select(hit);
    return hit.devices.empty() ? nullptr : std::make_unique<MoveTool>(*this, pixel, hit);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    if (!m_tool)
        m_tool = createTool(*event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF pixel = event->position();
    if (!m_tool)
        return setCursor(m_armedCable || isOnFaceplate(pixel) || findLooseEndAt(pixel) ? Qt::CrossCursor
                                                                                       : Qt::ArrowCursor);
    m_tool->move(pixel);
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (const std::unique_ptr<CanvasTool> tool = std::move(m_tool))
        tool->release(event->position());
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_isReadOnly)
        return revealSelection();
    if (const std::optional<int> note = findNoteAt(*this, event->position()))
        editNote(*this, *note);
    else if (findDeviceAt(event->position()))
        Q_EMIT deviceActivated();
    else if (showsGroupsOnly(m_view))
        revealSelection();
    else
        toggleSelectedGroups();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    // A touchpad reports pixels and pans; a wheel reports steps and zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        return panBy(event->pixelDelta());
    m_view.zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    setView(m_view.centre, m_view.zoom);
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    static const std::map<int, QPointF> pans{
        {Qt::Key_Left, {80, 0}}, {Qt::Key_Right, {-80, 0}}, {Qt::Key_Up, {0, 80}}, {Qt::Key_Down, {0, -80}}};
    if (const auto pan = pans.find(event->key()); pan != pans.end())
        return panBy(pan->second);
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    if (m_tool)
        m_tool.reset();
    else if (m_armedCable)
        disarmCable();
    else
        m_document.select({});
    update();
}

void Canvas::dragEnterEvent(QDragEnterEvent *event)
{
    if (PaletteItem::fromMime(*event->mimeData()))
        event->acceptProposedAction();
}

void Canvas::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    setFocus();
    dropPart(*this, *PaletteItem::fromMime(*event->mimeData()), event->position());
}

QString Canvas::formatToolTipAt(QPointF pixel) const
{
    const Plan &plan = m_scene.plan();
    if (const std::optional<Endpoint> end = findEndpointAt(pixel)) {
        const Device &device = plan.devices()[end->device];
        if (end->cage)
            return formatEndpoint(plan, getPortSocket(plan, {device.id, *end->cage, end->port}));
        return QStringList{device.name, device.part->name, formatRackPosition(plan, device)}.join('\n').trimmed();
    }
    const std::set<CableId> cables = findCablesAt(m_scene, m_view, m_overlays, pixel);
    if (cables.size() != 1)
        return cables.empty() ? QString() : formatCableCount(plan, cables);
    const Cable &cable = plan.cables()[*cables.begin()];
    QStringList lines{formatLabel(cable) + ' ' + formatPartNumber(cable)};
    for (const std::optional<Socket> &end : cable.ends)
        lines << (end ? formatEndpoint(plan, *end) : tr("unconnected"));
    return lines.join('\n');
}

bool Canvas::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_minimap->invalidateCache();
        m_layers.clear();
        refit();
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), escapeToolTip(formatToolTipAt(help->pos())), this,
                       QRect(help->pos() - QPoint(3, 3), QSize(6, 6)));
    return true;
}

} // namespace railyard
