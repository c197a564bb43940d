#include "views/canvas/traffic_painter.h"

#include "views/canvas/line_batches.h"
#include "views/canvas/strokes.h"
#include "views/canvas/traffic_symbols.h"

#include <QPainter>

#include <unordered_set>

namespace railyard {
namespace {

constexpr int laneLoadSteps = 24;
constexpr std::size_t maxArrows = 900;
constexpr std::size_t maxSymbols = 140;
constexpr std::size_t maxChips = 5;
constexpr std::size_t maxHops = 160;

/// The unit vector along the line.
QPointF getUnitDirection(const QLineF &line)
{
    return (line.p2() - line.p1()) / std::max(1e-9, line.length());
}

QPointF getRightNormal(QPointF heading)
{
    return {-heading.y(), heading.x()};
}

/// Returns the point at `distance` along `path`; a negative distance counts from its end.
QPointF getPointAlongPath(const QPolygonF &path, double distance)
{
    const qsizetype last = path.size() - 1;
    double remaining = std::abs(distance);
    for (qsizetype step = 0; step < last; ++step) {
        const QLineF line =
            distance < 0 ? QLineF(path[last - step], path[last - step - 1]) : QLineF(path[step], path[step + 1]);
        if (remaining <= line.length() || step + 1 == last)
            return line.p1() + getUnitDirection(line) * std::min(remaining, line.length());
        remaining -= line.length();
    }
    return path.front();
}

/// The grid cells in which something has been drawn.
class OccupancyGrid {
public:
    explicit OccupancyGrid(double size) : m_size(size) {}

    bool tryOccupy(QPointF pixel, int variant = 0)
    {
        return m_cells
            .insert((std::llround(pixel.x() / m_size) << 24) + (std::llround(pixel.y() / m_size) << 3) + variant)
            .second;
    }

private:
    double m_size;
    std::unordered_set<long long> m_cells;
};

class TrafficPainter {
public:
    explicit TrafficPainter(const PaintContext &context)
        : m_context(context), m_traffic(context.overlays.traffic),
          m_strokes(listVisibleStrokes(context.scene, context.view, context.overlays))
    {
    }

    void paintLanes()
    {
        for (const Stroke &stroke : m_strokes) {
            const bool isOrthogonal = stroke.path.size() > 2;
            const float width = getLaneWidth(stroke);
            if (m_traffic.isHighlighted(stroke) || isSelected(stroke))
                addPath(stroke, 0,
                        {0, blendColours(m_context.theme.canvas, m_context.theme.accent, 0.45F).rgb(),
                         2 * width + (isOrthogonal ? 3 : 6)});
            for (const bool isForward : {true, false}) {
                const TrafficMarks::Lane lane = m_traffic.computeLane(stroke, isForward);
                const double offset = (isForward ? 0.5 : -0.5) * (width > 1 ? width + 1 : width);
                const LineStyle lineStyle = getLaneStyle(lane, width);
                addPath(stroke, offset, lineStyle);
                if (lane.congestion == sim::LinkCongestionState::Paused)
                    addPath(stroke, offset, {laneLoadSteps + 2, m_context.theme.text.rgb(), width, Qt::DotLine});
                addArrows(stroke, isForward, offset, lineStyle, getArrowSpacing(lane.state.load));
                addSymbols(stroke, isForward, lane);
            }
        }
        m_lines.draw(m_context.painter, m_context.view.frame);
        QPainter &painter = m_context.painter;
        painter.setRenderHint(QPainter::Antialiasing, m_arrows.size() < maxArrows / 3);
        painter.setPen(Qt::NoPen);
        std::ranges::sort(m_arrows, {}, &Arrow::lineStyle);
        for (const Arrow &arrow : m_arrows) {
            if (painter.brush().color().rgb() != arrow.lineStyle.colour || &arrow == m_arrows.data())
                painter.setBrush(QColor(arrow.lineStyle.colour));
            painter.drawConvexPolygon(arrow.corners.data(), int(arrow.corners.size()));
        }
        painter.setRenderHint(QPainter::Antialiasing);
    }

