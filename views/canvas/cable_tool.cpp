#include "views/canvas/cable_tool.h"

#include "model/cabling/forced_parts.h"
#include "model/plan/labels.h"
#include "views/canvas/canvas.h"
#include "views/canvas/scene_painter.h"

#include <QApplication>
#include <QPainter>

namespace railyard {
namespace {

/// Returns the errors that the new `cable` causes.
std::vector<Finding> findCableErrors(const Plan &plan, CableId cable)
{
    const std::set<CageRef> cages = getCableCages(plan.cables()[cable]);
    std::vector<Finding> findings = inspectReachableCages(plan, cages).findings;
    std::erase_if(findings, [&](const Finding &finding) {
        return finding.severity != Severity::Error ||
               (finding.cables.empty() ? !cages.contains(finding.cages[0])
                                       : !std::ranges::contains(finding.cables, cable));
    });
    return findings;
}

} // namespace

CableTool::CableTool(Canvas &canvas, Origin origin, QPointF pixel, CablePartPtr forcedPart)
    : m_canvas(canvas), m_origin(origin), m_forcedPart(std::move(forcedPart)),
      m_start(canvas.viewport().toPlane(pixel)), m_pointer(pixel)
{
}

CableTool::~CableTool()
{
    m_canvas.highlightPorts({});
}

Result<CableId> CableTool::connectTo(Plan &plan, const Endpoint &target) const
{
    const Catalog &catalog = m_canvas.document().catalog();
    if (const auto *loose = std::get_if<CableEnd>(&m_origin))
        return plugLooseEnd(plan, catalog, *loose, target);
    return connectEnds(plan, catalog, std::get<Endpoint>(m_origin), target, m_forcedPart);
}

bool CableTool::acceptsCable(PortRef port)
{
    const Plan &plan = m_canvas.document().plan();
    const auto *from = std::get_if<Endpoint>(&m_origin);
    if ((from && from->device == port.device) || !isPortFree(plan, port))
        return false;
    const Device &device = plan.devices()[port.device];
    const CageSetup &setup = device.setup(port.cage);
    const void *type = device.part->isPanel() ? static_cast<const void *>(device.part.get())
                                              : device.part->cages[port.cage].type.get();
    const auto [entry, isNew] =
        m_acceptanceCache.try_emplace({type, setup.module.get(), setup.mode ? setup.mode->toString() : QString(),
                                       plan.getPluggedEnds(port.cageRef()).size(), port.port});
    if (isNew) {
        Plan trial = plan;
        const Result<CableId> newCable = connectTo(trial, {port.device, port.cage, port.port});
        entry->second = newCable && findCableErrors(trial, *newCable).empty();
    }
    return entry->second;
}

void CableTool::move(QPointF pixel)
{
    m_pointer = pixel;
    if (!m_isDragging &&
        (pixel - m_canvas.viewport().toScreen(m_start)).manhattanLength() >= QApplication::startDragDistance()) {
        m_isDragging = true;
        m_canvas.highlightPorts([this](PortRef port) { return acceptsCable(port); });
    }
    if (const std::optional<Endpoint> target = m_canvas.findEndpointAt(pixel);
        m_isDragging && std::exchange(m_target, target) != target && target)
        updatePreview();
}

void CableTool::updatePreview()
{
    Plan trial = m_canvas.document().plan();
    m_preview = connectTo(trial, *m_target).and_then([&](CableId id) -> Result<QString> {
        if (const std::vector<Finding> errors = findCableErrors(trial, id); !errors.empty())
            return makeError(Tr::tr("The link would be down. %1").arg(errors[0].problem.text()));
        QStringList endNames;
        for (const std::optional<Socket> &end : trial.cables()[id].ends)
            if (end)
                endNames << formatEndpoint(trial, *end);
        return formatPartNumber(trial.cables()[id]) + '\n' + endNames.join(" – ");
    });
}

void CableTool::release(QPointF pixel)
{
    move(pixel);
    Document &document = m_canvas.document();
    if (const auto *from = std::get_if<Endpoint>(&m_origin); !m_isDragging && from)
        return document.select({.devices = {from->device},
                                .cage = from->cage ? std::optional(CageRef{from->device, *from->cage}) : std::nullopt});
    if (!m_isDragging)
        return document.select({.cables = {std::get<CableEnd>(m_origin).cable}});
    CableId newCable{};
    if (m_target && document.editPlan(Tr::tr("Add cable"), [&](Plan &plan) {
            return connectTo(plan, *m_target).transform([&](CableId id) { newCable = id; });
        }))
        document.select({.cables = {newCable}});
}

void CableTool::paint(const PaintContext &context) const
{
    if (!m_isDragging)
        return;
    QPainter &painter = context.painter;
    const QColor colour = !m_target ? context.theme.accent : m_preview ? context.theme.success : context.theme.error;
    painter.setPen(QPen(colour, 2));
    painter.drawLine(context.view.toScreen(m_start), m_pointer);
    if (!m_target)
        return;
    context.setFont(12);
    const QString text = m_preview ? *m_preview : m_preview.error();
    QRectF labelRect = painter.boundingRect(QRectF(0, 0, 320, 400), Qt::TextWordWrap, text).adjusted(-8, -5, 8, 5);
    labelRect.moveTopLeft(m_pointer + QPointF(14, 18));
    labelRect.moveRight(std::min(labelRect.right(), context.view.frame.right() - 4));
    if (labelRect.bottom() > context.view.frame.bottom())
        labelRect.moveBottom(m_pointer.y() - 18);
    painter.setPen(colour);
    painter.setBrush(context.theme.surface);
    painter.drawRoundedRect(labelRect, 6, 6);
    painter.setPen(context.theme.text);
    painter.drawText(labelRect.adjusted(8, 5, -7, -4), Qt::TextWordWrap, text);
}

} // namespace railyard
