#include "views/playback/playback.h"

#include "sim/report/result_metrics.h"

namespace railyard {
namespace {

constexpr double arrowPixelsPerSecond = 45;
constexpr double minRangeFraction = 1e-7;

} // namespace

Playback::Playback(QObject *parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] { advance(double(m_sinceTick.restart()) / 1000); });
}

void Playback::setRuns(std::vector<sim::PlaybackRunPtr> runs)
{
    setPlaying(false);
    m_runs = std::move(runs);
    m_duration = sim::computeMaxDuration(m_runs);
    m_timeRange = {{}, m_duration};
    m_time = {};
    m_focus = {};
    m_overlay.reset();
    Q_EMIT runsChanged();
    Q_EMIT timeRangeChanged();
    Q_EMIT focusChanged();
    Q_EMIT timeChanged();
}

void Playback::seek(Seconds time)
{
    m_time = std::clamp(time, {}, m_duration);
    if (const auto [from, to] = m_timeRange; m_time < from || m_time > to)
        setTimeRange(m_time - (to - from) * 0.05, to - from);
    Q_EMIT timeChanged();
}

void Playback::stepToEvent(bool isForward)
{
    setPlaying(false);
    Seconds target = isForward ? m_duration : Seconds{};
    const auto considerTime = [&](Seconds eventTime) {
        if (isForward ? eventTime > m_time && eventTime < target : eventTime < m_time && eventTime > target)
            target = eventTime;
    };
    for (const sim::PlaybackRunPtr &run : m_runs) {
        considerTime(run->result.time);
        for (const sim::TraceEvent &event : run->trace().events)
            considerTime(event.time);
        for (const sim::TimeSeries &series : run->trace().series)
            for (const sim::TimeSeries::Sample &sample : series.samples())
                considerTime(sample.start);
    }
    seek(target);
}

void Playback::setPlaying(bool isPlaying)
{
    if (isPlaying == this->isPlaying() || (isPlaying && m_runs.empty()))
        return;
    if (isPlaying && m_time >= m_duration)
        seek({});
    m_sinceTick.start();
    isPlaying ? m_timer.start() : m_timer.stop();
    Q_EMIT playingChanged(isPlaying);
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    Q_EMIT timeRangeChanged();
}

void Playback::advance(double seconds)
{
    // A loop pauses at its end, so that the gap between the runs can be read.
    const auto [from, to] = m_timeRange;
    const Seconds next = m_time + simulatedTimePerSecond() * seconds;
    if (m_isLooping && m_time >= to)
        return m_timer.setInterval(16), seek(from);
    if (m_isLooping && next >= to)
        m_timer.setInterval(1500);
    else if (next >= m_duration)
        setPlaying(false);
    seek(m_isLooping ? std::min(next, to) : next);
}

void Playback::setTimeRange(Seconds from, Seconds length)
{
    length = std::clamp(length, m_duration * minRangeFraction, m_duration);
    from = std::clamp(from, {}, m_duration - length);
    m_timeRange = {from, std::min(from + length, m_duration)};
    Q_EMIT timeRangeChanged();
}

void Playback::setFocus(const PlaybackFocus &focus)
{
    if (std::exchange(m_focus, focus) != focus)
        Q_EMIT focusChanged();
}

void Playback::setOverlay(std::optional<std::size_t> overlay)
{
    m_overlay = overlay;
    Q_EMIT focusChanged();
}

TrafficFrame Playback::getFrame(std::size_t side) const
{
    return createTrafficFrame(m_runs, side, m_time, m_timeRange.second - m_timeRange.first);
}

TrafficHighlight Playback::computeHighlight(std::size_t side) const
{
    const sim::Trace &trace = m_runs[side]->trace();
    TrafficHighlight highlight;
    const auto addPath = [&](const sim::TracedPath &path) {
        for (const auto &step : path)
            highlight.links.push_back(step.first);
    };
    if (m_focus.side == side && m_focus.flow) {
        addPath(trace.flows[*m_focus.flow].path);
        highlight.bottleneck = trace.flows[*m_focus.flow].bottleneck;
    } else if (m_overlay && *m_overlay < trace.overlays.size()) {
        for (const sim::CollectiveOverlay::Edge &edge : trace.overlays[*m_overlay].edges) {
            addPath(edge.path);
            if (trace.ranks[edge.from].device != trace.ranks[edge.to].device)
                highlight.hops.emplace_back(trace.ranks[edge.from].device, trace.ranks[edge.to].device);
        }
    }
    return highlight;
}

TrafficFrame createTrafficFrame(const std::vector<sim::PlaybackRunPtr> &runs, std::size_t side, Seconds time,
                                Seconds length)
{
    return {time, time.value / length.value * Playback::defaultPlaySeconds * arrowPixelsPerSecond,
            sim::describeProgressAt(*runs[side], runs.size() > 1 ? runs[1 - side].get() : nullptr, time)};
}

} // namespace railyard
