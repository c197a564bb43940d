// The expected findings are model-labelled from vendors' documents and public reports. None was tried on hardware.
#include "model/cabling/chain.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

class LinkCasesTest : public QObject {
    Q_OBJECT

    static constexpr const char *ok = "";

    /// `plan` is the operands of the link command or, if it contains ";", input for parsePlanDsl(). `links` is the
    /// expected number of links that are up.
    static void addRow(int number, const QString &plan, const char *expectedFindings, int links)
    {
        QTest::addRow("%d", number) << plan << expectedFindings << links;
    }
    static QString makeNdrChain(const QString &fibre)
    {
        return "qm9700 MMA4Z00-NS " + fibre + " MMA4Z00-NS400 connectx-7-osfp";
    }
    static QString makeHdrChain(const QString &fibre)
    {
        return "qm8700 MMA1T00-HS " + fibre + " MMA1T00-HS connectx-6";
    }
    static QString makeDr4Chain(const QString &mode, const QString &fibre)
    {
        return QString("sn4700@%1 MMS1V00-WM %2 MMS1V00-WM sn4700@%1").arg(mode, fibre);
    }
    /// Repeats `statement` for each number from 1 to `count`, with that number in place of every #.
    static QString repeatStatement(int count, const QString &statement)
    {
        QString text;
        for (int number = 1; number <= count; ++number)
            text += QString(statement).replace('#', QString::number(number)) + ';';
        return text;
    }

    static void addCageRows()
    {
        addRow(1, makeNdrChain("MFP7E10-N010"), ok, 1);
        addRow(2,
               "l0 = qm9700; l3 = qm9700; s = dgx-h100; l0:1 MMA4Z00-NS; l3:1 MMA4Z00-NS; s:4 MMA4Z00-NS-FLT;"
               "MFP7E10-N020 l0:1 s:4.2; MFP7E10-N020 l3:1 s:4.1",
               ok, 2);
        addRow(3, "qm9700 MMA4Z00-NS MFP7E10-N010 MMA4Z00-NS dgx-h100", "error heatsink", 0);
        addRow(4, "qm9700 MMA4Z00-NS-FLT MFP7E10-N010 MMA4Z00-NS400 connectx-7-osfp", "error heatsink", 0);
        addRow(5, "qm9700 MMA4Z00-NS MFP7E10-N010 MMA4Z00-NS400 dgx-h100", "error cage", 0);
        addRow(6, "w = sn5600; w:1 2x400/4;" + repeatStatement(2, "n# = bluefield-3") + "MCP7Y00-N002 w:1 n1:1 n2:1",
               "error cage", 0);
        addRow(7, "w = sn5600; w:1 2x400/4; a = bluefield-3; b = connectx-7-qsfp112; MCP7Y10-N002 w:1 a:1 b:1", ok, 2);
        addRow(8, "w = qm9700; s = dgx-h100; MCA4J80-N003-FTF w:1 s:1", ok, 2);
        addRow(9, "sn4700@1x200 MCP1650-H002E26 connectx-6", ok, 1);
        addRow(10, "sn3700 MMS1V00-WM MFP7E30-N010 MMS1V00-WM sn4700", "error cage", 0);
        addRow(11, "qm8700 MFS1S00-H010V connectx-7-qsfp112", ok, 1);
        addRow(12, "7060dx4-32@1x100/4 DAC-QSFP28/2 connectx-5", ok, 1);
        addRow(13, "sn5400:2 QSFPDD-400G-ZR+ LC-AB/OS2/10000 QSFPDD-400G-ZR+ sn5400:5", "error power", 0);
        addRow(14, "sn5400:1 QSFPDD-400G-ZR+ LC-AB/OS2/10000 QSFPDD-400G-ZR+ sn5400:5", ok, 1);
    }

