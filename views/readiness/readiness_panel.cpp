#include "views/readiness/readiness_panel.h"

#include "model/analysis/topic_status.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/readiness/settings_dialog.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace railyard {
namespace {

enum ReadinessColumn : std::uint8_t { TopicColumn, StatusColumn, SummaryColumn };
constexpr std::size_t maxLinesPerTopic = 200;

void addCause(const Finding &finding, Selection &selection)
{
    selection.cables.insert(finding.cables.begin(), finding.cables.end());
    if (finding.cables.empty() || finding.cages.size() == 1)
        for (const CageRef cage : finding.cages)
            selection.devices.insert(cage.device);
}

QIcon getStatusIcon(TopicStatus status)
{
    const Theme &theme = Theme::current();
    return status == TopicStatus::Error     ? loadThemedIcon("error", theme.error)
           : status == TopicStatus::Warning ? loadThemedIcon("warning", theme.warning)
           : status == TopicStatus::Note    ? loadThemedIcon("note", theme.mutedText)
           : status == TopicStatus::Ready   ? loadThemedIcon("check", theme.success)
                                            : QIcon();
}

/// Errors and warnings sort first and inapplicable topics last. A pending topic keeps its position.
int getStatusRank(TopicStatus status)
{
    return status <= TopicStatus::Warning ? int(status) : status == TopicStatus::NotApplicable ? 3 : 2;
}

} // namespace

ReadinessPanel::ReadinessPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Readiness"));
    m_tree->setColumnCount(SummaryColumn + 1);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setColumnWidth(TopicColumn, fontMetrics().horizontalAdvance(toDisplayString(Topic::SinglePoints)) + 40);
    m_tree->setColumnWidth(StatusColumn,
                           fontMetrics().horizontalAdvance(toDisplayString(TopicStatus::NotApplicable)) + 20);
    QPushButton *settings = createButton(tr("Settings…"), [this] { openSettings(); });
    settings->setObjectName("readinessSettings");
    settings->setToolTip(tr("The profile, overrides for devices and ports, subnet managers and tenants"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(m_tree, 1);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(0, 6, 0, 0);
    side->addWidget(settings, 0, Qt::AlignTop);
    layout->addLayout(side);

    const auto revealCause = [this](const QTreeWidgetItem *line) {
        if (const Selection cause = m_causes.value(line); !cause.isEmpty())
            m_document.revealSelection(cause);
    };
    connect(m_tree, &QTreeWidget::itemClicked, this, revealCause);
    connect(m_tree, &QTreeWidget::itemActivated, this, revealCause);
    connect(&document, &Document::changed, this, &ReadinessPanel::syncWithPlan);
    syncWithPlan();
}

bool ReadinessPanel::event(QEvent *event)
{
    if (m_analysis && (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange))
        populateTree();
    return QWidget::event(event);
}

void ReadinessPanel::syncWithPlan()
{
    if (m_analysis && m_analysis->sharesFindingsWith(*m_document.analysis()))
        return;
    m_analysis = m_document.analysis();
    populateTree();
    startSearch();
}

void ReadinessPanel::startSearch()
{
    if (!m_search.isRunning())
        m_search.start(
            [analysis = m_analysis](const ProgressReporter &) {
                return std::make_shared<const Analysis>(analysis->runSlowChecks());
            },
            [this](const AnalysisPtr &checked) { finishSearch(checked); });
}

void ReadinessPanel::finishSearch(const AnalysisPtr &checked)
{
    if (!checked->sharesFindingsWith(*m_analysis))
        return startSearch();
    m_analysis = checked;
    populateTree();
    m_document.adoptFindings(checked);
}

void ReadinessPanel::populateTree()
{
    std::vector<std::pair<int, Topic>> ranked;
    for (const auto &entry : topicNames)
        ranked.emplace_back(getStatusRank(getTopicStatus(*m_analysis, entry.first)), entry.first);
    std::ranges::sort(ranked);
    Q_EMIT faultCountChanged(int(std::ranges::count_if(
        ranked, [](const auto &rankedTopic) { return rankedTopic.first <= getStatusRank(TopicStatus::Warning); })));
    if (!isVisible())
        return;
    QStringList expanded;
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row)
        if (m_tree->topLevelItem(row)->isExpanded())
            expanded << m_tree->topLevelItem(row)->text(TopicColumn);
    const int top = m_tree->verticalScrollBar()->value();
    m_causes.clear();
    m_tree->clear();
    for (const auto &[rank, topic] : ranked)
        addTopic(topic, expanded.contains(toDisplayString(topic)));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(top);
}

void ReadinessPanel::addTopic(Topic topic, bool isExpanded)
{
    const TopicReport &report = m_analysis->readiness().topics.at(topic);
    const TopicStatus status = getTopicStatus(*m_analysis, topic);
    const std::vector<Finding> findings = listTopicFindings(*m_analysis, topic);
    Selection cause;
    for (const Finding &finding : findings)
        if (finding.severity == findings[0].severity)
            addCause(finding, cause);
    if (findings.empty() && !report.details.empty())
        cause.devices.insert(report.details[0].devices.begin(), report.details[0].devices.end());
    QTreeWidgetItem *line =
        addLine(m_tree->invisibleRootItem(), {toDisplayString(topic), toDisplayString(status), report.summary}, cause);
    line->setIcon(StatusColumn, getStatusIcon(status));
    for (int column = 0; status > TopicStatus::Ready && column <= SummaryColumn; ++column)
        line->setForeground(column, Theme::current().mutedText);

    for (const Finding &finding : std::span(findings).first(std::min(findings.size(), maxLinesPerTopic))) {
        Selection findingCause;
        addCause(finding, findingCause);
        if (finding.cages.size() == 1 && finding.cages[0].cage > 0)
            findingCause.cage = finding.cages[0];
        addLine(line, {finding.isOpen() ? finding.message() : tr("Waived. %1").arg(finding.message())}, findingCause)
            ->setIcon(TopicColumn,
                      getStatusIcon(finding.isOpen() ? toTopicStatus(finding.severity) : TopicStatus::Note));
    }
    if (findings.size() > maxLinesPerTopic)
        addLine(line, {tr("And %L1 more").arg(findings.size() - maxLinesPerTopic)}, cause);
    for (const TopicDetail &detail : report.details)
        addLine(line, {detail.text}, {{detail.devices.begin(), detail.devices.end()}});
    line->setExpanded(isExpanded || (status <= TopicStatus::Warning && findings.size() <= 2));
}

QTreeWidgetItem *ReadinessPanel::addLine(QTreeWidgetItem *parent, const QStringList &texts, const Selection &cause)
{
    auto *line = new QTreeWidgetItem(parent, texts);
    line->setFirstColumnSpanned(texts.size() == 1);
    line->setSizeHint(TopicColumn, {0, fontMetrics().height() + 5});
    line->setToolTip(int(texts.size()) - 1, escapeToolTip(texts.back()));
    m_causes.insert(line, cause);
    return line;
}

void ReadinessPanel::openSettings()
{
    if (!m_settings)
        m_settings = createSettingsDialog(m_document, this);
    m_settings->show();
    m_settings->raise();
}

} // namespace railyard
