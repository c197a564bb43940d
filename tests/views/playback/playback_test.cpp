#include "model/generator/examples.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"
#include "views/canvas/strokes.h"
#include "views/playback/playback_panel.h"
#include "views/playback/playback_renderer.h"
#include "views/playback/rank_timeline.h"
#include "views/playback/run_plots.h"
#include "views/playback/split_canvas_view.h"

#include <QLabel>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <random>

namespace railyard::test {
namespace {

Plan loadExamplePlan(const QString &name)
{
    return loadPlan(":/examples/" + name + ".railyard").value();
}

/// Simulates the runs that `slide` of the example `name` displays.
PlaybackRuns simulateExample(const QString &name, std::size_t slide = 0)
{
    const Plan plan = loadExamplePlan(name);
    const std::optional<ScenarioId> comparedScenario = plan.header.review->slides.at(slide).comparedScenario;
    return sim::simulatePlaybackRuns(
               {plan, ScenarioId::Baseline, std::make_shared<const Analysis>(plan),
                comparedScenario ? sim::ComparisonTarget{sim::ComparisonTarget::Kind::Scenario, *comparedScenario}
                                 : sim::ComparisonTarget()},
               Catalog::builtIn())
        .value();
}

sim::DirectedLink findLinkByName(const sim::Trace &trace, const QString &name)
{
    for (const sim::DirectedLink link : trace.links.ids())
        if (sim::formatLinkName(trace, link) == name)
            return link;
    qFatal("No link %s", qPrintable(name));
}

struct PlaybackWindowDriver : WindowDriver {
    explicit PlaybackWindowDriver(const QString &example)
        : panel(*window.findChild<PlaybackPanel *>()), playback(panel.playback())
    {
        window.openFiles({":/examples/" + example + ".railyard"});
        if (!QTest::qWaitFor([this] { return !playback.runs().empty(); }, 60'000))
            qFatal("The example did not run.");
        playback.setPlaying(false);
    }

    PlaybackPanel &panel;
    Playback &playback;
};

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsPeakLoadAtCurrentTime()
    {
        const sim::PlaybackRunPtr run = simulateExample("thin-fabric").back();
        const sim::Trace &trace = run->trace();
        const Scene scene(run->analysis);
        TrafficMarks marks(scene, run);
        std::mt19937 random(1);
        for (int trial = 0; trial < 12; ++trial) {
            const Seconds time = trace.duration * std::uniform_real_distribution(0.0, 1.0)(random);
            marks.setFrame({time});
            std::map<std::pair<DeviceId, DeviceId>, float> worstBetween;
            for (const sim::DirectedLink id : trace.links.ids()) {
                const sim::TracedLink &link = trace.links[id];
                const float load = trace.getSeries(id).at(time).peakLoad;
                const int wire = scene.findWireIndex(run->analysis->links()[std::size_t(link.planLinkIndex)].legs[0]);
                QCOMPARE(
                    marks.computeLane({.index = wire}, scene.wires()[wire].ends[0].device == link.from).state.peakLoad,
                    load);
                worstBetween[{link.from, link.to}] = std::max(worstBetween[{link.from, link.to}], load);
            }
            for (int index = 0; const Scene::Bundle &bundle : scene.bundles(Scene::ByDevice)) {
                const std::pair ends(DeviceId(bundle.nodes[0]), DeviceId(bundle.nodes[1]));
                QCOMPARE(marks.computeLane({{}, Scene::ByDevice, index}, true).state.peakLoad, worstBetween.at(ends));
                QCOMPARE(marks.computeLane({{}, Scene::ByDevice, index++}, false).state.peakLoad,
                         worstBetween.at({ends.second, ends.first}));
            }
        }
    }

    void conservesSenderBytes()
    {
        for (const sim::PlaybackRunPtr &run : simulateExample("ecmp-collision")) {
            const sim::TracedLink &link = run->trace().links[findLinkByName(run->trace(), "node-01 GPU 0 → leaf-01")];
            const double sent =
                run->summary.groups()[link.seriesIndex].meanLoad * link.payloadRate * run->trace().duration.value;
            QVERIFY2(std::abs(sent / 5e8 - 1) < 1e-3, qPrintable(toCanonicalString(sent)));
        }
    }

    void rendersSaturatedAndIdleLanes()
    {
        const PlaybackRuns runs{simulateExample("ecmp-collision").back()};
        for (const Theme *theme : {&Theme::light(), &Theme::dark()}) {
            const auto countSaturatedPixels = [&](double share) {
                const QImage frame =
                    QImage::fromData(PlaybackRenderer(runs).renderFrame("x.png", runs[0]->result.time * share, *theme));
                int count = 0;
                for (int y = 200; y < frame.height() - 100; ++y) // Between the caption and the legend.
                    for (int x = 0; x < frame.width(); x += 2)
                        count += int(frame.pixel(x, y) == theme->getLoadColour(1).rgb());
                return count;
            };
            QVERIFY(countSaturatedPixels(0.5) > 1000);
            QCOMPARE(countSaturatedPixels(1), 0);
        }
        QVERIFY(PlaybackRenderer(runs).renderFrame("x.svg", {}, Theme::light()).contains("spine-04"));
    }

    void matchesEachExampleToItsCaption()
    {
        const auto computeTimeRatio = [](const PlaybackRuns &runs) {
            return runs[0]->result.time.value / runs[1]->result.time.value;
        };
        const PlaybackRuns ecmp = simulateExample("ecmp-collision");
        const auto collisions = ecmp[0]->summary.findCollisionsAt(ecmp[0]->trace(), ecmp[1]->result.time * 0.5);
        QVERIFY(!collisions.empty() &&
                ecmp[1]->summary.findCollisionsAt(ecmp[1]->trace(), ecmp[1]->result.time * 0.5).empty());
        QVERIFY(std::abs(computeTimeRatio(ecmp) / collisions[0].second - 1) < 0.1);
        QCOMPARE(std::ranges::count(sim::findFlowsOnLink(ecmp[0]->trace(), collisions[0].first), true,
                                    &sim::FlowCrossing::hasCollided),
                 collisions[0].second);

        const PlaybackRuns victim = simulateExample("victim-flow");
        const auto isVictimPaused = [](const sim::PlaybackRun &run) {
            return run.trace()
                       .getSeries(findLinkByName(run.trace(), "victim GPU 0 → leaf-01"))
                       .at({1e-3})
                       .pauseFraction > 0;
        };
        QVERIFY(isVictimPaused(*victim[0]) && !isVictimPaused(*victim[1]) &&
                victim[1]->summary.hasCongestionState(sim::LinkCongestionState::Marked));
        QVERIFY(computeTimeRatio(victim) > 1.15);

        const std::vector<sim::TraceEvent> events = simulateExample("deadlock")[0]->trace().events;
        QVERIFY(events.size() >= 3 && events[0].kind == sim::EventKind::Deadlock &&
                events[2].kind == sim::EventKind::Recovery);

        const auto usesSpines = [](const sim::PlaybackRun &run) {
            return std::ranges::any_of(run.summary.groups(), [&](const sim::SeriesLinkGroup &group) {
                return group.meanLoad > 0 && !run.trace().links[group.firstLink].isHostLink;
            });
        };
        const PlaybackRuns swapped = simulateExample("swapped-rail");
        QVERIFY(!usesSpines(*swapped[0]) && usesSpines(*swapped[1]));

        const PlaybackRuns straggler = simulateExample("straggler");
        QCOMPARE(straggler[1]->trace().ranks[straggler[1]->straggler().value()].server, "node-03");
        QVERIFY(1 / computeTimeRatio(straggler) > 1.15 && 1 / computeTimeRatio(straggler) <= 1 / 0.7);
        QVERIFY(computeTimeRatio(simulateExample("sharp")) > 1.1);
        QVERIFY(computeTimeRatio(simulateExample("thin-fabric")) < 1.1 &&
                computeTimeRatio(simulateExample("thin-fabric", 1)) > 1.3);
    }

    void synchronizesTwoRunsAndShowsTimeGap()
    {
        PlaybackWindowDriver driver("ecmp-collision");
        Canvas &second = *driver.waitForWidget<Canvas>("Second run");
        const Seconds first = driver.playback.runs()[1]->result.time;
        driver.playback.seek(first * 0.99);
        QCOMPARE(second.overlays().traffic.frame().raceStatus, "");
        driver.playback.seek(first);
        QCOMPARE(driver.canvas.overlays().traffic.frame().time, first);
        QVERIFY(second.overlays().traffic.frame().raceStatus.contains(
            toDisplayString(driver.playback.duration() - first) + " faster"));

        second.setView({100, 50}, 2);
        QCOMPARE(driver.canvas.viewport().zoom, 2);
        QCOMPARE(driver.canvas.viewport().centre, QPointF(100, 50));
        QCOMPARE(buildCompletionPlot(driver.playback.runs()).series.size(), 2);
    }

    void controlsPlaybackByKeyboard()
    {
        PlaybackWindowDriver driver("victim-flow");
        Playback &playback = driver.playback;
        QTest::keyClick(&driver.canvas, Qt::Key_Home);
        QTest::keyClick(&driver.canvas, Qt::Key_Period);
        QCOMPARE(playback.time(), std::min(playback.runs()[0]->trace().findNextChange({}),
                                           playback.runs()[1]->trace().findNextChange({})));
        QTest::keyClick(&driver.canvas, Qt::Key_Comma);
        QTest::keyClick(&driver.canvas, Qt::Key_BracketRight);
        playback.advance(1);
        QCOMPARE(playback.time().value, playback.duration().value / 5);
        QTest::keyClick(&driver.canvas, Qt::Key_L);
        QTest::keyClick(&driver.canvas, Qt::Key_Space);
        playback.advance(9);
        QCOMPARE(playback.time(), playback.duration());
        playback.advance(0);
        QVERIFY(playback.isPlaying() && playback.time() == Seconds{});
    }

    void sharesSelectionAcrossHotSpotLinkAndFlow()
    {
        PlaybackWindowDriver driver("victim-flow");
        driver.panel.showPage(PlaybackPanel::Page::HeatMap);
        auto *spots = driver.waitForWidget<QTreeWidget>("Hot spots");
        Q_EMIT spots->itemClicked(spots->topLevelItem(0), 0);
        const sim::PlaybackRun &run = *driver.playback.runs()[0];
        QCOMPARE(driver.playback.time(), run.summary.hotSpots()[0].start);
        QCOMPARE(driver.document().selection().cables.size(), 1);

        const sim::DirectedLink uplink = findLinkByName(run.trace(), "leaf-01 → spine-01");
        const std::vector<Stroke> strokes =
            listVisibleStrokes(driver.canvas.scene(), driver.canvas.viewport(), driver.canvas.overlays());
        const QPolygonF &path =
            driver.canvas.overlays().traffic.findStroke(driver.canvas.scene(), strokes, uplink)->path;
        driver.canvas.setFocus();
        driver.click(QLineF(path[0], path[1]).center().toPoint());
        QCOMPARE(driver.waitForWidget<QLabel>("link-title")->text().section(',', 0, 0), "leaf-01 → spine-01: 2 flows");
        auto *flows = driver.waitForWidget<QTreeWidget>("Flows");
        flows->setCurrentItem(flows->findItems("victim", Qt::MatchEndsWith).value(0));
        QCOMPARE(driver.canvas.overlays().traffic.highlight().links.size(), 4);
        QVERIFY(driver.canvas.overlays().traffic.highlight().bottleneck);
    }

    void groupsTimelineAndShowsRingSteps()
    {
        PlaybackWindowDriver driver("sharp");
        auto *timeline = driver.waitForWidget<RankTimeline>("Timeline");
        QCOMPARE(timeline->rowNames().size(), 2 + 2 * 16);
        timeline->setGrouping(RankTimeline::Grouping::Rail);
        QCOMPARE(timeline->rowNames().size(), 2 + 2 * 8);
        timeline->setGrouping(RankTimeline::Grouping::Rank);
        QCOMPARE(timeline->rowNames().size(), 2 + 2 * 128);
        QVERIFY(timeline->formatToolTipAt(2, driver.playback.duration() * 0.3).contains("of 127"));
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {},
                          timeline->mapToPixel(2, driver.playback.duration() * 0.5));
        QVERIFY(std::abs(driver.playback.time().value / driver.playback.duration().value - 0.5) < 0.01);
        QCOMPARE(driver.document().selection().devices, std::set{getDeviceId(driver.plan(), "node-01")});

        driver.playback.setOverlay(0);
        QCOMPARE(driver.canvas.overlays().traffic.highlight().hops.size(), 16);
    }

