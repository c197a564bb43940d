#pragma once

#include "model/plan/document_data.h"

class QAction;
class QWidget;

namespace railyard {

class Document;

/// Creates the actions for prices and the import of an edited cable list. `window` owns them.
QList<QAction *> createDocumentActions(Document &document, QWidget *window);

/// Replaces the plan's DocumentData as one undo step, unless it is unchanged.
void setDocumentData(Document &document, const QString &title, const DocumentData &documentData);

void showPricesDialog(Document &document, QWidget *window);
/// Shows what the file would change, and makes that one undo step if the user agrees.
void previewAndImportCableList(Document &document, const QString &path, QWidget *window);

} // namespace railyard
