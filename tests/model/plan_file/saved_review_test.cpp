#include "model/analysis/analysis.h"
#include "model/documents/revisions.h"
#include "model/plan/configuration.h"
#include "model/scenarios/plan_migration.h"
#include "model/scenarios/resolved_scenario.h"
#include "tests/support/suite.h"

namespace railyard::test {

/// The sample file is never regenerated: it represents plans that users have saved.
class SavedReviewTest : public QObject {
    Q_OBJECT

    static Plan loadSample()
    {
        return loadPlan(RAILYARD_SOURCE_DIR "/tests/data/format-1-review-and-paperwork.yaml").value();
    }

private Q_SLOTS:
    void loadsSettingsAndDocumentData()
    {
        const Plan plan = loadSample();
        QCOMPARE(plan.header.workloadOptions.at("collective"), "all-to-all");
        QCOMPARE(plan.header.configuration.tenants.at(0).vni, 1016);
        QCOMPARE(plan.header.review->slides.at(0).title, "Both fabrics");
        const DocumentData &documents = *plan.header.documents;
        QCOMPARE(documents.pricing.currency, "EUR");
        QCOMPARE(documents.pricing.quote.at("MMA4Z00-NS").value, 812.5);
        QCOMPARE(decodeRevisionPlan(documents.revisions.at(0)).value().cables().size(), 16);
    }

    /// Format 1 stores no generated rows, and a user's edits name them by id. So the migration must keep producing the
    /// same ids and ports.
    void regeneratesEquivalentDesignAsSaved()
    {
        const Result<ResolvedScenario> equivalent = resolveScenario(loadSample(), ScenarioId(1), Catalog::builtIn());
        VERIFY_OK(equivalent);
        QCOMPARE(equivalent->conflicts, QStringList());
        QCOMPARE(equivalent->plan.devices()[DeviceId(3)].part->id, "sn5600");
        QCOMPARE(Analysis(equivalent->plan).fabric().counts().hostLinkCount, 16);
        for (const Cable &cable : equivalent->plan.cables())
            QVERIFY(int(cable.id) <= 32 && cable.ends[1]->device == DeviceId(3));
    }
};

const SuiteRegistration<SavedReviewTest> savedReviewTest;

} // namespace railyard::test

#include "saved_review_test.moc"
