#include "model/formats/file_io.h"
#include "model/formats/file_output.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <numeric>
#include <random>

namespace railyard::bench {
namespace {

class FlowWriter {
public:
    FlowWriter(int hostCount, unsigned seed) : m_hostCount(hostCount), m_random(seed) {}

    const QByteArray &text() const { return m_text; }

    /// Each send waits for the upstream neighbour's last.
    void writeRing()
    {
        std::vector<int> order(m_hostCount);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, m_random);
        for (int step = 0; step < 2 * (m_hostCount - 1); ++step)
            for (int position = 0; position < m_hostCount; ++position)
                addFlow(order[position], order[(position + 1) % m_hostCount], 1 << 20,
                        step == 0
                            ? std::nullopt
                            : std::optional((step - 1) * m_hostCount + (position + m_hostCount - 1) % m_hostCount));
    }

    void writeAllToAll()
    {
        for (int source = 0; source < m_hostCount; ++source)
            for (int destination = 0; destination < m_hostCount; ++destination)
                if (source != destination)
                    addFlow(source, destination, std::uniform_int_distribution(1 << 16, 1 << 22)(m_random));
    }

    void writeChains()
    {
        for (int source = 0; source < m_hostCount; ++source)
            for (int depth = 0; depth < 16; ++depth)
                addFlow(source, pickOtherHost(source), drawLogNormalSize(),
                        depth == 0 ? std::nullopt : std::optional(m_flowCount - 1));
    }

    /// Every host sends to each of four receivers.
    void writeIncast()
    {
        for (int receiver = 0; receiver < 4; ++receiver) {
            const int destination = pickOtherHost(0);
            for (int source = 0; source < m_hostCount; ++source)
                if (source != destination)
                    addFlow(source, destination, drawLogNormalSize());
        }
    }

private:
    int pickOtherHost(int host)
    {
        return (host + std::uniform_int_distribution(1, m_hostCount - 1)(m_random)) % m_hostCount;
    }
    qint64 drawLogNormalSize() { return 1 + qint64(std::lognormal_distribution(std::log(1e6), 1.0)(m_random)); }

    void addFlow(int source, int destination, qint64 bytes, std::optional<int> after = {})
    {
        m_text += QString::asprintf("%d,%d,%d,%lld,0,", m_flowCount++, source, destination, bytes).toLatin1();
        m_text += (after ? QByteArray::number(*after) : QByteArray()) + '\n';
    }

    int m_hostCount;
    std::mt19937 m_random;
    QByteArray m_text = "id,src,dst,bytes,start_us,after\n";
    int m_flowCount = 0;
};

struct SimGridCase {
    QString name;
    int leaves = 0;
    int spines = 0;
    int hostsPerLeaf = 0;
    void (FlowWriter::*write)() = nullptr;
    /// A long ring is chaotic: rounding errors grow tenfold every few steps, until SimGrid's own two modes end a tenth
    /// apart. It is an oracle only for the steps on which they agree.
    bool isChaotic = false;
};

/// Returns the seconds for the whole process; infinite if it fails or exceeds `timeoutSeconds`.
double timeProcess(const QString &program, const QStringList &arguments, double timeoutSeconds = 600)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    bool isDone = false;
    const double seconds = measureCpuSeconds([&] {
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        isDone = process.waitForFinished(int(std::min(timeoutSeconds, 600.0) * 1000));
    });
    process.kill();
    process.waitForFinished();
    return isDone && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0 ? seconds : INFINITY;
}

std::vector<double> readFinishTimes(const QString &path)
{
    std::vector<double> times;
    for (const QByteArray &line : readFile(path).value_or("").trimmed().split('\n').mid(1))
        times.push_back(line.split(',').back().toDouble());
    return times;
}

double computeMaxRelativeDifference(const std::vector<double> &actual, const std::vector<double> &expected,
                                    std::size_t count)
{
    if (count == 0 || actual.size() != expected.size())
        return INFINITY;
    double maxDifference = 0;
    for (std::size_t index = 0; index < std::min(count, actual.size()); ++index)
        maxDifference = std::max(maxDifference, std::abs(actual[index] / expected[index] - 1));
    return maxDifference;
}

