#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/files.h"
#include "app/cli/simulate_options.h"
#include "model/formats/file_output.h"
#include "views/common/theme.h"
#include "views/playback/playback_renderer.h"

#include <QFileInfo>

namespace railyard::cli {
namespace {

CommandResult runPlay(const Arguments &arguments)
{
    const QString output = arguments.requireValue("output");
    const QString extension = QFileInfo(output).suffix().toLower();
    const bool isVideo = videoExtensions.contains(extension);
    if (!isVideo && extension != "png" && extension != "svg")
        throw UsageError{
            Tr::tr("%1: The file extension must be one of: .png .svg .%2").arg(output, videoExtensions.join(" ."))};
    if (isVideo)
        valueOrUsageError(findFfmpeg());
    sim::PlaybackRequest request{arguments.loadBaseline()};
    request.scenario = arguments.resolveScenarioId("scenario", request.baseline);
    request.analysis = std::make_shared<const Analysis>(arguments.selectScenario(request.baseline));
    request.overrides = parseRunOptions(arguments);
    if (arguments.has("beside"))
        request.comparison = {sim::ComparisonTarget::Kind::Scenario,
                              arguments.resolveScenarioId("beside", request.baseline)};
    else if (arguments.has("versus"))
        request.comparison = {sim::ComparisonTarget::Kind::OtherProtocol};
    const std::vector<sim::PlaybackRunPtr> runs =
        valueOrUsageError(sim::simulatePlaybackRuns(request, arguments.loadCatalog()));

    enableOffscreenRendering();
    PlaybackRenderer renderer(runs);
    const Theme &theme = arguments.has("dark") ? Theme::dark() : Theme::light();
    valueOrUsageError(
        isVideo ? renderer.writeVideo(output, {{}, renderer.duration()}, theme, createTerminalProgress())
                : writeFile(output, renderer.renderFrame(
                                        output, renderer.duration() * arguments.number("at", 0, 1, 0.5), theme)));
    return {{{"file", output}}, Tr::tr("Wrote %1\n").arg(output)};
}

} // namespace

Command makePlayCommand()
{
    return {"play",
            Tr::tr("Render a simulation run as a single frame or a video."),
            "PLAN",
            1,
            1,
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("A .png or .svg frame, or through ffmpeg an .mp4, .webm or .gif."), "FILE"},
                {"at", Tr::tr("Time of the frame, as a fraction of the run. Default: 0.5."), "SHARE"},
                {"beside", Tr::tr("A second scenario, shown on the same time axis."), "NAME"},
                {"dark", Tr::tr("Use the dark theme.")},
                makeScenarioOption()} +
                makeRunCommandOptions(),
            runPlay,
            {{"output"}}};
}

} // namespace railyard::cli
