#include "views/playback/link_panel.h"

#include "views/charts/plot_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/playback/run_plots.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace railyard {
namespace {

constexpr std::size_t maxListedFlows = 300;
constexpr std::size_t maxPlottedFlows = 8;

} // namespace

LinkPanel::LinkPanel(Playback &playback)
    : m_playback(playback), m_title(createLabel({})),
      m_reverseButton(createButton(
          tr("Reverse direction"),
          [this] { m_playback.setFocus({m_playback.focus().side, sim::reverseDirection(*m_playback.focus().link)}); })),
      m_flows(new QTreeWidget), m_plots{new PlotView, new PlotView, new PlotView}
{
    m_title->setObjectName("link-title");
    m_flows->setAccessibleName(tr("Flows"));
    m_flows->setHeaderLabels({tr("Flow"), tr("FCT"), tr("Bottleneck"), tr("From"), tr("To")});
    m_flows->setRootIsDecorated(false);
    m_flows->setFrameShape(QFrame::NoFrame);
    m_flows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto *flowPane = new QWidget;
    auto *layout = new QGridLayout(flowPane);
    layout->setContentsMargins(8, 2, 0, 0);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_reverseButton, 0, 1);
    layout->addWidget(m_flows, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    addWidget(flowPane);
    for (PlotView *plot : m_plots) {
        addWidget(plot);
        connect(plot, &PlotView::xClicked, this, [this](double time) { m_playback.seek({time}); });
    }
    setHandleWidth(1);
    setSizes({1500, 1000, 1000, 1000});
    connect(m_flows, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        PlaybackFocus focus = m_playback.focus();
        focus.flow =
            item ? std::optional(m_listedFlows[std::size_t(m_flows->indexOfTopLevelItem(item))].flow) : std::nullopt;
        m_playback.setFocus(focus);
    });
    connect(&playback, &Playback::runsChanged, this, [this] { m_displayedFocus.reset(); });
    connect(&playback, &Playback::focusChanged, this, &LinkPanel::syncWithFocus);
    connect(&playback, &Playback::timeChanged, this, &LinkPanel::syncWithTime);
}

void LinkPanel::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    syncWithFocus();
}

void LinkPanel::syncWithFocus()
{
    const PlaybackFocus &focus = m_playback.focus();
    if (!isVisible() || m_playback.runs().empty() || m_displayedFocus == focus)
        return;
    const std::optional<PlaybackFocus> before = std::exchange(m_displayedFocus, focus);
    if (!before || before->side != focus.side || before->link != focus.link || before->rank != focus.rank)
        listFlows();
    updatePlots();
    syncWithTime();
}

void LinkPanel::listFlows()
{
    const PlaybackFocus &focus = m_playback.focus();
    const sim::Trace &trace = m_playback.runs()[focus.side]->trace();
    m_listedFlows = focus.link ? sim::findFlowsOnLink(trace, *focus.link) : std::vector<sim::FlowCrossing>();
    for (std::size_t index = 0; !focus.link && index < trace.flows.size(); ++index)
        if (!focus.rank || trace.ranks[trace.flows[index].source].device == trace.ranks[*focus.rank].device)
            m_listedFlows.push_back({index});
    std::ranges::stable_sort(m_listedFlows, std::greater(), [&](const sim::FlowCrossing &crossing) {
        return std::pair(crossing.hasCollided, trace.flows[crossing.flow].end - trace.flows[crossing.flow].start);
    });
    const QString flows = tr("%Ln flow(s)", nullptr, int(m_listedFlows.size()));
    const auto collidedCount = std::ranges::count(m_listedFlows, true, &sim::FlowCrossing::hasCollided);
    QString title =
        focus.link ? tr("%1: %2").arg(sim::formatLinkName(trace, *focus.link), flows)
                   : tr("%1, slowest first. Click a flow to see its path, or click a link on the canvas.").arg(flows);
    if (collidedCount > 0)
        title = tr("%1, %2 collided").arg(title, toDisplayString(double(collidedCount)));
    m_title->setText(trace.samplingNote.isEmpty() ? title : tr("%1 (sampled)").arg(title));
    m_title->setToolTip(escapeToolTip(trace.samplingNote));
    m_reverseButton->setVisible(focus.link.has_value());

    m_listedFlows.resize(std::min(m_listedFlows.size(), maxListedFlows));
    const QSignalBlocker blocker(m_flows);
    m_flows->clear();
    for (const sim::FlowCrossing &crossing : m_listedFlows) {
        const sim::TracedFlow &flow = trace.flows[crossing.flow];
        const QString bottleneckName = !flow.bottleneck                ? QString()
                                       : flow.bottleneck == focus.link ? tr("this link")
                                                                       : sim::formatLinkName(trace, *flow.bottleneck);
        auto *item = new QTreeWidgetItem(
            m_flows, {flow.name, toDisplayString(flow.end - flow.start),
                      crossing.hasCollided ? tr("collided; %1").arg(bottleneckName) : bottleneckName,
                      trace.ranks[flow.source].name, trace.ranks[flow.destination].name});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(
            0, escapeToolTip(tr("%1 to %2").arg(trace.ranks[flow.source].name, trace.ranks[flow.destination].name)));
        if (crossing.hasCollided)
            item->setForeground(2, Theme::current().error);
    }
}

/// Plots the focused link, or else the bottleneck of the focused flow.
void LinkPanel::updatePlots()
{
    const PlaybackFocus &focus = m_playback.focus();
    const sim::Trace &trace = m_playback.runs()[focus.side]->trace();
    const std::optional<sim::DirectedLink> link =
        focus.link || !focus.flow ? focus.link : trace.flows[*focus.flow].bottleneck;
    std::vector<std::size_t> flows;
    for (const sim::FlowCrossing &crossing : m_listedFlows)
        if (flows.size() < maxPlottedFlows && crossing.flow == focus.flow.value_or(crossing.flow))
            flows.push_back(crossing.flow);
    m_plots[0]->setVisible(link.has_value());
    m_plots[1]->setVisible(
        link && std::ranges::any_of(trace.getSeries(*link).samples(), [](const sim::TimeSeries::Sample &sample) {
            return sample.state.queueBytes > 0 || sample.state.backlogBytes > 0;
        }));
    if (link) {
        m_plots[0]->setPlot(buildLoadPlot(trace, *link));
        m_plots[1]->setPlot(buildQueuePlot(trace, *link));
    }
    m_plots[2]->setPlot(buildSenderRatePlot(trace, flows));
}

void LinkPanel::syncWithTime()
{
    for (PlotView *plot : m_plots)
        if (plot->isVisible())
            plot->setMarker(m_playback.time().value);
}

} // namespace railyard
