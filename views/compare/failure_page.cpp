#include "views/compare/failure_page.h"

#include "sim/report/failure_impact.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/compare/sweep_page.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace railyard {

FailurePage::FailurePage(Document &document)
    : StudyPage(document, tr("Simulates the failure of each link and switch, and ranks them by impact. Press Run.")),
      m_list(new QTreeWidget)
{
    m_list->setAccessibleName(tr("Failures"));
    m_list->setHeaderLabels({tr("Failed component"), tr("Time"), tr("Impact")});
    m_list->setUniformRowHeights(true);
    m_list->setColumnWidth(0, fontMetrics().height() * 26);
    auto *container = new QWidget;
    auto *layout = new QGridLayout(container);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 0, 0, 1, 3);
    layout->addWidget(createButton(tr("Show on the canvas"), [this] { showOnCanvas(); }), 1, 0);
    layout->addWidget(createButton(tr("Open as a scenario"), [this] { openAsScenario(); }), 1, 1);
    layout->setColumnStretch(2, 1);
    setResultView(container);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { item->childCount() == 0 ? showOnCanvas() : void(); });
}

void FailurePage::runStudy()
{
    worker().start(
        [analysis = document().analysis()](const ProgressReporter &progress) {
            return sim::studyFailures(
                *analysis, sim::applyWorkloadOverrides(analysis->plan().header.workloadOptions, {}), {progress});
        },
        [this](sim::SimulationResult<sim::FailureStudy> result) {
            result ? showResult(std::move(*result)) : setStatus(result.error().message);
        });
}

void FailurePage::clearResult()
{
    m_list->clear();
}

void FailurePage::showResult(sim::FailureStudy result)
{
    constexpr std::size_t maxGroups = 500;
    constexpr std::size_t maxMembers = 200;
    m_result = std::move(result);
    const std::vector<sim::FailureImpactGroup> groups = sim::groupByImpact(m_result);
    for (const sim::FailureImpactGroup &group : std::span(groups).first(std::min(groups.size(), maxGroups))) {
        auto *item = new QTreeWidgetItem(m_list, {group.title, group.time, group.impact});
        item->setData(0, Qt::UserRole, qulonglong(group.members[0]));
        item->setToolTip(2, escapeToolTip(group.impact));
        for (std::size_t index = 0; group.members.size() > 1 && index < std::min(group.members.size(), maxMembers);
             ++index)
            (new QTreeWidgetItem(item, {m_result.failures[group.members[index]].name}))
                ->setData(0, Qt::UserRole, qulonglong(group.members[index]));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    setStatus(sim::summarizeFailureStudy(m_result).join(' '));
}

const sim::FailureResult *FailurePage::getSelectedFailure() const
{
    return m_list->currentItem() ? &m_result.failures[m_list->currentItem()->data(0, Qt::UserRole).toULongLong()]
                                 : nullptr;
}

void FailurePage::showOnCanvas()
{
    const sim::FailureResult *failure = getSelectedFailure();
    if (!failure)
        return;
    Selection selection;
    if (failure->device)
        selection.devices.insert(*failure->device);
    else
        for (const int link : failure->planLinks)
            for (const CableLeg &leg : document().analysis()->links()[std::size_t(link)].legs)
                selection.cables.insert(leg.cable);
    Q_EMIT canvasRequested();
    document().revealSelection(std::move(selection));
}

void FailurePage::openAsScenario()
{
    const sim::FailureResult *failure = getSelectedFailure();
    if (!failure)
        return;
    sim::Trial trial{.label = tr("Without %1").arg(failure->name),
                     .workload = document().plan().header.workloadOptions};
    QString &faults = trial.workload["fault"];
    faults += faults.isEmpty() ? failure->fault : sim::listSeparator + failure->fault;
    if (openTrial(document(), trial, this))
        Q_EMIT canvasRequested();
}

} // namespace railyard
