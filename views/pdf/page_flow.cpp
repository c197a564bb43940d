#include "views/pdf/page_flow.h"

#include "model/formats/sheet.h"
#include "views/common/theme.h"

#include <QPainter>

namespace railyard {
namespace {

constexpr double cellPadding = 4;
constexpr double rowPadding = 2;
constexpr double blockGap = 10;
constexpr double checkBoxSize = 9;

} // namespace

void PrintedPage::paint(QPainter &painter) const
{
    const Theme &theme = Theme::light();
    for (const QRectF &band : bands)
        painter.fillRect(band, theme.window);
    painter.setPen(QPen(theme.border, 0.6));
    painter.drawLines(rules.data(), int(rules.size()));
    painter.setPen(QPen(theme.text, 0.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRects(boxes.data(), int(boxes.size()));
    std::optional<PrintRole> style;
    for (const Text &text : texts) {
        if (std::exchange(style, text.style) != text.style) {
            painter.setFont(getPrintFont(text.style));
            painter.setPen(getPrintColour(text.style));
        }
        painter.drawText(text.baseline, text.text);
    }
    for (const auto &figure : figures) {
        painter.save();
        figure(painter);
        painter.restore();
    }
}

PrintTable PrintTable::fromSheet(const Sheet &sheet)
{
    PrintTable table;
    for (const Column &column : sheet.columns())
        table.columns.push_back({column.title, column.isNumeric});
    for (int row = 0; row < sheet.rowCount(); ++row)
        table.rows.push_back(sheet.formatRow(row));
    return table;
}

PageFlow::PageFlow(const Format &text, const Format &drawings, ProgressReporter progress)
    : m_text(text), m_drawings(drawings), m_progress(std::move(progress))
{
}

void PageFlow::startSection(const QString &name, Content content)
{
    m_format = content == Content::Text ? &m_text : &m_drawings;
    m_section = m_runningHead = name;
    startPage();
    m_pages.back().bookmarks.push_back({name});
}

void PageFlow::startHeadedSection(const QString &name, Content content)
{
    startSection(name, content);
    addText(name, PrintRole::Heading);
}

void PageFlow::startPart(const QString &name, double minSpace)
{
    m_runningHead = Tr::tr("%1: %2").arg(m_section, name);
    if (m_top > body().top())
        m_top += blockGap;
    ensureSpace(minSpace + getMeasurer(PrintRole::Subheading).lineHeight() + blockGap);
    addPartBookmark(name);
    addText(name, PrintRole::Subheading);
}

void PageFlow::addPartBookmark(const QString &name)
{
    m_pages.back().bookmarks.push_back({name, true});
}

void PageFlow::startPage()
{
    m_progress.reportProgress(m_progressFraction);
    m_pages.push_back({m_format->size, m_runningHead});
    m_top = body().top();
}

void PageFlow::ensureSpace(double height)
{
    if (height > remainingHeight() && m_top > body().top())
        startPage();
}

void PageFlow::reportProgress(double fraction)
{
    m_progressFraction = fraction;
    m_progress.reportProgress(fraction);
}

void PageFlow::addContents()
{
    startHeadedSection(Tr::tr("Contents"));
    m_contents = {m_pages.size() - 1, m_top + blockGap};
}

/// Parts are listed too, if all of them fit on the page.
void PageFlow::fillContents(std::size_t index)
{
    constexpr int columns = 3;
    constexpr double lineHeight = 19;
    std::vector<std::pair<PrintedPage::Bookmark, std::size_t>> entries;
    for (std::size_t page = index + 1; page < m_pages.size(); ++page)
        for (const PrintedPage::Bookmark &bookmark : m_pages[page].bookmarks)
            entries.emplace_back(bookmark, page);
    const QRectF area(QPointF(m_text.body.left(), m_contents->second), m_text.body.bottomRight());
    const int rows = int(area.height() / lineHeight);
    if (std::ssize(entries) > rows * columns)
        std::erase_if(entries, [](const auto &entry) { return entry.first.isPart; });
    for (int entry = 0; entry < std::min(int(entries.size()), rows * columns); ++entry) {
        const int column = entry / rows;
        const QRectF line(area.left() + column * area.width() / columns, area.top() + entry % rows * lineHeight,
                          area.width() / columns - 3 * blockGap, lineHeight);
        m_pages[index].links.emplace_back(line, entries[entry].second);
        m_pages[index].rules.emplace_back(line.bottomLeft(), line.bottomRight());
        m_pages[index].figures.emplace_back([line, contentsEntry = entries[entry]](QPainter &painter) {
            painter.setFont(getPrintFont(contentsEntry.first.isPart ? PrintRole::Cell : PrintRole::Body));
            painter.setPen(getPrintColour(PrintRole::Body));
            drawFittedText(painter, line.adjusted(contentsEntry.first.isPart ? blockGap : 0, 0, -4 * blockGap, 0),
                           contentsEntry.first.title);
            drawFittedText(painter, line, QString::number(contentsEntry.second + 1), Qt::AlignRight);
        });
    }
}

std::vector<PrintedPage> PageFlow::finish()
{
    if (m_pages.empty())
        startPage();
    if (m_contents)
        fillContents(m_contents->first);
    return std::move(m_pages);
}

void PageFlow::addText(const QString &text, PrintRole style)
{
    TextMeasurer &measurer = getMeasurer(style);
    if (style == PrintRole::Heading || style == PrintRole::Step) {
        m_top += style == PrintRole::Heading && m_top > body().top() ? blockGap : 0;
        ensureSpace(minSpaceBelowHeading);
    }
    for (const QString &line : measurer.wrapText(text, body().width())) {
        ensureSpace(measurer.lineHeight());
        m_pages.back().texts.push_back({{body().left(), m_top + measurer.baseline()}, line, style});
        m_top += measurer.lineHeight();
    }
    m_top += blockGap / 2;
}

void PageFlow::addTable(const PrintTable &table, PrintRole style)
{
    const Columns columns = placeColumns(table, style);
    m_top += blockGap / 2;
    ensureSpace(4 * getMeasurer(style).lineHeight());
    addHeadings(columns);
    for (const QStringList &row : table.rows)
        addRow(columns, row, style);
    m_top += blockGap;
}

void PageFlow::addFigure(const Figure &paint, std::optional<double> height)
{
    ensureSpace(height.value_or(0));
    const QRectF frame(body().left(), m_top, body().width(),
                       std::min(height.value_or(remainingHeight()), remainingHeight()));
    m_pages.back().figures.emplace_back([=](QPainter &painter) { paint(painter, frame); });
    m_top = frame.bottom() + blockGap;
}

PageFlow::Columns PageFlow::placeColumns(const PrintTable &table, PrintRole style)
{
    Columns columns;
    std::vector<double> naturalWidths;
    for (qsizetype index = 0; index < std::ssize(table.columns); ++index) {
        const PrintColumn &column = table.columns[index];
        double maxWidth = column.isCheckBox ? checkBoxSize : 0;
        for (const QStringList &row : table.rows)
            maxWidth = std::max(maxWidth, getMeasurer(style).measureWidth(row[index]));
        if (maxWidth == 0)
            continue;
        columns.push_back({column, index});
        naturalWidths.push_back(std::max(maxWidth, getMeasurer(PrintRole::CellHeading).measureWidth(column.title)) +
                                2 * cellPadding);
    }
    const std::vector<double> widths = fitColumnWidths(naturalWidths, body().width());
    double left = body().left();
    for (std::size_t i = 0; i < columns.size(); left += widths[i++]) {
        columns[i].left = left + cellPadding;
        columns[i].width = std::min(widths[i], naturalWidths[i]) - 2 * cellPadding;
    }
    return columns;
}

void PageFlow::addHeadings(const Columns &columns)
{
    QStringList titles;
    for (const PlacedColumn &placed : columns) {
        titles.resize(placed.index + 1);
        titles.back() = placed.column.title;
    }
    if (titles.join(QString()).isEmpty())
        return;
    const double top = m_top;
    addRow(columns, titles, PrintRole::CellHeading);
    m_pages.back().bands.emplace_back(body().left(), top, body().width(), m_top - top);
}

void PageFlow::addRow(const Columns &columns, const QStringList &cells, PrintRole style)
{
    TextMeasurer &measurer = getMeasurer(style);
    std::vector<QStringList> lines;
    qsizetype lineCount = 1;
    for (const PlacedColumn &placed : columns) {
        lines.push_back(measurer.wrapText(cells[placed.index], placed.width));
        lineCount = std::max(lineCount, lines.back().size());
    }
    const bool isHeading = style == PrintRole::CellHeading;
    const auto ensureRowSpace = [&](double height) {
        if (!isHeading && height + 2 * rowPadding > remainingHeight()) {
            startPage();
            addHeadings(columns);
        }
    };
    // A row stays on one page, unless it is so tall that much of a page would remain empty.
    ensureRowSpace(std::min(double(lineCount) * measurer.lineHeight(), body().height() / 3));
    for (qsizetype line = 0; line < lineCount; ++line, m_top += measurer.lineHeight()) {
        ensureRowSpace(measurer.lineHeight());
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const PlacedColumn &placed = columns[i];
            const QString text = lines[i].value(line);
            const double left =
                placed.left + (placed.column.alignsRight ? placed.width - measurer.measureWidth(text) : 0);
            const double baseline = m_top + rowPadding + measurer.baseline();
            if (!text.isEmpty())
                m_pages.back().texts.push_back({{left, baseline}, text, style});
            else if (placed.column.isCheckBox && line == 0 && !isHeading)
                m_pages.back().boxes.emplace_back(left, baseline + 1 - checkBoxSize, checkBoxSize, checkBoxSize);
        }
    }
    m_top += 2 * rowPadding;
    m_pages.back().rules.emplace_back(body().left(), m_top, body().right(), m_top);
}

} // namespace railyard
