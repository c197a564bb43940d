#include "model/documents/cable_records.h"

#include "model/core/invariant_locale.h"
#include "model/physical/route.h"
#include "model/plan/cage_view.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

using LegLinks = std::vector<const Link *>;

/// Formats the ports at `socket`. At the head of a splitter, lists only the ports of `legLinks`, if there are any.
QString formatLegPorts(const Plan &plan, Socket socket, const LegLinks &legLinks)
{
    const Device &device = plan.devices()[socket.device];
    if (device.part->isPanel())
        return {};
    QStringList names;
    for (const int port :
         legLinks.empty() ? std::vector<int>() : CageView(plan, socket.cageRef()).getConnectorPorts(socket.connector)) {
        const PortRef ref{socket.device, socket.cage, port};
        if (std::ranges::any_of(legLinks, [&](const Link *link) { return link->a == ref || link->b == ref; }))
            names << formatPortName(device, socket.cage, port);
    }
    return names.isEmpty() ? formatSocketName(plan, socket) : names.join(" + ");
}

QString formatEndConnector(const Cable &cable, int end)
{
    if (!cable.part)
        return {};
    if (!cable.part->isFibre())
        return toDisplayString(cable.part->plugs[end].shell);
    const Connector &connector = cable.part->connectors[end];
    return toDisplayString(connector.ferrule) + ' ' + toDisplayString(connector.polish);
}

CableEndRecord buildEndRecord(const Plan &plan, const Cable &cable, int end, const LegLinks &links)
{
    const std::optional<Socket> &socket = cable.ends[end];
    if (!socket)
        return {.device = Tr::tr("(loose)"), .connector = formatEndConnector(cable, end)};
    const Device &device = plan.devices()[socket->device];
    const ModulePartPtr &module = device.setup(socket->cage).module;
    const bool isHead = end == 0 && cable.ends.size() > 2;
    return {socket,
            device.rackPosition,
            device.rackPosition ? plan.racks()[device.rackPosition->rack].name : QString(),
            device.name,
            formatFaceplatePosition(plan, *socket),
            formatLegPorts(plan, *socket, isHead ? links : LegLinks()),
            module ? module->id : QString(),
            formatEndConnector(cable, end)};
}

QString formatRails(const Plan &plan, const LegLinks &links)
{
    std::set<int> rails;
    for (const Link *link : links)
        if (const std::optional<PortRef> host = findHostEnd(plan, *link))
            if (const std::optional<int> rail = findRail(plan, *host))
                rails.insert(*rail);
    QStringList names;
    for (const int rail : rails)
        names << QString::number(rail);
    return names.join(" + ");
}

LegStatus computeLegStatus(const LegLinks &links)
{
    if (links.empty())
        return LegStatus::NoLink;
    if (!std::ranges::all_of(links, &Link::up))
        return LegStatus::Down;
    return std::ranges::all_of(links, &Link::checked) ? LegStatus::Up : LegStatus::NotChecked;
}

} // namespace

QString CableEndRecord::formatLocation() const
{
    const QString rackPrefix =
        rackPosition ? Tr::tr("%1 U%2").arg(rack, QString::number(rackPosition->unit)) + ' ' : QString();
    return socket ? rackPrefix + device + ' ' + portOrPosition() : device;
}

QString toDisplayString(LegStatus status)
{
    const QStringList labels{Tr::tr("up"), selectTerm("dark", Tr::tr("down")), Tr::tr("not checked"),
                             Tr::tr("no link")};
    return labels[int(status)];
}

QString formatLegLabel(const Plan &plan, CableLeg leg)
{
    const Cable &cable = plan.cables()[leg.cable];
    return cable.ends.size() > 2 ? formatLabel(cable) + '.' + QString::number(leg.leg) : formatLabel(cable);
}

QString formatFaceplatePosition(const Plan &plan, Socket socket)
{
    const Device &device = plan.devices()[socket.device];
    if (device.part->isPanel())
        return Tr::tr("position %1").arg(formatSocketName(plan, socket));
    if (!device.part->isKnown())
        return {}; // A capture numbers the chip's ports, which may differ from the numbers on the chassis.
    const ModulePartPtr &module = device.setup(socket.cage).module;
    const QString cage = formatCageName(device, socket.cage);
    return module && module->connectorCount > 1 ? Tr::tr("%1 port %2").arg(cage, QString::number(socket.connector + 1))
                                                : cage;
}

CableLegIndex::CableLegIndex(const FilteredPlan &filtered) : m_analysis(filtered.analysis())
{
    for (const Cable &cable : plan().cables())
        for (int leg = 1; filtered.contains(cable.id) && leg < std::ssize(cable.ends); ++leg)
            m_legs.push_back({cable.id, leg});
    for (const Link &link : m_analysis->links())
        for (const CableLeg &leg : link.legs)
            m_linksByLeg.emplace_back(leg, &link);
    std::ranges::sort(m_linksByLeg);
}

CableRecord CableLegIndex::buildRecord(CableLeg leg) const
{
    const Cable &cable = plan().cables()[leg.cable];
    const LegLinks links = findLinksThrough(leg);
    const auto [sheath, strand] = findSheath(cable);
    CableRecord record{.cable = &cable,
                       .sheath = formatLabel(sheath),
                       .number = cable.ends.size() > 2 ? leg.leg : strand,
                       .network = findNetwork(leg),
                       .rails = formatRails(plan(), links),
                       .ends = {buildEndRecord(plan(), cable, 0, links), buildEndRecord(plan(), cable, leg.leg, links)},
                       .route = computeLegRouteLength(plan(), cable, leg.leg),
                       .status = computeLegStatus(links)};
    for (const Link *link : links)
        record.bandwidth += link->up && !hasAssumedSpeed(cable) ? link->speed.total() : Mbps();
    return record;
}

std::vector<const Link *> CableLegIndex::findLinksThrough(CableLeg leg) const
{
    LegLinks links;
    for (const auto &entry : std::ranges::equal_range(m_linksByLeg, leg, {}, &std::pair<CableLeg, const Link *>::first))
        links.push_back(entry.second);
    return links;
}

std::optional<Network> CableLegIndex::findNetwork(CableLeg leg) const
{
    const LegLinks links = findLinksThrough(leg);
    if (links.empty() || !plan().devices()[links[0]->a.device].part->isKnown())
        return std::nullopt;
    return m_analysis->fabric().network(plan(), *links[0]);
}

} // namespace railyard
