#include "model/formats/csv_reader.h"

#include "model/core/units.h"
#include "model/formats/csv_record.h"

#include <QRegularExpression>
#include <QTextStream>

#include <charconv>

namespace railyard {
namespace {

constexpr int maxLinesAboveHeader = 50;

QString decodeCell(std::string_view cell)
{
    return QString::fromUtf8(cell.data(), qsizetype(cell.size()));
}

} // namespace

class CsvReader {
public:
    CsvReader(const QByteArray &bytes, const std::vector<CsvColumn> &columns) : m_stream(bytes), m_columns(columns)
    {
        m_row.m_columns = &columns;
        m_row.m_cells.resize(columns.size());
    }

    void findHeader()
    {
        while (hasMore() && m_line < maxLinesAboveHeader) {
            const std::string_view line = readLine();
            for (const char separator : {',', ';', '\t'})
                if (tryParseHeader(line, separator))
                    return;
        }
        QStringList names;
        for (const CsvColumn &column : m_columns)
            names << column.name;
        if (m_closestHeaderError.line > 0)
            throw m_closestHeaderError;
        throw ParseError{0, Tr::tr("No header row found. Expected the columns: %1.").arg(names.join(','))};
    }

    void readRows(const std::function<void(const CsvRow &)> &onRow)
    {
        CsvRecord record(m_row.m_separator);
        while (hasMore()) {
            if (record.isComplete())
                m_row.m_line = m_line + 1;
            if (!record.feedLine(readLine()))
                m_row.throwParseError(Tr::tr("Unexpected quotation mark."));
            if (record.isComplete() && !record.isBlank())
                onRow(buildRow(record));
        }
        if (!record.isComplete())
            m_row.throwParseError(Tr::tr("Unclosed quotation mark. The file may be truncated."));
    }

private:
    /// Refills the buffer with a few lines at a time, so that they stay in the CPU cache.
    bool hasMore()
    {
        if (m_unread.empty() && !m_stream.atEnd()) {
            QString lines = m_stream.read(1 << 14);
            m_lines = lines.append(m_stream.readLine()).toUtf8().append('\n');
            if (m_lines.contains('\r'))
                m_lines.replace("\r\n", "\n").replace('\r', '\n');
            m_unread = {m_lines.constData(), std::size_t(m_lines.size())};
        }
        return !m_unread.empty();
    }

    std::string_view readLine()
    {
        const std::string_view line = m_unread.substr(0, m_unread.find('\n') + 1);
        m_unread.remove_prefix(line.size());
        ++m_line;
        return line;
    }

    bool tryParseHeader(std::string_view line, char separator)
    {
        CsvRecord record(separator);
        if (!record.feedLine(line))
            return false;
        m_header.clear();
        for (std::size_t index = 0; index < record.size(); ++index)
            m_header << decodeCell(record[index]).toLower().replace(' ', '_').replace('-', '_');
        while (!m_header.isEmpty() && m_header.back().isEmpty())
            m_header.removeLast();
        m_row.m_separator = separator;
        m_columnIndices.clear();
        QStringList missing;
        for (const CsvColumn &column : m_columns) {
            m_columnIndices.push_back(m_header.indexOf(column.name));
            if (column.isRequired && m_columnIndices.back() < 0)
                missing << column.name;
            if (m_header.count(column.name) > 1)
                throw ParseError{m_line, Tr::tr("The column \"%1\" appears twice.").arg(column.name)};
        }
        if (std::ranges::count(m_columnIndices, -1) + 1 < std::ssize(m_columnIndices) && m_closestHeaderError.line == 0)
            m_closestHeaderError = {m_line, Tr::tr("Columns missing from the header: %1.").arg(missing.join(", "))};
        return missing.isEmpty();
    }

    const CsvRow &buildRow(const CsvRecord &record)
    {
        for (auto extra = std::size_t(m_header.size()); extra < record.size(); ++extra)
            if (!record[extra].empty())
                m_row.throwParseError(Tr::tr("The row has more cells than the %1 in the header. A number that contains "
                                             "a comma must be quoted.")
                                          .arg(m_header.size()));
        for (std::size_t column = 0; column < m_columnIndices.size(); ++column) {
            const bool isPresent = m_columnIndices[column] >= 0 && std::size_t(m_columnIndices[column]) < record.size();
            if (!isPresent && m_columns[column].isRequired)
                m_row.throwParseError(Tr::tr("The row ends before the column \"%1\". The file may be truncated.")
                                          .arg(m_columns[column].name));
            m_row.m_cells[column] = isPresent ? record[std::size_t(m_columnIndices[column])] : std::string_view();
        }
        return m_row;
    }

    QTextStream m_stream;
    QByteArray m_lines; ///< Whole lines, as UTF-8.
    std::string_view m_unread;
    const std::vector<CsvColumn> &m_columns;
    QStringList m_header;
    std::vector<qsizetype> m_columnIndices; ///< File index of each requested column, or -1.
    ParseError m_closestHeaderError;
    CsvRow m_row;
    int m_line = 0;
};

QString CsvRow::toString(std::size_t column) const
{
    return decodeCell(text(column));
}

void CsvRow::throwCellError(std::size_t column, const QString &problem) const
{
    throwParseError(
        Tr::tr("\"%1\" in the column \"%2\" %3").arg(toString(column).left(60), (*m_columns)[column].name, problem));
}

double CsvRow::parseNumber(std::size_t column, bool isInteger) const
{
    static const QRegularExpression digitGroupPattern(R"(^[1-9]\d{0,2}([.,]\d{3})+$)");
    std::string_view cell = text(column);
    std::int64_t integerValue = 0; // Most cells are digits alone.
    if (const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), integerValue);
        error == std::errc() && end == cell.data() + cell.size())
        return double(integerValue);
    std::string withPoint;
    if (const auto decimalMark = std::ranges::find_if(cell, [](char c) { return c == '.' || c == ','; });
        decimalMark != cell.end()) {
        // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
        const bool isExpectedMark = *decimalMark == (m_separator == ';' ? ',' : '.');
        if ((isInteger || !isExpectedMark) && digitGroupPattern.match(decodeCell(cell)).hasMatch())
            throwCellError(column, Tr::tr("is ambiguous: the separator could mark thousands or decimals. Omit "
                                          "thousands separators, and avoid exactly three decimal places."));
        withPoint = cell;
        withPoint[std::size_t(decimalMark - cell.begin())] = '.';
        cell = withPoint;
    }
    double value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (error != std::errc() || end != cell.data() + cell.size())
        throwCellError(column, Tr::tr("is not a valid number."));
    return value;
}

double CsvRow::toNumber(std::size_t column, double minValue, double maxValue) const
{
    const double value = parseNumber(column, false);
    if (!(value >= minValue && value <= maxValue))
        throwCellError(
            column,
            Tr::tr("is not a number from %1 to %2.").arg(toCanonicalString(minValue), toCanonicalString(maxValue)));
    return value;
}

std::int64_t CsvRow::toInteger(std::size_t column, std::int64_t minValue, std::int64_t maxValue) const
{
    const double value = parseNumber(column, true);
    if (!(value >= double(minValue) && value <= double(maxValue)) || value != std::floor(value))
        throwCellError(column, Tr::tr("is not an integer from %1 to %2.").arg(minValue).arg(maxValue));
    return std::int64_t(value);
}

void readCsv(const QByteArray &bytes, const std::vector<CsvColumn> &columns,
             const std::function<void(const CsvRow &)> &onRow)
{
    CsvReader reader(bytes, columns);
    reader.findHeader();
    reader.readRows(onRow);
}

} // namespace railyard
