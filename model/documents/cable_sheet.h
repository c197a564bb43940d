#pragma once

#include "model/documents/cable_records.h"
#include "model/formats/sheet.h"

namespace railyard {

/// One row for each cable or splitter leg, by label. End A is the part's first end: the head of a splitter. The columns
/// of an imported sheet follow the built-in ones.
class CableSheet final : public Sheet {
public:
    explicit CableSheet(const FilteredPlan &filtered);
    explicit CableSheet(AnalysisPtr analysis) : CableSheet(FilteredPlan(std::move(analysis))) {}

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return int(m_legs.allLegs().size()); }
    std::vector<Cell> row(int index) const override;

    const CableLegIndex &legs() const { return m_legs; }
    CableId cableAt(int index) const { return m_legs.allLegs()[index].cable; }
    /// Returns the name of the cable attribute in `column`; empty for a built-in column.
    QString getAttributeName(int column) const;

private:
    CableLegIndex m_legs;
    QStringList m_attributes;
    std::vector<Column> m_columns;
};

} // namespace railyard
