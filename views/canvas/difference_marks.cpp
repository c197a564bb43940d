#include "views/canvas/difference_marks.h"

#include "model/layout/arrange.h"
#include "views/canvas/scene_painter.h"
#include "views/canvas/strokes.h"

#include <QPainter>

namespace railyard {
namespace {

/// More lines would obscure the plan; the removed-device outlines and the banner's counts remain.
constexpr std::size_t maxRemovedLines = 200;

/// Returns false if the removed devices had to be placed beside the plan.
bool placeRemovedDevices(DifferenceMarks &marks, const Scene &scene)
{
    const PlanDifference &difference = marks.overlay->difference;
    for (const auto &[id, change] : difference.devices)
        if (change == RowChange::Removed)
            marks.removedDevices[id] = QRectF(difference.before.devices()[id].position, QSizeF(deviceSize));
    const bool areFree = marks.removedDevices.size() <= maxRemovedLines &&
                         std::ranges::none_of(marks.removedDevices, [&](const auto &removed) {
                             return std::ranges::any_of(scene.plan().devices(), [&](const Device &device) {
                                 return scene.cardRect(device.id).intersects(removed.second);
                             });
                         });
    const QSizeF pitch = QSizeF(deviceSize) + QSizeF(14, 14);
    const int rows = std::max(4, int(scene.bounds().height() / pitch.height()));
    for (int index = 0; auto &[id, card] : marks.removedDevices) {
        const int column = index / rows;
        if (!areFree)
            card.moveTopLeft(scene.bounds().topRight() +
                             QPointF(80 + column * pitch.width(), index % rows * pitch.height()));
        marks.bounds |= card;
        ++index;
    }
    return areFree;
}

void traceRemovedCables(DifferenceMarks &marks, const Scene &scene, bool areRemovedInPlace)
{
    const PlanDifference &difference = marks.overlay->difference;
    const auto isInPlace = [&](const std::optional<Socket> &end) {
        return end && (scene.plan().devices().find(end->device) || areRemovedInPlace);
    };
    std::set<std::pair<DeviceId, DeviceId>> pairs;
    for (const auto &[id, change] : difference.cables)
        if (change == RowChange::Removed) {
            const std::vector<std::optional<Socket>> &ends = difference.before.cables()[id].ends;
            for (std::size_t leg = 1; leg < ends.size(); ++leg)
                if (isInPlace(ends[0]) && isInPlace(ends[leg]))
                    pairs.insert(std::minmax(ends[0]->device, ends[leg]->device));
        }
    // Where a new cable replaces a removed one, only the new cable is marked.
    for (const Scene::Wire &wire : scene.wires())
        if (marks.wires[std::size_t(&wire - scene.wires().data())] == RowChange::Added)
            pairs.erase(std::minmax(wire.ends[0].device, wire.ends[1].device));
    const auto getCard = [&](DeviceId id) {
        return marks.removedDevices.contains(id) ? marks.removedDevices[id] : scene.cardRect(id);
    };
    for (const auto &[a, b] : pairs.size() <= maxRemovedLines ? pairs : decltype(pairs)()) {
        QRectF upper = getCard(a);
        QRectF lower = getCard(b);
        if (upper.top() > lower.top())
            std::swap(upper, lower);
        marks.removedCables.emplace_back(upper.center().x(), upper.bottom(), lower.center().x(), lower.top());
    }
}

void paintChangeBadge(const PaintContext &context, const QRectF &card, RowChange change)
{
    QPainter &painter = context.painter;
    const QColor colour = getChangeColour(context.theme, change);
    painter.setPen(
        QPen(colour, card.width() < 30 ? 1 : 1.5, change == RowChange::Removed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(card);
    if (card.width() < 40)
        return;
    const QRectF badge(card.topLeft() - QPointF(5, 5), QSizeF(13, 13));
    painter.fillRect(badge, colour);
    context.setFont(11, true);
    painter.setPen(context.theme.surface);
    painter.drawText(badge, Qt::AlignCenter, QString(u"+−Δ"[std::size_t(change)]));
}

} // namespace

DifferenceMarks::DifferenceMarks(const Scene &scene, std::shared_ptr<const DifferenceOverlay> sourceOverlay)
    : overlay(std::move(sourceOverlay))
{
    if (!overlay)
        return;
    std::array<std::vector<int>, 3> added;
    for (const auto level : {Scene::ByDevice, Scene::BySwitch, Scene::ByGroup}) {
        bundles[level].resize(scene.bundles(level).size());
        added[level].resize(scene.bundles(level).size());
    }
    for (const Scene::Wire &wire : scene.wires()) {
        const auto change = overlay->difference.cables.find(wire.leg.cable);
        wires.push_back(change == overlay->difference.cables.end() ? std::nullopt : std::optional(change->second));
        for (const auto level : {Scene::ByDevice, Scene::BySwitch, Scene::ByGroup})
            if (const int bundle = wire.bundle[level]; bundle >= 0 && wires.back()) {
                added[level][bundle] += int(wires.back() == RowChange::Added);
                bundles[level][bundle] = added[level][bundle] == scene.bundles(level)[bundle].wireCount
                                             ? RowChange::Added
                                             : RowChange::Changed;
            }
    }
    traceRemovedCables(*this, scene, placeRemovedDevices(*this, scene));
}

QColor getChangeColour(const Theme &theme, RowChange change)
{
    return change == RowChange::Added ? theme.success : change == RowChange::Removed ? theme.error : theme.warning;
}

void paintRemovedCables(const PaintContext &context)
{
    context.painter.setPen(QPen(context.theme.error, 1, Qt::DashLine));
    for (const QLineF &line : context.overlays.difference.removedCables)
        context.painter.drawLine(context.view.toScreen(line));
}

void paintDifference(const PaintContext &context)
{
    const DifferenceMarks &marks = context.overlays.difference;
    if (!marks.overlay)
        return;
    QPainter &painter = context.painter;
    const PlanDifference &difference = marks.overlay->difference;

    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto &[id, change] : difference.devices) {
        const bool isRemoved = change == RowChange::Removed;
        const QRectF card = context.view.toScreen(isRemoved ? marks.removedDevices.at(id) : context.scene.cardRect(id));
        if (!card.intersects(context.view.frame) ||
            !(isRemoved || showsCard(context.scene, context.view, context.scene.plan().devices()[id])))
            continue;
        paintChangeBadge(context, card, change);
        if (isRemoved && card.width() >= 40) {
            context.setFont(10);
            painter.setPen(context.theme.mutedText);
            painter.drawText(card, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(difference.before.devices()[id].name, Qt::ElideMiddle,
                                                              int(card.width())));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace railyard
