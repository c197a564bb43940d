#include "model/documents/filtered_plan.h"

#include "model/core/list_format.h"
#include "model/plan/phases.h"

namespace railyard {
namespace {

template <typename Value>
bool passesFilter(const std::set<Value> &selected, Value value)
{
    return selected.empty() || selected.contains(value);
}

/// Returns each cable's network: that of the links over it. A spare strand has no link, and takes the network of its
/// trunk.
std::vector<Network> computeCableNetworks(const Analysis &analysis)
{
    const Plan &plan = analysis.plan();
    std::vector<std::optional<Network>> linked(plan.cables().idBound());
    for (const Link &link : analysis.links())
        for (const CableLeg &leg : link.legs)
            linked[std::size_t(leg.cable)] = analysis.fabric().network(plan, link);
    std::vector<Network> networks(linked.size());
    for (const Cable &cable : plan.cables()) {
        std::optional<Network> network = linked[std::size_t(cable.id)];
        if (!network && cable.trunk && plan.cables().find(*cable.trunk))
            network = linked[std::size_t(*cable.trunk)];
        if (!network && cable.ends[0])
            network = analysis.fabric().network(cable.ends[0]->device);
        networks[std::size_t(cable.id)] = network.value_or(Network::Compute);
    }
    return networks;
}

} // namespace

FilteredPlan::FilteredPlan(AnalysisPtr analysis, ExportScope exportScope)
    : m_analysis(std::move(analysis)), m_scope(std::move(exportScope)), m_cables(plan().cables().idBound())
{
    const std::vector<Network> networks =
        m_scope.networks.empty() ? std::vector<Network>(m_cables.size()) : computeCableNetworks(*m_analysis);
    const auto endsInSelectedRack = [&](const std::optional<Socket> &end) {
        return end && isInSelectedRack(plan().devices()[end->device]);
    };
    for (const Cable &cable : plan().cables())
        m_cables[std::size_t(cable.id)] =
            passesFilter(m_scope.phases, getBuildPhase(plan(), cable)) &&
            passesFilter(m_scope.networks, networks[std::size_t(cable.id)]) &&
            (m_scope.racks.empty() || std::ranges::any_of(cable.ends, endsInSelectedRack));
}

bool FilteredPlan::isInSelectedRack(const Device &device) const
{
    return passesFilter(m_scope.racks, device.rackPosition ? device.rackPosition->rack : RackId{});
}

bool FilteredPlan::contains(const Link &link) const
{
    return std::ranges::any_of(link.legs, [&](CableLeg leg) { return contains(leg.cable); });
}

bool FilteredPlan::matchesPhaseAndNetwork(const Device &device) const
{
    return passesFilter(m_scope.phases, device.phase) &&
           passesFilter(m_scope.networks, m_analysis->fabric().network(device.id));
}

bool FilteredPlan::contains(const Device &device) const
{
    return isInSelectedRack(device) &&
           (matchesPhaseAndNetwork(device) ||
            std::ranges::any_of(plan().getPluggedEnds(device.id),
                                [&](const PluggedEnd &plugged) { return contains(plugged.end.cable); }));
}

std::vector<const Link *> FilteredPlan::listLinks() const
{
    std::vector<const Link *> includedLinks;
    for (const Link &link : m_analysis->links())
        if (contains(link))
            includedLinks.push_back(&link);
    return includedLinks;
}

std::vector<RackId> FilteredPlan::listRacks() const
{
    std::set<RackId> inUse;
    for (const Device &device : plan().devices())
        if (device.rackPosition && contains(device))
            inUse.insert(device.rackPosition->rack);
    std::vector ordered(inUse.begin(), inUse.end());
    std::ranges::stable_sort(ordered, [&](RackId first, RackId second) {
        const Rack &a = plan().racks()[first];
        const Rack &b = plan().racks()[second];
        return a.hall != b.hall ? a.hall < b.hall : naturalLess(a.name, b.name);
    });
    return ordered;
}

QString FilteredPlan::formatScope() const
{
    QStringList racks;
    QStringList networks;
    QStringList phases;
    for (const RackId id : m_scope.racks)
        if (const Rack *rack = plan().racks().find(id))
            racks << rack->name;
    for (const Network network : m_scope.networks)
        networks << networkNames(network);
    for (const BuildPhase phase : m_scope.phases)
        phases << getPhaseName(plan(), phase);
    QStringList clauses;
    if (!m_scope.racks.empty())
        clauses << Tr::tr("racks: %1").arg(joinTruncated(racks));
    if (!networks.isEmpty())
        clauses << Tr::tr("networks: %1").arg(networks.join(", "));
    if (!phases.isEmpty())
        clauses << Tr::tr("phases: %1").arg(phases.join(", "));
    return clauses.join("; ");
}

} // namespace railyard
