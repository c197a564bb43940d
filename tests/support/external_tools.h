#pragma once

#include "model/analysis/analysis.h"
#include "model/generator/pod.h"
#include "tests/support/sample_plan.h"

#include <QMap>
#include <QProcess>

// Helpers for the tests of files exchanged with external programs.
namespace railyard::test {

Plan generatePod(const PodRequest &request);
AnalysisPtr analyzePlan(Plan plan);

/// A row of a CSV file, keyed by the headings of its first line.
using CsvRecord = QMap<QString, QString>;
std::vector<CsvRecord> parseCsvRecords(const QByteArray &csv);

/// Returns an empty string if the program `name` is not installed.
QString findProgram(const QString &name);
/// Runs `program` and returns its standard output.
QString runProgram(const QString &program, const QStringList &arguments,
                   const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

/// A net file running in ibsim, on a Unix socket private to this test process.
class IbsimFabric {
public:
    IbsimFabric(const TempDirectory &directory, const QString &netFile);
    ~IbsimFabric();

    /// Writes the OpenSM log and tables to the directory.
    void runSubnetManager() const;
    /// Runs the InfiniBand `tool` and returns its standard output.
    QByteArray runTool(const QString &tool, const QStringList &arguments = {}) const;

private:
    void configureProcess(QProcess &process) const;

    const TempDirectory &m_directory;
    QString m_socket;
    QProcess m_simulator;
};

} // namespace railyard::test

/// Skips the test if the program `name` is missing, and names its Debian `package`.
#define PROGRAM_OR_SKIP(name, package)                                                                                 \
    if (railyard::test::findProgram(name).isEmpty())                                                                   \
    QSKIP(name " is not installed; Debian has it in " package ".")
