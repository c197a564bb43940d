#include "views/as_built/as_built_panel.h"

#include "model/as_built/adoption.h"
#include "model/as_built/punch_list.h"
#include "sim/studies/fault_cost.h"
#include "views/as_built/punch_file.h"
#include "views/canvas/canvas.h"
#include "views/canvas/difference_marks.h"
#include "views/common/background.h"

#include "views/common/save_as.h"
#include "views/common/widgets.h"
#include "views/import/column_dialog.h"
#include "views/import/import_actions.h"
#include "views/racks/rack_focus.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

/// Returns the plan's devices at which `item` requires work.
std::set<DeviceId> findAffectedDevices(const PunchItem &item)
{
    std::set<DeviceId> devices;
    for (const Mismatch &mismatch : item.mismatches) {
        if (mismatch.kind == MismatchKind::Miswired)
            devices.insert(*mismatch.ends[1].device);
        else if (mismatch.planned)
            devices.insert({mismatch.planned->a.device, mismatch.planned->b.device});
        for (const BuiltEnd &end : mismatch.ends)
            if (mismatch.kind == MismatchKind::Extra && end.device)
                devices.insert(*end.device);
    }
    return devices;
}

std::shared_ptr<const DifferenceOverlay> createOverlay(const AsBuiltDiff &diff)
{
    DifferenceOverlay overlay{{}, {Tr::tr("Has an extra link"), Tr::tr("Missing"), Tr::tr("Miswired or slow")}};
    PlanDifference &marks = overlay.difference;
    marks.before = diff.planned->plan();
    for (const PunchItem &item : diff.items) {
        if (item.kind() == MismatchKind::Unverified)
            continue;
        for (const DeviceId device : findAffectedDevices(item))
            if (item.kind() != MismatchKind::Missing)
                marks.devices.try_emplace(device,
                                          item.kind() == MismatchKind::Extra ? RowChange::Added : RowChange::Changed);
        for (const Mismatch &mismatch : item.mismatches)
            for (const CableLeg &leg : mismatch.planned ? mismatch.planned->legs : decltype(Link::legs)())
                marks.cables[leg.cable] =
                    mismatch.kind == MismatchKind::Missing ? RowChange::Removed : RowChange::Changed;
    }
    return std::make_shared<const DifferenceOverlay>(std::move(overlay));
}

} // namespace

AsBuiltPanel::AsBuiltPanel(Canvas &canvas, RackFocus &racks, QWidget *parent)
    : QWidget(parent), m_canvas(canvas), m_document(canvas.document()), m_racks(racks), m_summary(createLabel({})),
      m_table(new TablePreview), m_adoptButton(createButton(tr("Adopt"), [this] { adoptSelectedItems(); }))
{
    m_adoptButton->setToolTip(tr("Update the plan to match the selected as-built items"));
    m_diffButtons = {
        createButton(
            tr("Notes"),
            [this] { showMessage(this, tr("As built"), (m_importNotes + m_diff->notes + m_costs).join("\n\n")); }),
        createButton(tr("Simulate impact"), [this] { simulateFaults(); }), m_adoptButton,
        createButton(tr("Punch list…"), [this] { exportList(); }), createButton(tr("Clear"), [this] { clear(); })};
    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(m_summary, 1);
    for (QPushButton *button : m_diffButtons)
        row->addWidget(button);
    row->addWidget(createButton(tr("Compare…"), [this] { askAndCompare(); }));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_table, 1);
    m_table->setAccessibleName(tr("Punch list"));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AsBuiltPanel::syncSelection);
    connect(m_table, &QAbstractItemView::doubleClicked, this,
            [this] { m_document.revealSelection(m_document.selection()); });
    connect(&m_document, &Document::changed, this, &AsBuiltPanel::recomputeDiff);
    connect(&m_document, &Document::replaced, this, &AsBuiltPanel::clear);
    clear();
}

void AsBuiltPanel::askAndCompare()
{
    compareWith(
        askImportPaths(this, tr("Compare the plan with the as-built network"), QFileInfo(m_document.path()).path()));
}

void AsBuiltPanel::compareWith(const QStringList &paths)
{
    const std::optional<ImportOptions> options = paths.isEmpty() ? std::nullopt : askImportOptions(paths, this);
    const auto importResult = std::make_shared<Result<std::pair<AnalysisPtr, ImportResult>>>();
    const auto work = [importResult, paths, options, catalog = m_document.catalog()] {
        *importResult = loadOrImport(catalog, paths, *options).transform([](const ImportResult &imported) {
            return std::pair(std::make_shared<const Analysis>(imported.plan), imported);
        });
    };
    if (!options || !runInBackground(this, tr("Reading…"), work))
        return;
    if (!*importResult)
        return showMessage(this, tr("Cannot compare"), importResult->error());
    m_built = (*importResult)->first;
    m_scenario = m_document.scenario();
    m_discoveryScope = (*importResult)->second.scope;
    m_importNotes = (*importResult)->second.notes;
    Q_EMIT showRequested();
    recomputeDiff();
}

