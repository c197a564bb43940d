#pragma once

#include "model/import/import.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace railyard {

/// Shows the first rows of a sheet, with each column's role above it.
class ColumnDialog final : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(SheetSample sample, QWidget *parent);

    const SheetLayout &sheetLayout() const { return m_sample.layout; }
    void setRole(int column, ColumnRole role);

private:
    void fillTable();
    void refresh();

    SheetSample m_sample;
    QTableWidget *m_table;
    QLabel *m_hint;
    QPushButton *m_acceptButton = nullptr;
    QPushButton *m_skipButton = nullptr;
};

/// Shows the columns of each kind of sheet in `paths`, starting from the last choice for the same headings. Returns
/// nullopt if the user cancels.
std::optional<ImportOptions> askImportOptions(const QStringList &paths, QWidget *window);

} // namespace railyard
