#include "tests/sim/fixtures.h"
#include "tests/sim/statements.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

class JobsTest : public QObject {
    Q_OBJECT

    /// Four layers and 1,000 tokens a micro-batch. Whole, its forward pass takes 2 x 1e9 x 1,000 / 1e14 = 20 ms, its
    /// activations are 100 MB (2 ms on a link) and its gradients 2 GB (40 ms).
    static Options withTinyModel(Options options)
    {
        options.insert({{"training", "dense"},
                        {"tp", "1"},
                        {"pp", "1"},
                        {"model.parameters", "1e9"},
                        {"model.layers", "4"},
                        {"model.hidden", "50000"},
                        {"model.sequence", "1000"},
                        {"model.micro-batches", "1"},
                        {"model.tflops", "100"},
                        {"model.efficiency", "1"},
                        {"model.overlap", "false"}});
        return options;
    }

private Q_SLOTS:
    void matchesAnalyticalStepTime()
    {
        // The options; the step, and the part of it that is exposed, in milliseconds.
        const std::vector<std::tuple<Options, double, double>> cases{
            // Half of the gradients go each way, and then half of the weights.
            {{}, 60 + 20 + 20, 40},
            // All but the last layer's quarter overlaps with the backward pass.
            {{{"model.overlap", "true"}}, 60 + 5 + 20, 25},
            // Four all-reduces of the activations for each layer.
            {{{"tp", "2"}}, 30 + 16 * 2, 32},
            // One micro-batch passes through both stages and back.
            {{{"pp", "2"}}, 60 + 2 * 2, 4},
            // Four all-to-alls for each layer, each sending half of two copies. No parameter has a second copy.
            {{{"ep", "2"}, {"model.experts-per-token", "2"}, {"model.expert-parameters", "1e9"}}, 60 + 16 * 2, 32}};
        for (const auto &[options, step, exposed] : cases) {
            const RunResult result = runOrAbort(makeLeafSpine(1, 1, 2), withTinyModel(options));
            COMPARE_NEAR(result.time.value, step * 1e-3, 1e-8);
            COMPARE_NEAR(result.training->exposedCommunication.value, exposed * 1e-3, 1e-8);
            Seconds shares;
            for (const auto &share : result.timeShares)
                shares += share.second;
            COMPARE_NEAR(shares.value, result.time.value, 1e-8);
        }
    }

    void matchesPublishedPipelineBubble()
    {
        // (p - 1) / m of the time spent computing, on activations too small to count.
        const RunResult result = runOrAbort(
            makeLeafSpine(1, 1, 4), withTinyModel({{"pp", "4"}, {"model.micro-batches", "12"}, {"model.hidden", "1"}}));
        COMPARE_NEAR(result.training->gpuUtilisation, 1 / (1 + 3.0 / 12), 1e-4);
    }

    void delaysAllReplicasForStraggler()
    {
        const RunResult result =
            runTraced(makeLeafSpine(1, 1, 2), withTinyModel({{"fault", "straggler host1 for=120ms"}}));
        COMPARE_NEAR(result.time.value, 0.120 + 0.040, 1e-8);
        const Trace &trace = *result.trace;
        QVERIFY(trace.straggler == RankId(1));
        QCOMPARE(trace.criticalPath.front().first, trace.ranks[RankId(1)].track);
        std::vector<Activity> activities;
        for (const Span &span : trace.tracks[trace.ranks[RankId(0)].track].spans)
            activities.push_back(span.activity);
        using enum Activity;
        QVERIFY((activities == std::vector{Compute, Compute, Waiting, ReduceScatter, AllGather}));
    }

    void fitsParallelismToGpuCount()
    {
        QVERIFY(
            runOrAbort(makeLeafSpine(3, 1, 4), {{"training", "dense"}}).workload.endsWith("TP 6, PP 2, DP 1, EP 1"));
        QVERIFY(runOrAbort(makeLeafSpine(4, 1, 8), {{"training", "moe"}, {"pp", "2"}})
                    .workload.endsWith("TP 1, PP 2, DP 16, EP 16"));
        QVERIFY(runOrAbort(makeLeafSpine(1, 1, 3), withTinyModel({{"dp", "2"}}))
                    .notes.contains(Note{NoteKind::IdleGpus, {Plural{1}}}));
    }

    void sharesCommonLinksBetweenJobs()
    {
        // Tenants on alternate hosts: both rings cross the one uplink of each leaf.
        Cluster cluster = makeLeafSpine(2, 1, 2);
        for (const DomainId id : cluster.domains.ids())
            cluster.domains[id].tenants = {int(id) % 2 == 0 ? "blue" : "red"};
        const RunResult tenants = runOrAbort(cluster, {{"jobs", "tenants"}, {"size", "100MB"}});
        COMPARE_NEAR(tenants.time.value, 4e-3, 1e-9);
        COMPARE_NEAR(tenants.jobs[0].isolatedTime.value, 2e-3, 1e-9);
        QVERIFY(tenants.jobs[0].name.startsWith("blue") && hasNote(tenants.bottleneck.context, NoteKind::JobsContend));
        COMPARE_NEAR(runOrAbort(cluster, {{"jobs", "2"}, {"size", "100MB"}}).time.value, 2e-3, 1e-9); // A leaf each.

        const RunResult listed = runOrAbort(cluster, {{"job", "tenant=blue size=50MB; tenant=red size=100MB"}});
        COMPARE_NEAR(listed.jobs[0].time.value, 2e-3, 1e-9);
        COMPARE_NEAR(listed.jobs[1].time.value, 3e-3, 1e-9);
    }

