#pragma once

#include "model/core/parse_error.h"
#include "model/formats/sheet.h"

#include <functional>

// User-maintained tables, before their layout is known. Functions here throw ParseError.
namespace railyard {

struct GridRow {
    int number = 0;          ///< The row number that the spreadsheet shows.
    std::vector<Cell> cells; ///< Trimmed. Each has its text; a number cell of a workbook also has its number.

    /// Empty beyond the last cell, and for column -1.
    const QString &text(int column) const;
    QStringList texts() const;
};

using HeaderPredicate = std::function<bool(const QStringList &cells)>;

/// A CSV file, or one sheet of a workbook.
struct Grid {
    static constexpr int maxColumns = 512;
    static constexpr int maxCells = 10'000'000;
    static constexpr int maxRowsAboveHeader = 50;

    QString name;              ///< The sheet name; empty for CSV.
    std::vector<GridRow> rows; ///< The non-empty rows.

    /// Returns the index of the first row near the top that satisfies `isHeader`.
    std::optional<std::size_t> findHeader(const HeaderPredicate &isHeader) const;
    /// "line 7" or "sheet "Compute", row 7".
    QString formatRowLocation(const GridRow &row) const;
    [[noreturn]] void throwParseError(const GridRow &row, const QString &message) const;
    /// Parses the number in a cell, ignoring any unit or currency around it; nullopt if the cell holds none, or
    /// several. Rejects a separator that could mark either thousands or decimals.
    std::optional<double> parseNumber(const GridRow &row, int column) const;
};

/// Reads XLSX or CSV, detected by content. The separator of a CSV file is the one with which a line satisfies
/// `isHeader`.
std::vector<Grid> readGrids(const QByteArray &bytes, const HeaderPredicate &isHeader);

/// Returns whether `text` is what a spreadsheet makes of a port such as 1/2: a date, or its serial day number.
bool looksLikeDate(const QString &text);

/// "Unit_Price (EUR)" gives "unit price eur", and "StartDevice" gives "start device".
QString normalizeHeading(const QString &heading);

} // namespace railyard
