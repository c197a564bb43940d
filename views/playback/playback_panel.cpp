#include "views/playback/playback_panel.h"

#include "views/canvas/canvas.h"
#include "views/charts/plot_view.h"
#include "views/common/widgets.h"
#include "views/playback/export_button.h"
#include "views/playback/heat_map.h"
#include "views/playback/link_panel.h"
#include "views/playback/playback_controls.h"
#include "views/playback/rank_timeline.h"
#include "views/playback/run_plots.h"
#include "views/playback/split_canvas_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace railyard {
namespace {

QComboBox *createCompactComboBox(const QString &name, int minCharacters)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(minCharacters);
    return box;
}

/// Shows one chart at a time, so that it has enough space.
QWidget *createRunChartView(Playback &playback, QComboBox *choice)
{
    static constexpr std::array plotBuilders{buildBandwidthPlot, buildCompletionPlot, buildLinkLoadPlot,
                                             buildFabricLoadPlot};
    choice->addItems({Tr::tr("Bus bandwidth vs message size"), Tr::tr("Flow completion times"),
                      Tr::tr("Link utilisation"), Tr::tr("Utilisation over time")});
    auto *view = new PlotView;
    const auto hasTimeAxis = [choice] {
        return plotBuilders[std::size_t(choice->currentIndex())] == buildFabricLoadPlot;
    };
    const auto updateMarker = [=, &playback] {
        view->setMarker(hasTimeAxis() ? std::optional(playback.time().value) : std::nullopt);
    };
    const auto updatePlot = [=, &playback] {
        view->setPlot(plotBuilders[std::size_t(choice->currentIndex())](playback.runs()));
        updateMarker();
    };
    QObject::connect(choice, &QComboBox::currentIndexChanged, view, updatePlot);
    QObject::connect(&playback, &Playback::runsChanged, view, [=] {
        updatePlot();
        if (!view->plot().series.empty() || !view->isEnabled())
            return;
        choice->setCurrentIndex(choice->count() - 1);
    });
    QObject::connect(&playback, &Playback::timeChanged, view, updateMarker);
    QObject::connect(view, &PlotView::xClicked, view,
                     [=, &playback](double time) { hasTimeAxis() ? playback.seek({time}) : void(); });
    return view;
}

} // namespace

PlaybackPanel::PlaybackPanel(Canvas &canvas)
    : m_document(canvas.document()), m_canvasView(new SplitCanvasView(canvas, m_playback)),
      m_comparisonChoice(createCompactComboBox(tr("Compare with"), 17)),
      m_overlayChoice(createCompactComboBox(tr("Overlay"), 11)), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_message(createLabel({}, TextStyle::Muted))
{
    auto *tools = new QStackedWidget;
    const auto addPage = [&](const QString &title, QWidget *page, QWidget *pageTools) {
        m_tabs->addTab(title);
        m_pages->addWidget(page);
        tools->addWidget(pageTools);
    };
    QWidget *timelineTools = nullptr;
    QWidget *timeline = createTimeline(timelineTools);
    addPage(tr("Ranks"), timeline, timelineTools);
    auto *heat = new QSplitter;
    auto *spots = new HotSpotList(m_playback);
    heat->addWidget(new HeatMap(m_playback));
    heat->addWidget(spots);
    heat->setSizes({600, 360});
    addPage(tr("Hot spots"), heat, new QWidget);
    addPage(tr("Flows"), new LinkPanel(m_playback), new QWidget);
    QComboBox *chart = createCompactComboBox(tr("Chart"), 22);
    auto *chartTools = new QWidget;
    auto *chartRow = new QHBoxLayout(chartTools);
    chartRow->setContentsMargins({});
    chartRow->addWidget(chart, 0, Qt::AlignLeft);
    addPage(tr("Charts"), createRunChartView(m_playback, chart), chartTools);
    m_message->setObjectName("playback-message");
    m_message->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(m_message);
    m_tabs->setDrawBase(false);
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *bar = new PlaybackControls(m_playback);
    addActions(bar->actions());
    m_canvasView->addActions(bar->actions());
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 3, 4, 0);
    layout->setVerticalSpacing(0);
    auto *top = new QHBoxLayout;
    top->addWidget(bar, 1);
    top->addWidget(createOptionRow());
    layout->addLayout(top, 0, 0, 1, 3);
    layout->addWidget(m_tabs, 1, 0);
    layout->addWidget(tools, 1, 1);
    layout->addWidget(createProgressBar(m_worker), 1, 2);
    layout->addWidget(m_pages, 2, 0, 1, 3);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(2, 1);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(120); // Debounces consecutive undo steps.
    connect(&m_debounceTimer, &QTimer::timeout, this, &PlaybackPanel::startSimulation);
    connect(m_tabs, &QTabBar::currentChanged, this, [this, tools](int index) {
        tools->setCurrentIndex(index);
        setStatus(m_message->text());
    });
    connect(spots, &HotSpotList::hotSpotActivated, m_canvasView, &SplitCanvasView::revealFocus);
    connect(&m_playback, &Playback::focusChanged, this, [this, &canvas] {
        if (m_playback.focus().link && m_canvasView->isAncestorOf(canvas.window()->focusWidget()))
            showPage(Page::Links);
    });
    connect(&m_worker, &Worker::runningChanged, this, [this](bool isRunning) {
        setStatus(isRunning ? tr("Running…") : tr("Stopped. Change the workload or the plan, or press F5."));
    });
    connect(&m_document, &Document::changed, this, &PlaybackPanel::syncWithPlan);
    connect(&m_document, &Document::replaced, this, [this] { setComparisonTarget({}); });
    populateComparisonChoice();
}

