#pragma once

#include "sim/studies/playback_run.h"
#include "views/canvas/scene.h"

namespace railyard {

struct Stroke;

/// The links and hops that a playback highlights on the canvas.
struct TrafficHighlight {
    std::vector<sim::DirectedLink> links;
    std::optional<sim::DirectedLink> bottleneck;     ///< The bottleneck link of a flow.
    std::vector<std::pair<DeviceId, DeviceId>> hops; ///< Server-to-server hops of a ring or a tree.
};

/// One frame of a playback.
struct TrafficFrame {
    Seconds time;
    double arrowOffset = 0; ///< How far the arrows have moved, in pixels.
    QString raceStatus;     ///< Progress of this run relative to the compared run, as text.
};

/// The state of a run at one time, mapped onto one scene.
class TrafficMarks {
public:
    /// One direction of a line on the canvas: each field is the worst value among its links.
    struct Lane {
        bool carriesLinks = false;
        sim::LinkState state{};
        float queueFraction = 0;
        float backlogFraction = 0;
        sim::LinkCongestionState congestion = sim::LinkCongestionState::None;
    };

    TrafficMarks() = default;
    /// Inactive unless `run` simulated the scene's links.
    TrafficMarks(const Scene &scene, sim::PlaybackRunPtr run);

    bool isActive() const { return m_run != nullptr; }
    const sim::PlaybackRunPtr &run() const { return m_run; }
    const TrafficFrame &frame() const { return m_frame; }
    void setFrame(TrafficFrame frame);
    const TrafficHighlight &highlight() const { return m_highlight; }
    void setHighlight(const Scene &scene, TrafficHighlight highlight);

    /// Returns the lane along the stroke's path if `isForward`, otherwise the opposite lane.
    Lane computeLane(const Stroke &stroke, bool isForward) const;
    bool isHighlighted(const Stroke &stroke) const;
    /// The first of the strokes that the link runs along, if any.
    const Stroke *findStroke(const Scene &scene, const std::vector<Stroke> &strokes, sim::DirectedLink link) const;
    QString describeState() const;

private:
    /// For each lane of wires or of one level of bundles, the distinct series of its links.
    struct Members {
        std::vector<std::uint32_t> starts;
        std::vector<std::uint32_t> series;
    };
    /// Indexed by Scene::Level; the last element is for wires.
    template <typename Value>
    using ByKind = std::array<Value, 4>;

    sim::PlaybackRunPtr m_run;
    std::shared_ptr<const ByKind<Members>> m_members;
    TrafficFrame m_frame;
    std::vector<sim::LinkState> m_states; ///< By series.
    TrafficHighlight m_highlight;
    ByKind<std::vector<bool>> m_highlighted;
};

} // namespace railyard
