#include "model/core/disjoint_sets.h"
#include "model/core/invariant_locale.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"

namespace railyard {
namespace {

/// "gpu[001-016,020],login1". A range keeps the width of its numbers.
QString formatHostList(QStringList names)
{
    static const QRegularExpression numberedPattern(R"(^(.*\D)(\d{1,9})$)");
    std::ranges::sort(names, naturalLess);
    QStringList items;
    for (qsizetype first = 0, end = 1; first < names.size(); first = end++) {
        const QRegularExpressionMatch start = numberedPattern.match(names[first]);
        const auto formatNumberAt = [&](qsizetype index) {
            return QString::number(start.captured(2).toInt() + index - first)
                .rightJustified(start.capturedLength(2), '0');
        };
        while (start.hasMatch() && end < names.size() && names[end] == start.captured(1) + formatNumberAt(end))
            ++end;
        items << (end == first + 1
                      ? names[first]
                      : start.captured(1) + '[' + formatNumberAt(first) + '-' + formatNumberAt(end - 1) + ']');
    }
    return items.join(',');
}

struct SlurmBranch {
    QString name;
    DeviceId member{};
};

/// The highest tier that a link reaches.
Tier getHighestTier(const Analysis &analysis, const Link &link)
{
    const auto getTier = [&](DeviceId id) {
        return analysis.plan().devices()[id].part->isSwitch() ? analysis.fabric().tier(id) : Tier::Leaf;
    };
    const Tier highest = std::max(getTier(link.a.device), getTier(link.b.device));
    return findHostEnd(analysis.plan(), link) ? highest : std::max(highest, Tier::Spine);
}

/// Returns the up links of the compute network, except those of servers that run no jobs or are outside the export
/// scope.
std::vector<const Link *> listScheduledLinks(const FilteredPlan &filtered)
{
    const Plan &plan = filtered.plan();
    const Analysis &analysis = *filtered.analysis();
    std::vector<const Link *> links;
    for (const Link &link : analysis.links()) {
        const std::optional<PortRef> host = findHostEnd(plan, link);
        if (link.up && analysis.fabric().network(plan, link) == Network::Compute &&
            (!host || (plan.devices()[host->device].part->server.role == HostRole::Compute && filtered.contains(link))))
            links.push_back(&link);
    }
    return links;
}

/// Replaces the branches that are in one set with a switch of the tier, and returns the lines of those switches.
QString joinBranches(std::vector<SlurmBranch> &branches, const std::vector<int> &setByDevice, Tier tier,
                     ExportNameMap &names)
{
    std::map<int, std::vector<SlurmBranch>> groups;
    for (const SlurmBranch &branch : std::exchange(branches, {}))
        groups[setByDevice[std::size_t(branch.member)]].push_back(branch);
    QString lines;
    int count = 0;
    for (const auto &[set, children] : groups) {
        branches.push_back(children[0]);
        if (tier != Tier::Leaf && children.size() == 1)
            continue;
        QStringList childNames;
        for (const SlurmBranch &child : children)
            childNames << child.name;
        branches.back().name = names.makeUnique(tierNames(tier) + "-group" + QString::number(++count));
        lines += "SwitchName=" + branches.back().name + (tier == Tier::Leaf ? " Nodes=" : " Switches=") +
                 formatHostList(childNames) + '\n';
    }
    return lines;
}

} // namespace

/// Slurm puts a node under one leaf, so the leaves that share servers, one for each rail, count as one switch. Each
/// higher tier merges the branches that its links connect, and disconnected fabrics keep separate roots.
Result<QByteArray> writeSlurmTopology(const FilteredPlan &filtered, QStringList &notes)
{
    const Plan &plan = filtered.plan();
    const Analysis &analysis = *filtered.analysis();
    constexpr int maxNameLength = 64;
    ExportNameMap names(plan, R"([^A-Za-z0-9_.-])", maxNameLength, notes);
    const std::vector<const Link *> links = listScheduledLinks(filtered);
    std::set<DeviceId> nodes;
    for (const Link *link : links)
        if (const std::optional<PortRef> host = findHostEnd(plan, *link))
            nodes.insert(host->device);
    if (nodes.empty())
        return makeError(UserMessage::tr("No server is connected to a switch in the compute network."));

    QString text = "# " +
                   Tr::tr("For TopologyPlugin=topology/tree. The leaves that share servers are one switch here.") +
                   '\n' + names.legend();
    std::vector<SlurmBranch> branches;
    branches.reserve(nodes.size());
    for (const DeviceId node : nodes)
        branches.push_back({names[node], node});
    DisjointSets components(plan.devices().idBound());
    for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core}) {
        for (const Link *link : links)
            if (getHighestTier(analysis, *link) == tier)
                components.unite(std::size_t(link->a.device), std::size_t(link->b.device));
        text += joinBranches(branches, components.computeSetIndices(), tier, names);
    }
    return text.toUtf8();
}

} // namespace railyard
