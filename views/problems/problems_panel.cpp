#include "views/problems/problems_panel.h"

#include "model/fixes/fix.h"
#include "model/plan/plan_catalog.h"
#include "model/rules/waivers.h"
#include "views/common/background.h"
#include "views/common/document.h"
#include "views/common/widgets.h"
#include "views/common/worker.h"
#include "views/problems/problems_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeView>

namespace railyard {

ProblemsPanel::ProblemsPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_model(new ProblemsModel(this)), m_tree(new QTreeView),
      m_emptyLabel(createLabel({}, TextStyle::Muted))
{
    m_fixFinder = new Worker(this);
    m_tree->setModel(m_model);
    m_tree->setAccessibleName(tr("Problems"));
    m_tree->setObjectName("problems");
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ProblemsModel::Problem, QHeaderView::Stretch);
    m_tree->header()->resizeSection(ProblemsModel::Location, 230);
    m_tree->header()->resizeSection(ProblemsModel::RuleName, 104);
    m_emptyLabel->setAlignment(Qt::AlignCenter);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_emptyLabel, 1);
    layout->addWidget(createDetailsPane());

    connect(&document, &Document::changed, this, &ProblemsPanel::syncWithPlan);
    connect(m_tree, &QTreeView::clicked, this, &ProblemsPanel::selectCause);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        showDetails();
        if (m_tree->hasFocus())
            selectCause();
    });
    syncWithPlan();
}

QWidget *ProblemsPanel::createDetailsPane()
{
    m_message = createLabel({});
    m_fixLabel = createLabel({}, TextStyle::Heading);
    m_fixButton = createButton(tr("Fix"), [this] { applyFixes({getCurrentFindings().front()}); });
    m_fixAllButton = createButton(tr("Fix"), [this] { applyFixes(getCurrentGroupFindings()); });
    m_waiveButton = createButton(tr("Waive…"), [this] { toggleWaiver(); });
    m_fixButton->setObjectName("fixOne");
    m_fixAllButton->setObjectName("fixAll");

    auto *text = new QWidget;
    auto *lines = new QVBoxLayout(text);
    lines->setContentsMargins({});
    lines->addWidget(m_message);
    lines->addWidget(m_fixLabel);
    lines->addStretch();
    auto *scroll = new QScrollArea;
    scroll->setWidget(text);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_fixButton, m_fixAllButton, m_waiveButton})
        buttons->addWidget(button);
    buttons->addStretch();
    m_details = new QWidget;
    m_details->setFixedWidth(340);
    auto *layout = new QVBoxLayout(m_details);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(scroll);
    layout->addLayout(buttons);
    return m_details;
}

std::vector<Finding> ProblemsPanel::getCurrentFindings() const
{
    return m_model->getFindings(m_tree->currentIndex());
}

std::vector<Finding> ProblemsPanel::getCurrentGroupFindings() const
{
    const QModelIndex index = m_tree->currentIndex();
    return m_model->getFindings(index.parent().isValid() ? index.parent() : index);
}

void ProblemsPanel::syncWithPlan()
{
    const std::vector<Finding> before = getCurrentFindings();
    const bool wasChild = m_tree->currentIndex().parent().isValid();
    m_model->setAnalysis(m_document.analysis());
    if (!m_tree->currentIndex().isValid()) {
        const QModelIndex same = before.empty() ? QModelIndex() : m_model->findIndex(before[0].key(), wasChild);
        const QSignalBlocker blocker(m_tree->selectionModel());
        m_tree->setCurrentIndex(same.isValid() ? same : m_model->index(0, 0));
    }
    const int links = m_document.analysis()->fabric().counts().linkCount;
    m_emptyLabel->setText(links == 0 ? tr("No problems. Each cable is checked here as you draw it.")
                                     : tr("No problems. %Ln link(s) traced end to end.", nullptr, links));
    const bool hasFindings = m_model->rowCount() > 0;
    m_emptyLabel->setVisible(!hasFindings);
    m_tree->setVisible(hasFindings);
    m_details->setVisible(hasFindings);
    showDetails();
}

