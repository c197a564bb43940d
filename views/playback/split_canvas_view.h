#pragma once

#include "views/common/document.h"
#include "views/playback/playback_renderer.h"

#include <QWidget>

namespace railyard {

class Canvas;
class Playback;

/// The canvas, and beside it a second one while two runs play. Their views are linked, and their selection is the
/// playback's focus.
class SplitCanvasView final : public QWidget {
    Q_OBJECT

public:
    SplitCanvasView(Canvas &canvas, Playback &playback);
    ~SplitCanvasView() override;

    /// Shows the playback if `isLive`; otherwise the canvas shows only the plan.
    void setLive(bool isLive);
    /// Scrolls the playback's focus into view.
    void revealFocus();
    /// Returns a renderer for the runs with the canvases' current views.
    PlaybackRenderer createRenderer() const;

private:
    void syncWithRuns();
    void syncWithTime();
    void syncWithFocus();
    void syncWithSelection(std::size_t side);
    void syncViewports(std::size_t side);
    std::size_t sideCount() const;

    Playback &m_playback;
    Document m_comparisonDocument;
    std::array<Canvas *, 2> m_canvases;
    bool m_isLive = false;
    bool m_isSyncing = false;
};

} // namespace railyard
