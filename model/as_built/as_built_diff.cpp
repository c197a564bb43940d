#include "model/as_built/as_built_diff.h"

#include "model/as_built/device_mapping.h"
#include "model/as_built/punch_list.h"
#include "model/core/disjoint_sets.h"
#include "model/plan/import_attributes.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

bool hasStatedSpeed(const Plan &plan, const Link &link)
{
    return !hasAssumedSpeed(plan.cables()[link.legs[0].cable]);
}

/// Pairs planned with built links: first exact matches, then unverifiable links, then miswired links.
class LinkMatcher {
public:
    LinkMatcher(AsBuiltDiff &diff, DiscoveryScope scope)
        : m_diff(diff), m_plan(diff.planned->plan()), m_built(diff.built->plan()), m_scope(scope),
          m_mapping(*diff.planned, *diff.built)
    {
        for (const Link &link : diff.planned->links())
            m_unmatched.insert({{link.a, &link}, {link.b, &link}});
        diff.notes << m_mapping.notes;
    }

    void match()
    {
        std::vector<Mismatch> remaining;
        int internalLinkCount = 0;
        for (const Link &link : m_diff.built->links()) {
            if (!link.up || tryMatchAsPlanned(link))
                continue;
            if (isInsideChassis(m_built, link))
                ++internalLinkCount;
            else
                remaining.push_back({MismatchKind::Extra, nullptr, &link, {resolveEnd(link.a), resolveEnd(link.b)}});
        }
        std::erase_if(remaining, [&](const Mismatch &mismatch) { return tryMatchUnverified(mismatch); });
        matchSwaps(remaining);
        std::erase_if(remaining, [&](const Mismatch &mismatch) { return tryMatchMoved(mismatch); });
        for (const Mismatch &extra : remaining)
            m_diff.items.push_back(makePunchItem(m_diff, {extra}));
        reportAbsentLinks();
        if (internalLinkCount > 0)
            m_diff.notes << Tr::tr("Skipped %Ln internal link(s) of chassis switches.", nullptr, internalLinkCount);
    }

private:
    BuiltEnd resolveEnd(PortRef built) const
    {
        const QList<PortRef> ports = m_mapping.findPorts(built);
        const auto candidate = std::ranges::find_if(ports, [&](PortRef port) { return m_unmatched.contains(port); });
        if (ports.isEmpty())
            return {built, m_mapping.findDevice(built.device)};
        return {built, ports[0].device, candidate == ports.end() ? ports[0] : *candidate};
    }

    const Link *findUnmatchedLink(std::optional<PortRef> port) const
    {
        const auto found = port ? m_unmatched.find(*port) : m_unmatched.end();
        return found == m_unmatched.end() ? nullptr : found->second;
    }

    void addPunchItem(const std::vector<Mismatch> &mismatches)
    {
        for (const Mismatch &mismatch : mismatches)
            if (mismatch.planned)
                markMatched(*mismatch.planned);
        m_diff.items.push_back(makePunchItem(m_diff, mismatches));
    }

    void markMatched(const Link &planned)
    {
        m_unmatched.erase(planned.a);
        m_unmatched.erase(planned.b);
    }

    bool tryMatchAsPlanned(const Link &built)
    {
        const QList<PortRef> far = m_mapping.findPorts(built.b);
        for (const PortRef near : m_mapping.findPorts(built.a)) {
            const Link *planned = findUnmatchedLink(near);
            if (!planned || !far.contains(getOtherEnd(*planned, near)))
                continue;
            ++m_diff.matchedCount;
            markMatched(*planned);
            if (built.speed.total() < planned->speed.total() && hasStatedSpeed(m_built, built) &&
                hasStatedSpeed(m_plan, *planned)) {
                const PortRef farPort = getOtherEnd(*planned, near);
                addPunchItem({{MismatchKind::Slow,
                               planned,
                               &built,
                               {BuiltEnd{built.a, near.device, near}, {built.b, farPort.device, farPort}}}});
            }
            return true;
        }
        return false;
    }

    /// Returns whether `end` could be the port `planned`: the right device with a port name that cannot be compared, or
    /// an unnamed adapter where a host is planned.
    bool canMatchPort(const BuiltEnd &end, PortRef planned) const
    {
        if (end.port)
            return *end.port == planned;
        if (end.device)
            return *end.device == planned.device && !m_mapping.isComparable(end.builtPort);
        return m_built.devices()[end.builtPort.device].attributes.contains(unnamedAttribute) &&
               m_plan.devices()[planned.device].part->isHost();
    }

