#pragma once

#include "model/scenarios/difference.h"
#include "views/canvas/scene.h"

class QColor;

namespace railyard {

struct PaintContext;
struct Theme;

/// What to mark on the canvas as added, removed or changed.
struct DifferenceOverlay {
    PlanDifference difference;
    std::array<QString, 3> names; ///< Legend labels, indexed by RowChange.
};

/// A DifferenceOverlay mapped onto one scene.
struct DifferenceMarks {
    std::shared_ptr<const DifferenceOverlay> overlay; ///< Null while nothing is marked.
    std::vector<std::optional<RowChange>> wires;
    std::array<std::vector<std::optional<RowChange>>, 3>
        bundles; ///< Per bundle: Added if all its wires are added, otherwise Changed.
    /// Outlines of removed devices: at their former positions, or beside the plan if any of those is occupied.
    std::map<DeviceId, QRectF> removedDevices;
    std::vector<QLineF> removedCables; ///< One line for each pair of devices.
    QRectF bounds;                     ///< Bounding box of removedDevices.

    DifferenceMarks() = default;
    DifferenceMarks(const Scene &scene, std::shared_ptr<const DifferenceOverlay> sourceOverlay);
};

QColor getChangeColour(const Theme &theme, RowChange change);
void paintRemovedCables(const PaintContext &context);
/// Paints removed devices, and a badge on each added or changed device.
void paintDifference(const PaintContext &context);

} // namespace railyard
