#pragma once

#include "model/documents/filtered_plan.h"
#include "model/formats/sheet.h"

namespace railyard {

/// For testers: one row for each port-to-port link, through any panels, with its insertion loss and loss budget.
class LinkSheet final : public Sheet {
public:
    explicit LinkSheet(const FilteredPlan &filtered);

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return int(m_links.size()); }
    std::vector<Cell> row(int index) const override;

private:
    AnalysisPtr m_analysis;
    std::vector<const Link *> m_links;
    std::vector<Column> m_columns;
};

/// Returns the labels of the link's cables, starting at Link::a: "C0012 > C0513.4 > C0013".
QString formatCablePath(const Plan &plan, const Link &link);

} // namespace railyard
