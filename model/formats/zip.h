#pragma once

#include "model/core/parse_error.h"

#include <QBuffer>

#include <memory>
#include <optional>

class QuaZip;

namespace railyard {

/// Reads a zip archive from memory. Throws ParseError.
class ZipReader {
public:
    /// `limit` bounds the total size of all entries read.
    ZipReader(const QByteArray &bytes, qsizetype limit);
    ~ZipReader();

    /// Returns nullopt if there is no entry called `name`.
    std::optional<QByteArray> readEntry(const QString &name);
    /// Unpacks at most `size` bytes of the entry, without a CRC check. Empty if there is no such entry.
    QByteArray readPrefix(const QString &name, qsizetype size);

private:
    QBuffer m_buffer;
    std::unique_ptr<QuaZip> m_zip;
    qsizetype m_limit;
    qsizetype m_unpackedBytes = 0;
};

using NamedFiles = std::vector<std::pair<QString, QByteArray>>;

/// Returns a zip archive of `files`. The output is deterministic.
Result<QByteArray> createZip(const NamedFiles &files);

} // namespace railyard
