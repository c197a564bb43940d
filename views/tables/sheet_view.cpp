#include "views/tables/sheet_view.h"

#include "model/formats/sheet_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace railyard {

SheetView::SheetView(QStringList hiddenColumns) : m_initiallyHidden(std::move(hiddenColumns))
{
    setModel(&m_model);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setUpHeader();
}

void SheetView::setUpHeader()
{
    QHeaderView *header = horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setDefaultSectionSize(header->minimumSectionSize());
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    header->setToolTip(tr("Click to sort. Right-click to choose columns."));
    // These two would select whole columns.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    connect(header, &QHeaderView::sectionClicked, this, &SheetView::cycleSortOrder);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](QPoint position) { showColumnMenu(header->mapToGlobal(position)); });
}

void SheetView::showSheet(ArrangedSheet arranged)
{
    m_model.setSheet(std::move(arranged));
    for (const QString &key : std::exchange(m_initiallyHidden, {}))
        hideColumn(m_model.arranged().sheet->columnIndex(key));
    updateSortIndicator();
    widenColumns();
}

/// Uses selection ranges, since selectedRows() is slow for tens of thousands of rows.
std::vector<int> SheetView::getSelectedRows() const
{
    std::vector<bool> isSelected(m_model.rowCount());
    for (const QItemSelectionRange &range : selectionModel()->selection())
        std::fill(isSelected.begin() + range.top(), isSelected.begin() + range.bottom() + 1, true);
    std::vector<int> rows;
    for (int row = 0; row < m_model.rowCount(); ++row)
        if (isSelected[row])
            rows.push_back(arranged().rows[row]);
    return rows;
}

void SheetView::selectMatchingRows(const std::function<bool(int)> &isSelected)
{
    const std::vector<int> &rows = arranged().rows;
    QItemSelection ranges;
    for (auto first = std::ranges::find_if(rows, isSelected); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), isSelected);
        ranges.select(m_model.index(int(first - rows.begin()), 0),
                      m_model.index(int(end - rows.begin()) - 1, m_model.columnCount() - 1));
        first = std::find_if(end, rows.end(), isSelected);
    }
    // Cleared first, or Qt would compare every old range with every new one.
    selectionModel()->reset();
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    viewport()->update();
    if (ranges.isEmpty())
        return;
    const int horizontalScroll = horizontalScrollBar()->value();
    scrollTo(ranges.front().topLeft());
    horizontalScrollBar()->setValue(horizontalScroll);
}

void SheetView::copyRows() const
{
    if (m_model.rowCount() == 0)
        return;
    std::vector<int> columns;
    for (int column = 0; column < m_model.columnCount(); ++column)
        if (!isColumnHidden(column))
            columns.push_back(column);
    const std::vector<int> selected = getSelectedRows();
    QGuiApplication::clipboard()->setText(
        toClipboardText(*arranged().sheet, selected.empty() ? arranged().rows : selected, columns));
}

/// Keeps Copy and Select All for the rows, which the window's actions would otherwise take for the canvas.
bool SheetView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride)
        if (auto *key = static_cast<QKeyEvent *>(event); key == QKeySequence::Copy || key == QKeySequence::SelectAll)
            key->accept();
    return QTableView::event(event);
}

void SheetView::keyPressEvent(QKeyEvent *key)
{
    if (key == QKeySequence::Copy)
        copyRows();
    else
        QTableView::keyPressEvent(key);
}

/// Ascending, then descending, then the sheet's own order.
void SheetView::cycleSortOrder(int column)
{
    const bool isSecondClick = m_sortColumn == column && m_sortOrder == Qt::AscendingOrder;
    m_sortColumn = m_sortColumn == column && !isSecondClick ? std::nullopt : std::optional(column);
    m_sortOrder = isSecondClick ? Qt::DescendingOrder : Qt::AscendingOrder;
    updateSortIndicator();
    Q_EMIT orderChanged();
}

void SheetView::updateSortIndicator()
{
    horizontalHeader()->setSortIndicatorShown(m_sortColumn.has_value());
    horizontalHeader()->setSortIndicator(m_sortColumn.value_or(-1), m_sortOrder);
}

/// Measures rows sampled across the whole sheet; Qt would measure the first thousand, which are all alike.
void SheetView::widenColumns()
{
    constexpr int sampledRows = 64;
    const QFontMetrics metrics = fontMetrics();
    const int padding = metrics.averageCharWidth() * 2;
    const int maxWidth = metrics.averageCharWidth() * 56;
    const int step = std::max(1, m_model.rowCount() / sampledRows);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        int width = metrics.horizontalAdvance(arranged().sheet->columns()[column].title);
        for (int row = m_model.rowCount() - 1; row >= 0; row -= step)
            width = std::max(width, metrics.horizontalAdvance(m_model.index(row, column).data().toString()));
        width = std::min(width, maxWidth) + (column == m_sortColumn ? 2 * padding : padding); // Room for the arrow.
        const bool isStretched = column + 1 == m_model.columnCount();
        if (!isColumnHidden(column) && (isStretched || width > columnWidth(column)))
            setColumnWidth(column, width);
    }
}

void SheetView::showColumnMenu(QPoint position)
{
    QMenu menu;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        QAction *action = menu.addAction(arranged().sheet->columns()[column].title);
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
        action->setEnabled(column > 0); // With no column left there would be no header to click.
        connect(action, &QAction::toggled, this, [this, column](bool isShown) {
            setColumnHidden(column, !isShown);
            widenColumns();
        });
    }
    menu.exec(position);
}

} // namespace railyard
