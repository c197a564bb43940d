#include "model/plan/plan_parts.h"

#include <unordered_set>

namespace railyard {

std::vector<PartPtr> listUsedParts(const Plan &plan)
{
    std::vector<PartPtr> parts;
    std::unordered_set<const Part *> seen;
    const auto addPart = [&](const auto &part) {
        if (part && seen.insert(part.get()).second)
            parts.push_back(part);
    };
    for (const Device &device : plan.devices()) {
        addPart(device.part);
        for (const CageSetup &setup : device.setups)
            addPart(setup.module);
    }
    for (const Cable &cable : plan.cables())
        addPart(cable.part);
    return parts;
}

} // namespace railyard
