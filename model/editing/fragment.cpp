#include "model/editing/fragment.h"

#include "model/plan/labels.h"
#include "model/plan/removal.h"

#include <QSet>

namespace railyard {
namespace {

/// Returns the catalogue's instance of an equal definition, so that equal parts stay on one BOM line.
template <typename Derived>
std::shared_ptr<const Derived> internPart(const Catalog &catalog, const std::shared_ptr<const Derived> &part,
                                          std::map<const Part *, PartPtr> &internedParts)
{
    if (!part)
        return part;
    const auto [entry, isNew] = internedParts.try_emplace(part.get(), part);
    if (const PartPtr catalogPart = isNew ? catalog.find(part->id) : nullptr;
        catalogPart && catalogPart->definition == part->definition)
        entry->second = catalogPart;
    return std::static_pointer_cast<const Derived>(entry->second);
}

} // namespace

Plan extractFragment(const Plan &plan, const std::set<DeviceId> &devices)
{
    Plan fragment = plan;
    std::set<DeviceId> excludedDevices;
    for (const Device &device : plan.devices())
        if (!devices.contains(device.id))
            excludedDevices.insert(device.id);
    removeDevices(fragment, excludedDevices);
    for (const DeviceId device : devices)
        fragment.modify(device).rackPosition.reset();
    for (const Rack &rack : plan.racks())
        fragment.remove(rack.id);
    fragment.header = {.nextIds = plan.header.nextIds};
    return fragment;
}

std::set<DeviceId> pasteFragment(Plan &plan, const Catalog &catalog, const Plan &fragment, QPoint offset)
{
    QSet<QString> names;
    QSet<QString> groups;
    for (const Device &device : plan.devices()) {
        names << device.name.toLower();
        groups << device.group;
    }
    std::map<QString, int> groupSizes;
    for (const Device &device : fragment.devices())
        ++groupSizes[device.group];
    const auto makeUniqueGroupName = [&](const QString &group) {
        QString name = groupSizes[group] > 1 ? group : QString();
        for (int copy = 2; !name.isEmpty() && groups.contains(name); ++copy)
            name = Tr::tr("%1 (%2)").arg(group, QString::number(copy));
        return name;
    };

    NameAllocator nameAllocator(plan);
    std::map<const Part *, PartPtr> internedParts;
    std::map<DeviceId, DeviceId> copyIds;
    std::set<DeviceId> added;
    for (Device device : fragment.devices()) {
        const DeviceId original = std::exchange(device.id, {});
        for (const QString originalName = device.name; names.contains(device.name.toLower());) {
            device.name = nameAllocator.allocateName(originalName);
            device.attributes.clear(); // Attributes such as a GUID identify the original device.
        }
        names << device.name.toLower();
        device.group = makeUniqueGroupName(device.group);
        device.position += offset;
        device.rackPosition.reset();
        device.phase = std::max(device.phase, BuildPhase::First);
        device.part = internPart(catalog, device.part, internedParts);
        for (CageSetup &setup : device.setups)
            setup.module = internPart(catalog, setup.module, internedParts);
        added.insert(copyIds[original] = plan.put(std::move(device)));
    }
    std::map<CableId, CableId> trunkCopies;
    for (Cable cable : fragment.cables()) {
        if (cable.trunk)
            cable.trunk = trunkCopies.try_emplace(*cable.trunk, CableId(plan.header.nextIds.cable)).first->second;
        cable.phase = std::max(cable.phase, BuildPhase::First);
        cable.id = {};
        cable.part = internPart(catalog, cable.part, internedParts);
        for (std::optional<Socket> &end : cable.ends)
            if (end)
                end->device = copyIds.at(end->device);
        plan.put(std::move(cable));
    }
    for (const IntendedLink &intendedLink : fragment.intendedLinks())
        plan.put(IntendedLink{.a = {copyIds.at(intendedLink.a.device), intendedLink.a.cage, intendedLink.a.port},
                              .b = {copyIds.at(intendedLink.b.device), intendedLink.b.cage, intendedLink.b.port}});
    return added;
}

} // namespace railyard
