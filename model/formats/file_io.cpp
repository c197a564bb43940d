#include "model/formats/file_io.h"

#include "model/core/tr.h"
#include "model/core/units.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <array>
#include <zlib.h>

namespace railyard {
namespace {

std::unexpected<QString> makeTooLargeError(const QString &path, qsizetype maxBytes = maxInputBytes)
{
    return makeError(Tr::tr("%1: The file exceeds the size limit of %2.").arg(path, toDisplayString(Bytes{maxBytes})));
}

} // namespace

Result<QByteArray> readFile(const QString &path, qsizetype maxBytes)
{
    if (QFileInfo(path).isDir())
        return makeError(Tr::tr("%1: This is a directory, not a file.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return makeError(Tr::tr("%1: Cannot be opened: %2.").arg(path, file.errorString()));
    if (file.size() > maxBytes)
        return makeTooLargeError(path, maxBytes);
    QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxBytes + 1); // A pipe has no size.
    if (bytes.size() > maxBytes)
        return makeTooLargeError(path, maxBytes);
    if (QByteArrayView(bytes).trimmed().isEmpty())
        return makeError(Tr::tr("%1: The file is empty.").arg(path));
    return bytes;
}

QByteArray readFilePrefix(const QString &path, qsizetype size)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

Result<QByteArray> readMaybeGzipped(const QString &path)
{
    Result<QByteArray> compressed = readFile(path);
    if (!compressed || !compressed->startsWith("\x1f\x8b"))
        return compressed;

    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{.next_in = reinterpret_cast<Bytef *>(compressed->data()), .avail_in = uInt(compressed->size())};
    int status = inflateInit2(&stream, gzipWindow);
    const auto inflateGuard = qScopeGuard([&] { inflateEnd(&stream); });
    // Reserving the maximum size costs nothing until the pages are written, whereas growing the buffer holds two copies
    // at once.
    constexpr qsizetype maxDeflateRatio = 1032;
    QByteArray bytes;
    bytes.reserve(std::min(maxInputBytes, compressed->size() * maxDeflateRatio));
    std::array<char, 1 << 16> buffer{};
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef *>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (bytes.size() + qsizetype(buffer.size()) > maxInputBytes)
            return makeTooLargeError(path);
        bytes.append(buffer.data(), qsizetype(buffer.size() - stream.avail_out));
        if (status == Z_STREAM_END && stream.avail_in > 0)
            status = inflateReset(&stream); // A gzip file may hold several members.
    }
    if (status != Z_STREAM_END)
        return makeError(Tr::tr("%1: The gzip data is truncated or corrupt.").arg(path));
    bytes.squeeze();
    return bytes;
}

} // namespace railyard
