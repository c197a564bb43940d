#pragma once

#include "views/simulate/transport_comparison.h"

#include <QWidget>

class QLabel;

namespace railyard {

/// Creates a word-wrapped plain-text label.
QLabel *createParagraph(QWidget *parent, double fontScale = 1, QFont::Weight weight = QFont::Normal);

/// One side of a comparison: its time, its headline metrics and its bottleneck.
class ResultCard final : public QWidget {
    Q_OBJECT

public:
    ResultCard(std::size_t side, QWidget *parent);

    void showResult(const QString &title, const sim::SimulationResult<sim::RunResult> &result);

Q_SIGNALS:
    void bottleneckRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::size_t m_side;
    QLabel *m_title;
    QLabel *m_time;
    QLabel *m_headlines;
    QLabel *m_qualifiers;
    QLabel *m_bottleneck;
    QLabel *m_link;
};

} // namespace railyard
