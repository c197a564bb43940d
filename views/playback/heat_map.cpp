#include "views/playback/heat_map.h"

#include "views/canvas/traffic_symbols.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QPainter>

namespace railyard {
namespace {

QString prefixWithSide(const Playback &playback, std::size_t side, const QString &text)
{
    return playback.runs().size() == 1 ? text : (side == 0 ? Tr::tr("Left: %1") : Tr::tr("Right: %1")).arg(text);
}

} // namespace

QString describeLinkState(const sim::Trace &trace, sim::DirectedLink link, Seconds time)
{
    const sim::LinkState state = trace.getSeries(link).at(time);
    QStringList fields{Tr::tr("%1% utilisation").arg(toDisplayString(100.0 * state.load))};
    if (state.queueBytes > 0)
        fields << Tr::tr("%1 queued").arg(toDisplayString(Bytes{std::llround(state.queueBytes)}));
    if (state.pauseFraction > 0)
        fields << (trace.usesCredits ? Tr::tr("credit-stalled %1% of the time") : Tr::tr("paused %1% of the time"))
                      .arg(toDisplayString(100.0 * state.pauseFraction));
    if (state.markRate > 0)
        fields << Tr::tr("%1 ECN marks per second").arg(toDisplayString(state.markRate));
    if (state.dropRate > 0)
        fields << Tr::tr("%1 drops per second").arg(toDisplayString(state.dropRate));
    if (state.speedFactor < 1)
        fields << Tr::tr("at %1% of its nominal speed").arg(toDisplayString(100.0 * state.speedFactor));
    return fields.join(", ");
}

HeatMap::HeatMap(Playback &playback) : TimeRows(playback)
{
    setAccessibleName(tr("Heat map"));
    connect(&playback, &Playback::runsChanged, this, &HeatMap::rebuildRows);
    connect(&playback, &Playback::focusChanged, this, [this] {
        refresh();
        for (int row = 0; this->playback().focus().link && row < rowCount(); ++row)
            if (const PlaybackFocus &focus = this->playback().focus();
                focus.side == m_rows[row].side &&
                getTrace(m_rows[row]).links[*focus.link].seriesIndex ==
                    getTrace(m_rows[row]).links[m_rows[row].group->firstLink].seriesIndex)
                return scrollToRow(row);
    });
}

void HeatMap::rebuildRows()
{
    m_rows.clear();
    for (std::size_t side = 0; const sim::PlaybackRunPtr &run : playback().runs()) {
        for (const std::uint32_t series : run->summary.seriesBySeverity())
            m_rows.push_back({side, &run->summary.groups()[series]});
        ++side;
    }
    std::ranges::stable_sort(m_rows, std::greater(),
                             [&](const Row &row) { return row.group->meanSeverity * getTrace(row).duration.value; });
    refresh();
}

TimeRows::Label HeatMap::getRowLabel(int row) const
{
    const Row &rowData = m_rows[row];
    const sim::Trace &trace = getTrace(rowData);
    const PlaybackFocus &focus = playback().focus();
    const QString name = sim::formatLinkName(trace, rowData.group->firstLink);
    return {.text = prefixWithSide(
                playback(), rowData.side,
                rowData.group->count > 1 ? tr("%1 +%2").arg(name, toDisplayString(rowData.group->count - 1)) : name),
            .isFocused = focus.side == rowData.side && focus.link &&
                         trace.links[*focus.link].seriesIndex == trace.links[rowData.group->firstLink].seriesIndex};
}

/// Each pixel column shows the worst state in its interval, so that a short peak is never lost.
void HeatMap::paintRow(QPainter &painter, const QRectF &lane, int row) const
{
    const sim::Trace &trace = getTrace(m_rows[row]);
    const sim::DirectedLink link = m_rows[row].group->firstLink;
    const std::vector<sim::TimeSeries::Sample> &samples = trace.getSeries(link).samples();
    std::vector<std::pair<float, sim::LinkCongestionState>> columns(std::size_t(std::max(0.0, lane.width())));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double left = mapTimeToX(samples[index].start) - lane.left();
        const double right =
            mapTimeToX(index + 1 < samples.size() ? samples[index + 1].start : trace.duration) - lane.left();
        for (int x = std::max(0, int(std::floor(left))); x < std::min(double(columns.size()), right); ++x)
            columns[x] = {
                std::max(columns[x].first, samples[index].state.peakLoad),
                std::max(columns[x].second, sim::classifyCongestion(samples[index].state, trace.links[link]))};
    }
    const Theme &theme = Theme::current();
    for (std::size_t start = 0, end = 0; start < columns.size(); start = end) {
        while (end < columns.size() && columns[end] == columns[start])
            ++end;
        // The height also encodes the load.
        const double height = std::max(1.0, std::round(lane.height() * std::min(1.0F, columns[start].first)));
        painter.fillRect(QRectF(lane.left() + double(start), lane.bottom() - height, double(end - start), height),
                         theme.getLoadColour(columns[start].first));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t x = 0; x < columns.size(); ++x)
        if (const std::optional<TrafficSymbol> symbol = getTrafficSymbol(columns[x].second, trace.usesCredits)) {
            paintSymbol(painter, theme, *symbol, {lane.left() + double(x) + symbolSize / 2, lane.center().y()});
            x += std::size_t(2 * symbolSize);
        }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

QString HeatMap::formatToolTipAt(int row, Seconds time) const
{
    return tr("%1\nAt %2: %3")
        .arg(getRowLabel(row).text, toDisplayString(time),
             describeLinkState(getTrace(m_rows[row]), m_rows[row].group->firstLink, time));
}

void HeatMap::focusRow(int row)
{
    playback().setFocus({m_rows[row].side, m_rows[row].group->firstLink});
}

HotSpotList::HotSpotList(Playback &playback)
{
    setAccessibleName(tr("Hot spots"));
    setHeaderLabels({tr("From"), tr("Hot spot")});
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(&playback, &Playback::runsChanged, this, [this, &playback] {
        const QSignalBlocker blocker(this);
        clear();
        for (std::size_t side = 0; side < playback.runs().size(); ++side)
            for (int index = 0; const sim::HotSpot &spot : playback.runs()[side]->summary.hotSpots()) {
                auto *item = new QTreeWidgetItem(
                    this, {toDisplayString(spot.start), prefixWithSide(playback, side, spot.message)});
                item->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
                item->setToolTip(1, escapeToolTip(item->text(1)));
                item->setData(0, Qt::UserRole, QPoint(int(side), index++));
            }
    });
    const auto jumpToHotSpot = [this, &playback](const QTreeWidgetItem *item) {
        const QPoint sideAndIndex = item->data(0, Qt::UserRole).toPoint();
        const sim::HotSpot &spot =
            playback.runs()[std::size_t(sideAndIndex.x())]->summary.hotSpots()[std::size_t(sideAndIndex.y())];
        playback.setPlaying(false);
        playback.seek(spot.start);
        playback.setFocus({std::size_t(sideAndIndex.x()), spot.link});
        Q_EMIT hotSpotActivated();
    };
    connect(this, &QTreeWidget::itemClicked, this, jumpToHotSpot);
    connect(this, &QTreeWidget::itemActivated, this, jumpToHotSpot);
}

} // namespace railyard
