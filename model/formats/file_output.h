#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <QStringList>

namespace railyard {

/// How writeFile() preserves the different content that the path held before.
enum class Backup : std::uint8_t {
    None,
    Latest,  ///< As PATH.bak, which replaces the previous backup.
    Numbered ///< As PATH.1.bak, PATH.2.bak and so on. No backup is ever replaced.
};

/// Replaces the file atomically. Fails without touching it if the backup cannot be made. A device or a pipe is written
/// directly.
Result<void> writeFile(const QString &path, const QByteArray &bytes, Backup backup = Backup::Latest);

/// The paths of the existing backups of `path`, of both kinds.
QStringList listBackups(const QString &path);

} // namespace railyard
