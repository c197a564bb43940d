#pragma once

#include "sim/studies/scenario_comparison.h"
#include "views/common/worker.h"

#include <QTimer>

namespace railyard {

class Document;

/// Holds the comparison of the document's scenarios and, while active, recomputes it after each change.
class ComparisonController final : public QObject {
    Q_OBJECT

public:
    explicit ComparisonController(Document &document, QObject *parent = nullptr);

    /// Null until the first comparison is ready. A stale comparison remains until it is replaced.
    std::shared_ptr<const sim::ScenarioComparison> comparison() const { return m_comparison; }
    bool isStale() const { return m_isStale; }
    Worker &worker() { return m_worker; }

    void setActive(bool isActive);
    void recompute();

Q_SIGNALS:
    void changed();

private:
    void syncWithPlan();
    void invalidate();
    void publishComparison(std::vector<sim::ScenarioEvaluation> columns);

    Document &m_document;
    Worker m_worker;
    QTimer m_debounceTimer;
    Plan m_lastBaseline; ///< The baseline at the last syncWithPlan().
    std::shared_ptr<const sim::ScenarioComparison> m_comparison;
    bool m_isStale = true;
    bool m_isActive = false;
};

} // namespace railyard
