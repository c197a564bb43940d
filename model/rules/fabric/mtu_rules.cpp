// Two adapters use the smaller of their RDMA MTUs, and never probe the path between them.
#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

/// The two highest RDMA MTUs among some hosts or leaves. The second is the largest that any pair of them uses.
struct TopTwoMtus {
    int first = 0;
    int second = 0;

    void add(int value)
    {
        second = std::max(second, std::min(first, value));
        first = std::max(first, value);
    }
};

class MtuCheck {
public:
    MtuCheck(const Subnets &subnets, const Subnet &subnet, PortFaultCollector &faults)
        : m_subnets(subnets), m_subnet(subnet), m_faults(faults)
    {
        for (const Attachment &attachment : subnet.attachments) {
            m_hostMtus.add(getPayloadSize(attachment));
            int &leafMtu = m_maxMtuByLeaf[attachment.switchPort.device];
            leafMtu = std::max(leafMtu, getPayloadSize(attachment));
        }
        for (const auto &leaf : m_maxMtuByLeaf)
            m_leafMtus.add(leaf.second);
    }

    void checkHostLinks(std::set<int> &payloads) const
    {
        for (const Attachment &attachment : m_subnet.attachments) {
            const int hostPayload = getPayloadSize(attachment);
            payloads.insert(hostPayload);
            checkTransit(attachment.switchPort, std::min(hostPayload, m_hostMtus.second), 0);
            if (hostPayload < m_hostMtus.first)
                m_faults.add(
                    attachment.host, Severity::Warning, 1,
                    ProblemText::tr("With an MTU of %1, the host's connections carry %2 bytes per packet instead of "
                                    "%3, and are %4% slower. Increase its MTU.")
                        .arg(toDisplayString(m_subnets.settings.getValue(attachment.host, Setting::Mtu)),
                             toDisplayString(hostPayload), toDisplayString(m_hostMtus.first),
                             toDisplayString(100 * (1 - computePayloadFraction(hostPayload) /
                                                            computePayloadFraction(m_hostMtus.first)),
                                             1)));
        }
    }

    void checkSwitchLinks() const
    {
        const int overlay = usesVxlanOverlay(m_subnets, m_subnet) ? vxlanBytes : 0;
        for (const Link *link : m_subnet.switchLinks) {
            int payload = m_leafMtus.second;
            // A leaf's uplink carries the packets of its own hosts alone.
            if (const auto ends = m_subnets.findLowerAndUpper(*link);
                ends && m_subnets.fabric.tier(ends->first) == Tier::Leaf)
                payload = m_maxMtuByLeaf.contains(ends->first) ? std::min(payload, m_maxMtuByLeaf.at(ends->first)) : 0;
            checkTransit(link->a, payload, overlay);
            checkTransit(link->b, payload, overlay);
        }
    }

private:
    int getPayloadSize(const Attachment &attachment) const
    {
        return computeRdmaMtu(m_subnets.settings.getValue(attachment.host, Setting::Mtu));
    }

    void checkTransit(PortRef port, int payload, int overlay) const
    {
        const int requiredMtu = payload + roceBytesWithinMtu + overlay;
        if (const int portMtu = m_subnets.settings.getValue(port, Setting::Mtu); portMtu < requiredMtu)
            m_faults.add(
                port, Severity::Error, 0,
                (overlay > 0
                     ? ProblemText::tr("An MTU of %1 drops the %2-byte RDMA packets (including VXLAN) that hosts send "
                                       "through this port. Pings succeed but transfers stall. Increase the MTU.")
                     : ProblemText::tr("An MTU of %1 drops the %2-byte RDMA packets that hosts send through this port. "
                                       "Pings succeed but transfers stall. Increase the MTU."))
                    .arg(toDisplayString(portMtu), toDisplayString(requiredMtu)));
    }

    const Subnets &m_subnets;
    const Subnet &m_subnet;
    PortFaultCollector &m_faults;
    TopTwoMtus m_hostMtus;
    TopTwoMtus m_leafMtus;
    std::map<DeviceId, int> m_maxMtuByLeaf;
};

} // namespace

int computeRdmaMtu(int portMtu)
{
    // Linux leaves room for the largest headers that RoCE has: iboe_get_mtu() in include/rdma/ib_addr.h.
    constexpr int reserved = 96;
    int payload = 4096;
    while (payload > 256 && payload + reserved > portMtu)
        payload /= 2;
    return payload;
}

double computePayloadFraction(int payloadBytes, int extraHeaderBytes)
{
    // Preamble 8, gap 12, Ethernet 14, FCS 4, IPv4 20, UDP 8, base transport 12, invariant CRC 4.
    constexpr int roceBytesOnWire = 82;
    return double(payloadBytes) / (payloadBytes + roceBytesOnWire + extraHeaderBytes);
}

TopicReport assessMtu(const Subnets &subnets, Findings &out)
{
    PortFaultCollector faults(subnets, Rule::Mtu);
    std::set<int> payloads;
    for (const Subnet *subnet : subnets.filterByProtocol(Protocol::Ethernet)) {
        const MtuCheck check(subnets, *subnet, faults);
        check.checkHostLinks(payloads);
        check.checkSwitchLinks();
    }
    faults.flushTo(out);
    if (payloads.empty())
        return makeNotApplicableReport(Tr::tr("No RDMA over Ethernet"));
    const int minPayload = *payloads.begin();
    const int maxPayload = *payloads.rbegin();
    return {.summary = Tr::tr("RDMA payload is %1 bytes per packet, for %2% of line rate")
                           .arg(formatRange(toDisplayString(minPayload), toDisplayString(maxPayload)),
                                formatRange(toDisplayString(100 * computePayloadFraction(minPayload), 1),
                                            toDisplayString(100 * computePayloadFraction(maxPayload), 1)))};
}

} // namespace railyard::topics
