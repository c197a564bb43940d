#include "model/rules/fabric/topics.h"

namespace railyard::topics {
namespace {

enum TenantFault : std::uint8_t { SameKey, SameVni, DefaultPartition, SharedHost, NoTenant };

/// Hosts by the name of their tenant.
using TenantHosts = std::map<QString, std::vector<DeviceId>>;

TenantHosts groupHostsByTenant(const Subnets &subnets, const Subnet &subnet)
{
    TenantHosts hosts;
    for (const Attachment &attachment : subnet.attachments)
        for (const QString &name : subnets.device(attachment.host.device).configuration.tenants)
            if (std::vector<DeviceId> &tenantHosts = hosts[name];
                tenantHosts.empty() || tenantHosts.back() != attachment.host.device)
                tenantHosts.push_back(attachment.host.device);
    return hosts;
}

/// Tenants that share no subnet may use the same number.
void checkTenantNumbers(const Subnets &subnets, const Subnet &subnet, Findings &out)
{
    const TenantHosts hosts = groupHostsByTenant(subnets, subnet);
    const bool isInfiniBand = subnet.protocol == Protocol::InfiniBand;
    std::map<int, const Tenant *> tenantByNumber;
    for (const Tenant &tenant : subnets.plan.header.configuration.tenants) {
        if (!hosts.contains(tenant.name))
            continue;
        const std::vector<DeviceId> &tenantHosts = hosts.at(tenant.name);
        if (isInfiniBand && tenant.partitionKey == Tenant::defaultPartition)
            out.push_back(
                makeDeviceFinding(Rule::Tenants, Severity::Error, tenant.name,
                                  ProblemText::tr("The tenant uses the default partition, which includes every port, "
                                                  "so it is not isolated. Assign a unique partition key (PKey)."),
                                  tenantHosts, DefaultPartition));
        if (const auto [first, isNew] =
                tenantByNumber.try_emplace(isInfiniBand ? tenant.partitionKey : tenant.vni, &tenant);
            !isNew)
            out.push_back(makeDeviceFinding(
                Rule::Tenants, Severity::Error, Tr::tr("%1 and %2").arg(first->second->name, tenant.name),
                isInfiniBand
                    ? ProblemText::tr(
                          "Two tenants have the same partition key, so they are not isolated. Assign unique keys.")
                    : ProblemText::tr("Two tenants have the same VNI, so they are not isolated. Assign unique VNIs."),
                tenantHosts, isInfiniBand ? SameKey : SameVni));
    }
}

/// Storage and fabric managers serve several tenants by design.
void checkMemberships(const Subnets &subnets, Findings &out)
{
    std::vector<DeviceId> unassignedHosts;
    for (const Device &host : subnets.plan.devices()) {
        if (!host.part->isHost() || host.part->server.role != HostRole::Compute)
            continue;
        // A host that was pasted from another plan may name tenants that this one lacks.
        QStringList names;
        for (const Tenant &tenant : subnets.plan.header.configuration.tenants)
            if (host.configuration.tenants.contains(tenant.name))
                names << tenant.name;
        if (names.empty())
            unassignedHosts.push_back(host.id);
        else if (names.size() > 1)
            out.push_back(
                makeDeviceFinding(Rule::Tenants, Severity::Warning, Tr::tr("%1 in %2").arg(host.name, names.join(", ")),
                                  ProblemText::tr("The server belongs to several tenants and can forward traffic "
                                                  "between them. Assign it to one tenant."),
                                  {host.id}, SharedHost));
    }
    if (!unassignedHosts.empty())
        out.push_back(makeDeviceFinding(Rule::Tenants, Severity::Note, subnets.formatDeviceNames(unassignedHosts),
                                        ProblemText::tr("These servers are not assigned to a tenant."), unassignedHosts,
                                        NoTenant));
}

} // namespace

bool usesVxlanOverlay(const Subnets &subnets, const Subnet &subnet)
{
    return subnet.protocol == Protocol::Ethernet && !subnet.switchLinks.empty() &&
           !subnets.plan.header.configuration.tenants.empty() && !groupHostsByTenant(subnets, subnet).empty();
}

TopicReport assessTenants(const Subnets &subnets, Findings &out)
{
    const std::vector<Tenant> &allTenants = subnets.plan.header.configuration.tenants;
    if (allTenants.empty())
        return makeNotApplicableReport(Tr::tr("No tenants"));
    checkMemberships(subnets, out);
    QStringList summaries{Tr::tr("%Ln tenant(s)", nullptr, int(allTenants.size()))};
    for (const Subnet &subnet : subnets.rdma) {
        checkTenantNumbers(subnets, subnet, out);
        const int payload = computeRdmaMtu(subnets.settings.getValue(subnet.attachments.front().host, Setting::Mtu));
        if (subnet.protocol == Protocol::InfiniBand)
            summaries << Tr::tr("partitions on InfiniBand");
        else if (usesVxlanOverlay(subnets, subnet))
            summaries << Tr::tr("VXLAN adds %1 bytes per packet, an overhead of %2% on inter-switch links")
                             .arg(toDisplayString(vxlanBytes),
                                  toDisplayString(100 * (1 - computePayloadFraction(payload, vxlanBytes) /
                                                                 computePayloadFraction(payload)),
                                                  1));
    }
    summaries.removeDuplicates();
    TopicReport report{.summary = summaries.join("; ")};
    for (const Tenant &tenant : allTenants) {
        std::vector<DeviceId> hosts;
        for (const Device &host : subnets.plan.devices())
            if (host.configuration.tenants.contains(tenant.name))
                hosts.push_back(host.id);
        report.details.push_back({Tr::tr("%1: %Ln host(s)", nullptr, int(hosts.size())).arg(tenant.name), hosts});
    }
    return report;
}

} // namespace railyard::topics