void ProblemsPanel::showDetails()
{
    m_fixFinder->cancel();
    const std::vector<Finding> findings = getCurrentFindings();
    if (findings.empty())
        return;
    const Finding &first = findings[0];
    m_message->setText(first.message());
    m_fixLabel->setText(first.isOpen() ? QString() : tr("Waiver reason: %1").arg(*first.waiverReason));
    m_fixButton->hide();
    m_fixAllButton->hide();
    m_waiveButton->setText(!first.isOpen()       ? tr("Withdraw waiver")
                           : findings.size() > 1 ? tr("Waive all…")
                                                 : tr("Waive…"));
    if (first.isOpen())
        m_fixFinder->start(
            [plan = m_document.plan(), library = m_document.library(), first](const ProgressReporter &) {
                return findCheapestFix(plan, mergePlanParts(plan, library), first);
            },
            [this](const std::optional<Fix> &found) { found ? showFix(*found) : void(); });
}

void ProblemsPanel::showFix(const Fix &found)
{
    const int groupSize = int(getCurrentGroupFindings().size());
    m_fixLabel->setText(
        found.price > Money{}
            ? tr("%1, for about %2").arg(found.title, toDisplayString(found.price, getCurrency(m_document.plan())))
            : found.title);
    m_fixButton->setText(groupSize > 1 ? tr("Fix this one") : tr("Fix"));
    m_fixButton->show();
    m_fixAllButton->setText(tr("Fix all %L1").arg(groupSize));
    m_fixAllButton->setVisible(groupSize > 1);
}

void ProblemsPanel::selectCause()
{
    const std::vector<Finding> findings = getCurrentFindings();
    Selection selection;
    for (const Finding &finding : findings) {
        selection.cables.insert(finding.cables.begin(), finding.cables.end());
        for (const CageRef cage : finding.cages)
            if (finding.cables.empty() || finding.cages.size() == 1)
                selection.devices.insert(cage.device);
    }
    if (findings.size() == 1 && findings[0].cages.size() == 1)
        selection.cage = findings[0].cages[0];
    m_document.revealSelection(selection);
}

void ProblemsPanel::applyFixes(const std::vector<Finding> &findings)
{
    const auto fixResult = std::make_shared<std::pair<Plan, int>>(m_document.plan(), 0);
    if (!runInBackground(this, tr("Verifying the fixes…"), [fixResult, findings, catalog = m_document.catalog()] {
            fixResult->second = fixAllFindings(fixResult->first, catalog, findings);
        }))
        return;
    m_document.editPlan(tr("Fix %Ln problem(s)", nullptr, fixResult->second), [&](Plan &plan) {
        plan = fixResult->first;
        return Result<void>();
    });
    if (const int unfixedCount = int(findings.size()) - fixResult->second; unfixedCount > 0)
        Q_EMIT m_document.editRejected(tr("No fix was found for %Ln of them.", nullptr, unfixedCount));
}

void ProblemsPanel::toggleWaiver()
{
    const std::vector<Finding> findings = getCurrentFindings();
    const bool isOpen = findings.front().isOpen();
    bool accepted = true;
    const QString reason =
        !isOpen ? QString()
                : QInputDialog::getText(this, tr("Waive"),
                                        tr("Why is this acceptable? The reason is printed in reports.\nA waiver does "
                                           "not bring a link up, and expires when the link changes."),
                                        QLineEdit::Normal, {}, &accepted)
                      .trimmed();
    if (!accepted)
        return;
    m_document.editPlan(isOpen ? tr("Waive") : tr("Withdraw waiver"), [&](Plan &plan) -> Result<void> {
        if (isOpen && reason.isEmpty())
            return makeError(tr("A waiver needs a reason."));
        isOpen ? addWaivers(plan, findings, reason) : removeWaivers(plan, findings);
        return {};
    });
}

} // namespace railyard
