#include "views/canvas/scene_painter.h"

#include "views/canvas/diagram.h"
#include "views/canvas/notes.h"
#include "views/canvas/strokes.h"
#include "views/canvas/traffic_painter.h"
#include "views/pdf/page_flow.h"

#include <QPainter>

namespace railyard {
namespace {

void paintGroupFrame(const PaintContext &context, const Scene::Group &group)
{
    if (showsBlock(group, context.view))
        return;
    const QRectF frame = context.view.toScreen(group.frame);
    context.painter.setBrush(blendColours(context.theme.canvas, context.theme.window, 0.75F));
    context.painter.setPen(context.theme.border);
    const double radius = std::min(10.0, 14 * context.view.zoom);
    // A rounded frame many screens wide costs far more than its visible part.
    context.painter.drawRoundedRect(frame & context.view.frame.adjusted(-20, -20, 20, 20), radius, radius);
}

QString formatMemberCount(const Scene &scene, const Scene::Group &group)
{
    const int count = int(group.members.size());
    const DevicePart &part = *scene.plan().devices()[group.members[0]].part;
    if (!part.isSwitch())
        return part.isPanel() ? Tr::tr("%Ln panel(s)", nullptr, count) : Tr::tr("%Ln server(s)", nullptr, count);
    const Tier tier = scene.analysis().fabric().tier(group.members[0]);
    if (tier == Tier::Leaf)
        return count == 1 ? Tr::tr("1 leaf") : Tr::tr("%1 leaves").arg(toDisplayString(count));
    return tier == Tier::Spine ? Tr::tr("%Ln spine(s)", nullptr, count) : Tr::tr("%Ln core(s)", nullptr, count);
}

void paintGroupTitle(const PaintContext &context, const Scene::Group &group)
{
    const QRectF frame = context.view.toScreen(group.frame);
    QPainter &painter = context.painter;
    if (showsBlock(group, context.view)) {
        context.setFont(std::clamp(std::min(frame.height() / 3, frame.width() / 7), 10.0, 14.0), true);
        QString count = formatMemberCount(context.scene, group);
        if (painter.fontMetrics().horizontalAdvance(count) > frame.width() - 4)
            count = frame.height() > 30 ? count.replace(' ', '\n') : toDisplayString(double(group.members.size()));
        const bool hasRoom =
            frame.height() > 40 && painter.fontMetrics().horizontalAdvance(group.title) < frame.width() - 4;
        painter.setPen(context.theme.text);
        if (frame.height() > 11 && frame.width() > 26)
            painter.drawText(frame, Qt::AlignCenter | Qt::TextWordWrap, hasRoom ? group.title + '\n' + count : count);
        return;
    }
    context.setFont(11, true);
    QString title = Tr::tr("%1 · %2").arg(group.title, toDisplayString(double(group.members.size())));
    if (painter.fontMetrics().horizontalAdvance(title) > frame.width())
        title = painter.fontMetrics().elidedText(group.title, Qt::ElideRight, int(frame.width()));
    const QRectF labelRect(frame.left() + 4, frame.top() - 15, painter.fontMetrics().horizontalAdvance(title) + 6, 14);
    const QRectF onCanvas(context.view.toPlane(labelRect.topLeft()), labelRect.size() / context.view.zoom);
    if (std::ranges::any_of(context.scene.groups(), [&](const Scene::Group &neighbour) {
            return neighbour.frame.adjusted(0, 8, 0, -8).intersects(onCanvas);
        }))
        return;
    painter.fillRect(labelRect, context.theme.canvas);
    painter.setPen(context.theme.mutedText);
    painter.drawText(labelRect, Qt::AlignCenter | Qt::TextSingleLine, title);
}

/// At low zoom a group is one block, which shows whether any member is selected or has an error.
void paintGroupBlock(const PaintContext &context, const Scene::Group &group)
{
    if (!showsBlock(group, context.view))
        return;
    const auto hasMember = [&](auto predicate) { return std::ranges::any_of(group.members, predicate); };
    const bool hasError = hasMember([&](DeviceId id) { return context.scene.worstSeverity(id) == Severity::Error; });
    const bool isSelected = hasMember([&](DeviceId id) { return context.overlays.selection.devices.contains(id); });
    const bool holdsHosts = context.scene.plan().devices()[group.members[0]].part->isHost();
    QColor fill = context.theme.surface;
    if (!holdsHosts)
        fill = context.theme.border.lighter(context.theme.isDark ? 100 : 105);
    context.painter.setBrush(fill);
    context.painter.setPen(isSelected ? QPen(context.theme.accent, 2)
                           : hasError ? QPen(context.theme.error, 2)
                                      : QPen(context.theme.wire, 1));
    context.painter.drawRoundedRect(context.view.toScreen(group.frame), 2, 2);
}

void forEachVisibleGroup(const PaintContext &context, void (*paint)(const PaintContext &, const Scene::Group &))
{
    for (const Scene::Group &group : context.scene.groups())
        if (group.frame.intersects(context.view.visibleRect()))
            paint(context, group);
}

} // namespace

QColor PaintContext::getLegendColour(int legendIndex) const
{
    return legendIndex == Scene::noColour ? theme.wire : theme.getRailColour(legendIndex);
}

void PaintContext::setFont(double pixels, bool bold) const
{
    const int size = int(std::lround(pixels));
    const QFont::Weight weight = bold ? QFont::DemiBold : QFont::Normal;
    if (painter.font().pixelSize() == size && painter.font().weight() == weight)
        return;
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setWeight(weight);
    painter.setFont(font);
}

void PaintContext::drawChip(QPointF centre, const QString &text, const QColor &colour) const
{
    setFont(11, true);
    QRectF labelRect(0, 0, painter.fontMetrics().horizontalAdvance(text) + 12, 18);
    labelRect.moveCenter(centre);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(labelRect, 9, 9);
    painter.setPen(colour);
    painter.drawText(labelRect, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintUnderWires(const PaintContext &context)
{
    context.painter.setRenderHint(QPainter::Antialiasing);
    forEachVisibleGroup(context, paintGroupFrame);
}

void paintOverWires(const PaintContext &context)
{
    context.painter.setRenderHint(QPainter::Antialiasing);
    const QRectF visible = context.view.visibleRect();
    forEachVisibleGroup(context, paintGroupBlock);
    for (const Device &device : context.scene.plan().devices())
        if (context.scene.cardRect(device.id).intersects(visible) && showsCard(context.scene, context.view, device))
            paintDevice(context, device);
    forEachVisibleGroup(context, paintGroupTitle);
}

void paintScene(const PaintContext &context)
{
    paintUnderWires(context);
    if (context.overlays.traffic.isActive())
        return paintTraffic(context, [&] { paintOverWires(context); });
    paintRemovedCables(context);
    paintWires(context, [&] { paintOverWires(context); });
    paintDifference(context);
    for (const CanvasNote &note : context.scene.plan().header.notes)
        paintNote(context, note);
}

void paintLegend(const PaintContext &context)
{
    if (context.overlays.traffic.isActive())
        return paintTrafficCaption(context), paintTrafficLegend(context);
    QPainter &painter = context.painter;
    const bool hasDownWire = std::ranges::contains(context.scene.wires(), Scene::State::Down, &Scene::Wire::state);
    std::vector<std::pair<QString, QPen>> entries;
    if (const std::shared_ptr<const DifferenceOverlay> &overlay = context.overlays.difference.overlay)
        for (const RowChange change : {RowChange::Added, RowChange::Removed, RowChange::Changed})
            entries.emplace_back(overlay->names[std::size_t(change)],
                                 QPen(getChangeColour(context.theme, change), change == RowChange::Removed ? 1 : 3,
                                      change == RowChange::Removed ? Qt::DashLine : Qt::SolidLine));
    else if (!(context.scene.options().colourBy == ColourBy::Rail && showsGroupsOnly(context.view)))
        for (const QString &name : context.scene.legend().mid(0, 8))
            entries.emplace_back(name, QPen(context.getLegendColour(int(entries.size())), 3));
    if (hasDownWire)
        entries.emplace_back(Tr::tr("Link down"), QPen(context.theme.text, 2, Qt::DotLine));
    context.setFont(11);
    QPointF position = context.view.frame.bottomLeft() + QPointF(6, -20);
    for (const auto &[name, pen] : entries) {
        if (name.isEmpty())
            continue;
        const QRectF entry(position, QSizeF(painter.fontMetrics().horizontalAdvance(name) + 28, 18));
        painter.fillRect(entry, context.theme.canvas);
        painter.setPen(pen);
        painter.drawLine(position + QPointF(4, 9), position + QPointF(16, 9));
        painter.setPen(context.theme.mutedText);
        painter.drawText(entry.adjusted(21, 0, 0, 0), Qt::AlignVCenter, name);
        position.rx() += entry.width();
    }
}

void paintDiagram(QPainter &painter, const QRectF &frame, const Analysis &analysis)
{
    const Scene scene(AnalysisPtr(AnalysisPtr(), &analysis));
    Viewport view{frame};
    view.fit(scene.bounds(), 1.2);
    Theme printTheme = Theme::light();
    printTheme.canvas = Qt::white;
    const SceneOverlays noOverlays;
    const PaintContext context{painter, scene, view, printTheme, noOverlays};
    painter.save();
    paintScene(context);
    paintLegend(context);
    painter.restore();
}

void addDiagram(PageFlow &flow, const AnalysisPtr &analysis, std::optional<double> height)
{
    flow.addFigure([analysis](QPainter &painter, const QRectF &frame) { paintDiagram(painter, frame, *analysis); },
                   height);
}

} // namespace railyard
