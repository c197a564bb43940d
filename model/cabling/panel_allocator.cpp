#include "model/cabling/panel_allocator.h"

#include "model/layout/arrange.h"
#include "model/layout/rack_slots.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

/// True for MPO adapters that preserve positions, and for duplex adapters, which always cross the pair.
bool supportsCrossedCables(const DevicePart &panel)
{
    const PanelUnit &unit = panel.panelUnit;
    return unit.ferrule && unit.keying == (unit.ferrule == Ferrule::DuplexLc ? Keying::Aligned : Keying::Opposed);
}

void listFreePositions(const Plan &plan, const Device &panel, std::vector<CageRef> &freePositions)
{
    std::vector<CageRef> panelPositions;
    for (int position = panel.part->panelPositions - 1; position >= 0; --position)
        if (plan.getPluggedEnds(CageRef{panel.id, position}).empty())
            panelPositions.push_back({panel.id, position});
    freePositions.insert(freePositions.begin(), panelPositions.begin(), panelPositions.end());
}

} // namespace

PanelSite getPanelSite(const Device &device)
{
    if (device.rackPosition)
        return {device.rackPosition->rack, {}};
    return {RackId{}, device.group.isEmpty() ? device.name : device.group};
}

PanelAllocator::PanelAllocator(Plan &plan, const Catalog &catalog) : m_plan(plan), m_catalog(catalog)
{
    for (const Device &device : plan.devices()) {
        if (device.position.x() + 2 * deviceSize.width() > m_overflowOrigin.x())
            m_overflowOrigin = device.position + QPoint(2 * deviceSize.width(), -deviceSize.height());
        if (device.rackPosition)
            m_devicesByRack[device.rackPosition->rack].push_back(device.id);
        if (device.part->isPanel() && supportsCrossedCables(*device.part))
            listFreePositions(plan, device, m_freePositions[{getPanelSite(device), *device.part->panelUnit.ferrule}]);
    }
    m_lastNumber = NameAllocator(plan).allocateName("panel").section('-', 1).toInt() - 1;
}

Result<CageRef> PanelAllocator::allocatePosition(DeviceId device, DeviceId peer, Ferrule ferrule)
{
    std::vector<CageRef> &freePositions = m_freePositions[{getPanelSite(m_plan.devices()[device]), ferrule}];
    if (freePositions.empty()) {
        const Result<DeviceId> panel = addPanel(m_plan.devices()[device], m_plan.devices()[peer], ferrule);
        if (!panel)
            return makeError(panel.error());
        listFreePositions(m_plan, m_plan.devices()[*panel], freePositions);
    }
    const CageRef position = freePositions.back();
    freePositions.pop_back();
    return position;
}

Result<DeviceId> PanelAllocator::addPanel(const Device &device, const Device &peer, Ferrule ferrule)
{
    std::vector<DevicePartPtr> models = m_catalog.devices(PartKind::Panel);
    std::erase_if(models, [&](const DevicePartPtr &model) {
        return !supportsCrossedCables(*model) || model->panelUnit.ferrule != ferrule;
    });
    if (models.empty())
        return makeError(Tr::tr("The catalogue has no patch panel for %1.").arg(toDisplayString(ferrule)));
    Device panel{.name = "panel-" + QString::number(++m_lastNumber).rightJustified(2, '0'),
                 .part = std::ranges::min(
                     models, {}, [](const DevicePartPtr &model) { return model->price.value / model->panelPositions; }),
                 .position = chooseCanvasPosition(device, peer),
                 .phase = device.phase};
    if (device.rackPosition) {
        const std::optional<int> unit = findHighestFreeUnit(device.rackPosition->rack, panel.part->rackUnits);
        if (!unit)
            return makeError(Tr::tr("Rack %1 has no room for another patch panel.")
                                 .arg(m_plan.racks()[device.rackPosition->rack].name));
        panel.rackPosition = RackPosition{device.rackPosition->rack, *unit};
    }
    const DeviceId id = m_plan.put(panel);
    if (panel.rackPosition)
        m_devicesByRack[panel.rackPosition->rack].push_back(id);
    return id;
}

/// Returns a point between the two devices if they are ungrouped and unracked. An arranged plan has no gaps, so there
/// panels go in columns to its right.
QPoint PanelAllocator::chooseCanvasPosition(const Device &device, const Device &peer)
{
    constexpr int perColumn = 8;
    if (!device.rackPosition && device.group.isEmpty() && peer.group.isEmpty())
        return findFreePositionNear(m_plan, (2 * device.position + peer.position) / 3);
    const int index = m_overflowCount++;
    return m_overflowOrigin +
           QPoint(index / perColumn * (deviceSize.width() + 40), index % perColumn * (deviceSize.height() + 40));
}

std::optional<int> PanelAllocator::findHighestFreeUnit(RackId rack, int height) const
{
    RackSlots rackSlots(m_plan.racks()[rack]);
    for (const DeviceId id : m_devicesByRack.at(rack))
        rackSlots.occupy(m_plan.devices()[id].rackPosition->unit, m_plan.devices()[id].part->rackUnits);
    return rackSlots.findHighest(height);
}

} // namespace railyard
