#include "model/documents/link_sheet.h"

#include "model/documents/cable_records.h"
#include "model/physical/physical_channel.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

std::optional<OpticalLimits> computeLinkLimits(const Plan &plan, const Link &link)
{
    const CageView a(plan, link.a.cageRef());
    const CageView b(plan, link.b.cageRef());
    if (!link.checked || !a.module || !b.module)
        return std::nullopt;
    // A cassette has fibre of its own, which only a trace sees.
    const std::vector<Fibre> fibres = link.legs.size() == 1 || !a.mediaLanes(link.a.port)
                                          ? std::vector{plan.cables()[link.legs[0].cable].part->fibre}
                                          : PhysicalChannel(plan, a, link.a.port).computeTotals(plan).fibres;
    return fibres.empty() ? std::nullopt : computeOpticalLimits(*a.module, *b.module, fibres.front());
}

std::vector<Column> makeLinkColumns()
{
    std::vector<Column> columnList{
        {"over", Tr::tr("Cable path")}, {"network", Tr::tr("Network")}, {"rail", Tr::tr("Rail"), true}};
    for (const QString end : {"A", "B"})
        columnList.insert(columnList.end(), {{end.toLower() + "_rack", Tr::tr("%1 rack").arg(end)},
                                             {end.toLower() + "_u", Tr::tr("%1 U").arg(end), true},
                                             {end.toLower() + "_device", Tr::tr("%1 device").arg(end)},
                                             {end.toLower() + "_port", Tr::tr("%1 port").arg(end)}});
    columnList.insert(columnList.end(), {{"protocol", Tr::tr("Protocol")},
                                         {"gbps", Tr::tr("Gb/s"), true},
                                         {"length_m", Tr::tr("Length (m)"), true},
                                         {"loss_db", Tr::tr("Insertion loss (dB)"), true, 2},
                                         {"loss_limit_db", Tr::tr("Loss budget (dB)"), true, 2},
                                         {"status", Tr::tr("Status")},
                                         {"notes", Tr::tr("Notes")}});
    return columnList;
}

} // namespace

LinkSheet::LinkSheet(const FilteredPlan &filtered)
    : m_analysis(filtered.analysis()), m_links(filtered.listLinks()), m_columns(makeLinkColumns())
{
}

std::vector<Cell> LinkSheet::row(int index) const
{
    const Plan &plan = m_analysis->plan();
    const Link &link = *m_links[index];
    const std::optional<PortRef> host = findHostEnd(plan, link);
    const std::optional<int> rail = host ? findRail(plan, *host) : std::nullopt;
    const bool isKnown = plan.devices()[link.a.device].part->isKnown();
    std::vector<Cell> cells{formatCablePath(plan, link),
                            isKnown ? networkNames(m_analysis->fabric().network(plan, link)) : Cell(),
                            rail ? *rail : Cell()};
    for (const PortRef &port : {link.a, link.b}) {
        const Device &device = plan.devices()[port.device];
        cells.insert(cells.end(), {device.rackPosition ? plan.racks()[device.rackPosition->rack].name : Cell(),
                                   device.rackPosition ? device.rackPosition->unit : Cell(), device.name,
                                   formatPortName(device, port.cage, port.port)});
    }
    const std::optional<OpticalLimits> limits = computeLinkLimits(plan, link);
    cells.insert(cells.end(),
                 {toDisplayString(link.protocol),
                  hasAssumedSpeed(plan.cables()[link.legs[0].cable]) ? Cell() : toGbps(link.speed.total()),
                  link.length > Millimetres() ? toMetres(link.length) : Cell(),
                  limits ? roundToHundredths(link.loss.value) : Cell(), limits ? limits->loss.value : Cell(),
                  toDisplayString(!link.up       ? LegStatus::Down
                                  : link.checked ? LegStatus::Up
                                                 : LegStatus::NotChecked),
                  limits && limits->lossIsEstimated ? Tr::tr("limit estimated") : Cell()});
    return cells;
}

QString formatCablePath(const Plan &plan, const Link &link)
{
    QStringList labels;
    for (const CableLeg &leg : link.legs)
        labels << formatLegLabel(plan, leg);
    return labels.join(" > ");
}

} // namespace railyard
