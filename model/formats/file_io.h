#pragma once

#include "model/core/result.h"

#include <QByteArray>

namespace railyard {

/// Maximum size of any input after decompression.
inline constexpr qsizetype maxInputBytes = qsizetype(256) << 20;

/// Reads the whole file. A missing, empty or oversized file gives an error that names `path`.
Result<QByteArray> readFile(const QString &path, qsizetype maxBytes = maxInputBytes);

/// The first `size` bytes of a regular file. Empty if it cannot be read, or is a pipe that reading would consume.
QByteArray readFilePrefix(const QString &path, qsizetype size);

/// Like readFile(), but decompresses gzip content.
Result<QByteArray> readMaybeGzipped(const QString &path);

} // namespace railyard
