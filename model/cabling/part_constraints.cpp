#include "model/cabling/part_constraints.h"

namespace railyard {
namespace {

bool isAnySupplier(const QString &supplier)
{
    return supplier.compare(u"any", Qt::CaseInsensitive) == 0;
}

bool isFromSupplier(const Part &part, const QString &supplier)
{
    return supplier.compare(part.vendor.isEmpty() ? QStringView(u"generic") : QStringView(part.vendor),
                            Qt::CaseInsensitive) == 0;
}

} // namespace

bool PartConstraints::allows(const ModulePart &module) const
{
    return (media.empty() || media.contains(Medium::Fibre)) && (!requiredCable || requiredCable->isFibre()) &&
           (supplier.isEmpty() || isAnySupplier(supplier) || isFromSupplier(module, supplier));
}

bool PartConstraints::allows(const CablePart &cable) const
{
    if (requiredCable)
        return cable.id == requiredCable->id;
    return (media.empty() || media.contains(cable.medium)) &&
           (cable.isFibre() || supplier.isEmpty() || isAnySupplier(supplier) || isFromSupplier(cable, supplier));
}

int PartConstraints::getVendorRank(const Part &part, const DevicePart &host) const
{
    const DevicePart &vendorPart = host.server.fittedAdapter ? *host.server.fittedAdapter : host;
    if (isAnySupplier(supplier) ||
        (supplier.isEmpty() ? part.vendor == vendorPart.vendor : isFromSupplier(part, supplier)))
        return 0;
    return part.vendor.isEmpty() ? 1 : 2;
}

std::optional<Millimetres> PartConstraints::selectLength(const CablePart &cable, Millimetres route) const
{
    if (lengths.empty())
        return cable.findShortestLength(route);
    for (const Millimetres length : lengths)
        if (length >= route && (cable.madeToLength || cable.findShortestLength(length) == length))
            return length;
    return std::nullopt;
}

Millimetres findNearestLength(const CablePart &cable, Millimetres route)
{
    return cable.findShortestLength(route).value_or(cable.stock.back().length);
}

std::optional<int> findSoleConnector(const ModulePart &module, const LogicalPort &port)
{
    const int hostLanes = std::max(1, module.plug.lanes / module.connectorCount);
    if (port.endLane() > module.plug.lanes || port.firstLane / hostLanes != (port.endLane() - 1) / hostLanes)
        return std::nullopt;
    return port.firstLane / hostLanes;
}

bool canMateWithModule(const CablePart &cable, int end, const ModulePart &module)
{
    const Connector &plug = cable.connectors[end];
    return plug.ferrule == module.connector.ferrule && plug.polish == module.connector.polish &&
           (!plug.isMpo() || plug.pinned != module.connector.pinned) && module.findRatedGrade(cable.fibre);
}

std::optional<int> findSplitterLeg(const CablePart &splitter, const ModulePart *module, const LogicalPort &port)
{
    const int position =
        module ? module->getLaneOptics(port.firstLane * module->mediaLanes / module->plug.lanes).transmitPosition
               : port.firstLane;
    const std::optional<Contact> out = splitter.wiring.findPeer({0, position});
    return out ? std::optional(out->end) : std::nullopt;
}

} // namespace railyard
