#pragma once

#include "model/documents/bom.h"
#include "views/pdf/page_flow.h"

// Sections shared by several PDFs. They continue from the current position on the page.
namespace railyard {

void addTotals(PageFlow &flow, const Analysis &analysis);
void addAssumptions(PageFlow &flow, const Analysis &analysis);
void addFindings(PageFlow &flow, const Analysis &analysis);

/// Starts a page with the BOM. If `phases` is not empty, lists only what those phases buy.
void addBomSection(PageFlow &flow, const Plan &plan, const std::set<BuildPhase> &phases = {});

/// The table, or the word "None".
void addTableOrNone(PageFlow &flow, const PrintTable &table);
/// Returns `table` with a check box in front of each row.
PrintTable withCheckBoxes(PrintTable table);

} // namespace railyard
