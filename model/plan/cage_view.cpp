#include "model/plan/cage_view.h"

namespace railyard {

CageView::CageView(const Plan &plan, CageRef cageRef)
    : ref(cageRef), device(&plan.devices()[cageRef.device]), cage(&device->part->cages[cageRef.cage]),
      setup(&device->setup(cageRef.cage)), mode(&device->mode(cageRef.cage)), module(setup->module.get()),
      plugged(plan.getPluggedEnds(cageRef))
{
    if (module) {
        plug = &module->plug;
    } else if (!plugged.empty() && plugged[0].socket.connector == 0) {
        const Cable &cable = plan.cables()[plugged[0].end.cable];
        if (cable.part && !cable.part->isFibre()) {
            directCable = &cable;
            plug = &cable.part->plugs[plugged[0].end.end];
        }
    }
}

const Part &CageView::plugPart() const
{
    return module ? static_cast<const Part &>(*module) : *directCable->part;
}

QString CageView::plugName() const
{
    return plugPart().id;
}

std::optional<MediaLanes> CageView::mediaLanes(int port) const
{
    const LogicalPort &lanes = mode->ports[port];
    if (!plug || lanes.endLane() > plug->lanes)
        return std::nullopt;
    if (!module || module->mediaLanes == plug->lanes)
        return MediaLanes{lanes.firstLane, lanes.speed};
    const int first = lanes.firstLane * module->mediaLanes;
    const int count = lanes.speed.lanes * module->mediaLanes;
    if (first % plug->lanes != 0 || count % plug->lanes != 0)
        return std::nullopt;
    return MediaLanes{first / plug->lanes, {count / plug->lanes, {lanes.speed.total().value * plug->lanes / count}}};
}

std::optional<int> CageView::findPortOnMediaLane(int lane) const
{
    return mode->findPortOnLane(module ? lane * plug->lanes / module->mediaLanes : lane);
}

std::vector<int> CageView::getConnectorPorts(int connector) const
{
    if (!plug)
        return connector < mode->portCount() ? std::vector{connector} : std::vector<int>();
    const int lanes = module ? plug->lanes / module->connectorCount : plug->lanes;
    std::vector<int> ports;
    for (int port = 0; port < mode->portCount(); ++port)
        if (mode->ports[port].firstLane < std::min(plug->lanes, (connector + 1) * lanes) &&
            mode->ports[port].endLane() > connector * lanes)
            ports.push_back(port);
    return ports;
}

int CageView::getConnectorIndex(int port) const
{
    if (!plug)
        return port;
    return module ? mode->ports[port].firstLane * module->connectorCount / plug->lanes : 0;
}

} // namespace railyard
