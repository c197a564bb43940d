#include "model/cabling/forced_parts.h"
#include "model/cabling/structured_cabling.h"
#include "model/documents/bom.h"
#include "model/documents/cable_files.h"
#include "model/documents/list_import.h"
#include "model/fixes/fix.h"
#include "model/plan/labels.h"
#include "model/plan/phases.h"
#include "model/plan/trunks.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/external_tools.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"

namespace railyard::test {

class TrunkTest : public QObject {
    Q_OBJECT

    static int countOrdered(const Plan &plan, const QString &family)
    {
        int quantity = 0;
        for (const BomLine &line : buildBom(plan).lines)
            quantity += line.part->id == family ? line.quantity : 0;
        return quantity;
    }

    Plan withPart(const std::set<CableId> &cables, const QString &family) const
    {
        Plan plan = m_plan;
        const CablePartPtr part = asCable(Catalog::builtIn().find(family));
        return replaceCables(plan, Catalog::builtIn(), cables, part).transform([&] { return plan; }).value();
    }

    Plan m_plan; ///< The 8 links of one server, through a trunk of 12.
    std::vector<CableId> m_strands;

private Q_SLOTS:
    void initTestCase()
    {
        m_plan = generatePod({.server = "dgx-h100", .serverCount = 16, .switchModel = "qm9700"});
        std::set<CableId> cables;
        for (const PluggedEnd &plugged : m_plan.getPluggedEnds(getDeviceId(m_plan, "node-01")))
            cables.insert(plugged.end.cable);
        VERIFY_OK(routeThroughPanels(m_plan, Catalog::builtIn(), cables));
        for (const Cable &cable : m_plan.cables())
            if (cable.trunk)
                m_strands.push_back(cable.id);
        QCOMPARE(m_strands.size(), 12U);
        QCOMPARE(formatCableCount(m_plan, {m_strands.begin(), m_strands.end()}).left(7), "1 trunk");
    }

    void fixesTrunkPolarityWithOneFix()
    {
        for (const char *wrong : {"A/pp/OM4/x12", "C/pp/OM4/x12"}) {
            Plan plan = withPart({m_strands[3]}, wrong);
            QCOMPARE((QList{countOrdered(plan, wrong), countOrdered(plan, "B/pp/OM4/x12")}), (QList{1, 0}));
            const Analysis broken(plan);
            QCOMPARE(broken.fabric().counts().downLinkCount, 8);
            const Fix fix = findCheapestFix(plan, Catalog::builtIn(), broken.findings().at(0)).value();
            QCOMPARE(fix.price.value, 780 + 18 * toMetres(m_plan.cables()[m_strands[0]].length));
            plan.applyUndoableEdit(fix.edit);
            QCOMPARE(summarizeFindings(Analysis(plan)), "");
            QCOMPARE(buildBom(plan).cost.value, buildBom(m_plan).cost.value);
        }
    }

    void detachesSingleCableFromTrunk()
    {
        for (const CableId strand : {m_strands[0], m_strands[5]}) {
            const Plan plan = withPart({strand}, "B/pp/OM4");
            QCOMPARE(summarizeFindings(Analysis(plan)), "");
            QCOMPARE((QList{countOrdered(plan, "B/pp/OM4"), countOrdered(plan, "B/pp/OM4/x12")}), (QList{1, 1}));
            QCOMPARE(
                std::ranges::count(plan.cables(), m_strands[0], [](auto &cable) { return findSheath(cable).first; }),
                11);
        }
        QCOMPARE(countOrdered(withPart({m_strands.begin(), m_strands.end()}, "B/pp/OM4"), "B/pp/OM4"), 12);
    }

    void splitsTwelveStrandsIntoThreeTrunks()
    {
        const Plan plan = withPart({m_strands[0]}, "B/pp/OM4/x4");
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QCOMPARE(countOrdered(plan, "B/pp/OM4/x4"), 3);
        QCOMPARE(formatLabel(plan.cables()[m_strands[11]]), formatLabel(m_strands[8]) + ".4");
    }

    void appliesPhaseAndDirectionToWholeTrunk()
    {
        Plan plan = m_plan;
        setPhase(plan, {}, {m_strands[2]}, BuildPhase(2));
        swapCableEnds(plan, m_strands[2]);
        for (const CableId id : m_strands) {
            QCOMPARE(plan.cables()[id].phase, BuildPhase(2));
            QVERIFY(plan.cables()[id].ends[0] == m_plan.cables()[id].ends[1]);
        }
    }

    void appliesListRowToWholeTrunk()
    {
        const TempDirectory directory;
        const auto importWithParts = [&](const QStringList &parts) {
            QList<QByteArray> rows = writeCableListCsv(FilteredPlan(analyzePlan(m_plan)), {}, {}).value().split('\n');
            QStringList remaining = parts;
            for (QByteArray &row : rows)
                if (row.contains("B/pp/OM4/x12") && !remaining.isEmpty())
                    row.replace("B/pp/OM4/x12", remaining.takeFirst().toUtf8());
            return importCableList(analyzePlan(m_plan), Catalog::builtIn(),
                                   directory.write("list.csv", rows.join('\n')));
        };
        const Result<CableListImport> result = importWithParts({"A/pp/OM4/x12"});
        VERIFY_OK(result);
        QCOMPARE((QList{countOrdered(result->plan, "A/pp/OM4/x12"), countOrdered(result->plan, "B/pp/OM4/x12")}),
                 (QList{1, 0}));
        QVERIFY(!importWithParts({"A/pp/OM4/x12", "C/pp/OM4/x12"}));
        QVERIFY(!importWithParts({"B/pp/OM4"}));
    }

    void reportsInconsistentTrunkStrands()
    {
        Plan plan = m_plan;
        Cable strand = plan.cables()[m_strands[4]];
        strand.length += metres(1);
        plan.put(strand);
        plan = decodePlan(encodePlan(plan), "saved").value();
        QCOMPARE(summarizeFindings(Analysis(plan)), "error trunk");
        putWithTrunkStrands(plan, strand);
        QCOMPARE(summarizeFindings(Analysis(plan)), "");
        QCOMPARE(countOrdered(plan, "B/pp/OM4/x12"), 1);
    }
};
const SuiteRegistration<TrunkTest> trunkTest;

} // namespace railyard::test

#include "trunk_test.moc"
