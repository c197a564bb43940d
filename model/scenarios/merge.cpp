#include "model/scenarios/merge.h"

#include "model/plan/labels.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/row_fields.h"

#include <ranges>

namespace railyard {
namespace {

template <typename Header>
auto tieScenarioFields(Header &header)
{
    return std::tie(header.settings.trayHeight, header.settings.slackPerEnd, header.settings.defaultRoute,
                    header.waivers, header.halls, header.phaseNames, header.generatorOptions, header.workloadOptions,
                    header.notes, header.configuration.profile, header.configuration.overrides,
                    header.configuration.tenants);
}

/// Performs a three-way merge of values, and records whether both sides changed one.
class FieldMerger {
public:
    explicit FieldMerger(ConflictWinner winner) : m_winner(winner) {}

    bool hasConflict() const { return m_hasConflict; }
    /// The baseline's and the scenario's value of a conflicting name or part.
    const std::optional<std::pair<QString, QString>> &conflictingValues() const { return m_conflictingValues; }

    template <typename Value>
    void operator()(Value &value, const Value &original, const Value &edited)
    {
        if (isSame(edited, original) || isSame(value, edited))
            return;
        const bool isConflict = !isSame(value, original);
        m_hasConflict |= isConflict;
        if constexpr (std::is_same_v<Value, QString>) {
            if (isConflict)
                m_conflictingValues = {value, edited};
        } else if constexpr (requires { QString(value->id); }) {
            if (isConflict && value && edited)
                m_conflictingValues = {value->id, edited->id};
        }
        if (!isConflict || m_winner == ConflictWinner::Scenario)
            value = edited;
    }

    template <typename Key, typename Value>
    void operator()(std::map<Key, Value> &map, const std::map<Key, Value> &original, const std::map<Key, Value> &edited)
    {
        std::map<Key, Value> keys = original;
        keys.insert(edited.begin(), edited.end());
        for (const auto &entry : keys) {
            const auto findValueIn = [&](const std::map<Key, Value> &source) {
                return source.contains(entry.first) ? std::optional(source.at(entry.first)) : std::nullopt;
            };
            std::optional<Value> value = findValueIn(map);
            (*this)(value, findValueIn(original), findValueIn(edited));
            value ? void(map[entry.first] = *value) : void(map.erase(entry.first));
        }
    }

    template <typename Row>
    void mergeRow(Row &row, const Row &original, const Row &edited)
    {
        forEachField(std::ref(*this), tieFields(row), tieFields(original), tieFields(edited));
        if constexpr (std::is_same_v<Row, Device>) {
            for (int cage = 0; cage < std::max(std::ssize(original.setups), std::ssize(edited.setups)); ++cage)
                if (!isSameRow(original.setup(cage), edited.setup(cage)))
                    mergeRow(row.modifySetup(cage), original.setup(cage), edited.setup(cage));
            FieldMerger layout(ConflictWinner::Scenario); // Canvas layout is never reported as a conflict.
            layout(row.position, original.position, edited.position);
            layout(row.group, original.group, edited.group);
        }
    }

private:
    ConflictWinner m_winner;
    bool m_hasConflict = false;
    std::optional<std::pair<QString, QString>> m_conflictingValues;
};

template <typename Row>
QString formatRowTitle(const Row &row)
{
    if constexpr (std::is_same_v<Row, Cable>)
        return formatLabel(row);
    else if constexpr (std::is_same_v<Row, IntendedLink>)
        return Tr::tr("A link through patch panels");
    else
        return row.name;
}

/// Returns false if the id now denotes a different object, as it can once the generator has run on a changed baseline.
template <typename Row>
bool isSameEntity(const Row &row, const Row &original)
{
    if constexpr (std::is_same_v<Row, Cable>)
        return row.ends == original.ends;
    else if constexpr (std::is_same_v<Row, Device>)
        return row.part->kind == original.part->kind && row.intendedTier == original.intendedTier;
    else
        return true;
}

class EditMerger {
public:
    EditMerger(Plan &plan, ConflictWinner winner) : m_plan(plan), m_before(plan), m_winner(winner) {}