QWidget *PlaybackPanel::createOptionRow()
{
    connect(m_comparisonChoice, &QComboBox::activated, this, [this] {
        const QPoint data = m_comparisonChoice->currentData().toPoint();
        setComparisonTarget({sim::ComparisonTarget::Kind(data.x()), ScenarioId(data.y())});
    });
    connect(m_overlayChoice, &QComboBox::activated, this, [this](int index) {
        m_playback.setOverlay(index > 0 ? std::optional(std::size_t(index - 1)) : std::nullopt);
    });
    auto *container = new QWidget;
    auto *row = new QHBoxLayout(container);
    row->setContentsMargins({});
    row->addWidget(m_overlayChoice);
    row->addWidget(m_comparisonChoice);
    row->addWidget(createExportButton(m_playback, *m_canvasView));
    return container;
}

QWidget *PlaybackPanel::createTimeline(QWidget *&tools)
{
    auto *timeline = new RankTimeline(m_playback);
    QComboBox *groupingBox = createCompactComboBox(tr("Group by"), 8);
    groupingBox->addItems({tr("By server"), tr("By rail"), tr("By job"), tr("By rank")});
    connect(groupingBox, &QComboBox::currentIndexChanged, timeline,
            [timeline](int index) { timeline->setGrouping(RankTimeline::Grouping(index)); });
    tools = new QWidget;
    auto *row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->addWidget(groupingBox);
    row->addWidget(createActivityLegend(), 1);
    return timeline;
}

void PlaybackPanel::showPage(Page page)
{
    m_tabs->setCurrentIndex(int(page));
}

void PlaybackPanel::setStatus(const QString &message)
{
    m_message->setText(message);
    m_pages->setCurrentIndex(message.isEmpty() ? m_tabs->currentIndex() : m_pages->indexOf(m_message));
}

void PlaybackPanel::populateComparisonChoice()
{
    using enum sim::ComparisonTarget::Kind;
    const Review &review = *m_document.baseline().header.review;
    m_comparisonChoice->clear();
    m_comparisonChoice->addItem(tr("No comparison"), QPoint(int(None), 0));
    m_comparisonChoice->addItem(tr("vs the other transport"), QPoint(int(OtherProtocol), 0));
    for (const ScenarioId id : review.ids())
        if (id != m_document.scenario())
            m_comparisonChoice->addItem(tr("vs %1").arg(review.getScenarioName(id)), QPoint(int(Scenario), int(id)));
    const int index =
        m_comparisonChoice->findData(QPoint(int(m_comparisonTarget.kind), int(m_comparisonTarget.scenario)));
    m_comparisonChoice->setCurrentIndex(std::max(0, index));
    m_comparisonTarget = index < 0 ? sim::ComparisonTarget() : m_comparisonTarget;
}

