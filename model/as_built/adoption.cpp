#include "model/as_built/adoption.h"

#include "model/as_built/punch_list.h"
#include "model/cabling/cable_end_moves.h"
#include "model/cabling/free_ports.h"
#include "model/catalog/part_reader.h"
#include "model/layout/arrange.h"
#include "model/plan/cage_view.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"
#include "model/plan/plan_invariants.h"
#include "model/plan/removal.h"

namespace railyard {
namespace {

class Adopter {
public:
    explicit Adopter(const AsBuiltDiff &diff) : m_diff(diff), m_before(diff.planned->plan()), m_plan(m_before)
    {
        for (const Link &link : diff.planned->links())
            m_linkedPorts.insert({link.a, link.b});
    }

    /// Unplugs all cables before plugging any in. Throws ParseError.
    Plan adopt(const std::vector<int> &itemIndices)
    {
        for (const auto step : {&Adopter::unplugMismatch, &Adopter::plugMismatch})
            for (const int index : itemIndices)
                for (const Mismatch &mismatch : m_diff.items[index].mismatches) {
                    m_itemIndex = index;
                    (this->*step)(mismatch);
                }
        for (const CageRef cage : m_vacatedCages)
            clearCageIfIdle(m_plan, cage);
        return std::move(m_plan);
    }

private:
    [[noreturn]] void throwItemError(const QString &message) const
    {
        throw ParseError{0, Tr::tr("Item %1: %2").arg(QString::number(m_itemIndex + 1), message)};
    }

    /// Returns the cable end at `port`; nullopt if that plug also carries another link.
    std::optional<CableEnd> findExclusiveCableEnd(PortRef port) const
    {
        const Socket socket = getPortSocket(m_before, port);
        for (const int siblingPort : CageView(m_before, port.cageRef()).getConnectorPorts(socket.connector))
            if (siblingPort != port.port && m_linkedPorts.contains({port.device, port.cage, siblingPort}))
                return std::nullopt;
        return m_before.findCableEnd(socket);
    }

    static std::vector<IntendedLinkId> findIntendedLinks(const Plan &plan, const Link &link)
    {
        std::vector<IntendedLinkId> intendedLinks;
        for (const PortRef &port : {link.a, link.b})
            for (const IntendedLinkId id : plan.getIntendedLinks(port.device))
                if ((plan.intendedLinks()[id].a == port || plan.intendedLinks()[id].b == port) &&
                    !std::ranges::contains(intendedLinks, id))
                    intendedLinks.push_back(id);
        return intendedLinks;
    }

    void unplugMismatch(const Mismatch &mismatch)
    {
        if (mismatch.kind == MismatchKind::Missing || mismatch.kind == MismatchKind::Miswired)
            for (const IntendedLinkId id : findIntendedLinks(m_plan, *mismatch.planned))
                m_plan.remove(id);
        if (mismatch.kind == MismatchKind::Missing)
            return removeLink(*mismatch.planned);
        if (mismatch.kind != MismatchKind::Miswired)
            return;
        const PortRef port = getOtherEnd(*mismatch.planned, *mismatch.ends[0].port);
        if (!findExclusiveCableEnd(port))
            throwItemError(Tr::tr("The plug in %1 also carries other links, so this link cannot be moved separately.")
                               .arg(formatEndpoint(m_before, port)));
        setCableEnd(m_plan, *findExclusiveCableEnd(port), std::nullopt);
        m_vacatedCages.insert(port.cageRef());
    }

    /// Removes the cables of `link`. A trunk between panels stays, as a spare strand.
    void removeLink(const Link &link)
    {
        if (!findExclusiveCableEnd(link.a) && !findExclusiveCableEnd(link.b))
            throwItemError(Tr::tr("The cable from %1 carries other links too.").arg(formatLink(m_before, link)));
        for (const PortRef &port : {link.a, link.b}) {
            const std::optional<CableEnd> end = findExclusiveCableEnd(port);
            if (!end || !m_plan.cables().find(end->cable))
                continue;
            m_vacatedCages.insert(port.cageRef());
            m_plan.cables()[end->cable].ends.size() == 2 ? removeCables(m_plan, {end->cable})
                                                         : unplugCableEnd(m_plan, *end);
        }
    }

