#include "views/simulate/comparison_view.h"

#include "sim/report/result_metrics.h"
#include "sim/report/statement_text.h"
#include "views/charts/plot_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/playback/run_plots.h"
#include "views/simulate/result_card.h"
#include "views/simulate/result_tables.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

Plot buildSizeSweepPlot(const TransportComparison &comparison)
{
    Plot plot;
    for (std::size_t side = 0; side < comparison.sides.size(); ++side)
        if (comparison.sides[side])
            addBandwidthCurve(plot, sim::getTransportTitle(comparison.sides[side]->transport), *comparison.sides[side],
                              int(side));
    return plot;
}

/// Lists the algorithm changes that explain a curve's bends; empty if one algorithm serves every size.
QString formatAlgorithmNote(const std::vector<sim::CollectiveTiming> &sweep)
{
    QStringList ranges;
    for (std::size_t index = 0; index < sweep.size(); ++index)
        if (index == 0 || sweep[index].algorithm != sweep[index - 1].algorithm)
            ranges << Tr::tr("%1 from %2 upward")
                          .arg(sim::getAlgorithmName(sweep[index].algorithm), toDisplayString(sweep[index].size));
    return ranges.size() > 1 ? Tr::tr("In the plot, NCCL selects %1.").arg(ranges.join(", ")) : QString();
}

/// A note that applies to only one side is prefixed with its transport.
QString formatNotesHtml(const TransportComparison &comparison)
{
    std::array<QStringList, 2> notesBySide;
    for (std::size_t side = 0; side < notesBySide.size(); ++side)
        if (const auto &result = comparison.sides[side])
            notesBySide[side] << sim::collectCaveats(*result) << formatAlgorithmNote(result->sweep);
    QStringList notes;
    for (std::size_t side = 0; side < notesBySide.size(); ++side)
        for (const QString &note : notesBySide[side])
            if (!note.isEmpty())
                notes << (notesBySide[1 - side].contains(note)
                              ? note
                              : Tr::tr("%1 — %2").arg(sim::getTransportTitle(comparison.sides[side]->transport), note));
    notes.removeDuplicates();
    QString html;
    for (const QString &note : notes)
        html += "<p style=\"margin: 0 0 4px 0\">" + note.toHtmlEscaped() + "</p>";
    return html;
}

/// Each title across the width, and below it the two sides' values under their cards.
QString formatMetricsHtml(const TransportComparison &comparison)
{
    QStringList titles;
    std::map<QString, std::array<QStringList, 2>> values;
    for (std::size_t side = 0; side < comparison.sides.size(); ++side) {
        if (!comparison.sides[side])
            continue;
        for (const sim::ResultMetric &metric : sim::formatMetrics(*comparison.sides[side])) {
            if (!metric.isHeadline) {
                titles << metric.title;
                values[metric.title][side] = metric.lines;
            }
        }
    }
    titles.removeDuplicates();
    QString html = R"(<table width="100%" cellspacing="0">)";
    for (const QString &title : titles) {
        html += QString(R"(<tr><td colspan="2" style="padding: 5px 0 0 10px; color: %1">%2</td></tr><tr>)")
                    .arg(Theme::current().mutedText.name(), title.toHtmlEscaped());
        for (const QStringList &lines : values[title])
            html += R"(<td width="50%" style="padding-left: 10px">)" +
                    lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

ComparisonView::ComparisonView(QWidget *parent)
    : QWidget(parent), m_summary(createParagraph(this, 1.15, QFont::DemiBold)), m_hint(createParagraph(this)),
      m_results(new QWidget(this)), m_cards{new ResultCard(0, m_results), new ResultCard(1, m_results)},
      m_chart(new PlotView(m_results)), m_metrics(createParagraph(m_results)), m_notes(createParagraph(m_results)),
      m_sweepLink(createLinkButton(tr("Results by size"), [this] { showSweeps(this, m_comparison); }))
{
    m_summary->setObjectName("verdict");
    m_metrics->setObjectName("figures");
    m_notes->setObjectName("notes");
    for (QLabel *label : {m_metrics, m_notes})
        label->setTextFormat(Qt::RichText); // Rich text is needed for the layout; the content is escaped.
    m_notes->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_chart->setMinimumHeight(200);
    m_chart->setMaximumHeight(340);

    auto *cards = new QHBoxLayout;
    cards->setSpacing(6);
    for (std::size_t side = 0; side < m_cards.size(); ++side) {
        cards->addWidget(m_cards[side], 1);
        connect(m_cards[side], &ResultCard::bottleneckRequested, this,
                [this, side] { Q_EMIT bottleneckRequested(side); });
    }
    QPushButton *counters = createLinkButton(tr("Port counters"), [this] { showPortCounters(this, m_comparison); });
    counters->setObjectName("counters");
    auto *links = new QHBoxLayout;
    links->addWidget(counters, 1);
    links->addWidget(createLinkButton(tr("Forwarding tables"), [this] { Q_EMIT forwardingTablesRequested(); }), 1);
    links->addWidget(m_sweepLink, 1);
    QLabel *notesTitle = createParagraph(m_results, 1, QFont::DemiBold);
    notesTitle->setText(tr("Assumptions"));
    auto *results = new QVBoxLayout(m_results);
    results->setContentsMargins({});
    results->addLayout(cards);
    results->addWidget(m_chart, 1);
    results->addWidget(m_metrics);
    results->addLayout(links);
    results->addWidget(notesTitle);
    results->addWidget(m_notes);
    results->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_hint);
    layout->addWidget(m_results, 1000);
    layout->addStretch(1);
    showComparison(nullptr);
}

void ComparisonView::showComparison(const TransportComparisonPtr &comparison)
{
    m_comparison = comparison;
    const bool hasResults = comparison && comparison->sides[comparison->primarySide()];
    m_results->setVisible(hasResults);
    if (!comparison) {
        m_summary->setText(tr("InfiniBand or RoCE?"));
        m_hint->setText(tr("Select the traffic and press Run. It is simulated on this plan's links with both "
                           "transports, and the results appear here side by side."));
        return;
    }
    m_summary->setText(comparison->formatSummary());
    if (!hasResults) {
        m_hint->setText(comparison->sides[0].error().kind == sim::SimulationError::Kind::Unreachable
                            ? tr("Add the missing cables, fix the errors in the Problems list, or remove the fault. "
                                 "The simulation then reruns automatically.")
                            : tr("Change the options above or under More."));
        return;
    }
    const sim::RunResult &primaryResult = *comparison->sides[comparison->primarySide()];
    m_hint->setText(tr("For %1.").arg(primaryResult.workload));
    for (std::size_t side = 0; side < m_cards.size(); ++side)
        m_cards[side]->showResult(comparison->names[side], comparison->sides[side]);
    m_chart->setVisible(!primaryResult.sweep.empty());
    m_chart->setMarker(double(primaryResult.size.value));
    m_sweepLink->setVisible(!primaryResult.sweep.empty());
    if (!primaryResult.sweep.empty())
        m_chart->setPlot(buildSizeSweepPlot(*comparison));
    m_metrics->setText(formatMetricsHtml(*comparison));
    m_notes->setText(formatNotesHtml(*comparison));
}

} // namespace railyard
