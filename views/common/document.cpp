#include "views/common/document.h"

#include "model/core/list_format.h"
#include "model/plan/plan_catalog.h"
#include "model/plan/plan_invariants.h"
#include "model/scenarios/regeneration.h"

namespace railyard {
namespace {

Result<void> checkCanBeSaved(const Plan &changed, const Plan &before)
{
    if (const Result<void> valid = validateChanges(changed, before); !valid)
        return makeError(
            Tr::tr("The change was rejected, because the plan could no longer be saved. %1").arg(valid.error()));
    return {};
}

} // namespace

class Document::EditCommand final : public QUndoCommand {
public:
    EditCommand(Document &document, const QString &title, Edit edit, std::optional<ScenarioId> editedScenario)
        : QUndoCommand(title), m_document(document), m_edit(std::move(edit)), m_editedScenario(editedScenario)
    {
    }
    void redo() override { m_edit = m_document.applyEdit(m_edit, m_editedScenario.value_or(m_document.m_scenario)); }
    void undo() override { redo(); }

private:
    Document &m_document;
    Edit m_edit;                                ///< The baseline edit for the next undo or redo.
    std::optional<ScenarioId> m_editedScenario; ///< Activated on undo and redo, so that the change is visible.
};

Document::Document(QObject *parent)
    : QObject(parent), m_analysis(std::make_shared<const Analysis>(Plan())), m_library(Catalog::builtIn())
{
}

void Document::reset(Plan plan, const QString &path)
{
    reset(std::make_shared<const Analysis>(std::move(plan)), path);
}

void Document::reset(AnalysisPtr analysis, const QString &path)
{
    m_analysis = std::move(analysis);
    m_baseline = plan();
    m_scenario = ScenarioId::Baseline;
    m_resolvedScenario = applyScenario(m_baseline, m_scenario);
    startRegeneration();
    m_path = path;
    m_catalog.reset();
    m_selection = {};
    m_undoStack.clear();
    if (path.isEmpty() && plan().devices().size() > 0)
        m_undoStack.resetClean();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
    Q_EMIT replaced();
}

void Document::markSaved(const QString &path)
{
    m_path = path;
    m_undoStack.setClean();
}

void Document::setLibrary(Catalog library)
{
    m_library = std::move(library);
    m_catalog.reset();
    Q_EMIT libraryChanged();
}

const Catalog &Document::catalog() const
{
    if (!m_catalog)
        m_catalog = mergePlanParts(plan(), m_library);
    return *m_catalog;
}

bool Document::editPlan(const QString &title, const std::function<Result<void>(Plan &)> &operation)
{
    Plan changed = plan();
    const auto recordScenario = [&]() -> Result<Plan> {
        if (m_scenario == ScenarioId::Baseline)
            return changed;
        if (!m_resolvedScenario.conflicts.isEmpty() && hasScenarioChanges(plan(), changed))
            return makeError(
                tr("This scenario conflicts with the baseline. Choose which changes to keep before editing it."));
        Plan recorded = m_baseline;
        recordScenarioEdits(recorded, m_scenario, m_resolvedScenario, changed);
        return recorded;
    };
    const auto checkSaveable = [&] { return checkCanBeSaved(changed, plan()); };
    return pushEdit(title, operation(changed).and_then(checkSaveable).and_then(recordScenario), m_scenario);
}

bool Document::editBaseline(const QString &title, const std::function<Result<void>(Plan &)> &operation)
{
    Plan changed = m_baseline;
    const auto checkSaveable = [&] { return checkCanBeSaved(changed, m_baseline); };
    return pushEdit(title, operation(changed).and_then(checkSaveable).transform([&] { return changed; }), std::nullopt);
}

bool Document::pushEdit(const QString &title, Result<Plan> baseline, std::optional<ScenarioId> editedScenario)
{
    if (!baseline) {
        Q_EMIT editRejected(baseline.error());
        return false;
    }
    invalidateScenarios(*baseline, m_baseline);
    if (Edit edit = Edit::computeDiff(m_baseline, *baseline); !edit.isEmpty())
        m_undoStack.push(new EditCommand(*this, title, std::move(edit), editedScenario));
    return true;
}

void Document::regenerateOutdatedScenarios()
{
    editBaseline(tr("Regenerate scenarios"), [](Plan &plan) {
        markMismatchedScenarios(plan, GenerationState::Pending);
        return Result<void>();
    });
}

/// The result amends the edit that made the scenarios pending: that edit's inverse holds the previous header, with the
/// previous rows, and undoing it captures the amended header for redo.
void Document::startRegeneration()
{
    if (!hasPendingScenarios(m_baseline))
        return m_regenerationWorker.cancel();
    m_regenerationWorker.start(
        [baseline = m_baseline, library = m_library](const ProgressReporter &) {
            Plan regenerated = baseline;
            std::vector<ScenarioId> ids = regeneratePendingScenarios(regenerated, library);
            return std::pair(std::move(regenerated), std::move(ids));
        },
        [this](const auto &result) { storeRegeneratedScenarios(result.first, result.second); });
}

void Document::completeRegeneration()
{
    if (!hasPendingScenarios(m_baseline))
        return;
    m_regenerationWorker.cancel();
    Plan regenerated = m_baseline;
    const std::vector<ScenarioId> ids = regeneratePendingScenarios(regenerated, m_library);
    storeRegeneratedScenarios(regenerated, ids);
}

void Document::storeRegeneratedScenarios(const Plan &regenerated, const std::vector<ScenarioId> &ids)
{
    applyEdit({.header = regenerated.header}, m_scenario);
    QStringList messages;
    for (const ScenarioId id : ids)
        messages << describeGenerationState(*regenerated.header.review->find(id));
    if (!messages.isEmpty())
        Q_EMIT scenariosRegenerated(joinTruncated(messages, 3, " "));
}

void Document::adoptFindings(const AnalysisPtr &completed)
{
    const auto countFaults = [](const Analysis &analysis) {
        return std::ranges::count_if(analysis.findings(),
                                     [](const Finding &finding) { return finding.severity != Severity::Note; });
    };
    if (countFaults(*completed) == countFaults(*m_analysis) || !Edit::computeDiff(plan(), completed->plan()).isEmpty())
        return;
    m_analysis = completed;
    Q_EMIT changed();
}

void Document::select(Selection selection)
{
    std::erase_if(selection.devices, [&](DeviceId id) { return !plan().devices().find(id); });
    std::erase_if(selection.cables, [&](CableId id) { return !plan().cables().find(id); });
    if (const std::optional<CageRef> cage = selection.cage;
        cage &&
        !(selection.devices.contains(cage->device) && cage->cage < plan().devices()[cage->device].part->slotCount()))
        selection.cage.reset();
    if (std::exchange(m_selection, selection) != selection)
        Q_EMIT selectionChanged();
}

void Document::revealSelection(Selection selection)
{
    select(std::move(selection));
    Q_EMIT revealRequested();
}

Edit Document::applyEdit(const Edit &edit, ScenarioId targetScenario)
{
    Edit inverse = m_baseline.applyUndoableEdit(edit);
    if (targetScenario != ScenarioId::Baseline) // The scenario is needed at once.
        regeneratePendingScenarios(m_baseline, m_library);
    startRegeneration();
    Result<ResolvedScenario> resolved = resolveScenario(m_baseline, targetScenario, m_library);
    if (!resolved || !m_baseline.header.review->find(targetScenario)) {
        targetScenario = ScenarioId::Baseline;
        resolved = applyScenario(m_baseline, targetScenario);
    }
    auto analysis = std::make_shared<const Analysis>(resolved->plan, *m_analysis);
    showScenario(targetScenario, std::move(*resolved), std::move(analysis));
    return inverse;
}

void Document::showScenario(ScenarioId id, ResolvedScenario resolved, AnalysisPtr analysis)
{
    const bool isScenarioChanged = std::exchange(m_scenario, id) != id;
    m_resolvedScenario = std::move(resolved);
    m_analysis = std::move(analysis);
    m_catalog.reset();

    // Every view must see a valid selection, and must receive the new plan before selectionChanged().
    const Selection before = m_selection;
    {
        const QSignalBlocker blocker(this);
        select(m_selection);
    }
    Q_EMIT changed();
    if (m_selection != before)
        Q_EMIT selectionChanged();
    if (isScenarioChanged)
        Q_EMIT scenarioChanged();
}

} // namespace railyard
