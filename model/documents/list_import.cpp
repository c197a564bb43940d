#include "model/documents/list_import.h"

#include "model/cabling/connect.h"
#include "model/core/invariant_locale.h"
#include "model/core/list_format.h"
#include "model/formats/file_io.h"

#include "model/cabling/cable_end_moves.h"
#include "model/documents/list_rows.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/port_names.h"
#include "model/plan/removal.h"
#include "model/plan/trunks.h"

#include <QRegularExpression>

namespace railyard {
namespace {

const std::array<QString, 2> endPrefixes{"a_", "b_"};

/// Applies edited rows. All moved ends are unplugged before any is plugged in, since two may swap sockets.
class ListEditor {
public:
    ListEditor(const CableSheet &sheet, const Catalog &catalog, CableListImport &result)
        : m_sheet(sheet), m_before(sheet.legs().plan()), m_catalog(catalog), m_result(result), m_plan(result.plan)
    {
        for (const Device &device : m_before.devices())
            m_devices.insert(device.name.simplified().toLower(), device.id);
    }

    /// Removes `cables` but keeps their modules for now, since a row may put another cable there.
    void removeUnlistedCables(const std::set<CableId> &cables)
    {
        for (const CableId id : cables) {
            const Cable &cable = m_before.cables()[id];
            QStringList locations;
            for (const std::optional<Socket> &end : cable.ends)
                if (end) {
                    locations << formatEndpoint(m_before, *end);
                    m_vacatedCages.insert(end->cageRef());
                }
            m_result.changes.push_back({formatLabel(cable),
                                        UserMessage::tr("Removed"),
                                        formatPartNumber(cable) + ", " + locations.join(" – "),
                                        {}});
            m_plan.remove(id);
        }
    }

    void applyRows(const std::vector<ListRow> &rows)
    {
        for (const ListRow &row : rows)
            if (row.leg)
                unplugMovedEnds(row);
        for (const ListRow &row : rows)
            if (row.leg)
                editCable(row);
        for (const CageRef cage : m_vacatedCages)
            clearCageIfIdle(m_plan, cage);
        for (const ListRow &row : rows)
            row.leg ? recordChanges(row) : addCable(row);
        if (!m_derivedColumns.empty())
            m_result.notes << UserMessage::tr("Ignored edits in derived columns: %1.")
                                  .arg(joinTruncated({m_derivedColumns.begin(), m_derivedColumns.end()}));
    }

private:
    static bool isMoved(const ListRow &row, int side)
    {
        const QString &prefix = endPrefixes[side];
        return row.isEdited(prefix + "device") || row.isEdited(prefix + "port") || row.isEdited(prefix + "faceplate");
    }

    void unplugMovedEnds(const ListRow &row)
    {
        for (const int side : {0, 1}) {
            const CableEnd end{row.leg->cable, side * row.leg->leg};
            if (const std::optional<Socket> socket = m_plan.cables()[end.cable].ends[end.end];
                socket && isMoved(row, side)) {
                m_vacatedCages.insert(socket->cageRef());
                setCableEnd(m_plan, end, std::nullopt);
            }
        }
    }

    const Device &resolveDevice(const ListRow &row, int side, std::optional<Socket> old) const
    {
        const QString key = endPrefixes[side] + "device";
        if (old && !row.isEdited(key))
            return m_plan.devices()[old->device];
        const QList<DeviceId> matches = m_devices.values(row.text(key).simplified().toLower());
        if (matches.size() != 1)
            row.throwParseError((matches.isEmpty() ? UserMessage::tr("The plan has no device named \"%1\".")
                                                   : UserMessage::tr("Several devices are named \"%1\"."))
                                    .arg(row.text(key)));
        return m_plan.devices()[matches[0]];
    }

    /// Finds the port named `text`. An idle cage may be set to another mode in which a port has that name.
    std::optional<PortRef> resolvePort(const Device &device, const QString &text)
    {
        const QString name = text.section('+', 0, 0);
        if (const std::optional<PortRef> port = findPort(device, name))
            return port;
        for (int cage = 0; cage < std::ssize(device.part->cages); ++cage)
            for (const ModeOption &option : device.part->cages[cage].type->modes)
                for (int port = 0; port < option.mode.portCount(); ++port)
                    if (normalizePortName(device.part->cages[cage].formatPortName(option.mode, port)) ==
                            normalizePortName(name) &&
                        m_plan.getPluggedEnds(CageRef{device.id, cage}).empty()) {
                        m_plan.modify(CageRef{device.id, cage}).mode = option.mode;
                        return PortRef{device.id, cage, port};
                    }
        return std::nullopt;
    }

