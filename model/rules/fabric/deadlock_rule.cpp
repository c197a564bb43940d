#include "model/routing/quotient_graph.h"
#include "model/rules/fabric/buffer_cycle.h"
#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

Finding makeCycleFinding(const Subnets &subnets, const Subnet &subnet,
                         const std::vector<const ParallelLinkGroup *> &cycle)
{
    QStringList names{subnets.device(subnet.switches[std::size_t(cycle.back()->to)]).name};
    Finding finding{Rule::Deadlock, subnet.isImported ? Severity::Note : Severity::Warning};
    for (const ParallelLinkGroup *linkGroup : cycle) {
        names << subnets.device(subnet.switches[std::size_t(linkGroup->to)]).name;
        for (const ArcId arc : linkGroup->arcs) {
            const Link &link = *subnet.switchLinks[std::size_t(arc) / 2];
            finding.cages.insert(finding.cages.end(), {link.a.cageRef(), link.b.cageRef()});
            for (const CableLeg &leg : link.legs)
                finding.cables.push_back(leg.cable);
        }
    }
    finding.location = names.join(QStringLiteral(" → "));
    finding.problem =
        subnet.isImported ? ProblemText::tr("Shortest-path routing would create a cyclic buffer dependency among "
                                            "these buffers. The import does not include the routes in use.")
        : subnet.protocol == Protocol::InfiniBand
            ? ProblemText::tr("Shortest-path routing creates a cyclic buffer dependency (credit loop), which can "
                              "deadlock. Use a tree topology or up/down routing.")
            : ProblemText::tr("Shortest-path routing creates a cyclic buffer dependency, which can cause a PFC "
                              "deadlock. Use a tree topology, or disable PFC on one hop.");
    return finding;
}

} // namespace

TopicReport assessDeadlock(const Subnets &subnets, Findings &out)
{
    int searchedCount = 0;
    int cyclicCount = 0;
    for (const Subnet &subnet : subnets.rdma) {
        const auto isLossless = [&](ArcId arc) {
            const Link &link = *subnet.switchLinks[std::size_t(arc) / 2];
            return subnet.protocol == Protocol::InfiniBand || (subnets.settings.getValue(link.a, Setting::Pfc) != 0 &&
                                                               subnets.settings.getValue(link.b, Setting::Pfc) != 0);
        };
        // A host on a spine is a fabric manager or similar, whose few packets fill no buffer.
        const SwitchGraph graph = subnets.buildSwitchGraph(subnet, [&](const Attachment &attachment) {
            const DevicePart &host = *subnets.device(attachment.host.device).part;
            return host.isKnown() ? host.server.role != HostRole::FabricManager
                                  : subnets.fabric.tier(attachment.switchPort.device) == Tier::Leaf;
        });
        const auto canPause = [&](const ParallelLinkGroup &linkGroup) {
            return std::ranges::any_of(linkGroup.arcs, isLossless);
        };
        if (std::ranges::none_of(graph.switches(),
                                 [&](SwitchId id) { return std::ranges::any_of(graph.linkGroups(id), canPause); }))
            continue;
        ++searchedCount;
        // Any cycle also appears in the quotient graph, which for a regular tree is far smaller.
        if (findBufferCycle(buildQuotientGraph(graph).graph, [](const ParallelLinkGroup &) { return true; }).empty())
            continue;
        if (const std::vector<const ParallelLinkGroup *> cycle = findBufferCycle(graph, canPause); !cycle.empty()) {
            ++cyclicCount;
            out.push_back(makeCycleFinding(subnets, subnet, cycle));
        }
    }
    if (searchedCount == 0)
        return makeNotApplicableReport(Tr::tr("No lossless inter-switch links"));
    return {.summary = cyclicCount == 0 ? Tr::tr("No cyclic buffer dependency on the shortest paths between leaves")
                                        : Tr::tr("Cyclic buffer dependency in %Ln fabric(s)", nullptr, cyclicCount)};
}

} // namespace railyard::topics
