#include "views/canvas/canvas.h"

#include "views/canvas/minimap.h"
#include "views/canvas/traffic_painter.h"

#include <QPainter>

namespace railyard {
namespace {

bool hasSameGroups(const Plan &before, const Plan &after)
{
    bool same = true;
    after.devices().forEachDifference(before.devices(), [&](DeviceId id) {
        same &= before.devices()[id].group == after.devices()[id].group &&
                before.devices()[id].phase == after.devices()[id].phase;
    });
    return same;
}

} // namespace

Canvas::Canvas(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_scene(document.analysis()), m_minimap(new Minimap(*this))
{
    setAcceptDrops(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Canvas"));
    setMinimumSize(320, 200);
    connect(&document, &Document::changed, this, &Canvas::syncWithPlan);
    connect(&document, &Document::replaced, this, [this] {
        disarmCable();
        if (m_scene.options() != ViewOptions())
            setOptions({});
        fitToView();
    });
    connect(&document, &Document::scenarioChanged, this, &Canvas::refit);
    connect(&document, &Document::revealRequested, this, &Canvas::revealSelection);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_overlays.select(m_scene, m_document.selection());
        Q_EMIT sceneChanged();
    });
    connect(this, &Canvas::sceneChanged, this, [this] {
        m_layers.clear();
        update();
    });
}

Canvas::~Canvas() = default;

void Canvas::syncWithPlan()
{
    m_tool.reset();
    m_overlays.difference = {};
    const bool isScenarioChanged = std::exchange(m_scenario, m_document.scenario()) != m_document.scenario();
    m_isAutoFit &= isScenarioChanged || m_scene.plan().devices().size() == m_document.plan().devices().size();
    m_layers.clear();
    if (m_document.analysis()->sharesLinksWith(m_scene.analysis()) &&
        hasSameGroups(m_scene.plan(), m_document.plan())) {
        m_scene.reposition(m_document.analysis());
        m_minimap->invalidateCache();
        return handleViewChange();
    }
    rebuildScene(m_scene.options());
}

void Canvas::setOptions(const ViewOptions &options)
{
    m_tool.reset();
    rebuildScene(options);
}

void Canvas::toggleSelectedGroups()
{
    std::set<QString> groups;
    for (const DeviceId device : m_document.selection().devices)
        if (m_scene.getGroupIndex(device) >= 0)
            groups.insert(m_scene.groups()[m_scene.getGroupIndex(device)].name);
    ViewOptions options = m_scene.options();
    if (std::ranges::includes(options.collapsedGroups, groups))
        std::erase_if(options.collapsedGroups, [&](const QString &name) { return groups.contains(name); });
    else
        options.collapsedGroups.merge(groups);
    setOptions(options);
}

void Canvas::rebuildScene(const ViewOptions &options)
{
    m_scene = Scene(m_document.analysis(), options);
    m_overlays.select(m_scene, m_document.selection());
    const TrafficMarks traffic = std::exchange(m_overlays.traffic, {m_scene, m_overlays.traffic.run()});
    m_overlays.traffic.setFrame(traffic.frame());
    m_overlays.traffic.setHighlight(m_scene, traffic.highlight());
    m_overlays.difference = {m_scene, m_overlays.difference.overlay};
    m_minimap->invalidateCache();
    handleViewChange();
    Q_EMIT sceneChanged();
}

void Canvas::showRun(sim::PlaybackRunPtr run)
{
    m_overlays.traffic = {m_scene, std::move(run)};
    m_layers.clear();
    refit();
}

void Canvas::showFrame(TrafficFrame frame)
{
    m_overlays.traffic.setFrame(std::move(frame));
    update();
}

void Canvas::showHighlight(TrafficHighlight highlight)
{
    m_overlays.traffic.setHighlight(m_scene, std::move(highlight));
    update();
}

void Canvas::setReadOnly()
{
    m_isReadOnly = true;
    setAcceptDrops(false);
}

double Canvas::textScale() const
{
    constexpr double defaultPixelSize = 12;
    return std::max(1.0, fontInfo().pixelSize() / defaultPixelSize);
}

void Canvas::showDifference(std::shared_ptr<const DifferenceOverlay> overlay)
{
    m_overlays.difference = {m_scene, std::move(overlay)};
    update();
}

void Canvas::showView(const SavedView &view)
{
    setOptions(view.options);
    m_fittedArea = view.area;
    m_isAutoFit = true;
    refit();
}

void Canvas::fitToView()
{
    m_fittedArea.reset();
    m_isAutoFit = true;
    refit();
}

void Canvas::refit()
{
    const bool isPlaying = m_overlays.traffic.isActive();
    const bool wasFullyVisible = m_view.visibleRect().contains(m_scene.bounds());
    m_view.frame = QRectF(rect()).marginsRemoved(isPlaying ? getTrafficMargins(textScale()) : QMarginsF());
    if (!m_isAutoFit && wasFullyVisible && !m_view.visibleRect().contains(m_scene.bounds()))
        return fitToView();
    if (m_isAutoFit && m_fittedArea)
        m_view.fit(*m_fittedArea, m_view.maxZoom, 0);
    else if (m_isAutoFit)
        isPlaying ? m_view.fit(m_scene.bounds(), 1.2, 16)
                  : m_view.fit(m_scene.bounds() | m_overlays.difference.bounds, 1);
    handleViewChange();
}

void Canvas::zoomBy(double factor)
{
    m_view.zoomBy(factor, m_view.frame.center());
    setView(m_view.centre, m_view.zoom);
}

void Canvas::panBy(QPointF pixels)
{
    setView(m_view.centre - pixels / m_view.zoom, m_view.zoom);
}

void Canvas::setView(QPointF centre, double zoom)
{
    m_view.centre = centre;
    m_view.zoom = std::clamp(zoom, m_view.minZoom, m_view.maxZoom);
    m_isAutoFit = false;
    handleViewChange();
}

void Canvas::handleViewChange()
{
    m_minimap->syncWithCanvas();
    update();
    Q_EMIT viewMoved();
}

void Canvas::revealSelection()
{
    constexpr double legibleZoom = 0.33;
    const auto isHidden = [&](DeviceId id) { return !m_scene.isVisible(m_scene.plan().devices()[id]); };
    if (std::ranges::any_of(m_document.selection().devices, isHidden) ||
        std::ranges::any_of(m_document.selection().cables, [&](CableId id) { return m_scene.findWireIndex({id}) < 0; }))
        setOptions({m_scene.options().colourBy});
    QRectF area;
    for (const DeviceId device : m_document.selection().devices)
        area |= m_scene.cardRect(device);
    for (const CableId cable : m_document.selection().cables)
        for (const std::optional<Socket> &end : m_document.plan().cables()[cable].ends)
            if (end)
                area |= m_scene.cardRect(end->device);
    if (area.isEmpty() || (m_view.visibleRect().contains(area) && m_view.zoom >= legibleZoom))
        return;
    Viewport zoomedView = m_view;
    zoomedView.fit(area, std::max(m_view.zoom, 0.8), 60);
    setView(zoomedView.centre, zoomedView.zoom);
}

void Canvas::armCable(CablePartPtr family)
{
    m_armedCable = std::move(family);
    setFocus();
    update();
    Q_EMIT armedChanged(true);
}

void Canvas::disarmCable()
{
    m_armedCable.reset();
    update();
    Q_EMIT armedChanged(false);
}

void Canvas::displaceSelection(QPoint offset)
{
    std::set<DeviceId> existingDevices = m_overlays.selection.devices;
    std::erase_if(existingDevices, [&](DeviceId id) { return !m_scene.plan().devices().find(id); });
    m_scene.offsetDevices(existingDevices, offset);
    m_layers.clear();
    update();
}

void Canvas::highlightPorts(std::function<bool(PortRef)> acceptsCable)
{
    m_overlays.acceptsCable = std::move(acceptsCable);
    m_layers.clear();
    update();
}

void Canvas::resizeEvent(QResizeEvent *)
{

    refit();
}

void Canvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const PaintContext context{painter, m_scene, m_view, Theme::current(), m_overlays, textScale()};
    m_layers.paint(context, size());
    paintLegend(context);
    if (m_tool)
        m_tool->paint(context);
    if (m_armedCable) {
        context.drawChip({width() / 2.0, 16},
                         *m_armedCable
                             ? tr("Drag from one device or port to another to connect %1. Press Esc to finish.")
                                   .arg((*m_armedCable)->id)
                             : tr("Drag from one device or port to another to connect a cable. Press Esc to finish."),
                         context.theme.accent);
    } else if (m_scene.plan().devices().size() == 0) {
        context.setFont(15);
        painter.setPen(context.theme.mutedText);
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag servers and switches here from the palette.\nThen drag from the ports of one to "
                            "another to cable them."));
    }
}

} // namespace railyard
