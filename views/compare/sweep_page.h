#pragma once

#include "sim/studies/sweep.h"
#include "views/charts/plot.h"
#include "views/compare/study_page.h"

class QComboBox;
class QLineEdit;

namespace railyard {

class PlotView;

/// Sweeps one parameter over a list of values, on the active scenario.
class SweepPage final : public StudyPage {
    Q_OBJECT

public:
    explicit SweepPage(Document &document);

private:
    void runStudy() override;
    void clearResult() override;
    void updatePlot();

    QComboBox *m_parameter;
    QLineEdit *m_values;
    QComboBox *m_traffic;
    QComboBox *m_metric;
    PlotView *m_plot;
    QString m_sweptParameter;
    QStringList m_sweptValues;
    std::vector<sim::Trial> m_trials;
    std::vector<std::size_t> m_plottedTrials; ///< Index into m_trials for each plotted point.
};

/// Creates a combo box of the plan's workload and the standard workloads, each with its options as item data.
QComboBox *createWorkloadComboBox();
Options getSelectedWorkload(const QComboBox &comboBox, const Plan &plan);

PlotAxis createCostAxis(const std::vector<sim::Trial> &trials);

/// Adds the trial as a scenario, and shows it.
bool openTrial(Document &document, const sim::Trial &trial, QWidget *window);

} // namespace railyard
