#include "views/inspector/inspector_page.h"

#include "model/plan/phases.h"

#include <QLineEdit>

namespace railyard {
namespace {

void addSetting(InspectorPage &page, const QString &label, Millimetres PlanSettings::*setting)
{
    page.addLengthField(label, page.plan().header.settings.*setting, {},
                        [setting](Plan &plan, std::optional<Millimetres> length) {
                            plan.header.settings.*setting = length.value_or(PlanSettings().*setting);
                            return Result<void>();
                        });
}

} // namespace

void fillPlanPage(InspectorPage &page)
{
    page.addText(Tr::tr("Plan"), TextStyle::Title);
    page.addField(Tr::tr("Title"), page.plan().header.settings.title,
                  [](Plan &plan, const QString &title) {
                      plan.header.settings.title = title.trimmed();
                      return Result<void>();
                  })
        ->setObjectName("name");

    const FabricCounts &counts = page.analysis().fabric().counts();
    for (const auto &[label, count] : {std::pair{Tr::tr("GPUs"), counts.gpuCount},
                                       {Tr::tr("Servers"), counts.serverCount},
                                       {Tr::tr("NICs"), counts.adapterCount},
                                       {Tr::tr("Leaves"), counts.leafCount},
                                       {Tr::tr("Spines"), counts.spineCount},
                                       {Tr::tr("Cores"), counts.coreCount},
                                       {Tr::tr("Host links"), counts.hostLinkCount},
                                       {Tr::tr("Leaf-spine"), counts.leafSpineLinkCount},
                                       {Tr::tr("Spine-core"), counts.spineCoreLinkCount},
                                       {Tr::tr("Links down"), counts.downLinkCount},

                                       {Tr::tr("Racks"), page.plan().racks().size()}})
        if (count > 0)
            page.addValueRow(label, toDisplayString(count));

    for (const auto &[label, count] : {std::pair{Tr::tr("Storage"), counts.storageSwitchCount},
                                       {Tr::tr("Management"), counts.managementSwitchCount}})
        if (count > 0)
            page.addValueRow(label, Tr::tr("%Ln switch(es)", nullptr, count));

    page.addHeading(Tr::tr("Phases"));
    for (int number = 1; number <= int(findLastPhase(page.plan())); ++number)
        page.addField(Tr::tr("Phase %1").arg(number), page.plan().header.phaseNames.value(number - 1),
                      [number](Plan &plan, const QString &name) {
                          setPhaseName(plan, BuildPhase(number), name);
                          return Result<void>();
                      })
            ->setPlaceholderText(Tr::tr("Phase name"));

    page.addHeading(Tr::tr("Cable routes"));
    addSetting(page, Tr::tr("Tray height"), &PlanSettings::trayHeight);
    addSetting(page, Tr::tr("Slack per end"), &PlanSettings::slackPerEnd);
    addSetting(page, Tr::tr("Default length"), &PlanSettings::defaultRoute);
    page.addText(Tr::tr("Select a device or cable to edit it. Drag from a device's ports to cable it. Scroll to zoom; "
                        "drag with the middle button or Alt to pan."),
                 TextStyle::Muted);
}

} // namespace railyard
