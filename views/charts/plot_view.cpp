#include "views/charts/plot_view.h"

#include "views/common/save_as.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QGraphicsLineItem>
#include <QLegendMarker>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QToolButton>
#include <QToolTip>

#include <array>

namespace railyard {
namespace {

/// Labels as many ticks as fit in `length` pixels. Returns the range of axis positions.
std::pair<double, double> addPlotAxis(QChart &chart, Qt::Alignment side, const PlotAxis &spec,
                                      const std::vector<double> &values, const QFont &font, int length)
{
    const Theme &theme = Theme::current();
    const auto [min, max] = std::ranges::minmax(values);
    const std::vector<double> ticks = spec.computeTicks(min, max);
    const std::pair range(spec.toAxisPosition(ticks.front()), spec.toAxisPosition(ticks.back()));
    auto *axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setTitleText(spec.title.toHtmlEscaped());
    chart.addAxis(axis, side);
    axis->setTitleFont(font);
    axis->setLabelsFont(font);
    axis->setTitleBrush(theme.mutedText);
    axis->setLabelsColor(theme.mutedText);
    axis->setGridLineColor(blendColours(theme.surface, theme.border, 0.6F));
    axis->setLineVisible(false);
    axis->setStartValue(2 * range.first - range.second);
    const QFontMetrics metrics(font);
    int labelExtent = metrics.height();
    for (const double tick : side == Qt::AlignBottom ? ticks : std::vector<double>())
        labelExtent = std::max(labelExtent, metrics.horizontalAdvance(spec.formatValue(tick) + "  "));
    const std::size_t stride = 1 + (ticks.size() - 1) * std::size_t(labelExtent) / std::size_t(std::max(1, length));
    for (std::size_t index = 0; index < ticks.size(); index += stride)
        axis->append(spec.formatValue(ticks[index]).toHtmlEscaped(), spec.toAxisPosition(ticks[index]));
    axis->setRange(range.first, range.second);
    return range;
}

void addPlotBand(QChart &chart, const PlotSeries &data, const QList<QPointF> &positions)
{
    auto *band = new QAreaSeries;
    const std::array edges{new QLineSeries(band), new QLineSeries(band)};
    edges[0]->replace(positions.first(positions.size() / 2));
    edges[1]->replace(positions.last(positions.size() / 2));
    band->setLowerSeries(edges[0]);
    band->setUpperSeries(edges[1]);
    band->setName(data.name.toHtmlEscaped());
    chart.addSeries(band);
    // Qt Charts leaves an area's entry too little room for its name unless its marker is as wide as a line's.
    chart.legend()->markers(band).front()->setShape(QLegend::MarkerShapeCircle);
    QColor shade = getPlotColour(data.style);
    shade.setAlphaF(0.2F);
    band->setBrush(shade);
    band->setPen(Qt::NoPen);
    for (QAbstractAxis *axis : chart.axes())
        band->attachAxis(axis);
}

void addPlotSeries(QChart &chart, const Plot &plot, const PlotSeries &data)
{
    QList<QPointF> positions;
    for (const QPointF point : data.points) {
        const QPointF position(plot.x.toAxisPosition(point.x()), plot.y.toAxisPosition(point.y()));
        if (data.type == PlotSeries::SeriesType::Steps && !positions.isEmpty())
            positions.append({position.x(), positions.back().y()});
        positions.append(position);
    }
    if (data.type == PlotSeries::SeriesType::Band)
        return addPlotBand(chart, data, positions);
    QXYSeries *series =
        data.type == PlotSeries::SeriesType::Points ? static_cast<QXYSeries *>(new QScatterSeries) : new QLineSeries;
    series->replace(positions);
    series->setName(data.name.toHtmlEscaped());
    chart.addSeries(series);
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    series->setPen(
        QPen(getPlotColour(data.style), 2, dashes[std::size_t(std::max(0, data.style)) % dashes.size()], Qt::FlatCap));
    if (data.type == PlotSeries::SeriesType::Points) {
        series->setPen(QPen(Theme::current().surface, 1));
        series->setBrush(getPlotColour(data.style));
        static_cast<QScatterSeries *>(series)->setMarkerSize(10);
    } else if (data.type == PlotSeries::SeriesType::MarkedLine) {
        series->setPointsVisible(true);
        series->setMarkerSize(4);
    }
    for (QAbstractAxis *axis : chart.axes())
        series->attachAxis(axis);
}

} // namespace

QColor getPlotColour(int style)
{
    static constexpr std::array rails{5, 2, 3, 1, 7, 4, 6};
    const Theme &theme = Theme::current();
    return style < 0    ? theme.wire
           : style == 0 ? theme.accent
                        : theme.getRailColour(rails[std::size_t(style - 1) % rails.size()]);
}

PlotView::PlotView(QWidget *parent)
    : QWidget(parent), m_view(new QChartView(this)), m_saveButton(new QToolButton(this)),
      m_markerLine(new QGraphicsLineItem(m_view->chart()))
{
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->installEventFilter(this);
    QChart &chart = *m_view->chart();
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMargins({4, 4, 26, 0});
    chart.setBackgroundRoundness(0);
    chart.legend()->setAlignment(Qt::AlignTop);
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart.legend()->layout()->setContentsMargins(0, 0, 0, 0);
    m_markerLine->setZValue(10);
    m_saveButton->setIcon(loadThemedIcon("export"));
    m_saveButton->setAutoRaise(true);
    m_saveButton->setToolTip(tr("Save this chart as PNG, SVG or CSV"));
    m_saveButton->setAccessibleName(m_saveButton->toolTip());
    connect(m_saveButton, &QToolButton::clicked, this, [this] {
        if (const QString path = askSavePath(this, tr("Save chart"), tr("chart"), {"png", "svg", "csv"});
            !path.isEmpty())
            saveOrShowError(this, path, exportBytes(path));
    });
    connect(&chart, &QChart::plotAreaChanged, this, &PlotView::updateMarker);
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    rebuildChart();
}

void PlotView::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    setAccessibleName(tr("%1 as a function of %2").arg(m_plot.y.title, m_plot.x.title));
    rebuildChart();
}

