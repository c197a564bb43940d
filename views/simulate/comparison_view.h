#pragma once

#include "views/simulate/transport_comparison.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace railyard {

class PlotView;
class ResultCard;

/// The summary, the two results side by side, their plot, their metrics and their assumptions.
class ComparisonView final : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(QWidget *parent = nullptr);

    /// Shows `comparison`; null shows instructions for running one.
    void showComparison(const TransportComparisonPtr &comparison);

Q_SIGNALS:
    void bottleneckRequested(std::size_t side);
    void forwardingTablesRequested();

private:
    QLabel *m_summary;
    QLabel *m_hint;
    QWidget *m_results;
    std::array<ResultCard *, 2> m_cards;
    PlotView *m_chart;
    QLabel *m_metrics;
    QLabel *m_notes;
    QPushButton *m_sweepLink;
    TransportComparisonPtr m_comparison;
};

} // namespace railyard
