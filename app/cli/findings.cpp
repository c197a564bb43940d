#include "app/cli/findings.h"

#include "model/fixes/fix.h"

#include <QJsonArray>

namespace railyard::cli {
namespace {

constexpr std::size_t maxListedLocations = 5;
/// Finding a fix takes a few hundred link traces, so only the most severe groups get one.
constexpr int maxFixSearches = 50;

QString formatFindingGroup(const std::vector<Finding> &findings, const std::vector<int> &group,
                           const std::optional<Fix> &fix)
{
    const Finding &first = findings[group[0]];
    QString text = QString("%1 [%2] %3\n")
                       .arg(first.isOpen() ? toDisplayString(first.severity) : Tr::tr("Waived"), ruleNames(first.rule),
                            first.problem.text());
    for (const int index : std::span(group).first(std::min(group.size(), maxListedLocations)))
        text += "    " + findings[index].location + '\n';
    if (group.size() > maxListedLocations)
        text += "    " + Tr::tr("and %1 more").arg(toDisplayString(double(group.size() - maxListedLocations))) + '\n';
    if (first.waiverReason)
        text += "    " + Tr::tr("Reason: %1").arg(*first.waiverReason) + '\n';
    return fix ? text + "    " + Tr::tr("Fix: %1").arg(fix->title) + '\n' : text;
}

QJsonObject findingToJson(const Plan &plan, const Finding &finding)
{
    QJsonObject json{{"rule", ruleNames(finding.rule)},
                     {"severity", severityNames(finding.severity)},
                     {"message", finding.message()},
                     {"devices", QJsonArray::fromStringList(finding.getDeviceNames(plan))}};
    if (finding.waiverReason)
        json.insert("reason", *finding.waiverReason);
    return json;
}

} // namespace

CommandResult makeFindingsResult(const Analysis &analysis, const Catalog &catalog)
{
    const std::vector<Finding> &findings = analysis.findings();
    CommandResult result{.hasFindings = analysis.countOpenFindings(Severity::Error) > 0};
    QJsonArray open;
    QJsonArray waived;
    int fixSearchCount = 0;
    for (const std::vector<int> &group : groupFindings(findings)) {
        const Finding &first = findings[group[0]];
        const std::optional<Fix> fix = first.isOpen() && ++fixSearchCount <= maxFixSearches
                                           ? findCheapestFix(analysis.plan(), catalog, first)
                                           : std::nullopt;
        result.text += formatFindingGroup(findings, group, fix);
        for (const int index : group) {
            QJsonObject json = findingToJson(analysis.plan(), findings[index]);
            if (fix && index == group[0])
                json.insert("fix", fix->title);
            (first.isOpen() ? open : waived).append(json);
        }
    }
    result.json = {{"findings", open}, {"waived", waived}};
    return result;
}

} // namespace railyard::cli
