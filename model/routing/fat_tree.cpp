#include "model/routing/forwarding.h"

#include <algorithm>
#include <map>

namespace railyard {
namespace {

/// The uplink pattern from a switch to the tier above it.
struct UplinkPattern {
    std::uint32_t neighbourCount = 0;
    std::uint32_t linksPerNeighbour = 0;
    Mbps ratePerNeighbour;

    bool operator==(const UplinkPattern &) const = default;
};

class FatTreeForwarding final : public Forwarding {
public:
    explicit FatTreeForwarding(NextHops &nextHops)
        : m_nextHops(nextHops), m_graph(nextHops.graph()), m_uplinkPatterns(m_graph.switchCount()),
          m_keys(m_graph.hostPortCount())
    {
        std::vector<SwitchId> leaves = m_graph.switches();
        std::erase_if(leaves, [&](SwitchId id) { return !m_graph.isLeaf(id); });
        m_tiers = nextHops.computeDistancesFrom(leaves);
        m_isRegular = computeUplinkPatterns();
        if (!m_isRegular)
            return;
        numberDestinations(leaves);
        packLinkGroups();
    }

    bool isFatTree() const override { return m_isRegular; }

    ArcId getNextArc(SwitchId current, HostPortId destination) override
    {
        const auto choices = m_nextHops.findNextHops(current, m_graph.getLeaf(destination));
        const auto &key = m_keys[destination];
        const auto getPackedGroup = [&](const ParallelLinkGroup *linkGroup) {
            return m_packed[current][std::size_t(linkGroup - m_graph.linkGroups(current).data())];
        };
        const bool isUpward = tier(getPackedGroup(choices.front()).to) > tier(current);
        const PackedLinkGroup linkGroup =
            getPackedGroup(choices[key[isUpward ? tier(current) : 0] % std::uint32_t(choices.size())]);
        // A destination uses the same one of several parallel links in both directions.
        const SwitchId lower = tier(linkGroup.to) > tier(current) ? current : linkGroup.to;
        return m_arcs[linkGroup.firstArc + key[tier(lower)] / m_uplinkPatterns[lower].neighbourCount %
                                               m_uplinkPatterns[lower].linksPerNeighbour];
    }

private:
    static constexpr std::uint32_t topTier = 2;

    /// Compact copy of a ParallelLinkGroup. The graph's groups exceed the CPU cache, which makes a large fabric twice
    /// as slow to route.
    struct PackedLinkGroup {
        SwitchId to{};
        std::uint32_t firstArc = 0; ///< Index into m_arcs.
    };

    std::uint32_t tier(SwitchId id) const { return m_tiers.hops[id]; }

    void packLinkGroups()
    {
        m_packed.resize(m_graph.switchCount());
        for (const SwitchId id : m_graph.switches())
            for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(id)) {
                m_packed[id].push_back({linkGroup.to, std::uint32_t(m_arcs.size())});
                m_arcs.append_range(linkGroup.arcs);
            }
    }

    std::optional<UplinkPattern> computeUplinkPattern(SwitchId id) const
    {
        UplinkPattern pattern;
        for (const ParallelLinkGroup &linkGroup : m_graph.linkGroups(id)) {
            if (tier(linkGroup.to) < tier(id))
                continue;
            const bool differs = pattern.neighbourCount > 0 && (linkGroup.arcs.size() != pattern.linksPerNeighbour ||
                                                                linkGroup.rate != pattern.ratePerNeighbour);
            if (differs || tier(linkGroup.to) == tier(id))
                return std::nullopt;
            pattern = {pattern.neighbourCount + 1, std::uint32_t(linkGroup.arcs.size()), linkGroup.rate};
        }
        return pattern;
    }

    /// Returns false unless all switches in one tier of one connected component have the same uplink pattern.
    bool computeUplinkPatterns()
    {
        std::map<std::pair<SwitchId, std::uint32_t>, UplinkPattern> expectedPatterns;
        for (const SwitchId id : m_tiers.nearestFirst) {
            const std::optional<UplinkPattern> pattern = computeUplinkPattern(id);
            if (!pattern || tier(id) > topTier ||
                expectedPatterns.try_emplace({m_graph.connectedComponent(id), tier(id)}, *pattern).first->second !=
                    *pattern)
                return false;
            m_uplinkPatterns[id] = *pattern;
        }
        return true;
    }

    void numberDestinations(const std::vector<SwitchId> &leaves)
    {
        IdVector<SwitchId, std::uint32_t> destinationCounts(
            m_graph.switchCount()); // Indexed by each leaf's first spine.
        for (const SwitchId leaf : leaves) {
            const std::uint32_t spineCount = m_uplinkPatterns[leaf].neighbourCount;
            if (spineCount == 0)
                continue;
            const std::vector<HostPortId> &ports = m_graph.hostPorts(leaf);
            std::uint32_t &assignedCount = destinationCounts[m_graph.linkGroups(leaf).front().to];
            for (std::uint32_t position = 0; position < ports.size(); ++position)
                m_keys[ports[position]] = {position, assignedCount + position / spineCount};
            assignedCount += (ports.size() + spineCount - 1) / spineCount;
        }
    }

    NextHops &m_nextHops;
    const SwitchGraph &m_graph;
    Distances m_tiers;
    IdVector<SwitchId, UplinkPattern> m_uplinkPatterns;
    /// Per destination, the keys that a leaf and a spine take modulo their uplink count: the destination's position in
    /// its leaf, and its position among the destinations that one spine of its pod serves.
    IdVector<HostPortId, std::array<std::uint32_t, topTier>> m_keys;
    IdVector<SwitchId, std::vector<PackedLinkGroup>> m_packed;
    std::vector<ArcId> m_arcs;
    bool m_isRegular = false;
};

} // namespace

std::unique_ptr<Forwarding> createFatTreeForwarding(NextHops &nextHops)
{
    auto forwarding = std::make_unique<FatTreeForwarding>(nextHops);
    return forwarding->isFatTree() ? std::move(forwarding) : nullptr;
}

} // namespace railyard
