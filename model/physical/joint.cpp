#include "model/physical/joint.h"

namespace railyard {
namespace {

using Seating = Joint::Seating;

Seating checkCageSeating(Joint &joint, const Device &device, Socket socket)
{
    const ModulePart *module = device.setup(socket.cage).module.get();
    if (!module)
        return joint.plug ? Seating::NeedsModule : socket.connector > 0 ? Seating::NoSuchSocket : Seating::Seated;
    if (!joint.plug)
        return Seating::NeedsCage;
    if (socket.connector >= module->connectorCount)
        return Seating::NoSuchSocket;
    joint.mate = &module->connector;
    return Seating::Seated;
}

Seating checkPanelSeating(Joint &joint, const Plan &plan, const PanelUnit &unit, Socket socket)
{
    if (!joint.plug)
        return Seating::NeedsCage;
    if (socket.connector >= unit.socketCount())
        return Seating::NoSuchSocket;
    if (!unit.keying) {
        joint.mate = &unit.receptacles[socket.connector];
        return Seating::Seated;
    }
    if (unit.ferrule && joint.plug->ferrule != unit.ferrule)
        return Seating::WrongFerrule;
    joint.keysAligned = unit.keying == Keying::Aligned;
    joint.coupled = plan.findCableEnd({socket.device, socket.cage, 1 - socket.connector});
    if (!joint.coupled)
        return Seating::Seated;
    // A plug that does not fit the far side is reported by that side's joint.
    const CablePartPtr &part = plan.cables()[joint.coupled->cable].part;
    if (part && part->isFibre() && (!unit.ferrule || part->connectors[joint.coupled->end].ferrule == unit.ferrule))
        joint.mate = &part->connectors[joint.coupled->end];
    return Seating::Seated;
}

} // namespace

Joint::Joint(const Plan &plan, Socket socket, CableEnd end) : cable(&plan.cables()[end.cable])
{
    if (!cable->part)
        return;
    if (cable->part->isFibre())
        plug = &cable->part->connectors[end.end];
    const Device &device = plan.devices()[socket.device];
    seating = device.part->isPanel() ? checkPanelSeating(*this, plan, device.part->panelUnit, socket)
                                     : checkCageSeating(*this, device, socket);
    if (isMated() && plug->ferrule != mate->ferrule)
        seating = Seating::WrongFerrule;
}

} // namespace railyard
