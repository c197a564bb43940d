#include "views/inspector/fibre_drawing.h"

#include "model/physical/joint.h"
#include "model/plan/labels.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace railyard {
namespace {

constexpr double bandHeight = 44;
constexpr double jointHeight = 17;
constexpr double mapWidthFraction = 0.5; ///< Fraction of the width for the fibre map; the text takes the rest.

QString formatJoint(const Joint &joint)
{
    if (!joint.plug)
        return joint.isValid() ? QString() : Tr::tr("does not mate");
    if (!joint.mate)
        return joint.isValid() ? toDisplayString(*joint.plug) : Tr::tr("does not mate");
    if (joint.plug->ferrule != joint.mate->ferrule)
        return Tr::tr("%1 on %2").arg(toDisplayString(joint.plug->ferrule), toDisplayString(joint.mate->ferrule));
    QString polish =
        joint.hasPolishMismatch()
            ? Tr::tr("%1 on %2").arg(toDisplayString(joint.plug->polish), toDisplayString(joint.mate->polish))
            : toDisplayString(joint.plug->polish);
    if (!joint.plug->isMpo())
        return polish;
    return polish + " · " +
           (!joint.hasGenderMismatch() ? Tr::tr("male to female")
            : joint.plug->pinned       ? Tr::tr("male to male")
                                       : Tr::tr("female to female"));
}

QString formatCableDetail(const Cable &cable, const Hop &hop)
{
    QStringList fields;
    const QString type = cable.part->getPolarityType();
    if (type.size() == 1)
        fields << (type == "B" ? Tr::tr("Type B, key-up to key-up") : Tr::tr("Type %1, key-up to key-down").arg(type));
    else if (!type.isEmpty())
        fields << type;
    if (cable.part->isSplitter())
        fields << Tr::tr("leg %1").arg(std::max(hop.in.end, hop.out ? hop.out->end : 0));
    const QString run = cable.part->isFibre() ? fibreNames(cable.part->fibre) + ", " + toDisplayString(cable.length)
                                              : toDisplayString(cable.length);
    return (fields.join(", ") + '\n' + run).trimmed();
}

} // namespace

FibreDrawing::FibreDrawing(AnalysisPtr analysis, PhysicalChannel channel)
    : m_analysis(std::move(analysis)), m_channel(std::move(channel))
{
    const LaneTrace &mainTrace = m_channel.primaryTrace();
    m_bands.push_back(createCageBand(mainTrace.origin, false));
    std::optional<Socket> entry = mainTrace.origin;
    for (const Hop &hop : mainTrace.strand.hops) {
        m_bands.push_back(createHopBand(hop, entry));
        if (hop.out)
            entry = hop.isCable() ? m_analysis->plan().cables()[hop.cable].ends[hop.out->end]
                                  : std::optional(Socket{hop.panel.device, hop.panel.cage, hop.out->end});
    }
    if (mainTrace.strand.endsInCage() || mainTrace.strand.termination == Strand::Termination::IncompatiblePlug)
        m_bands.push_back(createCageBand(mainTrace.strand.socket, true));
}

double FibreDrawing::height() const
{
    return bandRect(m_bands.size() - 1).bottom() + 2;
}

FibreDrawing::Band FibreDrawing::createHopBand(const Hop &hop, std::optional<Socket> entry) const
{
    const Plan &plan = m_analysis->plan();
    const Joint joint(plan, *entry, *plan.findCableEnd(*entry));
    Band band{.joint = formatJoint(joint), .isJointValid = joint.isValid()};
    if (hop.isCable()) {
        const Cable &cable = plan.cables()[hop.cable];
        band.title = formatPartNumber(cable);
        band.detail = formatCableDetail(cable, hop);
        band.positionsIn = cable.part->wiring.positionCount(hop.in.end);
        band.positionsOut = cable.part->wiring.positionCount(hop.out ? hop.out->end : hop.in.end);
        if (joint.coupled)
            band.joint.clear(); // A coupler is one joint, named above it.
        return band;
    }
    const PanelUnit &unit = plan.devices()[hop.panel.device].part->panelUnit;
    band.title = formatEndpoint(plan, hop.panel);
    band.detail = !unit.keying                     ? Tr::tr("Cassette")
                  : unit.keying == Keying::Opposed ? Tr::tr("Adapter, key-up to key-down")
                                                   : Tr::tr("Adapter, key-up to key-up");
    band.positionsIn = getPositionCount(joint.plug->ferrule);
    band.positionsOut = unit.keying || !hop.out ? band.positionsIn : unit.wiring.positionCount(hop.out->end);
    return band;
}

