#include "model/generator/racking.h"

#include "model/layout/rack_slots.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

constexpr Millimetres rackPitch{600};
/// A rack 1.2 m deep and an aisle as wide.
constexpr Millimetres rowPitch{2400};

struct RackState {
    explicit RackState(const Rack &sourceRack) : rack(sourceRack), freeSlots(sourceRack) {}

    Rack rack;
    RackSlots freeSlots;
    std::vector<std::pair<DeviceId, int>> added; ///< Each added device with its lowest U.
    Watts watts;
    int cageCount = 0;
    int hostCount = 0;
    int nvlinkTrayCount = 0;
};
using RackRow = std::vector<RackState>;

class RackPacker {
public:
    RackPacker(Plan &plan, const RackLimits &limits) : m_plan(plan), m_limits(limits) {}

    void recordDevice(RackState &rack, const DevicePart &part, int unit) const
    {
        rack.freeSlots.occupy(unit, part.rackUnits);
        rack.watts += m_limits.computePower(part);
        rack.cageCount += part.isPanel() ? 0 : part.slotCount();
        rack.hostCount += int(part.isHost());
        rack.nvlinkTrayCount += int(part.server.nvlinkSpansRack);
    }

    /// Hosts stack from the bottom and switches from the top.
    bool tryPlaceDevice(RackState &rack, DeviceId device) const
    {
        const DevicePart &part = *m_plan.devices()[device].part;
        const Watts total = rack.watts + m_limits.computePower(part);
        // An NVLink rack is one product that holds no other equipment and has its own power feed.
        const bool fits = part.server.nvlinkSpansRack
                              ? rack.nvlinkTrayCount == rack.hostCount &&
                                    rack.nvlinkTrayCount < part.server.serversPerUnit &&
                                    total <= rack.rack.maxWatts.value_or(total)
                              : rack.nvlinkTrayCount == 0 && total <= rack.rack.maxWatts.value_or(m_limits.power);
        const double panelUnits =
            m_limits.panelUnitsPerCage > 0 ? 2 + m_limits.panelUnitsPerCage * (rack.cageCount + part.slotCount()) : 0;
        const std::optional<int> unit =
            part.isHost() ? rack.freeSlots.findLowest(part.rackUnits) : rack.freeSlots.findHighest(part.rackUnits);
        if (!fits || !unit || rack.freeSlots.countFreeUnits() - part.rackUnits < panelUnits)
            return false;
        recordDevice(rack, part, *unit);
        rack.added.emplace_back(device, *unit);
        return true;
    }

    Result<RackRow> pack(const std::vector<DeviceId> &devices) const
    {
        RackRow racks;
        for (const DeviceId device : devices) {
            const DevicePart &part = *m_plan.devices()[device].part;
            const Rack newRack{.maxWatts = part.server.nvlinkSpansRack ? std::nullopt : std::optional(m_limits.power),
                               .isForNetwork = part.isSwitch()};
            if ((racks.empty() || !tryPlaceDevice(racks.back(), device)) &&
                !tryPlaceDevice(racks.emplace_back(newRack), device))
                return makeError(
                    Tr::tr("One %1 draws %2 including optics, but the rack power limit is %3. Raise the limit.")
                        .arg(getModelName(part), toDisplayString(m_limits.computePower(part)),
                             toDisplayString(m_limits.power)));
        }
        return racks;
    }

    Result<RackRow> pack(const RackBlock &block) const
    {
        return pack(block.hosts).and_then([&](RackRow racks) {
            std::vector<DeviceId> remainingSwitches = block.switches;
            if (block.switchesOnTop && !racks.empty())
                std::erase_if(remainingSwitches,
                              [&](DeviceId device) { return tryPlaceDevice(racks[racks.size() / 2], device); });
            return pack(remainingSwitches).transform([&](const RackRow &network) {
                return insertInMiddle(std::move(racks), network);
            });
        });
    }

