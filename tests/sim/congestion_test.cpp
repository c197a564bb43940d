#include "tests/sim/fixtures.h"
#include "tests/support/suite.h"

namespace railyard::test {
using namespace sim;

/// Tests buffer dynamics. Each mechanism is enabled in isolation on the ideal transport.
class CongestionTest : public QObject {
    Q_OBJECT

    static Seconds findFirstPauseTime(const Trace &trace, const QString &from, const QString &to)
    {
        const auto &samples = trace.getSeries(findLinkBetween(trace, from, to)).samples();
        const auto firstPaused = std::ranges::find_if(
            samples, [](const TimeSeries::Sample &sample) { return sample.state.pauseFraction > 0; });
        return firstPaused == samples.end() ? Seconds{unlimited} : firstPaused->start;
    }

    /// Five leaves and five spines reduced to a ring, with two flows from each leaf to the leaf two positions on.
    static Options makeLeafRingOptions(const QString &bytes)
    {
        Options options{{"transport", "roce-pfc"}, {"set.watchdog-ms", "1"}, {"set.watchdog-restore-ms", "1"}};
        for (int leaf = 0; leaf < 5; ++leaf) {
            for (int spine = 2; spine < 5; ++spine)
                options["fault"] += QString("dead-link leaf%1 spine%2;").arg(leaf).arg((leaf + spine) % 5);
            for (int host = 0; host < 2; ++host)
                options["flow"] +=
                    QString("%1,%1,%2,%3;").arg(2 * leaf + host).arg((2 * leaf + host + 4) % 10).arg(bytes);
        }
        return options;
    }

private Q_SLOTS:
    void propagatesPausesHopByHop()
    {
        // Host 0 takes half from its neighbour and half from the spine. Each buffer on the long way then gains 25 kB a
        // microsecond, once the one after it is full.
        const RunResult result = runTraced(makeLeafSpine(2, 1, 2), {{"flow", "a,1,0,100000000;b,2,0,100000000"},
                                                                    {"set.flow-control", "pfc"},
                                                                    {"set.queue-limit-bytes", "1000000"}});
        COMPARE_NEAR(findFirstPauseTime(*result.trace, "spine 0", "leaf 0").value, 40e-6, 1e-3);
        COMPARE_NEAR(findFirstPauseTime(*result.trace, "leaf 1", "spine 0").value, 80e-6, 1e-3);
        COMPARE_NEAR(findFirstPauseTime(*result.trace, "host 2", "leaf 1").value, 120e-6, 1e-3);
        COMPARE_NEAR(
            result.trace->getSeries(findLinkBetween(*result.trace, "leaf 1", "spine 0")).at({61e-6}).backlogBytes,
            500'000, 0.01);
        // Four links are paused for half of what is left of the 4 ms.
        COMPARE_NEAR(result.counters.pauseTime.value, (4 * 4000e-6 - (40 + 40 + 80 + 120) * 1e-6) / 2, 1e-3);
        QCOMPARE(result.ports.front().counters.pauseFrames, 24); // 1,980 us in frames of 83.9.
        QVERIFY(result.counters.creditWait == Seconds());
    }

    void isolatesVictimInSeparateLane()
    {
        // The victim shares an uplink with one of four senders into host 0. In one lane both get that sender's quarter.
        const QString rows = "v,5,8,100000000,0,,1;a,4,0,1e9;b,1,0,1e9;c,2,0,1e9;d,3,0,1e9";
        for (const auto &[lanes, share] : {std::pair{"1", 0.25}, {"2", 0.75}}) {
            const RunResult result = runOrAbort(makeLeafSpine(3, 1, 4), {{"flow", rows},
                                                                         {"set.flow-control", "credits"},
                                                                         {"set.credit-buffer-bytes", "8192"},
                                                                         {"set.virtual-lanes", lanes}});
            COMPARE_NEAR(result.flows->finishTimes[0].value, 1e8 / lineRate / share, 2e-3);
            QVERIFY(result.counters.creditWait > Seconds() && result.counters.pauseFrames == 0);
        }
    }

    void doesNotMarkWhenPfcThresholdIsLower()
    {
        Options options{{"flow", "v,5,8,200000000;a,4,0,1e9;b,1,0,1e9;c,2,0,1e9;d,3,0,1e9"},
                        {"set.flow-control", "pfc"},
                        {"set.congestion-control", "dcqcn"}};
        QVERIFY(runOrAbort(makeLeafSpine(3, 1, 4), options).flows->finishTimes[0].value < 2e8 / lineRate / 0.45);
        options.insert({{"set.queue-limit-bytes", "100000"}});
        const RunResult late = runOrAbort(makeLeafSpine(3, 1, 4), options);
        COMPARE_NEAR(late.flows->finishTimes[0].value, 2e8 / lineRate / 0.25, 0.01);
        QVERIFY(late.counters.marks == 0 && late.counters.pauseTime > Seconds());
    }

    void deadlocksOnBufferCycleUntilWatchdog()
    {
        const Cluster cluster = makeLeafSpine(5, 5, 2);
        const RunResult result = runTraced(cluster, makeLeafRingOptions("1000000"));
        const auto &events = result.trace->events;
        const auto deadlock = std::ranges::find(events, EventKind::Deadlock, &TraceEvent::kind);
        QVERIFY(deadlock != events.end() && events.end() - deadlock >= 3);
        QCOMPARE(deadlock->links.size(), 10);
        QVERIFY(deadlock[1].kind == EventKind::Watchdog && deadlock[2].kind == EventKind::Recovery);
        COMPARE_NEAR((deadlock[1].time - deadlock->time).value, 1e-3, 1e-9);
        COMPARE_NEAR((deadlock[2].time - deadlock->time).value, 2e-3, 1e-9);
        const TimeSeries &series = result.trace->getSeries(deadlock->links.front());
        const LinkState blockedState = series.at(deadlock->time + Seconds{0.5e-3});
        QVERIFY(blockedState.load == 0 && blockedState.pauseFraction == 1);
        QVERIFY(series.at(deadlock->time + Seconds{1.5e-3}).dropRate > 0);
        QVERIFY(series.at(deadlock[2].time).load > 0.9);
        const auto deadlocks = double(std::ranges::count(events, EventKind::Deadlock, &TraceEvent::kind));
        COMPARE_NEAR(result.counters.drops, deadlocks * 10 * 80, 1e-5); // Each buffer of the cycle held 80 packets.
        QVERIFY(result.bottleneck.cause.kind == BottleneckKind::Deadlock);
    }

    void reportsPermanentDeadlockAsError()
    {
        const Cluster cluster = makeLeafSpine(5, 5, 2);
        Options options = makeLeafRingOptions("1e10");
        QVERIFY(sim::runSimulation(cluster, options).error().message.contains("recurs"));
        options["set.watchdog-ms"] = "0";
        QVERIFY(sim::runSimulation(cluster, options).error().message.contains("With no watchdog"));
        // No deadlock forms if the flows are too small to fill a buffer, or if the senders slow down first.
        QVERIFY(runOrAbort(cluster, makeLeafRingOptions("10000")).bottleneck.cause.kind != BottleneckKind::Deadlock);
        options["transport"] = "spectrum-x";
        QVERIFY(sim::runSimulation(cluster, options).has_value());
    }

    void reroutesFlowletsAfterPauseGap()
    {
        // Two leaves choose the same of two spines half the time. A pause then lasts 100 kB / 25 GB/s = 4 us.
        int collisionCount = 0;
        for (int seed = 0; seed < 10; ++seed) {
            Options options{{"flow", "a,0,4,100000000;b,2,5,100000000"},
                            {"seed", QString::number(seed)},
                            {"set.flow-control", "pfc"},
                            {"set.load-balancing", "dlb"},
                            {"set.queue-limit-bytes", "200000"},
                            {"set.resume-gap-bytes", "100000"},
                            {"set.flowlet-gap-us", "5"}};
            collisionCount += int(runOrAbort(makeLeafSpine(3, 2, 2), options).time.value > 3.99e-3);
            options["set.flowlet-gap-us"] = "3";
            COMPARE_NEAR(runOrAbort(makeLeafSpine(3, 2, 2), options).time.value, 2e-3, 0.05);
        }
        QVERIFY(collisionCount >= 2);
    }

    void keepsGoodputWithSelectiveRetransmission()
    {
        const RunResult result = runOrAbort(makeLeafSpine(1, 1, 3), {{"flow", "a,1,0,1e8;b,2,0,1e8"},
                                                                     {"set.congestion-control", "dcqcn"},
                                                                     {"set.queue-limit-bytes", "4096"},
                                                                     {"set.link-latency-ns", "1024"},
                                                                     {"set.loss-recovery", "selective"}});
        COMPARE_NEAR(result.time.value, 4e-3 + 4.096e-6, 1e-3);
        COMPARE_NEAR(result.counters.drops, 2e8 / 4096, 0.01); // Half of all that is sent.
    }

    void avoidsTimeoutWithTrimming()
    {
        // Four first windows of 1.5 x 4 us at line rate, 300 kB each, meet a link that passes one and a queue of 100
        // kB.
        Options options{{"pattern", "incast"},
                        {"size", "1MB"},
                        {"set.congestion-control", "window"},
                        {"set.link-latency-ns", "1000"},
                        {"set.queue-limit-bytes", "100000"}};
        const RunResult trimmed = runOrAbort(makeLeafSpine(1, 1, 5), options);
        COMPARE_NEAR(trimmed.time.value, 84e-6, 1e-9);
        COMPARE_NEAR(trimmed.counters.drops, 800'000.0 / 4096, 1e-5);
        options["set.trimming"] = "false";
        COMPARE_NEAR(runOrAbort(makeLeafSpine(1, 1, 5), options).time.value, 184e-6, 1e-9);
    }

    void countsCreditWaitForCollidingCollective()
    {
        // Both rails of the ring cross one uplink, so each adapter is held for half of the time.
        Cluster cluster = makeLeafSpine(2, 1, 2);
        cluster.domains = {{"a", {RankId(0), RankId(1)}, 1e15}, {"b", {RankId(2), RankId(3)}, 1e15}};
        const RunResult result = runOrAbort(cluster, {{"algorithm", "ring"}, {"set.flow-control", "credits"}});
        COMPARE_NEAR(result.time.value, 1.5 * (8.0 * (1 << 30)) / lineRate, 1e-9);
        const auto adapter = std::ranges::find(result.ports, "host 0", &PortCounters::sender);
        QVERIFY(adapter != result.ports.end());
        COMPARE_NEAR(adapter->counters.creditWait.value, result.time.value / 2, 1e-3);
    }

    void limitsPairTestByMessageRateThenLineRate()
    {
        const RunResult result = runOrAbort(
            makeLeafSpine(2, 1, 1), {{"pattern", "pair"}, {"set.message-ns", "250"}, {"set.header-bytes", "64"}});
        QCOMPARE(result.sweep.size(), 23);
        COMPARE_NEAR(result.sweep[9].busBandwidth, 1024 / 250e-9, 1e-9);
        COMPARE_NEAR(result.sweep.back().busBandwidth, lineRate * 4096 / 4160, 1e-9);
        // Over 4 links of 1 ms, 128 messages of 64 KiB are under way for each round trip of 8 ms.
        COMPARE_NEAR(
            runOrAbort(makeLeafSpine(2, 1, 1), {{"pattern", "pair"}, {"set.link-latency-ns", "1e6"}}).time.value,
            (5000.0 / 128 + 1) * 8e-3, 1e-9);
    }

    void reportsMinAndMaxLatency()
    {
        Cluster cluster = makeLeafSpine(3, 2, 2);
        cluster.switchLinks[3].length = metres(100);
        for (const char *preset : {"ib-static", "ib-adaptive"}) {
            const TimeRange latency = runOrAbort(cluster, {{"transport", preset}}).latency.value();
            COMPARE_NEAR(latency.min.value, 2.8e-6, 1e-9); // Both as published.
            COMPARE_NEAR(latency.max.value, 3.7e-6 + 100 * 5e-9, 1e-9);
        }
    }
};
const SuiteRegistration<CongestionTest> congestionTest;

} // namespace railyard::test

#include "congestion_test.moc"
