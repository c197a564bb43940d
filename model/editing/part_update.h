#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/plan.h"

// A plan keeps the definitions that it was created with until the user updates them from the library.
namespace railyard {

struct PartUpdate {
    struct Difference {
        QString key;    ///< "price", or "cages.1.modes" inside a list or a map.
        QString inPlan; ///< Empty where the key is absent.
        QString inLibrary;
    };

    PartPtr inPlan;
    PartPtr inLibrary;

    std::vector<Difference> computeDifferences() const;
};

/// One for each distinct definition in the plan that differs from the library's part with that id.
std::vector<PartUpdate> listPartUpdates(const Plan &plan, const Catalog &library);

/// Updates `plan` to the library's definitions, or leaves it unchanged and returns what would become invalid.
Result<void> updateParts(Plan &plan, const Catalog &library);

} // namespace railyard
