#include "model/formats/grid.h"

#include "model/core/units.h"
#include "model/formats/csv_record.h"
#include "model/formats/xlsx_reader.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextStream>

namespace railyard {
namespace {

/// Undoes the apostrophe that keeps a spreadsheet from running text as a formula.
QString stripFormulaGuard(const QString &text)
{
    static const QRegularExpression guarded(R"(^'\s*[=+\-@])");
    return text.startsWith('\'') && text.contains(guarded) ? text.mid(1) : text;
}

GridRow toGridRow(const CsvRecord &record, int line)
{
    std::size_t count = record.size();
    while (count > 0 && record[count - 1].empty())
        --count;
    if (count > Grid::maxColumns)
        throw ParseError{line, Tr::tr("The row exceeds the limit of %1 cells.").arg(Grid::maxColumns)};
    GridRow row{line};
    row.cells.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        row.cells.emplace_back(
            stripFormulaGuard(QString::fromUtf8(record[index].data(), qsizetype(record[index].size()))).trimmed());
    return row;
}

Grid splitCsv(std::string_view text, char separator, std::size_t maxRowCount)
{
    Grid grid;
    CsvRecord record(separator, CsvRecord::Quotes::Lenient);
    std::size_t cellCount = 0;
    int start = 1;
    for (int line = 1; !text.empty() && grid.rows.size() < maxRowCount; ++line) {
        const std::string_view lineText = text.substr(0, text.find('\n') + 1);
        text.remove_prefix(lineText.size());
        start = record.isComplete() ? line : start;
        record.feedLine(lineText);
        if (!record.isComplete() || record.isBlank())
            continue;
        grid.rows.push_back(toGridRow(record, start));
        cellCount += grid.rows.back().cells.size();
        if (cellCount > Grid::maxCells)
            throw ParseError{0,
                             Tr::tr("The table exceeds the limit of %1 cells.").arg(toDisplayString(Grid::maxCells))};
    }
    if (!record.isComplete() && maxRowCount > Grid::maxRowsAboveHeader)
        throw ParseError{start, Tr::tr("Unclosed quotation mark. The file may be truncated.")};
    return grid;
}

Grid readCsvGrid(const QByteArray &bytes, const HeaderPredicate &isHeader)
{
    const QByteArray utf8 =
        QTextStream(bytes).readAll().toUtf8().append('\n').replace("\r\n", "\n").replace('\r', '\n');
    const std::string_view text(utf8.constData(), std::size_t(utf8.size()));
    const char separator = std::ranges::max({',', ';', '\t', '|'}, {}, [&](char candidate) {
        std::pair<bool, std::size_t> score;
        for (const GridRow &row : splitCsv(text, candidate, Grid::maxRowsAboveHeader).rows)
            score = {score.first || isHeader(row.texts()), score.second + row.cells.size()};
        return score;
    });
    return splitCsv(text, separator, std::numeric_limits<std::size_t>::max());
}

} // namespace

const QString &GridRow::text(int column) const
{
    static const QString emptyText;
    return std::size_t(column) < cells.size() ? cells[column].text : emptyText;
}

QStringList GridRow::texts() const
{
    QStringList cellTexts;
    for (const Cell &cell : cells)
        cellTexts << cell.text;
    return cellTexts;
}

std::optional<std::size_t> Grid::findHeader(const HeaderPredicate &isHeader) const
{
    for (std::size_t index = 0; index < rows.size() && index < maxRowsAboveHeader; ++index)
        if (isHeader(rows[index].texts()))
            return index;
    return std::nullopt;
}

QString Grid::formatRowLocation(const GridRow &row) const
{
    return name.isEmpty() ? Tr::tr("line %1").arg(row.number)
                          : Tr::tr("sheet \"%1\", row %2").arg(name, QString::number(row.number));
}

void Grid::throwParseError(const GridRow &row, const QString &message) const
{
    throw name.isEmpty() ? ParseError{row.number, message}
                         : ParseError{0, Tr::tr("In %1: %2").arg(formatRowLocation(row), message)};
}

std::optional<double> Grid::parseNumber(const GridRow &row, int column) const
{
    static const QRegularExpression numberPattern(R"(^[^\d(.,-]*?(-?[.,]?\d(?:[\d.,'\h]*\d)?(?:E[-+]\d\d)?)\D*$)");
    static const QRegularExpression spacedGroups(R"((?<=\d)['\h](?=\d{3}(?!\d)))");
    static const QRegularExpression ambiguousPattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    if (std::size_t(column) < row.cells.size() && row.cells[column].number)
        return row.cells[column].number;
    QString digits = numberPattern.match(row.text(column)).captured(1).remove(spacedGroups);
    if (digits.contains(ambiguousPattern))
        throwParseError(row, Tr::tr("\"%1\" is ambiguous: the separator could mark thousands or decimals. Omit "
                                    "thousands separators, and avoid exactly three decimal places.")
                                 .arg(row.text(column)));
    if (digits.startsWith("0,")) // No group of thousands follows a zero.
        digits[1] = '.';
    for (const QLocale::Language convention : {QLocale::English, QLocale::German}) {
        bool isNumber = false;
        if (const double value = QLocale(convention).toDouble(digits, &isNumber); isNumber)
            return value;
    }
    return std::nullopt;
}

std::vector<Grid> readGrids(const QByteArray &bytes, const HeaderPredicate &isHeader)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw ParseError{0, Tr::tr("This is an old or encrypted Office file. Save it as XLSX or CSV.")};
    return bytes.startsWith("PK\x03\x04") ? readXlsx(bytes) : std::vector{readCsvGrid(bytes, isHeader)};
}

bool looksLikeDate(const QString &text)
{
    static const QString month = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
    static const QRegularExpression date(
        R"(^(\d\d?[/.-]\d\d?[/.-](19|20)\d\d|0\d[/.]\d\d[/.]\d\d|\d{4}-\d\d-\d\d.*|[3-6]\d{4}|\d\d?[ .-]+)" + month +
        '|' + month + R"([ -]\d\d)$)");
    return text.contains(date);
}

QString normalizeHeading(const QString &heading)
{
    static const QRegularExpression wordBoundary(R"((?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|[^\p{L}\p{N}]+)");
    constexpr qsizetype maxHeadingLength = 200;
    return heading.left(maxHeadingLength).replace(wordBoundary, " ").simplified().toLower();
}

} // namespace railyard
