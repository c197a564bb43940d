#pragma once

#include "model/catalog/catalog.h"
#include "views/export/export.h"

class QWidget;

namespace railyard {

class Document;

/// Returns the design review: the recommendation on page one, then the comparison, the diagrams, the assumptions and
/// the model's limits. Throws Cancelled. May run on any thread.
QByteArray renderReviewPdf(const Plan &baseline, const Catalog &library, const ProgressReporter &progress);

void askAndExportReview(const Document &document, QWidget *window);

} // namespace railyard
