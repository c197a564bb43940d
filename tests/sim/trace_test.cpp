#include "tests/sim/fixtures.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

class TraceTest : public QObject {
    Q_OBJECT

    static double sumBytesOnLink(const Trace &trace, DirectedLink link)
    {
        const std::vector<TimeSeries::Sample> &samples = trace.getSeries(link).samples();
        double seconds = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            seconds += samples[index - 1].state.load * (samples[index].start - samples[index - 1].start).value;
        return seconds * trace.links[link].payloadRate;
    }

private Q_SLOTS:
    void conservesBytes_data()
    {
        QTest::addColumn<Options>("options");
        QTest::addColumn<double>("bytes");
        const double size = 1 << 24;
        QTest::newRow("ring") << Options{{"size", "16MiB"}, {"algorithm", "ring"}, {"placement", "random"}}
                              << 2 * 15 * size;
        QTest::newRow("all-to-all") << Options{{"size", "16MiB"}, {"collective", "all-to-all"}} << 15 * size;
        QTest::newRow("two jobs") << Options{{"size", "16MiB"},
                                             {"collective", "all-gather"},
                                             {"jobs", "2"},
                                             {"placement", "random"}}
                                  << 14 * size;
        QTest::newRow("permutation") << Options{{"size", "16MiB"}, {"pattern", "permutation"}} << 16 * size;
        QTest::newRow("incast") << Options{{"size", "16MiB"}, {"pattern", "incast"}, {"senders", "5"}} << 5 * size;
        const QString faults =
            "slow-link leaf1 spine0 at=50us; flapping-link leaf0 spine1 at=100us for=80us every=200us";
        QTest::newRow("faulty flows") << Options{{"size", "16MiB"},
                                                 {"pattern", "permutation"},
                                                 {"fault", faults},
                                                 {"set.reroute-ms", "0.03"}}
                                      << 16 * size;
        QTest::newRow("faulty ring") << Options{{"size", "16MiB"},
                                                {"algorithm", "ring"},
                                                {"fault", faults},
                                                {"set.reroute-ms", "0.03"}}
                                     << 30 * size;
        // 8 replicas exchange 2 stages' gradients and weights, and each sends 2 activations each way.
        QTest::newRow("training") << Options{{"training", "dense"},
                                             {"tp", "1"},
                                             {"pp", "2"},
                                             {"model.parameters", "8388608"},
                                             {"model.micro-batches", "2"},
                                             {"model.sequence", "1024"}}
                                  << 2 * 7 * size + 8 * 4 * size;
    }
    void conservesBytes()
    {
        QFETCH(Options, options);
        QFETCH(double, bytes);
        const Cluster cluster = makeLeafSpine(4, 2, 4);
        for (const Transport &preset : presets()) {
            options["transport"] = preset.name;
            const RunResult result = runTraced(cluster, options);
            const Trace &trace = *result.trace;
            std::map<QString, double> balance; // Bytes received minus bytes sent, by switch.
            double sent = 0;
            for (const DirectedLink link : trace.links.ids()) {
                for (const TimeSeries::Sample &sample : trace.getSeries(link).samples())
                    QVERIFY(sample.state.load <= sample.state.peakLoad + 1e-5 && sample.state.peakLoad <= 1 + 1e-5);
                balance[trace.links[link].sender] -= sumBytesOnLink(trace, link);
                balance[trace.links[reverseDirection(link)].sender] += sumBytesOnLink(trace, link);
                sent += trace.links[link].sender.startsWith("host") ? sumBytesOnLink(trace, link) : 0;
            }
            COMPARE_NEAR(sent, bytes, 1e-4);
            for (const QString &name : cluster.switchNames)
                QVERIFY2(std::abs(balance[name]) < bytes * 1e-4, qPrintable(preset.name + ' ' + name));
            const RunResult untraced = runOrAbort(cluster, options);
            COMPARE_NEAR(untraced.time.value, result.time.value, 1e-9);
            for (const Track &track : trace.tracks)
                for (std::size_t index = 0; index < track.spans.size(); ++index)
                    QVERIFY(track.spans[index].start == (index == 0 ? Seconds() : track.spans[index - 1].end));
            QVERIFY(trace.criticalPath.back().second.end == result.time && !trace.flows.empty());
        }
    }

