#include "views/canvas/scene_painter.h"

#include "model/plan/labels.h"
#include "views/canvas/centred_text.h"
#include "views/canvas/strokes.h"

#include <QPainter>
#include <QRegularExpression>

namespace railyard {
namespace {

// Minimum card widths, in pixels, at which each detail is drawn.
constexpr double widthForNumber = 26;
constexpr double widthForName = 44;
constexpr double widthForPorts = 56;
constexpr double widthForModel = 128;

TrafficMarks::Lane getEgressLane(const PaintContext &context, PortRef port)
{
    const Scene::Wire *wire = context.scene.findWireAt(port);
    return wire ? context.overlays.traffic.computeLane({.index = int(wire - context.scene.wires().data())},
                                                       wire->ends[0].device == port.device)
                : TrafficMarks::Lane();
}

QColor getPortColour(const PaintContext &context, PortRef port)
{
    const Theme &theme = context.theme;
    if (context.overlays.acceptsCable)
        return context.overlays.acceptsCable(port) ? theme.success : theme.window;
    const Scene::Wire *wire = context.scene.findWireAt(port);
    if (!wire)
        return context.scene.plan().devices()[port.device].setup(port.cage).module
                   ? theme.border.darker(theme.isDark ? 70 : 115)
                   : theme.border.lighter(theme.isDark ? 100 : 106);
    if (wire->state != Scene::State::Up)
        return wire->state == Scene::State::Down ? theme.error : theme.warning;
    if (context.overlays.traffic.isActive())
        return showsPorts(context.view) ? theme.getLoadColour(getEgressLane(context, port).state.peakLoad) : theme.wire;
    if (const DifferenceMarks &marks = context.overlays.difference; marks.overlay) {
        const std::optional<RowChange> change = marks.wires[wire - context.scene.wires().data()];
        return change ? getChangeColour(theme, *change) : theme.wire;
    }
    return context.getLegendColour(wire->colour);
}

void labelPort(const PaintContext &context, const Device &device, PortRef port, const QRectF &area, const QColor &fill)
{
    QPainter &painter = context.painter;
    painter.setPen(fill.lightness() < 165 && qGray(fill.rgb()) < 165 ? Qt::white : QColor(0x1c2330));
    QString name =
        device.part->isPanel() ? QString::number(port.cage + 1) : formatPortName(device, port.cage, port.port);
    context.setFont(std::clamp(area.height() * 0.3, 9.0, 13.0));
    if (const CentredText large(painter, name); large.size().width() < area.width() - 2)
        return large.drawAt(area.center());
    context.setFont(8);
    const CentredText small(painter, name);
    if (small.size().width() < area.width() - 2)
        return small.drawAt(area.center());
    if (small.size().width() < area.height() - 2 && small.size().height() < area.width() + 2) {
        painter.save();
        painter.translate(area.center());
        painter.rotate(-90);
        small.drawAt({});
        painter.restore();
    } else if (const std::optional<int> rail =
                   device.part->isHost() ? findRail(context.scene.plan(), port) : std::nullopt) {
        context.setFont(std::clamp(area.height() * 0.3, 9.0, 13.0));
        CentredText(painter, QString::number(*rail)).drawAt(area.center());
    }
}

void paintBadge(const PaintContext &context, const QRectF &card, Severity severity)
{
    const double radius = std::clamp(card.height() * 0.14, 3.0, 9.0);
    const QPointF centre = card.topRight() + QPointF(-radius / 3, radius / 3);
    context.painter.setPen(Qt::NoPen);
    context.painter.setBrush(context.theme.getSeverityColour(severity));
    context.painter.drawEllipse(centre, radius, radius);
    if (radius < 6)
        return;
    context.setFont(radius * 1.5, true);
    context.painter.setPen(context.theme.surface);
    context.painter.drawText(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), Qt::AlignCenter,
                             severity == Severity::Error ? "×" : "!");
}

void paintCaption(const PaintContext &context, const Device &device, QRectF area, double cardWidth)
{
    QPainter &painter = context.painter;
    const auto drawCaptionLine = [&](const QString &text, const QColor &colour, Qt::TextElideMode elide,
                                     const QRectF &line) {
        painter.setPen(colour);
        CentredText(painter, text, int(std::lround(line.width())), elide).drawAt(line.center());
    };
    const double size = std::clamp(cardWidth * 0.078, 10.0, 26.0);
    if (cardWidth >= widthForModel) {
        context.setFont(std::max(9.0, size * 0.78));
        drawCaptionLine(getModelName(*device.part), context.theme.mutedText, Qt::ElideRight,
                        area.adjusted(0, area.height() * 0.52, 0, -area.height() * 0.04));
        area.adjust(0, area.height() * 0.1, 0, -area.height() * 0.44);
    }
    context.setFont(size, true);
    // Names mostly differ at their ends.
    drawCaptionLine(device.name, context.theme.text, Qt::ElideMiddle, area);
}

} // namespace

