#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;

namespace railyard {

class Canvas;

/// Shows which scenario is on the canvas and how it differs from the baseline, marks the differences on the canvas, and
/// resolves conflicts. Hidden while the baseline is active.
class ScenarioBanner final : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioBanner(Canvas &canvas, QWidget *parent = nullptr);

private:
    void syncWithPlan();

    Canvas &m_canvas;
    QLabel *m_summary;
    QCheckBox *m_markChangesBox;
    QWidget *m_conflictRow;
    QLabel *m_conflicts;
    QWidget *m_outdatedRow;
    QLabel *m_outdatedReason;
    bool m_isMarking = false;
};

} // namespace railyard
