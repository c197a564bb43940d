#pragma once

#include "model/rules/fabric/subnets.h"

// One function for each readiness topic. Each returns the topic's report, and appends its findings to `out`.
namespace railyard::topics {

using Findings = std::vector<Finding>;

TopicReport assessOversubscription(const Subnets &subnets);
TopicReport assessBisection(const Subnets &subnets);
TopicReport assessRails(const Subnets &subnets);
TopicReport assessPlanes(const Subnets &subnets, Findings &out);
TopicReport assessUplinks(const Subnets &subnets, Findings &out);
TopicReport assessSinglePoints(const Subnets &subnets, Findings &out);
TopicReport assessReachability(const Subnets &subnets, Findings &out);
TopicReport assessMtu(const Subnets &subnets, Findings &out);
TopicReport assessQos(const Subnets &subnets, Findings &out);
TopicReport assessEcn(const Subnets &subnets, Findings &out);
TopicReport assessHeadroom(const Subnets &subnets, Findings &out);
TopicReport assessSubnetManager(const Subnets &subnets, Findings &out);
TopicReport assessLids(const Subnets &subnets, Findings &out);
TopicReport assessVirtualLanes(const Subnets &subnets, Findings &out);
TopicReport assessTenants(const Subnets &subnets, Findings &out);
TopicReport assessDeadlock(const Subnets &subnets, Findings &out);

inline TopicReport makeNotApplicableReport(const QString &reason)
{
    return {TopicReport::State::NotApplicable, reason};
}

/// What a port's MTU counts beside the payload: IPv4 20, UDP 8, base transport 12, RDMA address 16, invariant CRC 4.
inline constexpr int roceBytesWithinMtu = 60;
/// Outer Ethernet 14, IPv4 20, UDP 8 and VXLAN 8.
inline constexpr int vxlanBytes = 50;
/// Whether tenants' packets cross the subnet's switch links inside VXLAN.
bool usesVxlanOverlay(const Subnets &subnets, const Subnet &subnet);
/// The RDMA MTU that an adapter chooses on an Ethernet port with this MTU.
int computeRdmaMtu(int portMtu);
/// The share of an Ethernet link's rate that is RoCEv2 payload.
double computePayloadFraction(int payloadBytes, int extraHeaderBytes = 0);

/// A finding about whole devices.
Finding makeDeviceFinding(Rule rule, Severity severity, const QString &location, const ProblemText &problem,
                          const std::vector<DeviceId> &devices, int discriminator = 0);

/// Merges equal faults on the ports of one device into one finding.
class PortFaultCollector {
public:
    PortFaultCollector(const Subnets &subnets, Rule rule) : m_plan(subnets.plan), m_rule(rule) {}

    void add(PortRef port, Severity severity, int discriminator, const ProblemText &problem);
    void flushTo(Findings &out);

private:
    const Plan &m_plan;
    Rule m_rule;
    std::map<std::tuple<DeviceId, Severity, int, ProblemText>, std::vector<PortRef>> m_ports;
};

/// Returns the key with the highest count; on a tie, the greatest key. `counts` must not be empty.
template <typename Key>
Key findMostCommon(const std::map<Key, int> &counts)
{
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](const auto &a, const auto &b) { return a.second < b.second; })
        ->first;
}

/// Formats the total rate of many links in Gb/s or Tb/s.
QString formatAggregateRate(Mbps rate);
/// Returns "5", or "3 to 7" if `minText` and `maxText` differ.
QString formatRange(const QString &minText, const QString &maxText);

} // namespace railyard::topics
