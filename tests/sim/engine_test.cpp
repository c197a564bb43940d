#include "sim/engine/engine.h"
#include "tests/support/suite.h"

#include <random>

namespace railyard::test {
using namespace sim;

class EngineTest : public QObject {
    Q_OBJECT

    struct ReferenceFlow {
        std::vector<ResourceUse> uses;
        double weight = 1;
        double cap = unlimited;
        double bytes = 0;
        double start = 0;

        FlowDemand demand() const { return {uses, weight, cap}; }
    };

    /// The reference solver (progressive filling): raises all rates together, and freezes the flows of the first
    /// resource to saturate.
    static std::vector<double> computeReferenceRates(std::vector<double> residual,
                                                     const std::vector<ReferenceFlow> &flows)
    {
        std::vector<double> rates(flows.size());
        std::set<std::size_t> unfrozen;
        for (std::size_t flow = 0; flow < flows.size(); ++flow)
            unfrozen.insert(flow);
        while (!unfrozen.empty()) {
            std::vector<double> weights(residual.size());
            for (const std::size_t flow : unfrozen)
                for (const ResourceUse &use : flows[flow].uses)
                    weights[std::size_t(use.resource)] += use.coefficient * flows[flow].weight;
            std::pair<double, std::size_t> first{unlimited, 0};
            for (const std::size_t flow : unfrozen) {
                first = std::min(first, {flows[flow].cap / flows[flow].weight, flow});
                for (const ResourceUse &use : flows[flow].uses)
                    first = std::min(first,
                                     {residual[std::size_t(use.resource)] / weights[std::size_t(use.resource)], flow});
            }
            const auto [fairShare, frozen] = first;
            rates[frozen] = fairShare * flows[frozen].weight;
            for (const ResourceUse &use : flows[frozen].uses)
                residual[std::size_t(use.resource)] -= use.coefficient * rates[frozen];
            unfrozen.erase(frozen);
        }
        return rates;
    }

    static std::vector<double> computeReferenceFinishTimes(const std::vector<double> &capacities,
                                                           std::vector<ReferenceFlow> flows)
    {
        std::vector<double> finishes(flows.size(), unlimited);
        for (double now = 0; std::ranges::count(finishes, unlimited) > 0;) {
            std::vector<std::size_t> indices;
            std::vector<ReferenceFlow> running;
            double next = unlimited;
            for (std::size_t flow = 0; flow < flows.size(); ++flow) {
                if (flows[flow].start > now) {
                    next = std::min(next, flows[flow].start);
                } else if (finishes[flow] == unlimited) {
                    indices.push_back(flow);
                    running.push_back(flows[flow]);
                }
            }
            const std::vector<double> rates = computeReferenceRates(capacities, running);
            for (std::size_t index = 0; index < running.size(); ++index)
                next = std::min(next, now + running[index].bytes / rates[index]);
            for (std::size_t index = 0; index < running.size(); ++index) {
                flows[indices[index]].bytes -= rates[index] * (next - now);
                if (flows[indices[index]].bytes < 1e-9)
                    finishes[indices[index]] = next;
            }
            now = next;
        }
        return finishes;
    }

    /// Odd seeds use round numbers, which produce ties; even seeds use arbitrary values.
    struct RandomScenario {
        explicit RandomScenario(unsigned seed) : random(seed), isRound(seed % 2 == 1), capacities(1 + randomBelow(14))
        {
            for (double &capacity : capacities)
                capacity = 100 * randomAmount();
        }
        std::size_t randomBelow(std::size_t count) { return random() % count; }
        double randomAmount()
        {
            return isRound ? double(1 + randomBelow(2)) : std::exp2(double(randomBelow(6000)) / 1000 - 3);
        }
        ReferenceFlow randomFlow()
        {
            ReferenceFlow flow{{},
                               randomAmount(),
                               randomBelow(4) == 0 ? 10 * randomAmount() : unlimited,
                               100 * randomAmount(),
                               double(randomBelow(4))};
            for (std::size_t hops = 1 + randomBelow(4); hops > 0; --hops)
                flow.uses.push_back({ResourceId(randomBelow(capacities.size())), randomAmount()});
            return flow;
        }