    void sharesAdaptersWithCheckpoint()
    {
        // Each adapter has two channels of the ring and one write, so the ring runs at two thirds for 3 ms. By then 50
        // MB of each write are through, and the rest of the two takes 6 ms into one target.
        const RunResult result =
            runOrAbort(makeLeafSpine(1, 1, 3), {{"size", "100MB"}, {"checkpoint", "200MB"}, {"storage-servers", "1"}});
        COMPARE_NEAR(result.time.value, 3e-3, 1e-9);
        COMPARE_NEAR(result.jobs[1].time.value, 9e-3, 1e-9);
        COMPARE_NEAR(result.jobs[1].isolatedTime.value, 8e-3, 1e-9);
    }

    void sendsKvCachesAtRequestedLoad()
    {
        const RunResult result =
            runOrAbort(makeLeafSpine(2, 2, 2),
                       {{"pattern", "prefill-decode"}, {"size", "50MB"}, {"requests", "500"}, {"load", "0.25"}});
        COMPARE_NEAR(result.busBandwidth.value(), 2 * lineRate * 0.25, 0.1);
        COMPARE_NEAR(result.completionPercentiles.front().value, 1e-3, 1e-6);
        QVERIFY(result.p99Completion > result.medianCompletion * 1.5);
        for (const Transfer &flow : result.flows->flows.transfers)
            QVERIFY(flow.source < RankId(2) && flow.destination >= RankId(2));
    }

    void computesCompletionPercentiles()
    {
        // Flow n of 200 has a link to itself, and takes n microseconds.
        Options options;
        for (int flow = 0; flow < 200; ++flow)
            options["flow"] += QString("%1,%1,%2,%3;").arg(flow).arg(200 + flow).arg((flow * 77 % 200 + 1) * 50'000);
        const RunResult result = runOrAbort(makeLeafSpine(1, 1, 400), options);
        for (int percentile = 0; percentile <= 100; ++percentile)
            COMPARE_NEAR(result.completionPercentiles[percentile].value, std::max(1, 2 * percentile) * 1e-6, 1e-9);
    }

    void matchesAnalyticalPermutationAndIncastTimes()
    {
        COMPARE_NEAR(runOrAbort(makeLeafSpine(1, 1, 9), {{"pattern", "permutation"}, {"size", "50MB"}}).time.value,
                     1e-3, 1e-9);
        COMPARE_NEAR(
            runOrAbort(makeLeafSpine(3, 1, 3), {{"pattern", "incast"}, {"senders", "4"}, {"size", "50MB"}}).time.value,
            4e-3, 1e-9);
    }

    void rejectsInvalidOptions()
    {
        const std::vector<std::pair<Options, QString>> cases{
            {{{"colour", "red"}}, "Unknown simulation option \"colour\""},
            {{{"training", "dense"}, {"size", "1GiB"}}, "--size does not apply to training"},
            {{{"training", "dense"}, {"tp", "8"}}, "needs 8 GPUs, and the job has 4"},
            {{{"training", "dense"}, {"ep", "2"}}, "has no experts"},
            {{{"training", "dense"}, {"model.layer", "2"}}, "--model layer=2: Unknown setting"},
            {{{"training", "gpt"}}, "no such preset or file"},
            {{{"jobs", "5"}}, "from 1 to 4"},
            {{{"jobs", "tenants"}}, "belongs to a tenant"},
            {{{"job", "servers=9"}}, "--job \"servers=9\""},
            {{{"job", "seed=2"}}, "Unknown job key \"seed\""},
            {{{"checkpoint", "1GiB"}}, "needs storage"},
            {{{"pattern", "pair"}, {"hosts", "1,1"}}, "Invalid value \"1,1\" for --hosts"},
            {{{"pattern", "incast"}, {"senders", "4"}}, "from 1 to 3"},
            {{{"pattern", "permutation"}, {"senders", "2"}}, "does not apply to --pattern permutation"},
            {{{"flow", "a,0,1,5;b,0,9,5"}}, "--flow \"b,0,9,5\""}};
        for (const auto &[options, cause] : cases) {
            const QString problem = validateOptions(makeLeafSpine(2, 1, 2), options);
            QVERIFY2(problem.contains(cause), qPrintable(cause + " is not in: " + problem));
        }
        const QString file = TempDirectory().write("mine.yaml", "like: moe\nlayers: many\n");
        QVERIFY(validateOptions(makeLeafSpine(2, 1, 2), {{"training", file}}).contains("mine.yaml"));
    }

    void replacesSavedWorkloadWithGivenTraffic()
    {
        const Options saved{{"training", "moe"}, {"seed", "3"}, {"fault", "dead-plane 0"}};
        QVERIFY((mergeOptions(saved, {{"size", "1GiB"}}) == Options{{"size", "1GiB"}}));
        QCOMPARE(mergeOptions(saved, {{"seed", "4"}}).at("training"), "moe");
        QCOMPARE(mergeOptions(saved, {{"seed", "4"}}).at("seed"), "4");
    }
};
const SuiteRegistration<JobsTest> jobsTest;

} // namespace railyard::test

#include "jobs_test.moc"
