#pragma once

#include "views/canvas/scene_overlays.h"
#include "views/canvas/viewport.h"

namespace railyard {

/// One line on the screen: a wire, or a bundle of them.
struct Stroke {
    QPolygonF path;                    ///< In pixels, from the first end or node to the second.
    std::optional<Scene::Level> level; ///< Unset for a wire.
    int index = 0;
};

/// Returns the lines that a view shows, in as much detail as its zoom and the frame time allow. Painting and hit
/// testing both use this list, so that they agree.
std::vector<Stroke> listVisibleStrokes(const Scene &scene, const Viewport &view, const SceneOverlays &overlays);

/// The cables of the line nearest to the pixel, if one is near.
std::set<CableId> findCablesAt(const Scene &scene, const Viewport &view, const SceneOverlays &overlays, QPointF pixel);

/// Whether groups are drawn instead of their devices.
bool showsGroupsOnly(const Viewport &view);
bool showsBlock(const Scene::Group &group, const Viewport &view);
/// Returns the title's rectangle in pixels, above the group's frame.
QRectF getTitleRect(const Scene::Group &group, const Viewport &view);
bool showsCard(const Scene &scene, const Viewport &view, const Device &device);
/// Whether cables run to their own ports.
bool showsPorts(const Viewport &view);

} // namespace railyard
