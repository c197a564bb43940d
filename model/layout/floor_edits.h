#pragma once

#include "model/core/result.h"
#include "model/plan/plan.h"

// Laying out halls, rows and racks.
namespace railyard {

/// The footprint of a rack, which no other rack may overlap.
inline constexpr Millimetres rackWidth{600};
inline constexpr Millimetres rackDepth{1200};
inline constexpr int maxRackUnitCount = 1000;

QString getHallName(const Plan &plan, int hall);
/// Returns the index of the new hall.
int addHall(Plan &plan);
/// Removes `hall` with its racks. A plan keeps at least one hall.
Result<void> removeHall(Plan &plan, int hall);

/// Returns the racks that share a tray with `rack`, including itself, from left to right.
std::vector<RackId> listRowRacks(const Plan &plan, RackId rack);
/// Adds `count` empty copies of `templateRack`, one aisle behind the last row of its hall.
std::vector<RackId> addRow(Plan &plan, const Rack &templateRack, int count);
/// Adds an empty copy of `rack` at the end of its row.
RackId extendRow(Plan &plan, RackId rack);

/// Moves `racks`; fails if one would overlap another rack.
Result<void> moveRacks(Plan &plan, const std::set<RackId> &racks, Millimetres alongRows, Millimetres acrossRows);
/// Removes `racks`. Their devices stay in the plan, without a rack position.
void removeRacks(Plan &plan, const std::set<RackId> &racks);
/// A single rack gets `name` unchanged. Several racks use it as a stem, and are numbered by row from the left.
Result<void> renameRacks(Plan &plan, const std::set<RackId> &racks, const QString &name);

/// Reads "1-4, 47" as ascending units.
Result<std::vector<int>> parseUnitRanges(const QString &text, int maxUnit);
QString formatUnitRanges(const std::vector<int> &units);

} // namespace railyard
