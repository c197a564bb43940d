#pragma once

#include "sim/studies/scenario_comparison.h"

class QPainter;
class QRectF;

// Bar charts that summarise a comparison, for the window and for print.
namespace railyard {

struct Theme;

struct Bar {
    QString name;
    QString text;
    double solidValue = 0;  ///< Length of the bar's first, solid segment.
    double totalValue = 0;  ///< Total length; the part beyond solidValue is drawn lighter.
    double errorMargin = 0; ///< Half the width of the error bar.
};

struct BarChart {
    QString title;
    QString legend; ///< Explains the segments and the error bar.
    std::vector<Bar> bars;
};

/// Returns the charts of workload time, training step time and cost.
std::vector<BarChart> buildBarCharts(const sim::ScenarioComparison &comparison);

/// Returns the height of `charts` in lines of the painter's font.
double getBarChartLineCount(const std::vector<BarChart> &charts);
/// Paints `charts` side by side.
void paintBarCharts(QPainter &painter, const QRectF &frame, const std::vector<BarChart> &charts, const Theme &theme);

} // namespace railyard
