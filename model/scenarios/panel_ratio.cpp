#include "model/scenarios/panel_ratio.h"

#include "model/cabling/panel_allocator.h"
#include "model/cabling/structured_cabling.h"

namespace railyard {
namespace {

struct InterRackLinks {
    std::vector<CableId> direct;
    int throughPanelCount = 0;

    int count() const { return int(direct.size()) + throughPanelCount; }
};

/// Groups the links by server; links between switches are under DeviceId{}.
std::map<DeviceId, InterRackLinks> groupInterRackLinks(const Analysis &analysis)
{
    const Plan &plan = analysis.plan();
    std::map<DeviceId, InterRackLinks> groups;
    for (const Link &link : analysis.links()) {
        if (analysis.fabric().network(plan, link) != Network::Compute ||
            getPanelSite(plan.devices()[link.a.device]) == getPanelSite(plan.devices()[link.b.device]))
            continue;
        InterRackLinks &group = groups[findHostEnd(plan, link).value_or(PortRef()).device];
        link.legs.size() > 1 ? void(++group.throughPanelCount) : group.direct.push_back(link.legs[0].cable);
    }
    return groups;
}

} // namespace

int countLinksThroughPanels(const Analysis &analysis)
{
    return int(std::ranges::count_if(analysis.links(), [&](const Link &link) {
        return link.legs.size() > 1 && analysis.fabric().network(analysis.plan(), link) == Network::Compute;
    }));
}

Result<void> matchPanelRatio(Plan &plan, const Catalog &catalog, const PodRequest &request, const Analysis &reference)
{
    const std::map<DeviceId, InterRackLinks> referenceGroups = groupInterRackLinks(reference);
    std::set<CableId> hostLinks;
    std::set<CableId> uplinks;
    for (const auto &[server, group] : groupInterRackLinks(Analysis(plan))) {
        const auto referenceGroup = referenceGroups.find(server);
        if (referenceGroup == referenceGroups.end())
            continue;
        const std::int64_t targetCount =
            std::int64_t(group.count()) * referenceGroup->second.throughPanelCount / referenceGroup->second.count();
        (server == DeviceId{} ? uplinks : hostLinks)
            .insert(group.direct.begin(),
                    group.direct.begin() + std::max<std::int64_t>(0, targetCount - group.throughPanelCount));
    }
    return routeThroughPanels(plan, catalog, hostLinks, request.hostLinkConstraints)
        .and_then([&](int) { return routeThroughPanels(plan, catalog, uplinks, request.spineLinkConstraints); })
        .transform([](int) {});
}

} // namespace railyard
