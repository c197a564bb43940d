#pragma once

#include "views/common/document.h"

class QMenu;

// The window's scenario commands. Each generates and checks in the background, and shows any error.
namespace railyard {

/// Returns false if scenario `id` cannot be built on the current baseline.
bool openScenario(Document &document, ScenarioId id, QWidget *window);

/// Adds a scenario to a copy of the baseline. createScenario() runs it on another thread, as one undo step.
using ScenarioFactory = std::function<Result<ScenarioId>(Plan &, const Catalog &)>;
std::optional<ScenarioId> createScenario(Document &document, const QString &title, const ScenarioFactory &factory,
                                         QWidget *window);

/// "Compare with Ethernet", or with InfiniBand.
QString getEquivalentDesignActionText(const Document &document);
bool createEquivalentDesign(Document &document, QWidget *window);

/// New, redesign, rename, remove and adopt.
void addScenarioActions(QMenu &menu, Document &document, QWidget *window);

/// Creates the combo box that selects the active scenario.
QWidget *createScenarioComboBox(Document &document);

} // namespace railyard