FibreDrawing::Band FibreDrawing::createCageBand(Socket socket, bool isFar) const
{
    const Plan &plan = m_analysis->plan();
    const Device &device = plan.devices()[socket.device];
    Band band{.title = formatEndpoint(plan, socket), .detail = device.part->id};
    if (const std::optional<PortRef> port = isFar ? m_channel.far() : m_channel.near)
        band.title = formatEndpoint(plan, *port);
    if (const std::optional<CableEnd> end = plan.findCableEnd(socket); end && isFar) {
        const Joint joint(plan, socket, *end);
        band.joint = formatJoint(joint);
        band.isJointValid = joint.isValid();
    }
    if (device.part->isPanel())
        return band;
    if (const CageView cage(plan, socket.cageRef()); cage.plug) {
        band.detail = cage.module ? cage.module->id : toDisplayString(cage.plug->shell);
        band.positionsIn = band.positionsOut =
            cage.module ? getPositionCount(cage.module->connector.ferrule) : cage.plug->lanes;
    }
    return band;
}

QRectF FibreDrawing::bandRect(std::size_t index) const
{
    return {0.5, 0.5 + double(index) * (bandHeight + jointHeight), m_width - 1.0, bandHeight};
}

double FibreDrawing::getPositionX(int position, int positions) const
{
    const double availableWidth = m_width * mapWidthFraction - 8;
    const double pitch = std::min(22.0, availableWidth / std::max(1, positions));
    return 4 + availableWidth / 2 + (position - (positions - 1) / 2.0) * pitch;
}

void FibreDrawing::paintBand(QPainter &painter, std::size_t index) const
{
    const Theme &theme = *m_theme;
    const Band &band = m_bands[index];
    const QRectF frame = bandRect(index);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(frame, 4, 4);

    const auto drawText = [&](const QString &text, double top, double height, const QColor &colour, bool bold) {
        QFont small = painter.font();
        small.setPixelSize(11);
        small.setWeight(bold ? QFont::DemiBold : QFont::Normal);
        painter.setFont(small);
        painter.setPen(colour);
        const QRectF line(m_width * mapWidthFraction + 2, top, m_width * (1 - mapWidthFraction) - 5, height);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, int(line.width())));
    };
    const QStringList details = band.detail.split('\n');
    double top = frame.center().y() - 6.5 * double(1 + details.size());
    drawText(band.title, top, 13, theme.text, true);
    for (const QString &detail : details)
        drawText(detail, top += 13, 13, theme.mutedText, false);
    drawText(band.joint, frame.top() - jointHeight, jointHeight, band.isJointValid ? theme.mutedText : theme.error,
             !band.isJointValid);

    painter.setPen(Qt::NoPen);
    painter.setBrush(band.isJointValid ? theme.wire : theme.error);
    for (int position = 0; index > 0 && position < band.positionsIn; ++position)
        painter.drawEllipse(QPointF(getPositionX(position, band.positionsIn), frame.top() - jointHeight / 2), 1.6, 1.6);
}