    /// Cables are removed first and inserted last, since two may swap sockets, and a device may lose the cage of one.
    QStringList merge(const Edit &original, const Edit &edited)
    {
        if (original.header && edited.header)
            mergeHeader(*original.header, *edited.header);
        const auto racks = mergeRows(m_before.racks(), original.racks, edited.racks);
        const auto devices = mergeRows(m_before.devices(), original.devices, edited.devices);
        const auto cables = mergeRows(m_before.cables(), original.cables, edited.cables);
        const auto intendedLinks = mergeRows(m_before.intendedLinks(), original.intendedLinks, edited.intendedLinks);
        removeRows(cables);
        removeRows(intendedLinks);
        for (const auto &[id, rack] : racks)
            if (rack)
                m_plan.applyEdit({.racks = {{id, rack}}});
        ensureReferencedHalls();
        for (const auto &[id, device] : devices)
            device ? putDevice(device) : removeDevice(id);
        insertRows(m_before.cables(), cables, &Edit::cables);
        insertRows(m_before.intendedLinks(), intendedLinks, &Edit::intendedLinks);
        removeRacks(racks);
        return m_conflicts;
    }

private:
    bool doesScenarioWin() const { return m_winner == ConflictWinner::Scenario; }

    void mergeHeader(const PlanHeader &original, const PlanHeader &edited)
    {
        FieldMerger fields(m_winner);
        fields(m_plan.header.workloadOptions, original.workloadOptions, edited.workloadOptions);
        if (fields.hasConflict())
            m_conflicts << Tr::tr("The baseline has changed the same workload option.");
        PlanHeader otherFields = edited;
        otherFields.workloadOptions = original.workloadOptions;
        fields = FieldMerger(m_winner);
        forEachField(std::ref(fields), tieScenarioFields(m_plan.header), tieScenarioFields(original),
                     tieScenarioFields(std::as_const(otherFields)));
        if (fields.hasConflict())
            m_conflicts << Tr::tr("The baseline has changed the same settings, halls, phases, notes or waivers.");
    }

    /// Returns the rows to store, with null for those to remove. A row whose conflict the baseline wins is absent.
    template <typename Id, typename Row>
    Edit::Rows<Id, Row> mergeRows(const Table<Id, Row> &table, const Edit::Rows<Id, Row> &original,
                                  const Edit::Rows<Id, Row> &edited)
    {
        Edit::Rows<Id, Row> rows;
        for (const auto &[editedEntry, old] : std::views::zip(edited, original | std::views::values)) {
            const auto &[id, editedRow] = editedEntry;
            const std::shared_ptr<const Row> &currentRow = table.entry(id);
            if (currentRow == old) {
                rows.emplace_back(id, editedRow);
            } else if (currentRow && old && isSameEntity(*currentRow, *old)) {
                rows.emplace_back(id, editedRow ? mergeRowFields(*currentRow, *old, *editedRow) : nullptr);
            } else if (currentRow || editedRow) {
                m_conflicts << (currentRow ? Tr::tr("%1: the baseline has moved or replaced it.")
                                           : Tr::tr("%1: this scenario changes it, and the baseline has removed it."))
                                   .arg(formatRowTitle(currentRow ? *currentRow : *editedRow));
                if (doesScenarioWin())
                    rows.emplace_back(id, editedRow);
            }
        }
        return rows;
    }

    template <typename Row>
    std::shared_ptr<const Row> mergeRowFields(Row row, const Row &original, const Row &edited)
    {
        FieldMerger fields(m_winner);
        fields.mergeRow(row, original, edited);
        if (const auto &values = fields.conflictingValues())
            m_conflicts << Tr::tr("%1: the baseline has \"%2\" where this scenario has \"%3\".")
                               .arg(formatRowTitle(original), values->first, values->second);
        else if (fields.hasConflict())
            m_conflicts << Tr::tr("%1: the baseline has a conflicting change.").arg(formatRowTitle(row));
        return std::make_shared<Row>(std::move(row));
    }

    template <typename Rows>
    void removeRows(const Rows &rows)
    {
        for (const auto &row : rows)
            m_plan.remove(row.first);
    }

