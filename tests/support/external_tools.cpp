#include "tests/support/external_tools.h"

#include "model/formats/grid.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

namespace railyard::test {

Plan generatePod(const PodRequest &request)
{
    return designPod(Catalog::builtIn(), request).value();
}

AnalysisPtr analyzePlan(Plan plan)
{
    return std::make_shared<const Analysis>(std::move(plan));
}

std::vector<CsvRecord> parseCsvRecords(const QByteArray &csv)
{
    const Grid grid = readGrids(csv, [](const QStringList &) { return false; })[0];
    std::vector<CsvRecord> records(grid.rows.size() - 1);
    for (std::size_t row = 1; row < grid.rows.size(); ++row)
        for (int column = 0; column < std::ssize(grid.rows[0].cells); ++column)
            records[row - 1][grid.rows[0].text(column)] = grid.rows[row].text(column);
    return records;
}

QString findProgram(const QString &name)
{
    const QString found = QStandardPaths::findExecutable(name);
    return found.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/sbin"}) : found;
}

QString runProgram(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(findProgram(program), arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput());
}

IbsimFabric::IbsimFabric(const TempDirectory &directory, const QString &netFile)
    : m_directory(directory), m_socket(QString("railyard%1").arg(QCoreApplication::applicationPid()))
{
    configureProcess(m_simulator);
    m_simulator.setStandardOutputFile(QProcess::nullDevice());
    m_simulator.start(findProgram("ibsim"), {"-s", "-n", netFile});
    const auto isListening = [&] {
        QFile sockets("/proc/net/unix");
        return sockets.open(QIODevice::ReadOnly) && sockets.readAll().contains(('@' + m_socket + ":ctl").toLatin1());
    };
    if (!QTest::qWaitFor(isListening, 30'000))
        qWarning("ibsim did not start.");
}

IbsimFabric::~IbsimFabric()
{
    m_simulator.kill();
    m_simulator.waitForFinished();
}

void IbsimFabric::configureProcess(QProcess &process) const
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("IBSIM_SOCKNAME", m_socket);
    environment.insert("OSM_CACHE_DIR", m_directory.path());
    environment.insert("OSM_TMP_DIR", m_directory.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_directory.path());
    process.setStandardErrorFile(QProcess::nullDevice());
}

void IbsimFabric::runSubnetManager() const
{
    runTool("opensm", {"--once", "-R", "ftree", "-q", "off", "-D", "0x43", "-f", m_directory.filePath("log"),
                       "--dump_files_dir", m_directory.path()});
}

QByteArray IbsimFabric::runTool(const QString &tool, const QStringList &arguments) const
{
    QProcess process;
    configureProcess(process);
    process.start(findProgram("ibsim-run"), QStringList{findProgram(tool)} + arguments);
    process.waitForFinished(60'000);
    return process.readAllStandardOutput();
}

} // namespace railyard::test
