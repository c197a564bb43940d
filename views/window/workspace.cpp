#include "views/window/workspace.h"

#include "views/as_built/as_built_panel.h"
#include "views/compare/compare_view.h"
#include "views/export/review_pdf.h"
#include "views/inspector/inspector.h"
#include "views/palette/palette.h"
#include "views/parts/part_update_bar.h"
#include "views/playback/playback_panel.h"
#include "views/playback/split_canvas_view.h"
#include "views/problems/problems_panel.h"
#include "views/racks/racks_view.h"
#include "views/readiness/readiness_panel.h"
#include "views/scenarios/scenario_banner.h"
#include "views/simulate/simulate_panel.h"
#include "views/tables/bom_table.h"
#include "views/tables/cables_table.h"
#include "views/tables/devices_table.h"
#include "views/window/status_line.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace railyard {
namespace {

/// The widget at `stretchIndex` takes any space that the window gains.
QSplitter *createSplitter(const char *name, Qt::Orientation orientation, const QList<QWidget *> &widgets,
                          int stretchIndex, const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget *widget : widgets)
        splitter->addWidget(widget);
    splitter->setStretchFactor(stretchIndex, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

Workspace::Workspace(Document &document, QWidget *parent)
    : QWidget(parent), m_canvas(new Canvas(document)), m_racks(new RacksView(document)),
      m_rackPanel(m_racks->createSidePanel()), m_centre(new QStackedWidget), m_palette(new Palette(document)),
      m_inspector(new Inspector(*m_canvas)), m_simulate(new SimulatePanel(document)),
      m_playback(new PlaybackPanel(*m_canvas)), m_asBuilt(new AsBuiltPanel(*m_canvas, m_racks->focus())),
      m_tabs(createTabs(document)), m_compare(new CompareView(document)), m_pages(new QStackedWidget),
      m_bannerContainer(new QWidget)
{
    m_centre->addWidget(m_playback->canvasView());
    m_centre->addWidget(m_racks);
    QSplitter *upper = createSplitter("palette", Qt::Horizontal, {m_palette, m_centre}, 1, {210, 800});
    m_rows = createSplitter("tables", Qt::Vertical, {upper, m_tabs}, 0, {490, 170});
    auto *planPage = new QWidget;
    auto *layout = new QVBoxLayout(planPage);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new PartUpdateBar(document));
    auto *bannerLayout = new QVBoxLayout(m_bannerContainer);
    bannerLayout->setContentsMargins({});
    bannerLayout->addWidget(new ScenarioBanner(*m_canvas));
    layout->addWidget(m_bannerContainer);
    layout->addWidget(createSplitter("panels", Qt::Horizontal, {m_rows, m_inspector, m_rackPanel, m_simulate}, 0,
                                     {1000, 340, 280, 460}),
                      1);

    m_pages->addWidget(planPage);
    m_pages->addWidget(m_compare);
    auto *rootLayout = new QVBoxLayout(this);
    rootLayout->setContentsMargins({});
    rootLayout->addWidget(m_pages);

    connect(m_compare, &CompareView::reviewExportRequested, this,
            [this, &document] { askAndExportReview(document, m_compare); });
    connect(m_compare, &CompareView::canvasRequested, this, [this] { setMode(Mode::Design); });
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    installEditErrorOverlay(m_centre, document);
    connect(m_palette, &Palette::partActivated, this, [this](const PaletteItem &item) { insertPart(*m_canvas, item); });
    connect(m_canvas, &Canvas::deviceActivated, this, &Workspace::renameSelection);
    connect(m_simulate, &SimulatePanel::runPressed, m_playback, &PlaybackPanel::playWhenReady);
    connect(m_simulate, &SimulatePanel::comparisonPlaybackRequested, m_playback,
            [this] { m_playback->setComparisonTarget({sim::ComparisonTarget::Kind::OtherProtocol}); });
    setMode(Mode::Design);
}

void Workspace::addPanelActions(QMenu &menu)
{
    for (int index = 0; index < m_tabs->count(); ++index)
        menu.addAction(m_tabs->tabText(index), QKeySequence(QString("Alt+%1").arg(index + 1)), this, [this, index] {
            setMode(m_mode == Mode::Compare ? Mode::Design : m_mode);
            m_tabs->setCurrentIndex(index);
            for (QAbstractItemView *list : m_tabs->currentWidget()->findChildren<QAbstractItemView *>())
                if (list->isVisible() && list->focusPolicy() != Qt::NoFocus)
                    return list->setFocus();
            m_tabs->setFocus();
        });
}

QTabWidget *Workspace::createTabs(Document &document)
{
    auto *tabs = new QTabWidget;
    tabs->setMinimumWidth(720); // Overrides the minimum of the widest page, which would apply even while it is hidden.
    tabs->addTab(new ProblemsPanel(document), tr("Problems"));
    auto *readiness = new ReadinessPanel(document);
    tabs->addTab(readiness, tr("Readiness"));
    connect(readiness, &ReadinessPanel::faultCountChanged, tabs, [tabs, readiness](int topicCount) {
        tabs->setTabText(tabs->indexOf(readiness),
                         topicCount > 0 ? tr("Readiness (%L1)").arg(topicCount) : tr("Readiness"));
    });
    tabs->addTab(new DevicesTable(document), tr("Devices"));
    tabs->addTab(new CablesTable(document), tr("Cables"));
    tabs->addTab(new BomTable(document), tr("BOM"));
    tabs->addTab(m_asBuilt, tr("As built"));
    connect(m_asBuilt, &AsBuiltPanel::showRequested, tabs, [this, tabs] {
        setMode(m_mode == Mode::Racks ? m_mode : Mode::Design);
        tabs->setCurrentWidget(m_asBuilt);
    });
    tabs->addTab(m_playback, tr("Timeline"));
    connect(&document, &Document::changed, tabs, [&document, tabs] {
        const int openCount = document.analysis()->countOpenFindings(Severity::Error) +
                              document.analysis()->countOpenFindings(Severity::Warning);
        tabs->setTabText(0, openCount > 0 ? tr("Problems (%L1)").arg(openCount) : tr("Problems"));
    });
    return tabs;
}

void Workspace::setMode(Mode mode)
{
    // A playback needs more space below the canvas than the tables do, so each keeps its own splitter sizes.
    if ((std::exchange(m_mode, mode) == Mode::Simulate) != (mode == Mode::Simulate))
        m_rows->setSizes(std::exchange(m_otherRowSizes, m_rows->sizes()));
    m_pages->setCurrentIndex(int(mode == Mode::Compare));
    m_compare->setPresentationMode(m_isPresentationMode);
    m_tabs->setVisible(!m_isPresentationMode || mode == Mode::Simulate);
    m_tabs->tabBar()->setVisible(!m_isPresentationMode);
    m_bannerContainer->setVisible(!m_isPresentationMode ||
                                  mode != Mode::Simulate); // A run's caption names its scenario.
    m_palette->setVisible(mode == Mode::Design && !m_isPresentationMode);
    m_centre->setCurrentIndex(int(mode == Mode::Racks));
    // A hidden page would otherwise set the minimum width of the others.
    m_racks->setSizePolicy(mode == Mode::Racks ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_rackPanel->setVisible(mode == Mode::Racks && !m_isPresentationMode);
    m_inspector->setVisible(mode == Mode::Design && !m_isPresentationMode);
    m_simulate->setVisible(mode == Mode::Simulate && !m_isPresentationMode);
    if (mode == Mode::Simulate)
        m_tabs->setCurrentWidget(m_playback);
    else if (m_tabs->currentWidget() == m_playback)
        m_tabs->setCurrentIndex(0);
    Q_EMIT modeChanged(mode);
}

void Workspace::setPresentationMode(bool isPresentationMode)
{
    m_isPresentationMode = isPresentationMode;
    setMode(m_mode);
}

void Workspace::showSlide(const Slide &slide)
{
    if (slide.kind == SlideKind::Comparison || slide.kind == SlideKind::Recommendation) {
        m_compare->showPage(slide.kind == SlideKind::Comparison ? CompareView::Page::Comparison
                                                                : CompareView::Page::Recommendation);
        return setMode(Mode::Compare);
    }
    setMode(slide.kind == SlideKind::Playback ? Mode::Simulate
            : slide.kind == SlideKind::Racks  ? Mode::Racks
                                              : Mode::Design);
    if (slide.kind == SlideKind::Playback) {
        m_playback->setComparisonTarget(
            slide.comparedScenario
                ? sim::ComparisonTarget{sim::ComparisonTarget::Kind::Scenario, *slide.comparedScenario}
                : sim::ComparisonTarget());
        m_playback->playWhenReady();
    }
    m_canvas->setFocus();
    m_canvas->document().select({});
    const std::vector<SavedView> &views = m_canvas->document().plan().header.views;
    if (const auto view = std::ranges::find(views, slide.view, &SavedView::name); view != views.end())
        return m_canvas->showView(*view);
    m_canvas->setOptions({});
    m_canvas->fitToView();
}

Slide Workspace::captureSlide() const
{
    Slide slide{.scenario = m_canvas->document().scenario()};
    if (m_mode == Mode::Compare)
        slide.kind =
            m_compare->page() == CompareView::Page::Recommendation ? SlideKind::Recommendation : SlideKind::Comparison;
    else if (m_mode != Mode::Design)
        slide.kind = m_mode == Mode::Racks ? SlideKind::Racks : SlideKind::Playback;
    if (slide.kind == SlideKind::Playback &&
        m_playback->comparisonTarget().kind == sim::ComparisonTarget::Kind::Scenario)
        slide.comparedScenario = m_playback->comparisonTarget().scenario;
    return slide;
}

void Workspace::renameSelection()
{
    if (!m_inspector->isVisible())
        setMode(Mode::Design);
    m_inspector->editName();
}

void Workspace::runSimulation()
{
    setMode(Mode::Simulate);
    m_simulate->runSimulation();
    m_playback->playWhenReady();
}

} // namespace railyard
