#include "app/cli/output_guard.h"

#include "model/formats/file_output.h"
#include "model/import/import.h"

#include <QDir>

#include <filesystem>

namespace railyard::cli {
namespace {

/// Resolves links and relative components, also for a file that does not exist yet.
std::filesystem::path resolvePath(const QString &path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
}

/// The values that can name an input file: operands, values of other options, and the files of --library.
QStringList listInputPaths(const Command &command, const Arguments &arguments)
{
    QStringList paths = arguments.operands();
    for (const QCommandLineOption &option : command.options)
        if (const QString name = option.names().back();
            arguments.has(name) && !std::ranges::contains(command.outputs, name, &OutputOption::name))
            for (const QString &value : arguments.texts(name)) {
                paths << value;
                for (const QString &assignment : value.split(' ').filter("="))
                    paths << assignment.section('=', 1);
            }
    for (const QString &directory : arguments.texts("library"))
        for (const QFileInfo &file : QDir(directory).entryInfoList({"*.yaml", "*.yml"}, QDir::Files))
            paths << file.filePath();
    return paths;
}

} // namespace

void rejectOutputAmongInputs(const QString &outputPath, const QStringList &inputPaths)
{
    if (QFileInfo(outputPath).isFile() && std::ranges::contains(inputPaths, resolvePath(outputPath), resolvePath))
        throw UsageError{Tr::tr("%1: The output would overwrite an input file.").arg(outputPath)};
}

OutputGuard::OutputGuard(const Command &command, const Arguments &arguments)
{
    for (const OutputOption &output : command.outputs) {
        if (!arguments.has(output.name))
            continue;
        const QString path = arguments.text(output.name);
        QStringList inputPaths = listInputPaths(command, arguments);
        if (output.kind == OutputOption::Kind::UpdatedPlan && isPlanFile(path))
            inputPaths.removeOne(command.maxOperands > 0 ? arguments.operands()[0] : arguments.text("into"));
        rejectOutputAmongInputs(path, inputPaths);
        const bool isDevice = QFileInfo::exists(path) && !QFileInfo(path).isFile();
        if (!isDevice && std::ranges::contains(m_outputPaths, resolvePath(path), resolvePath))
            throw UsageError{Tr::tr("%1: Two options name this output file.").arg(path)};
        m_outputPaths << path;
    }
    m_initialBackupTimes = findBackupTimes();
}

std::map<QString, QDateTime> OutputGuard::findBackupTimes() const
{
    std::map<QString, QDateTime> times;
    for (const QString &outputPath : m_outputPaths)
        for (const QString &backupPath : listBackups(outputPath))
            times[backupPath] = QFileInfo(backupPath).lastModified();
    return times;
}

QStringList OutputGuard::describeNewBackups() const
{
    QStringList messages;
    for (const auto &backup : findBackupTimes())
        if (!std::ranges::contains(m_initialBackupTimes, backup))
            messages << Tr::tr("The previous version is kept as %1.").arg(backup.first);
    return messages;
}

} // namespace railyard::cli
