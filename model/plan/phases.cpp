#include "model/plan/phases.h"

#include "model/plan/removal.h"
#include "model/plan/trunks.h"

namespace railyard {

QString getPhaseName(const Plan &plan, BuildPhase phase)
{
    if (phase == BuildPhase::Installed)
        return Tr::tr("Installed");
    const QString name = plan.header.phaseNames.value(int(phase) - 1);
    return name.isEmpty() ? Tr::tr("Phase %1").arg(int(phase)) : name;
}

void setPhaseName(Plan &plan, BuildPhase phase, const QString &name)
{
    QStringList &names = plan.header.phaseNames;
    names.resize(std::max(names.size(), qsizetype(phase)));
    names[int(phase) - 1] = name.trimmed();
}

BuildPhase findLastPhase(const Plan &plan)
{
    auto last = BuildPhase(std::clamp(int(plan.header.phaseNames.size()), 1, maxPhase));
    for (const Device &device : plan.devices()) {
        last = std::max(last, device.phase);
        for (const CageSetup &setup : device.setups)
            last = std::max(last, setup.modulePhase.value_or(last));
    }
    for (const Cable &cable : plan.cables())
        last = std::max(last, cable.phase);
    return last;
}

BuildPhase getBuildPhase(const Plan &plan, const Cable &cable)
{
    BuildPhase phase = cable.phase;
    for (const std::optional<Socket> &end : cable.ends)
        if (end && (cable.ends.size() == 2 || end == cable.ends[0]))
            phase = std::max(phase, plan.devices()[end->device].phase);
    return phase;
}

BuildPhase getBuildPhase(const Plan &plan, CageRef cage)
{
    const Device &device = plan.devices()[cage.device];
    std::optional<BuildPhase> first;
    for (const PluggedEnd &plugged : plan.getPluggedEnds(cage))
        first = std::min(first.value_or(BuildPhase(maxPhase)), getBuildPhase(plan, plan.cables()[plugged.end.cable]));
    return std::max(device.setup(cage.cage).modulePhase.value_or(first.value_or(BuildPhase::Installed)), device.phase);
}

void moveReplacementsToLastPhase(Plan &plan, const Plan &before)
{
    const Plan edited = plan;
    std::optional<BuildPhase> last;
    const auto getPurchasePhase = [&] { return last ? *last : last.emplace(findLastPhase(edited)); };
    edited.cables().forEachDifference(before.cables(), [&](CableId id) {
        const Cable *oldCable = before.cables().find(id);
        const Cable *newCable = edited.cables().find(id);
        if (!newCable || !newCable->part || getBuildPhase(edited, *newCable) != BuildPhase::Installed ||
            (oldCable && oldCable->part == newCable->part && oldCable->length == newCable->length))
            return;
        for (const std::optional<Socket> &end : newCable->ends)
            if (end && edited.devices()[end->device].setup(end->cage).module)
                plan.modify(end->cageRef()).modulePhase = getBuildPhase(edited, end->cageRef());
        Cable replacement = *newCable;
        replacement.phase = getPurchasePhase();
        plan.put(std::move(replacement));
    });
    edited.devices().forEachDifference(before.devices(), [&](DeviceId id) {
        const Device *oldDevice = before.devices().find(id);
        const Device *newDevice = edited.devices().find(id);
        for (int cage = 0; oldDevice && newDevice && cage < std::ssize(newDevice->setups); ++cage)
            if (const ModulePartPtr &module = newDevice->setups[cage].module;
                module && module != oldDevice->setup(cage).module &&
                getBuildPhase(edited, CageRef{id, cage}) == BuildPhase::Installed)
                plan.modify(CageRef{id, cage}).modulePhase = getPurchasePhase();
    });
}

void setPhase(Plan &plan, const std::set<DeviceId> &devices, std::set<CableId> cables, BuildPhase phase)
{
    for (const DeviceId device : devices) {
        plan.modify(device).phase = phase;
        for (CageSetup &setup : plan.modify(device).setups)
            setup.modulePhase.reset();
        for (const PluggedEnd &plugged : plan.getPluggedEnds(device))
            cables.insert(plugged.end.cable);
    }
    for (const auto &[sheath, strands] : groupBySheath(plan, cables)) {
        // A trunk is installed in the earliest phase of any of its strands.
        auto trunkPhase = BuildPhase(maxPhase);
        for (const CableId id : strands) {
            Cable cable = plan.cables()[id];
            cable.phase = phase;
            trunkPhase = std::min(trunkPhase, getBuildPhase(plan, cable));
        }
        for (const CableId id : strands) {
            Cable cable = plan.cables()[id];
            cable.phase = trunkPhase;
            plan.put(std::move(cable));
        }
    }
}

Plan filterPlanByPhase(Plan plan, BuildPhase phase)
{
    std::set<CableId> cables;
    for (const Cable &cable : plan.cables())
        if (getBuildPhase(plan, cable) > phase)
            cables.insert(cable.id);
    removeCables(plan, cables);
    std::set<DeviceId> devices;
    for (const Device &device : plan.devices())
        if (device.phase > phase)
            devices.insert(device.id);
    removeDevices(plan, devices);
    return plan;
}

} // namespace railyard
