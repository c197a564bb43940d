#include "views/canvas/scene_overlays.h"

namespace railyard {

void SceneOverlays::select(const Scene &scene, Selection newSelection)
{
    selection = std::move(newSelection);
    std::vector<bool> highlightedDevices(scene.plan().devices().idBound());
    std::vector<bool> highlightedCables(scene.plan().cables().idBound());
    // If cables are selected, the selected devices do not highlight their other wires.
    for (const DeviceId device : selection.devices)
        if (std::size_t(device) < highlightedDevices.size())
            highlightedDevices[std::size_t(device)] = selection.cables.empty() && !selection.cage;
    for (const CableId cable : selection.cables)
        if (std::size_t(cable) < highlightedCables.size())
            highlightedCables[std::size_t(cable)] = true;
    if (selection.cage)
        for (const PluggedEnd &plugged : scene.plan().getPluggedEnds(*selection.cage))
            highlightedCables[std::size_t(plugged.end.cable)] = true;

    highlightedWires.assign(scene.wires().size(), false);
    for (const auto level : {Scene::ByDevice, Scene::BySwitch, Scene::ByGroup})
        highlightCountsByBundle[level].assign(scene.bundles(level).size(), 0);
    bool hasHighlight = false;
    for (std::size_t index = 0; !selection.isEmpty() && index < highlightedWires.size(); ++index) {
        const Scene::Wire &wire = scene.wires()[index];
        if (!highlightedCables[std::size_t(wire.leg.cable)] && !highlightedDevices[std::size_t(wire.ends[0].device)] &&
            !highlightedDevices[std::size_t(wire.ends[1].device)])
            continue;
        highlightedWires[index] = hasHighlight = true;
        for (std::size_t level = 0; level < highlightCountsByBundle.size(); ++level)
            if (wire.bundle[level] >= 0)
                ++highlightCountsByBundle[level][wire.bundle[level]];
    }
    if (!hasHighlight)
        highlightedWires.clear();
}

} // namespace railyard