void AsBuiltPanel::clear()
{
    m_built.reset();
    showEmptyState(tr("Compare the plan with ibnetdiscover output, LLDP neighbours, a link spreadsheet or another plan "
                      "to find as-built discrepancies."));
}

void AsBuiltPanel::showEmptyState(const QString &reason)
{
    m_worker.cancel();
    if (std::exchange(m_isMarking, false)) {
        m_canvas.showDifference(nullptr);
        m_racks.showPunchItems({});
    }
    m_diff.reset();
    m_summary->setText(reason);
    m_table->showSheet(std::make_shared<StoredSheet>(std::vector<Column>()));
    for (QPushButton *button : m_diffButtons)
        button->hide();
}

void AsBuiltPanel::recomputeDiff()
{
    if (!m_built)
        return;
    if (m_document.scenario() != m_scenario)
        return showEmptyState(
            tr("The as-built data was compared with another scenario. Switch back to it, or compare again."));
    m_diff.reset();
    m_costs.clear();
    for (QPushButton *button : m_diffButtons)
        button->setEnabled(false);
    const auto computeDiff = [planned = m_document.analysis(), built = m_built,
                              discoveryScope = m_discoveryScope](const ProgressReporter &) {
        const auto diff = std::make_shared<const AsBuiltDiff>(planned, built, discoveryScope);
        return std::pair(diff, std::make_shared<const StoredSheet>(buildPunchSheet(*diff)));
    };
    m_worker.start(computeDiff, [this](const auto &result) {
        m_table->showSheet(result.second);
        showDiff(result.first);
    });
}

void AsBuiltPanel::showDiff(std::shared_ptr<const AsBuiltDiff> diff)
{
    m_diff = std::move(diff);
    m_summary->setText(m_diff->formatSummary());
    for (QPushButton *button : m_diffButtons) {
        button->setEnabled(button != m_adoptButton);
        button->show();
    }
    m_diffButtons[0]->setText(tr("Notes (%L1)").arg(m_importNotes.size() + m_diff->notes.size()));
    markDifferences();
}

void AsBuiltPanel::markDifferences()
{
    std::map<DeviceId, int> counts;
    for (const PunchItem &item : m_diff->items)
        for (const DeviceId device :
             item.kind() == MismatchKind::Unverified ? std::set<DeviceId>() : findAffectedDevices(item))
            ++counts[device];
    m_isMarking = true;
    m_racks.showPunchItems(std::move(counts));
    m_canvas.showDifference(m_diff->hasDifferences() ? createOverlay(*m_diff) : nullptr);
}

void AsBuiltPanel::syncSelection()
{
    if (!m_diff)
        return;
    Selection selection;
    for (const int row : m_table->getSelectedRows()) {
        const PunchItem &item = m_diff->items[row];
        if (item.kind() == MismatchKind::Extra)
            selection.devices.merge(findAffectedDevices(item));
        for (const Mismatch &mismatch : item.mismatches)
            if (mismatch.planned)
                selection.cables.insert({mismatch.planned->legs.front().cable, mismatch.planned->legs.back().cable});
    }
    m_adoptButton->setEnabled(!m_table->getSelectedRows().empty());
    m_document.select(std::move(selection));
}

void AsBuiltPanel::adoptSelectedItems()
{
    const Result<Plan> adopted = adoptPunchItems(*m_diff, m_table->getSelectedRows());
    if (!adopted)
        return showMessage(this, tr("Adopt"), adopted.error());
    m_document.editPlan(tr("Adopt as-built changes"), [&](Plan &plan) {
        plan = *adopted;
        return Result<void>();
    });
}

void AsBuiltPanel::exportList()
{
    const std::shared_ptr<const AsBuiltDiff> diff = m_diff;
    const QStringList costs = m_costs;
    const QString path = askExportPath(m_document, tr("punch-list"), {"pdf", "csv", "xlsx"}, this);
    Result<void> written;
    if (path.isEmpty() || !runWithProgress(this, tr("Exporting…"), [&](const ProgressReporter &progress) {
            written = writePunchList(*diff, costs, path, progress);
        }))
        return;
    written ? showExportStatus(path, this) : showMessage(this, tr("Cannot export"), written.error());
}

void AsBuiltPanel::simulateFaults()
{
    const std::shared_ptr<const AsBuiltDiff> diff = m_diff;
    QStringList costs;
    const auto work = [&](const ProgressReporter &progress) {
        for (const sim::FaultCost &cost : sim::computeFaultCosts(*diff, {progress}))
            costs << tr("Simulated %1").arg(cost.formatSummary());
        progress.reportProgress(1);
    };
    if (!runWithProgress(this, tr("Simulating the planned and as-built networks…"), work))
        return;
    m_costs = costs;
    showMessage(this, tr("Performance impact of the discrepancies"), costs.join("\n\n"));
}

} // namespace railyard
