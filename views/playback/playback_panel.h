#pragma once

#include "views/common/worker.h"
#include "views/playback/playback.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace railyard {

class Canvas;
class Document;
class SplitCanvasView;

/// While visible, simulates the plan's workload with a trace and plays it on the canvas, and in a timeline, a heat map,
/// a link's details and charts.
class PlaybackPanel final : public QWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Timeline, HeatMap, Links, Charts };

    explicit PlaybackPanel(Canvas &canvas);

    /// The view that holds the canvas. The caller adds it to a layout.
    SplitCanvasView *canvasView() const { return m_canvasView; }
    Playback &playback() { return m_playback; }
    sim::ComparisonTarget comparisonTarget() const { return m_comparisonTarget; }
    void setComparisonTarget(sim::ComparisonTarget target);
    void showPage(Page page);
    /// Plays from the start as soon as the runs are ready.
    void playWhenReady();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *createOptionRow();
    QWidget *createTimeline(QWidget *&tools);
    void syncWithPlan();
    void populateComparisonChoice();
    void invalidateRuns();
    void startSimulation();
    void showRuns(const Result<std::vector<sim::PlaybackRunPtr>> &runs);
    void setStatus(const QString &message);

    Document &m_document;
    Playback m_playback;
    Worker m_worker;
    QTimer m_debounceTimer;
    SplitCanvasView *m_canvasView;
    QComboBox *m_comparisonChoice;
    QComboBox *m_overlayChoice;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    QLabel *m_message;
    sim::ComparisonTarget m_comparisonTarget;
    AnalysisPtr m_simulatedAnalysis; ///< The analysis of the displayed or pending runs. Null while they are stale.
    Plan m_baseline;
    bool m_playsWhenReady = false;
};

} // namespace railyard
