#include "views/playback/playback_renderer.h"

#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "views/canvas/traffic_painter.h"
#include "views/common/save_as.h"
#include "views/playback/playback.h"

#include <QFileInfo>
#include <QPainter>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace railyard {
namespace {

constexpr double videoTextScale = 1.4;
/// The last frame is held this long, so that the gap between the runs can be read.
constexpr double holdSeconds = 2;

QStringList getEncoderArguments(const QString &extension)
{
    if (extension == "gif")
        return {"-vf",
                "scale=960:-1:flags=lanczos,split[a][b];[a]palettegen=max_colors=64[p];[b][p]paletteuse=dither=none"};
    return {"-pix_fmt", "yuv420p"}; // The pixel format that presentation programs play.
}

} // namespace

PlaybackRenderer::PlaybackRenderer(std::vector<sim::PlaybackRunPtr> runs)
    : m_runs(std::move(runs)), m_sides(m_runs.size()), m_length(duration())
{
    for (std::size_t side = 0; side < m_sides.size(); ++side)
        setSideView(side, {}, {}, {});
}

void PlaybackRenderer::setSideView(std::size_t side, const ViewOptions &options, std::optional<QRectF> area,
                                   const TrafficHighlight &highlight)
{
    Side &target = m_sides[side];
    target.scene = Scene(m_runs[side]->analysis, options);
    target.overlays.traffic = {target.scene, m_runs[side]};
    target.overlays.traffic.setHighlight(target.scene, highlight);
    target.area = area;
}

Seconds PlaybackRenderer::duration() const
{
    return sim::computeMaxDuration(m_runs);
}

void PlaybackRenderer::paint(QPainter &painter, Seconds time, const Theme &theme)
{
    // Plans that are much wider than tall come out larger one above the other.
    const QRectF plan = m_sides[0].area.value_or(m_sides[0].scene.bounds());
    const QPointF pitch =
        plan.width() > 2.4 * plan.height() ? QPointF(0, size.height() + 2) : QPointF(size.width() + 2, 0);
    const QPointF step = pitch / double(m_sides.size());
    painter.fillRect(QRect({}, size), theme.border);
    for (std::size_t index = 0; index < m_sides.size(); ++index) {
        Side &side = m_sides[index];
        const QRectF sideRect(step * double(index), QSizeF(size) - QSizeF(pitch.x() - step.x(), pitch.y() - step.y()));
        Viewport view{sideRect.marginsRemoved(getTrafficMargins(videoTextScale))};
        side.area ? view.fit(*side.area, view.maxZoom, 0) : view.fit(side.scene.bounds(), 1.2, 20);
        side.overlays.traffic.setFrame(createTrafficFrame(m_runs, index, time, m_length));
        const PaintContext context{painter, side.scene, view, theme, side.overlays, videoTextScale};
        painter.setClipRect(sideRect);
        painter.fillRect(sideRect, theme.canvas);
        paintScene(context);
        paintLegend(context);
    }
}

QByteArray PlaybackRenderer::renderFrame(const QString &path, Seconds time, const Theme &theme)
{
    return renderImageBytes(path, size, [&](QPainter &painter) { paint(painter, time, theme); });
}

Result<QString> findFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        return makeError(Tr::tr("Video export requires ffmpeg, which is not installed. On Debian: sudo apt install "
                                "ffmpeg. Single frames can be saved without it."));
    return program;
}

Result<void> PlaybackRenderer::writeVideo(const QString &path, std::pair<Seconds, Seconds> timeRange,
                                          const Theme &theme, const ProgressReporter &progress)
{
    const Result<QString> program = findFfmpeg();
    if (!program)
        return makeError(program.error());
    const QString extension = QFileInfo(path).suffix().toLower();
    const int frameRate = extension == "gif" ? 10 : 30;
    const QTemporaryDir directory;
    const QString temporaryPath = directory.filePath("film." + extension);
    QProcess ffmpeg;
    ffmpeg.start(*program, QStringList{"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
                                       QString("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                                       QString::number(frameRate), "-i", "-"} +
                               getEncoderArguments(extension) + QStringList{temporaryPath});
    const auto stop = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    m_length = timeRange.second - timeRange.first;
    const int frameCount = int((Playback::defaultPlaySeconds + holdSeconds) * frameRate);
    QImage image(size, QImage::Format_RGBX8888);
    for (int frame = 0; frame < frameCount && ffmpeg.waitForStarted(); ++frame) {
        progress.reportProgress(double(frame) / frameCount);
        {
            QPainter painter(&image);
            paint(painter,
                  std::min(timeRange.second,
                           timeRange.first + m_length * (frame / (Playback::defaultPlaySeconds * frameRate))),
                  theme);
        }
        ffmpeg.write(reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten()) {
        }
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    if (ffmpeg.error() != QProcess::UnknownError || ffmpeg.exitCode() != 0)
        return makeError(Tr::tr("%1: ffmpeg could not encode the video. %2")
                             .arg(path, QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed()));
    return readFile(temporaryPath).and_then([&](const QByteArray &bytes) {
        progress.reportProgress(1);
        return writeFile(path, bytes);
    });
}

} // namespace railyard
