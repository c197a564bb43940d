#include "model/layout/floor_edits.h"

#include <QSet>

namespace railyard {
namespace {

constexpr Millimetres aisleWidth{1200};

QSet<QString> collectRackNames(const Plan &plan, const std::set<RackId> &excluded = {})
{
    QSet<QString> names;
    for (const Rack &rack : plan.racks())
        if (!excluded.contains(rack.id))
            names << rack.name;
    return names;
}

QString formatRackName(const QString &stem, int number)
{
    return stem + QString::number(number).rightJustified(2, '0');
}

QString getRackNameStem(QString name)
{
    while (!name.isEmpty() && name.back().isDigit())
        name.chop(1);
    return name;
}

/// Returns the first of A to Z, AA and so on that is not the stem of any rack's name.
QString findUnusedRowStem(const Plan &plan)
{
    QSet<QString> stems;
    for (const Rack &rack : plan.racks())
        stems << getRackNameStem(rack.name);
    for (int row = 1;; ++row) {
        QString stem;
        for (int remaining = row; remaining > 0; remaining = (remaining - 1) / 26)
            stem.prepend(QChar('A' + (remaining - 1) % 26));
        if (!stems.contains(stem))
            return stem;
    }
}

bool hasFootprintOverlap(const Rack &a, const Rack &b)
{
    return a.hall == b.hall && std::abs((a.x - b.x).value) < rackWidth.value &&
           std::abs((a.y - b.y).value) < rackDepth.value;
}

std::vector<RackId> sortInReadingOrder(const Plan &plan, std::vector<RackId> racks)
{
    std::ranges::sort(racks, {}, [&](RackId id) {
        const Rack &rack = plan.racks()[id];
        return std::tuple(rack.hall, rack.y, rack.x);
    });
    return racks;
}

} // namespace

QString getHallName(const Plan &plan, int hall)
{
    const QString &name = plan.header.halls[hall].name;
    return name.isEmpty() ? Tr::tr("Hall %1").arg(hall + 1) : name;
}

int addHall(Plan &plan)
{
    plan.header.halls.emplace_back();
    return int(plan.header.halls.size()) - 1;
}

Result<void> removeHall(Plan &plan, int hall)
{
    if (plan.header.halls.size() == 1)
        return makeError(Tr::tr("A plan needs at least one hall."));
    std::set<RackId> hallRacks;
    const Plan before = plan;
    for (Rack rack : before.racks()) {
        if (rack.hall == hall) {
            hallRacks.insert(rack.id);
        } else if (rack.hall > hall) {
            --rack.hall;
            plan.put(std::move(rack));
        }
    }
    removeRacks(plan, hallRacks);
    std::vector<Hall> &halls = plan.header.halls;
    halls.erase(halls.begin() + hall);
    // Distances are measured from the first hall, and fibre between the others still passes through the removed hall's
    // location.
    const Millimetres detour = std::exchange(halls.front().distance, {});
    for (Hall &laterHall : std::span(halls).subspan(1))
        laterHall.distance += detour;
    return {};
}

std::vector<RackId> listRowRacks(const Plan &plan, RackId rack)
{
    const Rack &referenceRack = plan.racks()[rack];
    std::vector<RackId> row;
    for (const Rack &candidate : plan.racks())
        if (candidate.hall == referenceRack.hall && candidate.y == referenceRack.y)
            row.push_back(candidate.id);
    return sortInReadingOrder(plan, std::move(row));
}

std::vector<RackId> addRow(Plan &plan, const Rack &templateRack, int count)
{
    const Rack *last = nullptr;
    for (const Rack &rack : plan.racks())
        if (rack.hall == templateRack.hall && (!last || std::pair(rack.y, last->x) > std::pair(last->y, rack.x)))
            last = &rack;
    Rack newRack = templateRack;
    newRack.id = {};
    newRack.x = last ? last->x : Millimetres{};
    newRack.y = last ? last->y + rackDepth + aisleWidth : Millimetres{};
    const QString stem = findUnusedRowStem(plan);
    std::vector<RackId> row;
    for (int number = 1; number <= count; ++number, newRack.x += rackWidth) {
        newRack.name = formatRackName(stem, number);
        row.push_back(plan.put(newRack));
    }
    return row;
}

RackId extendRow(Plan &plan, RackId rack)
{
    const std::vector<RackId> row = listRowRacks(plan, rack);
    const QSet<QString> usedNames = collectRackNames(plan);
    Rack newRack = plan.racks()[rack];
    const QString stem = getRackNameStem(newRack.name);
    newRack.id = {};
    newRack.x = plan.racks()[row.back()].x;
    while (std::ranges::any_of(plan.racks(),
                               [&](const Rack &candidate) { return hasFootprintOverlap(newRack, candidate); }))
        newRack.x += rackWidth;
    for (int number = int(row.size()) + 1; usedNames.contains(newRack.name); ++number)
        newRack.name = formatRackName(stem, number);
    return plan.put(std::move(newRack));
}

Result<void> moveRacks(Plan &plan, const std::set<RackId> &racks, Millimetres alongRows, Millimetres acrossRows)
{
    constexpr Millimetres maxCoordinate{100'000'000};
    for (const RackId id : racks) {
        Rack rack = plan.racks()[id];
        rack.x += alongRows;
        rack.y += acrossRows;
        if (std::max(std::abs(rack.x.value), std::abs(rack.y.value)) > maxCoordinate.value)
            return makeError(
                Tr::tr("A rack must be within %1 of the hall's origin.").arg(toDisplayString(maxCoordinate)));
        for (const Rack &candidate : plan.racks())
            if (hasFootprintOverlap(rack, candidate) && !racks.contains(candidate.id))
                return makeError(Tr::tr("Rack %1 would overlap %2.").arg(rack.name, candidate.name));
        plan.put(std::move(rack));
    }
    return {};
}

void removeRacks(Plan &plan, const std::set<RackId> &racks)
{
    const Plan before = plan;
    for (const Device &device : before.devices())
        if (device.rackPosition && racks.contains(device.rackPosition->rack))
            plan.modify(device.id).rackPosition.reset();
    for (const RackId rack : racks)
        plan.remove(rack);
}

Result<void> renameRacks(Plan &plan, const std::set<RackId> &racks, const QString &name)
{
    if (name.trimmed().isEmpty())
        return makeError(Tr::tr("A rack needs a name."));
    const QSet<QString> usedNames = collectRackNames(plan, racks);
    int number = 0;
    for (const RackId id : sortInReadingOrder(plan, {racks.begin(), racks.end()})) {
        Rack rack = plan.racks()[id];
        rack.name = racks.size() == 1 ? name.trimmed() : formatRackName(name.trimmed(), ++number);
        if (usedNames.contains(rack.name))
            return makeError(Tr::tr("A rack named %1 already exists.").arg(rack.name));
        plan.put(std::move(rack));
    }
    return {};
}

Result<std::vector<int>> parseUnitRanges(const QString &text, int maxUnit)
{
    std::set<int> units;
    for (const QString &run : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        const QStringList bounds = run.split('-');
        const int first = bounds.front().toInt();
        const int last = bounds.back().toInt();
        if (bounds.size() > 2 || first < 1 || last < first || last > maxUnit)
            return makeError(Tr::tr("\"%1\" is not a U position from 1 to %2, or a range such as 1-4.")
                                 .arg(run.trimmed(), toDisplayString(maxUnit)));
        for (int unit = first; unit <= last; ++unit)
            units.insert(unit);
    }
    return std::vector(units.begin(), units.end());
}

QString formatUnitRanges(const std::vector<int> &units)
{
    QStringList runs;
    for (auto first = units.begin(); first != units.end();) {
        auto last = std::adjacent_find(first, units.end(), [](int a, int b) { return b != a + 1; });
        last -= int(last == units.end());
        runs << (first == last ? QString::number(*first) : QString("%1-%2").arg(*first).arg(*last));
        first = last + 1;
    }
    return runs.join(", ");
}

} // namespace railyard
