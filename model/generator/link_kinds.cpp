#include "model/generator/link_kinds.h"

#include "model/cabling/cable_ports.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

/// Route length between two racks of one row. The generator cannot use parts with a shorter reach.
const Millimetres typicalRoute = metres(10);

class LinkProbe {
public:
    LinkProbe(const Catalog &catalog, DevicePartPtr lower, int lowerCage, DevicePartPtr upper)
        : m_catalog(catalog), m_lower(std::move(lower)), m_lowerCage(lowerCage), m_upper(std::move(upper))
    {
    }

    std::vector<ModePair> listModes() const
    {
        Plan plan;
        const CageRef lower{plan.put(Device{.part = m_lower}), m_lowerCage};
        return findCommonModes(plan, lower, {plan.put(Device{.part = m_upper})});
    }

    /// With `usesEveryPort`, each port of a cage must reach a different device, as in a real fabric. Otherwise one link
    /// is enough.
    std::optional<LinkKind> tryLink(const ModePair &modes, const PartConstraints &constraints, Millimetres route,
                                    bool usesEveryPort = true) const
    {
        Plan plan;
        std::vector<DeviceId> uppers;
        for (int port = 0; port < (usesEveryPort ? modes.a.portCount() : 1); ++port) {
            uppers.push_back(plan.put(Device{.part = m_upper}));
            setMode(plan, {uppers.back()}, modes.b);
        }
        std::vector<PortPair> pairs;
        for (int far = 0; far < (usesEveryPort ? modes.b.portCount() : 1); ++far) {
            const DeviceId lower = plan.put(Device{.part = m_lower});
            setMode(plan, {lower, m_lowerCage}, modes.a);
            for (int near = 0; near < std::ssize(uppers); ++near)
                pairs.push_back({{lower, m_lowerCage, near}, {uppers[near], 0, far}, route});
        }
        if (!cablePorts(plan, m_catalog, pairs, constraints))
            return std::nullopt;
        return LinkKind{modes, findMaxModulePower(CageView(plan, {uppers[0]}))};
    }

private:
    /// Returns the maximum power of any comparable module, since routes longer than the probe's may need modules that
    /// draw more.
    Watts findMaxModulePower(const CageView &cage) const
    {
        Watts maxPower = cage.plug->watts;
        for (const ModulePartPtr &module : m_catalog.modules())
            if (cage.module && module->mediaLanes >= cage.module->mediaLanes &&
                module->plug.shell.formFactor == cage.plug->shell.formFactor &&
                module->plug.laneRates == cage.plug->laneRates)
                maxPower = std::max(maxPower, module->plug.watts);
        return maxPower;
    }

    const Catalog &m_catalog;
    DevicePartPtr m_lower;
    int m_lowerCage;
    DevicePartPtr m_upper;
};

Result<LinkKind> findFirstLinkKind(const LinkProbe &probe, const std::vector<ModePair> &candidates,
                                   const PartConstraints &constraints, const QString &errorMessage)
{
    for (const auto &[route, usesEveryPort] :
         {std::pair{typicalRoute, true}, {Millimetres{}, true}, {Millimetres{}, false}})
        for (const ModePair &modes : candidates)
            if (const std::optional<LinkKind> kind = probe.tryLink(modes, constraints, route, usesEveryPort))
                return *kind;
    return makeError(errorMessage);
}

QString formatHostLinkError(const DevicePart &server, const Cage &cage, const DevicePart &switchPart,
                            const PartConstraints &constraints)
{
    const QString host =
        getModelName(server.server.fittedAdapter && !cage.gpus.empty() ? *server.server.fittedAdapter : server);
    const std::optional<Protocol> cageProtocol = cage.type->protocols.getSoleProtocol();
    if (cageProtocol && !switchPart.protocols.has(*cageProtocol))
        return Tr::tr("%1 supports only %2, which %3 does not support.")
            .arg(host, toDisplayString(*cageProtocol), getModelName(switchPart));
    return (constraints.media.empty() && constraints.supplier.isEmpty() && constraints.lengths.empty()
                ? Tr::tr("No transceiver or cable in the catalogue can connect %1 to %2.")
                : Tr::tr("The media, supplier and lengths allowed for host links cannot connect %1 to %2. Relax these "
                         "constraints."))
        .arg(host, getModelName(switchPart));
}

} // namespace

