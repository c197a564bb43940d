#include "model/scenarios/equivalent_design.h"

#include "model/formats/file_io.h"
#include "model/generator/pod_options.h"
#include "model/generator/pod_shape.h"
#include "model/plan/labels.h"
#include "model/plan/plan_catalog.h"
#include "model/scenarios/redesign.h"

namespace railyard {
namespace {

Mbps computeServerBandwidth(const Catalog &catalog, const Options &design)
{
    return parsePodRequest(design)
        .and_then([&](const PodRequest &request) { return computePodShape(catalog, request); })
        .transform([](const PodShape &shape) { return shape.hostLink.speed() * std::ssize(shape.hostPorts); })
        .value_or(Mbps());
}

/// Returns the first listed switch that gives a server at least its current bandwidth, or else the one that gives the
/// most.
Result<DevicePartPtr> selectDefaultSwitch(const Catalog &catalog, const Options &design, Protocol protocol)
{
    const Mbps currentBandwidth = computeServerBandwidth(catalog, design);
    std::pair<Mbps, DevicePartPtr> best;
    for (const QString &id :
         Yaml::parse(readFile(":/review/twins.yaml").value()).at(protocolNames(protocol)).toStringList()) {
        const DevicePartPtr model = catalog.device(id);
        const Mbps candidateBandwidth =
            computeServerBandwidth(catalog, applyOptionChanges(design, makeSwitchChanges(design, *model)));
        if (candidateBandwidth > best.first && (best.first < currentBandwidth || currentBandwidth == Mbps()))
            best = {candidateBandwidth, model};
    }
    if (!best.second)
        return makeError(
            Tr::tr("None of the default %1 switches is compatible with these servers. Select a switch manually.")
                .arg(toDisplayString(protocol)));
    return best.second;
}

} // namespace

std::optional<Protocol> findComputeProtocol(const Analysis &analysis)
{
    std::map<Protocol, int> linkCounts;
    for (const Link &link : analysis.links())
        if (analysis.fabric().network(analysis.plan(), link) == Network::Compute)
            ++linkCounts[link.protocol];
    if (linkCounts.empty())
        return std::nullopt;
    return std::ranges::max_element(linkCounts, {}, [](const auto &entry) { return entry.second; })->first;
}

Protocol getAlternativeProtocol(const Plan &plan)
{
    int ethernetMargin = 0;
    for (const Device &device : plan.devices())
        if (device.part->isSwitch() && !device.part->cages.empty() &&
            device.part->cages.front().type->network == Network::Compute)
            ethernetMargin += int(device.part->protocols.ethernet) - int(device.part->protocols.infiniBand);
    return ethernetMargin > 0 ? Protocol::InfiniBand : Protocol::Ethernet;
}

Options makeSwitchChanges(const Options &design, const DevicePart &model)
{
    Options changes{{"switch", model.id}};
    for (const char *switchSpecificOption : {"spines", "tiers", "planes", "servers-per-leaf"})
        if (design.contains(switchSpecificOption))
            changes[switchSpecificOption] = {};
    if (!model.protocols.has(Protocol::InfiniBand) && design.contains("ufm"))
        changes["ufm"] = {};
    if (!model.protocols.has(Protocol::Ethernet) && design.contains("storage") &&
        podStorageNames.find(design.at("storage")) == PodStorage::Converged)
        changes["storage"] = podStorageNames(PodStorage::Separate);
    return changes;
}

Result<ScenarioId> addEquivalentDesign(Plan &baseline, const Catalog &library, const QString &switchId)
{
    const Analysis analysis(baseline);
    const Catalog catalog = mergePlanParts(baseline, library);
    const Result<Options> design = getDesignOptions(analysis);
    if (!design)
        return makeError(design.error());
    const std::optional<Protocol> currentProtocol = findComputeProtocol(analysis);
    const Result<DevicePartPtr> model = switchId.isEmpty()
                                            ? selectDefaultSwitch(catalog, *design, getAlternativeProtocol(baseline))
                                            : catalog.device(switchId);
    if (!model)
        return makeError(model.error());
    if (!*model || !(*model)->isSwitch())
        return makeError(Tr::tr("There is no switch \"%1\" in the catalogue.").arg(switchId));

    const Protocol protocol = (*model)->protocols.getSoleProtocol().value_or(Protocol::Ethernet);
    const QString name = baseline.header.review->findByName(toDisplayString(protocol)) || protocol == currentProtocol
                             ? Tr::tr("%1 on %2").arg(toDisplayString(protocol), (*model)->id.toUpper())
                             : toDisplayString(protocol);
    return addScenario(baseline, library, name, ScenarioId::Baseline, makeSwitchChanges(*design, **model))
        .transform([&](ScenarioId id) {
            Review &review = baseline.header.review.modify();
            if (currentProtocol && currentProtocol != protocol && review.baselineName.isEmpty() &&
                !review.findByName(toDisplayString(*currentProtocol)))
                review.baselineName = toDisplayString(*currentProtocol);
            // The equivalent design uses its own hardware's transport, whichever the baseline has selected.
            if (currentProtocol != protocol && baseline.header.workloadOptions.contains("transport")) {
                Scenario &scenario = *review.find(id);
                scenario.before.header = scenario.after.header = extractScenarioHeader(baseline.header);
                scenario.after.header->workloadOptions.erase("transport");
            }
            return id;
        });
}

} // namespace railyard
