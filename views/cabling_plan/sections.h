#pragma once

#include "model/documents/filtered_plan.h"
#include "views/pdf/page_flow.h"

// The sections of the cabling plan. Each starts a page, or adds nothing where the plan has nothing for it.
namespace railyard {

using FilteredPlanPtr = std::shared_ptr<const FilteredPlan>;

void addFloorPlan(PageFlow &flow, const FilteredPlanPtr &filteredPlan);
void addElevations(PageFlow &flow, const FilteredPlanPtr &filteredPlan);
void addFaceplates(PageFlow &flow, const FilteredPlanPtr &filteredPlan);
/// Reports progress to `flow` between the fractions `from` and `to`.
void addCutSheets(PageFlow &flow, const FilteredPlan &filteredPlan, double from, double to);
void addTrunksAndPanels(PageFlow &flow, const FilteredPlan &filteredPlan);
void addPolarity(PageFlow &flow, const FilteredPlan &filteredPlan);
void addBreakouts(PageFlow &flow, const FilteredPlan &filteredPlan);

/// The in-scope devices of one rack from the top down. RackId{} denotes unracked devices, which come last.
struct RackContents {
    RackId rack{};
    QString title;
    std::vector<const Device *> devices;
};
std::vector<RackContents> groupDevicesByRack(const FilteredPlan &filteredPlan);

/// The rack's name, with its hall where the plan has several.
QString formatRackTitle(const Plan &plan, const Rack &rack);
/// "leaf-01, A01 U40, Quantum-2 QM9700".
QString formatDeviceTitle(const Plan &plan, const Device &device);

} // namespace railyard