    void restartsRunAfterEdit()
    {
        PlaybackWindowDriver driver("ecmp-collision");
        driver.document().editPlan(
            "Cut", [](Plan &plan) { return plan.remove(getDeviceId(plan, "spine-01")), Result<void>(); });
        QVERIFY(driver.playback.runs().empty() && !driver.canvas.overlays().traffic.isActive());
        QTRY_VERIFY_WITH_TIMEOUT(driver.canvas.overlays().traffic.isActive(), 60'000);
        QCOMPARE(driver.playback.runs()[1]->trace().links.size(), 2 * (8 + 6));
    }

    void writesNoVideoWithoutFfmpegOrOnCancel()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath("film.mp4");
        PlaybackRenderer renderer(simulateExample("deadlock"));
        const QByteArray searchPath = qgetenv("PATH");
        qputenv("PATH", directory.path().toLocal8Bit());
        const Result<void> result = renderer.writeVideo(path, {{}, renderer.duration()}, Theme::light(), {});
        qputenv("PATH", searchPath);
        QVERIFY(result.error().contains("apt install ffmpeg"));
        if (!findFfmpeg())
            QSKIP("ffmpeg is not installed.");
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = renderer.writeVideo(path, {{}, renderer.duration()}, Theme::light(),
                                                                   ProgressReporter([](double fraction) {
                                                                       if (fraction >= 0.01)
                                                                           throw Cancelled();
                                                                   })));
        QVERIFY(!QFileInfo::exists(path));
    }
};

const SuiteRegistration<PlaybackTest> playbackTest;

} // namespace railyard::test

#include "playback_test.moc"
