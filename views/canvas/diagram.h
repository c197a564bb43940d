#pragma once

#include "model/analysis/analysis.h"

#include <QRectF>

class QPainter;

namespace railyard {

class PageFlow;

/// Draws the whole plan as the canvas shows it, in the light theme, fitted into the frame. The painter's unit should
/// be about a screen pixel or a point. Needs no widget, and may run on any thread.
void paintDiagram(QPainter &painter, const QRectF &frame, const Analysis &analysis);

/// The topology as the canvas shows it, on the rest of the page unless a height is given.
void addDiagram(PageFlow &flow, const AnalysisPtr &analysis, std::optional<double> height = {});

} // namespace railyard
