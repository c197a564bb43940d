#pragma once

#include "app/cli/command.h"

#include <QDateTime>

namespace railyard::cli {

/// Checks every output path of a command before the command runs, and reports the backups that it made.
class OutputGuard {
public:
    /// Throws UsageError if an output is one of the command's inputs or another of its outputs. Only an output that is
    /// a plan may replace the plan that it was made from.
    OutputGuard(const Command &command, const Arguments &arguments);

    /// One message for each backup that was created since construction.
    QStringList describeNewBackups() const;

private:
    std::map<QString, QDateTime> findBackupTimes() const;

    QStringList m_outputPaths;
    std::map<QString, QDateTime> m_initialBackupTimes;
};

/// Throws UsageError if `outputPath` names an existing file among `inputPaths`.
void rejectOutputAmongInputs(const QString &outputPath, const QStringList &inputPaths);

} // namespace railyard::cli
