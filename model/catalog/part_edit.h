#pragma once

#include "model/catalog/catalog.h"

// The part editor's changes to a definition. Each function returns text for readEditedPart().
namespace railyard {

/// Returns the definition as a user would write it, with a fitted adapter referenced by its id.
QByteArray formatEditableDefinition(const Part &part);
/// Parses the single part that `text` defines. The text may refer to parts of `library`.
Result<PartPtr> readEditedPart(const QByteArray &text, const Catalog &library, const QString &fileName);

/// Returns a copy of the definition with an id that is not in `library`.
QByteArray duplicateDefinition(const Part &part, const Catalog &library);
/// Returns the definition with `price`, no longer marked as a placeholder. `perMetre` applies only to cables.
QByteArray formatDefinitionWithPrice(const Part &part, Dollars price, Dollars perMetre);

/// Returns one line per qualified module: its id, then any firmware versions.
QString formatQualifiedList(const Part &part);
/// Returns the definition with the qualified modules in `list`. Commas, semicolons and tabs also separate tokens, as
/// pasted from a spreadsheet. An empty list disables the check.
QByteArray formatDefinitionWithQualifiedList(const Part &part, const QString &list);

} // namespace railyard
