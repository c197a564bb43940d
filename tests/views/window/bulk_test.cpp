#include "model/generator/pod.h"
#include "model/plan/labels.h"
#include "model/plan_file/plan_file.h"
#include "tests/support/plan_dsl.h"
#include "tests/support/suite.h"
#include "tests/views/support/window_driver.h"

#include <QLineEdit>

namespace railyard::test {

class BulkTest : public QObject {
    Q_OBJECT

    static void selectByPrefix(WindowDriver &driver, const QString &prefix)
    {
        Selection selection;
        for (const Device &device : driver.plan().devices())
            if (device.name.startsWith(prefix))
                selection.devices.insert(device.id);
        driver.document().select(selection);
    }

private Q_SLOTS:
    void buildsFabricFromRailAndMeshCommands()
    {
        Plan plan;
        for (const auto &[part, stem, count, tier] : {std::tuple{"dgx-h100", "node", 6, Tier::Leaf},
                                                      {"qm9700", "leaf", 8, Tier::Leaf},
                                                      {"qm9700", "spine", 2, Tier::Spine}})
            for (int index = 0; index < count; ++index)
                plan.put(Device{.name = stem + QString::number(index),
                                .part = Catalog::builtIn().device(part),
                                .intendedTier = tier});
        WindowDriver driver(plan);
        driver.triggerAction("Select all");
        driver.triggerAction("Wire servers to leaves by rail");
        driver.triggerAction("Mesh leaves to spines");
        QCOMPARE((QList{driver.counts().hostLinkCount, driver.counts().leafSpineLinkCount}), (QList{48, 48}));
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "");
        QCOMPARE(driver.document().undoStack().count(), 2);
    }

    void keepsLinksWhenReplacingAllSwitches_data()
    {
        QTest::addColumn<QString>("model");
        QTest::newRow("the same cages") << "Spectrum-4 SN5600";
        QTest::newRow("other cages") << "Spectrum-4 SN5400";
    }

    void keepsLinksWhenReplacingAllSwitches()
    {
        QFETCH(QString, model);
        WindowDriver driver(designPod(Catalog::builtIn(), {"dgx-h100", 9, "qm9700"}).value());
        const int links = driver.counts().linkCount;
        driver.document().select({.devices = {getDeviceId(driver.plan(), "leaf-01")}});
        driver.triggerAction("Select all of this model");
        driver.selectComboItem("Model", model);
        QCOMPARE(summarizeFindings(*driver.document().analysis()), "");
        QCOMPARE(driver.counts().linkCount, links);
        QCOMPARE(driver.document().analysis()->links()[0].protocol, Protocol::Ethernet);
    }

    void renamesByPatternInReadingOrder()
    {
        WindowDriver driver(designPod(Catalog::builtIn(), {"dgx-h100", 5, "qm9700"}).value());
        const DeviceId last = getDeviceId(driver.plan(), "node-05");
        selectByPrefix(driver, "node");
        QTest::keyClicks(driver.waitForWidget<QLineEdit>("Names"), "{rack}-u{u}-###\r");
        QCOMPARE(driver.plan().devices()[last].name, "A03-u1-005");
    }

    void duplicatesGroupWithCables()
    {
        WindowDriver driver(designPod(Catalog::builtIn(), {"dgx-h100", 3, "qm9700"}).value());
        driver.triggerAction("Select all");
        driver.triggerAction("Duplicate");
        QCOMPARE(driver.counts().linkCount, 2 * 24);
        QCOMPARE(driver.canvas.scene().groups().size(), 2U);
    }

    void findsDevicePortAndLabel()
    {
        WindowDriver driver(designPod(Catalog::builtIn(), {"dgx-h100", 12, "qm9700"}).value());
        const auto search = [&](const QString &text) {
            auto *field = driver.waitForWidget<QLineEdit>("Find");
            field->setText(text);
            QTest::keyClick(field, Qt::Key_Return);
            return driver.document().selection();
        };
        QCOMPARE(search("NODE-11").devices, std::set{getDeviceId(driver.plan(), "node-11")});
        QCOMPARE(search("leaf-03 1/17/2").cage, (CageRef{getDeviceId(driver.plan(), "leaf-03"), 16}));
        QCOMPARE(search("c0042").cables, std::set{CableId(42)});
    }

    void hidesByLayerPhaseAndCollapsedGroup()
    {
        const PodRequest request{.server = "dgx-h100",
                                 .serverCount = 2,
                                 .switchModel = "qm9700",
                                 .finalServerCount = 3,
                                 .hasManagement = true};
        WindowDriver driver(designPod(Catalog::builtIn(), request).value());
        const auto countWires = [&](const ViewOptions &options) {
            driver.canvas.setOptions(options);
            return driver.canvas.scene().wires().size();
        };
        QCOMPARE(countWires({}), 3U * 9);
        QCOMPARE(countWires({.hiddenNetworks = {Network::Management}}), 3U * 8);
        QCOMPARE(countWires({.hiddenNetworks = {Network::Compute}, .lastPhase = BuildPhase::First}), 2U);
        driver.canvas.setOptions({});
        selectByPrefix(driver, "node-01");
        driver.triggerAction("Collapse or expand group");
        QVERIFY(!driver.canvas.findDeviceAt(driver.getNamePosition("node-02")));
    }

    void savesNotesAndViews()
    {
        Plan plan;
        plan.header.notes = {{"two\nlines: <b>", {-8, 16}}};
        plan.header.views = {
            {"Rails", {1, 2, 300, 400}, {ColourBy::Speed, {Network::Storage}, {"Spines"}, BuildPhase::Installed}}};
        QVERIFY(decodePlan(encodePlan(plan), "plan").value().header == plan.header);
    }
};

const SuiteRegistration<BulkTest> bulkTest;

} // namespace railyard::test

#include "bulk_test.moc"
