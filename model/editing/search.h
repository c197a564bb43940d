#pragma once

#include "model/plan/plan.h"

namespace railyard {

struct SearchHit {
    QString text;
    std::set<DeviceId> devices;
    std::optional<CageRef> cage;
    std::optional<CableId> cable;
};

/// Finds devices, racks, cables (by label) and ports (by "device port") whose names contain `query`. Exact matches come
/// first.
std::vector<SearchHit> searchPlan(const Plan &plan, const QString &query, std::size_t maxCount);

} // namespace railyard
