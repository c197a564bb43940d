#pragma once

#include "views/charts/plot.h"

#include <QWidget>

class QChartView;
class QGraphicsLineItem;
class QToolButton;

namespace railyard {

QColor getPlotColour(int style);

/// A chart with hover values, a marker that can track a playhead, and a button that saves it as PNG, SVG or CSV.
class PlotView final : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget *parent = nullptr);

    void setPlot(Plot plot);
    const Plot &plot() const { return m_plot; }
    /// Draws a vertical line at `x`.
    void setMarker(std::optional<double> x);
    /// The pixel at which a point is drawn.
    QPoint mapToPixel(QPointF point) const;
    /// Returns the chart in the format given by the extension of `path`.
    QByteArray exportBytes(const QString &path) const;

Q_SIGNALS:
    void pointClicked(int series, int index);
    /// Emitted for a click anywhere in the plot.
    void xClicked(double x);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void rebuildChart();
    void updateMarker();
    /// The series and the index of the point nearest to the pixel, if one is near.
    std::optional<std::pair<int, int>> findPointAt(QPointF pixel) const;

    QChartView *m_view;
    QToolButton *m_saveButton;
    QGraphicsLineItem *m_markerLine;
    Plot m_plot;
    QRectF m_range; ///< In axis positions; see PlotAxis::toAxisPosition().
    std::optional<double> m_marker;
};

} // namespace railyard
