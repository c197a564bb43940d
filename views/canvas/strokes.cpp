#include "views/canvas/strokes.h"

namespace railyard {
namespace {

constexpr double portZoom = 1.7;
/// Below this, rails are too close for the two lanes of a playback, and those over a row of hosts run as one.
constexpr double laneZoom = 1.3;
constexpr float joinedRailOffset = 32;
constexpr double railZoom = 0.26;
constexpr double deviceZoom = 0.065;
/// More diagonal lines than this are illegible and too slow for one frame.
constexpr std::size_t maxDiagonalLines = 640;
/// Line limit for a mesh, where every line crosses the others.
constexpr std::size_t maxMeshLines = 160;
/// Line limit for a mesh through patch panels, whose lines follow the racks and so form no pattern.
constexpr std::size_t maxPatchedLines = 48;
constexpr std::size_t maxFaultLines = 200;
/// Above this many bundles, those between groups run at right angles and merge into buses.
constexpr std::size_t maxStraightGroupBundles = 48;
/// A plan with at most this many wires shows every cable.
constexpr std::size_t smallPlanWireCount = 48;

class StrokeLister {
public:
    StrokeLister(const Scene &scene, const Viewport &view, const SceneOverlays &overlays)
        : m_scene(scene), m_view(view), m_visible(view.visibleRect()),
          m_highlightCounts(overlays.dimsOthers() ? &overlays.highlightCountsByBundle[Scene::ByDevice] : nullptr),
          m_joinsRails(overlays.traffic.isActive() && view.zoom < laneZoom)
    {
    }

    std::vector<Stroke> list()
    {
        const bool isSmallPlan = m_scene.wires().size() <= smallPlanWireCount;
        const bool hasRails = m_view.zoom >= railZoom;
        const bool drawsSingleWires = (showsPorts(m_view) || isSmallPlan) &&
                                      addWires([](const Scene::Wire &wire) { return wire.railOffset == 0; });
        const bool isPatched = std::ranges::any_of(m_scene.groups(), [&](const Scene::Group &group) {
            return m_scene.plan().devices()[group.members[0]].part->isPanel();
        });
        const std::size_t maxLines = isPatched ? maxPatchedLines : maxMeshLines;
        const bool byDevice =
            drawsSingleWires || (!showsGroupsOnly(m_view) && addBundles(Scene::ByDevice, false, maxLines));
        if (!byDevice && (showsGroupsOnly(m_view) || !addBundles(Scene::BySwitch, false, maxLines)))
            addBundles(Scene::ByGroup, false);
        if (hasRails)
            addWires([](const Scene::Wire &wire) { return wire.railOffset > 0; });
        else if (showsGroupsOnly(m_view) || !addBundles(Scene::BySwitch, true))
            addBundles(Scene::ByGroup, true);

        // A down or loose cable is never hidden in a bundle while there are few enough to distinguish.
        const auto isFaulty = [&](const Scene::Wire &wire) {
            return (wire.state == Scene::State::Down || wire.looseEnd) &&
                   !(wire.railOffset > 0 ? hasRails : drawsSingleWires);
        };
        addWires(isFaulty, maxFaultLines);
        if (!byDevice && m_highlightCounts && !showsGroupsOnly(m_view))
            addBundles(Scene::ByDevice, false, maxMeshLines, m_highlightCounts);
        return std::move(m_strokes);
    }

private:
    bool crossesView(QPointF a, QPointF b, double margin) const
    {
        return std::max(a.x(), b.x()) + margin >= m_visible.left() &&
               std::min(a.x(), b.x()) - margin <= m_visible.right() &&
               std::max(a.y(), b.y()) + margin >= m_visible.top() &&
               std::min(a.y(), b.y()) - margin <= m_visible.bottom();
    }

    /// In a large fabric only lines with a visible end are drawn; the others would obscure it.
    bool shouldDraw(QPointF a, QPointF b, std::size_t total) const
    {
        return total > maxDiagonalLines ? crossesView(a, a, 100) || crossesView(b, b, 100) : crossesView(a, b, 0);
    }

    void addStroke(QPolygonF path, std::optional<Scene::Level> level, int index)
    {
        for (QPointF &point : path)
            point = m_view.toScreen(point);
        m_strokes.push_back({std::move(path), level, index});
    }

    /// Adds all visible wires that match `filter`, or none if there are more than `max`.
    template <typename Filter>
    bool addWires(Filter filter, std::size_t max = maxDiagonalLines)
    {
        const std::size_t before = m_strokes.size();
        const std::vector<Scene::Wire> &wires = m_scene.wires();
        for (int index = 0; index < std::ssize(wires); ++index) {
            const Scene::Wire &wire = wires[index];
            if (!filter(wire))
                continue;
            const QPointF a = m_scene.getAnchorPosition(wire.ends[0]);
            const QPointF b = m_scene.getAnchorPosition(wire.ends[1]);
            if (wire.railOffset > 0 ? !crossesView(a, b, 200) : !shouldDraw(a, b, wires.size() / 2))
                continue;
            Scene::Wire routed = wire;
            routed.railOffset = m_joinsRails && wire.railOffset > 0 ? joinedRailOffset : wire.railOffset;
            addStroke(m_scene.computeWirePath(routed, showsPorts(m_view)), std::nullopt, index);
            if ((wire.railOffset == 0 || max != maxDiagonalLines) && m_strokes.size() - before > max)
                return m_strokes.resize(before), false;
        }
        return true;
    }

