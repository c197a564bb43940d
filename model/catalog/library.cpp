#include "model/catalog/library.h"

#include "model/formats/file_io.h"
#include "model/formats/file_output.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace railyard {
namespace {

constexpr const char *teamDirectoriesKey = "library/teamFolders";

bool containsOnlyPart(const QString &path, const QString &id)
{
    const auto hasPartId = [&](const QByteArray &bytes) {
        return catchParseError(
            path, [&] { return Yaml::parse(bytes).at("id").text().compare(id, Qt::CaseInsensitive) == 0; });
    };
    return readFile(path).and_then(hasPartId).value_or(false);
}

} // namespace

QString getPersonalLibraryDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/parts";
}

QStringList getTeamLibraryDirectories()
{
    return QSettings().value(teamDirectoriesKey).toStringList();
}

void setTeamLibraryDirectories(const QStringList &directories)
{
    QSettings().setValue(teamDirectoriesKey, directories);
}

Catalog loadLibrary(QStringList &errors, const QStringList &extraDirectories)
{
    Catalog catalog = Catalog::builtIn();
    const QString personalDirectory = getPersonalLibraryDirectory();
    for (const QString &directory : getTeamLibraryDirectories() + QStringList{personalDirectory} + extraDirectories) {
        if (!directory.isEmpty() && QDir(directory).isReadable() && QFileInfo(directory).isDir())
            errors += catalog.addDirectory(directory);
        else if (directory != personalDirectory)
            errors << Tr::tr("%1: The library directory is missing or cannot be read.").arg(directory);
    }
    return catalog;
}

Result<QString> saveToLibrary(const Part &part, const QString &directory)
{
    // A dot is encoded too, or an id that starts with one would make a hidden file.
    const QString name = QString::fromUtf8(QUrl::toPercentEncoding(part.id.toLower(), "+", "."));
    const QString path = QDir(directory).filePath(name + ".yaml");
    if (QFileInfo::exists(path) && !containsOnlyPart(path, part.id))
        return makeError(
            Tr::tr("%1: The file was not changed, because it contains data other than %2.").arg(path, part.id));
    if (!QDir().mkpath(directory))
        return makeError(Tr::tr("%1: The directory cannot be created.").arg(directory));
    return writeFile(path, part.definition.write(2) + '\n').transform([&] { return QString(path); });
}

} // namespace railyard
