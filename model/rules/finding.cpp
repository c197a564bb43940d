#include "model/rules/finding.h"

#include <ranges>

namespace railyard {

const EnumNames<Rule> ruleNames{{Rule::Cage, "cage"},
                                {Rule::Heatsink, "heatsink"},
                                {Rule::Power, "power"},
                                {Rule::Protocol, "protocol"},
                                {Rule::LaneRate, "lane-rate"},
                                {Rule::BreakoutMode, "breakout-mode"},
                                {Rule::LaneMap, "lane-map"},
                                {Rule::Polarity, "polarity"},
                                {Rule::Gender, "gender"},
                                {Rule::Polish, "polish"},
                                {Rule::Connector, "connector"},
                                {Rule::FibreType, "fibre-type"},
                                {Rule::Reach, "reach"},
                                {Rule::LossBudget, "loss-budget"},
                                {Rule::Fec, "fec"},
                                {Rule::Qualified, "qualified"},
                                {Rule::Lpo, "lpo"},
                                {Rule::SplitProfile, "split-profile"},
                                {Rule::OpenEnd, "open-end"},
                                {Rule::Miswired, "miswired"},
                                {Rule::Rail, "rail"},
                                {Rule::Trunk, "trunk"},
                                {Rule::RackSpace, "rack-space"},
                                {Rule::RackPower, "rack-power"},
                                {Rule::Planes, "planes"},
                                {Rule::Uplinks, "uplinks"},
                                {Rule::SinglePoint, "single-point"},
                                {Rule::Unreachable, "unreachable"},
                                {Rule::Mtu, "mtu"},
                                {Rule::Qos, "qos"},
                                {Rule::Ecn, "ecn"},
                                {Rule::Headroom, "headroom"},
                                {Rule::SubnetManager, "subnet-manager"},
                                {Rule::Lids, "lids"},
                                {Rule::VirtualLanes, "virtual-lanes"},
                                {Rule::Tenants, "tenants"},
                                {Rule::Deadlock, "deadlock"},
                                {Rule::NotChecked, "not-checked"}};

QString toDisplayString(Severity severity)
{
    return severity == Severity::Error     ? Tr::tr("Error")
           : severity == Severity::Warning ? Tr::tr("Warning")
                                           : Tr::tr("Note");
}

QString Finding::key() const
{
    QString text = ruleNames(rule);
    if (discriminator != 0)
        text += '.' + QString::number(discriminator);
    for (const CageRef &cage : cages)
        text += QString(" d%1.%2").arg(std::to_underlying(cage.device)).arg(cage.cage);
    for (const CableId cable : cables)
        text += " c" + QString::number(std::to_underlying(cable));
    return text;
}

QStringList Finding::getDeviceNames(const Plan &plan) const
{
    QStringList names;
    for (const CageRef &cage : cages)
        names << plan.devices()[cage.device].name;
    names.removeDuplicates();
    return names;
}

void deduplicateFindings(std::vector<Finding> &findings)
{
    const auto sortUnique = [](auto &ids) {
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
    };
    for (Finding &finding : findings) {
        sortUnique(finding.cages);
        sortUnique(finding.cables);
    }
    const auto getSortKey = [](const Finding &finding) {
        return std::tie(finding.severity, finding.rule, finding.cages, finding.cables, finding.discriminator);
    };
    std::ranges::stable_sort(findings, {}, getSortKey);
    findings.erase(std::ranges::unique(findings, {}, getSortKey).begin(), findings.end());
}

std::vector<std::vector<int>> groupFindings(const std::vector<Finding> &findings)
{
    std::vector<std::vector<int>> groups;
    std::map<std::tuple<bool, Severity, Rule, ProblemText, QString>, std::size_t> groupIndexByKey;
    for (const auto &[index, finding] : std::views::enumerate(findings)) {
        const auto [entry, isNew] =
            groupIndexByKey.try_emplace({finding.isOpen(), finding.severity, finding.rule, finding.problem,
                                         finding.waiverReason.value_or(QString())},
                                        groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].push_back(int(index));
    }
    std::ranges::stable_sort(groups, {}, [&](const std::vector<int> &group) {
        return std::pair(!findings[group[0]].isOpen(), findings[group[0]].severity);
    });
    return groups;
}

} // namespace railyard