    static RackRow insertInMiddle(RackRow row, const RackRow &middle)
    {
        row.insert(row.begin() + std::ssize(row) / 2, middle.begin(), middle.end());
        return row;
    }

    void installRack(const RackState &rackState) const
    {
        const RackId rack = rackState.rack.id == RackId{} ? m_plan.put(rackState.rack) : rackState.rack.id;
        for (const auto &[device, unit] : rackState.added)
            m_plan.modify(device).rackPosition = RackPosition{rack, unit};
    }

private:
    Plan &m_plan;
    const RackLimits &m_limits;
};

QString formatRowName(int row)
{
    return (row >= 26 ? formatRowName(row / 26 - 1) : QString()) + QChar('A' + row % 26);
}

/// Places whole blocks in a row where they fit. Alternate rows run backwards, so that consecutive blocks stay adjacent
/// at the row ends.
std::vector<RackRow> arrangeInRows(const std::vector<RackRow> &blocks, std::size_t rowLength)
{
    std::vector<RackRow> rows;
    for (const RackRow &block : blocks) {
        if (rows.empty() || rows.back().size() + block.size() > rowLength)
            rows.emplace_back();
        rows.back().insert(rows.size() % 2 == 1 ? rows.back().end() : rows.back().begin(), block.begin(), block.end());
    }
    return rows;
}

void installRows(Plan &plan, const RackPacker &packer, int hall, std::vector<RackRow> rows)
{
    std::set<QString> usedRows;
    std::optional<Millimetres> y;
    for (const Rack &rack : plan.racks()) {
        usedRows.insert(
            rack.name.left(std::ranges::find_if(rack.name, [](QChar c) { return c.isDigit(); }) - rack.name.begin()));
        if (rack.hall == hall)
            y = std::max(y, std::optional(rack.y + rowPitch));
    }
    std::size_t maxRowLength = 0;
    for (const RackRow &row : rows)
        maxRowLength = std::max(maxRowLength, row.size());
    int letter = 0;
    for (int row = 0; row < std::ssize(rows); ++row, ++letter) {
        while (usedRows.contains(formatRowName(letter)))
            ++letter;
        int column = int(maxRowLength - rows[row].size()) / 2;
        for (RackState &rackState : rows[row]) {
            rackState.rack.x = rackPitch * column++;
            rackState.rack.y = y.value_or(Millimetres{}) + rowPitch * row;
            rackState.rack.name = formatRowName(letter) + QString::number(column).rightJustified(2, '0');
            rackState.rack.hall = hall;
            packer.installRack(rackState);
        }
    }
}

/// Returns the hall's racks in row order, with their existing devices recorded.
RackRow collectHallRacks(const Plan &plan, const RackPacker &packer, int hall)
{
    RackRow racks;
    for (const Rack &rack : plan.racks())
        if (rack.hall == hall)
            racks.emplace_back(rack);
    std::ranges::stable_sort(racks, {},
                             [](const RackState &rackState) { return std::pair(rackState.rack.y, rackState.rack.x); });
    std::map<RackId, RackState *> byId;
    for (RackState &rack : racks)
        byId[rack.rack.id] = &rack;
    for (const Device &device : plan.devices())
        if (device.rackPosition && byId.contains(device.rackPosition->rack))
            packer.recordDevice(*byId[device.rackPosition->rack], *device.part, device.rackPosition->unit);
    return racks;
}

/// Places `switches` in the racks nearest to `target` that have room. Returns false if one does not fit.
bool placeNearRack(const RackPacker &packer, RackRow &racks, const Rack &target, const std::vector<DeviceId> &switches,
                   bool allowsAnyRack)
{
    std::vector<RackState *> nearest;
    for (RackState &rack : racks)
        if (allowsAnyRack || rack.rack.isForNetwork)
            nearest.push_back(&rack);
    std::ranges::stable_sort(nearest, {}, [&](const RackState *rackState) {
        return std::abs((rackState->rack.x - target.x).value) + std::abs((rackState->rack.y - target.y).value);
    });
    return std::ranges::all_of(switches, [&](DeviceId device) {
        return std::ranges::any_of(nearest, [&](RackState *rack) { return packer.tryPlaceDevice(*rack, device); });
    });
}

} // namespace

