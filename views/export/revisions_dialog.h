#pragma once

class QWidget;

namespace railyard {

class Document;

/// Lists and issues the plan's revisions, and offers the change order since the last one.
void showRevisionsDialog(Document &document, QWidget *window);

} // namespace railyard
