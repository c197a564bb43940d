#include "views/playback/split_canvas_view.h"

#include "views/canvas/canvas.h"
#include "views/playback/playback.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace railyard {
namespace {

Selection createFocusSelection(const sim::PlaybackRun &run, const PlaybackFocus &focus)
{
    Selection selection;
    if (const int link = focus.link ? run.trace().links[*focus.link].planLinkIndex : -1; link >= 0)
        for (const CableLeg &leg : run.analysis->links()[std::size_t(link)].legs)
            selection.cables.insert(leg.cable);
    else if (focus.rank)
        selection.devices.insert(run.trace().ranks[*focus.rank].device);
    return selection;
}

/// Returns the link on the selected cables that is most congested at `time`; ties go to the most congested over the
/// run.
std::optional<sim::DirectedLink> findWorstLink(const sim::PlaybackRun &run, const Selection &selection, Seconds time)
{
    const sim::Trace &trace = run.trace();
    std::optional<sim::DirectedLink> worst;
    std::pair<float, double> maxRank{-1, 0};
    for (const sim::DirectedLink id : selection.cables.empty() ? std::vector<sim::DirectedLink>() : trace.links.ids()) {
        const sim::TracedLink &link = trace.links[id];
        if (link.planLinkIndex < 0 || std::ranges::none_of(
                                          run.analysis->links()[std::size_t(link.planLinkIndex)].legs,
                                          [&](CableLeg leg) { return selection.cables.contains(leg.cable); }))
            continue;
        if (const std::pair rank(sim::computeSeverity(trace.getSeries(id).at(time), link),
                                 run.summary.groups()[link.seriesIndex].meanSeverity);
            rank > maxRank) {
            maxRank = rank;
            worst = id;
        }
    }
    return worst;
}

} // namespace

SplitCanvasView::SplitCanvasView(Canvas &canvas, Playback &playback)
    : m_playback(playback), m_canvases{&canvas, new Canvas(m_comparisonDocument)}
{
    m_canvases[1]->setReadOnly();
    m_canvases[1]->setAccessibleName(tr("Second run"));
    m_canvases[1]->hide();
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Mid);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (std::size_t side = 0; side < m_canvases.size(); ++side) {
        layout->addWidget(m_canvases[side], 1);
        connect(&m_canvases[side]->document(), &Document::selectionChanged, this,
                [this, side] { syncWithSelection(side); });
        connect(m_canvases[side], &Canvas::viewMoved, this, [this, side] { syncViewports(side); });
    }
    connect(&playback, &Playback::runsChanged, this, &SplitCanvasView::syncWithRuns);
    connect(&playback, &Playback::timeChanged, this, &SplitCanvasView::syncWithTime);
    connect(&playback, &Playback::focusChanged, this, &SplitCanvasView::syncWithFocus);
}

SplitCanvasView::~SplitCanvasView()
{
    delete m_canvases[1]; // Must be destroyed before its document.
}

std::size_t SplitCanvasView::sideCount() const
{
    return m_isLive ? m_playback.runs().size() : 0;
}

void SplitCanvasView::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) != isLive) {
        syncWithRuns();
        syncWithFocus();
    }
}

void SplitCanvasView::syncWithRuns()
{
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    if (sideCount() > 1) {
        m_comparisonDocument.reset(m_playback.runs()[1]->analysis);
        m_canvases[1]->setOptions(m_canvases[0]->scene().options());
    }
    m_canvases[1]->setVisible(sideCount() > 1);
    for (std::size_t side = 0; side < m_canvases.size(); ++side)
        m_canvases[side]->showRun(side < sideCount() ? m_playback.runs()[side] : nullptr);
    syncWithTime();
    m_isSyncing = false;
    syncViewports(0);
}

void SplitCanvasView::syncWithTime()
{
    for (std::size_t side = 0; side < sideCount(); ++side)
        m_canvases[side]->showFrame(m_playback.getFrame(side));
}

void SplitCanvasView::syncWithFocus()
{
    const PlaybackFocus &focus = m_playback.focus();
    for (std::size_t side = 0; side < sideCount(); ++side)
        m_canvases[side]->showHighlight(m_playback.computeHighlight(side));
    if (m_isSyncing || !(focus.link || focus.rank))
        return;
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    for (std::size_t side = 0; side < sideCount(); ++side)
        m_canvases[side]->document().select(side == focus.side ? createFocusSelection(*m_playback.runs()[side], focus)
                                                               : Selection());
}

void SplitCanvasView::revealFocus()
{
    if (Document &document = m_canvases[m_playback.focus().side]->document(); sideCount() > 0)
        document.revealSelection(document.selection());
}

void SplitCanvasView::syncWithSelection(std::size_t side)
{
    if (m_isSyncing || side >= sideCount() || !m_canvases[side]->overlays().traffic.isActive())
        return;
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    const sim::PlaybackRun &run = *m_playback.runs()[side];
    const Selection selection = m_canvases[side]->document().selection();
    PlaybackFocus focus{side, findWorstLink(run, selection, m_playback.time())};
    if (const auto rank = std::ranges::find_if(
            run.trace().ranks,
            [&](const sim::TracedRank &candidate) { return selection.devices.contains(candidate.device); });
        rank != run.trace().ranks.end() && !focus.link)
        focus.rank = sim::RankId(rank - run.trace().ranks.begin());
    m_playback.setFocus(focus);
    if (sideCount() > 1)
        m_canvases[1 - side]->document().select({});
}

/// The two plans may differ in size, so the other canvas shows the same fraction of its plan.
void SplitCanvasView::syncViewports(std::size_t side)
{
    if (m_isSyncing || sideCount() < 2)
        return;
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    const Canvas &sourceCanvas = *m_canvases[side];
    Canvas &targetCanvas = *m_canvases[1 - side];
    if (sourceCanvas.showsWholePlan())
        return targetCanvas.fitToView();
    const QRectF from = sourceCanvas.scene().bounds();
    const QRectF to = targetCanvas.scene().bounds();
    const QPointF offset = sourceCanvas.viewport().centre - from.center();
    const double ratio = std::max(to.width() / from.width(), to.height() / from.height());
    targetCanvas.setView(to.center() +
                             QPointF(offset.x() * to.width() / from.width(), offset.y() * to.height() / from.height()),
                         sourceCanvas.viewport().zoom / ratio);
}

PlaybackRenderer SplitCanvasView::createRenderer() const
{
    PlaybackRenderer renderer(m_playback.runs());
    for (std::size_t side = 0; side < sideCount(); ++side)
        renderer.setSideView(side, m_canvases[side]->scene().options(),
                             m_canvases[side]->showsWholePlan()
                                 ? std::nullopt
                                 : std::optional(m_canvases[side]->viewport().visibleRect()),
                             m_playback.computeHighlight(side));
    return renderer;
}

} // namespace railyard
