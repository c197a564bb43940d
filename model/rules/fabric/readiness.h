#pragma once

#include "model/rules/finding.h"
#include "model/topology/fabric.h"

namespace railyard {

enum class Topic : std::uint8_t {
    Oversubscription,
    Bisection,
    Rails,
    Planes,
    Uplinks,
    SinglePoints,
    Reachability,
    Mtu,
    Qos,
    Ecn,
    Headroom,
    SubnetManager,
    Lids,
    VirtualLanes,
    Tenants,
    Deadlock
};
extern const EnumNames<Topic> topicNames;
QString toDisplayString(Topic topic);
/// Returns the rule whose findings determine the topic's status; nullopt for a topic that only reports a metric.
std::optional<Rule> getTopicRule(Topic topic);

/// A message, and the devices that it concerns.
struct TopicDetail {
    QString text;
    std::vector<DeviceId> devices;
};

struct TopicReport {
    enum class State : std::uint8_t { Checked, NotChecked, NotApplicable, Pending };

    State state = State::Checked;
    QString summary;
    std::vector<TopicDetail> details;
};

/// Whether the fabric, cabled and configured as planned, is ready to carry RDMA. Down links are ignored.
struct Readiness {
    std::map<Topic, TopicReport> topics; ///< Has an entry for every topic.
    std::vector<Finding> findings;
    bool isComplete = false;
};

/// Runs in time proportional to the link count, and leaves slower topics pending.
Readiness assessReadiness(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric);
/// Evaluates the pending topics.
void completeReadiness(const Plan &plan, const std::vector<Link> &links, const Fabric &fabric, Readiness &readiness);

} // namespace railyard
