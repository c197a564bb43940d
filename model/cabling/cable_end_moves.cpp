#include "model/cabling/cable_end_moves.h"

namespace railyard {

void setCableEnd(Plan &plan, CableEnd end, std::optional<Socket> socket)
{
    Cable cable = plan.cables()[end.cable];
    cable.ends[end.end] = socket;
    plan.put(std::move(cable));
}

void copyCageSetup(Plan &plan, CageRef cage, const Plan &before, CageRef source)
{
    const Device &device = plan.devices()[cage.device];
    const Device &from = before.devices()[source.device];
    if (device.part->isPanel() || from.part->isPanel() || !device.part->isKnown() ||
        !plan.getPluggedEnds(cage).empty() || device.setup(cage.cage).module)
        return;
    const bool supportsMode =
        !device.setup(cage.cage).mode && device.part->cages[cage.cage].type->find(from.mode(source.cage));
    CageSetup &setup = plan.modify(cage);
    setup.setModule(from.setup(source.cage).module);
    if (supportsMode)
        setup.mode = from.setup(source.cage).mode;
}

} // namespace railyard
