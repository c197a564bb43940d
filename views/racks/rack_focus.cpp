#include "views/racks/rack_focus.h"

#include "model/cabling/lengths.h"

#include <QScopedValueRollback>

namespace railyard {

RackFocus::RackFocus(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &RackFocus::syncWithPlan);
    connect(&document, &Document::selectionChanged, this, &RackFocus::syncWithSelection);
    connect(&document, &Document::replaced, this, [this] { showHall(0); });
}

void RackFocus::showHall(int hall)
{
    m_hall = hall;
    m_racks.clear();
    Q_EMIT hallChanged();
    Q_EMIT changed();
}

void RackFocus::selectRacks(std::set<RackId> racks)
{
    const QScopedValueRollback selectionGuard(m_isSelecting, true);
    m_racks = std::move(racks);
    Selection selection;
    for (const RackId rack : m_racks)
        selection.devices.insert(load(rack).devices.begin(), load(rack).devices.end());
    m_document.select(std::move(selection));
    Q_EMIT changed();
}

void RackFocus::showPunchItems(std::map<DeviceId, int> counts)
{
    m_punchItems = std::move(counts);
    Q_EMIT changed();
}

int RackFocus::countRackPunchItems(RackId rack) const
{
    int items = 0;
    for (const DeviceId device : load(rack).devices)
        items += countDevicePunchItems(device);
    return items;
}

const RackFocus::DerivedData &RackFocus::getDerivedData() const
{
    if (m_derived)
        return *m_derived;
    DerivedData &data = m_derived.emplace(DerivedData{computeRackLoads(plan()), railyard::findShortCables(plan())});
    data.worstSeverities.resize(data.loads.size());
    for (const Finding &finding : m_document.analysis()->findings())
        if (finding.isOpen() && (finding.rule == Rule::RackSpace || finding.rule == Rule::RackPower)) {
            std::optional<Severity> &worst =
                data.worstSeverities[plan().devices()[finding.cages[0].device].rackPosition->rack];
            worst = worst.value_or(finding.severity);
        }
    return data;
}

void RackFocus::syncWithPlan()
{
    m_derived.reset();
    std::erase_if(m_racks, [&](RackId id) { return !plan().racks().find(id) || plan().racks()[id].hall != m_hall; });
    if (m_hall >= std::ssize(plan().header.halls))
        showHall(0);
    else
        Q_EMIT changed();
}

void RackFocus::syncWithSelection()
{
    if (m_isSelecting)
        return;
    std::map<int, std::set<RackId>> byHall;
    const auto addDeviceRack = [&](DeviceId device) {
        if (const std::optional<RackPosition> &place = plan().devices()[device].rackPosition)
            byHall[plan().racks()[place->rack].hall].insert(place->rack);
    };
    std::ranges::for_each(m_document.selection().devices, addDeviceRack);
    for (const CableId cable : m_document.selection().cables)
        for (const std::optional<Socket> &end : plan().cables()[cable].ends)
            if (end)
                addDeviceRack(end->device);
    if (!byHall.empty() && !byHall.contains(m_hall))
        showHall(byHall.begin()->first);
    // A click on a device in one of several selected racks must not deselect the others.
    if (const std::set<RackId> &hallRacks = byHall[m_hall];
        hallRacks.size() > 1 || !std::ranges::includes(m_racks, hallRacks))
        m_racks = hallRacks;
    Q_EMIT changed();
}

} // namespace railyard