    void preservesSumAndPeaksWhenDownsampling()
    {
        TimeSeries series;
        for (int step = 0; step < 10'000; ++step) {
            const float load = step == 4321 ? 1 : float(step % 2) / 4;
            series.append({double(step)}, {.load = load, .peakLoad = load, .queueBytes = float(step == 777)}, 16);
            QVERIFY(series.samples().size() <= 16);
        }
        series.append({10'000}, {}, 16);
        Trace trace{.links = {{.payloadRate = 1}}, .series = {series}};
        COMPARE_NEAR(sumBytesOnLink(trace, {}), 5000 * 0.25 + 0.75, 1e-4);
        QCOMPARE(series.at({4321.5}).peakLoad, 1);
        QCOMPARE(series.at({777.5}).queueBytes, 1);
        QCOMPARE(series.at({9000}).peakLoad, 0.25);
    }

    void recordsFlowPathRatesAndBottleneck()
    {
        const RunResult result = runTraced(makeLeafSpine(2, 1, 2), {{"flow", "long,0,2,2000000;short,1,3,500000"}});
        const Trace &trace = *result.trace;
        const TracedFlow &flow = trace.flows.front();
        QStringList senders;
        for (const auto &step : flow.path)
            senders << trace.links[step.first].sender;
        QCOMPARE(senders, QStringList({"host 0", "leaf 0", "spine 0", "leaf 1"}));
        QCOMPARE(flow.rates.size(), 2);
        COMPARE_NEAR(flow.rates[0].bytesPerSecond, lineRate / 2, 1e-6);
        COMPARE_NEAR(flow.rates[1].start.value, 20e-6, 1e-9);
        COMPARE_NEAR(flow.end.value, 50e-6, 1e-9);
        QVERIFY(!trace.links[trace.flows.back().bottleneck.value()].isHostLink);
        COMPARE_NEAR(trace.findNextChange({}).value, 20e-6, 1e-9);
    }

    void includesSlowestFlowInSample()
    {
        Options options;
        for (int flow = 0; flow < 5000; ++flow)
            options["flow"] += QString("%1,0,1,%2,%3;").arg(flow).arg(flow == 3333 ? 40'000 : 100).arg(flow);
        const RunResult result = runTraced(makeLeafSpine(1, 1, 2), options);
        QVERIFY(result.trace->flows.size() < 2000 && !result.trace->samplingNote.isEmpty());
        QCOMPARE(std::ranges::count(result.trace->flows, "Flow 3333", &TracedFlow::name), 1);
    }

    void recordsRingEdgesAndSteps()
    {
        const RunResult result =
            runTraced(makeLeafSpine(2, 2, 4), {{"algorithm", "ring"}, {"set.load-balancing", "spray"}});
        const CollectiveOverlay &ring = result.trace->overlays.front();
        QCOMPARE(ring.edges.size(), 8);
        for (const CollectiveOverlay::Edge &edge : ring.edges) {
            QCOMPARE(int(edge.to), (int(edge.from) + 1) % 8);
            QCOMPARE(edge.path.size(), int(edge.to) % 4 == 0 ? 6 : 2); // Over both spines, where it leaves a leaf.
            QCOMPARE(edge.path[1].second, int(edge.to) % 4 == 0 ? 0.5F : 1);
        }
        const Span &half = result.trace->tracks.front().spans.front();
        QVERIFY(half.activity == Activity::ReduceScatter && half.stepCount == 7);
        const std::vector<Span> steps = splitIntoSteps(half, half.end * 0.2, half.end * 0.5, 10);
        QVERIFY(steps.size() == 3 && steps.front().name == "Step 2 of 7");
        QVERIFY(splitIntoSteps(half, {}, half.end, 6).empty());
    }

    void mapsTracedLinksToPlan()
    {
        const Analysis analysis(designPod(Catalog::builtIn(), {"dgx-h100", 4, "qm9700"}).value());
        const RunResult result =
            sim::runSimulation(analysis, {{"transport", "ib-sharp"}, {"algorithm", "sharp"}}, {.isTraced = true})
                .value();
        QCOMPARE(result.trace->links.size(), 2 * analysis.links().size());
        for (const TracedLink &link : result.trace->links) {
            const Link &planned = analysis.links()[link.planLinkIndex];
            QVERIFY(link.from == (link.isReversed ? planned.b : planned.a).device);
            QVERIFY(link.to == (link.isReversed ? planned.a : planned.b).device);
            QVERIFY(link.sender.startsWith(analysis.plan().devices()[link.from].name));
        }
        const TracedRank &rank = result.trace->ranks[RankId(11)];
        QVERIFY(rank.rail == 3 && rank.server == analysis.plan().devices()[rank.device].name);
        QVERIFY(result.trace->overlays.front().name.startsWith("SHARP") &&
                result.trace->overlays.front().edges.size() == 4);
    }
};
const SuiteRegistration<TraceTest> traceTest;

} // namespace railyard::test

#include "trace_test.moc"
