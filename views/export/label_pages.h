#pragma once

#include "model/documents/label_sheet.h"
#include "views/pdf/paged_pdf.h"

namespace railyard {

/// "Avery L7160: A4, 21 of 63.5 × 38.1 mm".
QString toDisplayString(LabelStock stock);

/// Sheets of labels, or for tape a page for each label. They must be printed at their actual size.
Pages layOutLabelPages(const std::shared_ptr<const LabelSheet> &labels, LabelStock stock, const Letterhead &letterhead);

} // namespace railyard
