#include "views/playback/rank_timeline.h"

#include "views/common/theme.h"

#include <QPainter>

namespace railyard {
namespace {

constexpr double minStepPixels = 5;
constexpr std::size_t maxTracksPerRow = 4;

QString formatActivity(sim::Activity activity)
{
    return std::array{Tr::tr("Compute"), Tr::tr("Reduce-scatter"), Tr::tr("All-gather"), Tr::tr("Other traffic"),
                      Tr::tr("Waiting")}[std::size_t(activity)];
}

/// Each activity has a pattern as well as a colour.
void fillActivity(QPainter &painter, const QRectF &box, sim::Activity activity)
{
    static constexpr std::array rails{2, 0, 1, 7};
    static constexpr std::array patterns{Qt::NoBrush, Qt::BDiagPattern, Qt::FDiagPattern, Qt::DiagCrossPattern};
    const Theme &theme = Theme::current();
    if (activity == sim::Activity::Waiting)
        return painter.fillRect(QRectF(box.left(), box.center().y() - 1, box.width(), 2), theme.wire);
    const QColor colour = theme.getRailColour(rails[std::size_t(activity)]);
    painter.fillRect(box, blendColours(theme.surface, colour, 0.45F));
    painter.fillRect(box, QBrush(blendColours(theme.surface, colour, 0.75F), patterns[std::size_t(activity)]));
}

const sim::Span *findSpanAt(const std::vector<sim::Span> &spans, Seconds time)
{
    const auto span = std::ranges::upper_bound(spans, time, {}, &sim::Span::end);
    return span != spans.end() && span->start <= time ? &*span : nullptr;
}

class ActivityLegend final : public QWidget {
public:
    QSize sizeHint() const override
    {
        int width = 0;
        for (int activity = 0; activity <= int(sim::Activity::Waiting); ++activity)
            width += getEntryWidth(sim::Activity(activity));
        return {width, fontMetrics().height()};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(Theme::current().mutedText);
        for (int x = 0, activity = 0; activity <= int(sim::Activity::Waiting);
             x += getEntryWidth(sim::Activity(activity++))) {
            if (x + getEntryWidth(sim::Activity(activity)) - 8 > width())
                break;
            fillActivity(painter, QRectF(x, height() / 2.0 - 5, 14, 10), sim::Activity(activity));
            painter.drawText(rect().adjusted(x + 18, 0, 0, 0), Qt::AlignVCenter,
                             formatActivity(sim::Activity(activity)));
        }
    }

private:
    int getEntryWidth(sim::Activity activity) const
    {
        return fontMetrics().horizontalAdvance(formatActivity(activity)) + 26;
    }
};

} // namespace

QWidget *createActivityLegend()
{
    return new ActivityLegend;
}

RankTimeline::RankTimeline(Playback &playback) : TimeRows(playback)
{
    setAccessibleName(tr("Timeline"));
    connect(&playback, &Playback::runsChanged, this, &RankTimeline::rebuildRows);
    connect(&playback, &Playback::focusChanged, this, &RankTimeline::syncWithFocus);
}

void RankTimeline::setGrouping(Grouping grouping)
{
    m_grouping = grouping;
    rebuildRows();
    syncWithFocus();
}

/// The critical paths come first, so that two runs can be compared without scrolling.
void RankTimeline::rebuildRows()
{
    const std::vector<sim::PlaybackRunPtr> &runs = playback().runs();
    m_rows.clear();
    m_criticalSpans.assign(runs.size(), {});
    for (std::size_t side = 0; side < runs.size(); ++side) {
        m_rows.push_back({side, runs.size() == 1 ? tr("Critical path")
                                : side == 0      ? tr("Critical path, left")
                                                 : tr("Critical path, right")});
        for (const auto &step : runs[side]->trace().criticalPath)
            m_criticalSpans[side].push_back(step.second);
    }
    for (std::size_t side = 0; side < runs.size(); ++side)
        addRowsForSide(side);
    std::stable_partition(m_rows.begin() + std::ssize(runs), m_rows.end(),
                          [&](const Row &row) { return runs[row.side]->straggler().has_value(); });
    std::stable_partition(m_rows.begin() + std::ssize(runs), m_rows.end(),
                          [](const Row &row) { return row.hasStraggler; });
    refresh();
}

void RankTimeline::addRowsForSide(std::size_t side)
{
    const sim::Trace &trace = playback().runs()[side]->trace();
    const std::size_t first = m_rows.size();
    QHash<QString, std::size_t> rowByName;
    for (const sim::RankId id : trace.ranks.ids()) {
        const sim::TracedRank &rank = trace.ranks[id];
        if (rank.track < 0)
            continue;
        const QString name = m_grouping == Grouping::Rail                               ? tr("Rail %1").arg(rank.rail)
                             : m_grouping == Grouping::Job                              ? trace.jobs.value(rank.job)
                             : m_grouping == Grouping::Server && !rank.server.isEmpty() ? rank.server
                                                                                        : rank.name;
        const std::size_t index = rowByName.value(name, m_rows.size());
        if (index == m_rows.size()) {
            rowByName.insert(name, index);
            m_rows.push_back({side, playback().runs().size() == 1
                                        ? name
                                        : (side == 0 ? tr("%1, left") : tr("%1, right")).arg(name)});
        }
        m_rows[index].ranks.push_back(id);
        m_rows[index].tracks.push_back(rank.track);
        m_rows[index].hasStraggler |= playback().runs()[side]->straggler() == id;
    }
    for (Row &row : std::span(m_rows).subspan(first)) {
        std::ranges::sort(row.tracks, std::greater(), [&](int track) {
            const bool isStragglerTrack = trace.straggler && trace.ranks[*trace.straggler].track == track;
            const std::vector<sim::Span> &spans = trace.tracks[track].spans;
            return std::tuple(isStragglerTrack, spans.empty() ? Seconds{} : spans.back().end, -track);
        });
        row.tracks.erase(std::ranges::unique(row.tracks).begin(), row.tracks.end());
    }
}

QStringList RankTimeline::rowNames() const
{
    QStringList names;
    for (int row = 0; row < rowCount(); ++row)
        names << getRowLabel(row).text;
    return names;
}

TimeRows::Label RankTimeline::getRowLabel(int row) const
{
    const Row &rowData = m_rows[row];
    const PlaybackFocus &focus = playback().focus();
    return {rowData.hasStraggler ? tr("Straggler: %1").arg(getTrace(rowData).ranks[*getTrace(rowData).straggler].name)
                                 : rowData.name,
            rowData.ranks.empty(),
            focus.side == rowData.side && focus.rank && std::ranges::binary_search(rowData.ranks, *focus.rank),
            rowData.hasStraggler};
}

void RankTimeline::syncWithFocus()
{
    refresh();
    for (int row = 0; playback().focus().rank && row < rowCount(); ++row)
        if (getRowLabel(row).isFocused)
            return scrollToRow(row);
}

void RankTimeline::focusRow(int row)
{
    const Row &rowData = m_rows[row];
    if (!rowData.ranks.empty())
        playback().setFocus(
            {.side = rowData.side, .rank = rowData.hasStraggler ? *getTrace(rowData).straggler : rowData.ranks[0]});
}

void RankTimeline::paintSpan(QPainter &painter, const QRectF &box, const sim::Span &span) const
{
    fillActivity(painter, box, span.activity);
    const QRectF visibleRect = box & painter.clipBoundingRect();
    if (box.width() >= minStepPixels)
        painter.fillRect(QRectF(std::round(box.left()), box.top(), 1, box.height()), Theme::current().surface);
    if (const int width = box.height() >= fontMetrics().height() - 4 ? fontMetrics().horizontalAdvance(span.name) : 0;
        width > 0 && width + 12 < visibleRect.width() && span.activity != sim::Activity::Waiting) {
        const QRectF labelRect(visibleRect.left() + 4, box.top(), width + 6, box.height());
        painter.fillRect(labelRect.adjusted(0, 1, 0, -1), Theme::current().surface);
        painter.setPen(Theme::current().text);
        painter.drawText(labelRect, Qt::AlignCenter | Qt::TextDontClip, span.name);
    }
}

void RankTimeline::paintSpans(QPainter &painter, const QRectF &lane, const std::vector<sim::Span> &spans) const
{
    const auto [from, to] = playback().timeRange();
    const auto getSpanRect = [&](const sim::Span &span) {
        return QRectF(mapTimeToX(span.start), lane.top(), std::max(1.0, mapTimeToX(span.end) - mapTimeToX(span.start)),
                      lane.height());
    };
    double painted = -1e9;
    for (auto span = std::ranges::upper_bound(spans, from, {}, &sim::Span::end);
         span != spans.end() && span->start < to; ++span) {
        if (mapTimeToX(span->end) < painted + 1)
            continue;
        painted = mapTimeToX(span->end);
        const double stepPixels =
            (span->end - span->start).value / (to - from).value * lane.width() / std::max(1, span->stepCount);
        if (span->stepCount < 2 || stepPixels < minStepPixels)
            paintSpan(painter, getSpanRect(*span), *span);
        else
            for (const sim::Span &step : sim::splitIntoSteps(*span, from, to, std::size_t(lane.width())))
                paintSpan(painter, getSpanRect(step), step);
    }
}

void RankTimeline::paintRow(QPainter &painter, const QRectF &lane, int row) const
{
    const Row &rowData = m_rows[row];
    const sim::Trace &trace = getTrace(rowData);
    if (rowData.ranks.empty())
        paintSpans(painter, lane, m_criticalSpans[rowData.side]);
    const std::size_t count = std::min(rowData.tracks.size(), maxTracksPerRow);
    for (std::size_t index = 0; index < count; ++index) {
        const sim::Track &track = trace.tracks[rowData.tracks[index]];
        QRectF part(lane.left(), lane.top() + lane.height() * double(index) / double(count), lane.width(),
                    lane.height() / double(count));
        const double overlapped = track.background.empty() ? 0 : std::round(part.height() / 3);
        paintSpans(painter, part.adjusted(0, 0, 0, -overlapped), track.spans);
        paintSpans(painter, part.adjusted(0, part.height() - overlapped, 0, 0), track.background);
    }
    for (const auto &[track, span] : trace.criticalPath)
        if (rowData.ranks.empty() || (trace.tracks.size() > 1 && std::ranges::contains(rowData.tracks, track)))
            painter.fillRect(
                QRectF(mapTimeToX(span.start), lane.bottom() - 1, mapTimeToX(span.end) - mapTimeToX(span.start), 2),
                Theme::current().error);
}

QString RankTimeline::formatToolTipAt(int row, Seconds time) const
{
    const Row &rowData = m_rows[row];
    const sim::Trace &trace = getTrace(rowData);
    std::vector<const sim::Span *> spans;
    if (rowData.ranks.empty())
        spans.push_back(findSpanAt(m_criticalSpans[rowData.side], time));
    for (const int track : std::span(rowData.tracks).first(std::min(rowData.tracks.size(), maxTracksPerRow)))
        spans.insert(spans.end(),
                     {findSpanAt(trace.tracks[track].spans, time), findSpanAt(trace.tracks[track].background, time)});
    QStringList lines;
    for (const sim::Span *span : spans)
        if (span) {
            lines << tr("%1: %2, from %3")
                         .arg(span->name.isEmpty() ? formatActivity(span->activity) : span->name,
                              toDisplayString(span->end - span->start), toDisplayString(span->start));
            for (const sim::Span &step : sim::splitIntoSteps(*span, time, {std::nextafter(time.value, 1e9)}, 1))
                lines << tr("%1: %2").arg(step.name, toDisplayString(step.end - step.start));
        }
    lines.removeDuplicates();
    if (rowData.tracks.size() > maxTracksPerRow)
        lines << tr("Only the slowest of %1 are shown. Group by rank to see all.").arg(rowData.tracks.size());
    return lines.join('\n');
}

} // namespace railyard
