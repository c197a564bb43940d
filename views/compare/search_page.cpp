#include "views/compare/search_page.h"

#include "views/charts/plot_view.h"
#include "views/common/document.h"
#include "views/compare/sweep_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QSplitter>
#include <QTreeWidget>

namespace railyard {

SearchPage::SearchPage(Document &document)
    : StudyPage(document, tr("Designs a fabric for these servers with each switch in the catalogue, and plots cost "
                             "against time. Press Run.")),
      m_gpus(new QSpinBox), m_traffic(createWorkloadComboBox()), m_budget(new QDoubleSpinBox), m_plot(new PlotView),
      m_list(new QTreeWidget)
{
    m_gpus->setRange(0, 1 << 17);
    m_gpus->setSingleStep(256);
    m_gpus->setSpecialValueText(tr("As in the plan"));
    m_budget->setRange(0, 1e12);
    m_budget->setDecimals(0);
    m_budget->setSingleStep(1e5);
    m_budget->setGroupSeparatorShown(true);
    m_budget->setSpecialValueText(tr("Any"));
    m_traffic->setCurrentIndex(1);
    addOptionField(tr("GPUs"), m_gpus);
    addOptionField(tr("Traffic"), m_traffic);
    addOptionField(tr("Hardware budget"), m_budget, 1);
    m_list->setAccessibleName(tr("Designs"));
    m_list->setHeaderLabels({tr("Design"), tr("Cost"), tr("Time"), {}});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_plot);
    splitter->addWidget(m_list);
    splitter->setSizes({820, 520});
    setResultView(splitter);
    connect(m_plot, &PlotView::pointClicked, this, [this](int series, int index) {
        openDesign(series == 0 ? std::size_t(index) : m_result.paretoFront[std::size_t(index)]);
    });
    connect(m_list, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) { openDesign(std::size_t(index.row())); });
}

void SearchPage::runStudy()
{
    const sim::SearchRequest request{m_gpus->value(), getSelectedWorkload(*m_traffic, document().plan()),
                                     m_budget->value() > 0 ? std::optional(Money{m_budget->value()}) : std::nullopt};
    worker().start(
        [analysis = document().analysis(), library = document().library(), request](const ProgressReporter &progress) {
            return sim::searchDesigns(*analysis, library, request, {progress});
        },
        [this](Result<sim::SearchResult> result) {
            result ? showResult(std::move(*result)) : setStatus(result.error());
        });
}

void SearchPage::clearResult()
{
    m_plot->setPlot({});
    m_list->clear();
}

void SearchPage::showResult(sim::SearchResult result)
{
    m_result = std::move(result);
    PlotSeries validDesigns{.name = tr("Valid designs"), .type = PlotSeries::SeriesType::Points, .style = -1};
    PlotSeries front{.name = tr("Pareto front"), .type = PlotSeries::SeriesType::MarkedLine};
    for (std::size_t index = 0; const sim::Trial &design : m_result.designs) {
        const QString ranking = m_result.describeParetoStatus(index++);
        for (PlotSeries *series : {&validDesigns, &front})
            if (series == &validDesigns || !ranking.isEmpty()) {
                series->points.append({design.bom.cost.value, design.result->time.value});
                series->labels << design.label;
            }
        auto *item = new QTreeWidgetItem(m_list, {design.label, toDisplayString(design.bom.cost, design.bom.currency),
                                                  toDisplayString(design.result->time), ranking});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    const sim::RunResult &first = *m_result.designs.front().result;
    m_plot->setPlot({createCostAxis(m_result.designs),
                     PlotAxis::createTimeAxis(first.training ? tr("Step time") : tr("Time"), PlotAxis::Scale::Tight),
                     {validDesigns, front}});
    setStatus(tr("For %1, %2 of %3 designs are feasible within the budget. The cheapest that is not significantly "
                 "slower than the fastest is %4. Click a point to open it as a scenario.")
                  .arg(first.workload, toDisplayString(double(m_result.designs.size())),
                       toDisplayString(m_result.triedCount),
                       std::ranges::find_if(m_result.designs, [&](const sim::Trial &trial) {
                           return sim::isTie(*trial.result, *m_result.designs[m_result.paretoFront.back()].result);
                       })->label));
}

void SearchPage::openDesign(std::size_t design)
{
    if (openTrial(document(), m_result.designs[design], this))
        Q_EMIT canvasRequested();
}

} // namespace railyard
