// The combo boxes that replace a model, a module or a cable. Any part can be forced; compatible parts come first.
#include "views/inspector/inspector_page.h"

#include "model/cabling/forced_parts.h"
#include "model/catalog/part_summary.h"
#include "model/editing/replace_model.h"
#include "model/physical/plug_compatibility.h"
#include "model/plan/cage_view.h"
#include "model/plan/labels.h"

namespace railyard {

void addModelChoice(InspectorPage &page, const std::set<DeviceId> &devices)
{
    const DevicePartPtr currentPart = page.plan().devices()[*devices.begin()].part;
    const bool isUniform = std::ranges::all_of(
        devices, [&](DeviceId id) { return page.plan().devices()[id].part->id == currentPart->id; });
    std::vector<InspectorPage::Choice> choices{
        isUniform ? InspectorPage::Choice{currentPart->name, describePart(*currentPart)}
                  : InspectorPage::Choice{Tr::tr("Multiple")}};
    for (const PartPtr &part : page.document().catalog().parts())
        if (const DevicePartPtr model = asDevice(part);
            model && canReplace(*currentPart, *model) && !(isUniform && model->id == currentPart->id))
            choices.push_back(
                {model->name, describePart(*model), [&document = page.document(), devices, model](Plan &plan) {
                     return replaceModel(plan, document.catalog(), devices, model);
                 }});
    page.addChoice(Tr::tr("Model"), choices, 0);
}

void addModuleChoice(InspectorPage &page, const QString &label, CageRef ref)
{
    const CageView cage(page.plan(), ref);
    std::vector<ModulePartPtr> modules = page.document().catalog().modules();
    const auto fitsCage = [&](const ModulePartPtr &module) {
        return findMechanicalFault(cage.type().shell, module->plug.shell) == MechanicalFault::None;
    };
    std::ranges::stable_partition(modules, fitsCage);
    std::vector<InspectorPage::Choice> choices{
        {cage.directCable ? Tr::tr("None: direct-attach cable") : Tr::tr("None"),
         {},
         makeInfallibleOperation([ref](Plan &plan) { insertModule(plan, ref, nullptr); })}};
    int current = 0;
    for (const ModulePartPtr &module : modules) {
        const bool isCurrent = cage.module && module->id == cage.module->id;
        current = isCurrent ? int(choices.size()) : current;
        choices.push_back({isCurrent ? module->id
                                     : (fitsCage(module) ? Tr::tr("%1 · %2") : Tr::tr("%1 · incompatible · %2"))
                                           .arg(module->id, module->name),
                           describePart(*module),
                           makeInfallibleOperation([ref, module](Plan &plan) { insertModule(plan, ref, module); })});
    }
    page.addChoice(label, choices, current);
}

void addCableChoice(InspectorPage &page, const QString &label, const std::set<CableId> &cables)
{
    const CablePartPtr currentPart = page.plan().cables()[*cables.begin()].part;
    const bool isUniform =
        std::ranges::all_of(cables, [&](CableId id) { return page.plan().cables()[id].part == currentPart; });
    std::vector<CablePartPtr> families = page.document().catalog().cables();
    std::ranges::stable_sort(families, {}, [&](const CablePartPtr &family) {
        const bool bothFibre = currentPart && currentPart->isFibre() && family->isFibre();
        const auto hasSameConnector = [&] {
            return family->connectors[0].ferrule == currentPart->connectors[0].ferrule &&
                   family->connectors[0].polish == currentPart->connectors[0].polish;
        };
        return std::tuple(!currentPart || family->isFibre() != currentPart->isFibre(),
                          !(bothFibre && family->fibre == currentPart->fibre && hasSameConnector()),
                          !currentPart || family->subunitCount != currentPart->subunitCount);
    });
    std::vector<InspectorPage::Choice> choices{!isUniform ? InspectorPage::Choice{Tr::tr("Multiple")}
                                               : currentPart
                                                   ? InspectorPage::Choice{currentPart->id, describePart(*currentPart)}
                                                   : InspectorPage::Choice{Tr::tr("Unknown")}};
    for (const CablePartPtr &family : families)
        if (!isUniform || !currentPart || family->id != currentPart->id)
            choices.push_back({Tr::tr("%1 · %2").arg(family->id, family->name), describePart(*family),
                               [&document = page.document(), cables, family](Plan &plan) {
                                   return replaceCables(plan, document.catalog(), cables, family);
                               }});
    page.addChoice(label, choices, 0);
}

} // namespace railyard
