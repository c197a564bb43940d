#pragma once

#include "model/documents/bom.h"
#include "model/formats/sheet.h"

namespace railyard {

/// One row for each line of the bill of materials. Spares, installed parts and phases have columns where there are any.
class BomSheet final : public Sheet {
public:
    explicit BomSheet(const Plan &plan, const std::set<BuildPhase> &phases = {});

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return int(m_bom.lines.size()); }
    std::vector<Cell> row(int index) const override;

    const Bom &bom() const { return m_bom; }

private:
    Bom m_bom;
    std::vector<BuildPhase> m_phases; ///< The phases that have a column.
    std::vector<Column> m_columns;
};

/// Returns the cost of each phase, of the spares and in total, each with its caveats.
StoredSheet buildCostTotalsSheet(const Plan &plan, const Bom &bom);

/// Returns the buyer's notes for `line`: "placeholder price; confirm the part number".
QString formatBomNotes(const BomLine &line);

} // namespace railyard