/// Each position's number, and T or R with its lane where the module uses it.
void FibreDrawing::paintPositions(QPainter &painter, Socket socket, std::size_t band) const
{
    if (m_bands[band].positionsIn == 0)
        return;
    const CageView cage(m_analysis->plan(), socket.cageRef());
    const int count = m_bands[band].positionsIn;
    const int pairs = cage.module ? cage.module->lanesPerConnector() / cage.module->wavelengths : 0;
    QFont tiny = painter.font();
    tiny.setWeight(QFont::Normal);
    tiny.setPixelSize(count > 12 ? 8 : 9);
    painter.setFont(tiny);
    for (int position = 0; position < count; ++position) {
        const int pair = std::min(position, count - 1 - position);
        const QString role = pair >= pairs      ? QString()
                             : position == pair ? Tr::tr("T", "transmitter")
                                                : Tr::tr("R", "receiver");
        const auto getCellRect = [&](int row) {
            return QRectF(getPositionX(position, count) - 10,
                          bandRect(band).top() + (band == 0 ? 3 + 12 * row : 29 - 12 * row), 20, 12);
        };
        painter.setPen(m_theme->mutedText);
        painter.drawText(getCellRect(0), Qt::AlignCenter, toDisplayString(position + 1));
        painter.setPen(m_theme->text);
        painter.drawText(getCellRect(1), Qt::AlignCenter,
                         role.isEmpty() ? role
                         : count > 12   ? role
                                        : role + toDisplayString(pair + 1));
    }
}

void FibreDrawing::paintLaneTrace(QPainter &painter, const LaneTrace &trace) const
{
    const Theme &theme = *m_theme;
    const LaneTrace &mainTrace = m_channel.primaryTrace();
    if (trace.origin != mainTrace.origin)
        return;
    QPainterPath path({getPositionX(trace.originPosition, m_bands[0].positionsOut), bandRect(0).bottom() - 14});
    bool followsMainTrace = true;
    for (qsizetype index = 0;
         followsMainTrace && index < std::min(trace.strand.hops.size(), mainTrace.strand.hops.size()); ++index) {
        const Hop &hop = trace.strand.hops[index];
        const Band &band = m_bands[index + 1];
        const QRectF frame = bandRect(index + 1);
        const QPointF in(getPositionX(hop.in.position, band.positionsIn), frame.top());
        path.lineTo(in);
        followsMainTrace =
            hop.out && mainTrace.strand.hops[index].out && hop.out->end == mainTrace.strand.hops[index].out->end;
        const QPointF out = followsMainTrace
                                ? QPointF(getPositionX(hop.out->position, band.positionsOut), frame.bottom())
                                : QPointF(in.x(), frame.center().y());
        path.cubicTo({in.x(), frame.center().y()}, {out.x(), frame.center().y()}, out);
    }
    if (followsMainTrace && trace.strand.endsInCage())
        path.lineTo(path.currentPosition().x(), bandRect(m_bands.size() - 1).top() + 7);
    const QColor colour = trace.isTransmit ? theme.getRailColour(trace.lane - m_channel.lanes.first) : theme.border;
    painter.strokePath(path, QPen(colour, trace.isTransmit ? 2 : 1.2));
    if (!trace.isTransmit)
        return;

    const QPointF end = path.currentPosition();
    const bool arrives = followsMainTrace && trace.farPort && !trace.hasPolarityError;
    painter.setPen(arrives ? QPen(Qt::NoPen) : QPen(theme.error, 2));
    painter.setBrush(colour);
    if (arrives)
        return painter.drawPolygon(QPolygonF({end + QPointF(-4, 0), end + QPointF(4, 0), end + QPointF(0, 7)}));
    painter.drawLine(end + QPointF(-3.5, -1), end + QPointF(3.5, 6));
    painter.drawLine(end + QPointF(-3.5, 6), end + QPointF(3.5, -1));
}

void FibreDrawing::paint(QPainter &painter, double width, const Theme &theme)
{
    m_width = width;
    m_theme = &theme;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_bands.size(); ++index)
        paintBand(painter, index);
    const LaneTrace &mainTrace = m_channel.primaryTrace();
    paintPositions(painter, mainTrace.origin, 0);
    if (mainTrace.strand.endsInCage())
        paintPositions(painter, mainTrace.strand.socket, m_bands.size() - 1);
    for (const bool transmits : {false, true})
        for (const LaneTrace &trace : m_channel.traces)
            if (trace.isTransmit == transmits)
                paintLaneTrace(painter, trace);
}

} // namespace railyard
