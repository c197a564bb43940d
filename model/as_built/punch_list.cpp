#include "model/as_built/punch_list.h"

#include "model/cabling/free_ports.h"
#include "model/documents/link_sheet.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

std::optional<RackId> findDeviceRack(const Plan &plan, std::optional<DeviceId> device)
{
    return device && plan.devices()[*device].rackPosition ? std::optional(plan.devices()[*device].rackPosition->rack)
                                                          : std::nullopt;
}

/// Formats `port`, with its rack if that differs from `rack`, where the installer stands.
QString formatPortFromRack(const Plan &plan, std::optional<RackId> rack, PortRef port)
{
    const std::optional<RackId> portRack = findDeviceRack(plan, port.device);
    return portRack && portRack != rack
               ? Tr::tr("%1 in rack %2").arg(formatEndpoint(plan, port), plan.racks()[*portRack].name)
               : formatEndpoint(plan, port);
}

QString formatSwapInstruction(const Plan &plan, std::optional<RackId> rack, PortRef a, PortRef b)
{
    if (b < a)
        std::swap(a, b);
    const Device &device = plan.devices()[a.device];
    if (a.device == b.device)
        return Tr::tr("swap ports %1 and %2 of %3.")
            .arg(formatPortName(device, a.cage, a.port), formatPortName(device, b.cage, b.port), device.name);
    return Tr::tr("swap the cables in %1 and %2.")
        .arg(formatPortFromRack(plan, rack, a), formatPortFromRack(plan, rack, b));
}

/// Returns the instruction for `item`. It starts in lower case, to follow the rack name.
QString formatFixInstruction(const AsBuiltDiff &diff, const PunchItem &item)
{
    const Plan &plan = diff.planned->plan();
    const Mismatch &first = item.mismatches.front();
    const Mismatch &last = item.mismatches.back();
    const auto formatPort = [&](PortRef port) { return formatPortFromRack(plan, item.rack, port); };
    if (first.kind == MismatchKind::Miswired && item.mismatches.size() == 2)
        return formatSwapInstruction(plan, item.rack, *first.ends[1].port, *last.ends[1].port);
    if (first.kind == MismatchKind::Miswired || item.mismatches.size() == 2)
        return Tr::tr("move the cable from %1 to %2. It comes from %3.")
            .arg(diff.formatEnd(last.ends[1]), formatPort(getOtherEnd(*first.planned, *last.ends[0].port)),
                 formatPort(*last.ends[0].port));
    if (first.kind == MismatchKind::Extra)
        return Tr::tr("remove the link from %1 to %2, or add it to the plan.")
            .arg(diff.formatEnd(first.ends[0]), diff.formatEnd(first.ends[1]));
    const QString link = Tr::tr("%1 to %2").arg(formatPort(first.planned->a), formatPort(first.planned->b));
    if (first.kind == MismatchKind::Missing)
        return Tr::tr("connect %1, or find out why the link is down.").arg(link);
    if (first.kind == MismatchKind::Slow)
        return Tr::tr("check the cable and port settings from %1. The link runs at %2 instead of the planned %3.")
            .arg(link, toDisplayString(first.built->speed.total()), toDisplayString(first.planned->speed.total()));
    return (first.built
                ? Tr::tr(
                      "visually inspect %1. The link is up, but the far end does not report its device or port name.")
                : Tr::tr("visually inspect %1. No neighbour was discovered, but the far end may not run LLDP."))
        .arg(link);
}

} // namespace

QString formatLink(const Plan &plan, const Link &link)
{
    return Tr::tr("%1 to %2").arg(formatEndpoint(plan, link.a), formatEndpoint(plan, link.b));
}

int scoreSwapEase(const Plan &plan, PortRef a, PortRef b)
{
    if (getPortSocket(plan, a) == getPortSocket(plan, b))
        return 0;
    const bool isInOneRack =
        findDeviceRack(plan, a.device) && findDeviceRack(plan, a.device) == findDeviceRack(plan, b.device);
    return (a.device == b.device ? 5 : isInOneRack ? 3 : 1) + int(plan.devices()[a.device].part->isSwitch());
}

PunchItem makePunchItem(const AsBuiltDiff &diff, std::vector<Mismatch> mismatches)
{
    const Plan &plan = diff.planned->plan();
    PunchItem item{.mismatches = std::move(mismatches)};
    const Mismatch &last = item.mismatches.back();
    const bool isAtBuiltEnd = last.kind == MismatchKind::Miswired || last.kind == MismatchKind::Extra;
    item.rack = findDeviceRack(plan, !isAtBuiltEnd         ? last.planned->a.device
                                     : last.ends[1].device ? last.ends[1].device
                                                           : last.ends[0].device);
    const QString fixInstruction = formatFixInstruction(diff, item);
    item.instruction = item.rack ? Tr::tr("At rack %1, %2").arg(plan.racks()[*item.rack].name, fixInstruction)
                                 : fixInstruction.left(1).toUpper() + fixInstruction.mid(1);
    return item;
}

StoredSheet buildPunchSheet(const AsBuiltDiff &diff)
{
    const Plan &plan = diff.planned->plan();
    StoredSheet sheet({{"item", Tr::tr("Item"), true},
                       {"kind", Tr::tr("Kind")},
                       {"rack", Tr::tr("Rack")},
                       {"instruction", Tr::tr("Instruction")},
                       {"cables", Tr::tr("Cables")},
                       {"planned", Tr::tr("Planned")},
                       {"built", Tr::tr("Built")}});
    for (const PunchItem &item : diff.items) {
        QStringList cables;
        QStringList planned;
        QStringList built;
        for (const Mismatch &mismatch : item.mismatches) {
            if (mismatch.planned) {
                cables << formatCablePath(plan, *mismatch.planned);
                planned << formatLink(plan, *mismatch.planned);
            }
            if (mismatch.built)
                built << Tr::tr("%1 to %2").arg(diff.formatEnd(mismatch.ends[0]), diff.formatEnd(mismatch.ends[1]));
        }
        sheet.addRow({double(sheet.rowCount() + 1), toDisplayString(item.kind()),
                      item.rack ? plan.racks()[*item.rack].name : QString(), item.instruction, cables.join("; "),
                      planned.join("; "), built.join("; ")});
    }
    return sheet;
}

} // namespace railyard
