#include "model/core/invariant_locale.h"
#include "model/documents/cable_records.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/formats/sheet_text.h"
#include "model/import/ibnetdiscover/lines.h"
#include "model/layout/floor_edits.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"

namespace railyard {
namespace {

QString makeNetBoxSlug(const QString &name, const QString &fallback)
{
    static const QRegularExpression invalidCharacters("[^a-z0-9_]+");
    constexpr int maxLength = 100;
    const QString slug = name.toLower().replace(invalidCharacters, " ").simplified().replace(' ', '-').left(maxLength);
    return slug.isEmpty() ? fallback : slug;
}

QString getNetBoxInterfaceType(const Cage &cage, const Link &link)
{

    static const std::map<std::pair<FormFactor, int>, QString> cages{{{FormFactor::Rj45, 1}, "1000base-t"},
                                                                     {{FormFactor::Sfp, 10}, "10gbase-x-sfpp"},
                                                                     {{FormFactor::Sfp, 25}, "25gbase-x-sfp28"},
                                                                     {{FormFactor::Qsfp, 100}, "100gbase-x-qsfp28"},
                                                                     {{FormFactor::Qsfp, 200}, "200gbase-x-qsfp56"},
                                                                     {{FormFactor::Qsfp, 400}, "400gbase-x-qsfp112"},
                                                                     {{FormFactor::QsfpDd, 400}, "400gbase-x-qsfpdd"},
                                                                     {{FormFactor::QsfpDd, 800}, "800gbase-x-qsfpdd"},
                                                                     {{FormFactor::Osfp, 400}, "400gbase-x-osfp"},
                                                                     {{FormFactor::Osfp, 800}, "800gbase-x-osfp"},
                                                                     {{FormFactor::Osfp, 1600}, "1.6tbase-x-osfp1600"}};
    if (const QString rate = capture::formatIbRate(link.speed); link.protocol == Protocol::InfiniBand)
        return rate.isEmpty() ? "other" : "infiniband-" + rate.section('x', 1).toLower();
    // The slowest type of this form factor that supports the port's speed.
    const auto entry = cages.lower_bound({cage.type->shell.formFactor, int(toGbps(link.speed.total()))});
    return entry != cages.end() && entry->first.first == cage.type->shell.formFactor ? entry->second : "other";
}

QString getNetBoxCableType(const Cable &cable)
{
    if (!cable.part)
        return {};
    if (cable.part->isFibre())
        return (cable.part->fibre == Fibre::Os2 ? "smf-" : "mmf-") + fibreNames(cable.part->fibre).toLower();
    if (cable.part->plugs[0].shell.formFactor == FormFactor::Rj45)
        return "cat6";
    const Medium medium = cable.part->medium;
    return medium == Medium::PassiveCopper ? "dac-passive" : medium == Medium::ActiveCopper ? "dac-active" : "aoc";
}

/// A NetBox port: its device, type and name.
using Termination = std::tuple<DeviceId, QString, QString>;

class NetBoxWriter {
public:
    NetBoxWriter(const FilteredPlan &filtered, QStringList &notes)
        : m_filtered(filtered), m_plan(filtered.plan()), m_notes(notes),
          m_names(m_plan, R"(^\s|\s$|[\x00-\x1f])", maxNameLength, notes),
          m_site(m_plan.header.settings.title.trimmed().isEmpty() ? "Railyard" : m_plan.header.settings.title.left(100))
    {
    }

    NamedFiles writeFiles()
    {
        addCables();
        for (const Device &device : m_plan.devices())
            if (m_filtered.contains(device) || m_cabledDevices.contains(device.id))
                addDevice(device);
        StoredSheet sites = StoredSheet::fromHeadings("name,slug,status");
        sites.addRow({m_site, makeNetBoxSlug(m_site, "site"), QString("planned")});
        NamedFiles files;
        const auto addFile = [&](const QString &name, const QByteArray &bytes) {
            files.emplace_back(QString("%1-%2").arg(files.size() + 1, 2, 10, QChar('0')).arg(name), bytes);
        };
        const auto addTable = [&](const QString &name, const Sheet &table) {
            if (table.rowCount() > 0 || &table == &m_cables)
                addFile(name + ".csv", toCsv(table, {}, FormulaGuard::Space));
        };
        addTable("sites", sites);
        addTable("locations", m_locations);
        addTable("racks", m_racks);
        addTable("manufacturers", m_manufacturers);
        addTable("device-roles", m_roles);
        addFile("device-types.yaml", m_types.toUtf8());
        addTable("devices", m_devices);
        addTable("interfaces", m_interfaces);
        addTable("rear-ports", m_rearPorts);
        addTable("front-ports", m_frontPorts);
        addTable("cables", m_cables);
        return files;
    }

private:
    static constexpr int maxNameLength = 64;

