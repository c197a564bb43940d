#include "views/pdf/paged_pdf.h"

#include "views/pdf/pdf_navigation.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace railyard {
namespace {

constexpr double marginLineHeight = 18;

QRectF getPrintableArea(QSizeF page)
{
    constexpr double margin = 34;
    return QRectF({}, page).adjusted(margin, margin, -margin, -margin);
}

PageFlow::Format createLandscapeFormat(QPageSize::PageSizeId id)
{
    const QSizeF size = QPageSize(id).size(QPageSize::Inch).transposed() * printDpi;
    return {size, getPrintableArea(size).adjusted(0, 1.6 * marginLineHeight, 0, -1.3 * marginLineHeight)};
}

void paintPage(QPainter &painter, const Letterhead &letterhead, const std::vector<PrintedPage> &pages,
               std::size_t index)
{
    const QRectF printable = getPrintableArea(pages[index].size);
    const QRectF header(printable.topLeft(), QSizeF(printable.width(), marginLineHeight));
    const QRectF footer = header.translated(0, printable.height() - marginLineHeight);
    letterhead.paint(painter, header, pages[index].section);
    pages[index].paint(painter);
    painter.setFont(getPrintFont(PrintRole::Margin));
    painter.setPen(getPrintColour(PrintRole::Margin));
    drawFittedText(painter, footer.adjusted(0, 0, -footer.width() / 6, 0), letterhead.formatImprint());
    drawFittedText(painter, footer, Tr::tr("Page %1 of %2").arg(index + 1).arg(pages.size()), Qt::AlignRight);
}

} // namespace

PdfSetup PdfSetup::fromAnalysis(const Analysis &analysis)
{
    const ExportOptions &choices = analysis.plan().header.documents->exportOptions;
    return {Letterhead::fromAnalysis(analysis), choices.paper, choices.drawsOnA3};
}

Pages layOutPages(const PdfSetup &setup, const std::function<void(PageFlow &)> &layOutContent,
                  const ProgressReporter &progress)
{
    const PageFlow::Format text = createLandscapeFormat(setup.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    PageFlow flow(text, setup.drawsOnA3 ? createLandscapeFormat(QPageSize::A3) : text, progress);
    layOutContent(flow);
    Pages pages{.title = setup.letterhead.title,
                .printed = std::make_shared<const std::vector<PrintedPage>>(flow.finish())};
    for (const PrintedPage &page : *pages.printed)
        pages.sizes.push_back(page.size);
    pages.paint = [letterhead = setup.letterhead, printed = pages.printed](QPainter &painter, std::size_t index) {
        paintPage(painter, letterhead, *printed, index);
    };
    return pages;
}

QByteArray renderPdf(const Pages &pages, const ProgressReporter &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(pages.title);
    writer.setCreator("Railyard " RAILYARD_VERSION);
    writer.setResolution(printDpi);
    QPainter painter;
    for (std::size_t page = 0; page < pages.sizes.size(); ++page) {
        progress.reportProgress(page, pages.sizes.size());
        if (page == 0 || pages.sizes[page] != pages.sizes[page - 1])
            writer.setPageLayout({QPageSize(pages.sizes[page] / printDpi, QPageSize::Inch, {}, QPageSize::ExactMatch),
                                  QPageLayout::Portrait,
                                  {}});
        page == 0 ? painter.begin(&writer) : writer.newPage();
        pages.paint(painter, page);
    }
    painter.end();
    return pages.printed ? addPdfNavigation(buffer.data(), *pages.printed) : buffer.data();
}

QByteArray buildPagedPdf(const PdfSetup &setup, const std::function<void(PageFlow &)> &layOutContent,
                         const ProgressReporter &progress)
{
    return renderPdf(layOutPages(setup, layOutContent, progress.createSubrange(0, layoutFraction)),
                     progress.createSubrange(layoutFraction, 1));
}

} // namespace railyard
