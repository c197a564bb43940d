#pragma once

#include "model/formats/grid.h"

namespace railyard {

/// What a column of a point-to-point sheet holds. The fields up to Model describe one end of a link.
enum class SheetField : std::uint8_t {
    Device,
    Port,
    Slot,
    Rack,
    Unit,
    Aisle,
    Hall,
    Kind,
    Model,
    Speed,
    Length,
    LengthUnit,
    Label,
    Extra,
    Ignored
};

struct ColumnRole {
    SheetField field = SheetField::Extra;
    int end = 0;

    bool operator==(const ColumnRole &) const = default;
};

/// Every role that a column can have.
const std::vector<ColumnRole> &getColumnRoles();
/// "a-device", "b-port", "speed".
QString getRoleName(ColumnRole role);
QString toDisplayString(ColumnRole role);

struct SheetLayout {
    std::size_t firstRow = 0; ///< The index of the first row below the header.
    QStringList headings;     ///< One for each column that any row fills; two header rows are joined.
    std::vector<ColumnRole> roles;
    QStringList ambiguities; ///< Reasons why the user must confirm the layout. Empty if the headings are unambiguous.

    /// Returns the column index of `field` for `end`; -1 if there is none.
    int findColumn(SheetField field, int end = 0) const;
    bool listsLinks() const;
    /// Returns whether this is a table of devices only, which supplements the device data in the links.
    bool listsDevices() const;
    /// Returns a key that is equal for all sheets with these headings.
    QString signature() const;
};

/// Whether a line could be the header, or part of the header, of a table of links.
bool looksLikeLinkHeader(const QStringList &cells);

/// Finds the header, one or two rows deep, and guesses each column from its heading. Without a recognisable header,
/// uses the first of the widest rows and records an ambiguity. Returns nullopt for a grid with no table.
std::optional<SheetLayout> guessLayout(const Grid &grid);

/// "A", "B", … "AA".
QString formatColumnLetters(int column);

} // namespace railyard