    bool tryMatchUnverified(Mismatch mismatch)
    {
        if (!mismatch.ends[0].port && (mismatch.ends[1].port || !mismatch.ends[0].device))
            std::swap(mismatch.ends[0], mismatch.ends[1]);
        const BuiltEnd &near = mismatch.ends[0];
        if (!near.device)
            return false;
        for (auto candidate = m_unmatched.lower_bound(near.port.value_or(PortRef{*near.device}));
             candidate != m_unmatched.end() && canMatchPort(near, candidate->first); ++candidate)
            if (canMatchPort(mismatch.ends[1], getOtherEnd(*candidate->second, candidate->first))) {
                addPunchItem({{MismatchKind::Unverified, candidate->second, mismatch.built, mismatch.ends}});
                return true;
            }
        return false;
    }

    /// Matches two built links on the four ports of two planned links. Swapping either pair of ends would fix them.
    void matchSwaps(std::vector<Mismatch> &remaining)
    {
        std::map<PortRef, Mismatch *> mismatchByPort;
        for (Mismatch &mismatch : remaining)
            if (mismatch.ends[0].port && mismatch.ends[1].port)
                mismatchByPort.insert({{*mismatch.ends[0].port, &mismatch}, {*mismatch.ends[1].port, &mismatch}});
        for (Mismatch &mismatch : remaining) {
            const std::array planned{findUnmatchedLink(mismatch.ends[0].port),
                                     findUnmatchedLink(mismatch.ends[1].port)};
            if (!planned[0] || !planned[1] || planned[0] == planned[1])
                continue;
            const std::array intendedPorts{getOtherEnd(*planned[0], *mismatch.ends[0].port),
                                           getOtherEnd(*planned[1], *mismatch.ends[1].port)};
            if (!mismatchByPort.contains(intendedPorts[0]) || !mismatchByPort.contains(intendedPorts[1]) ||
                mismatchByPort[intendedPorts[0]] != mismatchByPort[intendedPorts[1]])
                continue;
            Mismatch &partner = *mismatchByPort[intendedPorts[0]];
            const int fixedSide = int(scoreSwapEase(m_plan, *mismatch.ends[0].port, intendedPorts[1]) >
                                      scoreSwapEase(m_plan, *mismatch.ends[1].port, intendedPorts[0]));
            if (fixedSide == 1)
                std::swap(mismatch.ends[0], mismatch.ends[1]);
            if (partner.ends[1].port != intendedPorts[fixedSide])
                std::swap(partner.ends[0], partner.ends[1]);
            mismatch = {MismatchKind::Miswired, planned[fixedSide], mismatch.built, mismatch.ends};
            partner = {MismatchKind::Miswired, planned[1 - fixedSide], partner.built, partner.ends};
            addPunchItem({mismatch, partner});
        }
        std::erase_if(remaining, [](const Mismatch &mismatch) { return mismatch.kind == MismatchKind::Miswired; });
    }

    /// Matches a link with one end in its planned port. Prefers the end whose far end is on the right device, and
    /// otherwise a host's end.
    bool tryMatchMoved(Mismatch mismatch)
    {
        const auto scoreSide = [&](int side) {
            const Link *planned = findUnmatchedLink(mismatch.ends[side].port);
            if (!planned)
                return 0;
            const bool isOnRightDevice =
                getOtherEnd(*planned, *mismatch.ends[side].port).device == mismatch.ends[1 - side].device;
            return isOnRightDevice ? 3
                   : !mismatch.ends[1 - side].port
                       ? 0
                       : 1 + int(m_plan.devices()[*mismatch.ends[side].device].part->isHost());
        };
        if (scoreSide(1) > scoreSide(0))
            std::swap(mismatch.ends[0], mismatch.ends[1]);
        if (scoreSide(0) == 0)
            return false;
        const Link *planned = findUnmatchedLink(mismatch.ends[0].port);
        if (mismatch.ends[1].port)
            addPunchItem({{MismatchKind::Miswired, planned, mismatch.built, mismatch.ends}});
        else // The plan does not have that port, so these are two mismatches with one fix.
            addPunchItem({{MismatchKind::Missing, planned}, mismatch});
        return true;
    }

    /// Returns, for each switch, whether a capture covers its subnet. A switch that the plan connects to no other
    /// switch does not count as a separate subnet in a network that has larger ones.
    std::vector<bool> findDevicesInScope() const
    {
        DisjointSets components(m_plan.devices().idBound());
        for (const Link &link : m_diff.planned->links())
            if (!findHostEnd(m_plan, link))
                components.unite(std::size_t(link.a.device), std::size_t(link.b.device));
        const std::vector<int> componentByDevice = components.computeSetIndices();
        std::vector<int> sizes(componentByDevice.size());
        for (const int component : componentByDevice)
            ++sizes[component];
        const Fabric &fabric = m_diff.planned->fabric();
        std::set<int> seenComponents;
        std::set<Network> networksWithLargerSubnets;
        for (const Device &device : m_built.devices())
            if (const std::optional<DeviceId> planned = m_mapping.findDevice(device.id);
                planned && device.part->isSwitch()) {
                seenComponents.insert(componentByDevice[std::size_t(*planned)]);
                if (sizes[componentByDevice[std::size_t(*planned)]] > 1)
                    networksWithLargerSubnets.insert(fabric.network(*planned));
            }
        std::vector<bool> inScope(componentByDevice.size());
        for (const Device &device : m_plan.devices())
            if (const int component = componentByDevice[std::size_t(device.id)]; device.part->isSwitch())
                inScope[std::size_t(device.id)] = seenComponents.contains(component) ||
                                                  (sizes[component] == 1 && device.part->protocols.infiniBand &&
                                                   networksWithLargerSubnets.contains(fabric.network(device.id)));
        return inScope;
    }

