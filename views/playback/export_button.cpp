#include "views/playback/export_button.h"

#include "model/formats/file_output.h"
#include "sim/report/run_files.h"
#include "views/common/background.h"
#include "views/common/save_as.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/playback/playback.h"
#include "views/playback/split_canvas_view.h"

#include <QMenu>
#include <QToolButton>

namespace railyard {
namespace {

void saveWithProgress(QWidget *window, const QString &title,
                      const std::function<Result<void>(const ProgressReporter &)> &save)
{
    Result<void> saved;
    if (runWithProgress(window, title, [&](const ProgressReporter &progress) { saved = save(progress); }) && !saved)
        showMessage(window, title, saved.error());
}

void saveFrame(Playback &playback, SplitCanvasView &canvasView)
{
    if (const QString path = askSavePath(&canvasView, Tr::tr("Save this frame"), Tr::tr("frame"), {"png", "svg"});
        !path.isEmpty())
        saveOrShowError(&canvasView, path,
                        canvasView.createRenderer().renderFrame(path, playback.time(), Theme::current()));
}

void saveVideo(Playback &playback, SplitCanvasView &canvasView)
{
    const QString title = Tr::tr("Save a video");
    if (const Result<QString> program = findFfmpeg(); !program)
        return showMessage(&canvasView, title, program.error());
    const QString path = askSavePath(&canvasView, title, Tr::tr("playback"), videoExtensions);
    if (!path.isEmpty())
        saveWithProgress(&canvasView, title,
                         [renderer = canvasView.createRenderer(), path, timeRange = playback.timeRange(),
                          theme = Theme::current()](const ProgressReporter &progress) mutable {
                             return renderer.writeVideo(path, timeRange, theme, progress);
                         });
}

void saveTimeline(Playback &playback, SplitCanvasView &canvasView)
{
    const QString title = Tr::tr("Save the timeline");
    const QString path = askSavePath(&canvasView, title, Tr::tr("trace"), {"json"});
    if (!path.isEmpty())
        saveWithProgress(&canvasView, title,
                         [run = playback.runs()[playback.focus().side], path](const ProgressReporter &progress) {
                             const QByteArray trace = sim::formatChromeTrace(run->result);
                             progress.reportProgress(1);
                             return writeFile(path, trace);
                         });
}

} // namespace

QWidget *createExportButton(Playback &playback, SplitCanvasView &canvasView)
{
    auto *button = new QToolButton;
    button->setIcon(loadThemedIcon("export"));
    button->setIconSize({18, 18});
    button->setAutoRaise(true);
    button->setToolTip(Tr::tr("Save a frame, a video or the timeline"));
    button->setAccessibleName(button->toolTip());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->setEnabled(false);
    for (const auto &[text, save] : {std::pair{Tr::tr("This &frame (PNG, SVG)…"), &saveFrame},
                                     {Tr::tr("A &video (MP4, WebM, GIF)…"), &saveVideo},
                                     {Tr::tr("The &timeline, for Perfetto (JSON)…"), &saveTimeline}})
        button->menu()->addAction(text, button, [&playback, &canvasView, save = save] {
            playback.setPlaying(false);
            save(playback, canvasView);
        });
    QObject::connect(&playback, &Playback::runsChanged, button,
                     [button, &playback] { button->setEnabled(!playback.runs().empty()); });
    return button;
}

} // namespace railyard
