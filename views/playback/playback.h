#pragma once

#include "sim/studies/playback_run.h"
#include "views/canvas/traffic_marks.h"

#include <QElapsedTimer>
#include <QTimer>

namespace railyard {

/// The link, flow or rank that is selected in one of the runs.
struct PlaybackFocus {
    std::size_t side = 0;
    std::optional<sim::DirectedLink> link;
    std::optional<std::size_t> flow;
    std::optional<sim::RankId> rank;

    bool operator==(const PlaybackFocus &) const = default;
};

/// The displayed runs under one clock, with the playhead, time range and focus that all views share.
class Playback final : public QObject {
    Q_OBJECT

public:
    /// Real seconds that the visible time range takes at speed 1, whatever its simulated length.
    static constexpr double defaultPlaySeconds = 10;

    explicit Playback(QObject *parent = nullptr);

    const std::vector<sim::PlaybackRunPtr> &runs() const { return m_runs; }
    void setRuns(std::vector<sim::PlaybackRunPtr> runs);
    /// The duration of the longest run.
    Seconds duration() const { return m_duration; }

    Seconds time() const { return m_time; }
    void seek(Seconds time);
    /// Seeks to the next time at which a link changes or a run ends, or to the previous one unless `isForward`.
    void stepToEvent(bool isForward);
    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool isPlaying);
    void setLooping(bool isLooping) { m_isLooping = isLooping; }
    void setSpeed(double speed);
    /// The simulated time that one real second shows.
    Seconds simulatedTimePerSecond() const
    {
        return (m_timeRange.second - m_timeRange.first) * (m_speed / defaultPlaySeconds);
    }
    /// Advances the playhead by `seconds` of real time.
    void advance(double seconds);

    std::pair<Seconds, Seconds> timeRange() const { return m_timeRange; }
    /// Sets the visible range to `length` from `from`, shifted if necessary to lie within the runs.
    void setTimeRange(Seconds from, Seconds length);

    const PlaybackFocus &focus() const { return m_focus; }
    void setFocus(const PlaybackFocus &focus);
    /// `overlay` is an index into Trace::overlays of each run.
    void setOverlay(std::optional<std::size_t> overlay);

    TrafficFrame getFrame(std::size_t side) const;
    TrafficHighlight computeHighlight(std::size_t side) const;

Q_SIGNALS:
    void runsChanged();
    void timeChanged();
    void playingChanged(bool isPlaying);
    /// Also emitted when the speed changes.
    void timeRangeChanged();
    /// Also emitted when the overlay changes.
    void focusChanged();

private:
    std::vector<sim::PlaybackRunPtr> m_runs;
    Seconds m_duration;
    Seconds m_time;
    std::pair<Seconds, Seconds> m_timeRange;
    double m_speed = 1;
    bool m_isLooping = false;
    PlaybackFocus m_focus;
    std::optional<std::size_t> m_overlay;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

/// Returns the frame of runs[side] at `time`, where `length` of simulated time takes Playback::defaultPlaySeconds.
TrafficFrame createTrafficFrame(const std::vector<sim::PlaybackRunPtr> &runs, std::size_t side, Seconds time,
                                Seconds length);

} // namespace railyard
