#include "model/core/list_format.h"
#include "model/import/models.h"
#include "model/plan/import_attributes.h"
#include "model/topology/fabric.h"

#include <QRegularExpression>

namespace railyard {
namespace {

/// Returns whether at least 90% of the links are on a leaf dominated by their port name and few others.
bool areRailLeaves(const std::map<DeviceId, std::map<QString, int>> &namesOnLeaf, int nameCount)
{
    int linkCount = 0;
    int railLinkCount = 0;
    for (const auto &[leaf, counts] : namesOnLeaf) {
        int maxCount = 0;
        for (const auto &[name, count] : counts)
            maxCount = std::max(maxCount, count);
        int dominantNameCount = 0;
        int dominantLinkCount = 0;
        for (const auto &[name, count] : counts) {
            linkCount += count;
            dominantNameCount += int(2 * count > maxCount);
            dominantLinkCount += 2 * count > maxCount ? count : 0;
        }
        railLinkCount += maxCount > 1 && 2 * dominantNameCount <= nameCount ? dominantLinkCount : 0;
    }
    return 10 * railLinkCount >= 9 * linkCount;
}

} // namespace

void inferRails(Plan &plan, QStringList &notes)
{
    constexpr int minRailCount = 4;
    static const QRegularExpression nonRailPattern(R"(^\?$|^eth0$|bmc|mgmt|ipmi|stor)",
                                                   QRegularExpression::CaseInsensitiveOption);
    struct PortUse {
        Socket host;
        DeviceId leaf;
    };
    std::map<QString, std::vector<PortUse>> usesByName;
    std::set<DeviceId> hosts;
    for (const Cable &cable : plan.cables())
        for (const int side : {0, 1}) {
            const Device &host = plan.devices()[cable.ends[side]->device];
            const Device &leaf = plan.devices()[cable.ends[1 - side]->device];
            if (!host.part->isHost() || host.part->isKnown() || !leaf.part->isSwitch() ||
                host.part->slotCount() < minRailCount || findRail(plan, {host.id, cable.ends[side]->cage, 0}))
                continue;
            usesByName[host.setup(cable.ends[side]->cage).alias].push_back({*cable.ends[side], leaf.id});
            hosts.insert(host.id);
        }
    std::erase_if(usesByName, [&](const auto &entry) {
        return 2 * entry.second.size() <= hosts.size() || entry.first.contains(nonRailPattern);
    });
    QStringList names;
    std::map<DeviceId, std::map<QString, int>> namesOnLeaf;
    for (const auto &[name, uses] : usesByName) {
        names << name;
        for (const PortUse &use : uses)
            ++namesOnLeaf[use.leaf][name];
    }
    if (names.size() < minRailCount || !areRailLeaves(namesOnLeaf, int(names.size())))
        return;
    std::ranges::sort(names, naturalLess);
    for (int rail = 0; rail < names.size(); ++rail)
        for (const PortUse &use : usesByName[names[rail]])
            plan.modify(use.host.device).attributes[makeRailAttribute(names[rail])] = QString::number(rail);
    notes << Tr::tr("The hosts are cabled in rails, which are numbered from 0 in this order: %1.")
                 .arg(joinTruncated(names, 16));
}

} // namespace railyard
