#pragma once

#include "views/playback/time_rows.h"

namespace railyard {

/// The activity of each rank, below the critical path of its run.
class RankTimeline final : public TimeRows {
    Q_OBJECT

public:
    enum class Grouping : std::uint8_t { Server, Rail, Job, Rank };

    explicit RankTimeline(Playback &playback);

    void setGrouping(Grouping grouping);
    QStringList rowNames() const;
    QString formatToolTipAt(int row, Seconds time) const override;

private:
    struct Row {
        std::size_t side = 0;
        QString name;
        std::vector<sim::RankId> ranks; ///< Empty for the critical path.
        std::vector<int> tracks;        ///< Distinct track indices, in descending order of end time.
        bool hasStraggler = false;
    };

    void rebuildRows();
    void addRowsForSide(std::size_t side);
    void syncWithFocus();
    const sim::Trace &getTrace(const Row &row) const { return playback().runs()[row.side]->trace(); }
    void paintSpans(QPainter &painter, const QRectF &lane, const std::vector<sim::Span> &spans) const;
    void paintSpan(QPainter &painter, const QRectF &box, const sim::Span &span) const;

    int rowCount() const override { return int(m_rows.size()); }
    Label getRowLabel(int row) const override;
    void paintRow(QPainter &painter, const QRectF &lane, int row) const override;
    void focusRow(int row) override;

    Grouping m_grouping = Grouping::Server;
    std::vector<Row> m_rows;
    std::vector<std::vector<sim::Span>> m_criticalSpans; ///< By side.
};

/// Creates the legend of the timeline's colours and patterns.
QWidget *createActivityLegend();

} // namespace railyard
