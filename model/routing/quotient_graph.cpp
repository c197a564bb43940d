#include "model/routing/quotient_graph.h"

#include "model/core/hash.h"

#include <map>

namespace railyard {
namespace {

using SwitchGroups = IdVector<SwitchId, SwitchId>;

/// Splits each group by the neighbours of its members, and returns the new group count.
std::size_t refineGroups(const SwitchGraph &graph, SwitchGroups &groups)
{
    std::map<std::pair<SwitchId, std::uint64_t>, SwitchId> numbers;
    SwitchGroups refined;
    for (const SwitchId id : graph.switches()) {
        std::uint64_t neighbourhoodHash = graph.isLeaf(id) ? hashCombine(0, std::uint64_t(id)) : 0;
        for (const ParallelLinkGroup &linkGroup : graph.linkGroups(id))
            neighbourhoodHash +=
                hashCombine(1, std::uint64_t(groups[linkGroup.to])) * std::uint64_t(linkGroup.rate.value);
        refined.add(numbers.try_emplace({groups[id], neighbourhoodHash}, SwitchId(numbers.size())).first->second);
    }
    groups = std::move(refined);
    return numbers.size();
}

} // namespace

QuotientGraph buildQuotientGraph(const SwitchGraph &graph)
{
    QuotientGraph result{.switchMap = SwitchGroups(graph.switchCount())};
    std::size_t groupCount = 0;
    for (std::size_t count = 0; (count = refineGroups(graph, result.switchMap)) != groupCount;)
        groupCount = count;

    std::vector<SwitchLink> links;
    std::map<std::pair<SwitchId, SwitchId>, std::size_t> numbers;
    for (const SwitchLink &link : graph.links()) {
        const auto [a, b] = std::minmax(result.switchMap[link.a], result.switchMap[link.b]);
        std::optional<std::size_t> &number = result.linkMap.emplace_back();
        if (a == b)
            continue;
        number = numbers.try_emplace({a, b}, links.size()).first->second;
        if (number == links.size())
            links.push_back({a, b});
        links[*number].rate += link.rate;
    }
    IdVector<HostPortId, SwitchId> leaves(graph.hostPortCount());
    for (const HostPortId port : leaves.ids())
        leaves[port] = result.switchMap[graph.getLeaf(port)];
    result.graph = SwitchGraph(groupCount, std::move(links), std::move(leaves));
    return result;
}

QuotientGraph buildIdentityQuotient(const SwitchGraph &graph)
{
    QuotientGraph result{.graph = graph};
    for (const SwitchId id : graph.switches())
        result.switchMap.add(id);
    for (std::size_t link = 0; link < graph.links().size(); ++link)
        result.linkMap.emplace_back(link);
    return result;
}

} // namespace railyard