    std::optional<Socket> findSocketOnFaceplate(const Device &device, const QString &text) const
    {
        constexpr int maxConnectorCount = 8;
        const auto matchesText = [&](const QString &name) {
            return name.compare(text.simplified(), Qt::CaseInsensitive) == 0;
        };
        for (int cage = 0; cage < device.part->slotCount(); ++cage)
            for (int index = 0;
                 index < (device.part->isPanel() ? device.part->panelUnit.socketCount() : maxConnectorCount); ++index)
                if (matchesText(formatFaceplatePosition(m_plan, {device.id, cage, index})) ||
                    matchesText(Tr::tr("%1 port %2").arg(formatCageName(device, cage), QString::number(index + 1))))
                    return Socket{device.id, cage, index};
        return std::nullopt;
    }

    void fitModule(const ListRow &row, int side, CageRef cage)
    {
        const QString key = endPrefixes[side] + "module";
        const DevicePart &part = *m_plan.devices()[cage.device].part;
        if (!row.isEdited(key) || part.isPanel())
            return;
        const ModulePartPtr module = m_catalog.module(row.text(key));
        if (!row.text(key).isEmpty() && (!module || !part.isKnown()))
            row.throwParseError(
                UserMessage::tr("The catalogue has no transceiver \"%1\" for that device.").arg(row.text(key)));
        if (m_modules.try_emplace(cage, module).first->second != module)
            row.throwParseError(UserMessage::tr("Another row assigns a different transceiver to %1.")
                                    .arg(formatEndpoint(m_plan, cage)));
        m_plan.modify(cage).setModule(module);
    }

    /// Resolves the socket from whichever of the port and faceplate columns was edited. If both were, they must agree.
    Socket resolveSocket(const ListRow &row, int side, std::optional<Socket> old)
    {
        const Device device = resolveDevice(row, side, old);
        const QString portColumn = endPrefixes[side] + "port";
        const QString faceColumn = endPrefixes[side] + "faceplate";
        const bool byFaceplate =
            device.part->isPanel() || row.text(portColumn).isEmpty() ||
            (device.part->isKnown() && !row.text(faceColumn).isEmpty() && !row.isEdited(portColumn));
        const std::optional<Socket> onFaceplate = findSocketOnFaceplate(device, row.text(faceColumn));
        const std::optional<PortRef> port = byFaceplate ? std::nullopt : resolvePort(device, row.text(portColumn));
        if (byFaceplate ? !onFaceplate || row.text(faceColumn).isEmpty() : !port)
            row.throwParseError(UserMessage::tr("%1 has no port \"%2\".")
                                    .arg(device.name, row.text(byFaceplate ? faceColumn : portColumn)));
        const CageRef cage = port ? port->cageRef() : onFaceplate->cageRef();
        if (old)
            copyCageSetup(m_plan, cage, m_before, old->cageRef());
        fitModule(row, side, cage);
        const Socket socket = port ? getPortSocket(m_plan, *port) : *onFaceplate;
        if (port && row.isEdited(faceColumn) && !row.text(faceColumn).isEmpty() &&
            (!onFaceplate || onFaceplate->cageRef() != cage ||
             (onFaceplate != socket && m_plan.devices()[cage.device].setup(cage.cage).module)))
            row.throwParseError(UserMessage::tr("\"%1\" and \"%2\" are not the same port of %3.")
                                    .arg(row.text(faceColumn), row.text(portColumn), device.name));
        return socket;
    }

    /// A cable with plugs of its own fills the cage, whichever of its ports the row names.
    void plugEnd(const ListRow &row, CableEnd end, Socket socket)
    {
        const Cable &cable = m_plan.cables()[end.cable];
        if (cable.part && !cable.part->isFibre())
            socket.connector = 0;
        if (cable.ends[end.end] && cable.ends[end.end] != socket)
            row.throwParseError(UserMessage::tr("Another leg of %1 specifies a different port for the common end.")
                                    .arg(formatLabel(cable)));
        if (const std::optional<CableEnd> occupant = m_plan.findCableEnd(socket); occupant && *occupant != end)
            row.throwParseError(
                UserMessage::tr("%1 is already occupied by %2.")
                    .arg(formatEndpoint(m_plan, socket), formatLabel(m_plan.cables()[occupant->cable])));
        setCableEnd(m_plan, end, socket);
    }

    void editEnd(const ListRow &row, int side, CableEnd end)
    {
        const Cable *oldCable = m_before.cables().find(end.cable);
        const std::optional<Socket> old = oldCable ? oldCable->ends[end.end] : std::nullopt;
        const QString key = endPrefixes[side] + "device";
        const bool isLoose =
            row.columnIndices.contains(key) && (row.text(key).isEmpty() || row.text(key) == Tr::tr("(loose)"));
        if (isMoved(row, side) && !isLoose)
            plugEnd(row, end, resolveSocket(row, side, old));
        else if (old && !isLoose)
            fitModule(row, side, old->cageRef());
    }

