#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace railyard::test {

struct CliResult {
    int status = -1; ///< -1 for a crash.
    QJsonObject json;
    QString messages;
};

/// Runs the real executable with --json and an invalid Qt platform, as on a machine without a display.
inline CliResult runCli(const QStringList &arguments)
{
    QProcess cli;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "no-such-platform");
    cli.setProcessEnvironment(environment);
    cli.start(RAILYARD_BIN_DIR "/railyard-cli", arguments + QStringList{"--json"});
    const bool hasExitedNormally = cli.waitForFinished(-1) && cli.exitStatus() == QProcess::NormalExit;
    return {hasExitedNormally ? cli.exitCode() : -1, QJsonDocument::fromJson(cli.readAllStandardOutput()).object(),
            QString::fromUtf8(cli.readAllStandardError())};
}

} // namespace railyard::test
