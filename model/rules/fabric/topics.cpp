#include "model/rules/fabric/topics.h"

#include "model/plan/labels.h"

namespace railyard::topics {

Finding makeDeviceFinding(Rule rule, Severity severity, const QString &location, const ProblemText &problem,
                          const std::vector<DeviceId> &devices, int discriminator)
{
    Finding finding{rule, severity, location, problem, {}, {}, discriminator};
    for (const DeviceId device : devices)
        finding.cages.push_back({device, 0});
    return finding;
}

void PortFaultCollector::add(PortRef port, Severity severity, int discriminator, const ProblemText &problem)
{
    m_ports[{port.device, severity, discriminator, problem}].push_back(port);
}

void PortFaultCollector::flushTo(Findings &out)
{
    for (const auto &[key, ports] : std::exchange(m_ports, {})) {
        const auto &[device, severity, discriminator, problem] = key;
        const QString location =
            ports.size() == 1
                ? formatEndpoint(m_plan, ports[0])
                : Tr::tr("%1, %Ln port(s)", nullptr, int(ports.size())).arg(m_plan.devices()[device].name);
        Finding &finding = out.emplace_back(Finding{m_rule, severity, location, problem, {}, {}, discriminator});
        for (const PortRef port : ports)
            finding.cages.push_back(port.cageRef());
    }
}

QString formatAggregateRate(Mbps rate)
{
    return rate < gbps(1000) ? Tr::tr("%1 Gb/s").arg(toDisplayString(toGbps(rate)))
                             : Tr::tr("%1 Tb/s").arg(toDisplayString(toGbps(rate) / 1000, 1));
}

QString formatRange(const QString &minText, const QString &maxText)
{
    return minText == maxText ? minText : Tr::tr("%1 to %2").arg(minText, maxText);
}

} // namespace railyard::topics
