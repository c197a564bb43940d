#include "model/editing/part_update.h"

#include "model/plan/plan_invariants.h"
#include "model/plan/plan_parts.h"

namespace railyard {
namespace {

using Replacements = QHash<const Part *, PartPtr>;

QString formatInline(const Yaml *value)
{
    if (!value)
        return {};
    return value->kind() == Yaml::Kind::Scalar ? value->text() : QString::fromUtf8(value->write(0));
}

/// Recurses while `before` and `after` have the same structure, so that a change of one value is reported as that
/// value.
void compareValues(const QString &key, const Yaml *before, const Yaml *after, std::vector<PartUpdate::Difference> &out)
{
    const auto areBothOfKind = [&](Yaml::Kind kind) {
        return before && after && before->kind() == kind && after->kind() == kind;
    };
    if (before && after && *before == *after)
        return;
    if (areBothOfKind(Yaml::Kind::Map)) {
        QStringList keys = before->keys() + after->keys();
        keys.removeDuplicates();
        for (const QString &childKey : keys)
            compareValues(key.isEmpty() ? childKey : key + '.' + childKey, before->find(childKey),
                          after->find(childKey), out);
    } else if (areBothOfKind(Yaml::Kind::List) && before->list().size() == after->list().size() &&
               before->list().front().kind() == Yaml::Kind::Map) {
        for (std::size_t i = 0; i < before->list().size(); ++i)
            compareValues(key + '.' + QString::number(i + 1), &before->list()[i], &after->list()[i], out);
    } else {
        out.push_back({key, formatInline(before), formatInline(after)});
    }
}

std::vector<PartUpdate> findOutdatedParts(const Plan &plan, const Catalog &library)
{
    std::vector<PartUpdate> updates;
    for (const PartPtr &part : listUsedParts(plan))
        if (const PartPtr newer = library.find(part->id);
            newer && newer != part && newer->definition != part->definition)
            updates.push_back({part, newer});
    return updates;
}

template <typename Derived>
bool replacePart(std::shared_ptr<const Derived> &part, const Replacements &replacements)
{
    const PartPtr newer = replacements.value(part.get());
    if (newer)
        part = std::static_pointer_cast<const Derived>(newer);
    return bool(newer);
}

Plan applyReplacements(const Plan &plan, const Replacements &replacements)
{
    Plan updated = plan;
    for (Device device : plan.devices()) {
        bool changed = replacePart(device.part, replacements);
        for (CageSetup &setup : device.setups)
            changed |= replacePart(setup.module, replacements);
        if (changed)
            updated.put(std::move(device));
    }
    for (Cable cable : plan.cables())
        if (replacePart(cable.part, replacements))
            updated.put(std::move(cable));
    return updated;
}

} // namespace

std::vector<PartUpdate::Difference> PartUpdate::computeDifferences() const
{
    std::vector<Difference> found;
    compareValues({}, &inPlan->definition, &inLibrary->definition, found);
    return found;
}

std::vector<PartUpdate> listPartUpdates(const Plan &plan, const Catalog &library)
{
    std::vector<PartUpdate> distinct;
    for (const PartUpdate &update : findOutdatedParts(plan, library))
        if (std::ranges::none_of(distinct, [&](const PartUpdate &existing) {
                return existing.inPlan->definition == update.inPlan->definition;
            }))
            distinct.push_back(update);
    return distinct;
}

Result<void> updateParts(Plan &plan, const Catalog &library)
{
    const auto makeUpdateError = [](const QString &reason) {
        return makeError(Tr::tr("The parts were not updated. %1").arg(reason));
    };
    Replacements replacements;
    for (const auto &[before, after] : findOutdatedParts(plan, library)) {
        if (before->kind != after->kind)
            return makeUpdateError(Tr::tr("The kind of %1 is \"%2\" in the plan, but \"%3\" in the library.")
                                       .arg(before->id, partKindNames(before->kind), partKindNames(after->kind)));
        replacements.insert(before.get(), after);
    }
    Plan updated = applyReplacements(plan, replacements);
    if (const Result<void> valid = validate(updated); !valid)
        return makeUpdateError(valid.error());
    plan = std::move(updated);
    return {};
}

} // namespace railyard
