#include "views/canvas/line_batches.h"
#include "views/canvas/scene_painter.h"
#include "views/canvas/strokes.h"

#include <QPainter>

namespace railyard {
namespace {

constexpr std::size_t maxCountLabels = 12;

enum WireLayer { DimmedLayer, PlainLayer, ChangedLayer, HighlightLayer, DownLayer };

class WirePainter {
public:
    explicit WirePainter(const PaintContext &context)
        : m_context(context), m_strokes(listVisibleStrokes(context.scene, context.view, context.overlays))
    {
    }

    void paintLines() const
    {
        LineBatches lines;
        for (const Stroke &stroke : m_strokes) {
            const LineStyle lineStyle = getLineStyle(stroke);
            if (stroke.path.size() == 2)
                lines.addDiagonal(lineStyle, {stroke.path[0], stroke.path[1]});
            for (qsizetype i = 1; stroke.path.size() > 2 && i < stroke.path.size(); ++i)
                lines.addOrthogonal(lineStyle, {stroke.path[i - 1], stroke.path[i]});
        }
        lines.draw(m_context.painter, m_context.view.frame);
    }

    void paintMarks() const
    {
        QPainter &painter = m_context.painter;
        for (const Stroke &stroke : m_strokes) {
            const Scene::Wire *wire = stroke.level ? nullptr : &m_context.scene.wires()[stroke.index];
            if (wire && wire->looseEnd) {
                painter.setPen(QPen(m_context.theme.warning, 1.5));
                painter.setBrush(m_context.theme.surface);
                painter.drawEllipse(stroke.path.back(), 4, 4);
            } else if (wire && wire->state == Scene::State::Down) {
                const QPointF position = stroke.path.size() > 2 ? stroke.path[stroke.path.size() - 2]
                                                                : QLineF(stroke.path[0], stroke.path[1]).center();
                painter.setPen(QPen(m_context.theme.error, 2));
                painter.drawLine(position - QPointF(4, 4), position + QPointF(4, 4));
                painter.drawLine(position - QPointF(4, -4), position + QPointF(4, -4));
            }
        }
        paintCounts();
    }

private:
    const Scene::Bundle &getBundle(const Stroke &stroke) const
    {
        return m_context.scene.bundles(*stroke.level)[stroke.index];
    }

    bool isHighlighted(const Stroke &stroke) const
    {
        const SceneOverlays &overlays = m_context.overlays;
        if (m_showsHighlightedMesh && stroke.level && stroke.level != Scene::ByDevice && !getBundle(stroke).isOnRails)
            return false;
        return overlays.dimsOthers() &&
               (stroke.level ? overlays.highlightCountsByBundle[*stroke.level][stroke.index] > 0
                             : overlays.highlightedWires[stroke.index]);
    }

    LineStyle getLineStyle(const Stroke &stroke) const
    {
        const SceneOverlays &overlays = m_context.overlays;
        const Theme &theme = m_context.theme;
        const Scene::Wire *wire = stroke.level ? nullptr : &m_context.scene.wires()[stroke.index];
        const bool isDown =
            wire ? wire->state == Scene::State::Down : getBundle(stroke).downCount == getBundle(stroke).wireCount;
        const bool highlighted = isHighlighted(stroke);
        const float densityFactor = m_strokes.size() > 400 ? 0.4F : 1;
        const float width =
            wire ? std::clamp(float(m_context.view.zoom) * 1.5F, 1.0F, 2.0F)
                 : 1 + std::min(2.0F, std::round(std::log2(float(getBundle(stroke).wireCount)) / 3 * densityFactor));
        if (isDown)
            return {DownLayer, theme.text.rgb(), width + (highlighted ? 1.5F : 0.5F), Qt::DotLine};

        const int index = wire ? wire->colour : getBundle(stroke).colour;
        LineStyle lineStyle{PlainLayer, m_context.getLegendColour(index).rgb(), width,
                            wire && wire->state == Scene::State::Idle ? Qt::DotLine : Qt::SolidLine};
        if (const DifferenceMarks &marks = overlays.difference; marks.overlay) {
            const std::optional<RowChange> change =
                wire ? marks.wires[stroke.index] : marks.bundles[*stroke.level][stroke.index];
            lineStyle.layer = change ? ChangedLayer : PlainLayer;
            lineStyle.colour = change ? getChangeColour(theme, *change).rgb() : blendWithCanvas(theme.wire, 0.5F);
        } else if (highlighted && index == Scene::noColour) {
            lineStyle.colour = theme.accent.rgb();
        } else if (index == Scene::noColour && m_strokes.size() > 100) {
            lineStyle.colour = blendWithCanvas(theme.wire, 0.6F);
        }
        if (highlighted)
            return {HighlightLayer, lineStyle.colour, lineStyle.width + 1, lineStyle.style};
        if (overlays.dimsOthers())
            return {DimmedLayer, blendWithCanvas(lineStyle.colour, 0.3F), width, lineStyle.style};
        return lineStyle;
    }

