#include "model/plan/review.h"

namespace railyard {

const Scenario *Review::find(ScenarioId id) const
{
    const auto found = std::ranges::find(scenarios, id, &Scenario::id);
    return found == scenarios.end() ? nullptr : &*found;
}

QString Review::getScenarioName(ScenarioId id) const
{
    const Scenario *scenario = find(id);
    return scenario ? scenario->name : baselineName.isEmpty() ? Tr::tr("Baseline") : baselineName;
}

std::vector<ScenarioId> Review::ids() const
{
    std::vector<ScenarioId> allIds{ScenarioId::Baseline};
    for (const Scenario &scenario : scenarios)
        allIds.push_back(scenario.id);
    return allIds;
}

bool Review::hasSameScenariosAs(const Review &other) const
{
    return baselineName == other.baselineName &&
           std::ranges::equal(scenarios, other.scenarios, [](const Scenario &a, const Scenario &b) {
               const auto tieContent = [](const Scenario &scenario) {
                   return std::tie(scenario.id, scenario.name, scenario.redesign, scenario.after.devices,
                                   scenario.after.cables, scenario.after.racks, scenario.after.intendedLinks,
                                   scenario.after.header, scenario.generated, scenario.generationState);
               };
               return tieContent(a) == tieContent(b);
           });
}

std::optional<ScenarioId> Review::findByName(const QString &name) const
{
    for (const ScenarioId id : ids())
        if (getScenarioName(id).compare(name, Qt::CaseInsensitive) == 0)
            return id;
    return std::nullopt;
}

} // namespace railyard
