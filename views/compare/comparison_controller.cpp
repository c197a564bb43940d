#include "views/compare/comparison_controller.h"

#include "views/common/document.h"

namespace railyard {

ComparisonController::ComparisonController(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(120); // Debounces consecutive undo steps.
    connect(&m_debounceTimer, &QTimer::timeout, this, &ComparisonController::recompute);
    connect(&document, &Document::changed, this, &ComparisonController::syncWithPlan);
    connect(&document, &Document::replaced, this, [this] {
        m_comparison = nullptr;
        invalidate();
    });
}

void ComparisonController::setActive(bool isActive)
{
    m_isActive = isActive;
    if (isActive && m_isStale && !m_worker.isRunning())
        recompute();
}

void ComparisonController::syncWithPlan()
{
    const Plan before = std::exchange(m_lastBaseline, m_document.baseline());
    const Review &review = *m_lastBaseline.header.review;
    if (hasScenarioChanges(before, m_lastBaseline) || !review.hasSameScenariosAs(*before.header.review) ||
        m_lastBaseline.header.documents->pricing != before.header.documents->pricing) {
        invalidate();
    } else if (review.assumptions != before.header.review->assumptions && !m_isStale) {
        publishComparison(m_comparison->columns);
    }
}

void ComparisonController::invalidate()
{
    m_isStale = true;
    m_worker.cancel();
    if (m_isActive)
        m_debounceTimer.start();
    Q_EMIT changed();
}

void ComparisonController::recompute()
{
    m_debounceTimer.stop();
    m_worker.start(
        [baseline = m_document.baseline(), library = m_document.library()](const ProgressReporter &progress) {
            return sim::evaluateScenarios(baseline, library, {}, {progress});
        },
        [this](std::vector<sim::ScenarioEvaluation> columns) { publishComparison(std::move(columns)); });
}

void ComparisonController::publishComparison(std::vector<sim::ScenarioEvaluation> columns)
{
    m_comparison = std::make_shared<const sim::ScenarioComparison>(
        sim::ScenarioComparison{std::move(columns), Assumptions::fromPlan(m_document.baseline()).value()});
    m_isStale = false;
    Q_EMIT changed();
}

} // namespace railyard
