#pragma once

#include "views/tables/sheet_model.h"

#include <QTableView>

#include <functional>

namespace railyard {

/// The rows of an arranged sheet, with selectable columns. Row numbers in its interface are indices into the sheet.
class SheetView final : public QTableView {
    Q_OBJECT

public:
    /// The columns whose keys are in `hiddenColumns` are hidden until the user enables them.
    explicit SheetView(QStringList hiddenColumns);

    void showSheet(ArrangedSheet arranged);
    const ArrangedSheet &arranged() const { return m_model.arranged(); }

    /// The order that the user has asked for, which the next sheet should have.
    std::optional<int> sortColumn() const { return m_sortColumn; }
    Qt::SortOrder sortOrder() const { return m_sortOrder; }

    /// Returns the selected rows in display order.
    std::vector<int> getSelectedRows() const;
    /// Selects only the rows that match `isSelected`, and scrolls to the first.
    void selectMatchingRows(const std::function<bool(int row)> &isSelected);
    /// Copies the selected rows, or all rows if none is selected, to the clipboard.
    void copyRows() const;

Q_SIGNALS:
    void orderChanged();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *key) override;

private:
    void setUpHeader();
    void cycleSortOrder(int column);
    void updateSortIndicator();
    void widenColumns();
    void showColumnMenu(QPoint position);

    SheetModel m_model;
    QStringList m_initiallyHidden;
    std::optional<int> m_sortColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace railyard