/// Counts the flows of the leading whole steps on which SimGrid's two modes agree within 1e-6.
std::size_t countReproducibleFlows(const std::vector<double> &lazy, const std::vector<double> &full,
                                   std::size_t flowsPerStep)
{
    const auto isClose = [](double a, double b) { return std::abs(a / b - 1) <= 1e-6; };
    return std::size_t(std::ranges::mismatch(lazy, full, isClose).in1 - lazy.begin()) / flowsPerStep * flowsPerStep;
}

/// Returns Railyard's speedup over SimGrid, or nullopt if their results disagree.
std::optional<double> measureSpeedup(const SimGridCase &testCase, unsigned seed)
{
    const QTemporaryDir directory;
    const QString flows = directory.filePath("flows.csv");
    FlowWriter writer(testCase.leaves * testCase.hostsPerLeaf, seed);
    (writer.*testCase.write)();
    if (!writeFile(flows, writer.text()))
        return std::nullopt;

    const QStringList shape{QString::number(testCase.leaves), QString::number(testCase.spines),
                            QString::number(testCase.hostsPerLeaf)};
    const double railyardSeconds =
        timeProcess("railyard-cli", {"simulate", "--leaf-spine", shape.join(','), "--gbps", "400", "--transport",
                                     "ideal", "--flows", flows, "--finish-times", directory.filePath("ours.csv")});
    const QStringList common = shape + QStringList{"400", flows};
    const double lazy = timeProcess("simgrid-peer", common + QStringList{directory.filePath("lazy.csv")});
    const double full =
        timeProcess("simgrid-peer", common + QStringList{directory.filePath("full.csv"), "--cfg=network/optim:Full"},
                    testCase.isChaotic ? 600 : 1.5 * lazy);
    const std::vector<double> times = readFinishTimes(directory.filePath("ours.csv"));
    const std::vector<double> lazyTimes = readFinishTimes(directory.filePath("lazy.csv"));
    const std::vector<double> fullTimes = readFinishTimes(directory.filePath("full.csv"));
    const std::size_t comparedCount =
        testCase.isChaotic ? countReproducibleFlows(lazyTimes, fullTimes,
                                                    std::size_t(testCase.leaves) * std::size_t(testCase.hostsPerLeaf))
                           : times.size();
    const double difference = computeMaxRelativeDifference(times, lazy <= full ? lazyTimes : fullTimes, comparedCount);
    const double simGridSeconds = std::min(lazy, full);
    printRow({testCase.name, shape.join(", "), toDisplayString(double(times.size())),
              toDisplayString(Seconds{simGridSeconds}), toDisplayString(Seconds{railyardSeconds}),
              toDisplayString(simGridSeconds / railyardSeconds), toDisplayString(double(comparedCount)),
              QString::number(difference, 'e', 0)});
    return difference <= 1e-4 ? std::optional(simGridSeconds / railyardSeconds) : std::nullopt;
}

} // namespace

bool compareWithSimGrid()
{
    const unsigned seed = std::random_device()();
    printHeading(QString("Comparison with SimGrid (seed %1)").arg(seed),
                 {"Traffic", "Leaves, spines, hosts per leaf", "Flows", "SimGrid", "Railyard", "Speed-up",
                  "Flows compared", "Worst relative difference"});
    const std::vector<SimGridCase> cases{{"Ring all-reduce in random order", 64, 16, 16, &FlowWriter::writeRing, true},
                                         {"All-to-all of random sizes", 16, 8, 8, &FlowWriter::writeAllToAll},
                                         {"Chains of 16 log-normal flows", 160, 32, 32, &FlowWriter::writeChains},
                                         {"Incast into four hosts", 128, 32, 32, &FlowWriter::writeIncast},
                                         {"The chains on a 4:1 fabric", 96, 8, 32, &FlowWriter::writeChains}};
    double logSum = 0;
    bool allAgree = true;
    for (const SimGridCase &testCase : cases) {
        const std::optional<double> ratio = measureSpeedup(testCase, seed);
        allAgree &= ratio.has_value();
        logSum += std::log(ratio.value_or(1));
    }
    printRow({"Geometric mean", "", "", "", "",
              allAgree ? toDisplayString(std::exp(logSum / double(cases.size()))) : "none", "",
              allAgree ? "" : "over 0.01%"});
    return allAgree;
}

} // namespace railyard::bench
