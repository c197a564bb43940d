#include "model/catalog/catalog.h"
#include "model/catalog/part_reader.h"
#include "model/documents/bom_sheet.h"
#include "model/documents/cable_sheet.h"
#include "model/formats/file_output.h"
#include "model/formats/sheet_text.h"
#include "model/plan/review.h"
#include "model/scenarios/plan_migration.h"
#include "tests/support/sample_plan.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QtEndian>

namespace railyard::test {

class PlanFileTest : public QObject {
    Q_OBJECT

    static QString makeRandomSpecialText(QRandomGenerator &random)
    {
        static const QStringList pieces =
            QString("a|7| "
                    "|\n|\r|\t|\"|'|\\|#|:|,|-|?|[|}|&|*|!|%2|~|null|---|true|é|网|😀|\u00a0|\u0085|\u2028|\ufeff|\x04|"
                    "\x7f|\nend: railyard-plan\n")
                .split('|')
            << "|" << QString(QChar(0));
        QString text;
        for (int count = random.bounded(5); count > 0; --count)
            text += pieces[random.bounded(pieces.size())];
        return text;
    }

private Q_SLOTS:
    void readsEveryKeyOfFormat1()
    {
        const Result<Plan> plan = loadPlan(samplePlanPath());
        VERIFY_OK(plan);
        const PlanHeader header{{"Sample: every key of format 1", {2500}, {750}, {12'000}},
                                {6, 9, 3, 2},
                                {{"open-end c3", "0a1b", "Spare, for later"}}};
        QVERIFY(plan->header == header);
        const Rack &rack = plan->racks()[RackId(2)];
        QVERIFY(rack.name == "A02" && rack.x.value == -600 && rack.y.value == 1200 && rack.unitCount == 42);

        const Device &leaf = plan->devices()[DeviceId(1)];
        QVERIFY(leaf.group == "Pod 1" && leaf.position == QPoint(0, 200) &&
                leaf.rackPosition == RackPosition({RackId(1), 40}));
        QVERIFY(leaf.setup(0) == CageSetup());
        QVERIFY(leaf.setup(1).module->id == "optic" && leaf.setup(1).firmware == "46.130.0");
        for (const int cage : {2, 3})
            QVERIFY(leaf.setup(cage) == CageSetup({nullptr, Mode::parse(u"4x200/2"), Protocol::InfiniBand, Fec::None}));
        const Device &spine = plan->devices()[DeviceId(2)];
        QVERIFY(spine.intendedTier == Tier::Spine && spine.setup(3).alias == "uplink");
        QCOMPARE(plan->devices()[DeviceId(3)].attributes.at("owner"), "研究 \"A\", <b>x</b>");

        QVERIFY(plan->findCableEnd({DeviceId(3), 1, 0}) == CableEnd({CableId(1), 2}));
        QVERIFY(plan->cables()[CableId(1)].length.value == 2500);
        QVERIFY(plan->cables()[CableId(2)].measuredRoute == Millimetres{7250});
        QVERIFY(!plan->cables()[CableId(3)].ends[0]);
        QVERIFY(!plan->cables()[CableId(7)].part && plan->cables()[CableId(7)].reportedSpeed == Speed({2, {100'000}}));
        QVERIFY(plan->intendedLinks()[IntendedLinkId(1)].b == PortRef({DeviceId(2), 0, 0}));
    }

    void writesCanonicalText() { QCOMPARE(encodePlan(loadSamplePlan()), readSamplePlanText()); }

    void readsExternallyCreatedZip()
    {
        const Result<Plan> plan = loadPlan(RAILYARD_SOURCE_DIR "/tests/data/format-1.railyard");
        VERIFY_OK(plan);
        QCOMPARE(encodePlan(*plan), readSamplePlanText());
    }

    void writesByExtensionAndDetectsByContent()
    {
        const TempDirectory tempDir;
        VERIFY_OK(savePlan(loadSamplePlan(), tempDir.filePath("a.YAML")));
        VERIFY_OK(savePlan(loadSamplePlan(), tempDir.filePath("a.railyard")));
        QCOMPARE(tempDir.read("a.YAML"), readSamplePlanText());
        const QByteArray zip = tempDir.read("a.railyard");
        QVERIFY(zip.startsWith("PK\x03\x04"));
        QCOMPARE(zip.mid(10, 4), QByteArray::fromHex("00602128")); // 12:00 on 1 January 2000, as MS-DOS packs it.
        QCOMPARE(encodePlan(loadPlan(tempDir.write("misnamed.yaml", zip)).value()), readSamplePlanText());
    }

    void doesNotOverwriteFileWithInvalidPlan()
    {
        const TempDirectory tempDir;
        Plan plan = loadSamplePlan();
        plan.remove(RackId(2));
        QVERIFY(!savePlan(plan, tempDir.write("a.yaml", readSamplePlanText())));
        QCOMPARE(tempDir.read("a.yaml"), readSamplePlanText());
    }

    void roundTripsArbitraryText()
    {
        QRandomGenerator random(1);
        Plan plan = loadSamplePlan();
        for (int round = 0; round < 300; ++round) {
            const QString text = round == 0 ? QString(3000, 'x') : makeRandomSpecialText(random);
            Device &leaf = plan.modify(DeviceId(1));
            plan.header.settings.title = plan.header.waivers[0].reason = leaf.name = leaf.setups[1].alias = text;
            leaf.attributes = {{text, text}};
            const Result<Plan> decoded = decodePlan(encodePlan(plan), "test");
            VERIFY_OK(decoded);
            const Device &decodedLeaf = decoded->devices()[DeviceId(1)];
            QCOMPARE(decoded->header.settings.title, text);
            QCOMPARE(decodedLeaf.name, text);
            QVERIFY(decoded->header == plan.header && decodedLeaf.setup(1).alias == text &&
                    decodedLeaf.attributes == leaf.attributes);
        }
    }

    void roundTripsEveryBuiltInDefinition()
    {
        for (const PartPtr &part : Catalog::builtIn().parts())
            QVERIFY2(Yaml::parse(part->definition.write(1)) == part->definition, qPrintable(part->id));
    }

    void keepsDistinctDefinitionsWithSameId()
    {
        Plan plan = loadSamplePlan();
        Yaml repriced = plan.devices()[DeviceId(2)].part->definition;
        repriced.set("price", "1234");
        plan.modify(DeviceId(2)).part = asDevice(readPart(repriced));
        const Plan decoded = decodePlan(encodePlan(plan), "test").value();
        QCOMPARE(decoded.devices()[DeviceId(1)].part->price.value, 1000);
        QCOMPARE(decoded.devices()[DeviceId(2)].part->price.value, 1234);
    }

    void detectsEveryTruncation()
    {
        const TempDirectory tempDir;
        VERIFY_OK(savePlan(loadSamplePlan(), tempDir.filePath("whole.railyard")));
        const QByteArray zip = tempDir.read("whole.railyard");
        for (qsizetype size = zip.size() - 1; size > 0; size -= 37)
            QVERIFY(!loadPlan(tempDir.write("cut.railyard", zip.left(size))));
        const QByteArray text = readSamplePlanText().trimmed();
        for (qsizetype size = 0; size < text.size(); ++size)
            QVERIFY(!decodePlan(text.left(size), "cut"));
    }

    void rejectsCorruptAndOversizedZips()
    {
        const TempDirectory tempDir;
        VERIFY_OK(savePlan(loadSamplePlan(), tempDir.filePath("good.railyard")));
        QByteArray damaged = tempDir.read("good.railyard");
        QByteArray bomb = damaged;
        damaged[200] = char(~damaged[200]);
        QVERIFY(loadPlan(tempDir.write("damaged", damaged)).error().contains("damaged"));
        // The unpacked size is 22 bytes into the entry's header, and 24 into its line of the directory.
        for (const qsizetype offset : {qsizetype(22), bomb.lastIndexOf("PK\x01\x02") + 24})
            qToLittleEndian<quint32>(3U << 30, bomb.data() + offset);
        QVERIFY(
            loadPlan(tempDir.write("bomb", bomb)).error().contains("limit of " + toDisplayString(Bytes{2000 << 20})));
    }

    void rejectsInputBeyondParserLimits()
    {
        const auto getDecodeError = [](const QByteArray &body) {
            return decodePlan("railyard-plan: 1\nx: " + body + "\nend: railyard-plan", "bomb").error();
        };
        QVERIFY(getDecodeError(QByteArray(1'010'000, '[')).contains("limit of 1,000,000"));
        QVERIFY(getDecodeError(QByteArray(40, '[') + QByteArray(40, ']')).contains("32 levels"));
        QVERIFY(getDecodeError("&a [*a, *a]").contains("aliases"));
    }

    void rejectsInvalidContent_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char *before, const char *after, const char *cause) {
            QTest::newRow(after) << before << after << cause;
        };
        addRow("railyard-plan: 2", "railyard-plan: 7", "format version 7");
        addRow("railyard-plan: 2", "shopping: list", "not a Railyard plan");
        addRow("sketch-route", "sketch-rout", "line 5: Unknown key \"sketch-rout\"");
        addRow("tray-height: 2.5", "tray-height: nan", "line 3: \"nan\" is not a number");
        addRow("cable: 9", "cable: 7", "id 7 must be less than");
        addRow("{id: 5,", "{id: 3,", "id 3 appears twice");
        addRow("{id: 5,", "{id: 9000000,", "not a number from 1 to 8000000");
        addRow("part: panel", "part: optic", "not a device");
        addRow("part: panel", "part: absent", "not defined");
        addRow("rack: 2,", "rack: 9,", "rack that does not exist in the plan");
        addRow("cages: 3-4", "cages: 3-5", "not a valid range of the 4 cages");
        addRow("cages: 3-4", "cages: 2-4", "not a valid range");
        addRow("module: optic}", "module: cord}", "not a transceiver");
        addRow("mode: 4x200/2", "mode: 4x400/4", "needs more lanes");
        addRow("3/1/1 3/2/1", "3/1/1", "lists 2 ends, but its part has 3");
        addRow("3/1/1 3/2/1", "3/1/1 3/1/1", "Two cable ends are plugged into");
        addRow("loose 5/2/2", "1/2/1 5/2/2", "Two cable ends are plugged into");
        addRow("5/2/2", "5/3/2", "no cage or position 3");
        addRow("5/2/2", "5/2/3", "no connector 3");
        addRow("5/2/2", "4/1/1", "no device with the id 4");
        addRow("5/2/2", "5/0/1", "not an integer");
        addRow("3 cord 5", "3 cord -5", "not a number");
        addRow("3 cord 5", "3 box 5", "not a cable");
        addRow("2/4/1 speed=2x100", "2/4/1", "neither a part nor a speed");
        addRow("- 1 1/2/1 2/1/1", "- 1 1/2/1 5/1/1", "end at the patch panel");
        addRow("- 1 1/2/1 2/1/1", "- 1 1/2/1", "is incomplete");
    }

    void rejectsInvalidContent()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, cause);
        const Result<Plan> plan = decodePlan(readSamplePlanText().replace(before.toUtf8(), after.toUtf8()), "bad.yaml");
        QVERIFY(!plan);
        QVERIFY2(plan.error().startsWith("bad.yaml") && plan.error().contains(cause), qPrintable(plan.error()));
    }

    /// Every accepted plan must be safe to check, list and save.
    void rejectsOrToleratesMutatedNumbers()
    {
        const QString text = QString::fromUtf8(readSamplePlanText());
        QList<QRegularExpressionMatch> numbers;
        for (const QRegularExpressionMatch &match : QRegularExpression("\\d+").globalMatch(text))
            numbers << match;
        QRandomGenerator random(2);
        int acceptedCount = 0;
        for (int round = 0; round < 600; ++round) {
            const QRegularExpressionMatch &number = numbers[round % numbers.size()];
            const QString replacement = QString::number(random.bounded(round % 2 == 0 ? 6 : 18));
            const Result<Plan> plan = decodePlan(
                QString(text).replace(number.capturedStart(), number.capturedLength(), replacement).toUtf8(), "t");
            if (!plan)
                continue;
            ++acceptedCount;
            QCOMPARE(toCsv(CableSheet(std::make_shared<const Analysis>(*plan))).count('\n'), 6);
            QVERIFY(BomSheet(*plan).rowCount() > 0);
            VERIFY_OK(decodePlan(encodePlan(*plan), "again"));
        }
        QVERIFY(acceptedCount > 100);
    }

    void acceptsCommentsAfterEndMarker()
    {
        for (const char *suffix : {"# reviewed\n", "\n\n  # a\r\n# b", "...\n"})
            VERIFY_OK(decodePlan(readSamplePlanText() + suffix, "plan.yaml"));
        VERIFY_OK(decodePlan(readSamplePlanText().trimmed() + " # reviewed", "plan.yaml"));
        QVERIFY(!decodePlan(readSamplePlanText() + "notes: []\n", "plan.yaml"));
    }

    void reportsMergeConflictWithLine()
    {
        const auto decodeWithConflict = [](const QByteArray &line) {
            const QByteArray conflict = "<<<<<<< HEAD\n" + line + "\n=======\n" + line + "\n>>>>>>> other";
            return decodePlan(readSamplePlanText().replace(line, conflict), "plan.yaml").error();
        };
        QVERIFY(decodeWithConflict("tray-height: 2.5").contains(QRegularExpression("line 3: .*merge conflict")));
        QVERIFY(decodeWithConflict("railyard-plan: 2").contains(QRegularExpression("line 1: .*merge conflict")));
        QVERIFY(decodeWithConflict("end: railyard-plan").contains("merge conflict"));
    }

    /// Each trial sets one property to a value on either side of the range that the reader accepts.
    void opensEveryPlanThatItSaves()
    {
        const std::vector<std::function<void(Plan &, int)>> setters{
            [](Plan &plan, int value) { plan.modify(DeviceId(1)).position.setX(value); },
            [](Plan &plan, int value) { plan.modify(DeviceId(1)).rackPosition->unit = value; },
            [](Plan &plan, int value) { plan.modify(DeviceId(1)).phase = BuildPhase(value); },
            [](Plan &plan, int value) { plan.modify(DeviceId(1)).configuration.overrides[Setting::Mtu] = value; },
            [](Plan &plan, int value) { plan.header.settings.trayHeight = metres(value); },
            [](Plan &plan, int value) { plan.header.nextIds.cable = std::uint32_t(value); },
            [](Plan &plan, int value) { plan.header.halls[0].distance = metres(value); },
            [](Plan &plan, int value) { plan.header.views.push_back({"view", QRect(0, 0, value, 1)}); },
            [](Plan &plan, int value) { plan.header.documents.modify().passThresholds.linkPercent = value; },
            [](Plan &plan, int value) { plan.header.documents.modify().pricing.quote["A"] = {double(value)}; },
            [](Plan &plan, int value) { plan.header.review.modify().assumptions["years"] = QString::number(value); },
            [](Plan &plan, int value) {
                Rack rack = plan.racks()[RackId(1)];
                rack.unitCount = value;
                plan.put(rack);
            },
            [](Plan &plan, int value) {
                Cable cable = plan.cables()[CableId(3)];
                cable.length = metres(value);
                plan.put(cable);
            }};
        const TempDirectory tempDir;
        QRandomGenerator random(3);
        int savedCount = 0;
        constexpr int trialCount = 260;
        for (int trial = 0; trial < trialCount; ++trial) {
            Plan plan = loadSamplePlan();
            setters[trial % setters.size()](plan, random.bounded(-2, 1 << random.bounded(1, 31)));
            const QString path = tempDir.filePath(trial % 2 == 0 ? "plan.yaml" : "plan.railyard");
            if (!savePlan(plan, path, Backup::None))
                continue;
            ++savedCount;
            const Result<Plan> opened = loadPlan(path);
            VERIFY_OK(opened);
            QCOMPARE(encodePlan(*opened), encodePlan(plan));
        }
        QVERIFY(savedCount > trialCount / 4 && savedCount < trialCount);
    }

    void opensPlanWithMoreValuesThanOtherYamlMayHave()
    {
        constexpr int attributeCount = Yaml::defaultMaxNodes / 5 + 1; // A map, two keys and two values each.
        QByteArray attributes;
        for (int index = 0; index < attributeCount; ++index)
            attributes += "{name: " + QByteArray::number(index) + ", value: x},";
        QByteArray devices;
        for (const int id : {6, 7})
            devices += "  - {id: " + QByteArray::number(id) + ", name: a, part: panel, x: 0, y: 0, attributes: [" +
                       (id == 6 ? attributes.left(attributes.indexOf("{name: 200000,"))
                                : attributes.mid(attributes.indexOf("{name: 200000,"))) +
                       "]}\n";
        const Result<Plan> plan = decodePlan(
            readSamplePlanText().replace("device: 6", "device: 8").replace("\ncables:\n", '\n' + devices + "cables:\n"),
            "large");
        VERIFY_OK(plan);
        QCOMPARE(plan->devices()[DeviceId(6)].attributes.size() + plan->devices()[DeviceId(7)].attributes.size(),
                 attributeCount);
    }

    void keepsBackupsOfReplacedContent()
    {
        const TempDirectory tempDir;
        const QString path = tempDir.filePath("a.csv");
        for (const char *content : {"first", "second", "third", "third"})
            VERIFY_OK(writeFile(path, content));
        QCOMPARE(listBackups(path), {path + ".bak"});
        QCOMPARE(tempDir.read("a.csv.bak"), "second");
        for (const char *content : {"fourth", "fifth"})
            VERIFY_OK(writeFile(path, content, Backup::Numbered));
        QCOMPARE(tempDir.read("a.csv.1.bak"), "third");
        QCOMPARE(tempDir.read("a.csv.2.bak"), "fourth");
    }
};
const SuiteRegistration<PlanFileTest> planFileTest;

} // namespace railyard::test

#include "plan_file_test.moc"
