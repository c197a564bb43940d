#pragma once

#include "views/pdf/page_flow.h"

namespace railyard {

/// Adds the pages' bookmarks and links, which QPdfWriter cannot write.
QByteArray addPdfNavigation(const QByteArray &pdf, const std::vector<PrintedPage> &pages);

} // namespace railyard
