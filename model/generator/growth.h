#pragma once

#include "model/generator/pod.h"

namespace railyard {

struct GrowthResult {
    Plan plan;
    QStringList moves; ///< One instruction for each cable that must be moved or removed.
};

/// Grows a generated plan to `serverCount` servers, using the request that generated it. Additions form a new phase.
/// Existing equipment keeps its ids, ports and labels, and a cable moves only where the larger fabric has fewer links
/// between its devices.
Result<GrowthResult> growPod(const Plan &plan, const Catalog &catalog, int serverCount, const QString &phaseName = {});

/// Returns the number of servers that the generator created, over all phases; 0 if the plan was not generated.
int countGeneratedServers(const Plan &plan);

} // namespace railyard
