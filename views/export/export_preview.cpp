#include "views/export/export_preview.h"

#include "model/formats/grid.h"
#include "views/common/widgets.h"
#include "views/export/export_job.h"
#include "views/tables/table_preview.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace railyard {
namespace {

constexpr int previewedRows = 200;

std::shared_ptr<const Sheet> parseCsvPreview(const QByteArray &csv, QStringList &notes)
{
    const Grid grid = readGrids(csv, [](const QStringList &) { return false; })[0];
    std::vector<Column> columns;
    for (const Cell &heading : grid.rows[0].cells)
        columns.push_back({heading.text, heading.text});
    const auto sheet = std::make_shared<StoredSheet>(columns);
    for (std::size_t row = 1; row < grid.rows.size() && row <= previewedRows; ++row) {
        std::vector<Cell> cells = grid.rows[row].cells;
        cells.resize(columns.size());
        sheet->addRow(std::move(cells));
    }
    const int rows = int(grid.rows.size()) - 1;
    notes.prepend(rows > previewedRows ? Tr::tr("The first %1 of %Ln row(s).", nullptr, rows).arg(previewedRows)
                                       : Tr::tr("%Ln row(s).", nullptr, rows));
    return sheet;
}

QImage renderPageImage(const Pages &pages, std::size_t index, QSize availableSize, double ratio)
{
    const QSizeF size = pages.sizes[index];
    constexpr double maxScale = 2.5;
    const double scale =
        std::min({maxScale, availableSize.width() / size.width(), availableSize.height() / size.height()}) * ratio;
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    pages.paint(painter, index);
    painter.end();
    image.setDevicePixelRatio(ratio);
    return image;
}

} // namespace

struct ExportPreview::Content {
    std::optional<Pages> pages;
    std::shared_ptr<const Sheet> table;
    QString text;
    QStringList notes;
};

ExportPreview::ExportPreview()
    : m_stack(new QStackedWidget), m_message(createLabel({})), m_page(new QLabel), m_table(new TablePreview),
      m_text(new QPlainTextEdit), m_pageNumber(new QSpinBox), m_notes(createLabel({}, TextStyle::Muted))
{
    m_message->setAlignment(Qt::AlignCenter);
    m_page->setAlignment(Qt::AlignCenter);
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_page->setBackgroundRole(QPalette::Mid);
    m_page->setAutoFillBackground(true);
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (QWidget *view : std::initializer_list<QWidget *>{m_message, m_page, m_table, m_text})
        m_stack->addWidget(view);
    m_pageNumber->setAccessibleName(tr("Page"));
    m_pageNumber->setPrefix(tr("Page "));
    m_pageNumber->setMinimum(1);
    connect(m_pageNumber, &QSpinBox::valueChanged, this, &ExportPreview::renderPage);

    auto *footerLayout = new QHBoxLayout;
    footerLayout->addWidget(m_notes, 1);
    footerLayout->addWidget(m_pageNumber, 0, Qt::AlignTop);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stack, 1);
    layout->addLayout(footerLayout);
}

/// An image is previewed as its PDF, and a workbook or a zip as the CSV of its main table.
Result<ExportPreview::Content> ExportPreview::buildContent(const AnalysisPtr &analysis, const ExportRequest &request,
                                                           ExportFormat format, const ProgressReporter &progress)
{
    const bool isText = format == ExportFormat::Text;
    ExportJob job(analysis, request,
                  isGraphicalFormat(format) ? ExportFormat::Pdf
                  : isText                  ? format
                                            : ExportFormat::Csv,
                  progress);
    if (isGraphicalFormat(format))
        return job.generatePages().transform(
            [&](Pages pages) { return Content{.pages = std::move(pages), .notes = job.notes}; });
    const Result<QByteArray> bytes = job.generateBytes();
    if (!bytes && request.kind == ExportKind::P2p && format != ExportFormat::Csv)
        return Content{.text = tr("A sheet of InfiniBand links, and one of Ethernet links."), .notes = job.notes};
    if (!bytes)
        return makeError(bytes.error());
    Content content{.notes = job.notes};
    constexpr qsizetype previewedBytes = 40'000;
    if (isText)
        content.text = QString::fromUtf8(bytes->left(previewedBytes)) + (bytes->size() > previewedBytes ? "…" : "");
    else if (const auto table = catchParseError({}, [&] { return parseCsvPreview(*bytes, content.notes); }))
        content.table = *table;
    return content;
}

void ExportPreview::startPreview(const AnalysisPtr &analysis, const ExportRequest &request, ExportFormat format)
{
    m_pages.reset();
    m_notes->setText(tr("Preparing the preview…"));
    const auto buildPreview = [=](const ProgressReporter &progress) -> Result<Content> {
        return buildContent(std::make_shared<const Analysis>(analysis->runSlowChecks()), request, format, progress);
    };
    m_worker.start(buildPreview, [this](const Result<Content> &content) {
        content ? showContent(*content) : showError(content.error());
    });
}

void ExportPreview::showError(const QString &reason)
{
    m_worker.cancel();
    m_pages.reset();
    m_message->setText(reason);
    m_stack->setCurrentWidget(m_message);
    m_notes->clear();
    m_pageNumber->hide();
    Q_EMIT readyChanged(false);
}

void ExportPreview::showContent(const Content &content)
{
    m_pageNumber->setVisible(content.pages.has_value());
    if (content.pages) {
        m_pageNumber->setMaximum(int(content.pages->sizes.size()));
        m_pageNumber->setSuffix(tr(" of %1").arg(m_pageNumber->maximum()));
        m_pages = content.pages;
        m_stack->setCurrentWidget(m_page);
        renderPage();
    } else if (content.table) {
        m_table->showSheet(content.table);
        m_stack->setCurrentWidget(m_table);
    } else {
        m_text->setPlainText(content.text);
        m_stack->setCurrentWidget(m_text);
    }
    m_notes->setText(content.notes.join(' '));
    Q_EMIT readyChanged(true);
}

void ExportPreview::renderPage()
{
    if (!m_pages)
        return;
    constexpr QSize margins(16, 16);
    const auto render = [pages = *m_pages, index = m_pageNumber->value() - 1, availableSize = m_stack->size() - margins,
                         ratio = devicePixelRatioF()](const ProgressReporter &) {
        return renderPageImage(pages, std::size_t(index), availableSize, ratio);
    };
    m_worker.start(render, [this](const QImage &page) { m_page->setPixmap(QPixmap::fromImage(page)); });
}

void ExportPreview::resizeEvent(QResizeEvent *)
{
    renderPage();
}

} // namespace railyard
