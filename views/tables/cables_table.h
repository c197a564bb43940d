#pragma once

#include "views/tables/sheet_pane.h"

namespace railyard {

/// Every cable and breakout leg, with both of its ends.
class CablesTable final : public SheetPane {
    Q_OBJECT

public:
    explicit CablesTable(Document &document, QWidget *parent = nullptr);

private:
    QString formatSummary(const ArrangedSheet &arranged) const override;
    void addToSelection(const Sheet &sheet, int row, Selection &selection) const override;
    bool isSelected(const Sheet &sheet, int row, const Selection &selection) const override;
};

} // namespace railyard
