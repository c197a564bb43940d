#include "model/formats/sheet.h"

#include "model/core/enum_names.h"
#include "model/core/units.h"

#include <QLocale>

namespace railyard {
namespace {

bool isCellLess(const Cell &a, const Cell &b)
{
    return a.number || b.number ? a.number < b.number : naturalLess(a.text, b.text);
}

} // namespace

QStringList Sheet::formatRow(int index) const
{
    QStringList texts;
    for (const Cell &cell : row(index)) {
        const int decimals = columns()[texts.size()].decimals.value_or(QLocale::FloatingPointShortest);
        texts << (cell.number ? toDisplayString(*cell.number, decimals) : cell.text);
    }
    return texts;
}

int Sheet::columnIndex(const QString &key) const
{
    return int(std::ranges::find(columns(), key, &Column::key) - columns().begin());
}

StoredSheet StoredSheet::fromHeadings(const QString &headings)
{
    std::vector<Column> columns;
    for (const QString &heading : headings.split(','))
        columns.push_back({heading, heading});
    return StoredSheet(columns);
}

std::vector<int> filterAndSortRows(const Sheet &sheet, const QString &filter, std::optional<int> sortColumn,
                                   Qt::SortOrder order)
{
    const auto key = std::size_t(sortColumn.value_or(-1));
    const bool isSorted = key < sheet.columns().size(); // An edit can remove the sort column.
    const QStringList tokens = filter.split(' ', Qt::SkipEmptyParts);
    std::vector<int> rows;
    std::vector<Cell> sortKeys(isSorted ? sheet.rowCount() : 0);
    for (int index = 0; index < sheet.rowCount(); ++index) {
        const QString text = tokens.isEmpty() ? QString() : sheet.formatRow(index).join(' ');
        if (!std::ranges::all_of(tokens,
                                 [&](const QString &token) { return text.contains(token, Qt::CaseInsensitive); }))
            continue;
        rows.push_back(index);
        if (isSorted)
            sortKeys[index] = sheet.row(index)[key];
    }
    if (isSorted)
        std::ranges::stable_sort(rows, [&](int a, int b) {
            return order == Qt::AscendingOrder ? isCellLess(sortKeys[a], sortKeys[b])
                                               : isCellLess(sortKeys[b], sortKeys[a]);
        });
    return rows;
}

} // namespace railyard