    void reportAbsentLinks()
    {
        const std::vector<bool> inScope = findDevicesInScope();
        std::set<DeviceId> reporters;
        for (const Device &device : m_built.devices())
            if (device.attributes.contains(reporterAttribute) && m_mapping.findDevice(device.id))
                reporters.insert(*m_mapping.findDevice(device.id));
        for (const Link &link : m_diff.planned->links()) {
            if (findUnmatchedLink(link.a) != &link ||
                (m_scope != DiscoveryScope::Subnets && isInsideChassis(m_plan, link)))
                continue;
            const bool isAnySwitchSeen = inScope[std::size_t(link.a.device)] || inScope[std::size_t(link.b.device)];
            const int reporterCount = int(reporters.contains(link.a.device)) + int(reporters.contains(link.b.device));
            const bool isOutOfScope = m_scope == DiscoveryScope::Subnets ? !isAnySwitchSeen
                                      : m_scope == DiscoveryScope::Neighbours
                                          ? reporterCount == 0 || link.protocol != Protocol::Ethernet
                                          : false;
            if (isOutOfScope)
                ++m_diff.outOfScopeCount;
            else // A neighbour that reported nothing may only have LLDP disabled.
                addPunchItem({{m_scope == DiscoveryScope::Neighbours && reporterCount < 2 ? MismatchKind::Unverified
                                                                                          : MismatchKind::Missing,
                               &link}});
        }
        if (m_diff.outOfScopeCount > 0)
            m_diff.notes << Tr::tr(
                "%Ln planned link(s) are in networks that these files do not cover, and cannot be checked.", nullptr,
                m_diff.outOfScopeCount);
    }

    AsBuiltDiff &m_diff;
    const Plan &m_plan;
    const Plan &m_built;
    DiscoveryScope m_scope;
    DeviceMapping m_mapping;
    std::map<PortRef, const Link *> m_unmatched; ///< Planned links not yet paired with a built link, by port.
};

} // namespace

QString toDisplayString(MismatchKind kind)
{
    return QStringList{Tr::tr("Miswired"), Tr::tr("Missing"), Tr::tr("Extra"), Tr::tr("Slow"),
                       Tr::tr("Unverified")}[int(kind)];
}

AsBuiltDiff::AsBuiltDiff(AnalysisPtr plan, AnalysisPtr fabric, DiscoveryScope scope)
    : planned(std::move(plan)), built(std::move(fabric))
{
    LinkMatcher(*this, scope).match();
    std::ranges::stable_sort(items, {}, [](const PunchItem &item) { return std::pair(item.kind(), item.rack); });
}

int AsBuiltDiff::countLinks(MismatchKind kind) const
{
    int linkCount = 0;
    for (const PunchItem &item : items)
        linkCount += int(std::ranges::count(item.mismatches, kind, &Mismatch::kind));
    return linkCount;
}

bool AsBuiltDiff::hasDifferences() const
{
    return std::ranges::any_of(items, [](const PunchItem &item) { return item.kind() != MismatchKind::Unverified; });
}

QString AsBuiltDiff::formatSummary() const
{
    QStringList faults;
    for (const auto &[kind, name] : mismatchKindNames)
        if (countLinks(kind) > 0)
            faults << Tr::tr("%1 %2").arg(toDisplayString(countLinks(kind)), toDisplayString(kind).toLower());
    if (outOfScopeCount > 0)
        faults << Tr::tr("%1 not checked").arg(toDisplayString(outOfScopeCount));
    const QString matching = Tr::tr("Matching links: %1.").arg(toDisplayString(matchedCount));
    return faults.isEmpty() ? matching + ' ' + Tr::tr("The as-built network matches the plan.")
                            : matching + ' ' + faults.join(", ") + '.';
}

QString AsBuiltDiff::formatEnd(const BuiltEnd &end) const
{
    if (end.port)
        return railyard::formatEndpoint(planned->plan(), *end.port);
    const Device &device = built->plan().devices()[end.builtPort.device];
    return (end.device && !device.name.contains('/') ? planned->plan().devices()[*end.device].name : device.name) +
           ' ' + formatPortName(device, end.builtPort.cage, end.builtPort.port);
}

} // namespace railyard