void PlotView::setMarker(std::optional<double> x)
{
    m_marker = x;
    updateMarker();
}

void PlotView::rebuildChart()
{
    const Theme &theme = Theme::current();
    QChart &chart = *m_view->chart();
    chart.removeAllSeries();
    for (QAbstractAxis *axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    chart.setBackgroundBrush(theme.surface);
    chart.legend()->setLabelColor(theme.text);
    chart.legend()->setFont(font());
    chart.legend()->setVisible(m_plot.hasLegend && m_plot.series.size() > 1);
    m_markerLine->setPen(QPen(theme.text, 1));
    std::vector<double> xs;
    std::vector<double> ys;
    for (const PlotSeries &series : m_plot.series)
        for (const QPointF point : series.points) {
            xs.push_back(point.x());
            ys.push_back(point.y());
        }
    m_range = {};
    m_saveButton->setVisible(!xs.empty());
    if (!xs.empty()) {
        const auto [left, right] =
            addPlotAxis(chart, Qt::AlignBottom, m_plot.x, xs, font(), width() - 7 * fontMetrics().height());
        const auto [bottom, top] =
            addPlotAxis(chart, Qt::AlignLeft, m_plot.y, ys, font(), height() - 3 * fontMetrics().height());
        m_range = QRectF(QPointF(left, bottom), QPointF(right, top));
        for (const PlotSeries &series : m_plot.series)
            addPlotSeries(chart, m_plot, series);
    }
    updateMarker();
}

QPoint PlotView::mapToPixel(QPointF point) const
{
    const QRectF area = m_view->chart()->plotArea();
    return QPointF(area.left() + (m_plot.x.toAxisPosition(point.x()) - m_range.left()) / m_range.width() * area.width(),
                   area.bottom() -
                       (m_plot.y.toAxisPosition(point.y()) - m_range.top()) / m_range.height() * area.height())
        .toPoint();
}

void PlotView::updateMarker()
{
    const double position = m_marker && m_range.isValid() ? m_plot.x.toAxisPosition(*m_marker) : 0;
    m_markerLine->setVisible(m_marker && m_range.isValid() && position >= m_range.left() &&
                             position <= m_range.right());
    if (m_markerLine->isVisible()) {
        const QRectF area = m_view->chart()->plotArea();
        const double x = mapToPixel({*m_marker, m_plot.y.fromAxisPosition(m_range.top())}).x() + 0.5;
        m_markerLine->setLine(x, area.top(), x, area.bottom());
    }
}

std::optional<std::pair<int, int>> PlotView::findPointAt(QPointF pixel) const
{
    double minDistance = 40;
    std::optional<std::pair<int, int>> nearest;
    for (int series = 0; series < std::ssize(m_plot.series); ++series)
        for (int index = 0; index < m_plot.series[series].points.size(); ++index)
            if (const double distance = QLineF(pixel, mapToPixel(m_plot.series[series].points[index])).length();
                distance <= minDistance) {
                minDistance = distance;
                nearest = {series, index};
            }
    return nearest;
}

bool PlotView::eventFilter(QObject *, QEvent *event)
{
    if ((event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress) || !m_range.isValid())
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const std::optional<std::pair<int, int>> hit = findPointAt(mouse->position());
    QStringList tip;
    if (hit) {
        const PlotSeries &series = m_plot.series[hit->first];
        const QPointF point = series.points[hit->second];
        tip << series.labels.value(hit->second, series.name)
            << tr("%1: %2").arg(m_plot.x.title, m_plot.x.formatValue(point.x()))
            << tr("%1: %2").arg(m_plot.y.title, m_plot.y.formatValue(point.y()));
    }
    QToolTip::showText(mouse->globalPosition().toPoint(), escapeToolTip(tip.join('\n').trimmed()), this);
    if (const QRectF area = m_view->chart()->plotArea(); mouse->buttons() == Qt::LeftButton) {
        const double fraction = std::clamp((mouse->position().x() - area.left()) / area.width(), 0.0, 1.0);
        Q_EMIT xClicked(m_plot.x.fromAxisPosition(m_range.left() + fraction * m_range.width()));
        if (hit && event->type() == QEvent::MouseButtonPress)
            Q_EMIT pointClicked(hit->first, hit->second);
    }
    return false;
}

QByteArray PlotView::exportBytes(const QString &path) const
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return m_plot.toCsv();
    // At a size for a slide, however small the chart is in the window.
    PlotView large;
    large.setAttribute(Qt::WA_DontShowOnScreen);
    large.resize(960, 540);
    large.setPlot(m_plot);
    large.show();
    large.m_view->chart()->layout()->activate();
    return renderImageBytes(path, large.size(), [&](QPainter &painter) {
        painter.fillRect(large.rect(), Theme::current().surface);
        large.m_view->render(&painter, large.rect());
    });
}

void PlotView::resizeEvent(QResizeEvent *)
{
    m_view->setGeometry(rect());
    m_saveButton->move(width() - m_saveButton->sizeHint().width(), 0);
    rebuildChart();
}

void PlotView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuildChart();
    QWidget::changeEvent(event);
}

} // namespace railyard