    void editPart(const ListRow &row, Cable &cable) const
    {
        if (row.isEdited("part")) {
            const Result<OrderItem> item = m_catalog.findItem(row.text("part"));
            const CablePartPtr family = item ? asCable(item->part) : nullptr;
            if (!family || (!cable.ends.empty() && family->endCount() != std::ssize(cable.ends)))
                row.throwParseError(
                    item ? UserMessage::tr("%1 is not a cable with the same number of ends.").arg(row.text("part"))
                         : item.error());
            if (item->isReversed)
                row.throwParseError(
                    UserMessage::tr(
                        "%1 lists its ends in reverse order. Use the catalogue's part number, and swap A and B.")
                        .arg(row.text("part")));
            cable.part = family;
            cable.reportedSpeed = {};
            if (row.text("part").compare(family->id, Qt::CaseInsensitive) != 0 || cable.length == Millimetres())
                cable.length = item->length;
        }
        if (row.isEdited("ordered_m"))
            cable.length = row.parseMetres("ordered_m");
        if (row.isEdited("ordered_m") && row.isEdited("part") &&
            !QStringList{cable.part->id, formatPartNumber(cable)}.contains(row.text("part"), Qt::CaseInsensitive))
            row.throwParseError(
                UserMessage::tr("%1 is not %2 long.").arg(row.text("part"), toDisplayString(cable.length)));
    }

    BuildPhase parsePhase(const ListRow &row) const
    {
        for (int phase = 0; phase <= maxPhase; ++phase)
            if (QStringList{getPhaseName(m_plan, BuildPhase(phase)), QString::number(phase)}.contains(
                    row.text("phase"), Qt::CaseInsensitive))
                return BuildPhase(phase);
        row.throwParseError(UserMessage::tr("The plan has no phase \"%1\".").arg(row.text("phase")));
    }

    void editDetails(const ListRow &row, Cable &cable) const
    {
        if (row.isEdited("routed_m"))
            cable.measuredRoute =
                row.text("routed_m").isEmpty() ? std::nullopt : std::optional(row.parseMetres("routed_m"));
        if (row.isEdited("phase"))
            cable.phase = parsePhase(row);
        for (const auto &[key, oldText] : row.oldValues)
            if (const QString name = m_sheet.getAttributeName(m_sheet.columnIndex(key)); !name.isEmpty())
                row.text(key).isEmpty() ? void(cable.attributes.erase(name))
                                        : void(cable.attributes[name] = row.text(key));
    }

    using SheathFields = std::tuple<CablePartPtr, Millimetres, std::optional<Millimetres>, BuildPhase>;
    static SheathFields getSheathFields(const Cable &cable)
    {
        return {cable.part, cable.length, cable.measuredRoute, cable.phase};
    }

    /// Applies one row's change to the whole trunk; no other row may conflict with it.
    void editTrunk(const ListRow &row, const Cable &strand)
    {
        const Cable &original = m_before.cables()[strand.id];
        const Cable current = m_plan.cables()[strand.id];
        const QString trunk = formatLabel(*strand.trunk);
        const auto hasConflict = [&](auto field) {
            return current.*field != original.*field && strand.*field != current.*field;
        };
        if (hasConflict(&Cable::part) || hasConflict(&Cable::length) || hasConflict(&Cable::measuredRoute) ||
            hasConflict(&Cable::phase))
            row.throwParseError(
                UserMessage::tr("Another row assigns a different part, length or phase to the trunk %1.").arg(trunk));
        if (original.part && strand.part->subunitCount != original.part->subunitCount)
            row.throwParseError(
                UserMessage::tr("%1 is a trunk with %2 legs, but %3 is not. Change its part in the plan.")
                    .arg(trunk, QString::number(original.part->subunitCount), strand.part->id));
        if (getSheathFields(current) == getSheathFields(original))
            m_result.notes << UserMessage::tr("%1 is a trunk, so the change applies to all its legs.").arg(trunk);
        putWithTrunkStrands(m_plan, strand);
    }

    void editCable(const ListRow &row)
    {
        Cable cable = m_plan.cables()[row.leg->cable];
        editPart(row, cable);
        editDetails(row, cable);
        const auto isOnPlaceholder = [&](const std::optional<Socket> &end) {
            return end && !m_plan.devices()[end->device].part->isKnown();
        };
        if (cable.part && std::ranges::any_of(cable.ends, isOnPlaceholder))
            row.throwParseError(UserMessage::tr("%1 ends at a device of unknown model, so no part can be assigned.")
                                    .arg(formatLabel(cable)));
        if (cable.trunk && getSheathFields(cable) != getSheathFields(m_plan.cables()[cable.id]))
            editTrunk(row, cable);
        else
            m_plan.put(std::move(cable));
        for (const int side : {0, 1})
            editEnd(row, side, {row.leg->cable, side * row.leg->leg});
    }

