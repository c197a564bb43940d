#pragma once

#include "views/simulate/transport_comparison.h"

class QWidget;

// Windows that each show one table of several. They delete themselves when closed.
namespace railyard {

void showPortCounters(QWidget *parent, const TransportComparisonPtr &comparison);
void showSweeps(QWidget *parent, const TransportComparisonPtr &comparison);
/// Opens on the first switch in `selected`.
void showForwardingTables(QWidget *parent, const AnalysisPtr &analysis, const std::set<DeviceId> &selected);

} // namespace railyard