    /// Paints the most severe symbols first, and skips any that would overlap.
    void paintSymbols()
    {
        paintHops();
        std::ranges::stable_sort(m_symbols, std::greater(),
                                 [](const PlacedSymbol &placed) { return std::pair(placed.symbol, placed.fill); });
        std::vector<QPointF> occupied;
        for (const PlacedSymbol &placed : m_symbols)
            if (occupied.size() < maxSymbols && std::ranges::none_of(occupied, [&](QPointF occupiedPoint) {
                    return std::max(std::abs(occupiedPoint.x() - placed.position.x()),
                                    std::abs(occupiedPoint.y() - placed.position.y())) < symbolSize - 3;
                })) {
                occupied.push_back(placed.position);
                paintSymbol(m_context.painter, m_context.theme, placed.symbol, placed.position, placed.fill);
            }
        paintChips();
    }

private:
    void paintChips() const
    {
        std::vector<std::pair<sim::DirectedLink, QString>> chips;
        if (const std::optional<sim::DirectedLink> bottleneck = m_traffic.highlight().bottleneck)
            chips.emplace_back(*bottleneck, Tr::tr("flow bottleneck"));
        for (const auto &[link, flows] :
             m_traffic.run()->summary.findCollisionsAt(m_traffic.run()->trace(), m_traffic.frame().time))
            if (chips.size() < maxChips)
                chips.emplace_back(link, Tr::tr("%Ln flow(s)", nullptr, flows));
        std::vector<QPointF> occupied;
        for (const auto &[link, text] : chips) {
            const Stroke *stroke = m_traffic.findStroke(m_context.scene, m_strokes, link);
            if (!stroke)
                continue;
            const QPointF position = isOnRail(*stroke) ? getMidpoint(*stroke) - QPointF(0, symbolSize)
                                                       : QLineF(stroke->path[0], stroke->path[1]).pointAt(0.7);
            if (std::ranges::none_of(occupied, [&](QPointF occupiedPoint) {
                    return std::abs(occupiedPoint.x() - position.x()) < 70 &&
                           std::abs(occupiedPoint.y() - position.y()) < 20;
                }))
                m_context.drawChip(occupied.emplace_back(position), text, m_context.theme.error);
        }
        if (const std::optional<sim::RankId> straggler = m_traffic.run()->straggler()) {
            const QRectF card =
                m_context.view.toScreen(m_context.scene.cardRect(m_traffic.run()->trace().ranks[*straggler].device));
            m_context.drawChip({card.center().x(), card.bottom() + 6}, Tr::tr("straggler"), m_context.theme.error);
        }
    }

    struct Arrow {
        LineStyle lineStyle;
        std::array<QPointF, 3> corners;
    };
    struct PlacedSymbol {
        TrafficSymbol symbol;
        QPointF position;
        float fill = 0;
    };

    bool isSelected(const Stroke &stroke) const
    {
        const SceneOverlays &overlays = m_context.overlays;
        return overlays.dimsOthers() && !overlays.selection.cables.empty() &&
               (stroke.level ? overlays.highlightCountsByBundle[*stroke.level][stroke.index] > 0
                             : overlays.highlightedWires[stroke.index]);
    }

    static bool isOnRail(const Stroke &stroke) { return stroke.path.size() > 2 && !stroke.level; }

    /// The drops from a rail to a host's ports lie closer together than lanes are wide, until the view is near.
    bool isNarrow(const Stroke &stroke, qsizetype segment) const
    {
        return isOnRail(stroke) && segment + 1 == stroke.path.size() && m_context.view.zoom < 0.75;
    }

    /// Lanes narrow as the diagonal count grows, so that a mesh does not obscure the plan.
    float getLaneWidth(const Stroke &stroke) const
    {
        if (isOnRail(stroke))
            return 2;
        return m_diagonalCount > 96 ? 1 : m_diagonalCount > 16 ? 2 : 3;
    }

    LineStyle getLaneStyle(const TrafficMarks::Lane &lane, float width) const
    {
        const Theme &theme = m_context.theme;
        if (lane.state.speedFactor == 0 || !lane.carriesLinks)
            return {1, theme.wire.rgb(), 1, Qt::DotLine};

        const int step = int(std::ceil(std::min(1.0F, lane.state.peakLoad) * laneLoadSteps - 1e-3F));
        return {1 + step, theme.getLoadColour(double(step) / laneLoadSteps).rgb(), step == 0 ? 1 : width};
    }

    void addPath(const Stroke &stroke, double offset, LineStyle lineStyle)
    {
        const QPolygonF &path = stroke.path;
        for (qsizetype index = 1; index < path.size(); ++index) {
            if (isNarrow(stroke, index)) {
                lineStyle.width = std::ceil(lineStyle.width / 2);
                offset /= 3;
            }
            const QLineF line(path[index - 1], path[index]);
            const QLineF lane = line.translated(getRightNormal(getUnitDirection(line)) * offset);
            path.size() > 2 ? m_lines.addOrthogonal(lineStyle, lane) : m_lines.addDiagonal(lineStyle, lane);
        }
    }

