#pragma once

#include "views/canvas/difference_marks.h"
#include "views/canvas/traffic_marks.h"
#include "views/common/document.h"

#include <functional>

namespace railyard {

/// The overlays of a scene: the selection, a run, a difference, and during a drag the ports that accept the cable.
struct SceneOverlays {
    Selection selection;
    std::vector<bool> highlightedWires;                      ///< Empty while nothing is selected.
    std::array<std::vector<int>, 3> highlightCountsByBundle; ///< By level, then bundle.
    TrafficMarks traffic;
    std::function<bool(PortRef)> acceptsCable;
    DifferenceMarks difference;

    void select(const Scene &scene, Selection newSelection);

    bool dimsOthers() const { return !highlightedWires.empty(); }
};

} // namespace railyard
