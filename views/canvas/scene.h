#pragma once

#include "model/analysis/analysis.h"
#include "model/plan/trunks.h"

#include <QPolygonF>

#include <array>

namespace railyard {

/// The drawable form of a plan: wires, their bundles at three levels of detail, and group frames. It uses canvas
/// coordinates, not pixels.
class Scene {
public:
    enum class State : std::uint8_t { Up, Idle, Down };
    /// Between two devices; between a switch and a group of hosts or of higher switches; between two groups.
    enum Level : std::uint8_t { ByDevice, BySwitch, ByGroup };
    static constexpr int noColour = -1;

    struct Anchor {
        DeviceId device{};
        QPointF offset; ///< From the top left corner of its card.
    };

    /// One cable, or one leg of a splitter.
    struct Wire {
        CableLeg leg;
        std::optional<CableId> trunk;
        std::array<Anchor, 2> ends; ///< A host comes second, and so does a loose end, as a point beside the first.
        std::optional<int> looseEnd;
        State state = State::Idle;
        int colour = noColour; ///< Index into legend().
        Mbps speed;
        float railOffset = 0;        ///< Above 0 if it runs along a rail, this far above its host.
        std::array<int, 3> bundle{}; ///< By level; -1 within one group, and for a loose end.
    };

    struct Bundle {
        std::array<int, 2> nodes{}; ///< A device id, or minus one minus a group's index.
        std::array<double, 2> offsetSums{};
        int wireCount = 0;
        int downCount = 0;
        int colour = noColour;
        Mbps speed; ///< 0 where its wires differ.
        bool isOnRails = false;
        CableCount cables;
    };

    struct Group {
        QString name;
        QString title; ///< In the user's language.
        std::vector<DeviceId> members;
        QRectF frame;
        bool isCollapsed = false; ///< If true, one block represents all members.
    };

    Scene() : Scene(std::make_shared<const Analysis>(Plan())) {}
    explicit Scene(AnalysisPtr analysis, const ViewOptions &options = {});

    /// Updates positions after an edit that changed no link or group.
    void reposition(AnalysisPtr analysis);
    /// Displays `devices` shifted by `offset` from their plan positions, during a drag.
    void offsetDevices(const std::set<DeviceId> &devices, QPoint offset);

    const Analysis &analysis() const { return *m_analysis; }
    const Plan &plan() const { return m_analysis->plan(); }
    const std::vector<Wire> &wires() const { return m_wires; }
    const std::vector<Bundle> &bundles(Level level) const { return m_bundles[level]; }
    const std::vector<Group> &groups() const { return m_groups; }
    /// What each colour means; empty for one that is not in use.
    const QStringList &legend() const { return m_legend; }
    const ViewOptions &options() const { return m_options; }
    QRectF bounds() const { return m_bounds; }

    QRectF cardRect(DeviceId device) const;
    QRectF nodeRect(int node) const { return node < 0 ? m_groups[-1 - node].frame : cardRect(DeviceId(node)); }
    /// False for a device that the options hide.
    bool isVisible(const Device &device) const;
    bool isCollapsed(DeviceId device) const
    {
        return getGroupIndex(device) >= 0 && m_groups[getGroupIndex(device)].isCollapsed;
    }
    /// Returns the index of the device's group, or -1.
    int getGroupIndex(DeviceId device) const { return m_groupIndexByDevice[std::size_t(device)]; }
    std::optional<Severity> worstSeverity(DeviceId device) const { return m_worstSeverity[std::size_t(device)]; }
    QPointF getAnchorPosition(const Anchor &anchor) const
    {
        return m_positions[std::size_t(anchor.device)] + anchor.offset;
    }
    /// Returns the index of the leg's wire, or -1 if the leg is not drawn.
    int findWireIndex(CableLeg leg) const;
    /// The wire that serves the port, if a cable is plugged in for it.
    const Wire *findWireAt(PortRef port) const;

    /// Returns the path from port to port or, if `fromPort` is false, from where the rails leave the switch.
    QPolygonF computeWirePath(const Wire &wire, bool fromPort) const;
    QLineF computeBundleLine(const Bundle &bundle) const;

private:
    void placeDevices();
    void updateGroupFrames();
    bool isVisible(const Cable &cable) const;
    void addWires(const Cable &cable);
    void markLinks();
    void bundleWires();
    int assignColourIndex(const Link &link);

    AnalysisPtr m_analysis;
    ViewOptions m_options;
    std::vector<QPointF> m_positions; ///< Indexed by device id, as are m_groupIndexByDevice and m_worstSeverity.
    std::vector<int> m_groupIndexByDevice;
    std::vector<std::optional<Severity>> m_worstSeverity;
    std::vector<int> m_firstWire; ///< By cable id.
    std::vector<Wire> m_wires;
    std::array<std::vector<Bundle>, 3> m_bundles;
    std::vector<Group> m_groups;
    QStringList m_legend;
    QRectF m_bounds;
};

} // namespace railyard
