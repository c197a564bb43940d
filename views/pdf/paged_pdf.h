#pragma once

#include "views/pdf/page_flow.h"

namespace railyard {

struct PdfSetup {
    Letterhead letterhead;
    Paper paper = Paper::A4; ///< Always landscape.
    bool drawsOnA3 = false;

    /// Uses the paper size saved in the plan.
    static PdfSetup fromAnalysis(const Analysis &analysis);
};

/// Returns a PDF of the pages that `layOutContent` fills, each with the letterhead and a page number, and a bookmark
/// for each section. Throws Cancelled. May run on any thread.
QByteArray buildPagedPdf(const PdfSetup &setup, const std::function<void(PageFlow &)> &layOutContent,
                         const ProgressReporter &progress = {});

/// Pages that are ready to be painted, in a preview or a file.
struct Pages {
    QString title;
    std::vector<QSizeF> sizes;
    std::function<void(QPainter &, std::size_t)> paint;
    std::shared_ptr<const std::vector<PrintedPage>>
        printed; ///< The laid-out pages with their bookmarks and links, if there are any.
};

/// layOutPages() and renderPdf() are the two steps of buildPagedPdf(). They throw Cancelled.
Pages layOutPages(const PdfSetup &setup, const std::function<void(PageFlow &)> &layOutContent,
                  const ProgressReporter &progress);
QByteArray renderPdf(const Pages &pages, const ProgressReporter &progress);
/// Approximate fraction of the export time that layOutPages() takes.
inline constexpr double layoutFraction = 0.25;

} // namespace railyard