    /// Parts that the row does not name are chosen as they are on the canvas.
    void addCable(const ListRow &row)
    {
        Cable requested;
        editPart(row, requested);
        std::array<Endpoint, 2> ends;
        for (const int side : {0, 1}) {
            const Socket socket = resolveSocket(row, side, std::nullopt);
            const bool isPanel = m_plan.devices()[socket.device].part->isPanel();
            const std::vector<int> ports = isPanel
                                               ? std::vector{socket.connector}
                                               : CageView(m_plan, socket.cageRef()).getConnectorPorts(socket.connector);
            ends[side] = {socket.device, socket.cage, ports.empty() ? 0 : ports[0]};
            if (!isPortFree(m_plan, {socket.device, socket.cage, ends[side].port}))
                row.throwParseError(UserMessage::tr("%1 is in use.").arg(formatEndpoint(m_plan, socket)));
        }
        const Result<CableId> id = connectEnds(m_plan, m_catalog, ends[0], ends[1], requested.part);
        if (!id)
            row.throwParseError(id.error());
        Cable cable = m_plan.cables()[*id];
        if (row.isEdited("ordered_m") ||
            (requested.part && row.text("part").compare(requested.part->id, Qt::CaseInsensitive) != 0))
            cable.length = requested.length;
        editDetails(row, cable);
        m_result.changes.push_back(
            {formatLabel(cable),
             UserMessage::tr("New cable"),
             {},
             UserMessage::tr("%1, %2 to %3")
                 .arg(formatPartNumber(cable),
                      formatEndpoint(m_plan, PortRef{ends[0].device, *ends[0].cage, ends[0].port}),
                      formatEndpoint(m_plan, PortRef{ends[1].device, *ends[1].cage, ends[1].port}))});
        m_plan.put(std::move(cable));
    }

    void recordChanges(const ListRow &row)
    {
        static const QRegularExpression editable(
            "^([ab]_(device|faceplate|port|module)|part|routed_m|ordered_m|phase)$");
        for (const auto &[key, oldText] : row.oldValues) {
            const int column = m_sheet.columnIndex(key);
            const QString &title = m_sheet.columns()[column].title;
            if (key.contains(editable) || !m_sheet.getAttributeName(column).isEmpty())
                m_result.changes.push_back(
                    {m_sheet.legs().buildRecord(*row.leg).label(), title, oldText, row.text(key)});
            else if (!isMoved(row, 0) && !isMoved(row, 1) && !row.isEdited("part"))
                m_derivedColumns.insert(title);
        }
    }

    const CableSheet &m_sheet;
    const Plan &m_before;
    const Catalog &m_catalog;
    CableListImport &m_result;
    Plan &m_plan;
    QMultiHash<QString, DeviceId> m_devices;
    std::map<CageRef, ModulePartPtr> m_modules;
    std::set<CageRef> m_vacatedCages;
    std::set<QString> m_derivedColumns;
};

CableListImport buildCableListImport(const AnalysisPtr &analysis, const Catalog &catalog, const QByteArray &bytes,
                                     UnlistedCablePolicy policy)
{
    const CableSheet sheet(analysis);
    const std::vector<Grid> grids = readGrids(bytes, isCableListHeader);
    const ListRows rows = matchListRows(grids, sheet);
    CableListImport result{.plan = analysis->plan(), .notes = rows.notes};
    for (const Cable &cable : analysis->plan().cables())
        if (!rows.listed.contains(cable.id))
            result.unlisted.insert(cable.id);
    ListEditor editor(sheet, catalog, result);
    if (policy == UnlistedCablePolicy::Remove)
        editor.removeUnlistedCables(result.unlisted);
    editor.applyRows(rows.edited);
    if (const Result<void> valid = validate(result.plan); !valid)
        throw ParseError{0, valid.error()};
    return result;
}

} // namespace

StoredSheet CableListImport::buildChangeSheet() const
{
    StoredSheet sheet({{"cable", Tr::tr("Cable")},
                       {"column", Tr::tr("Column")},
                       {"was", Tr::tr("Before")},
                       {"becomes", Tr::tr("After")}});
    for (const Change &change : changes)
        sheet.addRow({change.cable, change.column, change.oldValue, change.newValue});
    return sheet;
}

Result<CableListImport> importCableList(const AnalysisPtr &analysis, const Catalog &catalog, const QString &path,
                                        UnlistedCablePolicy policy)
{
    const auto read = [&](const QByteArray &bytes) {
        const ScopedInvariantLocale invariantLocale;
        return buildCableListImport(analysis, catalog, bytes, policy);
    };
    return readFile(path).and_then(
        [&](const QByteArray &bytes) { return catchParseError(path, [&] { return read(bytes); }); });
}

} // namespace railyard
