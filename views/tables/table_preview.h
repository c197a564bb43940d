#pragma once

#include "views/tables/sheet_model.h"

#include <QTableView>

namespace railyard {

/// A read-only table of a sheet, with row selection.
class TablePreview final : public QTableView {
public:
    TablePreview();

    void showSheet(const std::shared_ptr<const Sheet> &sheet);
    /// Returns the selected row indices in ascending order.
    std::vector<int> getSelectedRows() const;

private:
    SheetModel m_model;
};

} // namespace railyard
