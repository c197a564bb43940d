#include "model/rules/trunk_rule.h"

#include "model/plan/labels.h"

namespace railyard {
namespace {

std::optional<ProblemText> findTrunkFault(const std::vector<const Cable *> &strands)
{
    const Cable &first = *strands.front();
    for (const Cable *strand : strands) {
        if (strand->length != first.length ||
            (strand->part != first.part && getFamilyName(*strand) != getFamilyName(first)))
            return ProblemText::tr(
                       "The legs of one trunk differ: %1 and %2. The BOM includes both. Select the legs and assign "
                       "one part and one length.")
                .arg(formatPartNumber(first), formatPartNumber(*strand));
        if (strand->phase != first.phase)
            return ProblemText::tr("The legs of one trunk are in different phases. Select them and assign one phase.");
    }
    if (first.part && first.part->subunitCount > 1 && std::ssize(strands) > first.part->subunitCount)
        return ProblemText::tr("The trunk has %1 legs, but %2 has only %3. Reselect its part.")
            .arg(QString::number(strands.size()), first.part->id, QString::number(first.part->subunitCount));
    return std::nullopt;
}

} // namespace

void checkTrunks(const Plan &plan, std::vector<Finding> &out)
{
    std::map<CableId, std::vector<const Cable *>> trunks;
    for (const Cable &cable : plan.cables())
        if (cable.trunk)
            trunks[*cable.trunk].push_back(&cable);
    for (const auto &[trunk, strands] : trunks) {
        const std::optional<ProblemText> fault = findTrunkFault(strands);
        if (!fault)
            continue;
        out.push_back({Rule::Trunk, Severity::Error, formatLabel(trunk), *fault});
        for (const Cable *strand : strands)
            out.back().cables.push_back(strand->id);
    }
}

} // namespace railyard
