#include "model/export/addressing.h"

#include "model/core/invariant_locale.h"
#include <QRegularExpression>

namespace railyard {
namespace {

struct Ipv4Prefix {
    std::uint64_t first = 0;
    std::uint64_t size = 0;

    static std::optional<Ipv4Prefix> parse(const QString &text)
    {
        static const QRegularExpression pattern(
            R"(^\s*(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})/([12]?\d|3[01])\s*$)");
        const QRegularExpressionMatch match = pattern.match(text);
        Ipv4Prefix prefix{0, std::uint64_t(1) << (32 - match.captured(5).toInt())};
        for (int byte = 1; byte <= 4; ++byte) {
            if (!match.hasMatch() || match.captured(byte).toInt() > 255)
                return std::nullopt;
            prefix.first = prefix.first << 8 | match.captured(byte).toUInt();
        }
        return prefix.first % prefix.size == 0 ? std::optional(prefix) : std::nullopt;
    }

    QString formatAddress(std::uint64_t index) const
    {
        const std::uint64_t address = first + index;
        return QString("%1.%2.%3.%4")
            .arg(address >> 24)
            .arg(address >> 16 & 255)
            .arg(address >> 8 & 255)
            .arg(address & 255);
    }
};

std::vector<const Link *> listRoutedLinks(const Analysis &analysis)
{
    std::vector<const Link *> links;
    for (const Link &link : analysis.links())
        if (link.protocol == Protocol::Ethernet &&
            analysis.fabric().network(analysis.plan(), link) != Network::Management)
            links.push_back(&link);
    return links;
}

/// Returns each switch's offset from the first AS number. Only spines that reach the same leaves may share a number, as
/// they never need each other's routes.
std::map<DeviceId, std::uint32_t> computeAsOffsets(const Analysis &analysis, const std::vector<const Link *> &links)
{
    std::map<DeviceId, std::set<DeviceId>> lowerSwitches;
    std::set<DeviceId> switchesWithHosts;
    const auto isSwitch = [&](DeviceId id) { return analysis.plan().devices()[id].part->isSwitch(); };
    for (const Link *link : links)
        for (const auto &[device, peer] :
             {std::pair{link->a.device, link->b.device}, {link->b.device, link->a.device}}) {
            if (!isSwitch(device))
                continue;
            std::set<DeviceId> &lower = lowerSwitches[device];
            if (!isSwitch(peer) || analysis.fabric().tier(peer) == analysis.fabric().tier(device))
                switchesWithHosts.insert(device);
            else if (analysis.fabric().tier(peer) < analysis.fabric().tier(device))
                lower.insert(peer);
        }
    std::map<std::set<DeviceId>, DeviceId> firstSwitchByLowerSet;
    std::map<DeviceId, std::uint32_t> offsets;
    for (const auto &[id, lower] : lowerSwitches)
        offsets[id] = std::uint32_t(lower.empty() || switchesWithHosts.contains(id)
                                        ? id
                                        : firstSwitchByLowerSet.try_emplace(lower, id).first->second);
    return offsets;
}

} // namespace

Result<void> checkPools(const AddressPools &pools)
{
    for (const QString &text : {pools.links, pools.loopbacks})
        if (!Ipv4Prefix::parse(text))
            return makeError(
                UserMessage::tr("\"%1\" is not an IPv4 network address in CIDR notation, such as 10.0.0.0/9.")
                    .arg(text));
    const Ipv4Prefix a = *Ipv4Prefix::parse(pools.links);
    const Ipv4Prefix b = *Ipv4Prefix::parse(pools.loopbacks);
    if (a.first < b.first + b.size && b.first < a.first + a.size)
        return makeError(UserMessage::tr("The pools %1 and %2 overlap.").arg(pools.links, pools.loopbacks));
    return {};
}

Result<Addressing> assignAddresses(const Analysis &analysis, const AddressPools &pools)
{
    if (const Result<void> valid = checkPools(pools); !valid)
        return makeError(valid.error());
    const Ipv4Prefix linkPool = *Ipv4Prefix::parse(pools.links);
    const Ipv4Prefix loopbackPool = *Ipv4Prefix::parse(pools.loopbacks);
    const std::vector<const Link *> links = listRoutedLinks(analysis);
    constexpr std::uint64_t linksPerCable = 8;
    std::map<CableId, std::uint64_t> linkCountByCable;
    Addressing addressing;
    for (const Link *link : links) {
        const CableId cable = link->legs[0].cable;
        const std::uint64_t slot = linkCountByCable[cable]++;
        const std::uint64_t index = 2 * ((std::uint64_t(cable) - 1) * linksPerCable + slot);
        if (slot >= linksPerCable || index + 1 >= linkPool.size)
            return makeError(UserMessage::tr("The pool %1 is too small: it needs 16 addresses for each cable number.")
                                 .arg(pools.links));
        addressing.ports[link->a] = linkPool.formatAddress(index);
        addressing.ports[link->b] = linkPool.formatAddress(index + 1);
    }
    // Private two-byte AS numbers end below 65535, and four-byte ones below 4294967295.
    const std::uint64_t lastAs = pools.firstAs < 0xFFFF ? 0xFFFE : 0xFFFFFFFE;
    for (const auto &[id, offset] : computeAsOffsets(analysis, links)) {
        if (std::uint64_t(id) >= loopbackPool.size)
            return makeError(UserMessage::tr("The pool %1 is too small: it needs an address for each device number.")
                                 .arg(pools.loopbacks));
        if (std::uint64_t(pools.firstAs) + offset > lastAs)
            return makeError(
                UserMessage::tr("Too few AS numbers are available from %1: one is needed per device number.")
                    .arg(pools.firstAs));
        addressing.loopbacks[id] = loopbackPool.formatAddress(std::uint64_t(id));
        addressing.asNumbers[id] = pools.firstAs + offset;
    }
    return addressing;
}

} // namespace railyard
