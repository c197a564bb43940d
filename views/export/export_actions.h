#pragma once

#include "views/export/export.h"

class QAction;
class QWidget;

namespace railyard {

class Document;

/// One action for each kind of export, owned by the window.
std::vector<QAction *> createExportActions(Document &document, QWidget *window);

/// Asks for confirmation if the plan has open errors, and then for the path. Returns true if the file was written. A
/// null `analysis` means that of the active scenario.
bool askAndExport(const Document &document, const ExportRequest &request, ExportFormat format, QWidget *window,
                  AnalysisPtr analysis = nullptr);

/// Exports on another thread behind a progress dialog with Cancel, and shows any error. Returns true if the file was
/// written.
bool exportWithProgress(const AnalysisPtr &analysis, const ExportRequest &request, const QString &path,
                        QWidget *window);

} // namespace railyard
