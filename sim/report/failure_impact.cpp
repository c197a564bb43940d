#include "sim/report/failure_impact.h"

#include "model/core/tr.h"
#include "sim/report/statement_text.h"

namespace railyard::sim {

std::vector<FailureImpactGroup> groupByImpact(const FailureStudy &study)
{
    std::vector<FailureImpactGroup> groups;
    std::map<std::pair<bool, std::optional<long long>>, std::size_t> groupIndexByKey;
    for (std::size_t index = 0; index < study.failures.size(); ++index) {
        const FailureResult &failure = study.failures[index];
        const auto perMille = failure.time
                                  ? std::optional(std::llround(1000 * (failure.time->value / study.baseline.value - 1)))
                                  : std::nullopt;
        const auto [entry, isNew] = groupIndexByKey.try_emplace({failure.isSwitch, perMille}, groups.size());
        if (isNew)
            groups.push_back({{},
                              failure.name,
                              failure.time ? toDisplayString(*failure.time) : Tr::tr("does not complete"),
                              !perMille       ? failure.errorMessage
                              : *perMille > 0 ? Tr::tr("%1% slower").arg(toDisplayString(double(*perMille) / 10, 1))
                                              : Tr::tr("none")});
        groups[entry->second].members.push_back(index);
    }
    for (FailureImpactGroup &group : groups)
        if (const int otherCount = int(group.members.size()) - 1; otherCount > 0)
            group.title =
                (study.failures[group.members[0]].isSwitch ? Tr::tr("%1, or %Ln other switch(es)", nullptr, otherCount)
                                                           : Tr::tr("%1, or %Ln other link(s)", nullptr, otherCount))
                    .arg(group.title);
    return groups;
}

QStringList summarizeFailureStudy(const FailureStudy &study)
{
    return QStringList{Tr::tr("Without failures, %1 takes %2 on %3.")
                           .arg(study.workload, toDisplayString(study.baseline), getTransportTitle(study.transport))} +
           formatNotes(study.notes);
}

} // namespace railyard::sim
