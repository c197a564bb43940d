#include "model/scenarios/difference.h"

#include "model/plan/row_fields.h"

namespace railyard {
namespace {

template <typename Id, typename Row>
std::map<Id, RowChange> computeRowChanges(const Table<Id, Row> &before, const Table<Id, Row> &after)
{
    std::map<Id, RowChange> changes;
    after.forEachDifference(before, [&](Id id) {
        if (!before.find(id) || !after.find(id))
            changes.emplace_hint(changes.end(), id, after.find(id) ? RowChange::Added : RowChange::Removed);
        else if (!isSameRow(before[id], after[id]))
            changes.emplace_hint(changes.end(), id, RowChange::Changed);
    });
    return changes;
}

} // namespace

PlanDifference::PlanDifference(Plan previous, const Plan &after)
    : devices(computeRowChanges(previous.devices(), after.devices())),
      cables(computeRowChanges(previous.cables(), after.cables())), before(std::move(previous))
{
    for (const auto &[id, change] : cables)
        cableCounts[change].add(findTrunk((change == RowChange::Removed ? before : after).cables()[id]));
}

QString PlanDifference::formatSummary() const
{
    QStringList messages;
    for (const auto &[change, message] : {std::pair{RowChange::Added, Tr::tr("Adds %1.")},
                                          {RowChange::Removed, Tr::tr("Removes %1.")},
                                          {RowChange::Changed, Tr::tr("Changes %1.")}}) {
        const auto isOfKind = [change = change](const auto &entry) { return entry.second == change; };
        QStringList counts;
        if (const int count = int(std::ranges::count_if(devices, isOfKind)); count > 0)
            counts << Tr::tr("%Ln device(s)", nullptr, count);
        if (const auto count = cableCounts.find(change); count != cableCounts.end())
            counts << count->second.toString();
        if (!counts.isEmpty())
            messages << message.arg(counts.size() > 1 ? Tr::tr("%1 and %2").arg(counts[0], counts[1]) : counts[0]);
    }
    return messages.join(' ');
}

} // namespace railyard
