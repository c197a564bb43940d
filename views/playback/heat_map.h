#pragma once

#include "views/playback/time_rows.h"

#include <QTreeWidget>

namespace railyard {

/// Links against time, the most congested first. Links with the same time series share a row.
class HeatMap final : public TimeRows {
    Q_OBJECT

public:
    explicit HeatMap(Playback &playback);

private:
    struct Row {
        std::size_t side = 0;
        const sim::SeriesLinkGroup *group = nullptr;
    };

    void rebuildRows();
    const sim::Trace &getTrace(const Row &row) const { return playback().runs()[row.side]->trace(); }

    int rowCount() const override { return int(m_rows.size()); }
    Label getRowLabel(int row) const override;
    void paintRow(QPainter &painter, const QRectF &lane, int row) const override;
    QString formatToolTipAt(int row, Seconds time) const override;
    void focusRow(int row) override;

    std::vector<Row> m_rows;
};

/// Selecting a hot spot jumps to its link and time.
class HotSpotList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit HotSpotList(Playback &playback);

Q_SIGNALS:
    void hotSpotActivated();
};

/// Describes the state of `link` at `time`.
QString describeLinkState(const sim::Trace &trace, sim::DirectedLink link, Seconds time);

} // namespace railyard
