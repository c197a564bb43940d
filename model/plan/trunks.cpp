#include "model/plan/trunks.h"

#include "model/plan/labels.h"

namespace railyard {

std::map<CableId, std::vector<CableId>> groupBySheath(const Plan &plan, const std::set<CableId> &cables)
{
    std::map<CableId, std::vector<CableId>> sheaths;
    for (const CableId id : cables)
        sheaths[plan.cables()[id].trunk.value_or(id)];
    for (const Cable &cable : plan.cables())
        if (const auto sheath = sheaths.find(cable.trunk.value_or(cable.id)); sheath != sheaths.end())
            sheath->second.push_back(cable.id);
    return sheaths;
}

std::vector<CableId> findTrunkStrands(const Plan &plan, CableId cable)
{
    return plan.cables()[cable].trunk ? groupBySheath(plan, {cable}).begin()->second : std::vector{cable};
}

void putWithTrunkStrands(Plan &plan, const Cable &cable)
{
    for (const CableId id : findTrunkStrands(plan, plan.put(cable))) {
        Cable strand = plan.cables()[id];
        if (id == cable.id || strand.ends.size() != cable.ends.size())
            continue;
        strand.part = cable.part;
        strand.length = cable.length;
        strand.measuredRoute = cable.measuredRoute;
        strand.reportedSpeed = cable.reportedSpeed;
        strand.phase = cable.phase;
        plan.put(std::move(strand));
    }
}

CableId detachFromTrunk(Plan &plan, CableId strand)
{
    Cable cable = plan.cables()[strand];
    if (std::exchange(cable.trunk, std::nullopt) == strand) {
        plan.remove(strand);
        cable.id = {};
    }
    return plan.put(std::move(cable));
}

std::optional<CableId> findTrunk(const Cable &cable)
{
    return findSheath(cable).second ? cable.trunk : std::nullopt;
}

void CableCount::add(std::optional<CableId> trunk)
{
    if (trunk)
        m_trunks.insert(*trunk);
    else
        ++m_cableCount;
}

QString CableCount::toString() const
{
    QStringList counts;
    if (m_cableCount > 0 || m_trunks.empty())
        counts << Tr::tr("%Ln cable(s)", nullptr, m_cableCount);
    if (!m_trunks.empty())
        counts << Tr::tr("%Ln trunk(s)", nullptr, int(m_trunks.size()));
    return counts.join(", ");
}

QString formatCableCount(const Plan &plan, const std::set<CableId> &cables)
{
    CableCount count;
    for (const CableId id : cables)
        count.add(findTrunk(plan.cables()[id]));
    return count.toString();
}

} // namespace railyard
