#include "model/plan/plan_catalog.h"

#include "model/plan/plan_parts.h"

namespace railyard {

Catalog mergePlanParts(const Plan &plan, Catalog library)
{
    for (const PartPtr &part : listUsedParts(plan))
        if (const DevicePartPtr device = asDevice(part); !device || device->isKnown())
            library.add(part);
    return library;
}

} // namespace railyard
