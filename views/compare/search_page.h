#pragma once

#include "sim/studies/design_search.h"
#include "views/compare/study_page.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;
class QTreeWidget;

namespace railyard {

class PlotView;

/// The catalogue's designs for the plan's servers, as cost against time with the Pareto front.
class SearchPage final : public StudyPage {
    Q_OBJECT

public:
    explicit SearchPage(Document &document);

private:
    void runStudy() override;
    void clearResult() override;
    void showResult(sim::SearchResult result);
    void openDesign(std::size_t design);

    QSpinBox *m_gpus;
    QComboBox *m_traffic;
    QDoubleSpinBox *m_budget;
    PlotView *m_plot;
    QTreeWidget *m_list;
    sim::SearchResult m_result;
};

} // namespace railyard