    void checkSocketIsFree(Socket socket) const
    {
        if (const std::optional<CableEnd> occupant = m_plan.findCableEnd(socket))
            throwItemError(Tr::tr("The plan has %1 in %2. Also adopt the item that moves or removes it.")
                               .arg(formatLabel(m_plan.cables()[occupant->cable]), formatEndpoint(m_plan, socket)));
    }

    void plugMismatch(const Mismatch &mismatch)
    {
        if (mismatch.kind == MismatchKind::Miswired) {
            const PortRef from = getOtherEnd(*mismatch.planned, *mismatch.ends[0].port);
            const PortRef to = *mismatch.ends[1].port;
            const CableEnd end = *findExclusiveCableEnd(from);
            const CablePartPtr &part = m_before.cables()[end.cable].part;
            copyCageSetup(m_plan, to.cageRef(), m_before, from.cageRef());
            const Socket socket = part && !part->isFibre() ? Socket{to.device, to.cage, 0} : getPortSocket(m_plan, to);
            checkSocketIsFree(socket);
            setCableEnd(m_plan, end, socket);
            if (!findIntendedLinks(m_before, *mismatch.planned).empty())
                m_plan.put(IntendedLink{.a = *mismatch.ends[0].port, .b = to});
        } else if (mismatch.kind == MismatchKind::Extra) {
            addExtraLink(mismatch);
        } else if (mismatch.kind == MismatchKind::Slow) {
            Cable cable = m_plan.cables()[mismatch.planned->legs[0].cable];
            if (cable.part)
                throwItemError(
                    Tr::tr(
                        "The speed of %1 is determined by its parts and cage modes. Change those, or repair the link.")
                        .arg(formatLabel(cable)));
            cable.reportedSpeed = mismatch.built->speed;
            m_plan.put(std::move(cable));
        }
    }

    DeviceId getOrAddDevice(const BuiltEnd &end)
    {
        if (end.device)
            return *end.device;
        if (!m_unplannedDevices.contains(end.builtPort.device)) {
            Device device = m_diff.built->plan().devices()[end.builtPort.device];
            device.id = {};
            device.rackPosition.reset();
            device.group.clear();
            device.phase = BuildPhase::Installed;
            constexpr int gap = 24;
            constexpr int perRow = 16;
            const int count = int(m_unplannedDevices.size());
            const int row = count / perRow;
            device.position = {count % perRow * (deviceSize.width() + gap),
                               getPlanBottom() + (row + 2) * (deviceSize.height() + gap)};
            m_unplannedDevices[end.builtPort.device] = m_plan.put(std::move(device));
        }
        return m_unplannedDevices[end.builtPort.device];
    }

    int getPlanBottom()
    {
        if (!m_bottom)
            m_bottom =
                m_before.devices().size() == 0 ? 0 : std::ranges::max(m_before.devices(), {}, [](const Device &device) {
                                                         return device.position.y();
                                                     }).position.y();
        return *m_bottom;
    }

    /// Returns the socket for `end`, adding the port to a placeholder device that lacks it.
    Socket getOrAddSocket(const BuiltEnd &end)
    {
        const DeviceId id = getOrAddDevice(end);
        if (end.port || !end.device) {
            const PortRef port = end.port.value_or(end.builtPort);
            return {id, port.cage, port.port};
        }
        Device &device = m_plan.modify(id);
        const Device &built = m_diff.built->plan().devices()[end.builtPort.device];
        if (device.part->isKnown() || built.name.contains('/'))
            throwItemError(Tr::tr("The planned device has no port %1.").arg(m_diff.formatEnd(end)));
        const int cage = device.part->slotCount();
        device.part = makePlaceholderDevice(device.part->kind, cage + 1,
                                            device.part->protocols.getSoleProtocol().value_or(Protocol::InfiniBand));
        device.modifySetup(cage).alias = formatPortName(built, end.builtPort.cage, end.builtPort.port);
        return {id, cage, 0};
    }

