#include "model/cabling/part_candidates.h"

#include "model/physical/plug_compatibility.h"
#include "model/plan/cage_view.h"

namespace railyard {
namespace {

Mbps computeMediaLaneRate(const ModulePart &module, const LogicalPort &port)
{
    return {port.speed.laneRate.value * module.plug.lanes / module.mediaLanes};
}

/// Enumerates module choices cage by cage. Equivalent cages get the same module, which keeps the list short.
class PartCandidateEnumerator {
public:
    PartCandidateEnumerator(const Plan &plan, const Catalog &catalog, const SharedCageLinkGroup &group,
                            const PartConstraints &constraints)
        : m_group(group), m_constraints(constraints), m_availableModules(catalog.modules())
    {
        for (const CageRef cage : group.cages)
            m_cages.emplace_back(plan, cage);
    }

    std::vector<PartCandidateSet> enumerate()
    {
        extendSelection();
        std::ranges::stable_sort(m_candidates, {}, [](const PartCandidateSet &candidate) {
            return std::pair(candidate.vendorRank, candidate.price);
        });
        if (std::ranges::none_of(m_cages, [](const CageView &cage) { return cage.module || !cage.plugged.empty(); }))
            m_candidates.push_back({.modules = std::vector<ModulePartPtr>(m_cages.size())});
        return std::move(m_candidates);
    }

private:
    void extendSelection()
    {
        if (m_selectedModules.size() == m_cages.size())
            return recordCandidate();
        for (const ModulePartPtr &module : listModuleChoices(m_selectedModules.size())) {
            m_selectedModules.push_back(module);
            if (canLastModuleLink())
                extendSelection();
            m_selectedModules.pop_back();
        }
    }

    std::vector<ModulePartPtr> listModuleChoices(std::size_t index) const
    {
        const CageView &cage = m_cages[index];
        if (cage.module)
            return {cage.setup->module};
        if (!cage.plugged.empty())
            return {};
        for (std::size_t previousIndex = 0; previousIndex < index; ++previousIndex) {
            const CageView &previousCage = m_cages[previousIndex];
            if (!previousCage.module && previousCage.cage->type == cage.cage->type &&
                previousCage.cage->maxWatts == cage.cage->maxWatts && *previousCage.mode == *cage.mode)
                return {m_selectedModules[previousIndex]};
        }
        std::vector<ModulePartPtr> choices;
        for (const ModulePartPtr &module : m_availableModules)
            if (m_constraints.allows(*module) && isPlugCompatible(*cage.cage, *cage.mode, module->plug))
                choices.push_back(module);
        return choices;
    }

    /// A fast check on the last selected module that avoids most tracing.
    bool canLastModuleLink() const
    {
        const int last = int(m_selectedModules.size()) - 1;
        return std::ranges::all_of(m_group.links, [&](const std::array<SharedCageLinkGroup::End, 2> &link) {
            if (std::max(link[0].cage, link[1].cage) != last)
                return true;
            const ModulePart &a = *m_selectedModules[link[0].cage];
            const ModulePart &b = *m_selectedModules[link[1].cage];
            const LogicalPort &portA = m_cages[link[0].cage].mode->ports[link[0].port];
            const LogicalPort &portB = m_cages[link[1].cage].mode->ports[link[1].port];
            const auto supportsProtocolAt = [&](SharedCageLinkGroup::End end) {
                const std::optional<Protocol> protocol = m_cages[end.cage].fixedProtocol();
                return !protocol || (a.protocols.has(*protocol) && b.protocols.has(*protocol));
            };
            return a.opticalInterface == b.opticalInterface && a.connector.polish == b.connector.polish &&
                   findSoleConnector(a, portA) && findSoleConnector(b, portB) &&
                   computeMediaLaneRate(a, portA) == computeMediaLaneRate(b, portB) &&
                   std::ranges::all_of(link, supportsProtocolAt);
        });
    }

    void recordCandidate()
    {
        PartCandidateSet candidate{.modules = m_selectedModules,
                                   .reach = m_selectedModules.front()->reach.rbegin()->second};
        for (std::size_t index = 0; index < m_selectedModules.size(); ++index) {
            candidate.vendorRank +=
                m_constraints.getVendorRank(*m_selectedModules[index], *m_cages[index].device->part);
            candidate.price += m_selectedModules[index]->price;
            candidate.reach = std::min(candidate.reach, m_selectedModules[index]->reach.rbegin()->second);
        }
        m_candidates.push_back(std::move(candidate));
    }

    const SharedCageLinkGroup &m_group;
    const PartConstraints &m_constraints;
    const std::vector<ModulePartPtr> m_availableModules;
    std::vector<CageView> m_cages;
    std::vector<ModulePartPtr> m_selectedModules;
    std::vector<PartCandidateSet> m_candidates;
};

} // namespace

std::vector<PartCandidateSet> listPartCandidates(const Plan &plan, const Catalog &catalog,
                                                 const SharedCageLinkGroup &group, const PartConstraints &constraints)
{
    return PartCandidateEnumerator(plan, catalog, group, constraints).enumerate();
}

Cable makeCableFromOption(const SharedCageLinkGroup &group, const PartCandidateSet::CableOption &option,
                          Millimetres length)
{
    Cable cable{.part = option.family, .length = length};
    cable.ends.reserve(option.ends.size());
    for (const std::optional<PartCandidateSet::GroupSocket> &end : option.ends)
        cable.ends.push_back(
            end ? std::optional(Socket{group.cages[end->cage].device, group.cages[end->cage].cage, end->connector})
                : std::nullopt);
    return cable;
}

} // namespace railyard
