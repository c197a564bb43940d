#pragma once

#include "model/plan/review.h"

namespace railyard {

/// Returns the plan's slides. If it has none, returns one for each scenario and each saved view, a playback and, if
/// there are scenarios, the comparison and the recommendation. Never empty.
std::vector<Slide> getSlides(const Plan &baseline);

} // namespace railyard
