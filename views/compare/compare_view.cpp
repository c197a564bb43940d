#include "views/compare/compare_view.h"

#include "sim/report/recommendation_text.h"
#include "views/common/widgets.h"
#include "views/compare/assumptions_form.h"
#include "views/compare/comparison_page.h"
#include "views/compare/failure_page.h"
#include "views/compare/recommendation_page.h"
#include "views/compare/search_page.h"
#include "views/compare/sweep_page.h"
#include "views/documents/quote_action.h"
#include "views/scenarios/scenario_actions.h"

#include <QBoxLayout>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace railyard {

CompareView::CompareView(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_controller(document), m_tabs(new QTabWidget),
      m_comparison(new ComparisonPage), m_recommendationPage(new RecommendationPage),
      m_assumptionsForm(new AssumptionsForm(document)), m_headline(createLabel({}, TextStyle::Title)),
      m_buttons(new QWidget)
{
    m_tabs->addTab(m_comparison, tr("Comparison"));
    m_tabs->addTab(m_recommendationPage, tr("Recommendation"));
    for (const auto &[study, title] : {std::pair<StudyPage *, QString>{new SweepPage(document), tr("Sweep")},
                                       {new FailurePage(document), tr("Failures")},
                                       {new SearchPage(document), tr("Search")}}) {
        m_tabs->addTab(study, title);
        connect(study, &StudyPage::canvasRequested, this, &CompareView::canvasRequested);
    }
    m_assumptionsForm->setFixedWidth(fontMetrics().height() * 23);
    m_tabs->setMinimumWidth(720); // The study pages request more, but also get the width of the assumptions form.
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createHeaderRow(), 0, 0, 1, 2);
    layout->addWidget(m_tabs, 1, 0);
    layout->addWidget(m_assumptionsForm, 1, 1);
    layout->setRowStretch(1, 1);

    connect(m_comparison, &ComparisonPage::scenarioActivated, this, [this](ScenarioId id) {
        if (openScenario(m_document, id, this))
            Q_EMIT canvasRequested();
    });
    connect(&m_controller, &ComparisonController::changed, this, &CompareView::syncWithController);
    connect(&m_controller.worker(), &Worker::runningChanged, this, &CompareView::updateState);
    connect(m_tabs, &QTabWidget::currentChanged, this, &CompareView::updateState);
}

QWidget *CompareView::createHeaderRow()
{
    m_headline->setObjectName("headline");
    m_equivalentDesignButton = createButton({}, [this] { createEquivalentDesign(m_document, this); });
    m_equivalentDesignButton->setObjectName("twin");
    m_equivalentDesignButton->setDefault(true);
    m_recomputeButton = createButton(tr("Compare again"), [this] { m_controller.recompute(); });
    auto *buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(m_equivalentDesignButton);
    buttons->addWidget(createButton(tr("Import a quote…"), [this] { askAndImportQuote(m_document, this); }));
    buttons->addWidget(createButton(tr("Review PDF…"), [this] { Q_EMIT reviewExportRequested(); }));
    auto *container = new QWidget;
    auto *row = new QHBoxLayout(container);
    row->setContentsMargins(14, 8, 10, 4);
    row->addWidget(m_headline, 1);
    row->addWidget(createProgressBar(m_controller.worker()));
    row->addWidget(m_recomputeButton);
    row->addWidget(m_buttons);
    return container;
}

CompareView::Page CompareView::page() const
{
    return Page(m_tabs->currentIndex());
}

void CompareView::showPage(Page page)
{
    m_tabs->setCurrentIndex(int(page));
}

void CompareView::setPresentationMode(bool isPresentationMode)
{
    m_isPresentationMode = isPresentationMode;
    m_headline->setFont(std::unique_ptr<QLabel>(createLabel({}, TextStyle::Title))->font()); // A slide has larger type.
    updateState();
}

void CompareView::syncWithController()
{
    if (std::exchange(m_displayedComparison, m_controller.comparison()) != m_controller.comparison()) {
        m_comparison->showComparison(m_displayedComparison.get());
        m_recommendationPage->showComparison(m_displayedComparison.get());
        m_recommendationHeadline =
            m_displayedComparison ? sim::formatRecommendation(sim::recommendScenario(*m_displayedComparison)).headline
                                  : QString();
    }
    if (isVisible())
        updateState();
}

void CompareView::updateState()
{
    const bool isStale = m_controller.isStale();
    const bool isBaselineOnly = m_document.baseline().header.review->scenarios.empty();
    const bool isRunning = m_controller.worker().isRunning();
    m_headline->setText(isStale && m_displayedComparison ? tr("Out of date: the plan has changed")
                        : isStale                        ? (isRunning ? tr("Comparing…") : QString())
                        : isBaselineOnly                 ? tr("Add a scenario to compare with this plan")
                        : m_isPresentationMode && page() == Page::Recommendation ? QString()
                                                                                 : m_recommendationHeadline);
    m_headline->parentWidget()->setVisible(!m_isPresentationMode || !m_headline->text().isEmpty());
    m_recomputeButton->setVisible(isStale && !isRunning);
    m_equivalentDesignButton->setText(getEquivalentDesignActionText(m_document));
    m_equivalentDesignButton->setVisible(
        !m_displayedComparison ||
        std::ranges::all_of(m_displayedComparison->columns, [&](const sim::ScenarioEvaluation &column) {
            return column.protocol == m_displayedComparison->columns[0].protocol;
        }));
    m_buttons->setVisible(!m_isPresentationMode);
    m_tabs->tabBar()->setVisible(!m_isPresentationMode);
    m_assumptionsForm->setVisible(!m_isPresentationMode && page() <= Page::Recommendation);
    for (QWidget *result : std::initializer_list<QWidget *>{m_comparison, m_recommendationPage}) {
        auto *opacityEffect = isStale ? new QGraphicsOpacityEffect : nullptr;
        if (opacityEffect)
            opacityEffect->setOpacity(0.4);
        result->setGraphicsEffect(opacityEffect);
    }
}

void CompareView::showEvent(QShowEvent *)
{
    m_controller.setActive(true);
    updateState();
}

void CompareView::hideEvent(QHideEvent *)
{
    m_controller.setActive(false);
}

} // namespace railyard
