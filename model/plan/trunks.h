#pragma once

#include "model/plan/plan.h"

// The strands of a trunk are one physical cable, so they agree in part, length, route and phase.
namespace railyard {

/// Groups `cables` by sheath. Each group includes the other strands of its trunk, in id order.
std::map<CableId, std::vector<CableId>> groupBySheath(const Plan &plan, const std::set<CableId> &cables);

/// Returns all strands of the cable's trunk, or only `cable` if it is not in a trunk.
std::vector<CableId> findTrunkStrands(const Plan &plan, CableId cable);

/// Stores the cable, and gives the other strands of its trunk its part, length, route and phase.
void putWithTrunkStrands(Plan &plan, const Cable &cable);

/// Turns `strand` into a separately labelled cable and returns its id. The first strand gets a new id, because the
/// trunk keeps the old one.
CableId detachFromTrunk(Plan &plan, CableId strand);

/// Returns the trunk whose label `cable` carries, if any.
std::optional<CableId> findTrunk(const Cable &cable);

/// Counts what an installer would pull: a trunk once, however many of its strands are added.
class CableCount {
public:
    /// Counts one cable; `trunk` is its findTrunk() result.
    void add(std::optional<CableId> trunk);
    /// "8 cables", "3 trunks" or "8 cables, 3 trunks".
    QString toString() const;

private:
    int m_cableCount = 0;
    std::set<CableId> m_trunks;
};

QString formatCableCount(const Plan &plan, const std::set<CableId> &cables);

} // namespace railyard
