#include "model/cabling/chain.h"
#include "model/cabling/forced_parts.h"
#include "model/generator/pod.h"
#include "model/plan_file/plan_file.h"
#include "model/rules/waivers.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <QTranslator>

namespace railyard::test {

class RulesTest : public QObject {
    Q_OBJECT

    static Plan make100GLink()
    {
        return parsePlanDsl("a = sn3700; b = sn3700; a:1 1x100/4; b:1 1x100/4; DAC-QSFP28/2 a:1 b:1");
    }

private Q_SLOTS:
    /// The oracle counts reversals, pair swaps and pins, and does not trace fibres.
    void matchesParityOracleOnRandomChains()
    {
        QVERIFY(rc::check([] {
            const int cables = *rc::gen::inRange(1, 5);
            QStringList tokens{"sn3700@1x200", "MMA1T00-VS"};
            int reversals = 0;
            int pairSwaps = 0;
            bool hasGenderMismatch = false;
            bool isPreviousPinned = true; // A module is pinned.
            for (int index = 0; index < cables; ++index) {
                if (index > 0) {
                    const bool aligned = *rc::gen::arbitrary<bool>();
                    tokens << (aligned ? "key-aligned" : "key-opposed");
                    reversals += int(aligned);
                }
                const char type = *rc::gen::element('A', 'B', 'C');
                const auto pickBiased = [](bool likelyValue) {
                    return *rc::gen::weightedElement<bool>({{9, likelyValue}, {1, !likelyValue}});
                };
                const bool nearPins = pickBiased(!isPreviousPinned);
                const bool farPins = index + 1 == cables ? pickBiased(false) : *rc::gen::arbitrary<bool>();
                tokens << QString("%1/%2%3/OM4/2/UPC").arg(type).arg(nearPins ? 'p' : 'u').arg(farPins ? 'p' : 'u');
                reversals += int(type == 'B');
                pairSwaps += int(type == 'C');
                hasGenderMismatch |= nearPins == isPreviousPinned;
                isPreviousPinned = farPins;
            }
            hasGenderMismatch |= isPreviousPinned;

            QStringList expected;
            if (hasGenderMismatch)
                expected << "error gender";
            if (reversals % 2 == 0)
                expected << "error polarity";
            else if (pairSwaps % 2 == 1)
                expected << "warning lane-map";
            const Analysis analysis = analyseChain(fixtureCatalog(), tokens << "MMA1T00-VS"
                                                                            << "sn3700@1x200")
                                          .value();
            RC_ASSERT(summarizeFindings(analysis).toStdString() == expected.join(", ").toStdString());
            RC_ASSERT(analysis.fabric().counts().linkCount == int(!hasGenderMismatch && reversals % 2 == 1));
        }));
    }

    void requiresMatchingFecOnSlowLanes()
    {
        Plan plan = make100GLink();
        plan.modify(CageRef{getDeviceId(plan, "a"), 0}).fec = Fec::None;
        QCOMPARE(summarizeFindings(Analysis(plan)), "error fec");
        plan.modify(CageRef{getDeviceId(plan, "b"), 0}).fec = Fec::None;
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
    }

    void requiresRsFecOnFastLanes()
    {
        Plan plan = parsePlanDsl("a = sn3700; b = sn3700; MCP1650-H002E26 a:1 b:1");
        for (const QString name : {"a", "b"})
            plan.modify(CageRef{getDeviceId(plan, name), 0}).fec = Fec::None;
        QCOMPARE(summarizeFindings(Analysis(plan)), "error fec");
    }

    void checksQualifiedListOnlyIfPresent()
    {
        QCOMPARE(summarizeFindings(Analysis(parsePlanDsl("w = sn5600; w:1 MMS4X00-NS"))), "");
        QCOMPARE(summarizeFindings(Analysis(parsePlanDsl("w = listed-switch; w:1 MMS4X00-NS"))), "warning qualified");
        Plan plan = parsePlanDsl("w = listed-switch; w:1 MMA4Z00-NS");
        plan.modify(CageRef{getDeviceId(plan, "w"), 0}).firmware = "46.2";
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        plan.modify(CageRef{getDeviceId(plan, "w"), 0}).firmware = "45.0";
        QCOMPARE(summarizeFindings(Analysis(plan)), "warning qualified");
    }

    void requiresQualifiedHostForLpo()
    {
        QCOMPARE(summarizeFindings(Analysis(parsePlanDsl("w = sn5600; w:1 OSFP-800G-2DR4-LPO"))), "warning lpo");
    }

