#include "model/documents/cable_records.h"
#include "model/physical/breakouts.h"
#include "model/plan/labels.h"
#include "views/cabling_plan/sections.h"
#include "views/pdf/report_sections.h"

namespace railyard {
namespace {

/// "12 × MPO-12 (144F)": the connectors at one end, and the fibres in the sheath.
QString formatTrunkSize(const CablePart &part, int legCount)
{
    if (part.connectors.empty())
        return toDisplayString(legCount);
    const Ferrule ferrule = part.connectors[0].ferrule;
    return Tr::tr("%1 × %2 (%3F)")
        .arg(toDisplayString(legCount), toDisplayString(ferrule),
             toDisplayString(legCount * getPositionCount(ferrule)));
}

/// "A01 U48 panel-01, positions 1-8".
QString formatTrunkTermination(const Plan &plan, const std::vector<const Cable *> &strands, int end)
{
    std::map<DeviceId, std::vector<int>> positions;
    for (const Cable *strand : strands)
        if (const std::optional<Socket> &socket = strand->ends[end])
            positions[socket->device].push_back(socket->cage + 1);
    QStringList lines;
    for (auto &[id, numbers] : positions) {
        std::ranges::sort(numbers);
        const Device &device = plan.devices()[id];
        lines << Tr::tr("%1 %2, positions %3")
                     .arg(formatRackPosition(plan, device), device.name, formatNumberRanges(numbers))
                     .trimmed();
    }
    return lines.join('\n');
}

PrintTable buildTrunkSchedule(const FilteredPlan &filteredPlan, const CableLegIndex &legs)
{
    const Plan &plan = filteredPlan.plan();
    const auto isOnPanel = [&](const std::optional<Socket> &end) {
        return end && plan.devices()[end->device].part->isPanel();
    };
    std::map<CableId, std::vector<const Cable *>> trunks;
    for (const Cable &cable : plan.cables())
        if (cable.part && !cable.part->isSplitter() &&
            (cable.part->subunitCount > 1 || std::ranges::all_of(cable.ends, isOnPanel)))
            trunks[findSheath(cable).first].push_back(&cable);
    PrintTable table{{{Tr::tr("Trunk")},
                      {Tr::tr("Part")},
                      {Tr::tr("Type")},
                      {Tr::tr("Length"), true},
                      {Tr::tr("Connectors")},
                      {Tr::tr("Legs in use"), true},
                      {Tr::tr("From")},
                      {Tr::tr("To")}}};
    for (const auto &[sheath, strands] : trunks) {
        if (std::ranges::none_of(strands, [&](const Cable *strand) { return filteredPlan.contains(strand->id); }))
            continue;
        const auto usedCount = std::ranges::count_if(
            strands, [&](const Cable *strand) { return !legs.findLinksThrough({strand->id}).empty(); });
        table.rows.push_back({formatLabel(sheath), formatPartNumber(*strands[0]), strands[0]->part->getPolarityType(),
                              toDisplayString(strands[0]->length),
                              formatTrunkSize(*strands[0]->part, int(strands.size())), QString::number(usedCount),
                              formatTrunkTermination(plan, strands, 0), formatTrunkTermination(plan, strands, 1)});
    }
    return table;
}

/// A row for each position in use, with the cable on each side and where its other end is.
PrintTable buildPanelMap(const CableLegIndex &legs, const Device &panel)
{
    const PanelUnit &unit = panel.part->panelUnit;
    PrintTable table{{{Tr::tr("Position"), true}}};
    for (int socket = 0; socket < unit.socketCount(); ++socket)
        table.columns.push_back({!unit.keying  ? Tr::tr("Receptacle %1").arg(socket + 1)
                                 : socket == 0 ? Tr::tr("Front")
                                               : Tr::tr("Rear")});
    for (const PluggedEnd &plugged : legs.plan().getPluggedEnds(panel.id)) {
        const QString position = QString::number(plugged.socket.cage + 1);
        if (table.rows.empty() || table.rows.back()[0] != position) {
            table.rows.emplace_back(std::ssize(table.columns), QString());
            table.rows.back()[0] = position;
        }
        const CableRecord record = legs.buildRecord({plugged.end.cable, std::max(1, plugged.end.end)});
        const bool isHead = plugged.end.end == 0 && record.cable->ends.size() > 2;
        table.rows.back()[plugged.socket.connector + 1] =
            isHead ? Tr::tr("%1, common end of a breakout cable").arg(record.sheath)
                   : Tr::tr("%1 to %2").arg(record.label(), record.ends[plugged.end.end == 0 ? 1 : 0].formatLocation());
    }
    return table;
}

} // namespace

void addTrunksAndPanels(PageFlow &flow, const FilteredPlan &filteredPlan)
{
    const CableLegIndex legs(filteredPlan);
    const PrintTable schedule = buildTrunkSchedule(filteredPlan, legs);
    std::vector<const Device *> panels;
    for (const RackContents &rack : groupDevicesByRack(filteredPlan))
        std::ranges::copy_if(rack.devices, std::back_inserter(panels),
                             [](const Device *device) { return device->part->isPanel(); });
    if (schedule.rows.empty() && panels.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::Trunks));
    flow.startPart(Tr::tr("Trunk schedule"));
    addTableOrNone(flow, withCheckBoxes(schedule));
    for (const Device *panel : panels) {
        flow.startPart(formatDeviceTitle(filteredPlan.plan(), *panel));
        addTableOrNone(flow, buildPanelMap(legs, *panel));
    }
}

} // namespace railyard
