#pragma once

#include "model/analysis/analysis.h"
#include "model/catalog/catalog.h"

namespace railyard::test {

/// The built-in parts, and a few that only the tests need.
const Catalog &fixtureCatalog();

/// A plan from statements with ";" between them. Cages and connectors count from 1.
///     NAME = PART
///     NAME:CAGE [MODE] [MODULE] [ib|ethernet]
///     PARTNUMBER NAME:CAGE[.CONNECTOR]... [route=METRES]      ("-" is a loose end)
Plan parsePlanDsl(const QString &text, const Catalog &catalog = fixtureCatalog());

DeviceId getDeviceId(const Plan &plan, const QString &name);

/// Returns the open errors and warnings as "error heatsink, warning lane-map", sorted and deduplicated.
QString summarizeFindings(const Analysis &analysis);

} // namespace railyard::test
