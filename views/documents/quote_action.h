#pragma once

class QWidget;

namespace railyard {

class Document;

/// Asks for a CSV or XLSX quote, applies its prices as one undo step, and reports what it did and did not price.
void askAndImportQuote(Document &document, QWidget *window);

} // namespace railyard
