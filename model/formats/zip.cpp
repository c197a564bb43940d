#include "model/formats/zip.h"

#include "model/core/units.h"

#include <quazip/quazipfile.h>

namespace railyard {
namespace {

[[noreturn]] void throwCorruptZipError()
{
    throw ParseError{0, Tr::tr("The ZIP data is truncated or corrupt.")};
}

bool addZipEntry(QuaZip &zip, const QString &name, const QByteArray &bytes)
{
    QuaZipFile entry(&zip);
    QuaZipNewInfo info(name);
    info.dateTime = QDateTime(QDate(2000, 1, 1), QTime(12, 0));
    info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
    if (!entry.open(QIODevice::WriteOnly, info) || entry.write(bytes) != bytes.size())
        return false;
    entry.close();
    return entry.getZipError() == ZIP_OK;
}

} // namespace

ZipReader::ZipReader(const QByteArray &bytes, qsizetype limit)
    : m_zip(std::make_unique<QuaZip>(&m_buffer)), m_limit(limit)
{
    m_buffer.setData(bytes);
    constexpr qsizetype endRecordBytes = 22; // QuaZip reads past the end of a truncated end record as if it held zeros.
    if (bytes.size() - bytes.lastIndexOf("PK\x05\x06") < endRecordBytes || !m_zip->open(QuaZip::mdUnzip))
        throwCorruptZipError();
}

ZipReader::~ZipReader() = default;

std::optional<QByteArray> ZipReader::readEntry(const QString &name)
{
    if (name.isEmpty() || !m_zip->setCurrentFile(name, QuaZip::csSensitive))
        return std::nullopt;
    QuaZipFile file(m_zip.get());
    if (!file.open(QIODevice::ReadOnly))
        throwCorruptZipError();
    const qint64 size = file.usize();
    if (size < 0 || size > m_limit - m_unpackedBytes)
        throw ParseError{
            0, Tr::tr("The uncompressed ZIP archive exceeds the limit of %1.").arg(toDisplayString(Bytes{m_limit}))};
    m_unpackedBytes += size;
    QByteArray bytes = file.read(size);
    file.close(); // Checks the CRC.
    if (bytes.size() != size || file.getZipError() != UNZ_OK)
        throwCorruptZipError();
    return bytes;
}

QByteArray ZipReader::readPrefix(const QString &name, qsizetype size)
{
    QuaZipFile file(m_zip.get());
    return m_zip->setCurrentFile(name, QuaZip::csSensitive) && file.open(QIODevice::ReadOnly) ? file.read(size)
                                                                                              : QByteArray();
}

Result<QByteArray> createZip(const NamedFiles &files)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    if (zip.open(QuaZip::mdCreate) &&
        std::ranges::all_of(files, [&](const auto &file) { return addZipEntry(zip, file.first, file.second); })) {
        zip.close();
        if (zip.getZipError() == ZIP_OK)
            return buffer.data();
    }
    return makeError(Tr::tr("The ZIP archive could not be created."));
}

} // namespace railyard
