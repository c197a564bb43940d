#include "views/canvas/line_batches.h"

#include <QPaintEngine>
#include <QPainter>

namespace railyard {
namespace {

/// Limit on the total length of diagonal lines, in pixels. Antialiasing costs several times more per pixel.
constexpr double maxAntialiasedLength = 50'000;

/// `lines` must be horizontal or vertical. Each is clipped to `frame` and rounded to whole pixels.
void mergeCollinear(std::vector<QLineF> &lines, const QRectF &frame)
{
    std::vector<std::tuple<bool, double, double, double>> runs; // isVertical, cross-axis coordinate, from, to.
    for (const QLineF &line : lines) {
        const QRectF box = QRectF(line.p1(), line.p2()).normalized();
        if (box.right() < frame.left() || box.left() > frame.right() || box.bottom() < frame.top() ||
            box.top() > frame.bottom())
            continue;
        if (box.width() < box.height())
            runs.emplace_back(true, std::round(box.left()), std::max(box.top(), frame.top()),
                              std::min(box.bottom(), frame.bottom()));
        else
            runs.emplace_back(false, std::round(box.top()), std::max(box.left(), frame.left()),
                              std::min(box.right(), frame.right()));
    }
    std::ranges::sort(runs);
    lines.clear();
    for (std::size_t i = 0; i < runs.size();) {
        auto [isVertical, across, from, to] = runs[i];
        for (++i; i < runs.size() && std::get<0>(runs[i]) == isVertical && std::get<1>(runs[i]) == across &&
                  std::get<2>(runs[i]) <= to;
             ++i)
            to = std::max(to, std::get<3>(runs[i]));
        lines.push_back(isVertical ? QLineF(across, std::round(from), across, std::round(to))
                                   : QLineF(std::round(from), across, std::round(to), across));
    }
}

bool isRasterPainter(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// Draws each line as adjacent one-pixel lines, which the raster engine draws many times faster than one wide line.
void drawAsHairlines(QPainter &painter, const LineStyle &lineStyle, const std::vector<QLineF> &lines)
{
    const double pixel = 1 / painter.device()->devicePixelRatioF();
    const int count = int(std::lround(lineStyle.width / pixel));
    std::vector<QLineF> hairlines;
    hairlines.reserve(lines.size() * std::size_t(count));
    for (const QLineF &line : lines) {
        const QPointF across = std::abs(line.dx()) > std::abs(line.dy()) ? QPointF(0, pixel) : QPointF(pixel, 0);
        for (int hairlineIndex = 0; hairlineIndex < count; ++hairlineIndex)
            hairlines.push_back(line.translated(across * (hairlineIndex - (count - 1) / 2.0)));
    }
    painter.setPen(QPen(QColor(lineStyle.colour), 0));
    painter.drawLines(hairlines.data(), int(hairlines.size()));
}

void drawBatches(QPainter &painter, const std::map<LineStyle, std::vector<QLineF>> &batches, bool isAntialiased)
{
    painter.setRenderHint(QPainter::Antialiasing, isAntialiased);
    for (const auto &[lineStyle, lines] : batches) {
        if (!isAntialiased && lineStyle.style == Qt::SolidLine && isRasterPainter(painter)) {
            drawAsHairlines(painter, lineStyle, lines);
            continue;
        }
        painter.setPen(QPen(QColor(lineStyle.colour), lineStyle.width, lineStyle.style, Qt::FlatCap));
        painter.drawLines(lines.data(), int(lines.size()));
    }
}

} // namespace

void LineBatches::draw(QPainter &painter, const QRectF &frame)
{
    double diagonalLength = 0;
    for (const auto &batch : m_diagonal)
        for (const QLineF &line : batch.second)
            diagonalLength += std::min(std::max(std::abs(line.dx()), std::abs(line.dy())), frame.width());
    for (auto &batch : m_orthogonal)
        mergeCollinear(batch.second, frame.adjusted(-4, -4, 4, 4));
    drawBatches(painter, m_diagonal, diagonalLength <= maxAntialiasedLength || !isRasterPainter(painter));
    drawBatches(painter, m_orthogonal, false);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace railyard
