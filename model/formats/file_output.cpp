#include "model/formats/file_output.h"

#include "model/core/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace railyard {
namespace {

std::unexpected<QString> makeWriteError(const QString &path, const QFileDevice &file)
{
    return makeError(Tr::tr("%1: Cannot be written: %2.").arg(path, file.errorString()));
}

Result<void> writeAtomically(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // commit() does not detect that its own last flush failed, and would replace the file with a truncated one.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return makeWriteError(path, file);
    return {};
}

Result<void> writeToDevice(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return makeWriteError(path, file);
    return {};
}

bool hasContent(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

QString findNextBackupPath(const QString &path)
{
    qint64 lastNumber = 0;
    for (const QString &backupPath : listBackups(path))
        lastNumber = std::max(lastNumber, qint64(backupPath.mid(path.size()).section('.', 1, 1).toInt()));
    return path + '.' + QString::number(lastNumber + 1) + ".bak";
}

/// Returns the path of the copy, which has the permissions of the original.
Result<QString> createBackup(const QString &path, Backup backup)
{
    QString backupPath = backup == Backup::Numbered ? findNextBackupPath(path) : path + ".bak";
    QFile original(path);
    QFile::remove(backupPath);
    if (!original.copy(backupPath))
        return makeWriteError(path, original);
    return backupPath;
}

} // namespace

Result<void> writeFile(const QString &path, const QByteArray &bytes, Backup backup)
{
    const QFileInfo existing(path);
    if (existing.exists() && !existing.isFile())
        return writeToDevice(path, bytes);
    if (backup == Backup::None || existing.size() == 0 || !existing.isWritable() || hasContent(path, bytes))
        return writeAtomically(path, bytes);
    return createBackup(path, backup).and_then([&](const QString &backupPath) {
        Result<void> written = writeAtomically(path, bytes);
        if (!written)
            QFile::remove(backupPath); // The original is intact.
        return written;
    });
}

QStringList listBackups(const QString &path)
{
    const QFileInfo file(path);
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(file.fileName()) + R"((\.\d{1,9})?\.bak)"));
    QStringList paths;
    for (const QString &name : file.dir().entryList({"*.bak"}, QDir::Files | QDir::Hidden).filter(pattern))
        paths << path + name.mid(file.fileName().size());
    return paths;
}

} // namespace railyard