    static void addProtocolAndRateRows()
    {
        addRow(15, "qm9700 MCP4Y10-N001 sn5600@2x400", "error protocol", 0);
        addRow(16, "qm9700 MMA4Z00-NS-T MFP7E10-N010 MMA4Z00-NS400 connectx-7-osfp", "error protocol", 0);
        addRow(17, "sn5600 MMA4Z00-NS MFP7E10-N010 MMA1Z00-NS400-T bluefield-3", ok, 1);
        addRow(18, "w = sn3700; n = connectx-6; n:1 ib; MCP1650-H002E26 w:1 n:1", "error protocol", 0);
        addRow(19, "w = sn3700; n = connectx-6; n:1 ethernet; MCP1650-H002E26 w:1 n:1", ok, 1);
        addRow(20, "sn5600 MCA4J80-N004 sn5600", "warning protocol", 1);
        addRow(21, "sn4700 MMA1Z00-NS400 MFP7E10-N010 MMA1Z00-NS400 bluefield-3", "error lane-rate", 0);
        addRow(22, "qm9700@4x200 MMA4Z00-NS MFP7E20-N010 MMA1T00-HS connectx-6", "error lane-rate, error polish", 0);
        const QString twoLegs = "w = qm9700; w:1 %1; a = %2; b = %2; %3 w:1 a:1 b:1";
        addRow(23, twoLegs.arg("2x200/4", "connectx-6", "MFA7U10-H010"), ok, 2);
        addRow(24, twoLegs.arg("2x200/4", "connectx-5", "MFA7U10-H010"), "error lane-rate", 0);
        addRow(25, twoLegs.arg("2x100/4", "connectx-5", "MCP7Y60-H002"), ok, 2);
        addRow(26, "sn4700@1x400 MMS1V00-WM MFP7E30-N030 MMS4X00-NS400 connectx-7-osfp", ok, 1);
        addRow(27, "sn4700@1x400 DAC-DD-TO-OSFP/2 connectx-7-osfp@1x400", "error lane-rate", 0);
        addRow(28, "q3400 MMS4A00 MFP7E30-N050 MMS4A20 connectx-8", ok, 1);
        addRow(29, "q3400 MMS4A00 MFP7E30-N050 MMS4X00-NS400 connectx-7-osfp", "error lane-rate", 0);
    }

    static void addBreakoutRows()
    {
        addRow(30,
               "w = sn5600; n = connectx-8; w:1 1x800/8 MMS4X00-NM; n:1 2x400/4 MMS4X00-NM-FLT;" +
                   repeatStatement(2, "MFP7E30-N020 w:1.# n:1.#"),
               "error breakout-mode", 0);
        addRow(31,
               "n = connectx-8; n:1 2x400/4 MMS4X00-NM-FLT;" +
                   repeatStatement(2, "p# = sn5600; p#:1 2x400/4 MMS4X00-NM; MFP7E30-N020 p#:1 n:1.#"),
               ok, 2);
        addRow(32,
               "w = qm8700; w:1 2x100/2;" + repeatStatement(2, "n# = connectx-6; n#:1 1x100/2") +
                   "MCP7H50-H002R26 w:1 n1:1 n2:1",
               ok, 2);
        addRow(33,
               "w = qm9700;" + repeatStatement(4, "n# = connectx-7-osfp; n#:1 1x200/2") +
                   "MCP7Y50-N002 w:1 n1:1 n2:1 n3:1 n4:1",
               "error breakout-mode", 0);
        addRow(34,
               "w = qm9700; w:1 4x200/2 MMA4Z00-NS;" +
                   repeatStatement(2, "c# = connectx-7-osfp; c#:1 1x200/2 MMA4Z00-NS400; b# = bluefield-3;"
                                      "b#:1 1x200/2 MMA1Z00-NS400; MFP7E20-N010 w:1.# c#:1 b#:1"),
               ok, 4);
        addRow(35,
               "w = qm9700; w:1 1x400/4+2x200/2 MMA4Z00-NS;" +
                   repeatStatement(3, "n# = connectx-7-osfp; n#:1 MMA4Z00-NS400") +
                   "n2:1 1x200/2; n3:1 1x200/2; MFP7E10-N010 w:1.1 n1:1; MFP7E20-N010 w:1.2 n2:1 n3:1",
               "error breakout-mode", 0);
        addRow(36, "w = sn5600; z = z9864f; w:1 8x100/1; z:1 8x100/1;" + repeatStatement(2, "MCP4Y10-N001 w:# z:#"),
               "error breakout-mode", 8);
        addRow(37,
               "w = sn5600; w:1 4x200/2; w:2 4x200/2;" + repeatStatement(8, "n# = connectx-7-qsfp112; n#:1 1x200/2") +
                   "MCP7Y40-N002 w:1 n1:1 n2:1 n3:1 n4:1; MCP7Y40-N002 w:2 n5:1 n6:1 n7:1 n8:1",
               ok, 8);
        addRow(38, makeDr4Chain("1x100/8", "MFP7E30-N010"), "error breakout-mode", 0);
        addRow(39,
               "w = sn4700; w:1 4x100/2 MMS1V00-WM;" + repeatStatement(4, "n# = connectx-5; n#:1 MMS1V70-CM") +
                   "MPO12-4LC/OS2/30 w:1 n1:1 n2:1 n3:1 n4:1",
               ok, 4);
        addRow(40,
               repeatStatement(2, "w# = sn6600-ld; w#:1 2x400/2+1x800/4 OSFP-FLT-1600G-2DR4") +
                   repeatStatement(2, "B/uu/OS2/10 w1:1.# w2:1.#"),
               ok, 3);
        addRow(41, "sn5600@4x200/2 MCP4Y10-N001 sn5600@4x100/1", "error lane-map", 0);
        addRow(42,
               "l0 = qm9700; l3 = qm9700;" +
                   repeatStatement(4, "s# = dgx-h100; s#:4 MMA4Z00-NS-FLT; l0:# MMA4Z00-NS; l3:# MMA4Z00-NS") +
                   repeatStatement(3, "MFP7E10-N020 l0:# s#:4.2; MFP7E10-N020 l3:# s#:4.1") +
                   "MFP7E10-N020 l0:4 s4:4.1; MFP7E10-N020 l3:4 s4:4.2",
               "error rail", 8);
        addRow(43,
               "w = qm9700; w:1 4x200/2 MMA4Z00-NS; n = connectx-7-osfp; n:1 1x200/2 MMA4Z00-NS400;"
               "SPLITTER-UNSHIFTED/10 w:1 - n:1",
               "error lane-map", 0);
        addRow(44,
               "w = sn5600; w:1 2x400/4 MMS4X00-NM16;" +
                   repeatStatement(2, "n# = connectx-7-osfp; n#:1 MMS4X00-NS400") + "MPO16-2MPO12/OS2/30 w:1 n1:1 n2:1",
               ok, 2);
    }