    /// Opaque, as wires overlap and blending is slow.
    QRgb blendWithCanvas(const QColor &colour, float fraction) const
    {
        return blendColours(m_context.theme.canvas, colour, fraction).rgb();
    }

    static QString formatCount(const Scene::Bundle &bundle)
    {
        const QString count = bundle.speed == Mbps{} ? bundle.cables.toString()
                                                     : Tr::tr("%1 × %2").arg(toDisplayString(bundle.wireCount),
                                                                             toDisplayString(bundle.speed));
        return bundle.downCount > 0 ? Tr::tr("%1, %2 down").arg(count, toDisplayString(bundle.downCount)) : count;
    }

    /// Each bundle's count where they are few, and otherwise the count between their groups. No label covers another,
    /// or a title.
    void paintCounts() const
    {
        std::vector<std::pair<const Scene::Bundle *, QLineF>> labels;
        for (const Stroke &stroke : m_strokes)
            if (stroke.level && getBundle(stroke).wireCount > 1 &&
                (isHighlighted(stroke) || !m_context.overlays.dimsOthers()))
                labels.emplace_back(&getBundle(stroke), QLineF(stroke.path[0], stroke.path[1]));
        if (labels.size() > maxCountLabels) {
            labels.clear();
            const std::vector<Scene::Bundle> &bundles = m_context.scene.bundles(Scene::ByGroup);
            const bool showsRails = std::ranges::any_of(
                m_strokes, [](const Stroke &stroke) { return !stroke.level && stroke.path.size() > 2; });
            for (const Scene::Bundle &bundle : bundles)
                if (const QLineF line = m_context.view.toScreen(m_context.scene.computeBundleLine(bundle));
                    bundles.size() <= 4 * maxCountLabels && !m_context.overlays.dimsOthers() &&
                    !(bundle.isOnRails && (showsRails || line.length() < 56)))
                    labels.emplace_back(&bundle, line);
        }
        std::vector<QRectF> occupied;
        for (const Scene::Group &group : m_context.scene.groups())
            if (!showsBlock(group, m_context.view))
                occupied.push_back(getTitleRect(group, m_context.view).adjusted(0, 3, 0, 0));
        m_context.setFont(11, true);
        for (const auto &[bundle, line] : labels) {
            const QString text = formatCount(*bundle);
            QRectF labelRect(0, 0, m_context.painter.fontMetrics().horizontalAdvance(text) + 14, 19);
            labelRect.moveCenter(line.center());
            if (line.length() < 20 || std::ranges::any_of(occupied, [&](const QRectF &occupiedRect) {
                    return occupiedRect.intersects(labelRect);
                }))
                continue;
            occupied.push_back(labelRect);
            m_context.drawChip(line.center(), text,
                               bundle->downCount > 0 ? m_context.theme.error : m_context.theme.mutedText);
        }
    }

    const PaintContext &m_context;
    const std::vector<Stroke> m_strokes;
    const bool m_showsHighlightedMesh = std::ranges::contains(m_strokes, Scene::ByDevice, &Stroke::level);
};

} // namespace

void paintWires(const PaintContext &context, const std::function<void()> &paintDevices)
{
    const WirePainter wires(context);
    wires.paintLines();
    paintDevices();
    wires.paintMarks();
}

} // namespace railyard
