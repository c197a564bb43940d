#include "model/analysis/analysis.h"
#include "model/core/application_setup.h"
#include "model/generator/pod.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTextStream>

#include <sys/resource.h>

namespace railyard::bench {

void printRow(const QStringList &cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

void printHeading(const QString &title, const QStringList &columns)
{
    QTextStream(stdout) << "\n### " << title << "\n\n";
    printRow(columns);
    QTextStream(stdout) << QString("|---").repeated(columns.size()) << "|\n";
}

QString formatPercent(double share)
{
    return toDisplayString(100 * share, 1) + '%';
}

double computeMedian(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double percentile90(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[(9 * values.size() + 9) / 10 - 1];
}

double getCpuSeconds()
{
    double seconds = 0;
    for (const int target : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(target, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime})
            seconds += double(time.tv_sec) + double(time.tv_usec) * 1e-6;
    }
    return seconds;
}

QString findSharedFile(const QString &name)
{
    QString path = qEnvironmentVariable("RAILYARD_SAMPLES", RAILYARD_SOURCE_DIR "/../shared/samples") + "/../" + name;
    if (QFileInfo::exists(path))
        return path;
    QTextStream(stdout) << "\nSkipped: " << path << " is not here. Set RAILYARD_SAMPLES to the samples' folder.\n";
    return {};
}

sim::Cluster buildPodCluster(const QString &server, int serverCount, const QString &switchModel)
{
    Plan plan;
    if (serverCount == 1)
        plan.put(Device{.name = server, .part = Catalog::builtIn().device(server)});
    else
        plan = designPod(Catalog::builtIn(), {server, serverCount, switchModel}).value();
    return sim::buildCluster(Analysis(plan));
}

} // namespace railyard::bench

/// Runs the sections named in the arguments, or all of them.
int main(int argc, char **argv)
try {
    using namespace railyard::bench;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    railyard::initializeApplication();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == "window-with")
        return timeWindowWith(arguments.value(1)), 0;
    bool isCorrect = true;
    for (const auto &[name, section] : {std::pair<const char *, bool (*)()>{"clusters", &compareWithClusters},
                                        {"packets", compareWithPacketRuns},
                                        {"effects", compareWithPublishedEffects},
                                        {"budgets", timeCollectives},
                                        {"training", timeTraining},
                                        {"failures", timeFailures},
                                        {"sampling", measureSampling},
                                        {"paperwork", timeDocuments},
                                        {"window", timeWindow},
                                        {"simgrid", compareWithSimGrid}})
        if (arguments.isEmpty() || arguments.contains(name))
            isCorrect &= section();
    return isCorrect ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("A benchmark could not run: %s", error.what());
    return 2;
}
