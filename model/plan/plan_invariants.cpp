#include "model/plan/plan_invariants.h"

#include "model/plan/labels.h"

#include <ranges>

namespace railyard {
namespace {

/// A cable may name a connector that the cage's present module lacks, but no cage has more of them than lanes.
constexpr int maxSocketsPerCage = 16;

Result<void> validateSlot(const Plan &plan, CageRef slot, int socket)
{
    const Device *device = plan.devices().find(slot.device);
    if (!device)
        return makeError(Tr::tr("There is no device with the id %1.").arg(std::to_underlying(slot.device)));
    const DevicePart &part = *device->part;
    if (slot.cage >= part.slotCount())
        return makeError(
            Tr::tr("%1 has no cage or position %2; %3 has %4.")
                .arg(device->name, QString::number(slot.cage + 1), part.id, toDisplayString(part.slotCount())));
    if (socket >= (part.isPanel() ? part.panelUnit.socketCount() : maxSocketsPerCage))
        return makeError(
            Tr::tr("%1 has no connector %2.").arg(formatEndpoint(plan, slot), QString::number(socket + 1)));
    return {};
}

Result<void> validateEnd(const Plan &plan, const Cable &cable, Socket socket)
{
    if (Result<void> slot = validateSlot(plan, socket.cageRef(), socket.connector); !slot)
        return slot;
    const auto isOtherCableInSocket = [&](const PluggedEnd &plugged) {
        return plugged.socket == socket && plugged.end.cable != cable.id;
    };
    if (std::ranges::any_of(plan.getPluggedEnds(socket.cageRef()), isOtherCableInSocket) ||
        std::ranges::count(cable.ends, std::optional(socket)) > 1)
        return makeError(Tr::tr("Two cable ends are plugged into connector %1 of %2.")
                             .arg(QString::number(socket.connector + 1), formatEndpoint(plan, socket.cageRef())));
    return {};
}

template <typename Rows>
Result<void> validateRows(const Plan &plan, const Rows &rows)
{
    for (const auto &row : rows)
        if (Result<void> valid = validate(plan, row); !valid)
            return valid;
    return {};
}

template <typename Rows>
Result<void> validateChangedRows(const Plan &plan, const Rows &rows, const Rows &before)
{
    Result<void> valid;
    rows.forEachDifference(before, [&](auto id) {
        if (const auto *row = rows.find(id); row && valid)
            valid = validate(plan, *row);
    });
    return valid;
}

} // namespace

Result<void> validate(const Plan &plan, const Device &device)
{
    if (device.rackPosition && !plan.racks().find(device.rackPosition->rack))
        return makeError(Tr::tr("%1 is in a rack that does not exist in the plan.").arg(device.name));
    for (const auto &[cage, setup] : std::views::enumerate(device.setups)) {
        if (cage >= std::ssize(device.part->cages) && setup != CageSetup())
            return makeError(Tr::tr("Cage %1 of %2 is in use, but %3 has no such cage.")
                                 .arg(QString::number(cage + 1), device.name, device.part->id));
        if (setup.mode && setup.mode->ports.back().endLane() > device.part->cages[cage].type->lanes)
            return makeError(Tr::tr("The mode %1 needs more lanes than cage %2 of %3 has.")
                                 .arg(setup.mode->toString(), QString::number(cage + 1), device.name));
    }
    return {};
}

Result<void> validate(const Plan &plan, const Cable &cable)
{
    const int endCount = cable.part ? cable.part->endCount() : 2;
    if (std::ssize(cable.ends) != endCount)
        return makeError(Tr::tr("Cable %1 lists %2 ends, but its part has %3.")
                             .arg(formatLabel(cable), QString::number(cable.ends.size()), QString::number(endCount)));
    if (!cable.part && cable.reportedSpeed.total() <= Mbps())
        return makeError(Tr::tr("Cable %1 has neither a part nor a speed.").arg(formatLabel(cable)));
    for (const std::optional<Socket> &end : cable.ends)
        if (const Result<void> valid = end ? validateEnd(plan, cable, *end) : Result<void>(); !valid)
            return makeError(Tr::tr("Cable %1: %2").arg(formatLabel(cable), valid.error()));
    return {};
}

Result<void> validate(const Plan &plan, const IntendedLink &intendedLink)
{
    for (const PortRef &port : {intendedLink.a, intendedLink.b}) {
        if (Result<void> slot = validateSlot(plan, port.cageRef(), port.port); !slot)
            return slot;
        if (const Device &device = plan.devices()[port.device]; device.part->isPanel())
            return makeError(Tr::tr("An intended link cannot end at the patch panel %1.").arg(device.name));
    }
    if (intendedLink.a == intendedLink.b)
        return makeError(
            Tr::tr("An intended link cannot connect %1 to itself.").arg(formatEndpoint(plan, intendedLink.a)));
    return {};
}

Result<void> validate(const Plan &plan)
{
    return validateRows(plan, plan.devices()).and_then([&] { return validateRows(plan, plan.cables()); }).and_then([&] {
        return validateRows(plan, plan.intendedLinks());
    });
}

Result<void> validateChanges(const Plan &plan, const Plan &before)
{
    return validateChangedRows(plan, plan.devices(), before.devices())
        .and_then([&] { return validateChangedRows(plan, plan.cables(), before.cables()); })
        .and_then([&] { return validateChangedRows(plan, plan.intendedLinks(), before.intendedLinks()); });
}

} // namespace railyard
