#include "model/rules/fabric/configuration_edits.h"
#include "views/readiness/settings_pages.h"
#include "views/tables/page_pane.h"

#include <QPushButton>

namespace railyard {
namespace {

void addTenantMembership(InspectorPage &page, const QString &name)
{
    std::vector<DeviceId> selected;
    Selection members;
    for (const Device &host : page.plan().devices()) {
        if (host.part->isHost() && page.document().selection().devices.contains(host.id))
            selected.push_back(host.id);
        if (host.configuration.tenants.contains(name))
            members.devices.insert(host.id);
    }
    page.addRow(Tr::tr("Members"),
                createLinkButton(Tr::tr("%Ln host(s)", nullptr, int(members.devices.size())),
                                 [&document = page.document(), members] { document.revealSelection(members); }));
    if (selected.empty())
        return;
    addCheckBox(page, Tr::tr("Includes the selected hosts"),
                findCommonValue(selected, [&](DeviceId id) { return members.devices.contains(id); }),
                [selected, name](Plan &plan, bool isChecked) {
                    for (const DeviceId id : selected) {
                        std::set<QString> &names = plan.modify(id).configuration.tenants;
                        if (isChecked)
                            names.insert(name);
                        else
                            names.erase(name);
                    }
                });
}

void addTenantSection(InspectorPage &page, int index)
{
    const Tenant &tenant = page.plan().header.configuration.tenants[index];
    page.addHeading(tenant.name);
    page.addField(Tr::tr("Name"), tenant.name,
                  [index](Plan &plan, const QString &text) { return renameTenant(plan, index, text.trimmed()); });
    page.addField(Tr::tr("Partition key"), QString("0x%1").arg(tenant.partitionKey, 4, 16, QChar('0')),
                  [index](Plan &plan, const QString &text) -> Result<void> {
                      const int key = text.toInt(nullptr, 16);
                      if (key < 1 || key > Tenant::defaultPartition)
                          return makeError(
                              Tr::tr("\"%1\" is not a partition key from 0x0001 to 0x7fff, without the membership bit.")
                                  .arg(text));
                      plan.header.configuration.tenants[index].partitionKey = key;
                      return {};
                  });
    page.addField(Tr::tr("VNI"), QString::number(tenant.vni), [index](Plan &plan, const QString &text) {
        return parseIntegerInRange(text, 1, Tenant::maxVni).transform([&](int vni) {
            plan.header.configuration.tenants[index].vni = vni;
        });
    });
    addTenantMembership(page, tenant.name);
    page.addButtons(
        {{Tr::tr("Delete tenant"), {}, makeInfallibleOperation([index](Plan &plan) { removeTenant(plan, index); })}});
}

} // namespace

void fillTenantsPage(InspectorPage &page)
{
    page.addText(Tr::tr("A tenant is a partition on InfiniBand and an EVPN-VXLAN segment on Ethernet. Select hosts to "
                        "assign them to a tenant."),
                 TextStyle::Muted);
    page.addButtons({{Tr::tr("Add tenant"), {}, makeInfallibleOperation(addTenant)}});
    for (int index = 0; index < std::ssize(page.plan().header.configuration.tenants); ++index)
        addTenantSection(page, index);
}

} // namespace railyard
