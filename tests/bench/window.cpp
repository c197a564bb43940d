// Measures the GUI's performance budgets. Each plan runs in a separate process, to isolate its peak memory.
#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/documents/cable_sheet.h"
#include "model/editing/search.h"
#include "model/fixes/fix.h"
#include "model/generator/pod.h"
#include "model/import/import.h"
#include "model/plan/removal.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/equivalent_design.h"
#include "tests/bench/bench.h"
#include "views/canvas/canvas.h"
#include "views/playback/playback_panel.h"
#include "views/playback/rank_timeline.h"
#include "views/scenarios/scenario_actions.h"
#include "views/window/main_window.h"
#include "views/window/view_actions.h"
#include "views/window/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

#include <sys/resource.h>

namespace railyard::bench {
namespace {

const QString seleneSample = "samples/ibnetdiscover/selene-compute-hdr.txt.gz";

void printResult(const QString &row, const QString &value)
{
    QTextStream(stdout) << row << '\t' << value << '\n';
}

/// Prints and returns the median wall time of `work`.
template <typename Work>
double measureAndPrint(const QString &row, int repeatCount, Work work)
{
    std::vector<double> times;
    times.reserve(std::size_t(repeatCount));
    for (int repeat = 0; repeat < repeatCount; ++repeat) {
        QElapsedTimer clock;
        clock.start();
        work(repeat);
        times.push_back(double(clock.nsecsElapsed()) * 1e-9);
    }
    if (!row.isEmpty())
        printResult(row, toDisplayString(Seconds{computeMedian(times)}));
    return computeMedian(times);
}

template <typename Condition>
void waitUntil(Condition isMet)
{
    while (!isMet())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

class WindowBenchmark {
public:
    explicit WindowBenchmark(const QString &name) : m_name(name) {}

    void run()
    {
        openPlan();
        printResult("Slowest frame while panning",
                    toDisplayString(measureSlowestFrame([this](int) { canvas().panBy({-12, -4}); })));
        document().select({.devices = {m_samples[1]}});
        printResult("The same while dragging a leaf", toDisplayString(measureSlowestFrame([this](int step) {
                        canvas().displaceSelection({step, step});
                    })));
        document().select({});
        timeEdits();
        timeTables();
        timePlayback();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        printResult("Peak memory through all of the above", toDisplayString(double(usage.ru_maxrss) / 1000) + " MB");
        timeScenarios();
    }

private:
    Document &document() { return m_window->document(); }
    Workspace &workspace() { return *m_window->findChild<Workspace *>(); }
    Canvas &canvas() { return workspace().canvas(); }

    Plan createPlan() const
    {
        if (m_name == "Selene")
            return importFiles(Catalog::builtIn(), {findSharedFile(seleneSample)}).value().plan;
        const int servers = m_name.toInt() / 8;
        return designPod(Catalog::builtIn(), {"dgx-h100", servers, servers > 2048 ? "sn5600" : "qm9700"}).value();
    }

    void openPlan()
    {
        measureAndPrint("Window ready, without a plan", 1, [&](int) {
            applySavedTheme();
            m_window = std::make_unique<MainWindow>();
            m_window->resize(2600, 1500);
            m_window->show();
            QApplication::processEvents();
        });
        const QString path = m_directory.filePath("plan.railyard");
        {
            std::optional<Analysis> analysis;
            measureAndPrint("Generate or import, and check", 1, [&](int) { analysis.emplace(createPlan()); });
            measureAndPrint("Save", 1, [&](int) {
                if (const Result<void> saved = savePlan(analysis->plan(), path); !saved)
                    qFatal("%s", qPrintable(saved.error()));
            });
        }
        canvas().setFixedSize(1920, 1080);
        measureAndPrint("Open, to the first frame", 1, [&](int) {
            m_window->openFiles({path});
            m_window->repaint();
        });
        waitForIdle();
        const Analysis &analysis = *document().analysis();
        for (const Device &device : analysis.plan().devices())
            m_samples[device.part->isHost() ? 0 : analysis.fabric().tier(device.id) == Tier::Leaf ? 1 : 2] = device.id;
    }

    /// Waits for background work to end, so that it does not count towards the next measurement.
    static void waitForIdle()
    {
        for (double busy = 1; busy > 0.02;)
            busy = measureCpuSeconds([] {
                QEventLoop loop;
                QTimer::singleShot(300, &loop, &QEventLoop::quit);
                loop.exec();
            });
    }

    /// Measures at every zoom level, centred on a server, a leaf and a spine.
    template <typename Change>
    Seconds measureSlowestFrame(Change change)
    {
        canvas().fitToView();
        double slowest = 0;
        const double fitted = canvas().viewport().zoom;
        for (int step = 0; fitted * std::pow(1.5, step) < 4; ++step)
            for (const DeviceId device : m_samples) {
                canvas().setView(document().plan().devices()[device].position, fitted * std::pow(1.5, step));
                const double frame = measureAndPrint({}, 5, [&](int repeat) {
                    change(repeat);
                    canvas().repaint();
                });
                slowest = std::max(slowest, frame);
            }
        canvas().fitToView();
        return {slowest};
    }

    void applyEdit(const std::function<void(Plan &)> &edit)
    {
        document().editPlan({}, [&](Plan &plan) { return edit(plan), Result<void>(); });
    }

    void timeEdits()
    {
        measureAndPrint("One edit, until its findings and the totals are current", 7, [&](int) {
            applyEdit([&](Plan &plan) { removeCables(plan, {plan.getPluggedEnds(m_samples[1]).back().end.cable}); });
        });
        measureAndPrint("Fabric-wide checks after that edit", 1, [&](int) { document().analysis()->runSlowChecks(); });
        document().undoStack().setIndex(0);
        applyEdit([](Plan &plan) {
            std::set<DeviceId> half;
            for (const Device &device : plan.devices())
                if (int(device.id) % 2 == 0)
                    half.insert(device.id);
            removeDevices(plan, half);
        });
        measureAndPrint("Undo the removal of every other device", 1, [&](int) { document().undoStack().undo(); });
        waitForIdle();
        if (m_name == "Selene")
            return;
        Plan faulty = document().plan();
        for (const Device &device : document().plan().devices())
            if (device.part->isHost() && int(device.id) % 8 == 0)
                replaceCable(faulty, Catalog::builtIn(), faulty.findCableEnd({device.id, 0, 0})->cable,
                             Catalog::builtIn().cable("A/uu/OM4"));
        const std::vector<Finding> findings = Analysis(faulty, *document().analysis()).findings();
        measureAndPrint("Fix a wrong patch cord on every eighth server", 1,
                        [&](int) { fixAllFindings(faulty, Catalog::builtIn(), findings); });
    }

    void timeTables()
    {
        measureAndPrint("Search for a name", 3, [&](int) { searchPlan(document().plan(), "07 1", 50); });
        const CableSheet sheet(document().analysis());
        measureAndPrint("Filter and sort the cable table", 1,
                        [&](int) { filterAndSortRows(sheet, "1", 6, Qt::DescendingOrder); });
    }

    void timePlayback()
    {
        applyEdit([&](Plan &plan) {
            const bool isEthernet = findComputeProtocol(*document().analysis()) == Protocol::Ethernet;
            plan.header.workloadOptions = {
                {"placement", "random"}, {"algorithm", "ring"}, {"transport", isEthernet ? "roce-ecmp" : "ib-static"}};
        });
        Playback &playback = workspace().findChild<PlaybackPanel *>()->playback();
        measureAndPrint("Trace an all-reduce, and run it under both protocols", 1, [&](int) {
            workspace().setMode(Workspace::Mode::Simulate);
            waitUntil([&] { return !playback.runs().empty(); });
        });
        waitForIdle();
        RankTimeline &timeline = *workspace().findChild<RankTimeline *>();
        printResult("Slowest frame of its playback", toDisplayString(measureSlowestFrame([&](int repeat) {
                        playback.seek(playback.duration() * (0.3 + 0.1 * repeat));
                        timeline.viewport()->repaint();
                    })));
        timeline.setGrouping(RankTimeline::Grouping::Rank);
        measureAndPrint("Zoom the timeline", 15, [&](int step) {
            playback.setTimeRange(playback.duration() * 0.3, playback.duration() * std::pow(0.5, step));
            timeline.viewport()->repaint();
        });
        workspace().setMode(Workspace::Mode::Design);
    }

    void timeScenarios()
    {
        // Selene has no known servers, and no InfiniBand switch scales to 131,072 GPUs.
        if (m_name == "Selene" || m_name == "131072")
            return;
        measureAndPrint("Build the equivalent design", 1,
                        [&](int) { createEquivalentDesign(document(), m_window.get()); });
        measureAndPrint("Switch to it", 1, [&](int) { openScenario(document(), ScenarioId(1), m_window.get()); });
    }

    QString m_name;
    QTemporaryDir m_directory;
    std::unique_ptr<MainWindow> m_window;
    std::array<DeviceId, 3> m_samples{}; ///< A server, a leaf and a switch above it.
};

} // namespace

void timeWindowWith(const QString &plan)
{
    WindowBenchmark(plan).run();
}

bool timeWindow()
{
    QStringList plans{"1024", "16384", "131072"};
    if (!findSharedFile(seleneSample).isEmpty())
        plans << "Selene";
    QStringList columns{"Operation"};
    QList<QStringList> rows;
    for (const QString &plan : plans) {
        columns << (plan == "Selene" ? plan : toDisplayString(plan.toInt()) + " GPUs");
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"window-with", plan});
        if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit)
            return false;
        for (const QString &line : QString::fromUtf8(child.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
            auto row = std::ranges::find(rows, line.section('\t', 0, 0),
                                         [](const QStringList &candidate) { return candidate[0]; });
            if (row == rows.end())
                row = rows.insert(rows.end(), QStringList{line.section('\t', 0, 0)});
            row->resize(columns.size() - 1);
            *row << line.section('\t', 1);
        }
    }
    printHeading("The window, with a canvas of 1920 x 1080", columns);
    for (QStringList &row : rows) {
        row.resize(columns.size());
        printRow(row);
    }
    return true;
}

} // namespace railyard::bench
