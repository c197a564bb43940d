#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace railyard {

/// Text, or a number that each output formats in its own way.
struct Cell {
    Cell() = default;
    Cell(QString string) : text(std::move(string)) {}
    Cell(double value) : number(value) {}
    Cell(int value) : number(value) {}

    QString text;
    std::optional<double> number;
};

struct Column {
    QString key; ///< The column's heading in a CSV file; not translated.
    QString title;
    bool isNumeric = false;
    std::optional<int> decimals; ///< Decimal places for display; unset shows as many as the number has.
};

/// A table shared by the window, the CSV files and the PDF. Rows are computed on demand, from any thread.
class Sheet {
public:
    virtual ~Sheet() = default;
    virtual const std::vector<Column> &columns() const = 0;
    virtual int rowCount() const = 0;
    virtual std::vector<Cell> row(int index) const = 0;

    /// Formats row `index` in the user's locale.
    QStringList formatRow(int index) const;
    /// Returns the index of the column `key`, which must exist.
    int columnIndex(const QString &key) const;
};

/// A sheet that holds its rows.
class StoredSheet final : public Sheet {
public:
    explicit StoredSheet(std::vector<Column> columns) : m_columns(std::move(columns)) {}

    /// Returns a sheet for another program to read, with the comma-separated, untranslated `headings`.
    static StoredSheet fromHeadings(const QString &headings);

    void addRow(std::vector<Cell> cells) { m_rows.push_back(std::move(cells)); }

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return int(m_rows.size()); }
    std::vector<Cell> row(int index) const override { return m_rows[index]; }

private:
    std::vector<Column> m_columns;
    std::vector<std::vector<Cell>> m_rows;
};

/// Returns the indices of the rows that contain every token of `filter`, stably sorted by `sortColumn` if given.
std::vector<int> filterAndSortRows(const Sheet &sheet, const QString &filter, std::optional<int> sortColumn,
                                   Qt::SortOrder order);

} // namespace railyard
