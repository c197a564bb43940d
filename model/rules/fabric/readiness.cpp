#include "model/rules/fabric/readiness.h"

#include "model/rules/fabric/topics.h"

namespace railyard {
namespace {

struct TopicEntry {
    Topic topic;
    std::optional<Rule> rule;
    const char *title;
};

constexpr std::array<TopicEntry, 16> topicEntries{{
    {Topic::Oversubscription, std::nullopt, QT_TRANSLATE_NOOP("Topic", "Oversubscription")},
    {Topic::Bisection, std::nullopt, QT_TRANSLATE_NOOP("Topic", "Bisection bandwidth")},
    {Topic::Rails, Rule::Rail, QT_TRANSLATE_NOOP("Topic", "Rail alignment")},
    {Topic::Planes, Rule::Planes, QT_TRANSLATE_NOOP("Topic", "Planes")},
    {Topic::Uplinks, Rule::Uplinks, QT_TRANSLATE_NOOP("Topic", "Uplinks")},
    {Topic::SinglePoints, Rule::SinglePoint, QT_TRANSLATE_NOOP("Topic", "Single points of failure")},
    {Topic::Reachability, Rule::Unreachable, QT_TRANSLATE_NOOP("Topic", "Reachability")},
    {Topic::Mtu, Rule::Mtu, QT_TRANSLATE_NOOP("Topic", "MTU")},
    {Topic::Qos, Rule::Qos, QT_TRANSLATE_NOOP("Topic", "PFC, DSCP and queue")},
    {Topic::Ecn, Rule::Ecn, QT_TRANSLATE_NOOP("Topic", "ECN before PFC")},
    {Topic::Headroom, Rule::Headroom, QT_TRANSLATE_NOOP("Topic", "Headroom")},
    {Topic::SubnetManager, Rule::SubnetManager, QT_TRANSLATE_NOOP("Topic", "Subnet manager")},
    {Topic::Lids, Rule::Lids, QT_TRANSLATE_NOOP("Topic", "LIDs")},
    {Topic::VirtualLanes, Rule::VirtualLanes, QT_TRANSLATE_NOOP("Topic", "Virtual lanes")},
    {Topic::Tenants, Rule::Tenants, QT_TRANSLATE_NOOP("Topic", "Tenants")},
    {Topic::Deadlock, Rule::Deadlock, QT_TRANSLATE_NOOP("Topic", "Deadlock")},
}};

const TopicEntry &findTopicEntry(Topic topic)
{
    return *std::ranges::find(topicEntries, topic, &TopicEntry::topic);
}

/// A down link has its own error, so findings that only follow from it are downgraded to notes.
void downgradeFindingsCausedByDownLinks(const Subnets &asCabled, std::vector<Finding> &findings)
{
    std::vector<Finding> remaining;
    topics::assessUplinks(asCabled, remaining);
    topics::assessReachability(asCabled, remaining);
    std::set<std::pair<Rule, DeviceId>> stillFaulty;
    for (const Finding &finding : remaining)
        for (const CageRef cage : finding.cages)
            if (finding.severity != Severity::Note)
                stillFaulty.emplace(finding.rule, cage.device);
    for (Finding &finding : findings)
        if (std::ranges::none_of(finding.cages,
                                 [&](CageRef cage) { return stillFaulty.contains({finding.rule, cage.device}); }))
            finding.severity = Severity::Note;
}

} // namespace

const EnumNames<Topic> topicNames{{Topic::Oversubscription, "oversubscription"},
                                  {Topic::Bisection, "bisection"},
                                  {Topic::Rails, "rails"},
                                  {Topic::Planes, "planes"},
                                  {Topic::Uplinks, "uplinks"},
                                  {Topic::SinglePoints, "single-points"},
                                  {Topic::Reachability, "reachability"},
                                  {Topic::Mtu, "mtu"},
                                  {Topic::Qos, "qos"},
                                  {Topic::Ecn, "ecn"},
                                  {Topic::Headroom, "headroom"},
                                  {Topic::SubnetManager, "subnet-manager"},
                                  {Topic::Lids, "lids"},
                                  {Topic::VirtualLanes, "virtual-lanes"},
                                  {Topic::Tenants, "tenants"},
                                  {Topic::Deadlock, "deadlock"}};

QString toDisplayString(Topic topic)
{
    return QCoreApplication::translate("Topic", findTopicEntry(topic).title);
}

std::optional<Rule> getTopicRule(Topic topic)
{
    return findTopicEntry(topic).rule;
}

Readiness assessReadiness(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric)
{
    const Subnets subnets(plan, links, fabric);
    Readiness readiness;
    std::map<Topic, TopicReport> &reports = readiness.topics;
    std::vector<Finding> &out = readiness.findings;
    reports[Topic::Uplinks] = topics::assessUplinks(subnets, out);
    reports[Topic::Reachability] = topics::assessReachability(subnets, out);
    if (!out.empty() && fabric.counts().downLinkCount > 0)
        downgradeFindingsCausedByDownLinks(Subnets(plan, links, fabric, Subnets::DownLinkPolicy::TreatAsUp), out);
    reports[Topic::Planes] = topics::assessPlanes(subnets, out);
    reports[Topic::Mtu] = topics::assessMtu(subnets, out);
    reports[Topic::Qos] = topics::assessQos(subnets, out);
    reports[Topic::Ecn] = topics::assessEcn(subnets, out);
    reports[Topic::Headroom] = topics::assessHeadroom(subnets, out);
    reports[Topic::SubnetManager] = topics::assessSubnetManager(subnets, out);
    reports[Topic::Lids] = topics::assessLids(subnets, out);
    reports[Topic::VirtualLanes] = topics::assessVirtualLanes(subnets, out);
    reports[Topic::Tenants] = topics::assessTenants(subnets, out);
    for (const TopicEntry &entry : topicEntries)
        reports.try_emplace(entry.topic, TopicReport{TopicReport::State::Pending});
    return readiness;
}

void completeReadiness(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric, Readiness &readiness)
{
    if (std::exchange(readiness.isComplete, true))
        return;
    const Subnets subnets(plan, links, fabric);
    readiness.topics[Topic::Oversubscription] = topics::assessOversubscription(subnets);
    readiness.topics[Topic::Bisection] = topics::assessBisection(subnets);
    readiness.topics[Topic::Rails] = topics::assessRails(subnets);
    readiness.topics[Topic::SinglePoints] = topics::assessSinglePoints(subnets, readiness.findings);
    readiness.topics[Topic::Deadlock] = topics::assessDeadlock(subnets, readiness.findings);
}

} // namespace railyard
