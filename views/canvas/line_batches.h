#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>

#include <map>
#include <vector>

class QPainter;

namespace railyard {

struct LineStyle {
    int layer = 0; ///< Higher layers are drawn later.
    QRgb colour = 0;
    float width = 1;
    Qt::PenStyle style = Qt::SolidLine;

    auto operator<=>(const LineStyle &) const = default;
};

/// Lines in pixels, drawn with one call per style. A segment shared by horizontal or vertical lines is drawn once.
class LineBatches {
public:
    void addDiagonal(const LineStyle &lineStyle, const QLineF &line) { m_diagonal[lineStyle].push_back(line); }
    /// `line` must be horizontal or vertical.
    void addOrthogonal(const LineStyle &lineStyle, const QLineF &line) { m_orthogonal[lineStyle].push_back(line); }
    void draw(QPainter &painter, const QRectF &frame);

private:
    std::map<LineStyle, std::vector<QLineF>> m_diagonal;
    std::map<LineStyle, std::vector<QLineF>> m_orthogonal;
};

} // namespace railyard
