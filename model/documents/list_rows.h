#pragma once

#include "model/documents/cable_sheet.h"
#include "model/formats/grid.h"

namespace railyard {

/// A row of an edited cable list, compared with the plan's own row. Throws ParseError.
struct ListRow {
    const Grid *grid = nullptr;
    const GridRow *row = nullptr;
    std::optional<CableLeg> leg;          ///< Unset for a new cable.
    std::map<QString, int> columnIndices; ///< The file's column for each key that it has.
    std::map<QString, QString> oldValues; ///< The plan's text, for each key whose cell differs from it.

    const QString &text(const QString &key) const
    {
        return row->text(columnIndices.contains(key) ? columnIndices.at(key) : -1);
    }
    bool isEdited(const QString &key) const { return oldValues.contains(key); }
    Millimetres parseMetres(const QString &key) const;
    [[noreturn]] void throwParseError(const QString &message) const { grid->throwParseError(*row, message); }
};

struct ListRows {
    std::vector<ListRow> edited; ///< Includes the rows of new cables.
    std::set<CableId> listed;
    QStringList notes;
};

bool isCableListHeader(const QStringList &cells);
/// The result refers to the grids.
ListRows matchListRows(const std::vector<Grid> &grids, const CableSheet &sheet);

} // namespace railyard
