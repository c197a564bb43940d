#include "views/cabling_plan/cabling_plan.h"

#include "model/layout/floor_edits.h"
#include "model/plan/labels.h"
#include "views/canvas/diagram.h"
#include "views/pdf/paged_pdf.h"
#include "views/pdf/report_sections.h"

#include <QPainter>

namespace railyard {
namespace {

void addCover(PageFlow &flow, const FilteredPlan &filteredPlan, const std::set<PlanSection> &omitted)
{
    const Letterhead letterhead = Letterhead::fromAnalysis(*filteredPlan.analysis());
    flow.startSection(Tr::tr("Cabling plan"));
    flow.addSpace(flow.body().height() / 5);
    flow.addText(Tr::tr("Cabling plan"), PrintRole::Heading);
    flow.addText(letterhead.title, PrintRole::Title);
    flow.addSpace(flow.body().height() / 20);
    PrintTable properties{
        {{}, {}},
        {{Tr::tr("Revision"), letterhead.revision},
         {Tr::tr("Date"), QDate::currentDate().toString(Qt::ISODate)},
         {Tr::tr("Scope"), filteredPlan.formatScope().isEmpty() ? Tr::tr("The whole plan")
                                                                : Tr::tr("Only %1").arg(filteredPlan.formatScope())}}};
    QStringList omittedNames;
    for (const PlanSection section : omitted)
        omittedNames << toDisplayString(section);
    if (!omittedNames.isEmpty())
        properties.rows.push_back({Tr::tr("Omitted sections"), omittedNames.join(", ")});
    if (letterhead.openErrorCount > 0)
        properties.rows.push_back(
            {Tr::tr("Draft"), Tr::tr("The plan has %Ln open error(s). Do not order or install from it.", nullptr,
                                     letterhead.openErrorCount)});
    flow.addTable(properties, PrintRole::Body);

    PrintTable history{{{Tr::tr("Revision")}, {Tr::tr("Issued")}, {Tr::tr("Note")}}};
    for (const Revision &revision : filteredPlan.plan().header.documents->revisions)
        history.rows.push_back({revision.name, revision.date.toString(Qt::ISODate), revision.note});
    if (!history.rows.empty())
        flow.addTable(history);
}

void addPlanSection(PageFlow &flow, const FilteredPlanPtr &filteredPlan, PlanSection section)
{
    constexpr double cutSheetsStart = 0.1; // Cut sheets take nearly all of the layout time.
    constexpr double cutSheetsEnd = 0.9;
    switch (section) {
    case PlanSection::Assumptions:
        flow.startSection(toDisplayString(section));
        addTotals(flow, *filteredPlan->analysis());
        return addAssumptions(flow, *filteredPlan->analysis());
    case PlanSection::Diagram:
        flow.startHeadedSection(toDisplayString(section), PageFlow::Content::Drawings);
        return addDiagram(flow, filteredPlan->analysis());
    case PlanSection::FloorPlan:
        return addFloorPlan(flow, filteredPlan);
    case PlanSection::Elevations:
        return addElevations(flow, filteredPlan);
    case PlanSection::Faceplates:
        return addFaceplates(flow, filteredPlan);
    case PlanSection::CutSheets:
        return addCutSheets(flow, *filteredPlan, cutSheetsStart, cutSheetsEnd);
    case PlanSection::Trunks:
        return addTrunksAndPanels(flow, *filteredPlan);
    case PlanSection::Polarity:
        return addPolarity(flow, *filteredPlan);
    case PlanSection::Breakouts:
        return addBreakouts(flow, *filteredPlan);
    case PlanSection::Bom:
        return addBomSection(flow, filteredPlan->plan(), filteredPlan->scope().phases);
    case PlanSection::Findings:
        flow.startSection(toDisplayString(section));
        return addFindings(flow, *filteredPlan->analysis());
    }
}

} // namespace

QString formatRackTitle(const Plan &plan, const Rack &rack)
{
    return plan.header.halls.size() > 1 ? Tr::tr("%1, %2").arg(rack.name, getHallName(plan, rack.hall)) : rack.name;
}

QString formatDeviceTitle(const Plan &plan, const Device &device)
{
    QStringList fields{device.name, formatRackPosition(plan, device), getModelName(*device.part)};
    fields.removeAll(QString());
    return fields.join(", ");
}

std::vector<RackContents> groupDevicesByRack(const FilteredPlan &filteredPlan)
{
    const Plan &plan = filteredPlan.plan();
    std::map<RackId, std::vector<const Device *>> devicesByRack;
    for (const Device &device : plan.devices())
        if (filteredPlan.contains(device))
            devicesByRack[device.rackPosition ? device.rackPosition->rack : RackId{}].push_back(&device);
    std::vector<RackContents> contents;
    for (const RackId rack : filteredPlan.listRacks()) {
        std::ranges::stable_sort(devicesByRack[rack], std::greater(),
                                 [](const Device *device) { return device->rackPosition->unit; });
        contents.push_back(
            {rack, Tr::tr("Rack %1").arg(formatRackTitle(plan, plan.racks()[rack])), devicesByRack[rack]});
    }
    if (devicesByRack.contains(RackId{}))
        contents.push_back({RackId{}, Tr::tr("Not racked"), devicesByRack[RackId{}]});
    return contents;
}

void layOutCablingPlan(PageFlow &flow, const FilteredPlanPtr &filteredPlan, const std::set<PlanSection> &omitted)
{
    addCover(flow, *filteredPlan, omitted);
    flow.addContents();
    for (const auto &[section, name] : planSectionNames)
        if (!omitted.contains(section))
            addPlanSection(flow, filteredPlan, section);
}

void layOutChangeOrder(PageFlow &flow, const ChangeOrder &order, const Revision &since)
{
    flow.startHeadedSection(Tr::tr("Change order"));
    flow.addText(Tr::tr("Changes since revision %1 of %2. Cables that are not listed keep their ports and labels.")
                     .arg(since.name, since.date.toString(Qt::ISODate)));
    flow.startPart(Tr::tr("Parts"));
    flow.addText(Tr::tr("To buy: %1, excluding spares. Removed parts are reused where possible.")
                     .arg(formatExactCost(order.costSummary, order.currency)));
    addTableOrNone(flow, PrintTable::fromSheet(order.buildPartSheet()));
    flow.startPart(Tr::tr("Work sequence"));
    flow.addText(Tr::tr("Moved cables need new labels at both ends."));
    addTableOrNone(flow, withCheckBoxes(PrintTable::fromSheet(order.buildStepSheet())));
}

} // namespace railyard
