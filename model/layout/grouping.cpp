#include "model/layout/grouping.h"

#include "model/core/disjoint_sets.h"

#include <unordered_map>

namespace railyard {
namespace {

using Neighbours = std::vector<std::vector<DeviceId>>; ///< Indexed by device id; each list has no duplicates.

int getTierLevel(const Analysis &analysis, DeviceId id)
{
    return analysis.plan().devices()[id].part->isHost() ? 0 : 1 + int(analysis.fabric().tier(id));
}

/// Returns, for each device, its neighbouring switches of `network` one tier up.
Neighbours findUpperNeighbours(const Analysis &analysis, Network network)
{
    Neighbours above(analysis.plan().devices().idBound());
    for (const Link &link : analysis.links()) {
        const int levelDifference = getTierLevel(analysis, link.b.device) - getTierLevel(analysis, link.a.device);
        if (std::abs(levelDifference) == 1 &&
            analysis.fabric().network(levelDifference > 0 ? link.b.device : link.a.device) == network &&
            (!findHostEnd(analysis.plan(), link) || analysis.fabric().network(analysis.plan(), link) == network))
            above[std::size_t(levelDifference > 0 ? link.a.device : link.b.device)].push_back(
                levelDifference > 0 ? link.b.device : link.a.device);
    }
    for (std::vector<DeviceId> &devices : above) {
        std::ranges::sort(devices);
        devices.erase(std::ranges::unique(devices).begin(), devices.end());
    }
    return above;
}

std::vector<int> groupBySharedChildren(const Neighbours &above, const Analysis &analysis)
{
    std::vector<int> childCounts(above.size());
    std::unordered_map<std::uint64_t, int> sharedChildCounts;
    for (const std::vector<DeviceId> &parents : above)
        for (std::size_t index = 0; index < parents.size(); ++index) {
            ++childCounts[std::size_t(parents[index])];
            for (std::size_t distance = 1; distance <= std::min<std::size_t>(index, 2); ++distance)
                ++sharedChildCounts[std::uint64_t(parents[index - distance]) << 32 | std::uint64_t(parents[index])];
        }
    DisjointSets sets(above.size());
    for (const auto &[pair, count] : sharedChildCounts) {
        const std::size_t a = pair >> 32;
        const std::size_t b = pair & 0xffffffff;
        if (2 * count > std::max(childCounts[a], childCounts[b]))
            sets.unite(a, b);
    }
    // All the cores over one set of spines belong together, though each joins only some of those spines.
    const std::vector<int> spineSets = sets.computeSetIndices();
    std::unordered_map<int, DeviceId> coreOverSet;
    for (std::size_t spine = 0; spine < above.size(); ++spine)
        for (const DeviceId core : above[spine])
            if (analysis.fabric().tier(core) == Tier::Core)
                sets.unite(std::size_t(core),
                           std::size_t(coreOverSet.try_emplace(spineSets[spine], core).first->second));
    return sets.computeSetIndices();
}

/// Returns the set that contains most of `devices`; -1 if there is none.
int findMostCommonSet(const std::vector<DeviceId> &devices, const std::vector<int> &setByDevice)
{
    std::map<int, int> votes{{-1, 0}};
    for (const DeviceId device : devices)
        ++votes[setByDevice[std::size_t(device)]];
    return std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; })->first;
}

/// Maps each set to one element of `entries`, appended when the set is first accessed.
template <typename Entry>
struct EntriesBySet {
    std::vector<Entry> &entries;
    std::map<int, std::size_t> index;

    Entry &operator[](int set)
    {
        const auto [found, isNew] = index.try_emplace(set, entries.size());
        return isNew ? entries.emplace_back() : entries[found->second];
    }
};

} // namespace

Grouping groupByWiring(const Analysis &analysis, Network network)
{
    const Neighbours above = findUpperNeighbours(analysis, network);
    const std::vector<int> setByDevice = groupBySharedChildren(above, analysis);
    std::vector<const Device *> byName;
    for (const Device &device : analysis.plan().devices())
        if ((device.part->isPanel() ? Network::Compute : analysis.fabric().network(device.id)) == network)
            byName.push_back(&device);
    std::ranges::stable_sort(byName, [](const Device *a, const Device *b) { return naturalLess(a->name, b->name); });
    std::set<DeviceId> parents;
    for (const std::vector<DeviceId> &devices : above)
        parents.insert(devices.begin(), devices.end());

    Grouping grouping;
    EntriesBySet<Grouping::ScalableUnit> units{grouping.units};
    EntriesBySet<std::vector<DeviceId>> spines{grouping.spineSets};
    EntriesBySet<std::vector<DeviceId>> cores{grouping.coreSets};
    for (const Device *device : byName) {
        if (!device->part->isSwitch())
            continue;
        const int set = network != Network::Compute ? -1
                        : parents.contains(device->id)
                            ? setByDevice[std::size_t(device->id)]
                            : -3 - findMostCommonSet(above[std::size_t(device->id)], setByDevice);
        const Tier tier = analysis.fabric().tier(device->id);
        (tier == Tier::Leaf ? units[set].leaves : tier == Tier::Spine ? spines[set] : cores[set]).push_back(device->id);
    }
    for (const Device *device : byName) {
        if (device->part->isHost() && device->part->server.role == HostRole::FabricManager)
            (grouping.units.empty() ? units[-1] : grouping.units.back()).managers.push_back(device->id);
        else if (device->part->isHost())
            units[network != Network::Compute ? -1 : findMostCommonSet(above[std::size_t(device->id)], setByDevice)]
                .hosts.push_back(device->id);
        else if (device->part->isPanel())
            grouping.panels.push_back(device->id);
    }
    return grouping;
}

} // namespace railyard
