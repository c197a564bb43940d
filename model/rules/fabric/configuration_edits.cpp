#include "model/rules/fabric/configuration_edits.h"

namespace railyard {
namespace {

/// Renames the tenant `from` to `to` on every host. An empty `to` removes the hosts from the tenant.
void moveTenantHosts(Plan &plan, const QString &from, const QString &to)
{
    const Plan before = plan;
    for (const Device &host : before.devices())
        if (host.configuration.tenants.contains(from)) {
            std::set<QString> &names = plan.modify(host.id).configuration.tenants;
            names.erase(from);
            if (!to.isEmpty())
                names.insert(to);
        }
}

} // namespace

void overrideSetting(Settings &overrides, Setting setting, std::optional<int> value)
{
    if (value)
        overrides[setting] = *value;
    else
        overrides.erase(setting);
}

void overrideSetting(Plan &plan, PortRef port, Setting setting, std::optional<int> value)
{
    auto &ports = plan.modify(port.device).configuration.portOverrides;
    overrideSetting(ports[{port.cage, port.port}], setting, value);
    std::erase_if(ports, [](const auto &entry) { return entry.second.empty(); });
}

void addTenant(Plan &plan)
{
    constexpr int firstVni = 10'000;
    std::vector<Tenant> &tenants = plan.header.configuration.tenants;
    for (int number = 1; number < Tenant::defaultPartition; ++number) {
        const Tenant newTenant{Tr::tr("Tenant %1").arg(number), number, firstVni + number};
        if (std::ranges::none_of(tenants, [&](const Tenant &existing) {
                return existing.name == newTenant.name || existing.partitionKey == newTenant.partitionKey ||
                       existing.vni == newTenant.vni;
            })) {
            tenants.push_back(newTenant);
            return;
        }
    }
}

Result<void> renameTenant(Plan &plan, int tenant, const QString &name)
{
    std::vector<Tenant> &tenants = plan.header.configuration.tenants;
    if (name == tenants[tenant].name)
        return {};
    if (name.isEmpty() || std::ranges::contains(tenants, name, &Tenant::name))
        return makeError(Tr::tr("A tenant needs a unique name."));
    moveTenantHosts(plan, std::exchange(tenants[tenant].name, name), name);
    return {};
}

void removeTenant(Plan &plan, int tenant)
{
    std::vector<Tenant> &tenants = plan.header.configuration.tenants;
    moveTenantHosts(plan, tenants[tenant].name, {});
    tenants.erase(tenants.begin() + tenant);
}

} // namespace railyard
