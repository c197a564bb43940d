#pragma once

#include "model/formats/file_output.h"
#include "model/plan/document_data.h"

// The plan file; docs/file-format.md describes it.
namespace railyard {

/// A plan as its file holds it, before any migration.
struct VersionedPlan {
    Plan plan;
    int formatVersion = 0;
};

/// Reads the text or the zip form, whatever the file's name. openPlan() also migrates the result.
Result<VersionedPlan> readPlanFile(const QString &path);

/// Returns text if `path` ends in .yaml or .yml, and otherwise a zip of that text. The same plan gives the same bytes.
/// Fails if the reader would reject them.
Result<QByteArray> encodePlanFile(const Plan &plan, const QString &path);

/// Writes the result of encodePlanFile() atomically.
Result<void> savePlan(const Plan &plan, const QString &path, Backup backup = Backup::Numbered);

/// The canonical text, with the definitions of the parts that the plan uses.
QByteArray encodePlan(const Plan &plan);

/// Returns only plans that keep every invariant. `fileName` is for error messages.
Result<VersionedPlan> decodeVersionedPlan(const QByteArray &text, const QString &fileName);
/// As decodeVersionedPlan(), for text without scenarios or revisions, such as the clipboard's.
Result<Plan> decodePlan(const QByteArray &text, const QString &fileName);

/// Unpacks the copy of the plan that the revision holds.
Result<Plan> decodeRevisionPlan(const Revision &revision);

} // namespace railyard
