#pragma once

#include "model/analysis/analysis.h"
#include "model/catalog/catalog.h"
#include "model/scenarios/resolved_scenario.h"
#include "views/common/worker.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <set>

namespace railyard {

struct Selection {
    std::set<DeviceId> devices;
    std::set<CableId> cables;
    std::optional<CageRef> cage; ///< The cage that the inspector opens; it is on a selected device.

    bool isEmpty() const { return devices.empty() && cables.empty(); }
    bool operator==(const Selection &) const = default;
};

/// The open plan, its undo history and its selection, shared by every view.
class Document final : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);

    /// Replaces the plan and clears the undo history. `path` is empty for a plan that has no file yet.
    void reset(Plan plan, const QString &path = {});
    void reset(AnalysisPtr analysis, const QString &path = {});
    /// Records that the baseline has been written to `path`.
    void markSaved(const QString &path);
    const QString &path() const { return m_path; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// The plan of the active scenario.
    const Plan &plan() const { return m_analysis->plan(); }
    const AnalysisPtr &analysis() const { return m_analysis; }

    /// What is saved: the baseline, which holds every scenario.
    const Plan &baseline() const { return m_baseline; }
    ScenarioId scenario() const { return m_scenario; }
    const ResolvedScenario &resolvedScenario() const { return m_resolvedScenario; }
    /// Makes scenario `id` the one displayed and edited. `resolved` and `analysis` must derive from baseline().
    void showScenario(ScenarioId id, ResolvedScenario resolved, AnalysisPtr analysis);

    /// The built-in parts with the user's and the team's.
    const Catalog &library() const { return m_library; }
    void setLibrary(Catalog library);
    /// The parts available to edits: the library, with the plan's definitions overriding parts with the same id.
    const Catalog &catalog() const;

    /// Runs `operation` on a copy of the plan. On success its changes become one undo step; otherwise nothing changes
    /// and editRejected() gives the reason.
    bool editPlan(const QString &title, const std::function<Result<void>(Plan &)> &operation);
    /// Like editPlan(), but edits the baseline regardless of the active scenario.
    bool editBaseline(const QString &title, const std::function<Result<void>(Plan &)> &operation);
    /// Regenerates the scenarios that are outdated, as one undo step.
    void regenerateOutdatedScenarios();
    /// Stores the rows of pending scenarios now, without waiting for the background thread.
    void completeRegeneration();
    /// Adopts the completed analysis of the current plan if its slow searches found an error or a warning.
    void adoptFindings(const AnalysisPtr &completed);
    QUndoStack &undoStack() { return m_undoStack; }

    const Selection &selection() const { return m_selection; }
    void select(Selection selection);
    /// Sets the selection and asks the views to scroll it into view.
    void revealSelection(Selection selection);

Q_SIGNALS:
    /// After every edit, undo and reset.
    void changed();
    /// Emitted after changed() when a different plan has been loaded.
    void replaced();
    /// Emitted after changed() when the active scenario has changed.
    void scenarioChanged();
    void libraryChanged();
    void selectionChanged();
    void revealRequested();
    void editRejected(const QString &reason);
    /// After changed(), when the last edit of the baseline has been carried to its generated scenarios.
    void scenariosRegenerated(const QString &message);

private:
    class EditCommand;
    bool pushEdit(const QString &title, Result<Plan> baseline, std::optional<ScenarioId> editedScenario);
    Edit applyEdit(const Edit &edit, ScenarioId targetScenario);
    void startRegeneration();
    void storeRegeneratedScenarios(const Plan &regenerated, const std::vector<ScenarioId> &ids);

    Plan m_baseline;
    ScenarioId m_scenario = ScenarioId::Baseline;
    ResolvedScenario m_resolvedScenario;

    AnalysisPtr m_analysis;
    Catalog m_library;
    mutable std::optional<Catalog> m_catalog;
    QUndoStack m_undoStack;
    Selection m_selection;
    QString m_path;
    Worker m_regenerationWorker;
};

} // namespace railyard
