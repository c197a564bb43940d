#include "views/tables/table_preview.h"

#include <QHeaderView>

namespace railyard {

TablePreview::TablePreview()
{
    setModel(&m_model);
    setWordWrap(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    constexpr int sampledRows = 60;
    horizontalHeader()->setResizeContentsPrecision(sampledRows);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
}

void TablePreview::showSheet(const std::shared_ptr<const Sheet> &sheet)
{
    m_model.setSheet({sheet, filterAndSortRows(*sheet, {}, {}, {})});
    resizeColumnsToContents();
}

std::vector<int> TablePreview::getSelectedRows() const
{
    std::set<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    return {rows.begin(), rows.end()};
}

} // namespace railyard
