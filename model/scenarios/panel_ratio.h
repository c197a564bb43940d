#pragma once

#include "model/analysis/analysis.h"
#include "model/generator/pod.h"

namespace railyard {

/// Counts the compute fabric's links that run through panels.
int countLinksThroughPanels(const Analysis &analysis);

/// Routes the same fraction of inter-rack compute links through panels as `reference` does: for each server, and among
/// the links between switches. Otherwise the panels' cost and loss would count against only one design.
Result<void> matchPanelRatio(Plan &plan, const Catalog &catalog, const PodRequest &request, const Analysis &reference);

} // namespace railyard
