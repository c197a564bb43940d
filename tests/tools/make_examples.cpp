// Writes the examples that the design command cannot generate into the directory in the first argument.
#include "model/cabling/connect.h"
#include "model/cabling/forced_parts.h"
#include "model/cabling/recable.h"
#include "model/generator/pod_options.h"
#include "model/plan/labels.h"
#include "model/plan_file/plan_file.h"
#include "model/scenarios/equivalent_design.h"

#include <QCoreApplication>

#include <numbers>

namespace railyard {
namespace {

const Catalog &builtIn()
{
    return Catalog::builtIn();
}

/// A generated pod, and one mistake on each of several servers.
Plan makeFaultsExample()
{
    Plan plan = designPod(builtIn(), {"dgx-h100", 16, "qm9700"}).value();
    const auto findNode = [&](int number) {
        return *findDevice(plan, QString("node-%1").arg(number, 2, 10, QChar('0')));
    };
    const auto findNodeCord = [&](int number) { return plan.findCableEnd({findNode(number), 0, 0})->cable; };

    insertModule(plan, {findNode(1), 0}, builtIn().module("MMA4Z00-NS"));
    replaceCable(plan, builtIn(), findNodeCord(3), builtIn().cable("A/uu/OM4"));
    replaceCable(plan, builtIn(), findNodeCord(6), builtIn().cable("B/pp/OM4"));
    replaceCable(plan, builtIn(), findNodeCord(8), builtIn().cable("B/uu/OM4/UPC"));
    replaceCable(plan, builtIn(), findNodeCord(10), builtIn().cable("MFP7E30"));
    swapSocketContents(plan, {findNode(12), 3, 0}, {findNode(12), 3, 1});
    Cable tooShort = plan.cables()[findNodeCord(15)];
    tooShort.length = metres(3);
    plan.put(tooShort);
    insertModule(plan, {*findDevice(plan, "spine-04"), 31}, builtIn().module("MMA4Z00-NS-T"));
    plugInNewCable(plan, builtIn(), {*findDevice(plan, "leaf-08"), 12}, builtIn().cable("MCP7Y50"));

    plan.header.settings.title = "Common cabling errors";
    plan.header.notes = {{"Click a row under Problems to see its cause, then Fix.", {0, -150}}};
    return plan;
}

Plan generatePlan(const Options &options)
{
    return designPod(builtIn(), parsePodRequest(options).value()).value();
}

/// Has few links, so that each is legible on a projector. Server n is host 8 n.
Plan makeSmallEthernetPlan(Options options)
{
    options.insert({{"server", "hgx-h100"}, {"nic", "bluefield-3"}, {"switch", "sn5400"}, {"nics-per-server", "1"}});
    return generatePlan(options);
}

QString formatFlowRows(const std::vector<std::tuple<QString, int, int, double>> &flows)
{
    QStringList rows;
    for (const auto &[name, from, to, bytes] : flows)
        rows << QString("%1,%2,%3,%4,0,").arg(name).arg(8 * from).arg(8 * to).arg(toCanonicalString(bytes));
    return rows.join(';');
}

ScenarioId addExampleScenario(Plan &plan, const QString &name, const Options &workload,
                              ScenarioId baseScenario = ScenarioId::Baseline,
                              const std::function<void(Plan &)> &edit = {})
{
    const ScenarioId id = addScenario(plan, builtIn(), name, baseScenario).value();
    const ResolvedScenario resolved = resolveScenario(plan, id, builtIn()).value();
    Plan edited = resolved.plan;
    for (const auto &[option, value] : workload)
        edited.header.workloadOptions[option] = value;
    if (edit)
        edit(edited);
    recordScenarioEdits(plan, id, resolved, edited);
    return id;
}

Plan withPlaybackSlide(Plan plan, const QString &title, const QString &baselineName,
                       std::optional<ScenarioId> comparedScenario, const QString &caption)
{
    plan.header.settings.title = title;
    Review &review = plan.header.review.modify();
    review.baselineName = baselineName;
    review.slides = {
        {.kind = SlideKind::Playback, .title = title, .caption = caption, .comparedScenario = comparedScenario}};
    return plan;
}

Plan makeEcmpCollisionExample()
{
    Plan plan = makeSmallEthernetPlan({{"servers", "8"}, {"servers-per-leaf", "4"}, {"spines", "4"}});
    plan.header.workloadOptions = {
        {"flow", formatFlowRows({{"a", 0, 4, 5e8}, {"b", 1, 5, 5e8}, {"c", 2, 6, 5e8}, {"d", 3, 7, 5e8}})},
        {"transport", "roce-ecmp"},
        {"seed", "2"}};
    const ScenarioId mitigation = addExampleScenario(plan, "DLB", {{"transport", "roce-dlb"}});
    return withPlaybackSlide(
        plan, "ECMP hash collision, resolved by DLB", "ECMP", mitigation,
        "Four flows, four spines. ECMP picks a spine by a hash, so flows share a link while another stays idle.\n"
        "DLB picks the least loaded link, and every flow runs at full rate.");
}

Plan makeVictimFlowExample()
{
    Plan plan = makeSmallEthernetPlan({{"servers", "12"}, {"servers-per-leaf", "6"}, {"oversubscription", "6"}});
    // Hosts are numbered in name order, so these two swap indices.
    for (const auto &[old, name] : {std::pair{"node-01", "victim"}, {"node-12", "jammed"}}) {
        Device server = plan.devices()[*findDevice(plan, old)];
        server.name = name;
        plan.put(server);
    }
    plan.header.workloadOptions = {{"flow", formatFlowRows({{"victim", 11, 6, 8e7},
                                                            {"far", 1, 0, 2e7},
                                                            {"near1", 7, 0, 2e7},
                                                            {"near2", 8, 0, 2e7},
                                                            {"near3", 9, 0, 2e7},
                                                            {"near4", 10, 0, 2e7}})},
                                   {"transport", "roce-pfc"},
                                   {"set.queue-limit-bytes", "4194304"}};
    const ScenarioId mitigation = addExampleScenario(plan, "PFC with ECN", {{"transport", "roce-ecmp"}});
    return withPlaybackSlide(
        plan, "A PFC victim flow, resolved by ECN", "PFC only", mitigation,
        "Five servers overload \"jammed\". PFC, Ethernet's pause signal, stops whole links, so \"victim\" "
        "waits though it sends elsewhere.\n"
        "ECN marks packets instead, and only the five slow down. The uplink runs full, and \"victim\" "
        "finishes sooner.");
}

Plan makeDeadlockExample()
{
    constexpr int count = 5;
    Plan plan;
    std::vector<DeviceId> switches;
    std::vector<std::tuple<QString, int, int, double>> flows;
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        const QPoint centre = QPointF(560 * std::sin(angle), -170 * std::cos(angle)).toPoint();
        switches.push_back(plan.put(Device{
            .name = QString("switch-%1").arg(index + 1), .part = builtIn().device("sn5400"), .position = centre}));
        for (const int host : {2 * index, 2 * index + 1}) {
            const DeviceId server =
                plan.put(Device{.name = QString("node-%1").arg(host + 1),
                                .part = builtIn().device("hgx-h100+bluefield-3"),
                                .position = centre + QPoint(host % 2 == 0 ? -100 : 120, centre.y() < 0 ? -140 : 140)});
            connectEnds(plan, builtIn(), {server}, {switches.back()}).value();
            flows.emplace_back(QString(QChar('a' + host)), host, (host + 4) % (2 * count), 2.6e6);
        }
    }
    for (int index = 0; index < count; ++index)
        connectEnds(plan, builtIn(), {switches[index]}, {switches[(index + 1) % count]}).value();
    plan.header.workloadOptions = {{"flow", formatFlowRows(flows)},
                                   {"transport", "roce-pfc"},
                                   {"set.queue-limit-bytes", "4194304"},
                                   {"set.watchdog-ms", "0.3"},
                                   {"set.watchdog-restore-ms", "0.1"}};
    return withPlaybackSlide(
        plan, "A PFC deadlock and its recovery", {}, {},
        "Each flow crosses two links of a loop. Every buffer fills and pauses the link before it, until "
        "nothing moves.\n"
        "A watchdog drops the stuck packets. Here it fires after 0.3 ms; real switches wait 100 to 400 ms.");
}

Plan makeSwappedRailExample()
{
    Plan plan = generatePlan({{"server", "dgx-h100"},
                              {"servers", "8"},
                              {"switch", "qm9700"},
                              {"tiers", "2"},
                              {"servers-per-leaf", "8"},
                              {"oversubscription", "4"}});
    plan.header.workloadOptions = {{"collective", "all-to-all"}, {"size", "1GiB"}};
    const ScenarioId swapped =
        addExampleScenario(plan, "Two cables swapped", {}, ScenarioId::Baseline, [](Plan &edited) {
            const DeviceId node = *findDevice(edited, "node-03");
            swapSocketContents(edited, {node, 0, 0}, {node, 0, 1});
        });
    return withPlaybackSlide(
        plan, "One swapped rail", "As planned", swapped,
        "Each GPU position has a leaf of its own, so this traffic never needs a spine.\n"
        "With two cables of node-03 swapped, every link is still up, but its traffic crosses the spines.");
}

Plan makeStragglerExample()
{
    Plan plan = generatePlan({{"server", "dgx-h100"}, {"servers", "8"}, {"switch", "qm9700"}});
    plan.header.workloadOptions = {{"training", "dense"}};
    const ScenarioId slow = addExampleScenario(plan, "One slow GPU", {{"fault", "straggler node-03:2 share=0.7"}});
    return withPlaybackSlide(
        plan, "One straggler", "Healthy", slow,
        "One GPU of 64 computes at 70% of its speed, and the others wait for it at every exchange.\n"
        "The whole training step slows down, and no network can compensate.");
}

Plan makeSharpExample()
{
    Plan plan = generatePlan({{"server", "dgx-h100"}, {"servers", "16"}, {"switch", "qm9700"}});
    plan.header.workloadOptions = {{"algorithm", "ring"}, {"size", "1GiB"}};
    const ScenarioId sharp = addExampleScenario(plan, "SHARP", {{"algorithm", "sharp"}, {"transport", "ib-sharp"}});
    return withPlaybackSlide(plan, "SHARP vs ring", "Ring", sharp,
                             "A ring sends the data twice: once in the reduce-scatter and once in the all-gather.\n"
                             "With SHARP the switches do the reduction, so each NIC sends the data only once.");
}

Plan makeOversubscribedExample()
{
    Plan plan = generatePlan({{"server", "dgx-h100"},
                              {"servers", "16"},
                              {"switch", "qm9700"},
                              {"topology", "tor"},
                              {"servers-per-leaf", "4"},
                              {"oversubscription", "2"}});
    plan.header.workloadOptions = {{"collective", "all-to-all"}, {"size", "1GiB"}};
    const ScenarioId ethernet =
        addScenario(plan, builtIn(), "Ethernet at 2:1", ScenarioId::Baseline, {{"switch", "sn5600"}}).value();
    const ScenarioId full =
        addScenario(plan, builtIn(), "InfiniBand at 1:1", ScenarioId::Baseline, {{"oversubscription", "1"}}).value();
    plan = withPlaybackSlide(
        plan, "2:1 oversubscription limits any transport", "InfiniBand at 2:1", ethernet,
        "Each leaf has half as much bandwidth up as down, and all-to-all sends most of its bytes up.\n"
        "The uplinks are saturated on InfiniBand and on Ethernet alike, while the servers wait.");
    plan.header.review.modify().slides.push_back({SlideKind::Playback, "A non-blocking fabric removes the bottleneck",
                                                  "The same protocol and the same traffic, with twice the uplinks.\n"
                                                  "Now the host links are the bottleneck.",
                                                  ScenarioId::Baseline, full});
    return plan;
}

Plan makeInfiniBandOrEthernetExample()
{
    Plan plan = generatePlan({{"server", "dgx-h100"}, {"servers", "128"}, {"switch", "qm9700"}});
    plan.header.settings.title = "InfiniBand or Ethernet for 1,024 GPUs";
    plan.header.workloadOptions = {{"placement", "random"}, {"algorithm", "ring"}};
    const ScenarioId ethernet = addEquivalentDesign(plan, builtIn()).value();
    const ScenarioId hashed = addExampleScenario(plan, "Ethernet with ECMP", {{"transport", "roce-ecmp"}}, ethernet);
    Review &review = plan.header.review.modify();
    review.assumptions = {{"tenants", "many"}};
    review.slides = {
        {SlideKind::Diagram, "1,024 GPUs on InfiniBand", "128 DGX H100 on Quantum-2, rail-optimised and non-blocking."},
        {SlideKind::Diagram, "The same servers on Ethernet",
         "The same racks. A Spectrum-4 switch has twice the ports, so half as many are needed.", ethernet},
        {SlideKind::Playback, "An all-reduce on each",
         "The servers are scattered, as on a shared cluster, so the rings cross the spines.", ScenarioId::Baseline,
         ethernet},
        {SlideKind::Playback, "Ethernet needs its load balancing",
         "The same Ethernet hardware. With plain ECMP, flows collide on the uplinks.", ethernet, hashed},
        {SlideKind::Comparison, "Side by side"},
        {SlideKind::Recommendation, "Recommendation"}};
    return plan;
}

} // namespace
} // namespace railyard

int main(int argc, char **argv)
{
    using namespace railyard;
    const QCoreApplication application(argc, argv);
    for (const auto &[name, make] : {std::pair{"faults", &makeFaultsExample},
                                     {"infiniband-or-ethernet", &makeInfiniBandOrEthernetExample},
                                     {"ecmp-collision", &makeEcmpCollisionExample},
                                     {"victim-flow", &makeVictimFlowExample},
                                     {"deadlock", &makeDeadlockExample},
                                     {"swapped-rail", &makeSwappedRailExample},
                                     {"straggler", &makeStragglerExample},
                                     {"sharp", &makeSharpExample},
                                     {"thin-fabric", &makeOversubscribedExample}})
        if (!savePlan(make(), QCoreApplication::arguments().value(1) + '/' + name + ".railyard", Backup::None))
            return 1;
    return 0;
}
