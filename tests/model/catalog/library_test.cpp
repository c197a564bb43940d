#include "model/catalog/library.h"
#include "model/catalog/part_edit.h"
#include "model/catalog/part_summary.h"
#include "model/editing/part_update.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

namespace railyard::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static PartPtr parseEditedPart(const QByteArray &text)
    {
        return readEditedPart(text, Catalog::builtIn(), "test").value();
    }

    /// Returns a library that holds `part` with `before` replaced by `after` in its definition.
    static Catalog makeLibraryWithEdit(const Part &part, const QByteArray &before, const QByteArray &after)
    {
        Catalog library;
        library.add(parseEditedPart(formatEditableDefinition(part).replace(before, after)));
        return library;
    }

private Q_SLOTS:
    void providesStablePartIds()
    {
        for (const QString &id :
             QString("dgx-a100 dgx-h100 dgx-h200 dgx-b200 dgx-b300 hgx-h100 gb200-nvl72 gb300-nvl72 "
                     "qm8700 QM9700 q3200 q3400 sn3700 sn4700 sn5400 sn5600 z9664f z9864f z9964f "
                     "connectx-6 connectx-7-osfp connectx-7-qsfp112 connectx-8 bluefield-3")
                 .split(' '))
            QVERIFY2(Catalog::builtIn().device(id), qPrintable(id));
    }

    void marksBuiltInPricesAsPlaceholders()
    {
        for (const PartPtr &part : Catalog::builtIn().parts()) {
            QVERIFY2(!part->source.isEmpty(), qPrintable(part->id));
            QVERIFY2(describePart(*part).contains("(placeholder)") == (part->kind != PartKind::Server),
                     qPrintable(part->id));
        }
    }

    void marksEstimatesInSummaries()
    {
        const QString summary = describePart(*Catalog::builtIn().find("MMA4Z00-NS"));
        QVERIFY(summary.contains("Reach: 30 m on OM3, 50 m on OM4\n"));
        QVERIFY(summary.contains("1.70 dB on OM4 (estimated)"));
        QVERIFY(describePart(*Catalog::builtIn().find("MFP7E20")).contains("Also estimated: the fibre map"));
    }

    void prefersLaterDirectoriesAndReportsInvalidFiles()
    {
        const TempDirectory team;
        const TempDirectory extra;
        team.write("a.yaml", "- {id: qm9700, like: qm9700, price: 1}\n- {id: sn5600, like: sn5600, price: 2}");
        const QString bad = team.write("b.yaml", "id: mine\nlike: qm9700\nwatts: many\n");
        extra.write("a.yaml", "{id: QM9700, like: qm9700, price: 3}");
        setTeamLibraryDirectories({team.path(), team.filePath("gone")});
        QStringList errors;
        const Catalog library = loadLibrary(errors, {extra.path()});
        setTeamLibraryDirectories({});
        QCOMPARE(library.find("qm9700")->price.value, 3);
        QCOMPARE(library.find("sn5600")->price.value, 2);
        QVERIFY(!library.find("mine"));
        QCOMPARE(errors.size(), 2);
        QVERIFY2(errors[0].startsWith(bad + ", line 3: \"many\" is not a number"), qPrintable(errors[0]));
        QVERIFY(errors[1].contains("gone"));
    }

    void propagatesAdapterPriceToServers()
    {
        Catalog library = Catalog::builtIn();
        VERIFY_OK(library.addText(formatDefinitionWithPrice(*library.find("connectx-7-osfp"), {1234}, {}), "test"));
        const DevicePartPtr fitted = library.device("hgx-h100")->server.fittedAdapter;
        QCOMPARE(fitted->price.value, 1234);
        QCOMPARE(fitted->estimatedKeys, QStringList{"watts"});
    }

    void givesDuplicatedCableNewPartNumbers()
    {
        const CablePartPtr copy =
            asCable(parseEditedPart(duplicateDefinition(*Catalog::builtIn().find("MCP1650"), Catalog::builtIn())));
        QCOMPARE(copy->formatPartNumber(metres(1.5)), "MCP1650-copy/1.5");
    }

    void parsesPastedQualifiedList()
    {
        const Part &server = *Catalog::builtIn().find("hgx-h100");
        const DevicePartPtr listed =
            asDevice(parseEditedPart(formatDefinitionWithQualifiedList(server, "A-1\t1.0\r\n\n\"B\";2,3\n")));
        QCOMPARE(*listed->qualifiedModules, (std::map<QString, QStringList>{{"a-1", {"1.0"}}, {"b", {"2", "3"}}}));
        QVERIFY(!asDevice(parseEditedPart(formatDefinitionWithQualifiedList(*listed, " ")))->qualifiedModules);
    }

    void doesNotOverwriteOtherPartsOnSave()
    {
        const TempDirectory directory;
        const QByteArray multiPartFile = "- {id: qm9700, like: qm9700}\n- {id: mine, like: qm9700}\n";
        directory.write("qm9700.yaml", multiPartFile);
        QVERIFY(!saveToLibrary(*Catalog::builtIn().find("qm9700"), directory.path()));
        QCOMPARE(directory.read("qm9700.yaml"), multiPartFile);

        const PartPtr cord = Catalog::builtIn().find("B/uu/OM4");
        VERIFY_OK(saveToLibrary(*cord, directory.path()));
        Catalog reloaded;
        VERIFY_OK(reloaded.addFile(saveToLibrary(*cord, directory.path()).value()));
        QVERIFY(reloaded.find("B/uu/OM4")->definition == cord->definition);
    }

    void listsAndAppliesPartUpdate()
    {
        Plan plan = loadSamplePlan();
        const Catalog library = makeLibraryWithEdit(*plan.devices()[DeviceId(1)].part, "count: 4", "count: 6");
        const std::vector<PartUpdate> updates = listPartUpdates(plan, library);
        QCOMPARE(updates.size(), 1);
        const std::vector<PartUpdate::Difference> differences = updates[0].computeDifferences();
        QCOMPARE(differences.size(), 1);
        QCOMPARE(differences[0].key + ' ' + differences[0].inPlan + ' ' + differences[0].inLibrary,
                 "cages.1.count 4 6");
        VERIFY_OK(updateParts(plan, library));
        QCOMPARE(encodePlan(plan), readSamplePlanText().replace("count: 4", "count: 6"));
    }

    void rejectsIncompatiblePartUpdate()
    {
        Plan plan = loadSamplePlan();
        const Part &switchPart = *plan.devices()[DeviceId(1)].part;
        QVERIFY(updateParts(plan, makeLibraryWithEdit(switchPart, "count: 4", "count: 3"))
                    .error()
                    .contains("Cage 4 of leaf"));
        QVERIFY(updateParts(plan, makeLibraryWithEdit(switchPart, "kind: switch", "kind: adapter"))
                    .error()
                    .contains("kind of box"));
        QVERIFY(updateParts(plan, makeLibraryWithEdit(*plan.cables()[CableId(1)].part, "count: 2", "count: 4"))
                    .error()
                    .contains("C0001 lists 3 ends"));
        QCOMPARE(encodePlan(plan), readSamplePlanText());
    }
};
const SuiteRegistration<LibraryTest> libraryTest;

} // namespace railyard::test

#include "library_test.moc"