    bool addBundles(Scene::Level level, bool onRails, std::size_t max = maxDiagonalLines,
                    const std::vector<int> *highlightCounts = nullptr)
    {
        const std::size_t before = m_strokes.size();
        const std::vector<Scene::Bundle> &bundles = m_scene.bundles(level);
        for (int index = 0; index < std::ssize(bundles); ++index) {
            if (bundles[index].isOnRails != onRails || (highlightCounts && (*highlightCounts)[index] == 0))
                continue;
            const QLineF line = m_scene.computeBundleLine(bundles[index]);
            if (level == Scene::ByGroup) {
                const bool isOrthogonal = !onRails && bundles.size() > maxStraightGroupBundles;
                if (crossesView(line.p1(), line.p2(), isOrthogonal ? 2000 : 0))
                    addStroke(isOrthogonal ? computeOrthogonalPath(bundles[index]) : QPolygonF({line.p1(), line.p2()}),
                              level, index);
            } else if (shouldDraw(line.p1(), line.p2(), bundles.size())) {
                addStroke(QPolygonF({line.p1(), line.p2()}), level, index);
                if (m_strokes.size() - before > max)
                    return m_strokes.resize(before), false;
            }
        }
        return true;
    }

    /// Routes down from the upper box, horizontally, down the gap beside the lower box, and into that box.
    QPolygonF computeOrthogonalPath(const Scene::Bundle &bundle) const
    {
        QRectF upper = m_scene.nodeRect(bundle.nodes[0]);
        QRectF lower = m_scene.nodeRect(bundle.nodes[1]);
        const bool startsBelow = upper.top() > lower.top();
        if (startsBelow)
            std::swap(upper, lower);
        constexpr double clearance = 58;
        const double busY = upper.bottom() + std::clamp((lower.top() - upper.bottom()) / 2, 0.0, 3 * clearance);
        const double gapX = lower.left() - clearance;
        QPolygonF path({{upper.center().x(), upper.bottom()},
                        {upper.center().x(), busY},
                        {gapX, busY},
                        {gapX, lower.center().y()},
                        {lower.left(), lower.center().y()}});
        if (startsBelow)
            std::ranges::reverse(path);
        return path;
    }

    const Scene &m_scene;
    const Viewport &m_view;
    QRectF m_visible;
    const std::vector<int>
        *m_highlightCounts; ///< Selected wires are drawn per device, even where the rest is bundled further.
    bool m_joinsRails;
    std::vector<Stroke> m_strokes;
};

double computeSegmentDistance(QPointF point, QPointF a, QPointF b)
{
    const QPointF along = b - a;
    const double fraction = QPointF::dotProduct(point - a, along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(point, a + along * std::clamp(fraction, 0.0, 1.0)).length();
}

} // namespace

std::vector<Stroke> listVisibleStrokes(const Scene &scene, const Viewport &view, const SceneOverlays &overlays)
{
    return StrokeLister(scene, view, overlays).list();
}

std::set<CableId> findCablesAt(const Scene &scene, const Viewport &view, const SceneOverlays &overlays, QPointF pixel)
{
    constexpr double hitRadius = 5;
    std::optional<std::pair<double, Stroke>> nearest;
    for (const Stroke &stroke : listVisibleStrokes(scene, view, overlays)) {
        double distance = std::numeric_limits<double>::max();
        for (qsizetype i = 1; i < stroke.path.size(); ++i)
            distance = std::min(distance, computeSegmentDistance(pixel, stroke.path[i - 1], stroke.path[i]));
        // Of the wires that share a rail, the one whose host is nearest; and a single wire before its bundle.
        const double rank = distance + QLineF(pixel, stroke.path.back()).length() * 1e-4 - (stroke.level ? 0 : 1);
        if (distance <= hitRadius && (!nearest || rank < nearest->first))
            nearest = {rank, stroke};
    }
    std::set<CableId> cables;
    if (!nearest)
        return cables;
    const Stroke &stroke = nearest->second;
    if (!stroke.level)
        return {scene.wires()[stroke.index].leg.cable};
    for (const Scene::Wire &wire : scene.wires())
        if (wire.bundle[*stroke.level] == stroke.index)
            cables.insert(wire.leg.cable);
    return cables;
}

bool showsGroupsOnly(const Viewport &view)
{
    return view.zoom < deviceZoom;
}

bool showsCard(const Scene &scene, const Viewport &view, const Device &device)
{
    return scene.isVisible(device) &&
           !(scene.getGroupIndex(device.id) >= 0 && showsBlock(scene.groups()[scene.getGroupIndex(device.id)], view));
}

bool showsBlock(const Scene::Group &group, const Viewport &view)
{
    return group.isCollapsed || showsGroupsOnly(view);
}

QRectF getTitleRect(const Scene::Group &group, const Viewport &view)
{
    const QRectF frame = view.toScreen(group.frame);
    return {frame.left(), frame.top() - 16, std::min(110.0, frame.width()), 16};
}

bool showsPorts(const Viewport &view)
{
    return view.zoom >= portZoom;
}

} // namespace railyard