void paintFaceplate(const PaintContext &context, const Device &device, const QRectF &frame)
{
    QPainter &painter = context.painter;
    const Faceplate faceplate(device, frame);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int cage = 0; cage < device.part->slotCount(); ++cage) {
        const int ports = faceplate.cageRect(cage).width() < 5 ? 1 : faceplate.portCount(cage);
        for (int port = 0; port < ports; ++port) {
            QRectF area = ports == 1 ? faceplate.cageRect(cage) : faceplate.portRect(cage, port);
            if (port + 1 < ports && area.width() > 4)
                area.setRight(area.right() - 1);
            const QColor fill = getPortColour(context, {device.id, cage, port});
            painter.fillRect(area, fill);
            if (context.overlays.traffic.isActive() && showsPorts(context.view))
                painter.fillRect(
                    area.adjusted(0,
                                  area.height() * (1 - getEgressLane(context, {device.id, cage, port}).queueFraction),
                                  -area.width() / 2, 0),
                    context.theme.warning);
            if (area.width() >= 12 && area.height() >= 13)
                labelPort(context, device, {device.id, cage, port}, area, fill);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<CageRef> selectedCage = context.overlays.selection.cage;
        selectedCage && selectedCage->device == device.id) {
        painter.setPen(QPen(context.theme.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(faceplate.cageRect(selectedCage->cage).adjusted(-1, -1, 1, 1));
    }
}

void paintDevice(const PaintContext &context, const Device &device)
{
    QPainter &painter = context.painter;
    const QRectF card = context.view.toScreen(context.scene.cardRect(device.id));
    const bool isSelected = context.overlays.selection.devices.contains(device.id);
    const std::optional<Severity> worstSeverity = context.scene.worstSeverity(device.id);
    const QColor edge = isSelected                ? context.theme.accent
                        : device.part->isSwitch() ? context.theme.wire
                                                  : context.theme.border.darker(context.theme.isDark ? 85 : 112);
    if (card.width() < widthForName) {
        const QRect pixels = card.toRect();
        painter.fillRect(pixels, worstSeverity && !isSelected ? context.theme.getSeverityColour(*worstSeverity) : edge);
        if (!device.part->isSwitch() && !isSelected && !worstSeverity)
            painter.fillRect(pixels.adjusted(1, 1, -1, -1), context.theme.surface);
        if (card.width() >= widthForNumber) {
            static const QRegularExpression lastNumber(R"((\d{1,4})\D*$)");
            context.setFont(std::min(11.0, card.height() - 2));
            painter.setPen(device.part->isSwitch() || isSelected || worstSeverity ? context.theme.surface
                                                                                  : context.theme.mutedText);
            CentredText(painter, lastNumber.match(device.name).captured(1)).drawAt(card.center());
        }
        return;
    }
    painter.setPen(QPen(edge, isSelected ? 2 : 1));
    painter.setBrush(context.theme.surface);
    const double radius = std::min(8.0, card.height() * 0.09);
    painter.drawRoundedRect(QRectF(card.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    QRectF caption = card.adjusted(2, 0, -2, 0);
    if (card.width() >= widthForPorts) {
        const QRectF frame = getFaceplateFrame(*device.part, card);
        paintFaceplate(context, device, frame);
        if (device.part->isHost())
            caption.setTop(frame.bottom());
        else
            caption.setBottom(frame.top());
    }
    paintCaption(context, device, caption, card.width());
    if (worstSeverity)
        paintBadge(context, card, *worstSeverity);
}

} // namespace railyard
