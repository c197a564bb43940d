#pragma once

#include "views/tables/sheet_pane.h"

namespace railyard {

/// Every server, switch and panel, with its rack position.
class DevicesTable final : public SheetPane {
    Q_OBJECT

public:
    explicit DevicesTable(Document &document, QWidget *parent = nullptr);

private:
    QString formatSummary(const ArrangedSheet &arranged) const override;
    void addToSelection(const Sheet &sheet, int row, Selection &selection) const override;
    bool isSelected(const Sheet &sheet, int row, const Selection &selection) const override;
    void fillEditor(InspectorPage &page) const;
};

} // namespace railyard
