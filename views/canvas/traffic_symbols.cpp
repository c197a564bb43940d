#include "views/canvas/traffic_symbols.h"

#include "views/common/theme.h"

#include <QPainter>

namespace railyard {

std::optional<TrafficSymbol> getTrafficSymbol(sim::LinkCongestionState congestion, bool usesCredits)
{
    switch (congestion) {
    case sim::LinkCongestionState::Queued:
        return TrafficSymbol::Queue;
    case sim::LinkCongestionState::Marked:
        return TrafficSymbol::EcnMark;
    case sim::LinkCongestionState::Paused:
        return usesCredits ? TrafficSymbol::CreditStall : TrafficSymbol::Pause;
    case sim::LinkCongestionState::Dropping:
        return TrafficSymbol::Drop;
    case sim::LinkCongestionState::Faulty:
        return TrafficSymbol::Fault;
    default:
        return std::nullopt;
    }
}

QString toDisplayString(TrafficSymbol symbol)
{
    return std::array{Tr::tr("Queue"),        Tr::tr("ECN marks"), Tr::tr("PFC pause"),
                      Tr::tr("Credit stall"), Tr::tr("Drops"),     Tr::tr("Fault")}[std::size_t(symbol)];
}

void paintSymbol(QPainter &painter, const Theme &theme, TrafficSymbol symbol, QPointF centre, double fill)
{
    const double half = symbolSize / 2;
    const QRectF box(centre - QPointF(half, half), QSizeF(symbolSize, symbolSize));
    const auto drawPolygon = [&](std::initializer_list<QPointF> corners) {
        painter.drawPolygon(QPolygonF(corners).translated(centre));
    };
    const auto drawLine = [&](double x1, double y1, double x2, double y2) {
        painter.drawLine(QLineF(x1, y1, x2, y2).translated(centre));
    };
    painter.setPen(QPen(theme.surface, 1));
    painter.setBrush(theme.text);
    switch (symbol) {
    case TrafficSymbol::Queue: {
        const QRect gauge = box.adjusted(3, -1, -3, 1).toRect();
        painter.fillRect(gauge, theme.text);
        const QRect inside = gauge.adjusted(1, 1, -1, -1);
        painter.fillRect(inside, theme.surface);
        return painter.fillRect(inside.adjusted(0, int(inside.height() * (1 - fill)), 0, 0), theme.warning);
    }
    case TrafficSymbol::EcnMark:
        painter.setBrush(theme.success);
        return drawPolygon({{0, -half}, {half, 0}, {0, half}, {-half, 0}});
    case TrafficSymbol::Pause:
        painter.drawEllipse(box);
        painter.fillRect(QRectF(centre + QPointF(-3, -3.5), QSizeF(2, 7)), theme.surface);
        return painter.fillRect(QRectF(centre + QPointF(1, -3.5), QSizeF(2, 7)), theme.surface);
    case TrafficSymbol::CreditStall:
        painter.drawRoundedRect(box, 2, 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.surface);
        return drawPolygon({{-3.5, -4.5}, {3.5, -4.5}, {-3.5, 4.5}, {3.5, 4.5}});
    case TrafficSymbol::Drop:
        painter.setBrush(theme.error);
        return drawPolygon({{-half, 1 - half}, {half, 1 - half}, {0, half}});
    case TrafficSymbol::Fault:
        painter.setBrush(theme.surface);
        painter.setPen(QPen(theme.error, 2));
        painter.drawEllipse(box.adjusted(1, 1, -1, -1));
        drawLine(-3, -3, 3, 3);
        return drawLine(-3, 3, 3, -3);
    }
}

} // namespace railyard
