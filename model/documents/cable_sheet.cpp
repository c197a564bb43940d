#include "model/documents/cable_sheet.h"

#include "model/core/invariant_locale.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"

namespace railyard {
namespace {

QString formatGender(const Cable &cable, int leg)
{
    QStringList ends;
    if (cable.part && cable.part->isFibre())
        for (const Connector &connector : {cable.part->connectors[0], cable.part->connectors[leg]})
            if (connector.isMpo())
                ends << (connector.pinned ? selectTerm("pinned", Tr::tr("male (pinned)"))
                                          : selectTerm("unpinned", Tr::tr("female (unpinned)")));
    return ends.join(" / ");
}

std::vector<Column> makeCableColumns()
{
    std::vector<Column> columnList{{"cable", Tr::tr("Cable")},
                                   {"leg", Tr::tr("Leg"), true},
                                   {"network", Tr::tr("Network")},
                                   {"rail", Tr::tr("Rail")}};
    for (const QString end : {"A", "B"}) {
        const QString prefix = end.toLower() + '_';
        columnList.insert(columnList.end(),
                          {{prefix + "rack", Tr::tr("%1 rack").arg(end)},
                           {prefix + "u", Tr::tr("%1 U").arg(end), true},
                           {prefix + "device", Tr::tr("%1 device").arg(end)},
                           {prefix + "faceplate", Tr::tr("%1 faceplate").arg(end)},
                           {prefix + "port", Tr::tr("%1 port").arg(end)},
                           {prefix + "module", selectTerm("%1 module", Tr::tr("%1 transceiver")).arg(end)},
                           {prefix + "connector", Tr::tr("%1 connector").arg(end)}});
    }
    columnList.insert(columnList.end(), {{"part", Tr::tr("Part")},
                                         {"polarity", Tr::tr("Polarity")},
                                         {"gender", Tr::tr("Gender")},
                                         {"routed_m", Tr::tr("Route (m)"), true, 2},
                                         {"ordered_m", Tr::tr("Length (m)"), true},
                                         {"gbps", Tr::tr("Gb/s"), true},
                                         {"status", Tr::tr("Status")},
                                         {"phase", Tr::tr("Phase")}});
    return columnList;
}

/// Rounds `route` up to whole centimetres: on re-import, "2.568" could be read as having a thousands separator.
Cell makeRouteCell(std::optional<Millimetres> route)
{
    return route ? std::ceil(double(route->value) / 10) / 100 : Cell();
}

} // namespace

CableSheet::CableSheet(const FilteredPlan &filtered) : m_legs(filtered), m_columns(makeCableColumns())
{
    std::set<QString> names;
    for (const Cable &cable : filtered.plan().cables())
        for (const auto &[name, value] : cable.attributes)
            names.insert(name);
    m_attributes = {names.begin(), names.end()};
    const std::vector<Column> builtInColumns = m_columns;
    for (const QString &name : names) {
        const bool isTaken = std::ranges::any_of(builtInColumns, [&](const Column &column) {
            return QStringList{column.key, column.title}.contains(name, Qt::CaseInsensitive);
        });
        const QString heading = isTaken ? Tr::tr("%1 (imported)").arg(name) : name;
        m_columns.push_back({heading, heading});
    }
}

std::vector<Cell> CableSheet::row(int index) const
{
    const Plan &plan = m_legs.plan();
    const CableRecord record = m_legs.buildRecord(m_legs.allLegs()[index]);
    const Cable &cable = *record.cable;
    std::vector<Cell> cells;
    cells.reserve(m_columns.size());
    cells.insert(cells.end(), {record.sheath, record.number ? *record.number : Cell(),
                               record.network ? networkNames(*record.network) : Cell(), record.rails});
    for (const CableEndRecord &end : record.ends)
        cells.insert(cells.end(), {end.rack, end.rackPosition ? end.rackPosition->unit : Cell(), end.device,
                                   end.faceplate, end.port, end.module, end.connector});
    cells.insert(cells.end(), {formatPartNumber(cable), cable.part ? cable.part->getPolarityType() : Cell(),
                               formatGender(cable, m_legs.allLegs()[index].leg), makeRouteCell(record.route),
                               cable.length > Millimetres() ? toMetres(cable.length) : Cell(),
                               record.bandwidth > Mbps() ? toGbps(record.bandwidth) : Cell(),
                               toDisplayString(record.status), getPhaseName(plan, getBuildPhase(plan, cable))});
    for (const QString &name : m_attributes)
        cells.emplace_back(cable.attributes.contains(name) ? cable.attributes.at(name) : QString());
    return cells;
}

QString CableSheet::getAttributeName(int column) const
{
    return m_attributes.value(column - (std::ssize(m_columns) - m_attributes.size()));
}

} // namespace railyard
