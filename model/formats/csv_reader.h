#pragma once

#include "model/core/parse_error.h"

#include <QStringList>

#include <functional>
#include <string_view>
#include <vector>

namespace railyard {

struct CsvColumn {
    QString name; ///< In lower case. A header may have any case, and a space or a hyphen for an underscore.
    bool isRequired = true;
};

/// One row of a table, indexed by requested column. Accessors throw ParseError.
class CsvRow {
public:
    int line() const { return m_line; }
    /// Returns the trimmed UTF-8 cell; empty for a column that the file lacks. Valid for the lifetime of the row.
    std::string_view text(std::size_t column) const { return m_cells[column]; }
    QString toString(std::size_t column) const;
    /// Accepts a decimal point or a decimal comma. Rejects a value that could also contain a thousands separator.
    double toNumber(std::size_t column, double minValue, double maxValue) const;
    std::int64_t toInteger(std::size_t column, std::int64_t minValue, std::int64_t maxValue) const;
    [[noreturn]] void throwParseError(const QString &message) const { throw ParseError{m_line, message}; }

private:
    friend class CsvReader;

    double parseNumber(std::size_t column, bool isInteger) const;
    [[noreturn]] void throwCellError(std::size_t column, const QString &problem) const;

    const std::vector<CsvColumn> *m_columns = nullptr;
    std::vector<std::string_view> m_cells;
    char m_separator = ',';
    int m_line = 0;
};

/// Calls `onRow` for each non-empty row below the header. The header is the first line that names every required
/// column; its separator (comma, semicolon or tab) applies to the whole table. Throws ParseError.
void readCsv(const QByteArray &bytes, const std::vector<CsvColumn> &columns,
             const std::function<void(const CsvRow &)> &onRow);

} // namespace railyard
