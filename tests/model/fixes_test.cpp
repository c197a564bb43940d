#include "model/cabling/chain.h"
#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/fixes/fix.h"
#include "model/generator/pod.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

class FixesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bringsLinkUpWithCheapestFix_data()
    {
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("title");
        const QString ndr = "qm9700 MMA4Z00-NS %1 MMA4Z00-NS400 connectx-7-osfp";
        QTest::newRow("heatsink") << "qm9700 MMA4Z00-NS MFP7E10-N010 MMA4Z00-NS dgx-h100"
                                  << "MMA4Z00-NS-FLT";
        QTest::newRow("a Type A cord") << ndr.arg("A/uu/OM4/10") << "MFP7E10-N010";
        QTest::newRow("a cord is cheaper than a trunk")
            << ndr.arg("B/uu/OM4/3 key-opposed A/pp/OM4/30 key-opposed B/uu/OM4/5")
            << "A/uu/OM4/3 (Type A) at the qm9700";
        QTest::newRow("gender") << ndr.arg("B/uu/OM4/5 key-opposed B/uu/OM4/20 key-opposed B/uu/OM4/5")
                                << "B/pp/OM4/20";
        QTest::newRow("an extension the wrong way")
            << ndr.arg("B/uu/OM4/10 key-opposed A/up/OM4/10") << "Swap the ends";
        QTest::newRow("keying") << ndr.arg("B/uu/OM4/3 key-aligned B/pp/OM4/30 key-aligned B/uu/OM4/3")
                                << "key-opposed";
        QTest::newRow("grade") << ndr.arg("B/uu/OM3/40") << "MFP7E10-N040";
        QTest::newRow("reach") << ndr.arg("B/uu/OM4/80") << "Reselect optics and cables";
        QTest::newRow("split") << "qm9700@2x400 MCP7Y50-N002 connectx-7-osfp"
                               << "4x200G";
    }

    void bringsLinkUpWithCheapestFix()
    {
        QFETCH(QString, chain);
        QFETCH(QString, title);
        const Analysis before = analyseChain(fixtureCatalog(), chain.split(' ')).value();
        const std::optional<Fix> fix = findCheapestFix(before.plan(), fixtureCatalog(), before.findings().at(0));
        QVERIFY(fix);
        QVERIFY2(fix->title.contains(title), qPrintable(fix->title));
        Plan plan = before.plan();
        plan.applyUndoableEdit(fix->edit);
        const Analysis after(plan);
        QCOMPARE(summarizeFindings(after), "");
        QCOMPARE(after.fabric().counts().linkCount, 1);
        QVERIFY(after.links()[0].length >= before.links()[0].length);
    }

    void offersNoFixWhenNoneExists()
    {
        for (const QString chain :
             {"qm9700 MCP4Y10-N001 sn5600@2x400", "qm9700 MMS4X00-NM MFP7E30-N150 MMS4X00-NS400 connectx-7-osfp"}) {
            const Analysis analysis = analyseChain(fixtureCatalog(), chain.split(' ')).value();
            QVERIFY(!findCheapestFix(analysis.plan(), fixtureCatalog(), analysis.findings().at(0)));
        }
    }

    void offersNoCableFixForRackPower()
    {
        Plan plan = designPod(fixtureCatalog(), {"dgx-h100", 4, "qm9700"}).value();
        Rack rack = plan.racks()[plan.devices().begin()->rackPosition->rack];
        rack.maxWatts = Watts{40'000};
        plan.put(rack);
        const Analysis analysis(plan);
        QCOMPARE(summarizeFindings(analysis), "error rack-power");
        QVERIFY(!findCheapestFix(plan, fixtureCatalog(), analysis.findings().at(0)));
        QCOMPARE(fixAllFindings(plan, fixtureCatalog(), analysis.findings()), 0);
    }

    void replacesShortPassiveCableWithActive()
    {
        const Analysis analysis(parsePlanDsl("a = qm9700; b = qm9700; MCP4Y10-N002 a:1 b:1 route=2.6"));
        QVERIFY(findCheapestFix(analysis.plan(), fixtureCatalog(), analysis.findings().at(0))
                    ->title.contains("MCA4J80-N003"));
    }

    void fixesAllLinksWithSameFault()
    {
        Plan plan = designPod(fixtureCatalog(), {"dgx-h100", 8, "qm9700"}).value();
        for (const Plan before = plan; const Cable &cable : before.cables())
            replaceCable(plan, fixtureCatalog(), cable.id, fixtureCatalog().cable("A/uu/OM4"));
        const Analysis broken(plan);
        QCOMPARE(broken.fabric().counts().linkCount, 0);
        QCOMPARE(fixAllFindings(plan, fixtureCatalog(), broken.findings()), 64);
        QCOMPARE(Analysis(plan).fabric().counts().linkCount, 64);
    }

    void fixesSwappedRails()
    {
        const Plan correct = designPod(fixtureCatalog(), {"dgx-h100", 9, "qm9700"}).value();
        Plan plan = correct;
        const DeviceId miswired = getDeviceId(plan, "node-03");
        swapSocketContents(plan, {miswired, 3, 0}, {miswired, 3, 1});
        const Analysis swapped(plan);
        QCOMPARE(summarizeFindings(swapped), "error rail");
        QCOMPARE(swapped.findings().at(0).getDeviceNames(plan), QStringList{"node-03"});
        plan.applyUndoableEdit(findCheapestFix(plan, fixtureCatalog(), swapped.findings().at(0)).value().edit);
        QVERIFY(Analysis(plan).links() == Analysis(correct).links());
    }
};

const SuiteRegistration<FixesTest> fixesTest;

} // namespace railyard::test

#include "fixes_test.moc"
