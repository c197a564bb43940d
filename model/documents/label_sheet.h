#pragma once

#include "model/core/result.h"
#include "model/documents/cable_records.h"
#include "model/formats/sheet.h"

namespace railyard {

/// Text with fields such as {near.rack} in it, and "|" between its lines.
class LabelTemplate {
public:
    static Result<LabelTemplate> parse(const QString &text);
    /// Returns the field names, each with its braces.
    static QStringList listFields();

    int lineCount() const { return int(m_lines.size()); }
    /// Returns the lines of the label for `end`, 0 or 1. The other end's label has near and far swapped.
    QStringList formatLines(const CableRecord &leg, int end) const;

private:
    struct Segment {
        QString text; ///< Literal text before the field.
        std::optional<std::size_t> field;
    };
    std::vector<std::vector<Segment>> m_lines;
};

/// Two rows for each cable or leg, end A and then end B, with a column for each line of the label.
class LabelSheet final : public Sheet {
public:
    LabelSheet(const FilteredPlan &filtered, LabelTemplate labelTemplate);

    const std::vector<Column> &columns() const override { return m_columns; }
    int rowCount() const override { return 2 * int(m_legs.allLegs().size()); }
    std::vector<Cell> row(int index) const override;

    QStringList formatLines(int index) const;

private:
    CableLegIndex m_legs;
    LabelTemplate m_template;
    std::vector<Column> m_columns;
};

} // namespace railyard