    /// Half arrowheads on the lane's outer side. Those of wires that share a rail coincide.
    void addArrows(const Stroke &stroke, bool isForward, double offset, const LineStyle &lineStyle, int spacing)
    {
        if (spacing == 0 || m_arrows.size() >= maxArrows)
            return;
        const bool isOrthogonal = stroke.path.size() > 2;
        spacing *= !isOrthogonal && m_diagonalCount > 16 ? 2 : 1;
        for (qsizetype index = 1; index < stroke.path.size() && !isNarrow(stroke, index); ++index) {
            const QLineF line(stroke.path[index - 1], stroke.path[index]);
            const QPointF along = getUnitDirection(line);
            const QPointF heading = isForward ? along : -along;
            const double shift = (isOrthogonal ? -QPointF::dotProduct(line.p1(), along) : stroke.index * 17) +
                                 (isForward ? m_traffic.frame().arrowOffset : -m_traffic.frame().arrowOffset);
            const double first = std::fmod(std::fmod(shift, spacing) + spacing, spacing);
            for (int step = 0; first + step * spacing < line.length(); ++step) {
                const QPointF tip = line.p1() + along * (first + step * spacing) + getRightNormal(along) * offset;
                if (m_context.view.frame.contains(tip) && m_arrowCells.tryOccupy(tip, int(isForward)))
                    m_arrows.push_back({lineStyle,
                                        {tip, tip - heading * (4 + 2 * lineStyle.width),
                                         tip - heading * (4 + 2 * lineStyle.width) +
                                             getRightNormal(heading) * (3 + lineStyle.width)}});
            }
        }
    }

    /// A wire on a rail is distinguishable from the others only at its host.
    static QPointF getMidpoint(const Stroke &stroke)
    {
        return stroke.path.size() > 2 ? stroke.path[stroke.path.size() - 2]
                                      : QLineF(stroke.path[0], stroke.path[1]).center();
    }

    /// A queue and its marks or drops are drawn at the lane's egress, a backlog at its ingress, and a pause or fault at
    /// its midpoint.
    void addSymbols(const Stroke &stroke, bool isForward, const TrafficMarks::Lane &lane)
    {
        const auto addSymbol = [&](TrafficSymbol symbol, QPointF position, float fill = 0) {
            if (m_context.view.frame.contains(position) && m_symbols.size() < 20 * maxSymbols)
                m_symbols.push_back({symbol, position, fill});
        };
        const std::optional<TrafficSymbol> symbol =
            getTrafficSymbol(lane.congestion, m_traffic.run()->trace().usesCredits);
        if (!symbol)
            return;
        const QPointF port = getPointAlongPath(stroke.path, isForward ? symbolSize : -symbolSize);
        if (lane.queueFraction > 0)
            addSymbol(TrafficSymbol::Queue, port, lane.queueFraction);
        if (lane.backlogFraction > 0)
            addSymbol(TrafficSymbol::Queue, getPointAlongPath(stroke.path, isForward ? -symbolSize : symbolSize),
                      lane.backlogFraction);
        if (lane.state.dropRate > 0 || lane.state.markRate > 0)
            addSymbol(lane.state.dropRate > 0 ? TrafficSymbol::Drop : TrafficSymbol::EcnMark,
                      port + QPointF(symbolSize - 1, 0));
        if (lane.congestion == sim::LinkCongestionState::Paused || lane.congestion == sim::LinkCongestionState::Faulty)
            addSymbol(*symbol, getMidpoint(stroke));
    }

    void paintHops() const
    {
        QPainter &painter = m_context.painter;
        const auto &hops = m_traffic.highlight().hops;
        for (std::size_t index = 0; index < hops.size() && hops.size() <= maxHops; ++index) {
            const auto getCentre = [&](DeviceId device) {
                return m_context.view.toScreen(m_context.scene.cardRect(device).center());
            };
            const QLineF line(getCentre(hops[index].first), getCentre(hops[index].second));
            const QPointF heading = getUnitDirection(line);
            const QPointF gap = heading * std::min(line.length() * 0.3, 70 * m_context.view.zoom);
            const QPointF tip = line.p2() - gap;
            painter.setPen(QPen(m_context.theme.accent, 2));
            painter.setBrush(m_context.theme.accent);
            painter.drawLine(line.p1() + gap, tip);
            painter.drawPolygon(QPolygonF({tip, tip - heading * 6 + getRightNormal(heading) * 3,
                                           tip - heading * 6 - getRightNormal(heading) * 3}));
        }
    }

    const PaintContext &m_context;
    const TrafficMarks &m_traffic;
    const std::vector<Stroke> m_strokes;
    const std::size_t m_diagonalCount =
        std::size_t(std::ranges::count_if(m_strokes, [](const Stroke &stroke) { return stroke.path.size() == 2; }));
    LineBatches m_lines;
    std::vector<Arrow> m_arrows;
    OccupancyGrid m_arrowCells{5};
    std::vector<PlacedSymbol> m_symbols;
};

} // namespace

int getArrowSpacing(float load)
{
    return load > 0.66F ? 28 : load > 0.33F ? 56 : load > 0.001F ? 112 : 0;
}

void paintTraffic(const PaintContext &context, const std::function<void()> &paintDevices)
{
    TrafficPainter traffic(context);
    traffic.paintLanes();
    paintDevices();
    traffic.paintSymbols();
}

} // namespace railyard
