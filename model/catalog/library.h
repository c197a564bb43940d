#pragma once

#include "model/catalog/catalog.h"

// The directories that hold users' own parts.
namespace railyard {

/// The directory is created when the first part is saved to it.
QString getPersonalLibraryDirectory();
QStringList getTeamLibraryDirectories();
void setTeamLibraryDirectories(const QStringList &directories);

/// Loads the built-in parts, then the team directories, the personal directory and `extraDirectories`; each replaces
/// earlier parts with the same id. Appends to `errors` for each rejected file and each missing configured directory.
Catalog loadLibrary(QStringList &errors, const QStringList &extraDirectories = {});

/// Writes the part's definition to a separate file in `directory`, and returns that file's path.
Result<QString> saveToLibrary(const Part &part, const QString &directory);

} // namespace railyard
