#include "model/generator/pod.h"
#include "model/scenarios/equivalent_design.h"
#include "sim/studies/design_search.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

namespace railyard::test {
namespace {

Plan makeStudyPod(int servers)
{
    return designPod(Catalog::builtIn(), {"dgx-h100", servers, "qm9700"}).value();
}

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scalesSizeSweepWithLineRate()
    {
        const Analysis pod(makeStudyPod(2));
        const Options flow{{"pattern", "incast"}, {"senders", "1"}, {"transport", "ideal"}};
        const auto trials = sim::runSweep(pod, Catalog::builtIn(), flow, "size", {"50MB", "500MB", "x"});
        VERIFY_OK(trials);
        QCOMPARE((*trials)[0].result->time.value, 50e6 / 50e9);
        QCOMPARE((*trials)[1].result->time.value, 500e6 / 50e9);
        const sim::Note failure = sim::collectTrialNotes(*trials)[0];
        QVERIFY(failure.kind == sim::NoteKind::TrialFailed && mentions(failure, "size x") &&
                mentions(failure, "--size"));
    }

    void buildsDesignSweepAndAddsScenario()
    {
        Plan baseline = makeStudyPod(32);
        const auto trials =
            sim::runSweep(Analysis(baseline), Catalog::builtIn(), {}, "oversubscription", {"1", "2", "4"});
        VERIFY_OK(trials);
        for (int ratio = 1; const sim::Trial &trial : *trials)
            QCOMPARE(trial.counts.leafSpineLinkCount, 256 / std::exchange(ratio, 2 * ratio));
        VERIFY_OK(sim::addTrial(baseline, Catalog::builtIn(), ScenarioId::Baseline, trials->back()));
        const std::vector<sim::ScenarioEvaluation> columns = sim::evaluateScenarios(baseline, Catalog::builtIn());
        QCOMPARE(columns[1].bom.cost, trials->back().bom.cost);
        QCOMPARE(columns[1].trafficRun->time, trials->back().result->time);
    }

    void reportsParameterWithoutEffect()
    {
        const auto trials =
            sim::runSweep(Analysis(makeStudyPod(2)), Catalog::builtIn(), {}, "ecn-min-bytes", {"1000", "9000"});
        QVERIFY(hasNote(sim::collectTrialNotes(trials.value()), sim::NoteKind::ParameterWithoutEffect));
    }

    void returnsNonDominatedParetoFront()
    {
        const Money budget{9e5};
        const auto found = sim::searchDesigns(Analysis(makeStudyPod(4)), Catalog::builtIn(),
                                              {128, {{"collective", "all-to-all"}}, budget});
        VERIFY_OK(found);
        QVERIFY(found->designs.size() > found->paretoFront.size());
        for (const sim::Trial &design : found->designs) {
            QCOMPARE(design.counts.gpuCount, 128);
            QVERIFY(design.bom.cost <= budget);
            QVERIFY(std::ranges::any_of(found->paretoFront, [&](std::size_t index) {
                const sim::Trial &front = found->designs[index];
                return front.bom.cost <= design.bom.cost && front.result->time <= design.result->time;
            }));
        }
    }

    void keepsScenarioTransportWithGivenTraffic()
    {
        Plan baseline = makeStudyPod(2);
        baseline.header.workloadOptions = {{"size", "1MiB"}, {"transport", "ib-static"}};
        VERIFY_OK(addEquivalentDesign(baseline, Catalog::builtIn()));
        const auto columns = sim::evaluateScenarios(baseline, Catalog::builtIn(), {{"collective", "broadcast"}});
        QCOMPARE(columns[0].workload, (Options{{"collective", "broadcast"}, {"transport", "ib-static"}}));
        QCOMPARE(columns[1].workload, (Options{{"collective", "broadcast"}}));
        QVERIFY(!columns[1].isHypothetical());
        QVERIFY(columns[1].hasSameWorkloadAs(columns[0]));
    }

    void stopsSearchOnCancellation()
    {
        std::stop_source stop;
        int reportCount = 0;
        const auto requestStop = [&](double) { ++reportCount, stop.request_stop(); };
        const sim::RunOptions runOptions{ProgressReporter(requestStop, stop.get_token())};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = sim::searchDesigns(Analysis(makeStudyPod(4)), Catalog::builtIn(), {}, runOptions));
        QVERIFY(reportCount <= QThread::idealThreadCount() + 1);
    }
};

const SuiteRegistration<StudiesTest> studiesTest;

} // namespace railyard::test

#include "studies_test.moc"
