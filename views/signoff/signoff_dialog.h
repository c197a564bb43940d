#pragma once

#include "sim/studies/measurement_evaluation.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;

namespace railyard {

class Document;
class PlotView;
class TablePreview;

/// Test output, opened or pasted, against the plan's prediction.
class SignOffDialog final : public QDialog {
    Q_OBJECT

public:
    SignOffDialog(Document &document, QWidget *parent);

    /// Adds the runs in `log` to the list. `name` identifies the log in messages.
    void addLog(const QByteArray &log, const QString &name);

private:
    QLayout *createSidePanel();
    void openLogs();
    void evaluateRuns(std::size_t first, std::size_t end);
    void applyPassThresholds();
    void showCurrentRun();

    Document &m_document;
    std::vector<sim::Measurement> m_runs;
    std::vector<sim::SimulationResult<sim::MeasurementEvaluation>> m_evaluations; ///< One for each run.
    QListWidget *m_list;
    QDoubleSpinBox *m_collectiveThreshold;
    QDoubleSpinBox *m_linkThreshold;
    QLabel *m_resultLabel;
    QComboBox *m_collective;
    PlotView *m_chart;
    TablePreview *m_candidates;
    QLabel *m_notes;
};

} // namespace railyard
