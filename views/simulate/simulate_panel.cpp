#include "views/simulate/simulate_panel.h"

#include "views/common/document.h"
#include "views/common/worker.h"
#include "views/simulate/comparison_view.h"
#include "views/simulate/options_dialog.h"
#include "views/simulate/result_card.h"
#include "views/simulate/result_tables.h"
#include "views/simulate/run_controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace railyard {

SimulatePanel::SimulatePanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_runButton(new QPushButton),
      m_controls(new RunControls(m_runButton, this)), m_progress(new QProgressBar(this)),
      m_staleNotice(createParagraph(this, 1, QFont::DemiBold)), m_view(new ComparisonView), m_worker(new Worker(this))
{
    m_runButton->setObjectName("run");
    m_runButton->setDefault(true);
    m_staleNotice->setObjectName("stale");
    m_staleNotice->setText(tr("These results are out of date. Press Run."));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    QSizePolicy retainSizePolicy = m_progress->sizePolicy();
    retainSizePolicy.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(retainSizePolicy);
    auto *scroll = new QScrollArea(this);
    scroll->setWidget(m_view);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 4, 6);
    m_controls->setContentsMargins(0, 0, 6, 0);
    m_view->setContentsMargins(0, 0, 6, 0); // Clear of the scroll bar.
    layout->setSpacing(3);
    layout->addWidget(m_controls);
    layout->addWidget(m_progress);
    layout->addWidget(m_staleNotice);
    layout->addWidget(scroll, 1);
    setMinimumWidth(400);

    m_rerunTimer.setSingleShot(true);
    m_rerunTimer.setInterval(120); // Debounces consecutive undo steps.
    connect(&m_rerunTimer, &QTimer::timeout, this, &SimulatePanel::runSimulation);
    connect(m_runButton, &QPushButton::clicked, this, [this] {
        if (isRunning())
            return cancelSimulation();
        runSimulation();
        Q_EMIT runPressed();
    });
    connect(m_controls, &RunControls::edited, this, &SimulatePanel::saveWorkload);
    connect(m_controls, &RunControls::moreRequested, this, &SimulatePanel::editOptions);
    connect(m_view, &ComparisonView::forwardingTablesRequested, this,
            [this] { showForwardingTables(this, m_document.analysis(), m_document.selection().devices); });
    connect(m_view, &ComparisonView::bottleneckRequested, this, &SimulatePanel::revealBottleneck);
    connect(m_worker, &Worker::progressChanged, this,
            [this](double fraction) { m_progress->setValue(int(100 * fraction)); });
    connect(&document, &Document::changed, this, &SimulatePanel::syncWithPlan);
    connect(&document, &Document::replaced, this, &SimulatePanel::clearResults);
    syncWithPlan();
    updateState();
}

void SimulatePanel::saveWorkload(const Options &options)
{
    m_document.editPlan(tr("Change the workload"), [&](Plan &plan) -> Result<void> {
        plan.header.workloadOptions = options;
        return {};
    });
}

void SimulatePanel::editOptions()
{
    auto *dialog = new OptionsDialog(*m_document.analysis(), m_document.plan().header.workloadOptions, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { saveWorkload(dialog->options()); });
    dialog->open();
}

void SimulatePanel::runSimulation()
{
    stopWorker();
    m_runningAnalysis = m_document.analysis();
    m_progress->setValue(0);
    m_worker->start([analysis = m_runningAnalysis](
                        const ProgressReporter &progress) { return compareTransports(analysis, progress); },
                    [this](TransportComparisonPtr comparison) { handleResult(std::move(comparison)); });
    updateState();
}

void SimulatePanel::cancelSimulation()
{
    stopWorker();
    updateState();
}

void SimulatePanel::stopWorker()
{
    m_rerunTimer.stop();
    m_worker->cancel();
    m_runningAnalysis = nullptr;
}

void SimulatePanel::handleResult(std::shared_ptr<const TransportComparison> comparison)
{
    m_comparison = std::move(comparison);
    m_runningAnalysis = nullptr;
    m_isStale = false;
    m_view->showComparison(m_comparison);
    updateState();
}

void SimulatePanel::syncWithPlan()
{
    const AnalysisPtr simulatedAnalysis =
        m_runningAnalysis || !m_comparison ? m_runningAnalysis : m_comparison->analysis;
    const Options &workload = m_document.plan().header.workloadOptions;
    m_controls->showOptions(workload);
    if (simulatedAnalysis && !(simulatedAnalysis->sharesFindingsWith(*m_document.analysis()) &&
                               simulatedAnalysis->plan().header.workloadOptions == workload))
        invalidateResults();
}

void SimulatePanel::invalidateResults()
{
    if (!m_comparison && !isRunning() && !m_rerunTimer.isActive())
        return;
    stopWorker();
    m_isStale = true;
    if (isVisible())
        m_rerunTimer.start();
    updateState();
}

void SimulatePanel::clearResults()
{
    stopWorker();
    m_comparison = nullptr;
    m_isStale = true;
    m_view->showComparison(nullptr);
    updateState();
}

void SimulatePanel::showEvent(QShowEvent *event)
{
    if (m_isStale && !isRunning())
        runSimulation();
    QWidget::showEvent(event);
}

void SimulatePanel::updateState()
{
    m_runButton->setText(isRunning() ? tr("Cancel") : tr("Run"));
    m_progress->setVisible(isRunning());
    m_view->setEnabled(!m_isStale || !m_comparison);
    m_staleNotice->setVisible(m_isStale && m_comparison && !isRunning() && !m_rerunTimer.isActive());
}

void SimulatePanel::revealBottleneck(std::size_t side)
{
    Selection selection;
    for (const int index : m_comparison->sides[side]->bottleneck.planLinks)
        for (const CableLeg &leg : m_comparison->analysis->links()[index].legs)
            selection.cables.insert(leg.cable);
    if (side > 0)
        Q_EMIT comparisonPlaybackRequested();
    m_document.revealSelection(std::move(selection));
}

} // namespace railyard
