#pragma once

#include "model/rules/finding.h"

namespace railyard {

/// Checks connector, polish and gender where one cable end is plugged in.
void checkJoint(const Plan &plan, const PluggedEnd &plugged, std::vector<Finding> &out);

/// Checks for loose ends, and legs that are shorter than their route.
void checkCableRun(const Plan &plan, const Cable &cable, std::vector<Finding> &out);

} // namespace railyard
