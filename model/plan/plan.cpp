#include "model/plan/plan.h"

namespace railyard {
namespace {

template <typename Row>
std::shared_ptr<const Row> assignId(Row row, std::uint32_t &nextId)
{
    using Id = decltype(row.id);
    if (row.id == Id{})
        row.id = Id(nextId);
    nextId = std::max(nextId, std::to_underlying(row.id) + 1);
    return std::make_shared<Row>(std::move(row));
}

template <typename Id, typename Row>
Edit::Rows<Id, Row> collectChangedRows(const Table<Id, Row> &before, const Table<Id, Row> &after)
{
    Edit::Rows<Id, Row> rows;
    after.forEachDifference(before, [&](Id id) { rows.emplace_back(id, after.entry(id)); });
    return rows;
}

template <typename Item>
std::span<const Item> asSpan(const std::vector<Item> *items)
{
    return items ? std::span<const Item>(*items) : std::span<const Item>();
}

} // namespace

const CageSetup &Device::setup(int cage) const
{
    static const CageSetup defaultSetup;
    return std::size_t(cage) < setups.size() ? setups[cage] : defaultSetup;
}

CageSetup &Device::modifySetup(int cage)
{
    setups.resize(std::max(setups.size(), std::size_t(cage) + 1));
    return setups[cage];
}

const Mode &Device::mode(int cage) const
{
    const std::optional<Mode> &configuredMode = setup(cage).mode;
    return configuredMode ? *configuredMode : part->cages[cage].type->modes.front().mode;
}

DeviceId Plan::put(Device device)
{
    const auto row = assignId(std::move(device), header.nextIds.device);
    m_devices.set(row->id, row);
    return row->id;
}

void CageSetup::setModule(const ModulePartPtr &newModule)
{
    if (!newModule || !module || newModule->id != module->id) {
        firmware.clear();
        modulePhase.reset();
    }
    module = newModule;
}

CableId Plan::put(Cable cable)
{
    const auto row = assignId(std::move(cable), header.nextIds.cable);
    setCable(row->id, row);
    return row->id;
}

RackId Plan::put(Rack rack)
{
    const auto row = assignId(std::move(rack), header.nextIds.rack);
    m_racks.set(row->id, row);
    return row->id;
}

IntendedLinkId Plan::put(IntendedLink intendedLink)
{
    const auto row = assignId(intendedLink, header.nextIds.intendedLink);
    setIntendedLink(row->id, row);
    return row->id;
}

void Plan::remove(DeviceId id)
{
    while (!getPluggedEnds(id).empty()) {
        const CableEnd end = getPluggedEnds(id).back().end;
        Cable cable = m_cables[end.cable];
        cable.ends[end.end].reset();
        put(std::move(cable));
    }
    while (!getIntendedLinks(id).empty())
        remove(getIntendedLinks(id).back());
    m_devices.set(id, nullptr);
}

std::span<const PluggedEnd> Plan::getPluggedEnds(DeviceId device) const
{
    return asSpan(m_pluggedEnds.find(device));
}

std::span<const PluggedEnd> Plan::getPluggedEnds(CageRef cage) const
{
    const std::span<const PluggedEnd> deviceEnds = getPluggedEnds(cage.device);
    const auto range = std::ranges::equal_range(deviceEnds, cage.cage, {},
                                                [](const PluggedEnd &pluggedEnd) { return pluggedEnd.socket.cage; });
    return {range.begin(), range.end()};
}

std::optional<CableEnd> Plan::findCableEnd(Socket socket) const
{
    const std::span<const PluggedEnd> deviceEnds = getPluggedEnds(socket.device);
    const auto found = std::ranges::lower_bound(deviceEnds, socket, {}, &PluggedEnd::socket);
    return found != deviceEnds.end() && found->socket == socket ? std::optional(found->end) : std::nullopt;
}

std::span<const IntendedLinkId> Plan::getIntendedLinks(DeviceId device) const
{
    return asSpan(m_intendedLinksByDevice.find(device));
}

void Plan::setCable(CableId id, std::shared_ptr<const Cable> cable)
{
    if (const Cable *old = m_cables.find(id))
        for (const std::optional<Socket> &socket : old->ends)
            if (socket)
                std::erase_if(m_pluggedEnds.modify(socket->device),
                              [&](const PluggedEnd &pluggedEnd) { return pluggedEnd.end.cable == id; });
    for (int end = 0; cable && end < std::ssize(cable->ends); ++end)
        if (const std::optional<Socket> &socket = cable->ends[end]) {
            std::vector<PluggedEnd> &plugged = m_pluggedEnds.modify(socket->device);
            plugged.insert(std::ranges::lower_bound(plugged, *socket, {}, &PluggedEnd::socket), {*socket, {id, end}});
        }
    m_cables.set(id, std::move(cable));
}

void Plan::setIntendedLink(IntendedLinkId id, std::shared_ptr<const IntendedLink> intendedLink)
{
    if (const IntendedLink *old = m_intendedLinks.find(id))
        for (const DeviceId device : {old->a.device, old->b.device})
            std::erase(m_intendedLinksByDevice.modify(device), id);
    if (intendedLink)
        for (const DeviceId device : {intendedLink->a.device, intendedLink->b.device})
            m_intendedLinksByDevice.modify(device).push_back(id);
    m_intendedLinks.set(id, std::move(intendedLink));
}

void Plan::applyEdit(const Edit &edit)
{
    for (const auto &[id, row] : edit.devices)
        m_devices.set(id, row);
    for (const auto &[id, row] : edit.cables)
        setCable(id, row);
    for (const auto &[id, row] : edit.racks)
        m_racks.set(id, row);
    for (const auto &[id, row] : edit.intendedLinks)
        setIntendedLink(id, row);
    if (edit.header)
        header = *edit.header;
}

Edit Plan::applyUndoableEdit(const Edit &edit)
{
    const Plan before = *this;
    applyEdit(edit);
    return Edit::computeDiff(*this, before);
}

Edit Edit::computeDiff(const Plan &before, const Plan &after)
{
    return {collectChangedRows(before.devices(), after.devices()), collectChangedRows(before.cables(), after.cables()),
            collectChangedRows(before.racks(), after.racks()),
            collectChangedRows(before.intendedLinks(), after.intendedLinks()),
            before.header == after.header ? std::nullopt : std::optional(after.header)};
}

} // namespace railyard
