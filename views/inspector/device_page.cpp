#include "views/inspector/inspector_page.h"

#include "model/catalog/part_summary.h"
#include "model/editing/naming.h"
#include "model/generator/blueprint.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/prices.h"
#include "model/plan/trunks.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <ranges>

namespace railyard {
namespace {

void addGroupField(InspectorPage &page, const std::set<DeviceId> &devices)
{
    const QString &first = page.plan().devices()[*devices.begin()].group;
    const bool isUniform =
        std::ranges::all_of(devices, [&](DeviceId id) { return page.plan().devices()[id].group == first; });
    page.addField(Tr::tr("Group"), isUniform ? first : QString(),
                  [devices](Plan &plan, const QString &group) {
                      for (const DeviceId device : devices)
                          plan.modify(device).group = group.trimmed();
                      return Result<void>();
                  })
        ->setPlaceholderText(isUniform ? Tr::tr("None") : Tr::tr("Multiple"));
}

/// Offers one phase more than the plan has, so that selecting it starts a new phase.
void addPhaseChoice(InspectorPage &page, const Selection &selection)
{
    const Plan &plan = page.plan();
    std::set<BuildPhase> selectedPhases;
    for (const DeviceId id : selection.devices)
        selectedPhases.insert(plan.devices()[id].phase);
    for (const CableId id : selection.cables)
        selectedPhases.insert(plan.cables()[id].phase);
    std::vector<InspectorPage::Choice> choices;
    for (int number = 0; number <= std::min(maxPhase, int(findLastPhase(plan)) + 1); ++number)
        choices.push_back(
            {getPhaseName(plan, BuildPhase(number)), {}, makeInfallibleOperation([selection, number](Plan &changed) {
                 setPhase(changed, selection.devices, selection.cables, BuildPhase(number));
             })});
    page.addChoice(Tr::tr("Phase"), choices, selectedPhases.size() == 1 ? int(*selectedPhases.begin()) : -1);
}

void addPanelPosition(InspectorPage &page, CageRef position)
{
    page.addHeading(formatEndpoint(page.plan(), position));
    for (int side = 0; side < page.plan().devices()[position.device].part->panelUnit.socketCount(); ++side) {
        const Socket socket{position.device, position.cage, side};
        const std::optional<CableEnd> end = page.plan().findCableEnd(socket);
        const auto selectCable = [&document = page.document(), end] { document.select({.cables = {end->cable}}); };
        page.addRow(formatSocketName(page.plan(), socket),
                    end ? static_cast<QWidget *>(createButton(formatLabel(page.plan().cables()[end->cable]) + ' ' +
                                                                  formatPartNumber(page.plan().cables()[end->cable]),
                                                              selectCable))
                        : createLabel(Tr::tr("Free"), TextStyle::Muted));
    }
}

} // namespace

void fillDevicePage(InspectorPage &page, DeviceId id, std::optional<CageRef> cage)
{
    const Device &device = page.plan().devices()[id];
    page.addFindings([&](const Finding &finding) {
        return cage ? std::ranges::contains(finding.cages, *cage)
                    : std::ranges::contains(finding.cages, id, &CageRef::device);
    });
    if (cage && device.part->isPanel())
        addPanelPosition(page, *cage);
    else if (cage)
        fillCageSection(page, *cage);
    else
        page.addText(Tr::tr("Click a cage to see its transceiver, breakout mode and links."), TextStyle::Muted);

    page.addHeading(device.part->isSwitch() ? formatTier(page.analysis().fabric().tier(id))
                                            : toDisplayString(device.part->kind));
    page.addField(Tr::tr("Name"), device.name,
                  [id](Plan &plan, const QString &name) { return renameDevice(plan, id, name); })
        ->setObjectName("name");
    addModelChoice(page, {id});
    addGroupField(page, {id});
    addPhaseChoice(page, {.devices = {id}});
    if (device.rackPosition)
        page.addValueRow(Tr::tr("Rack"), formatRackPosition(page.plan(), device));
    for (const auto &[name, value] : device.attributes)
        if (name != designSlotKey)
            page.addValueRow(name, value);
    if (const UnitPrice price = getUnitPrice(page.plan(), *device.part); price.basis == PriceBasis::Quoted)
        page.addValueRow(Tr::tr("Quoted price"), formatExactMoney(price.amount, getCurrency(page.plan())));
    if (device.part->isKnown())
        page.addText(describePart(*device.part).section('\n', 1), TextStyle::Muted);
}

void fillGroupPage(InspectorPage &page, const Selection &selection)
{
    constexpr std::size_t maxListed = 16;
    const Plan &plan = page.plan();
    if (!selection.devices.empty()) {
        page.addText(Tr::tr("%Ln device(s)", nullptr, int(selection.devices.size())), TextStyle::Title);
        std::vector<DeviceId> sortedDevices(selection.devices.begin(), selection.devices.end());
        std::ranges::sort(sortedDevices, {}, [&](DeviceId id) {
            return std::pair(plan.devices()[id].position.y(), plan.devices()[id].position.x());
        });
        QLineEdit *pattern = page.addField(Tr::tr("Names"), {}, [sortedDevices](Plan &changed, const QString &text) {
            return renameByPattern(changed, sortedDevices, text);
        });
        pattern->setObjectName("name");
        pattern->setPlaceholderText(Tr::tr("A pattern, such as gpu-##"));
        pattern->setToolTip(
            Tr::tr("# is a counter, in reading order. {name}, {rack} and {u} are the old name, rack and U position."));
        addModelChoice(page, selection.devices);
        addGroupField(page, selection.devices);
        addPhaseChoice(page, {.devices = selection.devices});
    }
    if (selection.cables.empty())
        return;
    page.addText(formatCableCount(page.plan(), selection.cables), TextStyle::Title);
    addCableChoice(page, Tr::tr("Part"), selection.cables);
    addPhaseChoice(page, {.cables = selection.cables});
    for (const CableId id : selection.cables | std::views::take(maxListed)) {
        QStringList endNames;
        for (const std::optional<Socket> &end : plan.cables()[id].ends)
            if (end)
                endNames << formatEndpoint(plan, *end);
        page.addFullWidthRow(
            createLinkButton(formatLabel(plan.cables()[id]) + "  " + endNames.join(" – "),
                             [&document = page.document(), id] { document.select({.cables = {id}}); }));
    }
    if (selection.cables.size() > maxListed)
        page.addText(Tr::tr("The Cables table lists them all."), TextStyle::Muted);
}

} // namespace railyard