    void ensureReferencedHalls()
    {
        for (const Rack &rack : m_plan.racks())
            m_plan.header.halls.resize(std::max(m_plan.header.halls.size(), std::size_t(rack.hall) + 1));
    }

    void putDevice(const std::shared_ptr<const Device> &device)
    {
        m_plan.applyEdit({.devices = {{device->id, device}}});
        Result<void> valid = validate(m_plan, *device);
        if (const Device *old = m_before.devices().find(device->id); old && old->part != device->part) {
            for (const PluggedEnd &plugged : m_plan.getPluggedEnds(device->id))
                valid = valid.and_then([&] { return validate(m_plan, m_plan.cables()[plugged.end.cable]); });
            for (const IntendedLinkId intendedLink : m_plan.getIntendedLinks(device->id))
                valid = valid.and_then([&] { return validate(m_plan, m_plan.intendedLinks()[intendedLink]); });
        }
        if (!valid) {
            m_conflicts << valid.error();
            m_plan.applyEdit({.devices = {{device->id, m_before.devices().entry(device->id)}}});
        }
    }

    void removeDevice(DeviceId id)
    {
        const bool isInUse = !m_plan.getPluggedEnds(id).empty() || !m_plan.getIntendedLinks(id).empty();
        if (isInUse)
            m_conflicts << Tr::tr("%1: this scenario removes it, and the baseline has since cabled it.")
                               .arg(m_plan.devices()[id].name);
        if (!isInUse || doesScenarioWin())
            m_plan.remove(id);
    }

    /// Inserts `rows`. A row that is invalid is replaced by the baseline's row, if that is still valid.
    template <typename Id, typename Row>
    void insertRows(const Table<Id, Row> &before, const Edit::Rows<Id, Row> &rows, Edit::Rows<Id, Row> Edit::*table)
    {
        std::vector<Id> rejectedIds;
        const auto tryPut = [&](const std::shared_ptr<const Row> &row) {
            return validate(m_plan, *row).transform([&] {
                Edit edit;
                (edit.*table).emplace_back(row->id, row);
                m_plan.applyEdit(edit);
            });
        };
        for (const auto &[id, row] : rows) {
            Result<void> putResult = row ? tryPut(row) : Result<void>();
            if (putResult)
                continue;
            m_conflicts << putResult.error();
            if constexpr (std::is_same_v<Row, Cable>)
                if (doesScenarioWin()) {
                    clearCableSockets(*row);
                    putResult = tryPut(row);
                }
            if (!putResult && before.find(id))
                rejectedIds.push_back(id);
        }
        for (const Id id : rejectedIds)
            std::ignore = tryPut(before.entry(id));
    }

    void clearCableSockets(const Cable &cable)
    {
        for (const std::optional<Socket> &socket : cable.ends)
            if (const std::optional<CableEnd> occupant = socket ? m_plan.findCableEnd(*socket) : std::nullopt)
                m_plan.remove(occupant->cable);
    }

    void removeRacks(const Edit::Rows<RackId, Rack> &racks)
    {
        if (racks.empty())
            return;
        std::set<RackId> inUse;
        for (const Device &device : m_plan.devices())
            if (device.rackPosition)
                inUse.insert(device.rackPosition->rack);
        for (const auto &[id, rack] : racks)
            if (!rack && inUse.contains(id))
                m_conflicts << Tr::tr(
                                   "%1: this scenario removes the rack, and the baseline has since put a device there.")
                                   .arg(m_plan.racks()[id].name);
            else if (!rack)
                m_plan.remove(id);
    }

    Plan &m_plan;
    const Plan m_before;
    ConflictWinner m_winner;
    QStringList m_conflicts;
};

} // namespace

QStringList mergeEdit(Plan &plan, const Edit &original, const Edit &edited, ConflictWinner winner)
{
    return EditMerger(plan, winner).merge(original, edited);
}

PlanHeader extractScenarioHeader(const PlanHeader &header)
{
    PlanHeader part;
    tieScenarioFields(part) = tieScenarioFields(header);
    return part;
}

} // namespace railyard
