#pragma once

#include "app/cli/command.h"
#include "model/core/progress_reporter.h"
#include "model/formats/sheet.h"

#include <QJsonArray>

// Helpers for the commands that read and write files.
namespace railyard::cli {

/// Prints `notes` to standard error, and returns them for the JSON output.
QJsonArray printNotes(const QStringList &notes);

/// Returns an object for each row, keyed by the column keys.
QJsonArray sheetToJson(const Sheet &sheet);
QString formatTable(const Sheet &sheet);

/// Prints a percentage to standard error during long operations. Ctrl+C is safe, since nothing is written before the
/// end.
ProgressReporter createTerminalProgress();

} // namespace railyard::cli