void PlaybackPanel::setComparisonTarget(sim::ComparisonTarget target)
{
    if (std::exchange(m_comparisonTarget, target) != target)
        invalidateRuns();
    populateComparisonChoice();
}

void PlaybackPanel::syncWithPlan()
{
    const sim::ComparisonTarget before = m_comparisonTarget;
    populateComparisonChoice();
    const Plan earlier = std::exchange(m_baseline, m_document.baseline());
    const bool hasTargetChanged =
        m_comparisonTarget != before || (m_comparisonTarget.kind == sim::ComparisonTarget::Kind::Scenario &&
                                         (hasScenarioChanges(earlier, m_baseline) ||
                                          !m_baseline.header.review->hasSameScenariosAs(*earlier.header.review)));
    if (!m_simulatedAnalysis || hasTargetChanged || !m_simulatedAnalysis->sharesFindingsWith(*m_document.analysis()) ||
        !m_simulatedAnalysis->sharesLinksWith(*m_document.analysis()) ||
        m_simulatedAnalysis->plan().header.workloadOptions != m_document.plan().header.workloadOptions)
        invalidateRuns();
}

void PlaybackPanel::invalidateRuns()
{
    m_simulatedAnalysis = nullptr;
    m_worker.cancel();
    if (!m_playback.runs().empty())
        m_playback.setRuns({});
    setStatus(tr("Running…"));
    if (isVisible())
        m_debounceTimer.start();
}

void PlaybackPanel::startSimulation()
{
    m_debounceTimer.stop();
    m_simulatedAnalysis = m_document.analysis();
    m_worker.start(
        [request = sim::PlaybackRequest{m_document.baseline(), m_document.scenario(), m_simulatedAnalysis,
                                        m_comparisonTarget},
         library = m_document.library()](const ProgressReporter &progress) {
            return sim::simulatePlaybackRuns(request, library, {progress});
        },
        [this](const Result<std::vector<sim::PlaybackRunPtr>> &runs) { showRuns(runs); });
}

void PlaybackPanel::showRuns(const Result<std::vector<sim::PlaybackRunPtr>> &runs)
{
    setStatus(runs ? QString() : runs.error());
    m_playback.setRuns(runs.value_or(std::vector<sim::PlaybackRunPtr>()));
    m_overlayChoice->clear();
    m_overlayChoice->addItem(tr("No overlay"));
    if (runs)
        for (const sim::CollectiveOverlay &overlay : runs->front()->trace().overlays)
            m_overlayChoice->addItem(overlay.name);
    m_overlayChoice->setVisible(m_overlayChoice->count() > 1);
    // A frame at time 0 would show an idle fabric.
    if (std::exchange(m_playsWhenReady, false))
        m_playback.setPlaying(true);
    else if (runs && !runs->front()->summary.hotSpots().empty())
        m_playback.seek((runs->front()->summary.hotSpots()[0].start + runs->front()->summary.hotSpots()[0].end) * 0.5);
}

void PlaybackPanel::playWhenReady()
{
    m_playback.seek({});
    m_playback.setPlaying(true);
    m_playsWhenReady = m_playback.runs().empty();
    if (m_playsWhenReady && !m_worker.isRunning())
        startSimulation();
}

void PlaybackPanel::showEvent(QShowEvent *)
{
    m_canvasView->setLive(true);
    if (!m_simulatedAnalysis)
        m_debounceTimer.start();
}

void PlaybackPanel::hideEvent(QHideEvent *)
{
    m_playback.setPlaying(false);
    m_canvasView->setLive(false);
}

} // namespace railyard
