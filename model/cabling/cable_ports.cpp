#include "model/cabling/cable_ports.h"

#include "model/cabling/part_candidates.h"
#include "model/core/disjoint_sets.h"
#include "model/physical/route.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"

#include <unordered_map>

namespace railyard {
namespace {

std::vector<SharedCageLinkGroup> groupLinksBySharedCage(const Plan &plan, const std::vector<PortPair> &pairs)
{
    std::unordered_map<std::uint64_t, std::size_t> firstPairOfCage;
    firstPairOfCage.reserve(2 * pairs.size());
    DisjointSets sets(pairs.size());
    for (std::size_t index = 0; index < pairs.size(); ++index)
        for (const PortRef port : {pairs[index].a, pairs[index].b})
            sets.unite(index,
                       firstPairOfCage.try_emplace(std::uint64_t(port.device) << 32 | std::uint32_t(port.cage), index)
                           .first->second);

    std::vector<SharedCageLinkGroup> groups;
    const std::vector<int> groupByPair = sets.computeSetIndices();
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        groups.resize(std::max(groups.size(), std::size_t(groupByPair[index]) + 1));
        SharedCageLinkGroup &group = groups[groupByPair[index]];
        const auto makeEnd = [&](PortRef port) {
            const auto cage = int(std::ranges::find(group.cages, port.cageRef()) - group.cages.begin());
            if (cage == std::ssize(group.cages))
                group.cages.push_back(port.cageRef());
            return SharedCageLinkGroup::End{cage, port.port};
        };
        const PortPair &pair = pairs[index];
        group.links.push_back({makeEnd(pair.a), makeEnd(pair.b)});
        group.routes.push_back(pair.route ? pair.route : computeRouteLength(plan, pair.a.device, pair.b.device));
    }
    return groups;
}

/// Returns a key that is equal for link groups that have the same part candidates, whatever their lengths.
std::vector<std::int64_t> computeGroupSignature(const Plan &plan, const SharedCageLinkGroup &group)
{
    std::vector<std::int64_t> signature;
    signature.reserve(64);
    for (const CageRef ref : group.cages) {
        const CageView cage(plan, ref);
        signature.insert(signature.end(), {std::intptr_t(cage.cage->type.get()), std::intptr_t(cage.module),
                                           std::llround(cage.cage->maxWatts.value_or(Watts{-1}).value * 100),
                                           cage.setup->protocol ? int(*cage.setup->protocol) : -1,
                                           cage.mode->portCount(), std::ssize(cage.plugged)});
        for (const LogicalPort &port : cage.mode->ports)
            signature.insert(signature.end(), {port.speed.lanes, port.speed.laneRate.value});
    }
    for (const auto &[a, b] : group.links)
        signature.insert(signature.end(), {a.cage, a.port, b.cage, b.port});
    return signature;
}

struct PartSelection {
    const PartCandidateSet *candidate = nullptr;
    std::vector<std::pair<const PartCandidateSet::CableOption *, Millimetres>> cables;
    Dollars price;
};

class PartSelector {
public:
    PartSelector(Plan &plan, const Catalog &catalog, const PartConstraints &constraints, bool forbidsExtraLinks)
        : m_plan(plan), m_catalog(catalog), m_constraints(constraints), m_forbidsExtraLinks(forbidsExtraLinks)
    {
    }

    Result<void> equipGroup(const SharedCageLinkGroup &group, std::vector<CableId> &createdCables)
    {
        const std::optional<PartSelection> selection = selectParts(group);
        if (!selection)
            return makeError(formatError(group));
        for (std::size_t cage = 0; selection->candidate->isOptical() && cage < group.cages.size(); ++cage)
            m_plan.modify(group.cages[cage]).setModule(selection->candidate->modules[cage]);
        for (const auto &[option, length] : selection->cables)
            createdCables.push_back(m_plan.put(makeCableFromOption(group, *option, length)));
        return {};
    }

private:
    std::optional<PartSelection> selectParts(const SharedCageLinkGroup &group)
    {
        const auto [entry, isNew] = m_candidatesBySignature.try_emplace(computeGroupSignature(m_plan, group));
        if (isNew)
            entry->second = listPartCandidates(m_plan, m_catalog, group, m_constraints);
        const Millimetres maxRouteLength = std::ranges::max(group.routes).value_or(Millimetres{});
        std::optional<PartSelection> best;
        for (PartCandidateSet &candidate : entry->second) {
            const bool isEligible = !best || (!candidate.isOptical() && !m_constraints.media.empty());
            if (!isEligible || (candidate.isOptical() && candidate.reach < maxRouteLength))
                continue;
            if (!candidate.runs)
                candidate.runs =
                    traceCableRuns(m_plan, m_catalog, group, candidate, m_constraints, m_forbidsExtraLinks);
            std::optional<PartSelection> selection = selectCables(group, candidate);
            if (selection && (!best || selection->price < best->price))
                best = std::move(selection);
        }
        return best;
    }