    void limitsBreakoutByAsicPortCount()
    {
        // 36 cages of 8 ports and 28 of 1 are 316 of the 320; one more split cage makes 323.
        Plan plan = parsePlanDsl("z = z9864f");
        for (int cage = 0; cage < 36; ++cage)
            plan.modify(CageRef{getDeviceId(plan, "z"), cage}).mode = Mode::parse(u"8x100/1");
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        plan.modify(CageRef{getDeviceId(plan, "z"), 36}).mode = Mode::parse(u"8x100/1");
        QCOMPARE(summarizeFindings(Analysis(plan)), "error breakout-mode");
    }

    void excludesDisabledCageFromPortCount()
    {
        Plan plan = parsePlanDsl("w = sn5600");
        for (int cage = 0; cage < 64; cage += 2)
            plan.modify(CageRef{getDeviceId(plan, "w"), cage}).mode = Mode::parse(u"8x100/1");
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
    }

    void groupsSimilarFindings()
    {
        Plan plan = designPod(fixtureCatalog(), {"dgx-h100", 32, "qm9700"}).value();
        for (const Plan before = plan; const Device &device : before.devices())
            for (int cage = 0; device.part->isHost() && cage < 4; ++cage)
                insertModule(plan, {device.id, cage}, fixtureCatalog().module("MMA4Z00-NS"));
        const Analysis analysis(plan);
        QCOMPARE(analysis.countOpenFindings(Severity::Error), 32 * 4);
        QCOMPARE(groupFindings(analysis.findings()).size(), 1U);
        QCOMPARE(analysis.fabric().counts().downLinkCount, 256);
    }

    void groupsFindingsIndependentlyOfTranslation()
    {
        struct ConstantTranslator : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char *, const char *, const char *, int) const override { return "%1 %2"; }
        } translator;
        QCoreApplication::installTranslator(&translator);
        const auto makeFinding = [](const char *sourceText, const QString &part) {
            return Finding{Rule::Gender, Severity::Error, {}, ProblemText::tr(sourceText).arg(part, QString("mate"))};
        };
        const std::vector findings{makeFinding("Gender A %1 %2", "cord"), makeFinding("Gender B %1 %2", "cord"),
                                   makeFinding("Gender A %1 %2", "cord"), makeFinding("Gender A %1 %2", "trunk")};
        QCOMPARE(findings[0].problem.text(), "cord mate");
        QCOMPARE(findings[1].problem.text(), "cord mate");
        QCOMPARE(groupFindings(findings), (std::vector<std::vector<int>>{{0, 2}, {1}, {3}}));
    }

    void persistsWaiverUntilEditAndKeepsLinkDown()
    {
        Plan plan =
            parsePlanDsl("w = qm9700; n = connectx-7-osfp; w:1 MMA4Z00-NS; n:1 MMA4Z00-NS400; A/uu/OM4/10 w:1 n:1");
        addWaivers(plan, Analysis(plan).findings(), "Re-pinned on site");
        plan = decodePlan(encodePlan(plan), "plan").value();
        const Analysis waived(plan);
        QCOMPARE(waived.findings().at(0).waiverReason, "Re-pinned on site");
        QCOMPARE(waived.countOpenFindings(Severity::Error), 0);
        QCOMPARE(waived.fabric().counts().linkCount, 0);

        plan.modify(getDeviceId(plan, "w")).name = "renamed";
        QCOMPARE(Analysis(plan).countOpenFindings(Severity::Error), 0);
        Cable cable = *plan.cables().begin();
        cable.length = metres(15);
        plan.put(cable);
        QCOMPARE(Analysis(plan).countOpenFindings(Severity::Error), 1);
    }

    void reportsMiswiredLinkAsUp()
    {
        Plan plan =
            parsePlanDsl("w = qm9700; a = connectx-7-osfp; b = connectx-7-osfp; w:1 MMA4Z00-NS; a:1 MMA4Z00-NS400;"
                         "MFP7E10-N010 w:1 a:1");
        plan.put(IntendedLink{.a = {getDeviceId(plan, "w")}, .b = {getDeviceId(plan, "b")}});
        const Analysis analysis(plan);
        QCOMPARE(summarizeFindings(analysis), "error miswired");
        QCOMPARE(analysis.fabric().counts().linkCount, 1);
    }
};

const SuiteRegistration<RulesTest> rulesTest;

} // namespace railyard::test

#include "rules_test.moc"
