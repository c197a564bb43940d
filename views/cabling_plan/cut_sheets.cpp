#include "model/documents/bom.h"
#include "model/documents/cable_records.h"
#include "model/physical/breakouts.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "views/cabling_plan/sections.h"
#include "views/pdf/report_sections.h"

#include <QLocale>

namespace railyard {
namespace {

class CutSheetWriter {
public:
    CutSheetWriter(PageFlow &flow, const FilteredPlan &filteredPlan, const std::vector<RackContents> &racks)
        : m_flow(flow), m_filteredPlan(filteredPlan), m_plan(filteredPlan.plan()), m_legs(filteredPlan),
          m_showsPhases(findLastPhase(m_plan) > BuildPhase::First ||
                        std::ranges::contains(m_plan.devices(), BuildPhase::Installed, &Device::phase))
    {
        for (const RackContents &rack : racks)
            m_rackOrder.emplace(rack.rack, m_rackOrder.size());
    }

    void addRack(const RackContents &rack)
    {
        addStep(Tr::tr("Verify that these ports of installed devices are free"), buildPortCheckTable(rack));
        addStep(Tr::tr("Mount the devices and install their transceivers"), buildDeviceTable(rack));
        std::array<PrintTable, 3> runs{createCableTable(), createCableTable(), createCableTable()};
        std::set<CableLeg> listed;
        for (const Device *device : rack.devices)
            for (const PluggedEnd &plugged : m_plan.getPluggedEnds(device->id))
                for (const CableLeg leg : findLegsAt(plugged.end))
                    if (m_filteredPlan.contains(leg.cable) && listed.insert(leg).second) {
                        const CableRecord record = m_legs.buildRecord(leg);
                        const int localIndex = int(plugged.end.end > 0);
                        runs[getStepIndex(rack.rack, record.ends[1 - localIndex])].rows.push_back(
                            buildRow(record, localIndex));
                    }
        addStep(rack.rack == RackId{} ? Tr::tr("Cable them to each other") : Tr::tr("Cable within the rack"), runs[0]);
        addStep(Tr::tr("Pull the outgoing cables and connect their local ends"), runs[1]);
        addStep(Tr::tr("Connect the cables pulled from earlier racks"), runs[2]);
        m_step = 0;
    }

    /// Lists the cables with no end plugged in, which would otherwise be bought but appear on no sheet.
    PrintTable buildLooseCableTable() const
    {
        PrintTable table = createCableTable();
        for (const CableLeg leg : m_legs.allLegs())
            if (const Cable &cable = m_plan.cables()[leg.cable]; !cable.ends[0] && !cable.ends[leg.leg])
                table.rows.push_back(buildRow(m_legs.buildRecord(leg), 0));
        return table;
    }

private:
    void addStep(const QString &heading, const PrintTable &table)
    {
        if (table.rows.empty())
            return;
        m_flow.addText(Tr::tr("%1. %2").arg(QString::number(++m_step), heading), PrintRole::Step);
        m_flow.addTable(table);
    }

    QString formatPhase(BuildPhase phase) const { return m_showsPhases ? getPhaseName(m_plan, phase) : QString(); }

    QString formatModules(const Device &device) const
    {
        std::map<std::pair<BuildPhase, QString>, std::vector<int>> cages;
        for (int cage = 0; cage < std::ssize(device.setups); ++cage) {
            const std::span<const PluggedEnd> plugged = m_plan.getPluggedEnds(CageRef{device.id, cage});
            const bool isCovered = plugged.empty() ? m_filteredPlan.matchesPhaseAndNetwork(device)
                                                   : std::ranges::any_of(plugged, [&](const PluggedEnd &candidate) {
                                                         return m_filteredPlan.contains(candidate.end.cable);
                                                     });
            if (const ModulePartPtr &module = device.setups[cage].module; module && isCovered)
                cages[{getBuildPhase(m_plan, CageRef{device.id, cage}), module->id}].push_back(cage);
        }
        QStringList lines;
        for (const auto &[kind, cageIndices] : cages)
            lines << Tr::tr("%1 × %2 in %3")
                             .arg(QString::number(cageIndices.size()), kind.second,
                                  formatCageRanges(device, cageIndices)) +
                         (m_showsPhases ? " (" + formatPhase(kind.first) + ')' : QString());
        return lines.join('\n');
    }

    PrintTable buildPortCheckTable(const RackContents &rack) const
    {
        PrintTable table{{{Tr::tr("U"), true}, {Tr::tr("Device")}, {Tr::tr("Ports")}}};
        for (const Device *device : rack.devices) {
            QStringList ports;
            for (const PluggedEnd &plugged : m_plan.getPluggedEnds(device->id))
                if (device->phase == BuildPhase::Installed && m_filteredPlan.contains(plugged.end.cable) &&
                    getBuildPhase(m_plan, m_plan.cables()[plugged.end.cable]) != BuildPhase::Installed)
                    ports << formatSocketName(m_plan, plugged.socket);
            if (!ports.isEmpty())
                table.rows.push_back({device->rackPosition ? QString::number(device->rackPosition->unit) : QString(),
                                      device->name, ports.join(", ")});
        }
        return withCheckBoxes(std::move(table));
    }