    bool markWritten(const QString &kind, const QString &name) { return m_written.emplace(kind, name).second; }

    /// Front and rear of a coupler, or the rear of a cassette and its fronts. NetBox cannot trace a shuffle, whose
    /// receptacles are all rear ports.
    static bool isRear(const PanelUnit &unit, int socket)
    {
        return unit.keying ? socket == 1 : socket == 0 || unit.receptacles[socket].isMpo();
    }

    Termination makeTermination(Socket socket, const Link *link)
    {
        const Device &device = m_plan.devices()[socket.device];
        if (device.part->isPanel())
            return {device.id, isRear(device.part->panelUnit, socket.connector) ? "dcim.rearport" : "dcim.frontport",
                    formatSocketName(m_plan, socket)};
        const bool isAtB = link->b.cageRef() == socket.cageRef();
        const PortRef port = isAtB ? link->b : link->a;
        const QString name = formatPortName(device, port.cage, port.port);
        if (markWritten("interface " + m_names[device.id], name)) {
            const bool isAssumed = hasAssumedSpeed(m_plan.cables()[link->legs[0].cable]);
            m_interfaces.addRow({m_names[device.id], name,
                                 isAssumed ? "other" : getNetBoxInterfaceType(device.part->cages[port.cage], *link),
                                 formatFaceplatePosition(m_plan, socket),
                                 isAssumed ? Cell() : double(link->speed.total().value) * 1000,
                                 device.setup(port.cage).module ? device.setup(port.cage).module->id : QString()});
        }
        return {device.id, "dcim.interface", name};
    }

    /// Returns false if either end already has a cable, as where several links share a cord into a panel.
    bool addCable(const CableRecord &leg, const Link *link)
    {
        const std::array ends{makeTermination(*leg.ends[0].socket, link), makeTermination(*leg.ends[1].socket, link)};
        if (m_usedTerminations.contains(ends[0]) || m_usedTerminations.contains(ends[1]))
            return false;
        std::vector<Cell> cells;
        for (const Termination &end : ends) {
            m_usedTerminations.insert(end);
            m_cabledDevices.insert(std::get<DeviceId>(end));
            cells.insert(cells.end(), {m_site, m_names[std::get<DeviceId>(end)], std::get<1>(end), std::get<2>(end)});
        }
        const Cable &cable = *leg.cable;
        const bool hasLength = cable.length > Millimetres();
        cells.insert(cells.end(),
                     {getNetBoxCableType(cable),
                      QString(getBuildPhase(m_plan, cable) == BuildPhase::Installed ? "connected" : "planned"),
                      leg.label(), hasLength ? roundToHundredths(toMetres(cable.length)) : Cell(),
                      QString(hasLength ? "m" : ""), cable.part ? formatPartNumber(cable) : QString()});
        m_cables.addRow(std::move(cells));
        return true;
    }

    void addCables()
    {
        const CableLegIndex legs(m_filtered);
        const auto isOnPanel = [&](const CableEndRecord &end) {
            return end.socket && m_plan.devices()[end.socket->device].part->isPanel();
        };
        int omittedCount = 0;
        for (const CableLeg leg : legs.allLegs()) {
            const CableRecord record = legs.buildRecord(leg);
            std::vector<const Link *> links = legs.findLinksThrough(leg);
            if (links.empty() && std::ranges::all_of(record.ends, isOnPanel))
                links.push_back(nullptr); // A spare strand.
            omittedCount +=
                int(std::ranges::count_if(links, [&](const Link *link) { return addCable(record, link); }) == 0);
        }
        if (omittedCount > 0)
            m_notes << UserMessage::tr("Omitted %Ln cable(s) or leg(s) with no link or with a shared port.", nullptr,
                                       omittedCount);
    }

    /// Returns the location and the rack.
    std::pair<QString, QString> addRack(const Rack &rack)
    {
        const QString location = getHallName(m_plan, rack.hall);
        if (markWritten("location", location))
            m_locations.addRow({m_site, location, QString("hall-%1").arg(rack.hall + 1), QString("planned")});
        constexpr double widthInInches = 19;
        if (markWritten("rack " + location, rack.name))
            m_racks.addRow({m_site, location, rack.name, QString("planned"), widthInInches, rack.unitCount});
        return {location, rack.name};
    }

