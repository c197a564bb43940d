#pragma once

#include "sim/trace/trace_summary.h"

#include <QPointF>

class QPainter;

// Congestion symbols. Each has a distinct shape, so that none depends on its colour.
namespace railyard {

struct Theme;

enum class TrafficSymbol : std::uint8_t { Queue, EcnMark, Pause, CreditStall, Drop, Fault };

inline constexpr double symbolSize = 14;

/// Returns nullopt for a link that is only fully utilised.
std::optional<TrafficSymbol> getTrafficSymbol(sim::LinkCongestionState congestion, bool usesCredits);
QString toDisplayString(TrafficSymbol symbol);
/// `fill` is the queue occupancy, from 0 to 1.
void paintSymbol(QPainter &painter, const Theme &theme, TrafficSymbol symbol, QPointF centre, double fill = 0.6);

} // namespace railyard