        std::mt19937 random;
        bool isRound;
        std::vector<double> capacities;
    };

    static unsigned getTrialCount() { return unsigned(qMax(100, qEnvironmentVariableIntValue("RAILYARD_TRIALS"))); }
    static bool isClose(double a, double b) { return std::abs(a - b) <= 1e-7 * b; }

private Q_SLOTS:
    void redistributesCapacityUnusedByLimitedFlow()
    {
        const std::vector<double> capacities{400, 100};
        const std::vector<ResourceUse> both{{ResourceId(0)}, {ResourceId(1)}};
        MaxMinSolver solver(capacities);
        const FlowId limitedFlow = solver.addFlow({both});
        const FlowId unlimitedFlow = solver.addFlow({std::span(both).first(1)});
        solver.solve();
        QCOMPARE(solver.rate(limitedFlow), 100.0);
        QCOMPARE(solver.rate(unlimitedFlow), 300.0);
        QVERIFY(solver.bottleneck(limitedFlow) == ResourceId(1));
    }

    void matchesReferenceRatesAcrossChanges()
    {
        for (unsigned seed = 0; seed < getTrialCount(); ++seed) {
            RandomScenario generator(seed);
            MaxMinSolver solver(generator.capacities);
            std::vector<ReferenceFlow> flows;
            std::vector<FlowId> ids;
            for (int step = 0; step < 25; ++step) {
                for (std::size_t changes = 1 + generator.randomBelow(4); changes > 0; --changes) {
                    const std::size_t index = generator.randomBelow(std::max<std::size_t>(1, flows.size()));
                    if (flows.empty() || generator.randomBelow(5) < 3) {
                        flows.push_back(generator.randomFlow());
                        ids.push_back(solver.addFlow(flows.back().demand()));
                    } else if (flows[index].cap < unlimited && generator.randomBelow(2) == 0) {
                        solver.setCap(ids[index], flows[index].cap = generator.randomBelow(4) == 0
                                                                         ? 1e300
                                                                         : 10 * generator.randomAmount());
                    } else {
                        solver.removeFlow(ids[index]);
                        flows.erase(flows.begin() + std::ptrdiff_t(index));
                        ids.erase(ids.begin() + std::ptrdiff_t(index));
                    }
                }
                solver.solve();
                const std::vector<double> expected = computeReferenceRates(generator.capacities, flows);
                for (std::size_t index = 0; index < flows.size(); ++index)
                    QVERIFY2(isClose(solver.rate(ids[index]), expected[index]), QByteArray::number(seed));
            }
        }
    }

    void matchesReferenceFinishTimes()
    {
        for (unsigned seed = 0; seed < getTrialCount(); ++seed) {
            RandomScenario generator(seed);
            std::vector<ReferenceFlow> flows(30);
            std::ranges::generate(flows, [&] { return generator.randomFlow(); });
            std::ranges::sort(flows, {}, &ReferenceFlow::start);
            const std::vector<double> expected = computeReferenceFinishTimes(generator.capacities, flows);
            Engine engine(generator.capacities);
            std::size_t finished = 0;
            for (std::size_t next = 0; next < flows.size() || !engine.isIdle();) {
                for (; next < flows.size() && flows[next].start <= engine.now(); ++next)
                    engine.startFlow(flows[next].demand(), flows[next].bytes, int(next));
                for (const int tag : engine.advance(next < flows.size() ? flows[next].start : unlimited)) {
                    QVERIFY2(isClose(engine.now(), expected[tag]), QByteArray::number(seed));
                    ++finished;
                }
            }
            QCOMPARE(finished, flows.size());
        }
    }

    void terminatesOnZeroCapacity()
    {
        const std::vector<double> capacities{0};
        const std::vector<ResourceUse> uses{{ResourceId(0)}};
        Engine engine(capacities);
        engine.startFlow({uses}, 1);
        QVERIFY(engine.advance().empty());
        QCOMPARE(engine.now(), unlimited);
    }
};
const SuiteRegistration<EngineTest> engineTest;

} // namespace railyard::test

#include "engine_test.moc"