Result<LinkKind> findHostLinkKind(const Catalog &catalog, const DevicePartPtr &server, int serverCage,
                                  const DevicePartPtr &switchPart, int planeCount, const PartConstraints &constraints)
{
    const LinkProbe probe(catalog, server, serverCage, switchPart);
    const Cage &cage = server->cages[serverCage];
    const auto cagesPerGpu = std::ranges::count_if(server->cages, [&](const Cage &otherCage) {
        return otherCage.type->network == cage.type->network && otherCage.gpus == cage.gpus;
    });
    const auto countPortsPerGpu = [&](const ModePair &pair) {
        return int(cagesPerGpu) * pair.a.portCount() / std::max(1, int(cage.gpus.size()));
    };
    std::vector<ModePair> candidates = probe.listModes();
    const bool hasCommonMode = !candidates.empty();
    std::erase_if(candidates, [&](const ModePair &pair) { return countPortsPerGpu(pair) < std::max(1, planeCount); });
    if (hasCommonMode && candidates.empty())
        return makeError(Tr::tr("%1 has fewer than %2 ports per GPU, so it cannot connect to that many planes. Reduce "
                                "the number of planes.")
                             .arg(getModelName(*server), toDisplayString(planeCount)));
    std::ranges::stable_sort(candidates, std::greater(), [&](const ModePair &pair) {
        return pair.portSpeed() * (planeCount > 0 ? planeCount : countPortsPerGpu(pair));
    });
    return findFirstLinkKind(probe, candidates, constraints,
                             formatHostLinkError(*server, cage, *switchPart, constraints));
}

std::optional<Mode> findLinkingMode(const Catalog &catalog, const DevicePartPtr &part, int cage,
                                    const DevicePartPtr &switchPart, const Mode &switchMode)
{
    const LinkProbe probe(catalog, part, cage, switchPart);
    for (const ModePair &modes : probe.listModes())
        if (modes.b == switchMode && probe.tryLink(modes, {}, typicalRoute))
            return modes.a;
    return std::nullopt;
}

std::optional<LinkKind> findLongHaulLinkKind(const Catalog &catalog, const DevicePartPtr &switchPart, Mbps speed,
                                             Millimetres distance)
{
    const LinkProbe probe(catalog, switchPart, 0, switchPart);
    for (const ModePair &modes : probe.listModes())
        if (modes.a == modes.b && modes.portSpeed() == speed)
            if (std::optional<LinkKind> kind = probe.tryLink(modes, {}, distance))
                return kind;
    return std::nullopt;
}

Result<LinkKind> findFabricLinkKind(const Catalog &catalog, const DevicePartPtr &lower, int lowerCage,
                                    const DevicePartPtr &upper, Mbps hostLinkSpeed)
{
    const LinkProbe probe(catalog, lower, lowerCage, upper);
    std::vector<ModePair> candidates = probe.listModes();
    std::erase_if(candidates, [&](const ModePair &pair) { return lower == upper && pair.a != pair.b; });
    std::ranges::stable_sort(candidates, {}, [&](const ModePair &pair) {
        return std::tuple(-computeModeBandwidth(pair.a).value, pair.portSpeed() < hostLinkSpeed,
                          std::abs((pair.portSpeed() - hostLinkSpeed).value));
    });
    return findFirstLinkKind(
        probe, candidates, {},
        Tr::tr("No transceiver or cable can connect %1 to %2.").arg(getModelName(*lower), getModelName(*upper)));
}

} // namespace railyard
