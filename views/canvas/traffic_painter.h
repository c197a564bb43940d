#pragma once

#include "views/canvas/scene_painter.h"

namespace railyard {

/// Replaces paintWires() during a playback: a lane for each direction, with arrows, queues and symbols.
void paintTraffic(const PaintContext &context, const std::function<void()> &paintDevices);

/// Returns the margins for the caption above the view's frame and the legend below it, at `textScale`.
QMarginsF getTrafficMargins(double textScale);
void paintTrafficCaption(const PaintContext &context);
void paintTrafficLegend(const PaintContext &context);

/// Returns the pixels between arrows, which decrease with `load`; 0 for no arrows.
int getArrowSpacing(float load);

} // namespace railyard