    void addExtraLink(const Mismatch &mismatch)
    {
        const Cable &builtCable = m_diff.built->plan().cables()[mismatch.built->legs[0].cable];
        Cable cable{.length = mismatch.built->length,
                    .reportedSpeed = mismatch.built->speed,
                    .phase = BuildPhase::Installed,
                    .attributes = builtCable.attributes};
        for (const BuiltEnd &end : mismatch.ends) {
            cable.ends.emplace_back(getOrAddSocket(end));
            checkSocketIsFree(*cable.ends.back());
            if (const CageView cage(m_plan, cable.ends.back()->cageRef()); cage.directCable)
                checkSocketIsFree({cage.ref.device, cage.ref.cage, 0});
        }
        m_plan.put(std::move(cable));
    }

    const AsBuiltDiff &m_diff;
    const Plan &m_before;
    Plan m_plan;
    std::set<PortRef> m_linkedPorts;
    std::set<CageRef> m_vacatedCages;
    std::map<DeviceId, DeviceId> m_unplannedDevices;
    std::optional<int> m_bottom;
    int m_itemIndex = 0;
};

Plan buildPlanFromLinks(const Plan &planned, const std::vector<Link> &links)
{
    Plan plan;
    plan.header = planned.header;
    for (const Rack &rack : planned.racks())
        plan.put(rack);
    for (Device device : planned.devices()) {
        for (CageSetup &setup : device.setups)
            setup.setModule(nullptr);
        plan.put(std::move(device));
    }
    for (const Link &link : links) {
        const Socket a{link.a.device, link.a.cage, link.a.port};
        const Socket b{link.b.device, link.b.cage, link.b.port};
        if (plan.findCableEnd(a) || plan.findCableEnd(b))
            continue;
        plan.modify(a.cageRef()).protocol = plan.modify(b.cageRef()).protocol = link.protocol;
        plan.put(Cable{.length = link.length, .ends = {a, b}, .reportedSpeed = link.speed});
    }
    return plan;
}

} // namespace

Result<Plan> adoptPunchItems(const AsBuiltDiff &diff, const std::vector<int> &itemIndices)
{
    return catchParseError(Tr::tr("Nothing was adopted"), [&] { return Adopter(diff).adopt(itemIndices); })
        .and_then([](Plan plan) { return validate(plan).transform([&] { return std::move(plan); }); });
}

Plan buildAsPlannedTopology(const AsBuiltDiff &diff)
{
    return buildPlanFromLinks(diff.planned->plan(), diff.planned->links());
}

Plan buildAsBuiltTopology(const AsBuiltDiff &diff)
{
    std::vector<Link> links;
    std::set<const Link *> replaced;
    for (const PunchItem &item : diff.items) {
        // A link that is up in a port unknown to the plan, on the right device, carries what the planned one would.
        const bool isInUnknownPort = item.kind() == MismatchKind::Missing && item.mismatches.size() == 2;
        if (item.kind() == MismatchKind::Unverified || isInUnknownPort)
            continue;
        for (const Mismatch &mismatch : item.mismatches) {
            replaced.insert(mismatch.planned);
            if (!mismatch.built || !mismatch.ends[0].port || !mismatch.ends[1].port)
                continue;
            Link link = mismatch.planned ? *mismatch.planned : *mismatch.built;
            link.a = *mismatch.ends[0].port;
            link.b = *mismatch.ends[1].port;
            if (!hasAssumedSpeed(diff.built->plan().cables()[mismatch.built->legs[0].cable]))
                link.speed = mismatch.built->speed;
            links.push_back(std::move(link));
        }
    }
    std::ranges::copy_if(diff.planned->links(), std::back_inserter(links),
                         [&](const Link &link) { return !replaced.contains(&link); });
    return buildPlanFromLinks(diff.planned->plan(), links);
}

} // namespace railyard