    /// Returns the manufacturer and the model. The type has no ports, so that those of its devices can be imported.
    std::pair<QString, QString> addType(const DevicePart &part)
    {
        const QString manufacturer = part.vendor.isEmpty() ? "Generic" : part.vendor;
        if (markWritten("manufacturer", manufacturer))
            m_manufacturers.addRow(
                {manufacturer, makeNetBoxSlug(manufacturer, QString("maker-%1").arg(m_manufacturers.rowCount()))});
        if (markWritten("type", part.id))
            m_types += QString("---\nmanufacturer: %1\nmodel: %2\nslug: %3\nu_height: %4\ncomments: %5\n")
                           .arg(quoteForJson(manufacturer), quoteForJson(part.id),
                                quoteForJson(makeNetBoxSlug(manufacturer + ' ' + part.id, "type")),
                                QString::number(part.rackUnits), quoteForJson(part.name));
        return {manufacturer, part.id};
    }

    void addDevice(const Device &device)
    {
        const QString role = device.part->isSwitch() ? tierNames(m_filtered.analysis()->fabric().tier(device.id))
                                                     : partKindNames(device.part->kind);
        if (markWritten("role", role))
            m_roles.addRow({role, role, QString("9e9e9e")});
        const auto [manufacturer, model] = addType(*device.part);
        const auto [location, rack] =
            device.rackPosition ? addRack(m_plan.racks()[device.rackPosition->rack]) : std::pair<QString, QString>();
        const bool isMounted = device.rackPosition && device.part->rackUnits > 0;
        m_devices.addRow({m_names[device.id], role, manufacturer, model,
                          QString(device.phase == BuildPhase::Installed ? "active" : "planned"), m_site, location, rack,
                          isMounted ? device.rackPosition->unit : Cell(), QString(isMounted ? "front" : "")});
        for (int position = 0; device.part->isPanel() && position < device.part->panelPositions; ++position)
            addPanelPorts(device, position);
    }

    void addPanelPorts(const Device &panel, int position)
    {
        const PanelUnit &unit = panel.part->panelUnit;
        const auto formatPanelPortName = [&](int socket) {
            return formatSocketName(m_plan, {panel.id, position, socket});
        };
        int frontPortCount = 0;
        for (int socket = 0; socket < unit.socketCount(); ++socket)
            frontPortCount += int(!isRear(unit, socket));
        for (int socket = 0; socket < unit.socketCount(); ++socket) {
            const Ferrule ferrule =
                unit.keying ? unit.ferrule.value_or(Ferrule::Mpo12) : unit.receptacles[socket].ferrule;
            const QString type = ferrule == Ferrule::DuplexLc ? "lc" : "mpo";
            if (isRear(unit, socket))
                m_rearPorts.addRow({m_names[panel.id], formatPanelPortName(socket), type, std::max(1, frontPortCount)});
            else
                m_frontPorts.addRow({m_names[panel.id], formatPanelPortName(socket), type,
                                     formatPanelPortName(unit.keying ? 1 : 0), std::max(1, socket)});
        }
    }

    const FilteredPlan &m_filtered;
    const Plan &m_plan;
    QStringList &m_notes;
    ExportNameMap m_names;
    QString m_site;
    std::set<std::pair<QString, QString>> m_written;
    std::set<Termination> m_usedTerminations;
    std::set<DeviceId> m_cabledDevices;
    QString m_types;
    StoredSheet m_locations = StoredSheet::fromHeadings("site,name,slug,status");
    StoredSheet m_racks = StoredSheet::fromHeadings("site,location,name,status,width,u_height");
    StoredSheet m_manufacturers = StoredSheet::fromHeadings("name,slug");
    StoredSheet m_roles = StoredSheet::fromHeadings("name,slug,color");
    StoredSheet m_devices =
        StoredSheet::fromHeadings("name,role,manufacturer,device_type,status,site,location,rack,position,face");
    StoredSheet m_interfaces = StoredSheet::fromHeadings("device,name,type,label,speed,description");
    StoredSheet m_rearPorts = StoredSheet::fromHeadings("device,name,type,positions");
    StoredSheet m_frontPorts = StoredSheet::fromHeadings("device,name,type,rear_port,rear_port_position");
    StoredSheet m_cables =
        StoredSheet::fromHeadings("side_a_site,side_a_device,side_a_type,side_a_name,side_b_site,side_b_device,"
                                  "side_b_type,side_b_name,type,status,label,length,length_unit,description");
};

} // namespace

NamedFiles writeNetBoxFiles(const FilteredPlan &filtered, QStringList &notes)
{
    return NetBoxWriter(filtered, notes).writeFiles();
}

} // namespace railyard
