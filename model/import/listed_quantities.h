#pragma once

#include "model/core/units.h"

#include <optional>

// Parses speeds and lengths as they appear in link lists.
namespace railyard {

/// "400G", "100 GbE", "4xHDR", or a bare number: Gb/s below 1,000 and else Mb/s, unless the heading has a unit.
std::optional<Mbps> parseListedSpeed(const QString &text, const QString &heading = {});

/// Interprets `value` in the unit that `cell`, `unitCell` or `heading` names, and otherwise in metres. Returns 0 if it
/// is not a length, or a cell names an unknown unit.
Millimetres parseListedLength(double value, const QString &cell, const QString &unitCell, const QString &heading);

} // namespace railyard
