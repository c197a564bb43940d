#pragma once

#include "model/plan/plan.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;
class QPushButton;

namespace railyard {

class Analysis;
class ComparisonView;
class Document;
class RunControls;
class Worker;
struct TransportComparison;

/// Edits the plan's workload, and runs it under two transports. While it is visible it keeps the results current:
/// a change of links, settings or workload runs it again.
class SimulatePanel final : public QWidget {
    Q_OBJECT

public:
    explicit SimulatePanel(Document &document, QWidget *parent = nullptr);

    /// Null before the first run, and whenever the displayed results are stale.
    std::shared_ptr<const TransportComparison> comparison() const { return m_isStale ? nullptr : m_comparison; }
    bool isRunning() const { return m_runningAnalysis != nullptr; }

    QSize sizeHint() const override { return {460, 640}; }

public Q_SLOTS:
    void runSimulation();
    void cancelSimulation();

Q_SIGNALS:
    void runPressed();
    /// Emitted when the user asks to see the second transport on the canvas.
    void comparisonPlaybackRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void syncWithPlan();
    void clearResults();
    void invalidateResults();
    void stopWorker();
    void handleResult(std::shared_ptr<const TransportComparison> comparison);
    void saveWorkload(const Options &options);
    void editOptions();
    void updateState();
    void revealBottleneck(std::size_t side);

    Document &m_document;
    QPushButton *m_runButton;
    RunControls *m_controls;
    QProgressBar *m_progress;
    QLabel *m_staleNotice;
    ComparisonView *m_view;
    QTimer m_rerunTimer;
    Worker *m_worker;
    std::shared_ptr<const Analysis> m_runningAnalysis; ///< The analysis being simulated; null while idle.
    std::shared_ptr<const TransportComparison> m_comparison;
    bool m_isStale = true;
};

} // namespace railyard
