#pragma once

#include "model/as_built/as_built_diff.h"
#include "model/plan/review.h"
#include "views/common/worker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace railyard {

class Canvas;
class Document;
class RackFocus;
class TablePreview;

/// The punch list of a built fabric against the active plan. It updates after every edit, and marks the canvas and the
/// racks.
class AsBuiltPanel final : public QWidget {
    Q_OBJECT

public:
    AsBuiltPanel(Canvas &canvas, RackFocus &racks, QWidget *parent = nullptr);

    void askAndCompare();
    void compareWith(const QStringList &paths);
    /// Null while there is nothing to compare with, or the diff is being recomputed after an edit.
    const std::shared_ptr<const AsBuiltDiff> &diff() const { return m_diff; }

Q_SIGNALS:
    /// Emitted when the user has requested a comparison, so that the panel is shown.
    void showRequested();

private:
    void clear();
    void recomputeDiff();
    void showDiff(std::shared_ptr<const AsBuiltDiff> diff);
    void markDifferences();
    void syncSelection();
    void adoptSelectedItems();
    void exportList();
    void simulateFaults();
    void showEmptyState(const QString &reason);

    Canvas &m_canvas;
    Document &m_document;
    RackFocus &m_racks;
    QLabel *m_summary;
    TablePreview *m_table;
    QPushButton *m_adoptButton;
    QList<QPushButton *> m_diffButtons;
    AnalysisPtr m_built;
    ScenarioId m_scenario{}; ///< The scenario that was built. No other scenario is compared with m_built.
    bool m_isMarking = false;
    DiscoveryScope m_discoveryScope = DiscoveryScope::Complete;
    QStringList m_importNotes;
    QStringList m_costs;
    std::shared_ptr<const AsBuiltDiff> m_diff;
    Worker m_worker;
};

} // namespace railyard