Result<void> rackInNewRows(Plan &plan, int hall, const HallContents &contents, const RackLimits &limits)
{
    const RackPacker packer(plan, limits);
    std::vector<RackRow> packed;
    double rackCount = 0;
    for (RackBlock block : contents.blocks) {
        std::erase_if(block.hosts, [&](DeviceId host) { return plan.devices()[host].rackPosition.has_value(); });
        Result<RackRow> row = packer.pack(block);
        if (!row)
            return makeError(row.error());
        rackCount += double(row->size());
        packed.push_back(std::move(*row));
    }
    return packer.pack(contents.central).transform([&](const RackRow &middle) {
        const auto rowLength =
            std::size_t(std::max(12.0, std::sqrt(rackCount * double(rowPitch.value) / double(rackPitch.value))));
        std::vector<RackRow> rows = arrangeInRows(packed, rowLength);
        if (middle.size() <= 2 && !rows.empty()) {
            rows[rows.size() / 2] = RackPacker::insertInMiddle(rows[rows.size() / 2], middle);
        } else {
            std::vector<RackRow> singleRackBlocks;
            for (const RackState &rack : middle)
                singleRackBlocks.push_back({rack});
            const std::vector<RackRow> centre =
                arrangeInRows(singleRackBlocks, std::max<std::size_t>(12, rowLength / 2));
            rows.insert(rows.begin() + std::ssize(rows) / 2, centre.begin(), centre.end());
        }
        installRows(plan, packer, hall, std::move(rows));
    });
}

Result<void> rackInExistingHall(Plan &plan, int hall, const HallContents &contents, const RackLimits &limits)
{
    const RackPacker packer(plan, limits);
    RackRow racks = collectHallRacks(plan, packer, hall);
    const bool allowsAnyRack =
        std::ranges::none_of(racks, [](const RackState &rackState) { return rackState.rack.isForNetwork; });
    const QString noRoomForSwitches =
        Tr::tr("The hall has no power or space left for the switches. Add a rack and mark it as a network rack.");
    std::size_t nextRackIndex = 0;
    int placedCount = 0;
    for (const RackBlock &block : contents.blocks) {
        std::size_t first = nextRackIndex;
        for (const DeviceId host : block.hosts) {
            if (const std::optional<RackPosition> position = plan.devices()[host].rackPosition) {
                const auto hostRack = std::ranges::find(racks, position->rack,
                                                        [](const RackState &rackState) { return rackState.rack.id; });
                nextRackIndex = hostRack == racks.end() ? nextRackIndex : std::size_t(hostRack - racks.begin());
                first = host == block.hosts.front() ? nextRackIndex : first;
                continue;
            }
            while (nextRackIndex < racks.size() &&
                   (racks[nextRackIndex].rack.isForNetwork || !packer.tryPlaceDevice(racks[nextRackIndex], host)))
                ++nextRackIndex;
            if (nextRackIndex == racks.size())
                return makeError(Tr::tr("The hall's racks have power and space for %Ln server(s). Reduce the number of "
                                        "servers, or add racks.",
                                        nullptr, placedCount));
            ++placedCount;
        }
        if (!racks.empty() && !placeNearRack(packer, racks, racks[(first + nextRackIndex) / 2].rack, block.switches,
                                             allowsAnyRack || block.switchesOnTop))
            return makeError(noRoomForSwitches);
    }
    if (racks.empty() || !placeNearRack(packer, racks, racks[nextRackIndex / 2].rack, contents.central, allowsAnyRack))
        return makeError(noRoomForSwitches);
    for (const RackState &rack : racks)
        packer.installRack(rack);
    return {};
}

} // namespace railyard