    static void addPolarityRows()
    {
        addRow(45, makeNdrChain("B/uu/OM4/3 key-opposed B/pp/OM4/30 key-opposed B/uu/OM4/3"), ok, 1);
        addRow(46, makeNdrChain("A/uu/OM4/3 key-opposed A/pp/OM4/30 key-opposed B/uu/OM4/3"), ok, 1);
        addRow(47, makeHdrChain("B/uu/OM4/3/UPC key-aligned B/pp/OM4/60/UPC key-aligned B/uu/OM4/3/UPC"), ok, 1);
        addRow(48, makeNdrChain("A/uu/OM4/10"), "error polarity", 0);
        addRow(49, makeNdrChain("B/uu/OM4/3 key-opposed A/pp/OM4/30 key-opposed B/uu/OM4/3"), "error polarity", 0);
        addRow(50, makeNdrChain("B/uu/OM4/3 key-opposed C/pp/OM4/30 key-opposed C/uu/OM4/3"), ok, 1);
        const QString swapped = "B/uu/OS2/3 key-opposed C/pp/OS2/30 key-opposed A/uu/OS2/3";
        addRow(51, makeDr4Chain("4x100", swapped), "error lane-map", 0);
        addRow(52, makeDr4Chain("1x400", swapped), "warning lane-map", 1);
        addRow(53, makeHdrChain("B/uu/OM4/3/UPC key-opposed B/pp/OM4/30/UPC key-aligned B/uu/OM4/3/UPC"),
               "error polarity", 0);
        addRow(54, "sn5600 MMS4X50-NM LC-AB/OS2/1500 QSFPDD-400G-FR4 sn4700", ok, 1);
        addRow(55, "sn5600 MMS4X50-NM LC-AA/OS2/1500 QSFPDD-400G-FR4 sn4700", "error polarity", 0);
    }

