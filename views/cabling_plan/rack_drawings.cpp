#include "model/layout/floor_edits.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/rules/rack_load.h"
#include "views/cabling_plan/print_colors.h"
#include "views/cabling_plan/sections.h"
#include "views/racks/floor_painter.h"

namespace railyard {
namespace {

void paintScaleBar(QPainter &painter, const QPointF &start, double pixelsPerMillimetre)
{
    constexpr double minBarLength = 60;
    Millimetres length = metres(1);
    while (double(length.value) * pixelsPerMillimetre < minBarLength)
        length = length * 2;
    const QRectF bar(start, QSizeF(double(length.value) * pixelsPerMillimetre, 3));
    painter.fillRect(bar, monochrome::black);
    monochrome::drawText(painter, {bar.right() + 6, bar.top() - 5, 100, 13}, toDisplayString(length), PrintRole::Cell,
                         Qt::AlignLeft);
}

void paintRackFootprint(QPainter &painter, const QRectF &box, const Rack &rack, bool isCovered)
{
    monochrome::drawBox(painter, box, rack.isForNetwork ? monochrome::shade : QColor(Qt::white),
                        isCovered ? monochrome::black : monochrome::lightGrey);
    painter.save();
    painter.translate(box.center());
    painter.rotate(-90);
    QRectF line(0, 0, box.height() * 0.92, box.width() * 0.9);
    line.moveCenter({});
    monochrome::drawText(painter, line, rack.name, isCovered ? PrintRole::CellHeading : PrintRole::Cell,
                         Qt::AlignHCenter, isCovered ? monochrome::black : monochrome::grey);
    painter.restore();
}

void paintHall(QPainter &painter, const QRectF &frame, const Plan &plan, int hall,
               const std::set<RackId> &includedRacks)
{
    constexpr double margin = 600;
    constexpr double maxScale = 0.08; // Pixels to the millimetre.
    constexpr double scaleBarHeight = 24;
    const QRectF area = computeFloorArea(plan, hall).adjusted(-margin, -margin, margin, margin);
    const double scale =
        std::min({maxScale, frame.width() / area.width(), (frame.height() - scaleBarHeight) / area.height()});
    const QTransform toPage =
        QTransform::fromTranslate(frame.left(), frame.top()).scale(scale, scale).translate(-area.left(), -area.top());
    std::set<Millimetres> rows;
    for (const Rack &rack : plan.racks())
        if (rack.hall == hall)
            rows.insert(rack.y);
    painter.setPen(QPen(monochrome::grey, 1.5, Qt::DashLine));
    for (const Millimetres y : rows)
        painter.drawLine(toPage.map(QLineF(area.left(), double(y.value), area.right(), double(y.value))));
    for (const Millimetres x : plan.header.halls[hall].crossTrays)
        painter.drawLine(toPage.map(QLineF(double(x.value), area.top(), double(x.value), area.bottom())));
    for (const Rack &rack : plan.racks())
        if (rack.hall == hall)
            paintRackFootprint(painter, toPage.mapRect(getRackFootprint(rack)), rack, includedRacks.contains(rack.id));
    paintScaleBar(painter, toPage.mapRect(area).bottomLeft() + QPointF(0, scaleBarHeight / 2), scale);
}

void paintMountedDevice(QPainter &painter, const QRectF &box, const FilteredPlan &filteredPlan, const Device &device)
{
    const bool isNew = filteredPlan.matchesPhaseAndNetwork(device) && device.phase != BuildPhase::Installed;
    const QColor colour = isNew ? monochrome::black : monochrome::grey;
    monochrome::drawBox(painter, box, device.part->isHost() ? QColor(Qt::white) : monochrome::shade, colour);
    const QRectF inner = box.adjusted(3, 0.5, -3, -0.5);
    const PrintRole style = isNew ? PrintRole::CellHeading : PrintRole::Cell;
    constexpr double lineHeight = 12;
    if (inner.height() < 2 * lineHeight) {
        const double split = inner.width() * 0.62;
        monochrome::drawText(painter, inner.adjusted(0, 0, split - inner.width() - 3, 0), device.name, style,
                             Qt::AlignLeft, colour);
        return monochrome::drawText(painter, inner.adjusted(split, 0, 0, 0),
                                    device.part->isKnown() ? device.part->id : QString(), PrintRole::Cell,
                                    Qt::AlignRight, colour);
    }
    const QRectF upper(inner.left(), inner.center().y() - lineHeight, inner.width(), lineHeight);
    monochrome::drawText(painter, upper, device.name, style, Qt::AlignHCenter, colour);
    monochrome::drawText(painter, upper.translated(0, lineHeight), getModelName(*device.part), PrintRole::Cell,
                         Qt::AlignHCenter, colour);
}

void paintElevation(QPainter &painter, const QRectF &column, double unitHeight, const FilteredPlan &filteredPlan,
                    const Rack &rack, const RackLoad &load)
{
    constexpr double rulerWidth = 18;
    constexpr double lineHeight = 15;
    const auto getUnitRect = [&](int lowestUnit, int units) {
        return QRectF(column.left() + rulerWidth, column.bottom() - (lowestUnit - 1 + units) * unitHeight,
                      column.width() - rulerWidth, units * unitHeight);
    };
    const QRectF frame = getUnitRect(1, rack.unitCount);
    const QRectF line(frame.left(), frame.top() - lineHeight - 2, frame.width(), lineHeight);
    monochrome::drawText(painter, line.translated(0, -lineHeight), formatRackTitle(filteredPlan.plan(), rack),
                         PrintRole::Subheading, Qt::AlignLeft);
    monochrome::drawText(painter, line, formatRackPower(load), PrintRole::Cell, Qt::AlignLeft);
    for (int unit = 1; unit <= rack.unitCount; ++unit) {
        const QRectF slot = getUnitRect(unit, 1);
        const bool isBlocked = std::ranges::binary_search(rack.blockedUnits, unit);
        monochrome::drawBox(painter, slot, Qt::NoBrush, monochrome::lightGrey);
        monochrome::drawText(painter, {column.left(), slot.top(), rulerWidth - 3, unitHeight}, QString::number(unit),
                             PrintRole::Cell, Qt::AlignRight, monochrome::grey);
        if (isBlocked)
            monochrome::drawText(painter, slot, Tr::tr("blocked"), PrintRole::Cell, Qt::AlignHCenter, monochrome::grey);
    }
    monochrome::drawBox(painter, frame);
    for (const DeviceId id : load.devices)
        if (const Device &device = filteredPlan.plan().devices()[id];
            device.part->rackUnits > 0 && getTopUnit(device) <= rack.unitCount)
            paintMountedDevice(painter, getUnitRect(device.rackPosition->unit, device.part->rackUnits), filteredPlan,
                               device);
}

} // namespace

void addFloorPlan(PageFlow &flow, const FilteredPlanPtr &filteredPlan)
{
    const std::vector<RackId> racks = filteredPlan->listRacks();
    std::set<int> halls;
    for (const RackId rack : racks)
        halls.insert(filteredPlan->plan().racks()[rack].hall);
    for (const int hall : halls) {
        if (hall == *halls.begin())
            flow.startHeadedSection(toDisplayString(PlanSection::FloorPlan), PageFlow::Content::Drawings);
        flow.startPart(getHallName(filteredPlan->plan(), hall), flow.body().height() / 2);
        flow.addText(Tr::tr("Top view. Dashed lines are cable trays, and shaded racks are network racks."));
        flow.addFigure([filteredPlan, hall, includedRacks = std::set(racks.begin(), racks.end())](QPainter &painter,
                                                                                                  const QRectF &frame) {
            paintHall(painter, frame, filteredPlan->plan(), hall, includedRacks);
        });
    }
}

void addElevations(PageFlow &flow, const FilteredPlanPtr &filteredPlan)
{
    const std::vector<RackId> racks = filteredPlan->listRacks();
    if (racks.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::Elevations), PageFlow::Content::Drawings);
    flow.addText(Tr::tr(
        "Devices to mount are in bold. The others are already installed or outside the scope of this document."));
    const auto loads = std::make_shared<const RackLoads>(computeRackLoads(filteredPlan->plan()));
    constexpr double minColumnWidth = 195;
    const auto perPage = std::size_t(flow.body().width() / minColumnWidth);
    for (std::size_t first = 0; first < racks.size(); first += perPage) {
        if (first > 0)
            flow.startPage();
        const std::span part = std::span(racks).subspan(first, std::min(perPage, racks.size() - first));
        flow.addFigure([filteredPlan, loads, perPage,
                        pageRacks = std::vector(part.begin(), part.end())](QPainter &painter, const QRectF &frame) {
            constexpr double headingHeight = 34;
            constexpr double gap = 14;
            int maxUnits = 42;
            for (const RackId rack : pageRacks)
                maxUnits = std::max(maxUnits, filteredPlan->plan().racks()[rack].unitCount);
            QRectF column(frame.topLeft(), QSizeF((frame.width() + gap) / double(perPage) - gap, frame.height()));
            for (const RackId rack : pageRacks) {
                paintElevation(painter, column, (frame.height() - headingHeight) / maxUnits, *filteredPlan,
                               filteredPlan->plan().racks()[rack], (*loads)[rack]);
                column.translate(column.width() + gap, 0);
            }
        });
    }
}

} // namespace railyard
