#include "model/generator/pod.h"
#include "sim/report/comparison_table.h"
#include "sim/studies/decision_guide.h"
#include "tests/sim/statements.h"
#include "tests/support/suite.h"

namespace railyard::test {
namespace {

using sim::ScenarioEvaluation;

/// 256 GPUs on 12 switches of 1 U, with synthetic prices and times. A step computes for 0.8 s, and has a known error of
/// 5%.
ScenarioEvaluation makeEvaluation(Protocol protocol, double hardware, double stepSeconds, bool isQuoted)
{
    static const AnalysisPtr pod =
        std::make_shared<const Analysis>(designPod(Catalog::builtIn(), {"dgx-h100", 32, "qm9700"}).value());
    const bool isEthernet = protocol == Protocol::Ethernet;
    ScenarioEvaluation evaluation{.id = ScenarioId(isEthernet), .name = toDisplayString(protocol), .analysis = pod};

    evaluation.protocol = protocol;
    evaluation.bom.cost = {hardware};
    evaluation.bom.watts = {10'000};
    evaluation.bom.currency = "USD";
    evaluation.bom.hasPlaceholderPrices = !isQuoted;
    evaluation.trainingRun->time = {stepSeconds};
    evaluation.trainingRun->seedSpread = {evaluation.trainingRun->time, evaluation.trainingRun->time};
    evaluation.trainingRun->errorEstimate.relativeError = 0.05;
    evaluation.trainingRun->training = {{stepSeconds - 0.8}, 0.8 / stepSeconds};
    evaluation.trainingRun->latency = {{1e-6}, {isEthernet ? 4e-6 : 2e-6}};
    evaluation.trafficRun = evaluation.trainingRun;
    evaluation.switchVendors = isEthernet ? QStringList{"A", "B"} : QStringList{"A"};
    evaluation.maxReach = metres(isEthernet ? 1e5 : 1e3);
    return evaluation;
}

sim::ScenarioComparison makeTwoWayComparison(double ethernetStep, bool isQuoted, const Options &assumptionValues = {})
{
    return {{makeEvaluation(Protocol::InfiniBand, 2e6, 1, isQuoted),
             makeEvaluation(Protocol::Ethernet, 1e6, ethernetStep, isQuoted)},
            Assumptions::fromOptions(assumptionValues).value()};
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sumsTotalCostOfOwnership()
    {
        const Options assumptionValues{{"years", "2"},
                                       {"energy-price", "0.2"},
                                       {"cooling", "50"},
                                       {"rack-unit-price", "100"},
                                       {"infiniband-support", "15"},
                                       {"infiniband-software", "10"},
                                       {"infiniband-staff", "1"},
                                       {"salary", "100000"},
                                       {"busy", "50"}};
        const sim::TotalCostOfOwnership cost(makeEvaluation(Protocol::InfiniBand, 2e6, 1, true),
                                             Assumptions::fromOptions(assumptionValues).value());
        const double hours = 2 * 8766;
        QCOMPARE(cost.energy.value, 15 * hours * 0.2);
        QCOMPARE(cost.space.value, 12 * 2 * 100.0);
        QCOMPARE(cost.support.value, 600'000.0);
        QCOMPARE(cost.software.value, 256 * 2 * 10.0);
        QCOMPARE(cost.staff.value, 0.256 * 2 * 100'000);
        QCOMPARE(cost.total().value, 2e6 + 52'596 + 2400 + 600'000 + 5120 + 51'200);
        QCOMPARE(*cost.gpuHoursLost, 256 * hours * 0.5 * 0.2);
    }

    void chargesSoftwareForHostLinksThatAreDown()
    {
        ScenarioEvaluation evaluation = makeEvaluation(Protocol::InfiniBand, 2e6, 1, true);
        Plan plan = evaluation.analysis->plan();
        const auto hostLink = std::ranges::find_if(
            evaluation.analysis->links(), [&](const Link &link) { return findHostEnd(plan, link).has_value(); });
        const PortRef host = *findHostEnd(plan, *hostLink);
        plan.modify(CageRef{host.device, host.cage}).protocol = Protocol::Ethernet;
        evaluation.analysis = std::make_shared<const Analysis>(plan);
        QCOMPARE_LT(evaluation.analysis->fabric().counts().hostLinkCount, 256);

        const sim::TotalCostOfOwnership cost(
            evaluation, Assumptions::fromOptions({{"years", "2"}, {"infiniband-software", "10"}}).value());
        QCOMPARE(cost.software.value, 256 * 2 * 10.0);
    }

    void changesRecommendationAtBreakEven()
    {
        // Ethernet saves 1M and its support of 0.5M, and waits 36% of the time against 20%.
        const double extraHours = 256 * 5 * 8766 * 0.8 * (0.45 / 1.25 - 0.2);
        const sim::ScenarioComparison comparison = makeTwoWayComparison(1.25, true);
        const sim::CostComparison costs(comparison.columns[1], comparison.columns[0], comparison.assumptions);
        QCOMPARE(costs.breakEvenGpuPrice()->value, 1.5e6 / extraHours);
        QCOMPARE(costs.breakEvenPrice().value, 2e6 - extraHours * 2.5 / 1.5);
        const sim::Reason breakEven = comparison.findBreakEven(comparison.columns[1], comparison.columns[0]).back();
        QVERIFY(breakEven.kind == sim::ReasonKind::BreakEvenGpuPrice && mentions(breakEven, "Ethernet"));
        QCOMPARE(std::round(100 * getNumber(breakEven, 1)), 104);
        const auto recommendAtPrice = [](const char *price) {
            return sim::recommendScenario(
                       makeTwoWayComparison(1.25, true, {{"gpu-hour-price", price}, {"cost-margin", "0"}}))
                .remainingNames.join(',');
        };
        QCOMPARE(recommendAtPrice("1.03"), "Ethernet");
        QCOMPARE(recommendAtPrice("1.05"), "InfiniBand");
    }

    void treatsSmallDifferenceAsTie()
    {
        QVERIFY(sim::isTie(*makeTwoWayComparison(1.05, false).columns[1].trainingRun,
                           *makeTwoWayComparison(1, false).columns[0].trainingRun));
        sim::ScenarioComparison comparison = makeTwoWayComparison(1.06, false);
        QVERIFY(!sim::isTie(*comparison.columns[1].trainingRun, *comparison.columns[0].trainingRun));
        comparison.columns[1].trainingRun->seedSpread = {{1.01}, {1.08}};
        QVERIFY(sim::isTie(*comparison.columns[1].trainingRun, *comparison.columns[0].trainingRun));
        QCOMPARE(
            sim::CostComparison(comparison.columns[1], comparison.columns[0], comparison.assumptions).extraGpuHours(),
            0);
    }

    void ranksEachMetricIndependently()
    {
        sim::ScenarioComparison comparison = makeTwoWayComparison(1.25, true);
        comparison.columns[0].trafficRun->p99Completion = {0.9};
        comparison.columns[1].trafficRun->p99Completion = {0.5};
        std::map<QString, sim::Ranking> rankings;
        for (const sim::ComparisonSection &section : sim::buildComparisonTable(comparison))
            for (const sim::ComparisonRow &row : section.rows)
                rankings[row.title] = row.cells[1].ranking;
        QVERIFY(rankings["Time"] == sim::Ranking::Worse);
        QVERIFY(rankings["GPU utilisation"] == sim::Ranking::Worse);
        QVERIFY(rankings["Tail latency (p99)"] == sim::Ranking::Better);
    }

    void ignoresPlaceholderPricesInRecommendation()
    {
        const sim::Recommendation recommendation = sim::recommendScenario(makeTwoWayComparison(1.02, false));
        QCOMPARE(recommendation.remaining.size(), 2);
        const sim::Reasons &breakEven = recommendation.sensitivities[0];
        QVERIFY(breakEven[0].kind == sim::ReasonKind::QuotesNeeded &&
                breakEven[1].kind == sim::ReasonKind::BreakEvenPrice);
        QCOMPARE(std::round(std::get<sim::Price>(breakEven[1].arguments.back()).amount.value / 1e4), 200);
        for (const sim::ComparisonSection &section : sim::buildComparisonTable(makeTwoWayComparison(1.02, false)))
            for (const sim::ComparisonRow &row : section.rows)
                QVERIFY2(row.cells[1].ranking != sim::Ranking::Better, qPrintable(row.title));
        QCOMPARE(sim::recommendScenario(makeTwoWayComparison(1.02, true)).remainingNames.join(','), "Ethernet");
    }

    void appliesRequirementsInOrder_data()
    {
        QTest::addColumn<double>("ethernetStep");
        QTest::addColumn<QString>("fact");
        QTest::addColumn<QString>("remainingNames");
        QTest::newRow("speed") << 1.25 << "skills=ethernet"
                               << "InfiniBand";
        QTest::newRow("skills") << 1.0 << "skills=ethernet"
                                << "Ethernet";
        QTest::newRow("other skills") << 1.0 << "skills=InfiniBand"
                                      << "InfiniBand";
        QTest::newRow("tenants") << 1.0 << "tenants=many"
                                 << "Ethernet";
        QTest::newRow("policy") << 1.25 << "suppliers=second-source"
                                << "Ethernet";
        QTest::newRow("sites") << 1.25 << "sites-km=20"
                               << "Ethernet";
        QTest::newRow("latency") << 1.0 << "latency-us=3"
                                 << "InfiniBand";
        QTest::newRow("too tight") << 1.0 << "latency-us=1"
                                   << "";
        QTest::newRow("inference") << 1.25 << "work=inference"
                                   << "InfiniBand,Ethernet";
    }

    void appliesRequirementsInOrder()
    {
        QFETCH(double, ethernetStep);
        QFETCH(QString, fact);
        QFETCH(QString, remainingNames);
        QCOMPARE(sim::recommendScenario(
                     makeTwoWayComparison(ethernetStep, false, {{fact.section('=', 0, 0), fact.section('=', 1)}}))
                     .remainingNames.join(','),
                 remainingNames);
    }

    void ignoresColumnOrder()
    {
        for (const double step : {0.9, 1.0, 1.25})
            for (const bool isQuoted : {false, true}) {
                sim::ScenarioComparison comparison = makeTwoWayComparison(step, isQuoted);
                const std::vector<ScenarioId> remaining = sim::recommendScenario(comparison).remaining;
                std::ranges::reverse(comparison.columns);
                QVERIFY(std::ranges::is_permutation(sim::recommendScenario(comparison).remaining, remaining));
            }
    }

    void listsRequirementsThatChangeRecommendation()
    {
        QList<sim::Reason> changes;
        for (const sim::Reasons &sensitivity : sim::recommendScenario(makeTwoWayComparison(1.25, false)).sensitivities)
            changes << sensitivity;
        const auto findChange = [&](Assumption assumption) {
            const QString title =
                std::ranges::find(getAssumptionSpecs(), assumption, &AssumptionSpec::assumption)->title;
            const auto found = std::ranges::find_if(changes, [&](const sim::Reason &reason) {
                return reason.kind == sim::ReasonKind::RequirementChangesOutcome && mentions(reason, title);
            });
            return found == changes.end() ? std::nullopt : std::optional(*found);
        };
        const sim::Argument ethernet = sim::TiedScenarios{{"Ethernet"}};
        QVERIFY(findChange(Assumption::Suppliers).value().arguments.back() == ethernet);
        QVERIFY(findChange(Assumption::SiteDistance).value().arguments.back() == ethernet &&
                mentions(*findChange(Assumption::SiteDistance), "2 km"));
        QVERIFY(!findChange(Assumption::Tenants));
    }

    void breaksStepTieByWorkloadTime()
    {
        sim::ScenarioComparison comparison = makeTwoWayComparison(1, false, {{"skills", "ethernet"}});
        comparison.columns[1].trafficRun->time = {3};
        QCOMPARE(sim::recommendScenario(comparison).remainingNames.join(','), "InfiniBand");
    }

    void excludesHypotheticalScenario()
    {
        sim::ScenarioComparison comparison = makeTwoWayComparison(0.85, false);
        comparison.columns[1].trafficRun->unsupportedReason = sim::Note{sim::NoteKind::OtherProtocol};
        QCOMPARE(sim::recommendScenario(comparison).remaining, std::vector{ScenarioId::Baseline});
        QVERIFY(comparison.columns[1].isHypothetical());
    }

    void reportsInvalidAssumption()
    {
        QVERIFY(Assumptions::fromOptions({{"years", "-1"}}).error().contains("from 1 to 30"));
        QVERIFY(Assumptions::fromOptions({{"yeers", "3"}}).error().contains("yeers"));
        QCOMPARE(Assumptions::fromOptions({{"salary", "7"}}, 0.5).value()[Assumption::Salary], 7);
        QCOMPARE(Assumptions::fromOptions({}, 0.5).value()[Assumption::GpuHourPrice], 1.25);
    }
};

const SuiteRegistration<GuideTest> guideTest;

} // namespace railyard::test

#include "guide_test.moc"
