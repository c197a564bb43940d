#include "views/compare/bar_charts.h"

#include "views/common/theme.h"

#include <QPainter>

namespace railyard {
namespace {

constexpr double linesPerBar = 1.3;
constexpr double linesPerHeading = 2.5;

Bar createTimeBar(const QString &name, const sim::SimulationResult<sim::RunResult> &run)
{
    if (!run)
        return {name, Tr::tr("no result")};
    const double exposedTime = run->training ? run->training->exposedCommunication.value : 0;
    return {name, toDisplayString(run->time), run->time.value - exposedTime, run->time.value,
            sim::computeTieMargin(*run, *run).value};
}

void paintBarChart(QPainter &painter, QRectF frame, const BarChart &chart, const Theme &theme)
{
    const QFont font = painter.font();
    const double line = QFontMetricsF(font).height();
    const auto drawText = [&](const QRectF &box, const QString &text, const QColor &colour, Qt::Alignment side) {
        painter.setPen(colour);
        painter.drawText(box, int(side | Qt::AlignVCenter),
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 1));
    };
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    drawText({frame.topLeft(), QSizeF(frame.width(), line)}, chart.title, theme.text, Qt::AlignLeft);
    painter.setFont(font);
    drawText({frame.topLeft() + QPointF(0, line), QSizeF(frame.width(), line)}, chart.legend, theme.mutedText,
             Qt::AlignLeft);

    double maxValue = 0;
    double nameWidth = 0;
    double textWidth = 0;
    for (const Bar &bar : chart.bars) {
        maxValue = std::max(maxValue, bar.totalValue + bar.errorMargin);
        nameWidth = std::clamp(QFontMetricsF(font).horizontalAdvance(bar.name) + 8, nameWidth, frame.width() * 0.45);
        textWidth = std::max(textWidth, QFontMetricsF(font).horizontalAdvance(bar.text) + 6);
    }
    const double scale = maxValue > 0 ? (frame.width() - nameWidth - textWidth) / maxValue : 0;
    QRectF row(frame.left(), frame.top() + linesPerHeading * line, frame.width(), linesPerBar * line);
    for (const Bar &bar : chart.bars) {
        drawText({row.topLeft(), QSizeF(nameWidth - 6, row.height())}, bar.name, theme.text, Qt::AlignLeft);
        drawText(row, bar.text, theme.text, Qt::AlignRight);
        const QRectF barRect(row.left() + nameWidth, row.center().y() - line * 0.4, bar.totalValue * scale, line * 0.8);
        painter.fillRect(barRect, blendColours(theme.surface, theme.accent, 0.35F));
        painter.fillRect(QRectF(barRect.topLeft(), QSizeF(bar.solidValue * scale, barRect.height())), theme.accent);
        if (const double errorWidth = std::min(bar.errorMargin, bar.totalValue) * scale; errorWidth > 0) {
            painter.setPen(QPen(theme.text, 1));
            const double y = row.center().y();
            painter.drawLine(QLineF(barRect.right() - errorWidth, y, barRect.right() + errorWidth, y));
            for (const double x : {barRect.right() - errorWidth, barRect.right() + errorWidth})
                painter.drawLine(QLineF(x, y - line * 0.2, x, y + line * 0.2));
        }
        row.translate(0, row.height());
    }
}

} // namespace

std::vector<BarChart> buildBarCharts(const sim::ScenarioComparison &comparison)
{
    const sim::SimulationResult<sim::RunResult> &traffic = comparison.columns[0].trafficRun;
    const QString period = comparison.assumptions.formatValue(Assumption::Years, {});
    std::vector<BarChart> charts{
        {traffic ? Tr::tr("Time: %1").arg(traffic->workload) : Tr::tr("Time"),
         Tr::tr("Differences within the error bar are not significant")},
        {Tr::tr("Training step"), Tr::tr("Compute + exposed communication")},
        {comparison.hasPlaceholderPrices() ? Tr::tr("Cost, at placeholder prices") : Tr::tr("Cost"),
         Tr::tr("Hardware + operating cost over %1").arg(period)}};
    for (const sim::ScenarioEvaluation &column : comparison.columns) {
        charts[0].bars.push_back(createTimeBar(column.name, column.trafficRun));
        charts[1].bars.push_back(createTimeBar(column.name, column.trainingRun));
        Bar &cost = charts[2].bars.emplace_back(Bar{column.name, Tr::tr("not priced")});
        if (sim::isPriced(column)) {
            const sim::TotalCostOfOwnership tco(column, comparison.assumptions);
            cost = {column.name, comparison.formatMoney(tco.total()), tco.hardware.value, tco.total().value};
        }
    }
    return charts;
}

double getBarChartLineCount(const std::vector<BarChart> &charts)
{
    return charts.empty() ? 0 : linesPerHeading + linesPerBar * double(charts[0].bars.size());
}

void paintBarCharts(QPainter &painter, const QRectF &frame, const std::vector<BarChart> &charts, const Theme &theme)
{
    const double gap = 26;
    const double pitch = (frame.width() + gap) / double(charts.size());
    QRectF part(frame.topLeft(), QSizeF(pitch - gap, frame.height()));
    for (const BarChart &chart : charts) {
        paintBarChart(painter, part, chart, theme);
        part.translate(pitch, 0);
    }
}

} // namespace railyard