    PrintTable buildDeviceTable(const RackContents &rack) const
    {
        PrintTable table{
            {{Tr::tr("U"), true}, {Tr::tr("Device")}, {Tr::tr("Model")}, {Tr::tr("Phase")}, {Tr::tr("Transceivers")}}};
        for (const Device *device : rack.devices)
            table.rows.push_back({device->rackPosition ? QString::number(device->rackPosition->unit) : QString(),
                                  device->name, getModelName(*device->part), formatPhase(device->phase),
                                  formatModules(*device)});
        return withCheckBoxes(std::move(table));
    }

    /// Returns the legs that have `end` as an end. The head of a breakout cable is an end of every leg.
    std::vector<CableLeg> findLegsAt(CableEnd end) const
    {
        std::vector<CableLeg> legs;
        for (int leg = 1; leg < std::ssize(m_plan.cables()[end.cable].ends); ++leg)
            if (end.end == 0 || end.end == leg)
                legs.push_back({end.cable, leg});
        return legs;
    }

    std::size_t getStepIndex(RackId rack, const CableEndRecord &far) const
    {
        const RackId remoteRack = !far.socket ? rack : far.rackPosition ? far.rackPosition->rack : RackId{};
        return remoteRack == rack                                                                      ? 0
               : m_rackOrder.contains(remoteRack) && m_rackOrder.at(remoteRack) < m_rackOrder.at(rack) ? 2
                                                                                                       : 1;
    }

    static PrintTable createCableTable()
    {
        return {{{.title = Tr::tr("Done"), .isCheckBox = true},
                 {Tr::tr("Cable")},
                 {Tr::tr("U"), true},
                 {Tr::tr("Device")},
                 {Tr::tr("Faceplate")},
                 {Tr::tr("Port")},
                 {Tr::tr("To rack")},
                 {Tr::tr("To device")},
                 {Tr::tr("Faceplate")},
                 {Tr::tr("Port")},
                 {Tr::tr("Part")},
                 {Tr::tr("m"), true},
                 {Tr::tr("Rail")},
                 {Tr::tr("Note")},
                 {.title = Tr::tr("Tested"), .isCheckBox = true}}};
    }

    QStringList buildRow(const CableRecord &record, int localIndex) const
    {
        const CableEndRecord &localEnd = record.ends[localIndex];
        const CableEndRecord &remoteEnd = record.ends[1 - localIndex];
        const Cable &cable = *record.cable;
        QStringList notes{formatPhase(getBuildPhase(m_plan, cable)),
                          record.status == LegStatus::Down ? toDisplayString(record.status).toUpper() : QString()};
        if (cable.ends.size() > 2)
            notes << (localIndex == 0 ? Tr::tr("common end here") : Tr::tr("leg here"));
        else if (localEnd.connector != remoteEnd.connector)
            notes << Tr::tr("%1 here").arg(localEnd.connector);
        if (const auto customLabel = cable.attributes.find(labelAttribute); customLabel != cable.attributes.end())
            notes << customLabel->second;
        notes.removeAll(QString());
        const auto formatPort = [](const CableEndRecord &end) {
            return end.port == end.faceplate ? QString() : end.port;
        };
        return {{},
                record.label(),
                localEnd.rackPosition ? QString::number(localEnd.rackPosition->unit) : QString(),
                localEnd.device,
                localEnd.faceplate,
                formatPort(localEnd),
                remoteEnd.socket ? formatRackPosition(m_plan, m_plan.devices()[remoteEnd.socket->device]) : QString(),
                remoteEnd.device,
                remoteEnd.faceplate,
                formatPort(remoteEnd),
                cable.part ? formatPartNumber(cable) : QString(),
                cable.length > Millimetres() ? toDisplayString(toMetres(cable.length), QLocale::FloatingPointShortest)
                                             : QString(),
                record.rails,
                notes.join("; "),
                {}};
    }

    PageFlow &m_flow;
    const FilteredPlan &m_filteredPlan;
    const Plan &m_plan;
    CableLegIndex m_legs;
    bool m_showsPhases;
    std::map<RackId, std::size_t> m_rackOrder;
    int m_step = 0;
};

} // namespace

void addCutSheets(PageFlow &flow, const FilteredPlan &filteredPlan, double from, double to)
{
    const std::vector<RackContents> racks = groupDevicesByRack(filteredPlan);
    if (racks.empty())
        return;
    flow.startHeadedSection(toDisplayString(PlanSection::CutSheets));
    flow.addText(
        Tr::tr("Each rack has its own pages, ordered from the top of the rack down. An inter-rack cable is pulled once "
               "and listed under both racks. The number after the dot in a label is the breakout leg or trunk leg."));
    CutSheetWriter writer(flow, filteredPlan, racks);
    for (std::size_t index = 0; index < racks.size(); ++index) {
        flow.reportProgress(std::lerp(from, to, double(index) / double(racks.size())));
        flow.startPart(racks[index].title, index == 0 ? 0 : flow.body().height());
        writer.addRack(racks[index]);
    }
    if (const PrintTable loose = writer.buildLooseCableTable(); !loose.rows.empty()) {
        flow.startPart(Tr::tr("Not connected"));
        flow.addTable(loose);
    }
}

} // namespace railyard
