#pragma once

#include "model/formats/sheet.h"

#include <set>

namespace railyard {

/// Selected rows and columns of a sheet, which must outlive this object.
class SheetSubset final : public Sheet {
public:
    SheetSubset(const Sheet &source, std::vector<int> rows, const std::set<QString> &omittedKeys)
        : m_source(source), m_rows(std::move(rows))
    {
        for (const Column &column : source.columns()) {
            m_isKept.push_back(!omittedKeys.contains(column.key));
            if (m_isKept.back())
                m_columns.push_back(column);
        }
    }

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return int(m_rows.size()); }
    std::vector<Cell> row(int index) const override
    {
        std::vector<Cell> cells = m_source.row(m_rows[index]);
        std::erase_if(cells, [&, first = cells.data()](const Cell &cell) { return !m_isKept[&cell - first]; });
        return cells;
    }

private:
    const Sheet &m_source;
    std::vector<int> m_rows;
    std::vector<Column> m_columns;
    std::vector<bool> m_isKept;
};

} // namespace railyard
