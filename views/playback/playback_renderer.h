#pragma once

#include "model/core/progress_reporter.h"
#include "views/canvas/scene_overlays.h"

class QPainter;

namespace railyard {

struct Theme;

/// Renders a playback off screen, for images and videos. It needs no widget, and may run on any thread.
class PlaybackRenderer {
public:
    static constexpr QSize size{1280, 720};

    explicit PlaybackRenderer(std::vector<sim::PlaybackRunPtr> runs);

    /// By default a side shows its whole plan.
    void setSideView(std::size_t side, const ViewOptions &options, std::optional<QRectF> area,
                     const TrafficHighlight &highlight);
    Seconds duration() const;

    void paint(QPainter &painter, Seconds time, const Theme &theme);
    /// Returns PNG or SVG according to the extension of `path`.
    QByteArray renderFrame(const QString &path, Seconds time, const Theme &theme);
    /// Encodes `timeRange` as a ten-second MP4, WebM or GIF through ffmpeg. If it fails or throws Cancelled, an
    /// existing file is unchanged.
    Result<void> writeVideo(const QString &path, std::pair<Seconds, Seconds> timeRange, const Theme &theme,
                            const ProgressReporter &progress);

private:
    struct Side {
        Scene scene;
        SceneOverlays overlays;
        std::optional<QRectF> area;
    };

    std::vector<sim::PlaybackRunPtr> m_runs;
    std::vector<Side> m_sides;
    Seconds m_length; ///< Length of the time range being rendered.
};

inline const QStringList videoExtensions{"mp4", "webm", "gif"};

/// Returns the path of ffmpeg, or an error with installation instructions.
Result<QString> findFfmpeg();

} // namespace railyard
