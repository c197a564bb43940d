#pragma once

#include "views/compare/bar_charts.h"

#include <QWidget>

class QTableWidget;

namespace railyard {

/// Bars over a table with a column for each scenario.
class ComparisonPage final : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonPage(QWidget *parent = nullptr);

    /// Null empties the page.
    void showComparison(const sim::ScenarioComparison *comparison);

Q_SIGNALS:
    void scenarioActivated(railyard::ScenarioId id);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void updateLayout();

    QTableWidget *m_table;
    std::vector<BarChart> m_charts;
    std::vector<ScenarioId> m_ids;
};

} // namespace railyard