    static void addMatingAndReachRows()
    {
        addRow(56, makeNdrChain("B/pp/OM4/20"), "error gender", 0);
        addRow(57, makeNdrChain("B/uu/OM4/5 key-opposed B/uu/OM4/20 key-opposed B/uu/OM4/5"), "error gender", 0);
        addRow(58, makeNdrChain("B/uu/OM4/10 key-opposed A/pu/OM4/10"), ok, 1);
        addRow(59, makeNdrChain("B/uu/OM4/10/UPC"), "error polish", 0);
        addRow(60, makeHdrChain("B/uu/OM4/80/UPC"), ok, 1);
        addRow(61, makeNdrChain("B/uu/OM4/3 key-aligned B/pp/OM4/30 key-aligned B/uu/OM4/3"), "error polish", 0);
        addRow(62, "sn5600@1x800 MMS4X00-NM16 MFP7E30-N010 MMS4X00-NM16 sn5600@1x800", "error connector", 0);
        addRow(63, "qm9700 MMS4X00-NS MFP7E10-N010 MMS4X00-NS400 connectx-7-osfp", "error fibre-type", 0);
        addRow(64, makeNdrChain("B/uu/OM3/30"), ok, 1);
        addRow(65, makeNdrChain("B/uu/OM3/40"), "error reach", 0);
        addRow(66, makeNdrChain("B/uu/OM4/5 key-opposed B/pp/OM4/40 key-opposed B/uu/OM4/5"), ok, 1);
        addRow(67, makeNdrChain("B/uu/OM4/5 key-opposed B/pp/OM4/45 key-opposed B/uu/OM4/5"), "error reach", 0);
        addRow(68, "qm9700 MMS4X00-NM MFP7E30-N100 MMS4X00-NS400 connectx-7-osfp", ok, 1);
        addRow(69, "qm9700 MMS4X00-NM MFP7E30-N150 MMS4X00-NS400 connectx-7-osfp", "error reach", 0);
        addRow(70, "a = qm9700; b = qm9700; MCP4Y10-N002 a:1 b:1 route=2.6", "error reach", 0);
        const QString trunk = " key-opposed B/pp/OM4/10 key-opposed ";
        addRow(71, makeNdrChain("B/uu/OM4/2" + trunk + "B/uu/OM4/3" + trunk + "B/uu/OM4/3" + trunk + "B/uu/OM4/2"),
               "error loss-budget", 0);
        addRow(72, makeDr4Chain("1x400", "B/uu/OS2/5 key-opposed B/pp/OS2/440 key-opposed B/uu/OS2/5"), ok, 1);
    }

    static Analysis analyzeCase(const QString &plan)
    {
        return plan.contains(';') ? Analysis(parsePlanDsl(plan))
                                  : analyseChain(fixtureCatalog(), plan.split(' ')).value();
    }

private Q_SLOTS:
    void reportsExpectedFindingsAndLinks_data()
    {
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("links");
        addCageRows();
        addProtocolAndRateRows();
        addBreakoutRows();
        addPolarityRows();
        addMatingAndReachRows();
    }

    void reportsExpectedFindingsAndLinks()
    {
        QFETCH(QString, plan);
        const Analysis analysis = analyzeCase(plan);
        QTEST(summarizeFindings(analysis), "verdict");
        QTEST(analysis.fabric().counts().linkCount, "links");
    }

    void sumsConnectorAndFibreLoss()
    {
        // Two pairs of 0.35 dB, and 36 m at 3 dB/km.
        const Analysis analysis =
            analyzeCase(makeNdrChain("B/uu/OM4/3 key-opposed B/pp/OM4/30 key-opposed B/uu/OM4/3"));
        QCOMPARE(analysis.links().at(0).loss.value, 0.808);
        QCOMPARE(analysis.links().at(0).length, metres(36));
    }

    void reportsReversedFinnedToFlatCableAtBothEnds()
    {
        const Analysis analysis(parsePlanDsl("w = qm9700; s = dgx-h100; MCA4J80-N003-FTF s:1 w:1"));
        QCOMPARE(summarizeFindings(analysis), "error heatsink");
        QCOMPARE(analysis.countOpenFindings(Severity::Error), 2);
    }

    void reportsOneFindingPerCause_data()
    {
        QTest::addColumn<QString>("plan");
        QTest::newRow("a splitter on an unsplit cage") << "w = qm9700;" +
                                                              repeatStatement(4, "n# = connectx-7-osfp; n#:1 1x200/2") +
                                                              "MCP7Y50-N002 w:1 n1:1 n2:1 n3:1 n4:1";
        QTest::newRow("one cord under four ports") << makeDr4Chain("4x100", "A/uu/OS2/3");
        QTest::newRow("a disabled neighbour") << "w = sn5600; z = z9864f; w:1 8x100/1; MCP4Y10-N001 w:2 z:2";
        QTest::newRow("the wrong shell") << "sn3700 MMS1V00-WM MFP7E30-N010 MMS1V00-WM sn4700";
    }

    void reportsOneFindingPerCause()
    {
        QFETCH(QString, plan);
        QCOMPARE(analyzeCase(plan).countOpenFindings(Severity::Error), 1);
    }
};

const SuiteRegistration<LinkCasesTest> linkCasesTest;

} // namespace railyard::test

#include "link_cases_test.moc"
