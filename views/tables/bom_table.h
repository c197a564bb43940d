#pragma once

#include "views/tables/sheet_pane.h"

namespace railyard {

/// The bill of materials. Selecting a line selects the devices and cables that it counts.
class BomTable final : public SheetPane {
    Q_OBJECT

public:
    explicit BomTable(Document &document, QWidget *parent = nullptr);

private:
    QString formatSummary(const ArrangedSheet &arranged) const override;
    void addToSelection(const Sheet &sheet, int row, Selection &selection) const override;
    bool isSelected(const Sheet &sheet, int row, const Selection &selection) const override;
};

} // namespace railyard
