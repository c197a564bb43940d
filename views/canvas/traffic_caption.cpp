// The caption above a playback and the legend below it.
#include "views/canvas/traffic_painter.h"
#include "views/canvas/traffic_symbols.h"

#include <QPainter>

namespace railyard {
namespace {

constexpr double captionLineHeight = 19;

void drawElidedText(const PaintContext &context, const QRectF &box, const QString &text, const QColor &colour)
{
    context.painter.setPen(colour);
    context.painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                             context.painter.fontMetrics().elidedText(text, Qt::ElideRight, int(box.width())));
}

} // namespace

QMarginsF getTrafficMargins(double textScale)
{
    return {0, 2 * captionLineHeight * textScale + 10, 0, captionLineHeight * textScale + 2};
}

void paintTrafficCaption(const PaintContext &context)
{
    QPainter &painter = context.painter;
    const Theme &theme = context.theme;
    const TrafficMarks &traffic = context.overlays.traffic;
    const sim::RunResult &result = traffic.run()->result;
    const QRectF outerFrame = context.view.frame.marginsAdded(getTrafficMargins(context.textScale));
    const QRectF band(outerFrame.topLeft(), context.view.frame.topRight());
    const double progress = std::min(1.0, traffic.frame().time.value / result.time.value);
    painter.fillRect(band, theme.surface);
    painter.fillRect(QRectF(band.left(), band.bottom() - 4, band.width(), 4), theme.border);
    painter.fillRect(QRectF(band.left(), band.bottom() - 4, band.width() * progress, 4),
                     progress < 1 ? theme.accent : theme.success);

    QRectF line(band.left() + 10, band.top() + 3, band.width() - 20, captionLineHeight * context.textScale);
    context.setFont(13 * context.textScale, true);
    const QString clock = toDisplayString(std::min(traffic.frame().time, result.time));
    painter.setPen(theme.text);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, clock);
    const QString title = result.errorEstimate.isValidated ? traffic.run()->title
                                                           : Tr::tr("%1 · not validated").arg(traffic.run()->title);
    drawElidedText(context, line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(clock) - 10, 0), title,
                   theme.text);

    line.translate(0, line.height());
    const QString &raceStatus = traffic.frame().raceStatus;
    if (!raceStatus.isEmpty()) {
        drawElidedText(context, line, raceStatus, progress < 1 ? theme.warning : theme.success);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(raceStatus) + 12);
    }
    context.setFont(12 * context.textScale);
    if (progress < 1)
        drawElidedText(context, line, traffic.describeState(), theme.mutedText);
}

void paintTrafficLegend(const PaintContext &context)
{
    QPainter &painter = context.painter;
    const Theme &theme = context.theme;
    const sim::PlaybackRun &run = *context.overlays.traffic.run();
    const QRectF outerFrame = context.view.frame.marginsAdded(getTrafficMargins(context.textScale));
    QRectF remainingArea(context.view.frame.bottomLeft(), outerFrame.bottomRight());
    painter.fillRect(remainingArea, theme.canvas);
    remainingArea.setLeft(remainingArea.left() + 10);
    context.setFont(11 * context.textScale);
    const auto drawLabel = [&](const QString &text, double gap) {
        drawElidedText(context, remainingArea, text, theme.mutedText);
        remainingArea.setLeft(remainingArea.left() + painter.fontMetrics().horizontalAdvance(text) + gap);
    };
    const double y = std::round(remainingArea.center().y());
    drawLabel(Tr::tr("Idle"), 4);
    constexpr int rampSteps = 8;
    for (int step = 0; step <= rampSteps; ++step) {
        painter.fillRect(QRectF(remainingArea.left(), y - 2, 8, 4), theme.getLoadColour(double(step) / rampSteps));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.getLoadColour(double(step) / rampSteps));
        if (step == 2 || step == 5 || step >= 7) // Closer with more load, as on the links.
            painter.drawPolygon(
                QPolygonF({{remainingArea.left(), y}, {remainingArea.left() + 8, y}, {remainingArea.left(), y + 7}}));
        remainingArea.setLeft(remainingArea.left() + 8);
    }
    remainingArea.setLeft(remainingArea.left() + 4);
    drawLabel(Tr::tr("Saturated"), 14);
    for (int congestion = 0; congestion <= int(sim::LinkCongestionState::Faulty); ++congestion)
        if (const std::optional<TrafficSymbol> sign =
                getTrafficSymbol(sim::LinkCongestionState(congestion), run.trace().usesCredits);
            sign && run.summary.hasCongestionState(sim::LinkCongestionState(congestion))) {
            paintSymbol(painter, theme, *sign, {remainingArea.left() + symbolSize / 2, y});
            remainingArea.setLeft(remainingArea.left() + symbolSize + 4);
            drawLabel(toDisplayString(*sign), 10);
        }
    if (const QString note = Tr::tr("A bundle shows its worst link");
        painter.fontMetrics().horizontalAdvance(note) < remainingArea.width())
        drawLabel(note, 0);
}

} // namespace railyard
