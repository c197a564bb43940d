#pragma once

#include "model/plan_file/plan_format.h"

// The part of the plan file that holds scenarios, assumptions and slides.
namespace railyard::format {

/// Empty for a plan without a review.
QByteArray encodeReview(const Review &review, const KeysByPart &keys);
/// Returns the parts that the scenarios reference, which the plan itself may not use.
std::vector<PartPtr> listScenarioParts(const Review &review);

/// Throws ParseError. A row is validated against the plan only when its scenario is opened.
Review readReview(const Yaml &map, const PartsByKey &parts, NextIds nextIds);

} // namespace railyard::format
