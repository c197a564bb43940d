#include "model/documents/cable_sheet.h"
#include "model/documents/revisions.h"
#include "model/formats/file_io.h"
#include "model/formats/sheet_text.h"
#include "model/plan_file/plan_digest.h"
#include "model/scenarios/plan_migration.h"
#include "model/scenarios/resolved_scenario.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace railyard::test {

/// The plans that release 0.1.0 saved, against the cable lists that it exported for them. Neither is ever rewritten.
class ReleasedPlansTest : public QObject {
    Q_OBJECT

    static QDir getDirectory() { return {RAILYARD_SOURCE_DIR "/tests/data/released/format-1"}; }

    /// The rows of every scenario, with the given columns of the cable list after the file and the scenario.
    static QStringList listCableRows(const Plan &baseline, const QString &fileName, const QStringList &columnKeys)
    {
        QStringList rows;
        const Review &review = *baseline.header.review;
        for (const ScenarioId id : review.ids()) {
            const ResolvedScenario variant = resolveScenario(baseline, id, Catalog()).value();
            rows << variant.conflicts;
            const QByteArray csv = toCsv(CableSheet(std::make_shared<const Analysis>(variant.plan)));
            const QStringList lines = QString::fromUtf8(csv).split("\r\n", Qt::SkipEmptyParts);
            const QStringList header = lines[0].split(',');
            for (const QString &line : lines.mid(1)) {
                const QStringList cells = line.split(',');
                QStringList row{fileName, id == ScenarioId::Baseline ? QString() : review.getScenarioName(id)};
                for (const QString &key : columnKeys)
                    row << cells.value(header.indexOf(key));
                rows << row.join(',');
            }
        }
        return rows;
    }

private Q_SLOTS:
    void opensWithReleasedCables_data()
    {
        QTest::addColumn<QString>("fileName");
        for (const QString &name : getDirectory().entryList({"*.railyard"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void opensWithReleasedCables()
    {
        QFETCH(QString, fileName);
        const QStringList lines =
            QString::fromUtf8(readMaybeGzipped(getDirectory().filePath("expected-cables.csv.gz")).value())
                .remove('\r')
                .split('\n', Qt::SkipEmptyParts);
        const QStringList columnKeys = lines[0].split(',').mid(2);
        const QStringList expected = lines.filter(QRegularExpression('^' + fileName + ','));
        QVERIFY(!expected.isEmpty());

        const Result<OpenedPlan> migrated = openPlan(getDirectory().filePath(fileName));
        VERIFY_OK(migrated);
        QCOMPARE(migrated->notes, QStringList());
        QCOMPARE(listCableRows(migrated->plan, fileName, columnKeys), expected);

        const TempDirectory tempDir;
        VERIFY_OK(savePlan(migrated->plan, tempDir.filePath(fileName)));
        const OpenedPlan reopened = openPlan(tempDir.filePath(fileName)).value();
        QCOMPARE(reopened.notes, QStringList());
        QCOMPARE(listCableRows(reopened.plan, fileName, columnKeys), expected);
        QCOMPARE(encodePlan(reopened.plan), encodePlan(migrated->plan));
    }

    void keepsFormat1WaiverAndRevision()
    {
        const Plan plan = loadPlan(RAILYARD_SOURCE_DIR "/tests/data/format-1-waiver-and-revision.railyard").value();
        const Analysis analysis(plan);
        QCOMPARE(analysis.findings().at(0).rule, Rule::RackPower);
        QCOMPARE(analysis.findings().at(0).waiverReason, "Agreed with the site");
        QVERIFY(matchesLastRevision(plan));
    }

    /// The file holds the digests of a waiver, a revision and a scenario's baseline.
    void acceptsFormat2Digests()
    {
        const OpenedPlan opened = openPlan(RAILYARD_SOURCE_DIR "/tests/data/format-2.railyard").value();
        QCOMPARE(opened.notes, QStringList());
        QCOMPARE(Analysis(opened.plan).findings().at(0).waiverReason, "Agreed with the site");
        QVERIFY(matchesLastRevision(opened.plan));
        QCOMPARE(resolveScenario(opened.plan, ScenarioId(1), Catalog())->plan.header.generatorOptions.at("switch"),
                 "sn5600");
    }
};

const SuiteRegistration<ReleasedPlansTest> releasedPlansTest;

} // namespace railyard::test

#include "released_plans_test.moc"
