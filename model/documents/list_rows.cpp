#include "model/documents/list_rows.h"

#include "model/core/invariant_locale.h"
#include "model/core/list_format.h"
#include "model/plan/labels.h"

#include <QRegularExpression>

namespace railyard {
namespace {

bool isSameCell(const Cell &planned, const Grid &grid, const GridRow &row, int column)
{
    const QString &text = row.text(column);
    if (planned.number) {
        constexpr double displayTolerance = 0.006;
        bool isNumber = false;
        const double value = QString(text).replace(',', '.').toDouble(&isNumber);
        return std::abs((isNumber ? value : grid.parseNumber(row, column).value_or(-1)) - *planned.number) <
               displayTolerance;
    }
    // A spreadsheet drops the zeros in front of a rack called 01.
    bool isNumber = false;
    const qlonglong number = planned.text.toLongLong(&isNumber);
    return text.simplified().compare(planned.text.simplified(), Qt::CaseInsensitive) == 0 ||
           (isNumber && text == QString::number(number));
}

class ListMatcher {
public:
    explicit ListMatcher(const CableSheet &sheet) : m_sheet(sheet), m_isSeen(sheet.rowCount())
    {
        for (int index = 0; index < sheet.rowCount(); ++index)
            m_indexByLabel.insert(formatLegLabel(sheet.legs().plan(), sheet.legs().allLegs()[index]), index);
    }

    ListRows match(const std::vector<Grid> &grids)
    {
        QStringList otherSheets;
        for (const Grid &grid : grids)
            if (const auto header = grid.findHeader(isCableListHeader))
                matchGrid(grid, *header);
            else
                otherSheets << grid.name;
        if (otherSheets.size() == std::ssize(grids))
            throw ParseError{
                0, UserMessage::tr("This is not an exported cable list: no header has the column \"cable\".")};
        if (!otherSheets.isEmpty())
            m_rows.notes << UserMessage::tr("Skipped sheets without cables: %1.").arg(joinTruncated(otherSheets));
        if (!m_unknownColumns.empty())
            m_rows.notes << UserMessage::tr("Skipped unknown columns: %1.")
                                .arg(joinTruncated({m_unknownColumns.begin(), m_unknownColumns.end()}));
        if (m_dateCellCount > 0)
            m_rows.notes << UserMessage::tr("Skipped %Ln port name(s) that the spreadsheet converted to dates. Edit "
                                            "the faceplate column, or use XLSX.",
                                            nullptr, m_dateCellCount);
        return std::move(m_rows);
    }

private:
    /// An exact match takes precedence, since an imported "A-Port" normalises to the same text as the built-in "A
    /// port".
    const Column *findColumnByHeading(const QString &heading) const
    {
        const std::vector<Column> &columns = m_sheet.columns();
        auto found = std::ranges::find(columns, heading, &Column::key);
        if (found == columns.end())
            found = std::ranges::find_if(columns, [normalized = normalizeHeading(heading)](const Column &candidate) {
                return normalized == normalizeHeading(candidate.key) || normalized == normalizeHeading(candidate.title);
            });
        return found == columns.end() ? nullptr : &*found;
    }

    std::map<QString, int> mapColumnIndices(const Grid &grid, const GridRow &header)
    {
        std::map<QString, int> columnIndices;
        for (int cellIndex = 0; cellIndex < std::ssize(header.cells); ++cellIndex) {
            const Column *column = findColumnByHeading(header.text(cellIndex));
            if (column && !columnIndices.emplace(column->key, cellIndex).second)
                grid.throwParseError(header,
                                     UserMessage::tr("The column \"%1\" appears twice.").arg(header.text(cellIndex)));
            if (!column && !normalizeHeading(header.text(cellIndex)).isEmpty())
                m_unknownColumns.insert(header.text(cellIndex));
        }
        return columnIndices;
    }

    void matchGrid(const Grid &grid, std::size_t header)
    {
        ListRow row{.grid = &grid, .columnIndices = mapColumnIndices(grid, grid.rows[header])};
        for (const GridRow &line : std::span(grid.rows).subspan(header + 1)) {
            row.row = &line;
            row.oldValues.clear();
            compareCells(row, resolvePlannedCells(row));
            if (!row.oldValues.empty())
                m_rows.edited.push_back(row);
        }
    }

    /// Sets the row's leg. A new cable has only empty cells.
    std::vector<Cell> resolvePlannedCells(ListRow &row)
    {
        row.leg.reset();
        if (row.text("cable").isEmpty())
            return std::vector<Cell>(m_sheet.columns().size());
        const QString label =
            row.text("cable").toUpper() + (row.text("leg").isEmpty() ? QString() : '.' + row.text("leg"));
        const int index = m_indexByLabel.value(label, -1);
        if (index < 0)
            row.throwParseError(
                UserMessage::tr("The plan has no cable or leg %1. Leave the label empty for a new cable.").arg(label));
        if (m_isSeen[index])
            row.throwParseError(
                UserMessage::tr("%1 is listed twice. Leave the label empty for a new cable.").arg(label));
        m_isSeen[index] = true;
        row.leg = m_sheet.legs().allLegs()[index];
        m_rows.listed.insert(row.leg->cable);
        return m_sheet.row(index);
    }

    void compareCells(ListRow &row, const std::vector<Cell> &planned)
    {
        for (std::size_t column = 0; column < planned.size(); ++column) {
            const QString &key = m_sheet.columns()[column].key;
            const Cell &cell = planned[column];
            const auto entry = row.columnIndices.find(key);
            if (entry == row.columnIndices.end() || isSameCell(cell, *row.grid, *row.row, entry->second))
                continue;
            if (row.leg && key.endsWith("_port") && looksLikeDate(row.text(key)))
                ++m_dateCellCount;
            else
                row.oldValues[key] = cell.number ? toCanonicalString(*cell.number) : cell.text;
        }
    }

    const CableSheet &m_sheet;
    QHash<QString, int> m_indexByLabel;
    std::vector<bool> m_isSeen;
    std::set<QString> m_unknownColumns;
    int m_dateCellCount = 0;
    ListRows m_rows;
};

} // namespace

Millimetres ListRow::parseMetres(const QString &key) const
{
    constexpr double maxMetres = 1e6;
    const std::optional<double> value = grid->parseNumber(*row, columnIndices.at(key));
    if (!value || *value <= 0 || *value > maxMetres || text(key).contains(QRegularExpression(R"([^\d\s.,m]|mm)")))
        throwParseError(UserMessage::tr("\"%1\" is not a length in metres.").arg(text(key)));
    return metres(*value);
}

bool isCableListHeader(const QStringList &cells)
{
    return cells.contains("cable", Qt::CaseInsensitive);
}

ListRows matchListRows(const std::vector<Grid> &grids, const CableSheet &sheet)
{
    return ListMatcher(sheet).match(grids);
}

} // namespace railyard
