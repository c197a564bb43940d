#pragma once

class QWidget;

namespace railyard {

class Playback;
class SplitCanvasView;

/// A button whose menu saves the frame, a video or the timeline.
QWidget *createExportButton(Playback &playback, SplitCanvasView &canvasView);

} // namespace railyard
