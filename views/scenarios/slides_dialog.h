#pragma once

class QWidget;

namespace railyard {

class Document;

/// Edits the titles, captions and order of the slides, as one undo step.
void editSlides(Document &document, QWidget *window);

} // namespace railyard