    std::optional<PartSelection> selectCables(const SharedCageLinkGroup &group, const PartCandidateSet &candidate) const
    {
        PartSelection selection{.candidate = &candidate, .price = candidate.price};
        for (const PartCandidateSet::CableRun &run : *candidate.runs) {
            std::optional<Millimetres> route;
            for (const int link : run.links)
                route = std::max(route, group.routes[link]);
            std::optional<std::pair<int, Dollars>> bestRank;
            selection.cables.emplace_back();
            for (const PartCandidateSet::CableOption &option : run.options) {
                const std::optional<Millimetres> length = selectLength(option, route);
                const std::pair rank(option.penalty, option.family->computePrice(length.value_or(Millimetres{})));
                if (length && (!bestRank || rank < *bestRank)) {
                    bestRank = rank;
                    selection.cables.back() = {&option, *length};
                }
            }
            if (!bestRank)
                return std::nullopt;
            selection.price += bestRank->second;
        }
        return selection;
    }

    std::optional<Millimetres> selectLength(const PartCandidateSet::CableOption &option,
                                            std::optional<Millimetres> route) const
    {
        const std::optional<Millimetres> length =
            route ? m_constraints.selectLength(*option.family, *route)
                  : findNearestLength(*option.family, m_plan.header.settings.defaultRoute);
        return length <= option.maxLength ? length : std::nullopt;
    }

    QString formatError(const SharedCageLinkGroup &group) const
    {
        const auto longestRoute = std::ranges::max_element(group.routes);
        const auto [a, b] = group.links[longestRoute - group.routes.begin()];
        const QString from = formatEndpoint(m_plan, group.port(a));
        const QString to = formatEndpoint(m_plan, group.port(b));
        if (!*longestRoute)
            return Tr::tr("None of the allowed transceivers and cables can connect %1 to %2.").arg(from, to);
        return Tr::tr("None of the allowed transceivers and cables can connect %1 to %2 over %3.")
            .arg(from, to, toDisplayString(**longestRoute));
    }

    Plan &m_plan;
    const Catalog &m_catalog;
    const PartConstraints &m_constraints;
    bool m_forbidsExtraLinks;
    std::map<std::vector<std::int64_t>, std::vector<PartCandidateSet>> m_candidatesBySignature;
};

} // namespace

Result<std::vector<CableId>> cablePorts(Plan &plan, const Catalog &catalog, const std::vector<PortPair> &pairs,
                                        const PartConstraints &constraints)
{
    // A single cable drawn by hand may also bring up its twin port. In bulk, that would change the link counts.
    PartSelector selector(plan, catalog, constraints, pairs.size() > 1);
    std::vector<CableId> createdCables;
    for (const SharedCageLinkGroup &group : groupLinksBySharedCage(plan, pairs))
        if (const Result<void> result = selector.equipGroup(group, createdCables); !result)
            return makeError(result.error());
    return createdCables;
}

void setMode(Plan &plan, CageRef cage, const Mode &mode)
{
    const Device &device = plan.devices()[cage.device];
    if (device.mode(cage.cage) == mode)
        return;
    const bool isDefaultMode = mode == device.part->cages[cage.cage].type->modes.front().mode;
    std::optional<Mode> explicitMode = isDefaultMode ? std::nullopt : std::optional(mode);
    plan.modify(cage).mode = std::move(explicitMode);
}

} // namespace railyard
